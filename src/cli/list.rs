use std::io::{self, Write as _};

use itertools::Itertools as _;

use super::{Outcome, Status};
use crate::puzzle::{Kind, Variation, Variations};
use crate::scenario::{Bundled, Shelf};
use crate::text::{Lang, t};

pub(super) fn run(lang: Lang) -> Outcome {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", t!(lang, "list-puzzles"))?;
    for &kind in Kind::ALL {
        let shape = kind.spec().array_shape(Variations::NONE);
        writeln!(out, "  {:<10}{shape:<27}{} (BOJ {})", kind.name(), lang.puzzle(kind), kind.spec().problem)?;
    }

    writeln!(out, "\n{}", t!(lang, "list-variations"))?;
    let has = |kind: Kind, family: &str| kind.spec().variations().any(|each| each.family() == family);
    for variation in Kind::ALL.iter().flat_map(|kind| kind.spec().variations()).unique_by(|each| each.family()) {
        let (name, sentence) = match variation {
            Variation::Forget(_) => ("forget-AXIS", t!(lang, "variation-forget", axis = "AXIS")),
            _ => (variation.family(), lang.variation(variation)),
        };
        let kinds: Vec<&str> =
            Kind::ALL.iter().filter(|&&kind| has(kind, variation.family())).map(|kind| kind.name()).collect();
        let only = if kinds.len() == Kind::ALL.len() { String::new() } else { format!(" ({})", kinds.join(", ")) };
        writeln!(out, "  {name:<22}{sentence}{only}")?;
    }

    for (shelf, heading) in [(Shelf::Course, t!(lang, "shelf-course")), (Shelf::Boards, t!(lang, "shelf-boards"))] {
        writeln!(out, "\n{heading}")?;
        for bundled in Bundled::on(shelf) {
            writeln!(out, "  {:<26}{}", bundled.name, lang.title(&bundled.scenario()))?;
        }
    }
    Ok(Status::Done)
}
