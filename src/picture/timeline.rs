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

/// How many pops the timeline is long at `pop`. One that ended with the search would give its length away.
pub(super) fn length(recorded: u32, pop: u32, hides_future: bool) -> u32 {
    if hides_future { (pop + 4).next_multiple_of(20) } else { recorded }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    rect: Rect,
    recordings: &[Recording],
    pop: u32,
    hides_future: bool,
    flags: &[Flag],
) {
    let Style { theme, size, .. } = canvas.style;
    let rect = draw_axis_name(canvas, rect, recordings.iter().any(Recording::has_costs));
    let plot = rect.with_max_y(rect.bottom() - size.small - 3.0);
    if plot.size().min_elem() < 8.0 {
        return;
    }
    let recorded = recordings.iter().map(|recording| recording.pops()).max().unwrap_or(0);
    let pops = length(recorded, pop, hides_future);
    let known = if hides_future { pop } else { recorded };
    let scrubber = Scrubber { rect: plot, pops };
    canvas.zones.push(Zone::Timeline(Scrubber { rect, ..scrubber }));

    let chart = Chart::new(scrubber, recordings, known);
    canvas.line([plot.left_bottom(), plot.right_bottom()], Pen::new(1.0, theme.faint));
    chart.draw_bars(canvas, pop);
    draw_depths(canvas, scrubber, &recordings[0], known);
    if let Some(observed) = recordings[0].observed() {
        draw_borders(canvas, scrubber, &observed.spans, known);
    }
    chart.draw_second_search(canvas);
    for &flag in flags.iter().dedup_by(|a, b| a.looks_like(**b, scrubber)) {
        let (at, color) = match flag {
            Flag::Bookmark(at) => (at, theme.goal),
            Flag::Warning(at) => (at, theme.refused),
        };
        if !hides_future || at <= pop {
            let centre = pos2(scrubber.x_of(at), plot.top() + 2.0);
            let diamond = [vec2(0.0, -6.0), vec2(6.0, 0.0), vec2(0.0, 6.0), vec2(-6.0, 0.0)];
            canvas.polygon(diamond.map(|corner| centre + corner), color, Pen::new(1.0, theme.card));
        }
    }

    let x = scrubber.x_of(pop);
    canvas.line([pos2(x, plot.top()), pos2(x, plot.bottom())], Pen::new(3.0, theme.popped));
    canvas.circle(pos2(x, plot.bottom() - 3.0), 6.5, theme.popped, Pen::new(1.5, theme.card));
}

/// Writes the word that says what the numbers of the ticks are, if there is room to spare. Returns the rest of `rect`.
fn draw_axis_name(canvas: &mut Canvas, rect: Rect, has_costs: bool) -> Rect {
    let Style { theme, size, lang } = canvas.style;
    let word = t!(lang, if has_costs { "timeline-cost" } else { "timeline-depth" });
    let width = font::width(&word, size.small) + 12.0;
    if rect.width() <= 6.0 * width {
        return rect;
    }
    let corner = pos2(rect.left(), rect.bottom() - size.small - 1.0);
    canvas.text(word, corner, Align2::LEFT_TOP, size.small, theme.muted);
    rect.with_min_x(rect.left() + width)
}

/// The length of each search's queue, sampled in columns that are at least two pixels wide.
struct Chart {
    scrubber: Scrubber,
    columns: u32,
    /// For each search, the length at the end of each column.
    lengths: Vec<Vec<u32>>,
    tallest: u32,
}

impl Chart {
    /// The chart goes no further than the pop `known`.
    fn new(scrubber: Scrubber, recordings: &[Recording], known: u32) -> Self {
        let columns = scrubber.pops.clamp(1, (scrubber.rect.width() / 2.0) as u32);
        let mut chart = Self { scrubber, columns, lengths: Vec::new(), tallest: 0 };
        chart.lengths = recordings.iter().map(|recording| chart.sample(recording, known)).collect();
        // A queue of one or two entries should not look full.
        chart.tallest = chart.lengths.iter().flatten().copied().max().unwrap_or(0).max(3);
        chart
    }

    fn sample(&self, recording: &Recording, known: u32) -> Vec<u32> {
        let last = known.min(recording.pops());
        let ends = (1..=self.columns).map(|column| self.pops_before(column));
        ends.take_while(|&end| end <= last).map(|end| recording.queue_len_after(end)).collect()
    }

    fn pops_before(&self, column: u32) -> u32 {
        (u64::from(column) * u64::from(self.scrubber.pops) / u64::from(self.columns)) as u32
    }

    fn bar(&self, column: u32, length: u32) -> Rect {
        let plot = self.scrubber.rect;
        let left = self.scrubber.x_of(self.pops_before(column)).round();
        let right = self.scrubber.x_of(self.pops_before(column + 1)).round();
        let top = plot.bottom() - 1.0 - (plot.height() - 6.0) * length as f32 / self.tallest as f32;
        Rect::from_x_y_ranges(left..=right, top..=plot.bottom())
    }

    /// Draws the first search, in colour as far as `pop`.
    fn draw_bars(&self, canvas: &mut Canvas, pop: u32) {
        let theme = canvas.style.theme;
        for (column, &length) in (0..).zip(&self.lengths[0]) {
            let color = if self.pops_before(column + 1) <= pop { theme.waiting } else { theme.line };
            canvas.fill(self.bar(column, length), 0.0, color);
        }
    }

    /// Draws a line along the tops of its bars.
    fn draw_second_search(&self, canvas: &mut Canvas) {
        let Some(lengths) = self.lengths.get(1) else { return };
        let bars = (0..).zip(lengths).map(|(column, &length)| self.bar(column, length));
        let points = bars.flat_map(|bar| [bar.left_top(), bar.right_top()]).collect_vec();
        canvas.line(points, Pen::new(2.0, canvas.style.theme.refused));
    }
}

/// Draws a line between two searches of a program, where they are far enough apart to tell.
fn draw_borders(canvas: &mut Canvas, scrubber: Scrubber, spans: &[Span], known: u32) {
    let plot = scrubber.rect;
    for [previous, next] in spans.array_windows() {
        let x = scrubber.x_of(next.pops_before);
        if x - scrubber.x_of(previous.pops_before) > 3.0 {
            if next.pops_before >= known {
                break;
            }
            canvas.line([pos2(x, plot.top()), pos2(x, plot.bottom())], Pen::new(1.5, canvas.style.theme.ink));
        }
    }
}

/// Draws a tick at the first pop of each depth, as many as there is room to number.
fn draw_depths(canvas: &mut Canvas, scrubber: Scrubber, recording: &Recording, known: u32) {
    let Style { theme, size, .. } = canvas.style;
    let plot = scrubber.rect;
    let mut pop = 1;
    let mut free_from = f32::MIN;
    let last = known.min(recording.pops());
    while pop <= last {
        let (first, end) = recording.depth_run(pop);
        if first < pop {
            pop = end + 1;
            continue;
        }
        let x = scrubber.x_of(pop);
        let depth = recording.popped(pop).depth;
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
        canvas.line([pos2(x, plot.top() + 4.0), pos2(x, plot.bottom() + 4.0)], Pen::new(1.0, theme.faint));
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
