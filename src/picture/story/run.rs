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
        let (moment, run) = (searches.own().at(cursor), &watched.run);
        let step = lang.run_sentence(watched, &moment);
        let verdict = lang.verdict_on_run(searches);
        let doubt = watched.doubts().iter().find(|doubt| doubt.pops.contains(&cursor.pop));
        if let Some(doubt) = doubt.filter(|_| moment.ending().is_none()) {
            return Self::new(lang.doubt(doubt), step, Tone::Bad);
        }
        if let (Some([headline, detail]), true) = (&verdict, searches.first_error_at() == Some(cursor)) {
            return Self::new(headline.clone(), detail.clone(), Tone::Bad);
        }
        let troubles = lang.run_troubles(watched);
        let mut seen = searches.observations().filter(|finding| finding.pop() == Some(cursor.pop));
        if let Some(finding) = seen.next().filter(|_| moment.ending().is_none() || troubles.is_empty()) {
            let headline = t!(lang, "seen-at", line = finding.line.unwrap_or_default(), seen = lang.finding(&finding));
            let others = seen.map(|other| lang.finding(&other));
            return Self::new(headline, std::iter::once(step).chain(others).join(" "), Tone::Prompt);
        }
        let step = Some(step).filter(|_| watched.has_search() && cursor.pop <= searches.own().pops());
        match (moment.ending(), troubles.split_first()) {
            (Some(_), _) if run.exit == Exit::Running => {
                Self::new(t!(lang, "watch-running"), step.unwrap_or_default(), Tone::Plain)
            }
            (Some(_), Some((first, others))) => {
                Self::new(first.clone(), others.iter().chain(&step).join(" "), Tone::Bad)
            }
            (Some(_), None) => {
                let detail = verdict.map(|[headline, _]| headline).into_iter().chain(step).join(" ");
                Self::new(t!(lang, "run-ended"), detail, Tone::Plain)
            }
            (None, Some((first, _))) if cursor.pop == 0 && run.has_failed() => {
                Self::new(first.clone(), lang.found_in(watched), Tone::Bad)
            }
            (None, _) if cursor.pop == 0 => {
                let detail =
                    std::iter::once(lang.found_in(watched)).chain(verdict.map(|[headline, _]| headline)).join(" ");
                Self::new(step.unwrap_or_default(), detail, Tone::Plain)
            }
            (None, _) => {
                let search = searches.own().observed().map_or(0, |observed| observed.search_at(cursor.pop)) + 1;
                let count = Some(watched.search_count()).filter(|&count| count > 1);
                let detail = count.map(|count| {
                    t!(lang, "run-search-of", search = lang.count(search as u64), count = lang.count(count as u64))
                });
                Self::new(step.unwrap_or_default(), detail.unwrap_or_default(), Tone::Plain)
            }
        }
    }
}
