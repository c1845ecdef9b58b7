//! The words that a test expects, taken from the catalogue, so that rewording a message breaks no test.

use egui_kittest::kittest::{NodeT as _, Queryable as _};

use super::Tester;
use crate::app::action::Action;
use crate::puzzle::Kind;
use crate::testing::{ANY, en, kind_named, mentions};
use crate::text::{Lang, t};

pub(super) fn puzzle_title(name: &str) -> String {
    Lang::En.puzzle(kind_named(name))
}

/// The name of what is written as `spelling` on a board of this puzzle.
pub(super) fn symbol_name(puzzle: &str, spelling: &str) -> String {
    let symbols = kind_named(puzzle).format().symbols;
    let symbol = symbols.iter().find(|symbol| symbol.spelling() == spelling).unwrap();
    Lang::En.look(symbol.look)
}

impl Tester {
    /// Whether a screen reader could find these words. See [`mentions`].
    pub(super) fn says(&mut self, words: &str) -> bool {
        self.settle();
        let start = words.split(ANY).find(|part| !part.is_empty()).unwrap();
        self.harness.query_all_by_label_contains(start).any(|found| {
            let node = found.accesskit_node();
            [node.label(), node.value()].into_iter().flatten().any(|text| mentions(&text, words))
        })
    }

    /// As [`Self::says`], for an error. That gets a capital where it starts a sentence.
    pub(super) fn says_error(&mut self, error: &str) -> bool {
        let mut capitalised = error.to_owned();
        capitalised[..1].make_ascii_uppercase();
        self.says(error) || self.says(&capitalised)
    }

    /// Whether the error found in a trace is that it misses a state, in any of the ways in which it can.
    pub(super) fn says_a_state_is_missed(&mut self) -> bool {
        let ids = ["rule-missed", "rule-missed-beside-twin", "rule-missed-start"];
        ids.into_iter().any(|id| self.says(&en!(id, state = ANY, depth = ANY, pop = ANY, step = ANY, twin = ANY)))
    }

    /// Clicks what is labelled with the message `id`, in the window's language.
    pub(super) fn click_message(&mut self, id: &str) {
        self.click(&t!(self.state().lang(), id));
    }

    pub(super) fn click_action(&mut self, action: Action) {
        self.click(&action.label(self.state().lang()));
    }

    pub(super) fn kind(&self) -> Kind {
        self.state().scenario().kind().unwrap()
    }

    /// The state with these coordinates, as the window writes it.
    pub(super) fn state_name(&self, coords: &[i64]) -> String {
        let axes = self.state().searches().unwrap().own().axes();
        Lang::En.state(axes, axes.id(coords).unwrap())
    }

    /// The names of the open puzzle's moves that have these letters, as a path is written.
    pub(super) fn move_names(&self, letters: &str) -> String {
        let moves = &self.kind().schema().moves;
        Lang::En.moves(
            &self.kind().schema().axes,
            letters.chars().map(|letter| *moves.iter().find(|step| step.letter == letter).unwrap()),
        )
    }

    /// The open puzzle's sentence for a search that finds `answer`.
    pub(super) fn solved_in(&self, answer: u32) -> String {
        Lang::En.phrase_with(self.kind().schema().solved, answer)
    }
}
