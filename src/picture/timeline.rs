//! The timeline: the length of the queue at every pop, with the depths and the cursor.

use emath::{Align2, Rect, pos2, vec2};
use itertools::Itertools as _;

use super::canvas::{Canvas, Pen, Scrubber, Style, Zone, font};
use crate::search::{Recording, Span};
use crate::text::t;

/// A pop that is marked on the timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flag {
    Bookmark(u32),
    /// A stale bookmark, a first difference or a first error.
    Warning(u32),
}

impl Flag {
    fn looks_like(self, other: Self, scrubber: Scrubber) -> bool {
        match (self, other) {
            (Self::Bookmark(a), Self::Bookmark(b)) | (Self::Warning(a), Self::Warning(b)) => {
                scrubber.x_of(a).round() == scrubber.x_of(b).round()
            }
            _ => false,
        }
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    rect: Rect,
    recordings: &[Recording],
    pop: u32,
    hides_future: bool,
    flags: &[Flag],
) {
    let Style { theme, size, lang } = canvas.style;
    // The word before the ticks says what their numbers are.
    let word = t!(lang, "timeline-depth");
    let word_width = font::width(&word, size.small) + 12.0;
    let rect = if rect.width() > 6.0 * word_width {
        let corner = pos2(rect.left(), rect.bottom() - size.small - 1.0);
        canvas.text(word, corner, Align2::LEFT_TOP, size.small, theme.muted);
        rect.with_min_x(rect.left() + word_width)
    } else {
        rect
    };
    let plot = rect.with_max_y(rect.bottom() - size.small - 3.0);
    if plot.size().min_elem() < 8.0 {
        return;
    }
    let recorded = recordings.iter().map(|recording| recording.pops()).max().unwrap_or(0);
    // A scale that ended with the search would give its length away.
    let (known, pops) = if hides_future { (pop, (pop + 4).next_multiple_of(20)) } else { (recorded, recorded) };
    let scrubber = Scrubber { rect: plot, pops };
    canvas.zones.push(Zone::Timeline(Scrubber { rect, ..scrubber }));

    let columns = pops.clamp(1, (plot.width() / 2.0) as u32);
    let edge = |column: u32| (u64::from(column) * u64::from(pops) / u64::from(columns)) as u32;
    let lengths = |recording: &Recording| -> Vec<u32> {
        let ends = (1..=columns).map(edge).take_while(|&end| end <= known.min(recording.pops()));
        ends.map(|end| recording.queue_len_after(end)).collect()
    };
    let lengths: Vec<Vec<u32>> = recordings.iter().map(lengths).collect();
    let tallest = lengths.iter().flatten().copied().max().unwrap_or(0).max(3);
    let bar = |column: u32, length: u32| {
        let top = plot.bottom() - 1.0 - (plot.height() - 6.0) * length as f32 / tallest as f32;
        Rect::from_x_y_ranges(
            scrubber.x_of(edge(column)).round()..=scrubber.x_of(edge(column + 1)).round(),
            top..=plot.bottom(),
        )
    };

    canvas.line([plot.left_bottom(), plot.right_bottom()], Pen::new(1.0, theme.hatch));
    for (column, &length) in (0..).zip(&lengths[0]) {
        canvas.fill(bar(column, length), 0.0, if edge(column + 1) <= pop { theme.waiting } else { theme.line });
    }
    draw_depths(canvas, scrubber, &recordings[0], known);
    if let Some(observed) = recordings[0].observed() {
        // Between two searches, where they are far enough apart to tell.
        let room = |pair: &&[Span; 2]| scrubber.x_of(pair[1].pops_before) - scrubber.x_of(pair[0].pops_before) > 3.0;
        for [_, next] in observed.spans.array_windows().filter(room).take_while(|pair| pair[1].pops_before < known) {
            let x = scrubber.x_of(next.pops_before);
            canvas.line([pos2(x, plot.top()), pos2(x, plot.bottom())], Pen::new(1.5, theme.ink));
        }
    }
    if let Some(other) = lengths.get(1) {
        let tops = (0..).zip(other).map(|(column, &length)| bar(column, length));
        canvas.line(
            tops.flat_map(|bar| [bar.left_top(), bar.right_top()]).collect::<Vec<_>>(),
            Pen::new(2.0, theme.refused),
        );
    }
    for &flag in flags.iter().dedup_by(|a, b| a.looks_like(**b, scrubber)) {
        let (Flag::Bookmark(at) | Flag::Warning(at)) = flag;
        let (centre, color) = (
            pos2(scrubber.x_of(at), plot.top() + 2.0),
            if flag == Flag::Bookmark(at) { theme.goal } else { theme.refused },
        );
        if !hides_future || at <= pop {
            let diamond =
                [vec2(0.0, -6.0), vec2(6.0, 0.0), vec2(0.0, 6.0), vec2(-6.0, 0.0)].map(|corner| centre + corner);
            canvas.polygon(diamond, color, Pen::new(1.0, theme.card));
        }
    }
    let x = scrubber.x_of(pop);
    canvas.line([pos2(x, plot.top()), pos2(x, plot.bottom())], Pen::new(3.0, theme.popped));
    canvas.circle(pos2(x, plot.bottom() - 3.0), 6.5, theme.popped, Pen::new(1.5, theme.card));
}

/// A tick at the first pop of each depth, as many as there is room to number.
fn draw_depths(canvas: &mut Canvas, scrubber: Scrubber, recording: &Recording, known: u32) {
    let (Style { theme, size, .. }, plot) = (canvas.style, scrubber.rect);
    let (mut pop, mut free_from, last) = (1, f32::MIN, known.min(recording.pops()));
    while pop <= last {
        let (first, end) = recording.depth_run(pop);
        if first < pop {
            pop = end + 1;
            continue;
        }
        let (x, depth) = (scrubber.x_of(pop), recording.popped(pop).depth);
        let spacing = if depth > 99 { 28.0 } else { 7.0 };
        let depth = depth.to_string();
        let width = font::width(&depth, size.small);
        let right = x + width / 2.0;
        if right > plot.right() + 8.0 {
            break;
        }
        if x - width / 2.0 < free_from {
            pop = (end + 1).max(scrubber.pop_at(free_from + 7.0 + width / 2.0));
            continue;
        }
        canvas.line([pos2(x, plot.top() + 4.0), pos2(x, plot.bottom() + 4.0)], Pen::new(1.0, theme.hatch));
        canvas.text(depth, pos2(x, plot.bottom() + 2.0), Align2::CENTER_TOP, size.small, theme.muted);
        // The next number may be a digit wider.
        let clear = right + spacing + (width + size.small * 0.6) / 2.0;
        free_from = right + 4.0;
        pop = (end + 1).max(scrubber.pop_at(clear));
        while pop <= last && scrubber.x_of(pop) < clear {
            pop += 1;
        }
    }
}
