//! A worksheet or its key as a PDF, with a sheet for each variant of the board.

use std::ops::RangeInclusive;

use super::glyphs::Shaper;
use super::outcome::{ExportError, Exported, MAX_SHEET_POPS, USUAL_SHEET_POPS, encoder_error};
use super::pdf;
use crate::picture::{Handout, Shape, TooLarge};
use crate::puzzle::{Board, Puzzle};
use crate::scenario::{BoardSearch, Scenario, Subject};
use crate::search::{Recording, Settings};
use crate::study::{Searches, Variants};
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
    /// Enough for every student of a large class.
    pub const MAX_VARIANTS: u32 = 100;
}

/// A worksheet being made. It works in steps and in memory, as `Export` does.
pub(crate) struct Worksheet {
    /// It gives the title and the questions.
    scenario: Scenario,
    options: SheetOptions,
    lang: Lang,
    stage: Stage,
    /// The pages of each sheet that has been drawn.
    sheets: Vec<Vec<Page>>,
}

type Page = Vec<Shape>;

enum Stage {
    New,
    Seeking(Box<Variants>),
    /// These boards have still to be drawn.
    Drawing(std::vec::IntoIter<Board>),
}

impl Worksheet {
    pub fn new(scenario: Scenario, options: SheetOptions, lang: Lang) -> Self {
        let scenario = scenario.without_opening_mistake();

        let options = SheetOptions { from: options.from.max(1), ..options };
        Self { scenario, options, lang, stage: Stage::New, sheets: Vec::new() }
    }

    /// The share of the sheets that are drawn, from 0 to 1.
    pub fn progress(&self) -> f32 {
        if let Stage::Drawing(left) = &self.stage {
            1.0 - left.len() as f32 / self.options.variants as f32
        } else {
            0.0
        }
    }

    /// Returns the file once it is complete.
    pub fn step(&mut self) -> Result<Option<Exported>, ExportError> {
        let SheetOptions { from, to, seed, .. } = self.options;
        let wanted = self.options.variants as usize;
        let BoardSearch { board, settings } = match &self.scenario.subject {
            Subject::Board(search) => search,
            Subject::Run(_) if wanted > 1 => return Err(ExportError::VariantsOfRun),
            Subject::Run(program) => {
                let searches = Searches::of_program(program, false);
                let pops = self.checked_range(&searches)?;
                self.sheets = vec![self.draw(&searches, pops, None)?];
                return self.write().map(Some);
            }
        };
        match &mut self.stage {
            Stage::New => {
                // What is wrong with the scenario's own board is told before any other is sought.
                let searches = self.record(board, settings)?;
                let pops = self.checked_range(&searches)?;
                self.draw(&searches, pops, None)?;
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
                let number = (wanted > 1).then(|| wanted - left.len());
                let searches = self.record(&board, settings)?;
                let pages = self.draw(&searches, from..=to.unwrap_or(u32::MAX).min(searches.pops()), number)?;
                self.sheets.push(pages);
            }
        }
        Ok(None)
    }

    /// Records past the range, so that it is known whether the search ends there. A variant may be a little longer.
    fn record(&self, board: &Board, settings: &Settings) -> Result<Searches, ExportError> {
        let puzzle = Puzzle::new(board).map_err(|fault| encoder_error(self.lang.fault(board.kind, &fault)))?;
        let mut recording = Recording::new(&puzzle, settings);
        let from = self.options.from.min(LAST_POP);
        recording.advance(from + from / 4 + 2 * MAX_SHEET_POPS);
        Ok(recording.into())
    }

    /// The pops that the user has asked for, if the search has them and they fit on a sheet.
    fn checked_range(&self, searches: &Searches) -> Result<RangeInclusive<u32>, ExportError> {
        let recording = searches.own();
        let pops = recording.pops();
        let from = self.options.from;
        let to = self.options.to.unwrap_or(pops);
        if pops == 0 {
            return Err(ExportError::NoPops);
        }
        if recording.ending().is_some() && from.max(to) > pops {
            return Err(ExportError::PastEnd { pop: from.max(to), pops });
        }
        if from > LAST_POP {
            return Err(self.suggesting(searches, ExportError::TooManyMarks));
        }
        if from > to {
            return Err(ExportError::Backwards { from, to });
        }
        if to - from >= MAX_SHEET_POPS {
            return Err(self.suggesting(searches, ExportError::TooManyPops));
        }
        Ok(from..=to)
    }

    fn draw(
        &self,
        searches: &Searches,
        pops: RangeInclusive<u32>,
        number: Option<usize>,
    ) -> Result<Vec<Page>, ExportError> {
        Handout { number, ..self.handout(searches, pops) }.pages().map_err(|part| match part {
            TooLarge::Board => ExportError::BoardTooLarge,
            TooLarge::Visited => self.suggesting(searches, ExportError::TooManyMarks),
        })
    }

    fn handout<'a>(&'a self, searches: &'a Searches, pops: RangeInclusive<u32>) -> Handout<'a> {
        let is_key = self.options.is_key;
        Handout {
            scenario: &self.scenario,
            recording: searches.own(),
            watched: searches.watched(),
            pops,
            is_key,
            number: None,
            lang: self.lang,
        }
    }

    /// Gives `error` a range of pops that fits on paper, starting where the user asked if possible, and else at pop 1.
    /// If not even that pop fits, the board itself is too large.
    fn suggesting(&self, searches: &Searches, error: fn(RangeInclusive<u32>) -> ExportError) -> ExportError {
        for from in [self.options.from, 1] {
            if from > searches.pops().min(LAST_POP) {
                continue;
            }
            for count in [USUAL_SHEET_POPS, 10, 5, 2, 1] {
                let pops = from..=(from + count - 1).min(searches.pops());
                let key = Handout { is_key: true, ..self.handout(searches, pops.clone()) };
                if key.pages().is_ok() {
                    return error(pops);
                }
            }
        }
        ExportError::BoardTooLarge
    }

    fn write(&self) -> Result<Exported, ExportError> {
        let mut shaper = Shaper::default();
        let bytes = pdf::write(&self.pages(), self.lang.title(&self.scenario), self.lang, &mut shaper);
        let bytes = bytes.map_err(|error| encoder_error(format_args!("{error:?}")))?;
        Ok(Exported { bytes, missing: shaper.missing(), notes: self.notes() })
    }

    /// What the teacher should know of where their own questions have gone.
    fn notes(&self) -> Vec<String> {
        let questions = || self.scenario.bookmarks.iter().filter(|bookmark| bookmark.own_question().is_some());
        let mut notes = Vec::new();
        if questions().any(|bookmark| bookmark.stale) {
            notes.push(t!(self.lang, "sheet-own-left-out"));
        }
        if self.sheets.len() > 1 && questions().any(|bookmark| !bookmark.stale) {
            notes.push(t!(self.lang, "sheet-own-for-first"));
        }
        notes
    }

    /// Where sheets have several pages, blank ones keep two students from sharing a leaf that is printed on both sides.
    pub(super) fn pages(&self) -> Vec<Page> {
        let is_padded = self.sheets.len() > 1 && self.sheets.iter().any(|pages| pages.len() > 1);
        let mut all = Vec::new();
        for pages in &self.sheets {
            all.extend_from_slice(pages);
            if is_padded && pages.len() % 2 == 1 {
                all.push(Page::new());
            }
        }
        all
    }
}
