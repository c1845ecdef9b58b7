//! The heading of the visited pane: how visited is declared, and how much of it is marked.

use emath::Rect;

use super::arrange;
use crate::picture::canvas::{Canvas, Pointed, Style};
use crate::picture::pane::{Heading, Side, Spans};
use crate::text::{Lang, t};

/// Under some mistakes the marks can only be counted one by one, which is too slow for an array larger than this.
const MAX_COUNTED: u32 = 1 << 16;

struct Title {
    parts: Vec<Spans>,
    /// Ways to say how many cells are marked, the longest first.
    counts: Vec<String>,
}

/// Returns the rest of `body`, and the counts if the heading had no room for them in any form.
pub(super) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) -> (Rect, Option<String>) {
    let Style { theme, size, .. } = canvas.style;
    let Title { mut parts, mut counts } = Title::of(canvas.style, side);
    for count in &counts {
        parts.push(Spans::plain(count, theme.muted));
        if heading.fits(size, body, &parts) {
            return (heading.draw_as_link(canvas, body, &parts, Pointed::Cost), None);
        }
        parts.pop();
    }
    (heading.draw_as_link(canvas, body, &parts, Pointed::Cost), counts.pop())
}

impl Title {
    fn of(style: Style, side: &Side<'_>) -> Self {
        let kept = side.recording.projection().axes();
        if side.recording.is_trace() {
            // Nothing is known of the array in a learner's program, not even its shape.
            Self::note(style, t!(style.lang, "pane-inferred"))
        } else if kept.notation().is_some_and(|notation| notation.name.is_none()) {
            Self::note(style, t!(style.lang, "run-no-visited"))
        } else if kept.is_set() {
            Self::of_set(style, side)
        } else {
            Self::of_array(style, side)
        }
    }

    fn note(style: Style, text: String) -> Self {
        Self { parts: vec![Spans::plain(text, style.theme.muted)], counts: Vec::new() }
    }

    fn of_set(style: Style, side: &Side<'_>) -> Self {
        let Style { theme, lang, .. } = style;
        let projection = side.recording.projection();
        // A program's key need not be the state.
        let name =
            if projection.axes().notation().is_some() { side.visited_name().into() } else { projection.declaration() };
        let mut parts = vec![Spans::plain(name, theme.ink)];
        if let Some(count) = side.moment.marked_count() {
            // A map may have keys that mean "not seen yet".
            let id = if side.shows_values() { "map-size" } else { "set-size" };
            parts.push(Spans::plain(t!(lang, id, count = lang.count(count)), theme.muted));
        }
        if side.must_say_whose_numbers() {
            parts.push(Spans::plain(t!(lang, "set-by-our-depth"), theme.muted));
        }
        Self { parts, counts: Vec::new() }
    }

    fn of_array(style: Style, side: &Side<'_>) -> Self {
        let Style { theme, lang, .. } = style;
        let kept = side.recording.projection().axes();
        let axes = side.recording.projection().subscript_axes();
        let drawn = |axis: usize| arrange::drawn_len(side, axis);
        let declared = |axis| arrange::declared_len(side, axis).unwrap_or(drawn(axis));

        let lengths = Spans::subscripts(theme, side, |axis| Some(declared(axis).to_string()));
        let mut parts = vec![Spans::plain(side.visited_name(), theme.ink).then(lengths)];
        if side.show.is_presenting
            && kept.notation().is_none()
            && let Some(state) = side.featured_state().or(side.shown())
        {
            // A class follows the cell that is being marked, and has the lengths beside it.
            let values = kept.coords(side.recording.projection().cell(state)).0;
            let subscripts = Spans::subscripts(theme, side, |axis| Some(values[axis].to_string()));
            let lengths = t!(
                lang,
                "visited-of",
                lengths = itertools::join(axes.iter().map(|&axis| lang.count(drawn(axis))), "×")
            );
            return Self {
                parts: vec![Spans::plain(side.visited_name(), theme.ink).then(subscripts)],
                counts: vec![lengths],
            };
        }
        if axes.iter().any(|&axis| drawn(axis) != declared(axis)) {
            let extents = itertools::join(axes.iter().map(|&axis| drawn(axis)), "×");
            parts.push(Spans::plain(t!(lang, "visited-shown", extents), theme.muted));
        }

        let cells =
            if kept.notation().is_some() { axes.iter().map(|&axis| drawn(axis)).product() } else { kept.cells() };
        Self { parts, counts: counts(side, cells, lang) }
    }
}

fn counts(side: &Side<'_>, cells: u64, lang: Lang) -> Vec<String> {
    let id_count = side.recording.projection().axes().id_count();
    let cells = lang.count(cells);
    let marked = match side.moment.marked_count() {
        Some(marked) => marked,
        None if id_count <= MAX_COUNTED => side.moment.count_marked(0..id_count) as u32,
        None => return vec![t!(lang, "visited-cells", cells)],
    };
    let marked = lang.count(marked);
    vec![t!(lang, "visited-marked", cells = &cells, marked = &marked), format!("{marked}/{cells}")]
}
