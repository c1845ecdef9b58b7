//! What is happening, in words.

mod banner;
mod mentions;
mod run;

pub(crate) use banner::Banner;
pub(crate) use mentions::{Named, Namer};

use itertools::Itertools as _;

use super::pane::staging_at;
use crate::scenario::{Bookmark, Scenario};
use crate::search::{Cursor, Ending, Recording};
use crate::study::Searches;
use crate::text::{Lang, t};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    /// A question, or a state that has been picked.
    Prompt,
    Good,
    Bad,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Story {
    pub headline: String,
    pub detail: String,
    pub tone: Tone,
    /// The headline is a teacher's note, and the tone is that of the detail.
    pub is_note: bool,
    /// A teacher wrote it, so what it names is lit.
    pub points: bool,
}

impl Story {
    pub fn new(headline: String, detail: String, tone: Tone) -> Self {
        Self { headline, detail, tone, is_note: false, points: false }
    }

    /// The first sentence or line of the headline, and the rest.
    pub fn claim_and_support(&self) -> (&str, &str) {
        let text = self.headline.trim();
        let marks = [". ", "? ", "! "].into_iter().flat_map(|mark| text.match_indices(mark));
        let ends = marks.map(|(at, _)| at + 1).filter(|&end| ends_sentence(&text[..end]));
        let (claim, support) = text.split_at(ends.chain(text.find('\n')).min().unwrap_or(text.len()));
        (claim.trim_end(), support.trim_start())
    }

    /// The part in which names are lit.
    pub fn pointing_text(&self) -> String {
        match (self.points, self.is_note) {
            (false, _) => String::new(),
            (true, true) => self.headline.clone(),
            (true, false) => self.text(),
        }
    }

    /// All of it, as a screen reader should say it.
    pub fn text(&self) -> String {
        format!("{} {}", self.headline, self.detail).trim().to_owned()
    }

    /// What there is to say at `cursor`: the step, the ending, a comparison, a teacher's note.
    pub fn at(lang: Lang, scenario: &Scenario, searches: &Searches, cursor: Cursor) -> Self {
        let lone_side = staging_at(scenario, searches, cursor, false).lone_side();
        let mut story = match lone_side {
            Some(side) => Self::of_one(lang, &searches.recordings()[side], cursor),
            None => Self::of_searches(lang, searches, cursor),
        };
        // A lesson tells in its own time how its two searches compare.
        let is_as_written = scenario.is_lesson() && scenario.bookmarks.iter().all(|bookmark| !bookmark.stale);
        if is_as_written && searches.compared().is_some() && lang.judgement(searches).as_ref() == Some(&story.detail) {
            story.detail.clear();
        }
        if searches.has_trace() {
            return story;
        }
        let mut in_pop = scenario.bookmarks_in_pop(cursor.pop).map(|(_, bookmark)| bookmark);
        let bookmark = in_pop.find(|bookmark| searches.settled(bookmark.cursor) == cursor);
        // The note of a teacher's own question comes with its answer.
        let noted = bookmark.filter(|bookmark| bookmark.own_question().is_none());
        let mut note = noted.map_or("", |bookmark| bookmark.note.shown(lang.code()));
        if note.is_empty() && cursor.pop == 0 {
            note = scenario.notes.shown(lang.code());
        }
        if !note.is_empty() {
            let is_difference =
                lone_side.is_none() && searches.difference().is_some_and(|found| found.cursor == cursor);
            let detail = if is_difference { story.detail } else { story.headline };
            story = Self { headline: note.to_owned(), detail, is_note: true, points: true, ..story };
        }
        if bookmark.is_some_and(|bookmark| bookmark.stale) {
            let id = if noted.is_some() { "stale-note" } else { "stale-question" };
            story = Self { detail: t!(lang, id), tone: Tone::Bad, points: false, ..story };
        }
        story
    }

    /// The teacher's own question at `bookmark`, or once it `is_answered` its note, or failing that its answer.
    pub fn of_own_question(lang: Lang, bookmark: &Bookmark, is_answered: bool) -> Option<Self> {
        let own = bookmark.own_question()?;
        let headline = match bookmark.note.shown(lang.code()) {
            _ if !is_answered => own.question.shown(lang.code()).to_owned(),
            "" => lang.own_answer(own, "quiz-answer"),
            note => note.to_owned(),
        };
        Some(Self { headline, is_note: true, points: true, ..Self::default() })
    }

    /// What there is to say about the searches at `cursor`, without a teacher's note.
    pub fn of_searches(lang: Lang, searches: &Searches, cursor: Cursor) -> Self {
        if let Some(story) = Self::of_comparison(lang, searches, cursor) {
            return story;
        }
        match searches.watched() {
            Some(watched) => Self::of_run(lang, searches, watched, cursor),
            None => Self::of_step(lang, searches, cursor),
        }
    }

    /// The story of a search that is on screen by itself.
    fn of_one(lang: Lang, recording: &Recording, cursor: Cursor) -> Self {
        let moment = recording.at(cursor);
        let Some(ending) = moment.ending() else {
            return Self::new(lang.sentence(&moment), String::new(), Tone::Plain);
        };
        let tone = if ending.depth().is_some() { Tone::Good } else { Tone::Plain };
        Self::new(lang.ending(recording, ending), lang.sentence(&moment), tone)
    }

    fn of_step(lang: Lang, searches: &Searches, cursor: Cursor) -> Self {
        let live = searches.running_at(cursor.pop).next_back().unwrap_or(searches.own());
        let moment = live.at(cursor);
        if searches.recordings().len() == 1 && moment.ending().is_some() {
            return Self::of_one(lang, live, cursor);
        }

        // The sentence follows a changed search or a trace for as long as that lasts.
        let has_moved_on = searches.recordings().last().is_some_and(|last| cursor.pop > last.pops());
        let popped_by = |recording: &Recording| recording.at(cursor).current().map(|entry| entry.state);
        let whose = match searches.compared() {
            Some((_, changed)) if has_moved_on => Some(lang.name_beside(changed)),
            Some((right, changed)) if popped_by(right) != popped_by(changed) => Some(lang.name_of_changed(changed)),
            _ => has_moved_on.then(|| t!(lang, "side-right")),
        };
        let detail = if has_moved_on && searches.compared().is_some() {
            // The verdict would seem to be about the correct search.
            String::new()
        } else if let Some(judgement) = lang.judgement(searches) {
            judgement
        } else if let Some(checked) = searches.checked() {
            format!("{} {}", lang.check_headline(checked), t!(lang, "trace-inferred"))
        } else {
            String::new()
        };
        Self::new(whose.into_iter().chain([lang.sentence(&moment)]).join(" · "), detail, Tone::Plain)
    }

    /// The story at the first difference, the first error, or the end of one of two searches. Elsewhere there is none.
    fn of_comparison(lang: Lang, searches: &Searches, cursor: Cursor) -> Option<Self> {
        let error_here = searches.first_error().filter(|error| error.at == Some(cursor));
        if searches.has_trace()
            && let Some(checked) = searches.checked()
        {
            if let Some(error) = error_here {
                return Some(Self::new(lang.check_headline(checked), lang.finding(&error), Tone::Bad));
            }
            let assumed = format!("{} {}", lang.assumptions(checked), lang.repeats(checked).unwrap_or_default());
            let opens_clean = checked.first_error.is_none() && cursor.pop == 0;
            return opens_clean.then(|| Self::new(lang.check_headline(checked), assumed, Tone::Good));
        }
        let (right, changed) = searches.compared()?;
        if let Some(error) = error_here {
            return Some(Self::new(t!(lang, "first-difference", pop = cursor.pop), lang.finding(&error), Tone::Bad));
        }
        if searches.is_cut_short() && cursor == searches.pops().into() {
            return Some(Self::new(lang.ending(changed, Ending::CutShort), String::new(), Tone::Plain));
        }
        let (side, ended) = if cursor == changed.pops().into() {
            ("side-ended-changed", changed)
        } else if cursor == right.pops().into() {
            ("side-ended-right", right)
        } else {
            return None;
        };
        let ending = t!(lang, side, ending = lang.ending(ended, ended.ending()?));
        let tone = if searches.judgement()?.is_wrong() { Tone::Bad } else { Tone::Plain };
        Some(Self::new(lang.judgement(searches)?, ending, tone))
    }
}

/// Whether the mark at the end of `before` ends a sentence. The full stop of "1." or of "e.g." does not.
fn ends_sentence(before: &str) -> bool {
    const ABBREVIATIONS: [&str; 5] = ["e.g.", "i.e.", "vs.", "cf.", "fig."];
    let last_word = before.rsplit([' ', '(']).next().unwrap_or_default().to_lowercase();
    let is_number_of_item = before.trim_end_matches('.').chars().all(|letter| letter.is_ascii_digit());
    let is_abbreviation = ABBREVIATIONS.contains(&last_word.as_str());
    !is_number_of_item && !is_abbreviation
}
