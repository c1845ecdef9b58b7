//! `hunt` for a variation of the built-in search.

use std::io::{self, Write as _};

use super::found_boards::{answer_text, tell_how_to_open};
use super::own_boards;
use crate::cli::args::HuntArgs;
use crate::cli::{CommandResult, Failure, Status, spinner, tell};
use crate::puzzle::{Board, Kind};
use crate::search::Settings;
use crate::study::{Hunt, Progress, answer_of};
use crate::text::{Lang, t};

/// A small board is searched too quickly for each to be worth a new message.
const BOARDS_PER_MESSAGE: u32 = 64;

pub(super) fn run(kind: Kind, settings: &Settings, args: &HuntArgs, lang: Lang) -> CommandResult {
    let plain = Settings::plain(kind.schema());
    if *settings == plain {
        return Err(Failure::Refused(t!(lang, "cli-hunt-nothing-changed")));
    }

    let own = own_boards::read(&args.also, &args.search, lang)?.into_iter().map(|own| own.board).collect();
    let tries = args.boards.unwrap_or(Hunt::USUAL_TRIES);
    let mut hunt = Hunt::new(kind, settings, args.scope(kind), args.seed, tries).trying_first(own);
    let Some(board) = finish(&mut hunt, lang) else {
        tell(&t!(lang, "hunt-nothing", count = lang.count(hunt.tried())));
        return Ok(Status::Done);
    };

    let always_k = args.search.puzzle.is_some_and(|puzzle| puzzle.has_k);
    write!(io::stdout(), "{}", board.judge_text(always_k))?;
    let right = answer_text(kind, answer_of(&board, &plain), lang);
    let changed = answer_text(kind, answer_of(&board, settings), lang);
    tell(&t!(lang, "hunt-found", count = lang.count(hunt.tried())));
    tell(&t!(lang, "cli-hunt-answers", right, changes = lang.changes(kind.schema(), settings), changed));
    tell_how_to_open(&board, settings, lang);
    Ok(Status::Finding)
}

/// Runs the hunt to its end, showing its progress, and returns the board that it found.
fn finish(hunt: &mut Hunt, lang: Lang) -> Option<Board> {
    let spinner = spinner();
    loop {
        match hunt.step() {
            Progress::Seeking => {
                if hunt.tried().is_multiple_of(BOARDS_PER_MESSAGE) {
                    spinner.set_message(t!(lang, "hunt-seeking", count = lang.count(hunt.tried())));
                }
            }
            Progress::Shrinking => spinner.set_message(t!(lang, "hunt-shrinking")),
            Progress::Found(board) => return Some(board),
            Progress::NothingFound => return None,
        }
    }
}
