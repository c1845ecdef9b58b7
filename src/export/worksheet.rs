//! A worksheet or its key as a PDF, with a sheet for each variant of the board.

use std::ops::RangeInclusive;

use super::glyphs::Shaper;
use super::outcome::{ExportError, Exported, MAX_SHEET_POPS, USUAL_SHEET_POPS, encoder_error};
use super::pdf;
use crate::picture::{Handout, Shape, TooLarge};
use crate::puzzle::{Board, Puzzle};
use crate::scenario::{BoardSearch, Scenario};
use crate::search::Recording;
use crate::study::Variants;
use crate::text::{Lang, t};

/// By a later pop, more is marked than any paper holds.
const LAST_POP: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SheetOptions {
    pub from: u32,
    /// `None` for the last pop.
    pub to: Option<u32>,
    pub is_key: bool,
    /// How many different boards. The first is the scenario's own.
    pub variants: u32,
    pub seed: u64,
}

impl SheetOptions {
    pub const MAX_VARIANTS: u32 = 100;
}

/// Works in steps and in memory, as `Export` does.
pub(crate) struct Worksheet {
    /// It is valid, and has a board.
    /// It gives the title and the questions.
    scenario: Scenario,
    search: BoardSearch,
    options: SheetOptions,
    lang: Lang,
    stage: Stage,
    /// The pages of each.
    sheets: Vec<Vec<Vec<Shape>>>,
}

enum Stage {
    New,
    Seeking(Box<Variants>),
    /// With the boards that are left.
    Drawing(std::vec::IntoIter<Board>),
}

impl Worksheet {
    /// `None` for a watched run, since a worksheet states the rules.
    pub fn new(scenario: Scenario, options: SheetOptions, lang: Lang) -> Option<Self> {
        let search = scenario.board_search()?.clone();
        let options = SheetOptions { from: options.from.max(1), ..options };
        Some(Self { scenario, search, options, lang, stage: Stage::New, sheets: Vec::new() })
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        if let Stage::Drawing(left) = &self.stage {
            1.0 - left.len() as f32 / self.options.variants as f32
        } else {
            0.0
        }
    }

    /// Returns the file once it is complete.
    pub fn step(&mut self) -> Result<Option<Exported>, ExportError> {
        let (SheetOptions { from, to, seed, .. }, wanted) = (self.options, self.options.variants as usize);
        match &mut self.stage {
            Stage::New => {
                // What is wrong with the scenario's own board is told before any other is sought.
                let BoardSearch { board, settings } = &self.search;
                let recording = self.record(board)?;
                let pops = self.checked_range(&recording)?;
                self.draw(&recording, pops, None)?;
                let range = from..=to.unwrap_or(u32::MAX);
                self.stage = Stage::Seeking(Box::new(Variants::new(board, settings, range, wanted, seed)));
            }
            Stage::Seeking(variants) => match variants.step() {
                Some(boards) if boards.len() < wanted => {
                    return Err(ExportError::FewVariants { wanted, found: boards.len() });
                }
                Some(boards) => self.stage = Stage::Drawing(boards.into_iter()),
                None => {}
            },
            Stage::Drawing(left) => {
                let Some(board) = left.next() else { return self.write().map(Some) };
                let (number, recording) = ((wanted > 1).then(|| wanted - left.len()), self.record(&board)?);
                let pages = self.draw(&recording, from..=to.unwrap_or(u32::MAX).min(recording.pops()), number)?;
                self.sheets.push(pages);
            }
        }
        Ok(None)
    }

    /// Records past the range, so that it is known whether the search ends there. A variant may be a little longer.
    fn record(&self, board: &Board) -> Result<Recording, ExportError> {
        let puzzle = Puzzle::new(board).map_err(|fault| encoder_error(self.lang.fault(board.kind, &fault)))?;
        let mut recording = Recording::new(&puzzle, &self.search.settings);
        let from = self.options.from.min(LAST_POP);
        recording.advance(from + from / 4 + 2 * MAX_SHEET_POPS);
        Ok(recording)
    }

    fn checked_range(&self, recording: &Recording) -> Result<RangeInclusive<u32>, ExportError> {
        let (SheetOptions { from, to, .. }, pops) = (self.options, recording.pops());
        let (last, has_ended) = (to.unwrap_or(pops), recording.ending().is_some());
        match () {
            () if pops == 0 => Err(ExportError::NoPops),
            () if has_ended && from.max(last) > pops => Err(ExportError::PastEnd { pop: from.max(last), pops }),
            () if from > LAST_POP => Err(self.suggesting(recording, ExportError::TooManyMarks)),
            () if from > last => Err(ExportError::Backwards { from, to: last }),
            () if last - from >= MAX_SHEET_POPS => Err(self.suggesting(recording, ExportError::TooManyPops)),
            () => Ok(from..=last),
        }
    }

    fn draw(
        &self,
        recording: &Recording,
        pops: RangeInclusive<u32>,
        number: Option<usize>,
    ) -> Result<Vec<Vec<Shape>>, ExportError> {
        Handout { number, ..self.handout(recording, pops) }.pages().map_err(|part| match part {
            TooLarge::Board => ExportError::BoardTooLarge,
            TooLarge::Visited => self.suggesting(recording, ExportError::TooManyMarks),
        })
    }

    fn handout<'a>(&'a self, recording: &'a Recording, pops: RangeInclusive<u32>) -> Handout<'a> {
        let (puzzle, settings) = recording.rules().expect("`record` makes it from a puzzle");
        let is_key = self.options.is_key;
        Handout { scenario: &self.scenario, puzzle, settings, recording, pops, is_key, number: None, lang: self.lang }
    }

    /// Gives `error` a range of pops that fits on paper, starting where the user asked if possible, and else at pop 1.
    /// If not even that pop fits, the board itself is too large.
    fn suggesting(&self, recording: &Recording, error: fn(RangeInclusive<u32>) -> ExportError) -> ExportError {
        let starts = [self.options.from, 1].into_iter().filter(|&from| from <= recording.pops().min(LAST_POP));
        let ranges = itertools::iproduct!(starts, [USUAL_SHEET_POPS, 10, 5, 2, 1]);
        let mut ranges = ranges.map(|(from, count)| from..=(from + count - 1).min(recording.pops()));
        let fits = |pops: &RangeInclusive<u32>| {
            Handout { is_key: true, ..self.handout(recording, pops.clone()) }.pages().is_ok()
        };
        ranges.find(fits).map_or(ExportError::BoardTooLarge, error)
    }

    fn write(&self) -> Result<Exported, ExportError> {
        let mut shaper = Shaper::default();
        let bytes = pdf::write(&self.pages(), self.lang.title(&self.scenario), self.lang, &mut shaper);
        let has_own = |is_stale| {
            self.scenario.bookmarks.iter().any(|each| each.own_question().is_some() && each.stale == is_stale)
        };
        let notes =
            [(has_own(true), "sheet-own-left-out"), (has_own(false) && self.sheets.len() > 1, "sheet-own-for-first")];
        Ok(Exported {
            bytes: bytes.map_err(|error| encoder_error(format_args!("{error:?}")))?,
            missing: shaper.missing(),
            notes: notes.into_iter().filter(|(applies, _)| *applies).map(|(_, id)| t!(self.lang, id)).collect(),
        })
    }

    /// Where sheets have several pages, blank ones keep two students from sharing a leaf that is printed on both sides.
    pub(super) fn pages(&self) -> Vec<Vec<Shape>> {
        let is_padded = self.sheets.len() > 1 && self.sheets.iter().any(|pages| pages.len() > 1);
        let padded = |pages: &Vec<Vec<Shape>>| {
            let blank = (is_padded && pages.len() % 2 == 1).then(Vec::new);
            pages.clone().into_iter().chain(blank)
        };
        self.sheets.iter().flat_map(padded).collect()
    }
}
