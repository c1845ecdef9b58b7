//! The lesson's questions, each with room for its answer.

use emath::Vec2;
use itertools::Itertools as _;

use super::pages::{GAP, Pages, WIDTH, WRITING, height_of};
use super::sheet::Handout;
use crate::picture::canvas::font;
use crate::scenario::{Ask, Bookmark};
use crate::study::{Choice, Quiz};
use crate::text::t;

const INDENT: f32 = 18.0;

struct Item {
    question: String,
    choices: String,
    answer: String,
}

pub(super) fn draw(pages: &mut Pages, sheet: &Handout<'_>) {
    let (lang, size) = (sheet.lang, pages.canvas.style.size.body);
    let ending = sheet.end().ending().filter(|ending| ending.answer(sheet.puzzle.schema()).is_some());
    let last = ending.map(|ending| Item {
        question: t!(lang, "sheet-ending"),
        choices: String::new(),
        answer: lang.ending(sheet.recording, ending),
    });
    let items = sheet.scenario.bookmarks.iter().filter_map(|bookmark| item(sheet, bookmark)).chain(last);
    for (Item { question, choices, answer }, number) in items.zip(1..) {
        let (question, lines) =
            (format!("{number}. {question}"), font::wrap(&answer, size, WIDTH - INDENT, usize::MAX));
        let height = height_of(&question, size, WIDTH) + height_of(&choices, size, WIDTH - INDENT) + WRITING;
        if number == 1 {
            pages.heading(&t!(lang, "sheet-questions"), "", height);
        }
        pages.need(height);
        pages.paragraph(&question, size, 0.0);
        pages.paragraph(&choices, size, INDENT);
        for line in lines.into_iter().pad_using(1, |_| String::new()) {
            let (strip, pen) = (pages.take(WRITING), pages.thin_pen());
            pages.canvas.line([strip.left_bottom() + Vec2::X * INDENT, strip.right_bottom()], pen);
            if sheet.is_key {
                pages.canvas.label(&line, strip.translate(Vec2::X * INDENT), size, pages.canvas.style.theme.ink);
            }
        }
        pages.skip(GAP);
    }
}

fn item(sheet: &Handout<'_>, bookmark: &Bookmark) -> Option<Item> {
    let (lang, recording, pop) = (sheet.lang, sheet.recording, bookmark.cursor.pop);
    let (first, last) = (*sheet.pops.start(), *sheet.pops.end());
    let quiz = match bookmark.question.as_ref().filter(|_| pop <= last)? {
        // The example row would answer one about the first pop.
        Ask::Search(question) if pop > first => Quiz::about(recording, pop, *question)?,
        // The sheet starts where the pop before its first has ended.
        Ask::Own(own) if pop >= first - 1 && !bookmark.stale => Quiz::own(own, bookmark.cursor),
        _ => return None,
    };
    let place = match quiz.kind() {
        Some(_) => t!(lang, "sheet-at", pop),
        None if pop == 0 => t!(lang, "sheet-at-start"),
        None => t!(lang, "sheet-after", pop),
    };
    // States to choose from would give away some of the table.
    let choices = quiz.choices.iter().filter(|choice| !matches!(choice, Choice::State(_)));
    let separator = if quiz.kind().is_some() { "   /   " } else { "\n" };
    let is_for_other_board = quiz.kind().is_none() && sheet.number.is_some_and(|number| number > 1);
    let whose = if is_for_other_board { t!(lang, "sheet-for-first") + " " } else { String::new() };
    Some(Item {
        question: format!("{place} {}", lang.question(&quiz)),
        choices: choices.map(|&choice| lang.choice(recording, &quiz, choice)).join(separator),
        answer: whose + &lang.reason(recording, &quiz),
    })
}
