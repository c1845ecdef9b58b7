use std::io::{self, Write as _};
use std::path::Path;

use itertools::Itertools as _;

use super::input::course;
use super::{CommandResult, Status};
use crate::puzzle::{Kind, Schema, Variation, Variations};
use crate::scenario::bundled;
use crate::search::Projection;
use crate::study::Mistake;
use crate::text::{Lang, t};

pub(super) fn run(lang: Lang) -> CommandResult {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", t!(lang, "list-puzzles"))?;
    for &kind in Kind::ALL {
        let shape = Projection::new(kind.schema(), &Variations::NONE).declaration();
        writeln!(
            out,
            "  {:<13}{shape:<27}{} (BOJ {})",
            kind.name(),
            lang.puzzle(kind),
            itertools::join(kind.problems(), ", ")
        )?;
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

    for folder in bundled::folders() {
        writeln!(out, "\n{}", folder.title(lang.code()))?;
        for lesson in folder.lessons() {
            let chapter = folder.chapter_of(lesson, lang.code());
            let chapter = if chapter.is_empty() { chapter } else { format!(" ({chapter})") };
            writeln!(out, "  {:<26}{}{chapter}", lesson.name(), lang.title(&lesson.scenario))?;
        }
    }
    Ok(Status::Done)
}

/// As the index of a published course has them.
pub(super) fn files_of(folder: &Path, lang: Lang) -> CommandResult {
    let (course, mut out) = (course(folder, lang)?, io::stdout().lock());
    for path in course.files() {
        writeln!(out, "{}", path.iter().map(|name| name.display()).join("/"))?;
    }
    Ok(if course.damaged().next().is_some() { Status::Finding } else { Status::Done })
}

/// A name and a sentence. All the forgotten axes share one.
fn variation_row(schema: &Schema, variation: Variation, lang: Lang) -> (String, String) {
    match variation {
        Variation::Forget(_) => ("forget-AXIS".to_owned(), t!(lang, "variation-forget", axis = "AXIS")),
        _ => (schema.name_of(variation), lang.mistake(&Mistake::of_variation(variation, &schema.axes))),
    }
}
