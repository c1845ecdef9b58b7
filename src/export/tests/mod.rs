//! Pictures as PNG, SVG and GIF.

mod animations;
mod bold;
mod worksheets;

use super::glyphs::{Glyph, Shaper};
use super::outcome::{ExportError, Exported, MAX_FRAMES};
use super::{Export, ImageFormat, Options, PopChoice};
use crate::picture::{Style, Text, Theme, TypeScale};
use crate::scenario::{Scenario, Wording, bundled};
use crate::testing::searched;
use crate::text::{Lang, t};

fn bundled_lesson(name: &str) -> Scenario {
    bundled::named(name).unwrap().scenario.clone()
}

fn picture(scenario: Scenario, format: ImageFormat, pops: PopChoice) -> Result<Exported, ExportError> {
    let style = Style { theme: Theme::LIGHT, lang: Lang::Ko, size: TypeScale::DESK };
    let searches = searched(&scenario);
    let options = Options::plain(&scenario, format, pops, style);
    let mut export = Export::new(scenario, options);
    loop {
        if let Some(picture) = export.add(export.next_frame(&searches)?)? {
            return Ok(picture);
        }
    }
}

fn exported(scenario: Scenario, format: ImageFormat, pops: PopChoice) -> Result<Vec<u8>, ExportError> {
    picture(scenario, format, pops).map(|picture| picture.bytes)
}

fn plain_text(text: &str) -> Text {
    Text {
        is_mono: false,
        is_bold: false,
        text: text.to_owned(),
        at: emath::Pos2::ZERO,
        align: emath::Align2::LEFT_TOP,
        size: 20.0,
        color: Theme::LIGHT.ink,
    }
}

fn glyphs(text: &str) -> Vec<Glyph> {
    let shaped = Shaper::default().shape(&plain_text(text));
    shaped.glyphs.into_iter().map(|(glyph, _)| glyph).collect()
}

#[test]
fn text_is_shaped_as_in_the_window() {
    assert_eq!(glyphs("pop \u{1112}\u{1161}\u{11ab}"), glyphs("pop 한"));
    // Between digits, the font raises the sign to their height.
    assert_ne!(glyphs("5×5")[1], glyphs("×")[0]);
}

#[test]
fn a_character_that_no_font_has_is_warned_of() {
    let warning = |title: &str| {
        let scenario = Scenario { title: Wording::Plain(title.to_owned()), ..bundled_lesson("log-first") };
        picture(scenario, ImageFormat::Svg, PopChoice::Saved).unwrap().warning(Lang::En)
    };
    // Unicode has given this code point to nothing.
    assert_eq!(warning("a\u{50000}"), Some(t!(Lang::En, "export-missing-glyphs", chars = "\u{50000}")));
    assert_eq!(warning("큐 → 5×5"), None);
}

#[test]
fn a_png_shows_the_popped_colour_only_after_the_first_pop() {
    let popped_pixels = |pop| {
        let bytes = exported(bundled_lesson("log-first"), ImageFormat::Png, PopChoice::At(pop)).unwrap();
        let png = tiny_skia::Pixmap::decode_png(&bytes).unwrap();
        assert_eq!((png.width(), png.height()), (1920, 1080));
        png.data().chunks(4).filter(|pixel| *pixel == Theme::LIGHT.popped.to_array()).count()
    };
    assert!(popped_pixels(3) > popped_pixels(0) + 3000);
}

#[test]
fn a_users_text_stays_text_in_an_svg_and_has_outlines_of_its_own() {
    let title = "</text><script>큐 & \"x\"</script>";
    let scenario = Scenario {
        title: Wording::Plain(format!("{title}\u{1}")),
        notes: Wording::Plain("]]> 방문".into()),
        ..bundled_lesson("coins-fence")
    };
    let svg = String::from_utf8(exported(scenario, ImageFormat::Svg, PopChoice::Saved).unwrap()).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<&str> = document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .map(str::trim)
        .collect();
    assert!(texts.contains(&title), "{texts:?}");
    assert!(texts.contains(&"]]> 방문"), "{texts:?}");
    assert!(!document.descendants().any(|node| node.has_tag_name("script")));
    let outline =
        document.descendants().find(|node| node.attribute("id") == Some(&format!("g0-{}", glyphs("큐")[0].id)));
    assert!(outline.unwrap().attribute("d").unwrap().len() > 50);
}

#[test]
fn a_gif_loops_and_has_a_frame_for_each_pop() {
    let bytes =
        exported(bundled_lesson("log-forget-dir"), ImageFormat::Gif, PopChoice::Pops { from: 2, to: Some(4) }).unwrap();
    let decoder = ::gif::DecodeOptions::new().read_info(bytes.as_slice()).unwrap();
    assert_eq!(decoder.repeat(), ::gif::Repeat::Infinite);
    let changed: Vec<usize> =
        decoder.into_iter().map(|frame| frame.unwrap().buffer.iter().filter(|index| **index != 0).count()).collect();
    assert!(matches!(*changed, [921_600, 1000..400_000, 1000..400_000]), "{changed:?}");
}

#[test]
fn a_full_size_board_gives_a_file_of_sensible_size() {
    for format in [ImageFormat::Png, ImageFormat::Svg] {
        assert!(exported(bundled_lesson("coins-full-size"), format, PopChoice::At(40_000)).unwrap().len() < 1_000_000);
    }
}

#[test]
fn a_range_that_cannot_be_drawn_is_refused() {
    let refusal = |name, pops| exported(bundled_lesson(name), ImageFormat::Gif, pops).unwrap_err();
    assert_eq!(refusal("log-first", PopChoice::At(21)), ExportError::PastEnd { pop: 21, pops: 20 });
    assert_eq!(
        refusal("log-first", PopChoice::Pops { from: 5, to: Some(2) }),
        ExportError::Backwards { from: 5, to: 2 }
    );

    let to = searched(&bundled_lesson("log-full-size")).pops();
    let too_long = refusal("log-full-size", PopChoice::Pops { from: 10, to: None });
    assert_eq!(too_long, ExportError::TooManyFrames { from: 10, to });
    let frames = Lang::En.count(to - 9);
    let advice = t!(Lang::En, "export-too-long", frames, most = MAX_FRAMES, from = 10, to = 9 + MAX_FRAMES);
    assert_eq!(too_long.worded(Lang::En), advice);
}
