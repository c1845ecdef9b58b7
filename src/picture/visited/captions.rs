//! The line under the array: how to read the view, and as much of the legend as there is room for.

use ecolor::Color32;
use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::arrange::has_two_pieces;
use super::slices::Page;
use crate::picture::canvas::{Canvas, Pen, Pointed, Style, Theme, along, font, line_height};
use crate::picture::pane::Side;
use crate::puzzle::Look;
use crate::scenario::View;
use crate::text::t;

const GAP: f32 = 16.0;

#[derive(Clone, Copy)]
enum Swatch {
    None,
    Square(Color32, Pen),
    Ring(Color32),
    Corner,
}

type Item = (Swatch, String);

/// Splits the lines for [`draw`] off the bottom of `body`. Their number does not change as the search goes on.
pub(super) fn split(canvas: &Canvas, body: Rect, side: &Side<'_>) -> (Rect, Rect) {
    let size = canvas.style.size.small;
    let needed: f32 = how_to_read(canvas, side).iter().map(|item| width(item, size) + GAP).sum();
    let is_long = side.view() != View::Slices && side.other.is_none() && needed > body.width() + GAP;
    let lines = match body.height() / size {
        ..10.0 => 0.0,
        ..15.0 => 1.0,
        ..30.0 if !is_long => 1.0,
        _ => 2.0,
    };
    let (rest, lines) = body.split_top_bottom_at_y(body.bottom() - lines * line_height(size));
    (rest.with_max_y(rest.bottom() - 5.0), lines)
}

pub(super) fn draw(canvas: &mut Canvas, mut rect: Rect, side: &Side<'_>, note: Option<String>, page: Option<&Page>) {
    let Style { theme, lang, size } = canvas.style;
    let mut items = how_to_read(canvas, side);
    if let Some(note) = note {
        // Only the sign for a difference between two searches matters more.
        items.insert(usize::from(matches!(items.first(), Some((Swatch::Corner, _)))), (Swatch::None, note));
    }
    match page {
        Some(page @ Page { shown, marked, new_mark, .. }) if shown.len() < *marked => {
            rect = draw_page_arrows(canvas, rect, page);
            if let Some(place) = new_mark {
                let swatch = Swatch::Square(theme.waiting, Pen::new(2.0, theme.queued));
                items.insert(0, (swatch, t!(lang, "slices-new-mark", place = lang.count(*place as u64 + 1))));
            }
            let [first, last, count] = [shown.start + 1, shown.end, *marked].map(|number| lang.count(number as u64));
            let id = if shown.len() == 1 { "slices-one-of" } else { "slices-page" };
            items.insert(0, (Swatch::None, t!(lang, id, first, last, count)));
        }
        Some(Page { empty, .. }) if *empty > 0 => {
            items.push((Swatch::None, t!(lang, "slices-empty", count = lang.count(*empty))));
        }
        _ => {}
    }
    let (pitch, mut next) = (line_height(size.small), rect.min);
    let (essential, legend) = (items.len(), legend(canvas, side));
    for (index, item) in items.into_iter().chain(legend).enumerate() {
        let width = width(&item, size.small);
        let at = if next.x + width > rect.right() { pos2(rect.left(), next.y + pitch) } else { next };
        if at.y + pitch > rect.bottom() + 0.5 || width > rect.width() {
            if index < essential {
                continue;
            }
            break;
        }
        let (swatch, text) = item;
        let square = Align2::LEFT_CENTER.anchor_size(at + vec2(0.0, pitch / 2.0), Vec2::splat(size.small * 0.85));
        draw_swatch(canvas, square, swatch);
        canvas.text(text, pos2(at.x + width, square.center().y), Align2::RIGHT_CENTER, size.small, theme.muted);
        next = at + vec2(width + GAP, 0.0);
    }
}

/// At the right of `rect`. Returns the room that is left.
fn draw_page_arrows(canvas: &mut Canvas, rect: Rect, page: &Page) -> Rect {
    let (theme, size) = (canvas.style.theme, canvas.style.size.small);
    let (rest, arrows) = rect.split_left_right_at_x(rect.right() - 4.4 * size);
    let (here, pages) = (page.shown.start / page.per_page, page.marked.div_ceil(page.per_page));
    let (back, on) = arrows.split_left_right_at_fraction(0.5);
    for (room, target, way) in
        [(back, here.checked_sub(1), -1.0), (on, Some(here + 1).filter(|&next| next < pages), 1.0)]
    {
        let has_new_mark = page.new_mark.is_some_and(|place| (place > page.shown.start) == (way > 0.0));
        let color = if has_new_mark { theme.queued } else { target.map_or(theme.line, |_| theme.ink) };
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

fn width((swatch, text): &Item, size: f32) -> f32 {
    font::width(text, size) + if let Swatch::None = swatch { 0.0 } else { size * 1.2 }
}

fn draw_swatch(canvas: &mut Canvas, square: Rect, swatch: Swatch) {
    let theme = canvas.style.theme;
    match swatch {
        Swatch::None => {}
        Swatch::Square(fill, pen) => {
            canvas.rect(square, 2.0, fill, pen);
            if fill == theme.impossible {
                canvas.line([square.left_bottom(), square.right_top()], pen);
            }
        }
        Swatch::Ring(color) => {
            canvas.circle(square.center(), square.width() / 2.0, Color32::TRANSPARENT, Pen::new(2.0, color));
        }
        Swatch::Corner => {
            canvas.polygon([square.left_top(), square.right_top(), square.right_bottom()], theme.refused, Pen::NONE);
        }
    }
}

fn how_to_read(canvas: &Canvas, side: &Side<'_>) -> Vec<Item> {
    let (Style { theme, lang, .. }, world, view) = (canvas.style, side.recording.world(), side.view());
    let words = |text: String| (Swatch::None, text);
    let numbers = match side.watched {
        None => t!(lang, "read-depth"),
        Some(_) if side.shows_values() => t!(lang, "read-values", name = side.visited_name()),
        Some(_) => t!(lang, "read-our-depth"),
    };
    let mut items = Vec::new();
    if side.comparable_other().is_some() && view != View::PerCell {
        items.push((Swatch::Corner, t!(lang, "read-differs")));
    }
    if !world.axes().is_pair() {
        let projection = side.recording.projection();
        let declaration = projection.declaration().replacen(projection.name(), side.visited_name(), 1);
        let of_front =
            |look: &&Look| (Swatch::Square(theme.tint(look.paint, Theme::WAITING_TINT), Pen::NONE), lang.look(look));
        items.extend(world.axes().fronts().iter().map(of_front));
        let read = match view {
            View::PerCell => vec![t!(lang, "read-per-layer"), t!(lang, "read-only-one")],
            _ if side.recording.is_trace() => vec![t!(lang, "read-depth")],
            _ if side.recording.keeps_best_depth() => vec![declaration, t!(lang, "read-best-depth")],
            // Whose the numbers are matters more than the names of the subscripts.
            _ if side.watched.is_some() => vec![numbers, declaration],
            _ => vec![declaration, numbers],
        };
        items.extend(read.into_iter().map(words));
        return items;
    }
    let pieces = world.pieces(0);
    let [held_look, other_look] = [side.show.held, 1 - side.show.held].map(|piece| pieces[piece].look);
    let read = |id: &str| t!(lang, id, held = lang.look(held_look), other = lang.look(other_look));
    items.extend(match view {
        _ if !has_two_pieces(side) => vec![words(t!(lang, "read-one-piece"))],
        View::PerCell => vec![words(read("read-per-cell")), words(t!(lang, "read-only-one"))],
        View::Nested => vec![words(read("read-nested")), words(numbers)],
        View::Matrix if side.watched.is_some() => vec![words(numbers), words(read("read-matrix"))],
        View::Matrix => vec![words(read("read-matrix")), words(t!(lang, "read-diagonal"))],
        _ if side.watched.is_some() => {
            vec![words(numbers), (Swatch::Ring(theme.color(held_look.paint)), read("read-held"))]
        }
        _ => vec![(Swatch::Ring(theme.color(held_look.paint)), read("read-held")), words(read("read-slice"))],
    });
    items
}

fn legend(canvas: &Canvas, side: &Side<'_>) -> Vec<Item> {
    let Style { theme, lang, .. } = canvas.style;
    let edge = Pen::new(1.0, theme.hatch);
    let reached = match side.view() {
        View::PerCell => vec![
            ("legend-popped", theme.card, Pen::new(2.0, theme.popped)),
            ("legend-one-state", theme.crowd[0], Pen::NONE),
            ("legend-many-states", theme.crowd[1], Pen::NONE),
        ],
        _ if !side.recording.axes().fronts().is_empty() => vec![("legend-popped", theme.popped, Pen::NONE)],
        _ => vec![
            ("legend-popped", theme.popped, Pen::NONE),
            ("legend-waiting", theme.waiting, Pen::NONE),
            ("legend-done", along(theme.done, 0.4), Pen::NONE),
            ("legend-queued", theme.waiting, Pen::new(2.0, theme.queued)),
        ],
    };
    let others = match side.watched {
        None => [("legend-unreached", theme.unreached, edge), ("legend-impossible", theme.impossible, edge)],
        // Only the program knows which of its states are possible, and it may reach a state without marking it.
        Some(_) => {
            let written = if side.shows_values() { theme.hatch } else { theme.muted };
            [("legend-unmarked", theme.unreached, edge), ("legend-written", written, Pen::NONE)]
        }
    };
    let squares = reached.into_iter().chain(others).map(|(id, fill, pen)| (Swatch::Square(fill, pen), t!(lang, id)));
    let goal = (!side.recording.goal_cells().is_empty()).then(|| (Swatch::Ring(theme.goal), t!(lang, "legend-goal")));
    goal.into_iter().chain(squares).collect()
}
