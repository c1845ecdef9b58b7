//! The lesson's questions, each with room for its answer.

use emath::Vec2;
use itertools::Itertools as _;

use super::pages::{GAP, Pages, WIDTH, WRITING, height_of};
use super::sheet::Handout;
use crate::picture::canvas::font;
use crate::program::infer::Watched;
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
    let lang = sheet.lang;
    let size = pages.canvas.style.size.body;
    let mut items = sheet.scenario.bookmarks.iter().filter_map(|bookmark| item(sheet, bookmark)).collect_vec();
    if let Some(ending) = sheet.end().ending()
        && sheet.recording.answer().is_some()
    {
        let answer = lang.ending(sheet.recording, ending);
        items.push(Item { question: t!(lang, "sheet-ending"), choices: String::new(), answer });
    }
    if let Some(watched) = sheet.watched
        && sheet.end().ending().is_some()
        && let Some(answer) = short_output(watched)
    {
        items.push(Item { question: t!(lang, "sheet-output"), choices: String::new(), answer });
    }
    for (Item { question, choices, answer }, number) in items.into_iter().zip(1..) {
        let question = format!("{number}. {question}");
        let lines = font::wrap(&answer, size, WIDTH - INDENT, usize::MAX);
        let height = height_of(&question, size, WIDTH) + height_of(&choices, size, WIDTH - INDENT) + WRITING;
        if number == 1 {
            pages.heading(&t!(lang, "sheet-questions"), "", height);
        }
        pages.need(height);
        pages.paragraph(&question, size, 0.0);
        pages.paragraph(&choices, size, INDENT);
        for line in lines.into_iter().pad_using(1, |_| String::new()) {
            let strip = pages.take(WRITING);
            let pen = pages.thin_pen();
            pages.canvas.line([strip.left_bottom() + Vec2::X * INDENT, strip.right_bottom()], pen);
            if sheet.is_key {
                pages.canvas.label(&line, strip.translate(Vec2::X * INDENT), size, pages.canvas.style.theme.ink);
            }
        }
        pages.skip(GAP);
    }
}

/// What a program has printed, if it has ended well and that is little enough to write down.
fn short_output(watched: &Watched) -> Option<String> {
    const MAX_BYTES: usize = 300;

    let output = watched.run.output.trim();
    (watched.run.has_ended_well() && (1..=MAX_BYTES).contains(&output.len())).then(|| output.to_owned())
}

fn item(sheet: &Handout<'_>, bookmark: &Bookmark) -> Option<Item> {
    let lang = sheet.lang;
    let recording = sheet.recording;
    let pop = bookmark.cursor.pop;
    let first = *sheet.pops.start();
    let last = *sheet.pops.end();
    if pop > last {
        return None;
    }
    let quiz = match bookmark.question.as_ref()? {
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
        question: format!("{place} {}", lang.question(recording, &quiz)),
        choices: choices.map(|&choice| lang.choice(recording, &quiz, choice)).join(separator),
        answer: whose + &lang.reason(recording, &quiz),
    })
}
