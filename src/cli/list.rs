use std::io::{self, Write as _};

use itertools::Itertools as _;

use super::{CommandResult, Status};
use crate::puzzle::{Kind, Schema, Variation, Variations};
use crate::scenario::{Bundled, Shelf};
use crate::search::Projection;
use crate::text::{Lang, t};

pub(super) fn run(lang: Lang) -> CommandResult {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", t!(lang, "list-puzzles"))?;
    for &kind in Kind::ALL {
        let shape = Projection::new(kind.schema(), &Variations::NONE).declaration();
        writeln!(out, "  {:<13}{shape:<27}{} (BOJ {})", kind.name(), lang.puzzle(kind), kind.about().problem)?;
    }

    writeln!(out, "\n{}", t!(lang, "list-variations"))?;
    let rows_of = |kind: &Kind| {
        let schema = kind.schema();
        schema.variations().into_iter().map(move |each| variation_row(schema, each, lang))
    };
    for (name, sentence) in Kind::ALL.iter().flat_map(rows_of).unique() {
        let has_it = |kind: &&Kind| rows_of(kind).any(|(own, _)| own == name);
        let kinds: Vec<&str> = Kind::ALL.iter().filter(has_it).map(|kind| kind.name()).collect();
        let only = if kinds.len() == Kind::ALL.len() { String::new() } else { format!(" ({})", kinds.join(", ")) };
        writeln!(out, "  {name:<22}{sentence}{only}")?;
    }

    for (shelf, heading) in [(Shelf::Course, t!(lang, "shelf-course")), (Shelf::Boards, t!(lang, "shelf-boards"))] {
        writeln!(out, "\n{heading}")?;
        for bundled in Bundled::on(shelf) {
            let chapter = bundled.chapter.map(|chapter| format!(" ({})", lang.chapter(chapter))).unwrap_or_default();
            writeln!(out, "  {:<26}{}{chapter}", bundled.name, lang.title(&bundled.scenario()))?;
        }
    }
    Ok(Status::Done)
}

/// A name and a sentence. All the forgotten axes share one.
fn variation_row(schema: &Schema, variation: Variation, lang: Lang) -> (String, String) {
    match variation {
        Variation::Forget(_) => ("forget-AXIS".to_owned(), t!(lang, "variation-forget", axis = "AXIS")),
        _ => (schema.name_of(variation), lang.variation(schema, variation)),
    }
}
