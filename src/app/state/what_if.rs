//! Changing the search, hunting a board that breaks it, and setting a learner's trace beside it.

use super::{Dialog, Document, Origin, State};
use crate::app::command::WhatIfCommand;
use crate::puzzle::{Puzzle, Variations};
use crate::scenario::Scenario;
use crate::search::Settings;
use crate::study::{Checked, Hunt, Progress, Scope, Searches, check_trace};
use crate::text::t;

pub(in crate::app) enum Hunting {
    Idle,
    Running { hunt: Box<Hunt>, is_shrinking: bool },
    FoundNothing { tried: u32 },
}

impl State {
    pub(super) fn apply_what_if(&mut self, command: WhatIfCommand) {
        let scenario = self.scenario();
        match command {
            WhatIfCommand::Set(settings) => self.set_search(settings, scenario.compare),
            WhatIfCommand::Compare(compare) => self.set_search(scenario.settings.clone(), compare),
            WhatIfCommand::StartHunt if scenario.is_changed() => {
                let hunt = Hunt::new(
                    scenario.kind(),
                    &scenario.settings,
                    Scope::Any,
                    self.editor.seed.into(),
                    Hunt::USUAL_TRIES,
                );
                self.hunting = Hunting::Running { hunt: Box::new(hunt), is_shrinking: false };
                self.editor.seed = self.editor.seed.wrapping_add(1);
            }
            WhatIfCommand::StartHunt | WhatIfCommand::StopHunt => self.hunting = Hunting::Idle,
            WhatIfCommand::CheckTrace { text, columns } => {
                match self.check(&text, Some(columns.trim()).filter(|list| !list.is_empty())) {
                    Ok((puzzle, checked)) => self.show_trace(&puzzle, checked),
                    Err(error) => self.dialog = Some(Dialog::Trace { text, columns, error: Some(error) }),
                }
            }
            WhatIfCommand::CloseTrace => self.search_again(),
        }
    }

    fn set_search(&mut self, settings: Settings, compare: bool) {
        self.document.set_search(settings, compare);
        self.search_again();
    }

    /// A hunt waits while a dialog is open, so that its board never lands on what the user is doing.
    pub(super) fn is_hunting(&self) -> bool {
        matches!(self.hunting, Hunting::Running { .. }) && self.dialog.is_none() && self.pending.is_none()
    }

    pub(super) fn hunt(&mut self) {
        let Hunting::Running { hunt, is_shrinking } = &mut self.hunting else { return };
        let (progress, tried) = (hunt.step(), hunt.tried());
        match progress {
            Progress::Seeking => {}
            Progress::Shrinking => *is_shrinking = true,
            Progress::NothingFound => self.hunting = Hunting::FoundNothing { tried },
            Progress::Found(board) => {
                self.hunting = Hunting::Idle;
                let scenario = Scenario { settings: self.scenario().settings.clone(), ..Scenario::new(board) };
                let notice = t!(self.lang, "hunt-found", count = self.lang.count(tried));
                self.open(Document::new(scenario, Origin::Unsaved(None)), vec![notice]);
            }
        }
    }

    pub(super) fn go_to_difference(&mut self) {
        match self.searches().and_then(Searches::alarm) {
            Some((cursor, _)) => {
                self.stop_predicting();
                self.seek(cursor);
            }
            None if self.searches().is_some_and(|searches| searches.recordings().len() == 2) => {
                self.tell(t!(self.lang, "no-difference"))
            }
            None => self.tell(t!(self.lang, "nothing-compared")),
        }
    }

    /// The error is already in words.
    pub(super) fn check(&self, text: &str, columns: Option<&str>) -> Result<(Puzzle, Checked), String> {
        let board = &self.scenario().board;
        let puzzle = Puzzle::new(board, Variations::NONE).map_err(|fault| self.lang.fault(board.kind, &fault))?;
        let checked = check_trace(&puzzle, text, columns).map_err(|error| self.lang.trace_error(&puzzle, &error))?;
        Ok((puzzle, checked))
    }

    pub(super) fn show_trace(&mut self, puzzle: &Puzzle, checked: Checked) {
        self.close_dialog();
        self.stop_predicting();
        self.tell(format!("{} {}", self.lang.assumptions(&checked), self.lang.repeats(&checked).unwrap_or_default()));
        self.set_searches(Searches::of_trace(puzzle, checked));
        self.seek(self.searches().and_then(Searches::alarm).map(|(cursor, _)| cursor).unwrap_or_default());
    }
}
