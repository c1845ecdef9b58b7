//! The table of pops, with the queue after each, in forms that take more or less room.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};
use itertools::{Itertools as _, iproduct};

use super::pages::{GAP, Pages, TIGHT_WRITING, WIDTH, WRITING, heading_height};
use super::rows::{MAX_WAITING, Row, how_to_write, listed, row_of_pop, spelled, waiting_before};
use super::sheet::Handout;
use crate::picture::canvas::{Style, font, line_height};
use crate::search::Moment;
use crate::text::t;

/// How much wider handwriting is than print.
const HANDWRITING: f32 = 1.35;
/// A longer queue is too much to copy at every pop.
const MAX_LINES: usize = 3;
const PADDING: f32 = 7.0;
/// These columns are as wide as their longest words.
const POP_WIDTH: f32 = 58.0;
const DEPTH_WIDTH: f32 = 56.0;
/// That of the states has its head on one line, or in half a table on two.
const MIN_STATE_WIDTH: f32 = 96.0;
const MIN_STATE_WIDTH_OF_HALF: f32 = 64.0;
const TO_SECOND_HALF: Vec2 = vec2((WIDTH + GAP) / 2.0, 0.0);

#[derive(Clone, Copy)]
struct Form {
    /// Or else the last column has only what each pop queues.
    has_whole_queue: bool,
    /// The height of a line of handwriting.
    line: f32,
    /// The second half of the pops stands beside the first.
    is_halved: bool,
}

#[derive(Clone)]
pub(super) struct Table<'a> {
    sheet: &'a Handout<'a>,
    style: Style,
    form: Form,
    widths: [f32; 4],
    /// The most lines that any pop needs. All rows are as high, so that none gives away how much goes into it.
    lines: usize,
}

impl<'a> Table<'a> {
    /// The forms that the table can take, the best first.
    pub fn forms(sheet: &'a Handout<'a>, style: Style) -> Vec<Self> {
        iproduct!([true, false], [false, true], [WRITING, TIGHT_WRITING])
            .map(|(has_whole_queue, is_halved, line)| {
                Self::new(sheet, style, Form { has_whole_queue, line, is_halved })
            })
            .filter(Self::is_usable)
            .collect()
    }

    /// The form for when it may take any number of pages.
    pub fn roomy(sheet: &'a Handout<'a>, style: Style) -> Self {
        let form = Form { has_whole_queue: true, line: WRITING, is_halved: false };
        let whole = Self::new(sheet, style, form);
        if whole.is_usable() { whole } else { Self::new(sheet, style, Form { has_whole_queue: false, ..form }) }
    }

    fn new(sheet: &'a Handout<'a>, style: Style, form: Form) -> Self {
        let width = if form.is_halved { (WIDTH - GAP) / 2.0 } else { WIDTH };
        let least = if form.is_halved { MIN_STATE_WIDTH_OF_HALF } else { MIN_STATE_WIDTH };
        let written = font::width(&spelled(sheet.recording, 0), style.size.body) * HANDWRITING;
        let state_width = (written + 4.0 * PADDING).max(least);
        let widths = [POP_WIDTH, state_width, DEPTH_WIDTH, width - POP_WIDTH - state_width - DEPTH_WIDTH];
        let table = Self { sheet, style, form, widths, lines: 1 };
        let lines = table.moments().map(|moment| table.lines_of(&table.states(&moment), widths[3], HANDWRITING)).max();
        Self { lines: lines.unwrap_or(1), ..table }
    }

    fn is_usable(&self) -> bool {
        let [_, state_width, _, last_width] = self.widths;
        let is_short = self.lines <= MAX_LINES && self.moments().all(|moment| moment.queue_len() <= MAX_WAITING);
        last_width >= state_width && (is_short || !self.form.has_whole_queue)
    }

    /// With its heading.
    pub fn height(&self) -> f32 {
        let heading = heading_height(&t!(self.style.lang, "sheet-table"), &self.advice(), self.style.size);
        heading + self.top_height() + self.rows_down() as f32 * self.row_height()
    }

    pub fn draw(&self, pages: &mut Pages) {
        let Style { lang, theme, .. } = self.style;
        let height = self.row_height();
        let down = self.rows_down();
        pages.heading(&t!(lang, "sheet-table"), &self.advice(), self.top_height() + down.min(2) as f32 * height);

        self.draw_heads(pages);
        let first = self.first_row();
        let first_height = self.printed_height(&first);
        let corner = pages.take(first_height).min;
        self.draw_row(pages, corner, first_height, &first, theme.card);

        let rows = self.moments().map(|moment| row_of_pop(self.sheet, &moment, self.states(&moment))).collect_vec();
        for (index, row) in rows[..down].iter().enumerate() {
            if pages.need(height) {
                self.draw_heads(pages);
            }
            let corner = pages.take(height).min;
            self.draw_row(pages, corner, height, row, theme.card);
            if let Some(beside) = rows.get(down + index) {
                // The second half has no row for the start, so it stands higher.
                self.draw_row(pages, corner + TO_SECOND_HALF - Vec2::Y * first_height, height, beside, theme.card);
            }
        }
    }

    fn moments(&self) -> impl Iterator<Item = Moment<'a>> {
        self.sheet.pops.clone().map(|pop| self.sheet.recording.at(pop))
    }

    /// What goes in the last column.
    fn states(&self, moment: &Moment<'_>) -> String {
        if self.form.has_whole_queue {
            listed(moment.recording, moment.queue().take(MAX_WAITING as usize))
        } else {
            listed(moment.recording, moment.just_queued())
        }
    }

    fn rows_down(&self) -> usize {
        let pops = self.sheet.pops.clone().count();
        if self.form.is_halved { pops.div_ceil(2) } else { pops }
    }

    fn row_height(&self) -> f32 {
        self.lines as f32 * self.form.line
    }

    /// The height of the rows above the first pop.
    fn top_height(&self) -> f32 {
        self.printed_height(&self.heads()) + self.printed_height(&self.first_row())
    }

    /// The height of a row that nobody writes in.
    fn printed_height(&self, row: &Row) -> f32 {
        let lines = row.iter().zip(self.widths).map(|(text, width)| self.lines_of(text, width, 1.0)).max();
        (lines.unwrap_or(1) - 1) as f32 * line_height(self.style.size.body) + self.form.line
    }

    /// How many lines `text` takes in a cell, written `scale` times as large as print.
    fn lines_of(&self, text: &str, width: f32, scale: f32) -> usize {
        font::wrap(text, self.style.size.body * scale, width - 2.0 * PADDING, usize::MAX).len().max(1)
    }

    fn advice(&self) -> String {
        let mut sentences = vec![how_to_write(self.sheet)];
        if *self.sheet.pops.start() > 1 {
            sentences.push(t!(self.style.lang, "sheet-before-how"));
        }
        if !self.form.has_whole_queue {
            sentences.push(t!(self.style.lang, "sheet-queued-how"));
        }
        sentences.join(" ")
    }

    fn heads(&self) -> Row {
        let whole = if self.sheet.recording.is_stack() { "sheet-stack" } else { "sheet-queue" };
        let last = if self.form.has_whole_queue { whole } else { "sheet-queued" };
        let depth = if self.sheet.recording.has_costs() { "sheet-cost" } else { "sheet-depth" };
        ["sheet-pop", "sheet-popped", depth, last].map(|id| t!(self.style.lang, id))
    }

    /// What waits before the first pop.
    fn first_row(&self) -> Row {
        let before = self.sheet.recording.at(self.sheet.pops.start() - 1);
        let label = if before.cursor.pop == 0 { "sheet-start" } else { "sheet-before" };
        [t!(self.style.lang, label), String::new(), String::new(), waiting_before(&before)]
    }

    fn draw_heads(&self, pages: &mut Pages) {
        let heads = self.heads();
        let height = self.printed_height(&heads);
        let corner = pages.take(height).min;
        self.draw_row(pages, corner, height, &heads, self.style.theme.impossible);
        if self.form.is_halved {
            self.draw_row(pages, corner + TO_SECOND_HALF, height, &heads, self.style.theme.impossible);
        }
    }

    fn draw_row(&self, pages: &mut Pages, mut corner: Pos2, height: f32, cells: &Row, fill: Color32) {
        let Style { size, theme, .. } = self.style;
        let pen = pages.thin_pen();
        let above_text = (self.form.line - line_height(size.body)) / 2.0;
        for (text, width) in cells.iter().zip(self.widths) {
            let rect = Rect::from_min_size(corner, vec2(width, height));
            pages.canvas.rect(rect, 0.0, fill, pen);
            let inside = rect.shrink2(vec2(PADDING, 0.0)).translate(vec2(0.0, above_text));
            pages.canvas.paragraph(text, inside, size.body, theme.ink);
            corner.x += width;
        }
    }
}
