//! The line under the array: how to read the view, and as much of the legend as there is room for.

use ecolor::Color32;
use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::arrange::has_two_pieces;
use super::slices::Page;
use crate::picture::board::has_arrows;
use crate::picture::canvas::{Canvas, Pane, Pen, Pointed, Style, Theme, along, font, line_height};
use crate::picture::pane::Side;
use crate::puzzle::{Figure, Look};
use crate::scenario::View;
use crate::text::{Lang, t};

const GAP: f32 = 16.0;

#[derive(Clone, Copy)]
enum Swatch {
    None,
    Square(Color32, Pen),
    Ring(Color32),
    Dot(Color32),
    Corner(Color32),
}

struct Item {
    swatch: Swatch,
    text: String,
}

impl Item {
    fn new(swatch: Swatch, text: String) -> Self {
        Self { swatch, text }
    }

    fn words(text: String) -> Self {
        Self::new(Swatch::None, text)
    }

    fn width(&self, size: f32) -> f32 {
        let swatch = if let Swatch::None = self.swatch { 0.0 } else { size * 1.2 };
        font::width(&self.text, size) + swatch
    }
}

/// Splits the lines for [`draw`] off the bottom of `body`. Their number does not change as the search goes on.
pub(super) fn split(canvas: &Canvas, body: Rect, side: &Side<'_>) -> (Rect, Rect) {
    let size = canvas.style.size.small;
    let needed: f32 = how_to_read(canvas, side).iter().map(|item| item.width(size) + GAP).sum();
    let is_long = side.view() != View::Slices && side.other.is_none() && needed > body.width() + GAP;
    // The lower the pane is, in ems, the fewer lines it can spare.
    let lines = match body.height() / size {
        ..10.0 => 0.0,
        _ if side.show.is_presenting => 1.0,
        ..15.0 => 1.0,
        ..30.0 if !is_long => 1.0,
        _ => 2.0,
    };
    let (rest, lines) = body.split_top_bottom_at_y(body.bottom() - lines * line_height(size));
    (rest.with_max_y(rest.bottom() - 5.0), lines)
}

pub(super) fn draw(canvas: &mut Canvas, mut rect: Rect, side: &Side<'_>, note: Option<String>, page: Option<&Page>) {
    let Style { theme, lang, .. } = canvas.style;
    let mut items = how_to_read(canvas, side);
    if let Some(note) = note {
        // Only the sign for a difference between two searches matters more.
        let place = match items.first() {
            Some(Item { swatch: Swatch::Corner(_), .. }) => 1,
            _ => 0,
        };
        items.insert(place, Item::words(note));
    }
    match page {
        Some(page) if page.shown.len() < page.marked => {
            rect = draw_page_arrows(canvas, rect, page);
            if let Some(place) = page.new_mark {
                let swatch = Swatch::Square(theme.waiting, Pen::new(2.0, theme.queued));
                items.insert(0, Item::new(swatch, t!(lang, "slices-new-mark", place = lang.count(place as u64 + 1))));
            }
            let first = lang.count(page.shown.start as u64 + 1);
            let last = lang.count(page.shown.end as u64);
            let count = lang.count(page.marked as u64);
            let id = if page.shown.len() == 1 { "slices-one-of" } else { "slices-page" };
            items.insert(0, Item::words(t!(lang, id, first, last, count)));
        }
        Some(page) if page.empty > 0 => {
            items.push(Item::words(t!(lang, "slices-empty", count = lang.count(page.empty))));
        }
        _ => {}
    }

    let essential = items.len();
    if !side.show.is_presenting {
        items.extend(legend(canvas, side));
    }
    draw_items(canvas, rect, items, essential);
}

/// Sets `items` in lines that wrap. One of the first `essential` is skipped if it does not fit, and any other ends
/// the list.
fn draw_items(canvas: &mut Canvas, rect: Rect, items: Vec<Item>, essential: usize) {
    let Style { theme, size, .. } = canvas.style;
    let pitch = line_height(size.small);
    let mut next = rect.min;
    for (index, item) in items.into_iter().enumerate() {
        let width = item.width(size.small);
        let at = if next.x + width > rect.right() { pos2(rect.left(), next.y + pitch) } else { next };
        if at.y + pitch > rect.bottom() + 0.5 || width > rect.width() {
            if index < essential {
                continue;
            }
            break;
        }
        let square = Align2::LEFT_CENTER.anchor_size(at + vec2(0.0, pitch / 2.0), Vec2::splat(size.small * 0.85));
        draw_swatch(canvas, square, item.swatch);
        canvas.text(item.text, pos2(at.x + width, square.center().y), Align2::RIGHT_CENTER, size.small, theme.muted);
        next = at + vec2(width + GAP, 0.0);
    }
}

/// Draws the arrows that turn the page at the right of `rect`. Returns the room that is left.
fn draw_page_arrows(canvas: &mut Canvas, rect: Rect, page: &Page) -> Rect {
    let theme = canvas.style.theme;
    let size = canvas.style.size.small;
    let (rest, arrows) = rect.split_left_right_at_x(rect.right() - 4.4 * size);
    let here = page.shown.start / page.per_page;
    let pages = page.marked.div_ceil(page.per_page);
    let (back, on) = arrows.split_left_right_at_fraction(0.5);
    let next = (here + 1 < pages).then_some(here + 1);
    for (room, target, way) in [(back, here.checked_sub(1), -1.0), (on, next, 1.0)] {
        let has_new_mark = page.new_mark.is_some_and(|place| (place > page.shown.start) == (way > 0.0));
        let color = match target {
            _ if has_new_mark => theme.queued,
            Some(_) => theme.ink,
            None => theme.line,
        };
        if room.height() > 0.0 {
            let points =
                [vec2(-0.2, -0.4), vec2(0.2, 0.0), vec2(-0.2, 0.4)].map(|point| room.center() + point * way * size);
            canvas.line(points, Pen::new(2.5, color));
        }
        if canvas.pointer_in(room.expand2(vec2(0.0, 5.0))).is_some() {
            canvas.pointed = target.map(Pointed::Page);
        }
    }
    rest
}

fn draw_swatch(canvas: &mut Canvas, square: Rect, swatch: Swatch) {
    match swatch {
        Swatch::None => {}
        Swatch::Square(fill, pen) => canvas.rect(square, 2.0, fill, pen),
        Swatch::Dot(color) => canvas.circle(square.center(), square.width() * 0.4, color, Pen::NONE),
        Swatch::Ring(color) => {
            canvas.circle(square.center(), square.width() / 2.0, Color32::TRANSPARENT, Pen::new(2.0, color));
        }
        Swatch::Corner(color) => {
            canvas.polygon([square.left_top(), square.right_top(), square.right_bottom()], color, Pen::NONE);
        }
    }
}

fn how_to_read(canvas: &Canvas, side: &Side<'_>) -> Vec<Item> {
    let mut items = Vec::new();
    if side.comparable_other().is_some() && side.view() != View::PerCell && !side.is_wave {
        items.push(Item::new(
            Swatch::Corner(side.warning_color(canvas.style.theme)),
            t!(canvas.style.lang, "read-differs"),
        ));
    }
    if side.recording.world().axes().is_pair() {
        items.extend(how_to_read_pair(canvas.style, side));
    } else {
        items.extend(how_to_read_layers(canvas, side));
    }
    items
}

/// Says what the numbers in the cells are.
fn about_numbers(lang: Lang, side: &Side<'_>) -> String {
    if side.shows_values() {
        t!(lang, "read-values", name = side.visited_name())
    } else if side.must_say_whose_numbers() {
        t!(lang, "read-our-depth")
    } else if side.recording.has_costs() {
        t!(lang, "read-cost")
    } else {
        t!(lang, "read-depth")
    }
}

fn how_to_read_layers(canvas: &Canvas, side: &Side<'_>) -> Vec<Item> {
    let Style { theme, lang, .. } = canvas.style;
    let mut items = Vec::new();
    for front in side.recording.world().axes().fronts() {
        let swatch = Swatch::Square(theme.tint(front.paint, Theme::WAITING_TINT), Pen::NONE);
        items.push(Item::new(swatch, lang.look(front)));
    }

    if let Some(bar) = bar_of(side) {
        let swatch = Swatch::Square(theme.impossible, Pen::new(1.0, theme.faint));
        items.push(Item::new(swatch, t!(lang, "legend-no-fit", piece = lang.look(bar))));
    }

    let projection = side.recording.projection();
    let declaration = projection.declaration().replacen(projection.name(), side.visited_name(), 1);
    let lens = canvas.zones.iter().rev().find_map(|zone| zone.lens_of(Pane::Visited));
    let texts = match side.view() {
        View::Wave if lens.is_some_and(|lens| !has_arrows(lens.scale)) => vec![t!(lang, "read-rings")],
        View::PerCell => vec![t!(lang, "read-per-layer"), t!(lang, "read-only-one")],
        View::Wave => vec![about_numbers(lang, side), t!(lang, "read-parent")],
        _ if side.recording.is_trace() => vec![t!(lang, "read-depth")],
        _ if side.recording.keeps_best_depth() => vec![declaration, t!(lang, "read-best-depth")],
        // Whose the numbers are matters more than the names of the subscripts.
        _ if side.must_say_whose_numbers() => vec![about_numbers(lang, side), declaration],
        _ if side.show.is_presenting => vec![about_numbers(lang, side)],
        _ => vec![declaration, about_numbers(lang, side)],
    };
    items.extend(texts.into_iter().map(Item::words));
    items
}

/// The piece, if it is longer than a cell, so that it fits nowhere near an edge.
fn bar_of(side: &Side<'_>) -> Option<&'static Look> {
    let pieces = side.recording.puzzle()?.rules().pieces(0);
    pieces.first().map(|piece| piece.look).filter(|look| look.figure == Figure::Bar)
}

fn how_to_read_pair(style: Style, side: &Side<'_>) -> Vec<Item> {
    let Style { theme, lang, .. } = style;
    let pieces = side.recording.world().pieces(0);
    let held = pieces[side.show.held].look;
    let other = pieces[1 - side.show.held].look;
    let read = |id: &str| t!(lang, id, held = lang.look(held), other = lang.look(other));
    let dot = || Item::new(Swatch::Dot(theme.color(held.paint)), read("read-held"));
    let numbers = Item::words(about_numbers(lang, side));
    match side.view() {
        _ if !has_two_pieces(side) && side.show.lone_side().is_some() => vec![numbers],
        _ if !has_two_pieces(side) => vec![Item::words(t!(lang, "read-one-piece"))],
        View::PerCell => vec![Item::words(read("read-per-cell")), Item::words(t!(lang, "read-only-one"))],
        View::Nested => vec![Item::words(read("read-nested")), dot(), numbers],
        View::Matrix if side.must_say_whose_numbers() => vec![numbers, Item::words(read("read-matrix"))],
        View::Matrix => vec![Item::words(read("read-matrix")), Item::words(t!(lang, "read-diagonal"))],
        _ if side.must_say_whose_numbers() => vec![numbers, dot()],
        _ => vec![dot(), Item::words(read("read-slice"))],
    }
}

fn legend(canvas: &Canvas, side: &Side<'_>) -> Vec<Item> {
    let Style { theme, lang, .. } = canvas.style;
    let edge = Pen::new(1.0, theme.faint);
    let reached = match side.view() {
        View::PerCell => vec![
            ("legend-popped", theme.card, Pen::new(2.0, theme.popped)),
            ("legend-one-state", theme.crowd[0], Pen::NONE),
            ("legend-many-states", theme.crowd[1], Pen::NONE),
        ],
        _ if !side.recording.axes().fronts().is_empty() => vec![("legend-popped", theme.popped, Pen::NONE)],
        View::Wave => vec![("legend-popped", theme.popped, Pen::NONE), ("legend-waiting", theme.waiting, Pen::NONE)],
        _ => vec![
            ("legend-popped", theme.popped, Pen::NONE),
            ("legend-waiting", theme.waiting, Pen::NONE),
            ("legend-done", along(theme.done, 0.4), Pen::NONE),
            ("legend-queued", theme.waiting, Pen::new(2.0, theme.queued)),
        ],
    };
    let others = if side.is_wave {
        Vec::new()
    } else if bar_of(side).is_some() {
        vec![("legend-unreached", theme.unreached, edge)]
    } else if side.knows_possible_states() {
        vec![("legend-unreached", theme.unreached, edge), ("legend-impossible", theme.impossible, edge)]
    } else {
        // A program may reach a state without marking it.
        let written = if side.shows_values() { theme.faint } else { theme.muted };
        vec![("legend-unmarked", theme.unreached, edge), ("legend-written", written, Pen::NONE)]
    };

    let mut items = Vec::new();
    if !side.recording.goal_cells().is_empty() && !side.is_wave {
        items.push(Item::new(Swatch::Ring(theme.goal), t!(lang, "legend-goal")));
    }
    for (id, fill, pen) in reached.into_iter().chain(others) {
        items.push(Item::new(Swatch::Square(fill, pen), t!(lang, id)));
    }
    items
}
