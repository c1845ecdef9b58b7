//! What is happening in a watched run, in words.

use itertools::Itertools as _;

use super::{Story, Tone};
use crate::program::events::Exit;
use crate::program::infer::Watched;
use crate::search::Cursor;
use crate::study::Searches;
use crate::text::{Lang, t};

impl Story {
    pub(super) fn of_run(lang: Lang, searches: &Searches, watched: &Watched, cursor: Cursor) -> Self {
        let moment = searches.own().at(cursor);
        let has_ended = moment.ending().is_some();
        let step = lang.run_sentence(watched, &moment);
        let verdict = lang.verdict_on_run(searches);
        if !has_ended && let Some(doubt) = watched.doubts().iter().find(|doubt| doubt.pops.contains(&cursor.pop)) {
            return Self::new(lang.doubt(doubt), step, Tone::Bad);
        }
        if searches.first_error_at() == Some(cursor)
            && let Some([headline, detail]) = verdict
        {
            return Self::new(headline, detail, Tone::Bad);
        }

        let troubles = lang.run_troubles(watched);
        let mut seen = searches.observations().filter(|finding| finding.pop() == Some(cursor.pop));
        if (!has_ended || troubles.is_empty())
            && let Some(finding) = seen.next()
        {
            let headline = t!(lang, "seen-at", line = finding.line.unwrap_or_default(), seen = lang.finding(&finding));
            let others = seen.map(|other| lang.finding(&other));
            return Self::new(headline, std::iter::once(step).chain(others).join(" "), Tone::Prompt);
        }

        let has_step = watched.has_search() && cursor.pop <= searches.own().pops();
        let step = has_step.then_some(step);
        let verdict = verdict.map(|[headline, _]| headline);
        if has_ended {
            Self::of_run_end(lang, watched, step, verdict, &troubles)
        } else if cursor.pop > 0 {
            Self::new(step.unwrap_or_default(), which_search(lang, searches, watched, cursor.pop), Tone::Plain)
        } else if watched.run.has_failed()
            && let Some(trouble) = troubles.first()
        {
            Self::new(trouble.clone(), lang.found_in(watched), Tone::Bad)
        } else {
            Self::new(step.unwrap_or_default(), sentences([Some(lang.found_in(watched)), verdict]), Tone::Plain)
        }
    }

    /// The story after the last pop that has been recorded.
    fn of_run_end(
        lang: Lang,
        watched: &Watched,
        step: Option<String>,
        verdict: Option<String>,
        troubles: &[String],
    ) -> Self {
        if watched.run.exit == Exit::Running {
            return Self::new(t!(lang, "watch-running"), step.unwrap_or_default(), Tone::Plain);
        }
        match troubles.split_first() {
            Some((first, others)) => Self::new(first.clone(), others.iter().chain(&step).join(" "), Tone::Bad),
            None => Self::new(t!(lang, "run-ended"), sentences([verdict, step]), Tone::Plain),
        }
    }
}

fn sentences(parts: [Option<String>; 2]) -> String {
    parts.into_iter().flatten().join(" ")
}

/// Says which of the program's searches makes `pop`. It is empty if there is only one.
fn which_search(lang: Lang, searches: &Searches, watched: &Watched, pop: u32) -> String {
    let count = watched.search_count();
    if count <= 1 {
        return String::new();
    }
    let search = searches.own().observed().map_or(0, |observed| observed.search_at(pop)) + 1;
    t!(lang, "run-search-of", search = lang.count(search as u64), count = lang.count(count as u64))
}
