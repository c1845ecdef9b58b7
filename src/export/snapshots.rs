//! Each view against its picture in `tests/snapshots`. After a change that is meant, run the tests with
//! `UPDATE_SNAPSHOTS=1` and look at the new pictures.

use std::path::Path;

use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform};

use super::{Export, ImageFormat, Options, PopChoice};
use crate::picture::{Pane, Style, Theme, TypeScale};
use crate::puzzle::Board;
use crate::scenario::{Scenario, View, bundled};
use crate::testing::{kind_named, searched};
use crate::text::Lang;

/// Processors round the edges of shapes differently. Another digit in a picture changes far more than these allow.
const COLOUR_TOLERANCE: u8 = 24;
const MAX_CHANGED_VALUES: usize = 12;

/// The picture at half size, to keep the files small.
fn drawn(scenario: Scenario, pop: u32, style: Style, only: Option<Pane>) -> Pixmap {
    let options = Options { only, ..Options::plain(&scenario, ImageFormat::Png, PopChoice::At(pop), style) };
    let searches = searched(&scenario);
    let mut export = Export::new(scenario, options);
    let picture = export.add(export.next_frame(&searches).unwrap()).unwrap().unwrap();
    let full = Pixmap::decode_png(&picture.bytes).unwrap();
    let mut half = Pixmap::new(full.width() / 2, full.height() / 2).unwrap();
    let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
    half.draw_pixmap(0, 0, full.as_ref(), &paint, Transform::from_scale(0.5, 0.5), None);
    half
}

fn assert_unchanged(name: &str, picture: &Pixmap) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/snapshots/{name}.png"));
    if std::env::var_os("UPDATE_SNAPSHOTS").is_some() {
        picture.save_png(&path).unwrap();
    }
    let kept = Pixmap::load_png(&path).unwrap();
    assert_eq!(kept.data().len(), picture.data().len(), "{name}");
    let changed = kept.data().iter().zip(picture.data()).filter(|(a, b)| a.abs_diff(**b) > COLOUR_TOLERANCE).count();
    assert!(changed <= MAX_CHANGED_VALUES, "{name}: {changed} colour values differ");
}

const LIGHT: Style = Style { theme: Theme::LIGHT, lang: Lang::En, size: TypeScale::DESK };

#[test]
fn each_view_of_visited_looks_as_it_did() {
    for name in ["log-first", "coins-ten-presses"] {
        let scenario = bundled::named(name).unwrap().scenario.clone();
        for &view in View::of(&scenario.kind().unwrap().schema().axes) {
            let picture = drawn(Scenario { view, ..scenario.clone() }, 12, LIGHT, Some(Pane::Visited));
            assert_unchanged(&format!("{}-{}", scenario.kind().unwrap().name(), view.name()), &picture);
        }
    }
}

#[test]
fn all_the_panes_together_look_as_they_did() {
    let dark_korean = Style { theme: Theme::DARK, lang: Lang::Ko, ..LIGHT };
    for (name, style) in [("maze-stack", LIGHT), ("keys-bitmask", dark_korean), ("tomatoes-many-starts", LIGHT)] {
        assert_unchanged(name, &drawn(bundled::named(name).unwrap().scenario.clone(), 6, style, None));
    }
}

#[test]
fn a_line_floors_a_set_a_deque_and_two_fronts_look_as_they_did() {
    for (name, pop) in [("teleport-deque", 3), ("tomatoes-floors", 5), ("tiles-set", 6), ("fire-two-fronts", 4)] {
        assert_unchanged(name, &drawn(bundled::named(name).unwrap().scenario.clone(), pop, LIGHT, None));
    }
}

#[test]
fn one_axis_with_twelve_moves_and_a_set_are_drawn_from_their_schemas() {
    for name in ["stones", "boxes"] {
        assert_unchanged(name, &drawn(Scenario::new(Board::example(kind_named(name))), 4, LIGHT, None));
    }
}

#[test]
fn a_graph_its_columns_by_depth_and_a_programs_own_graph_look_as_they_did() {
    for (name, view, pop) in
        [("graph-queue", View::Layers, 3), ("graph-by-depth", View::ByDepth, 5), ("weights-dijkstra", View::Layers, 3)]
    {
        let scenario = Scenario { view, ..bundled::named(name).unwrap().scenario.clone() };
        assert_unchanged(name, &drawn(scenario, pop, LIGHT, None));
    }
}
