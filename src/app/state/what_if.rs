//! Changing the search, hunting a board that breaks it, and setting a learner's trace beside it.

use super::AppState;
use crate::app::command::WhatIfCommand;
use crate::app::document::{Document, EditError, Origin, Standing};
use crate::app::files::trace_searches;
use crate::app::jobs::Computed;
use crate::app::lesson::Arrival;
use crate::app::screen::TraceForm;
use crate::puzzle::Board;
use crate::scenario::{BoardSearch, Scenario, Subject};
use crate::search::Settings;
use crate::study::Searches;
use crate::text::t;

impl AppState {
    pub(super) fn apply_what_if(&mut self, command: WhatIfCommand) {
        let Some(search) = self.scenario().board_search().cloned() else {
            return self.tell_if_refused(Err(EditError::IsRun));
        };
        let compare = self.scenario().compare;
        match command {
            WhatIfCommand::Set(settings) => self.search_with(settings, compare),
            WhatIfCommand::Compare(compare) => self.search_with(search.settings, compare),
            WhatIfCommand::CloseTrace => self.search_with(search.settings, compare),
            WhatIfCommand::StartHunt if search.is_changed() => {
                let seed = self.editor.take_seed();
                self.jobs_mut().hunter.start(&search, seed);
            }
            WhatIfCommand::StartHunt | WhatIfCommand::StopHunt => self.jobs_mut().hunter.stop(),
            WhatIfCommand::CheckTrace(form) => self.check_trace(search.board, form),
        }
    }

    fn search_with(&mut self, settings: Settings, compare: bool) {
        self.player.change(|session| session.search_with(settings, compare));
    }

    fn check_trace(&mut self, board: Board, form: TraceForm) {
        let lang = self.lang();
        let size = form.trace.text.len().max(board.state_count());
        self.jobs_mut().work.start(size, move || {
            let searches = trace_searches(&board, &form.trace.text, &form.columns, lang);
            Computed::Trace(searches.map(Box::new))
        });
    }

    /// A hunt waits while a dialog is open, so that its board never lands on what the user is doing.
    pub(super) fn is_hunting(&self) -> bool {
        self.player.jobs().hunter.is_running() && !self.is_waiting()
    }

    /// Tries one more board, and opens it if it breaks the search.
    pub(super) fn hunt(&mut self) {
        let Some((board, tried)) = self.jobs_mut().hunter.step() else { return };
        let Some(search) = self.scenario().board_search() else { return };
        let scenario = Scenario::about(Subject::Board(BoardSearch { board, settings: search.settings.clone() }));
        let standing = match self.session().standing().lesson_path() {
            Some(path) => Standing::After(path.into()),
            None => Standing::Outside,
        };
        let document = Document::new(scenario, Origin::Unsaved(None)).standing_at(standing);
        let notice = t!(self.lang(), "hunt-found", count = self.lang().count(tried));
        self.with_files(|files, cx| files.open(document, vec![notice], Arrival::Afresh, cx));
        self.settle();
    }

    /// Sets a learner's trace beside the right search, and goes to its first error.
    pub(super) fn show_trace(&mut self, searches: Searches) {
        self.dialogs.close();
        self.player.stop_predicting();
        let lang = self.lang();
        let first_error = searches.first_error_at();
        // If the trace has no error, the story shows these assumptions instead.
        let assumed = match searches.checked() {
            Some(checked) if first_error.is_some() => {
                Some(format!("{} {}", lang.assumptions(checked), lang.repeats(checked).unwrap_or_default()))
            }
            _ => None,
        };

        self.player.change(|session| session.show_trace(searches));
        self.player.seek(first_error.unwrap_or_default());
        self.settle();
        if let Some(assumed) = assumed {
            self.toast.show(assumed);
        }
    }
}
