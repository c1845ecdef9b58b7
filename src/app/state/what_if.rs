//! Changing the search, hunting a board that breaks it, and setting a learner's trace beside it.

use super::AppState;
use super::content::trace_searches;
use crate::app::command::WhatIfCommand;
use crate::app::parts::{Document, Failed, Origin, Standing};
use crate::scenario::Scenario;
use crate::search::Settings;
use crate::study::Searches;
use crate::text::t;

impl AppState {
    pub(super) fn apply_what_if(&mut self, command: WhatIfCommand) {
        let (lang, scenario) = (self.lang(), self.session.scenario());
        match command {
            WhatIfCommand::Set(settings) => self.search_with(settings, scenario.compare),
            WhatIfCommand::Compare(compare) => self.search_with(scenario.settings.clone(), compare),
            WhatIfCommand::CloseTrace => self.search_with(scenario.settings.clone(), scenario.compare),
            WhatIfCommand::StartHunt if scenario.is_changed() => self.hunter.start(scenario, self.editor.take_seed()),
            WhatIfCommand::StartHunt | WhatIfCommand::StopHunt => self.hunter.stop(),
            WhatIfCommand::CheckTrace(form) => {
                let board = scenario.board.clone();
                self.do_work(form.trace.text.len().max(board.state_count()), move || {
                    let checked = trace_searches(&board, &form.trace.text, &form.columns, lang);
                    move |state: &mut Self| match checked {
                        Ok(searches) => state.show_trace(searches),
                        Err(error) => state.dialogs.show_error(Failed::Trace, error, None),
                    }
                });
            }
        }
    }

    fn search_with(&mut self, settings: Settings, compare: bool) {
        // A board that can be edited starts its search quickly enough.
        if self.session.check_editable().is_ok() {
            self.session.search_with(settings, compare);
            return self.forget_old_searches();
        }
        let changed = Scenario { settings, compare, ..Scenario::new(self.scenario().board.clone()) };
        self.do_work(usize::MAX, move || {
            let searches = Searches::new(&changed);
            move |state: &mut Self| {
                state.session.set_searches(changed.settings, compare, searches);
                state.forget_old_searches();
            }
        });
    }

    /// A hunt waits while a dialog is open, so that its board never lands on what the user is doing.
    pub(super) fn is_hunting(&self) -> bool {
        self.hunter.is_running() && !self.dialogs.is_waiting() && !self.is_busy()
    }

    pub(super) fn hunt(&mut self) {
        if let Some((board, tried)) = self.hunter.step() {
            let scenario = Scenario { settings: self.scenario().settings.clone(), ..Scenario::new(board) };
            let notice = t!(self.lang(), "hunt-found", count = self.lang().count(tried));
            let standing =
                self.session.standing().lesson_path().map_or(Standing::Outside, |path| Standing::After(path.into()));
            self.open(Document::new(scenario, Origin::Unsaved(None)).standing_at(standing), vec![notice]);
        }
    }

    pub(super) fn go_to_difference(&mut self) {
        let is_compared = self.searches().is_some_and(|searches| searches.recordings().len() == 2);
        match self.searches().and_then(Searches::alarm) {
            _ if let Some(pop) = self.next_finding().filter(|_| self.session.is_run()) => {
                self.seek_unless_hidden(pop.into());
            }
            _ if self.session.is_run() => self.toast.show(t!(self.lang(), "seen-nothing")),
            Some((cursor, _)) => self.seek_unless_hidden(cursor),
            None if self.session.is_recording() => self.toast.show(t!(self.lang(), "searching")),
            None if is_compared => self.toast.show(t!(self.lang(), "no-difference")),
            None => self.toast.show(t!(self.lang(), "nothing-compared")),
        }
    }

    pub(super) fn show_trace(&mut self, searches: Searches) {
        self.dialogs.close();
        self.stop_predicting();
        let (lang, first_error) = (self.lang(), searches.alarm().map(|(cursor, _)| cursor));
        // If the trace has no error, the story shows these assumptions instead.
        if let Some(checked) = searches.checked().filter(|_| first_error.is_some()) {
            let assumed = lang.assumptions(searches.own().schema(), checked);
            self.toast.show(format!("{assumed} {}", lang.repeats(checked).unwrap_or_default()));
        }
        let Scenario { settings, compare, .. } = self.scenario();
        self.session.set_searches(settings.clone(), *compare, Ok(searches));
        self.forget_old_searches();
        self.seek(first_error.unwrap_or_default());
    }
}
