//! `list` prints the puzzles, their variations and the bundled scenarios, or the files of a course.

use std::io::{self, Write};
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
    write_puzzles(&mut out, lang)?;
    write_variations(&mut out, lang)?;
    write_scenarios(&mut out, lang)?;
    Ok(Status::Done)
}

fn write_puzzles(out: &mut impl Write, lang: Lang) -> io::Result<()> {
    writeln!(out, "{}", t!(lang, "list-puzzles"))?;
    for &kind in Kind::ALL {
        let shape = Projection::new(kind.schema(), &Variations::NONE).declaration();
        let problems = itertools::join(kind.problems(), ", ");
        let problems = if problems.is_empty() { problems } else { format!(" (BOJ {problems})") };
        writeln!(out, "  {:<13}{shape:<27}{}{problems}", kind.name(), lang.puzzle(kind))?;
    }
    Ok(())
}

/// Writes each variation once, with the puzzles that have it unless all do.
fn write_variations(out: &mut impl Write, lang: Lang) -> io::Result<()> {
    writeln!(out, "\n{}", t!(lang, "list-variations"))?;
    for VariationRow { name, sentence } in Kind::ALL.iter().flat_map(|&kind| variation_rows(kind, lang)).unique() {
        let has_it = |kind: Kind| variation_rows(kind, lang).any(|row| row.name == name);
        let kinds: Vec<&str> = Kind::ALL.iter().filter(|&&kind| has_it(kind)).map(|kind| kind.name()).collect();
        let only = if kinds.len() == Kind::ALL.len() { String::new() } else { format!(" ({})", kinds.join(", ")) };
        writeln!(out, "  {name:<22}{sentence}{only}")?;
    }
    Ok(())
}

fn write_scenarios(out: &mut impl Write, lang: Lang) -> io::Result<()> {
    for folder in bundled::folders() {
        writeln!(out, "\n{}", folder.title(lang.code()))?;
        for lesson in folder.lessons() {
            let chapter = folder.chapter_of(lesson, lang.code());
            let chapter = if chapter.is_empty() { chapter } else { format!(" ({chapter})") };
            writeln!(out, "  {:<26}{}{chapter}", lesson.name(), lang.title(&lesson.scenario))?;
        }
    }
    writeln!(out, "\n{}", t!(lang, "picker-classes"))?;
    for class in bundled::CLASSES.iter() {
        writeln!(out, "  {:<26}{}", class.name(), class.title(lang.code()))?;
    }
    Ok(())
}

/// Prints the files of a course, as the index of a published course has them.
pub(super) fn files_of(folder: &Path, lang: Lang) -> CommandResult {
    let course = course(folder, lang)?;
    let mut out = io::stdout().lock();
    for path in course.files() {
        writeln!(out, "{}", path.iter().map(|name| name.display()).join("/"))?;
    }
    Ok(if course.damaged().next().is_some() { Status::Finding } else { Status::Done })
}

/// One line of the list of variations.
#[derive(Clone, PartialEq, Eq, Hash)]
struct VariationRow {
    name: String,
    sentence: String,
}

impl VariationRow {
    /// All the forgotten axes get the same row.
    fn new(schema: &Schema, variation: Variation, lang: Lang) -> Self {
        if matches!(variation, Variation::Forget(_)) {
            let mistake = Mistake::MissingAxis("AXIS".to_owned());
            return Self { name: "forget-AXIS".to_owned(), sentence: lang.mistake(&mistake) };
        }
        let mistake = Mistake::of_variation(variation, &schema.axes);
        Self { name: schema.name_of(variation), sentence: lang.mistake(&mistake) }
    }
}

fn variation_rows(kind: Kind, lang: Lang) -> impl Iterator<Item = VariationRow> {
    let schema = kind.schema();
    schema.variations().into_iter().map(move |variation| VariationRow::new(schema, variation, lang))
}
