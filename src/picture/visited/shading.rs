//! The colour and the number of a cell on screen.

use ecolor::Color32;

use super::sheet::Sheet;
use crate::picture::canvas::{Theme, along, font};
use crate::picture::pane::Side;
use crate::puzzle::Look;
use crate::search::{EntryId, Mark, Moment};

/// Looking up a depth for every cell would be slow, so entries are coloured in this many bands.
const BANDS: u32 = 1024;

pub(super) struct Shading<'a> {
    side: &'a Side<'a>,
    moment: &'a Moment<'a>,
    shows_values: bool,
    theme: &'static Theme,
    fronts: &'static [&'static Look],
    band_shift: u32,
    bands: Vec<Color32>,
    deepest: u32,
    /// The cell whose new mark is still on its way there.
    unlanded: Option<u32>,
}

impl<'a> Shading<'a> {
    pub fn new(side: &'a Side<'a>, theme: &'static Theme) -> Self {
        let moment = &side.moment;
        let queued = side.moment.queued();
        let band_shift = queued.div_ceil(BANDS).next_power_of_two().ilog2();
        let depths: Vec<u32> = (0..queued).step_by(1 << band_shift).map(|id| side.recording.entry(id).depth).collect();
        let deepest = depths.iter().copied().max().unwrap_or(0).max(1);
        let bands = depths.iter().map(|&depth| along(theme.done, depth as f32 / deepest as f32)).collect();
        Self {
            side,
            moment,
            shows_values: side.shows_values(),
            theme,
            fronts: side.recording.axes().fronts(),
            band_shift,
            bands,
            deepest,
            unlanded: side.unlanded_entry().map(|entry| side.recording.projection().cell(entry.state)),
        }
    }

    pub fn is_unlanded(&self, cell: u32) -> bool {
        self.unlanded == Some(cell)
    }

    /// Clear where no state can be.
    #[inline]
    pub fn color(&self, sheet: &Sheet, cell: u32, waiting: Color32, is_possible: &impl Fn(u32) -> bool) -> Color32 {
        if let Some(run) = sheet.behind {
            return match self.count(sheet, cell) {
                0 if sheet.cells_behind(cell).any(is_possible) => self.theme.unreached,
                0 => Color32::TRANSPARENT,
                1 => self.theme.crowd[0],
                count => along(self.theme.crowd, 0.6 + 0.4 * count as f32 / run.len.min(64) as f32),
            };
        }
        self.of_cell(cell, waiting, is_possible)
    }

    /// The colour of one cell of the array.
    #[inline]
    pub fn of_cell(&self, cell: u32, waiting: Color32, is_possible: &impl Fn(u32) -> bool) -> Color32 {
        match self.moment.mark(cell) {
            Some(Mark::Waiting(_)) if self.is_unlanded(cell) => self.theme.unreached,
            Some(Mark::Popped(id)) if !self.fronts.is_empty() => self.of_front(id, Theme::DONE_TINT),
            Some(Mark::Waiting(id)) if !self.fronts.is_empty() => self.of_front(id, Theme::WAITING_TINT),
            Some(Mark::Popped(id)) => self.bands[(id >> self.band_shift) as usize],
            Some(Mark::Waiting(_)) => waiting,
            Some(Mark::Stray(_)) if self.shows_values => self.theme.faint,
            Some(Mark::Stray(_)) if self.side.are_stray_marks_wrong() => self.theme.refused,
            Some(Mark::Stray(_)) => self.theme.muted,
            None if is_possible(cell) => self.theme.unreached,
            None => Color32::TRANSPARENT,
        }
    }

    #[inline]
    fn of_front(&self, id: EntryId, share: f32) -> Color32 {
        let front = self.fronts[self.moment.state_of(id) as usize % self.fronts.len()];
        self.theme.tint(front.paint, share)
    }

    fn count(&self, sheet: &Sheet, cell: u32) -> usize {
        let is_to_come = self.unlanded.is_some() && sheet.cells_behind(cell).any(|behind| self.is_unlanded(behind));
        self.moment.count_marked(sheet.cells_behind(cell)) - usize::from(is_to_come)
    }

    /// The depth, or in the per-cell view the count of states.
    pub fn number(&self, sheet: &Sheet, cell: u32) -> Option<String> {
        if sheet.behind.is_some() {
            let count = self.count(sheet, cell);
            return (count > 0).then(|| count.to_string());
        }
        self.depth_in(cell)
    }

    /// The depth at which `cell` was marked, or a cross for a mark that has no depth to show.
    pub fn depth_in(&self, cell: u32) -> Option<String> {
        match self.moment.mark(cell).filter(|_| !self.is_unlanded(cell))?.entry() {
            // Among a program's own values, a depth would pass for one.
            Some(id) if !self.shows_values => Some(self.moment.recording.entry(id).depth.to_string()),
            _ => Some("×".to_owned()),
        }
    }

    /// As wide as any number, so that all are drawn at one size.
    pub fn widest_number(&self, sheet: &Sheet) -> String {
        if sheet.behind.is_none()
            && let Some(value) = self.side.widest_value()
        {
            return value;
        }
        let most = sheet.behind.map_or(self.deepest, |run| run.len.min(self.moment.queued()).max(1));
        font::widest_like(most.into())
    }
}
