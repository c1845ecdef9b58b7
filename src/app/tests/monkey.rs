//! Thousands of random commands and pointer events, on every puzzle and at odd window sizes.

use std::time::Duration;

use egui::{Event, pos2};
use fastrand::Rng;
use itertools::Itertools as _;

use super::{Tester, WINDOW, primary_button, words_of};
use crate::app::action::Action;
use crate::app::command::{Command, FileCommand, WhatIfCommand};
use crate::app::document::{EditCommand, GraphCommand, NoteCommand, Origin, Tool};
use crate::app::lesson::{StepCommand, ViewCommand};
use crate::app::screen::{Dialog, LongText, Panel, Purpose, TraceForm};
use crate::app::state::AppState;
use crate::app::work::{Pace, set_pace};
use crate::picture::{Pane, Pointed, Spot};
use crate::puzzle::{Cell, Kind, Refusal};
use crate::scenario::{Ask, Question, bundled};
use crate::search::{Attempt, Cursor, MoveOutcome};
use crate::study::Searches;
use crate::testing::settings;

/// The order of the draws decides what a seed does, so some values are drawn whether or not they are used.
fn random_command(state: &AppState, kind: Kind, rng: &mut Rng) -> Command {
    let cell = Cell::new(rng.i32(-1..7), rng.i32(-1..7));
    let index = rng.usize(..5);
    let spot =
        Pointed::State(Spot { side: rng.usize(..2), state: rng.u32(..200), entry: rng.bool().then(|| rng.u32(..30)) });
    let roll = rng.u8(..48);

    let dialog = state.dialogs().front();
    if dialog == Some(&Dialog::Unsaved) {
        return FileCommand::DiscardEdits.into();
    }
    if dialog.is_some() && rng.bool() {
        return Command::Cancel;
    }
    match roll {
        0..=4 => Action::Forward.into(),
        5 | 6 => random_slide(rng).into(),
        7 => StepCommand::Seek(Cursor { pop: rng.u32(..40), moves: rng.bool().then(|| rng.u32(..7)) }).into(),
        8 | 9 => StepCommand::Click(Some(spot)).into(),
        10 => ViewCommand::Point(Some(spot)).into(),
        11 => random_gesture(cell, rng).into(),
        12 => EditCommand::Take(Tool::Stamp(*rng.choice(kind.format().symbols).unwrap())).into(),
        13 => random_new_board(kind, index as u32, rng),
        14 => random_bookmark_command(index, rng),
        15 => random_question_edit(index, rng).into(),
        16 => NoteCommand::SetNote(index, "긴 설명 long ".repeat(rng.usize(..90))).into(),
        17 | 18 => StepCommand::AnswerNth(index).into(),
        19 => WhatIfCommand::Set(settings(kind, rng)).into(),
        20 => WhatIfCommand::Compare(rng.bool()).into(),
        21 => WhatIfCommand::CheckTrace(random_trace(kind, rng)).into(),
        22 => damaged_file().into(),
        23 | 24 => random_lesson(kind, rng).into(),
        25 => {
            let commands = [Action::Until.into(), WhatIfCommand::StartHunt.into(), WhatIfCommand::CloseTrace.into()];
            rng.choice(commands).unwrap()
        }
        _ => random_action(rng).into(),
    }
}

fn random_slide(rng: &mut Rng) -> StepCommand {
    if rng.u8(..3) == 0 { StepCommand::PreviousSlide } else { StepCommand::NextSlide }
}

fn random_gesture(cell: Cell, rng: &mut Rng) -> EditCommand {
    let gestures = [EditCommand::Press(cell), EditCommand::Drag(cell), EditCommand::Erase(cell), EditCommand::Release];
    let vertex = cell.col as u32;
    let place = [cell.col as i16 * 90, cell.row as i16 * 90];
    let on_graph = [
        GraphCommand::DragTo(place),
        GraphCommand::ClickAt(place),
        GraphCommand::Add,
        GraphCommand::MakeStart(vertex),
        GraphCommand::ToggleGoal(vertex),
    ];
    if rng.u8(..4) == 0 { EditCommand::Graph(rng.choice(on_graph).unwrap()) } else { rng.choice(gestures).unwrap() }
}

fn random_new_board(kind: Kind, size: u32, rng: &mut Rng) -> Command {
    let commands = [
        EditCommand::Resize { floors: 2, rows: size * 2, cols: 5 }.into(),
        EditCommand::SetK(size * 70).into(),
        FileCommand::New(kind).into(),
    ];
    rng.choice(commands).unwrap()
}

fn random_bookmark_command(index: usize, rng: &mut Rng) -> Command {
    let commands = [
        StepCommand::GoToBookmark(index).into(),
        NoteCommand::Delete(index).into(),
        NoteCommand::MoveHere(index).into(),
        NoteCommand::Confirm(index).into(),
    ];
    rng.choice(commands).unwrap()
}

fn random_question_edit(index: usize, rng: &mut Rng) -> NoteCommand {
    match rng.u8(..6) {
        0 => NoteCommand::SetQuestion(index, Question::ALL.get(rng.usize(..4)).copied().map(Ask::Search)),
        1 | 2 => NoteCommand::SetQuestion(index, Some(Ask::Own(std::sync::Arc::default()))),
        3 => NoteCommand::AddChoice(index),
        4 => NoteCommand::SetRightChoice(index, rng.usize(..4)),
        _ => NoteCommand::RemoveChoice(index, rng.usize(..4)),
    }
}

fn random_trace(kind: Kind, rng: &mut Rng) -> TraceForm {
    let axes = &kind.schema().axes;
    let mut lines = Vec::new();
    for _ in 0..6 {
        lines.push((0..=axes.fields().len()).map(|_| rng.i8(-1..4)).join(" "));
    }
    let columns = std::iter::once("depth").chain(axes.names()).join(",");
    TraceForm { trace: LongText::new(&lines.join("\n")), columns }
}

fn damaged_file() -> FileCommand {
    FileCommand::Received { origin: Origin::Unsaved(None), bytes: Ok(b"2 2\n1x".to_vec()), purpose: Purpose::Open }
}

/// Opens a lesson on this puzzle, or a new board if it has none.
fn random_lesson(kind: Kind, rng: &mut Rng) -> FileCommand {
    let lessons = bundled::COURSE.lessons().iter().filter(|lesson| lesson.name().starts_with(kind.name()));
    match rng.choice(lessons.collect_vec()) {
        Some(lesson) => FileCommand::OpenLesson(lesson.clone()),
        None => FileCommand::New(kind),
    }
}

fn random_action(rng: &mut Rng) -> Action {
    // These would reach outside the test, or keep it waiting.
    let is_allowed = |action: &Action| !matches!(action, Action::Quit | Action::Open | Action::Save | Action::SaveAs);
    rng.choice(Action::all().filter(is_allowed).collect_vec()).unwrap()
}

/// From a machine that records one pop in a frame, and is slow to finish any work, to one that does all at once.
fn random_pace(rng: &mut Rng) -> Pace {
    Pace {
        tick: Duration::from_millis(rng.choice([1, 5, 50]).unwrap()),
        pops_per_slice: rng.choice([1, 3, 20, 4096, 4096]).unwrap(),
        work: Duration::from_millis(rng.choice([0, 20, 2000]).unwrap()),
    }
}

fn random_event(size: egui::Vec2, rng: &mut Rng) -> Event {
    // Below the top bar, whose menu leads to the files.
    let pos = pos2(rng.f32() * size.x * 0.5, size.y * (0.3 + 0.7 * rng.f32()));
    match rng.u8(..4) {
        0 => Event::Zoom(0.3 + 3.0 * rng.f32()),
        1 => primary_button(pos, rng.bool()),
        _ => Event::PointerMoved(pos),
    }
}

fn assert_panes_agree(state: &AppState) {
    // The lesson after a puzzle's may be a saved run, which has no board to agree with.
    let Some(search) = state.scenario().board_search() else { return };
    assert_eq!(state.searches().is_some(), search.board.validate().is_ok());
    let Some(searches) = state.searches() else { return };
    let recording = &searches.recordings()[0];
    assert_eq!(recording.puzzle().unwrap().board(), &search.board);
    assert!(searches.checked().is_some() || searches.own().rules().unwrap().1 == &search.settings);

    let recording = &searches.recordings()[state.view_state().staging.lone_side().unwrap_or(0)];
    let moment = recording.at(state.cursor());
    let front = moment.current().map(|entry| entry.id).into_iter().chain(moment.queue().take(3));
    // The numbers of two pieces are written in parts, each in its colour.
    let words = words_of(state, Pane::Queue).concat();
    let mut rest = words.as_str();
    for id in front {
        let (name, _) = state.lang().state_parts(recording.axes(), moment.state_of(id));
        (_, rest) = rest.split_once(&name).unwrap_or_else(|| panic!("{name} in {words}"));
    }

    let is_plain = |why| [Refusal::OFF_BOARD, Refusal::WALL].contains(&why);
    let needs_words = |attempt: &&Attempt| matches!(attempt.outcome, MoveOutcome::Refused(why) if !is_plain(why));
    let has_won = moment.attempts().last().is_some_and(|last| last.outcome == MoveOutcome::Wins);
    if !state.workspace().is_editing()
        && !has_won
        && let Some(attempt) = moment.attempts().iter().find(needs_words)
    {
        let reason = state.lang().outcome(recording, moment.current().unwrap().state, *attempt);
        assert!(words_of(state, Pane::Board).iter().any(|word| word.ends_with(&reason)), "{reason}");
    }
}

/// Gives random commands, and calls `after_step` after each.
fn play(seed: u64, kind: Kind, steps: u32, mut after_step: impl FnMut(u32, &AppState)) {
    const SIZES: [(f32, f32); 7] =
        [(1.0, 1.0), (90.0, 700.0), (2000.0, 110.0), (481.0, 361.0), (360.0, 660.0), (820.0, 1180.0), (1921.0, 1079.0)];
    const STEPS_PER_SIZE: u32 = 60;
    const STEPS_PER_PACE: u32 = 25;

    let mut rng = Rng::with_seed(seed);
    set_pace(random_pace(&mut rng));
    let lesson = bundled::COURSE.lessons().iter().find(|lesson| lesson.name().starts_with(kind.name()));
    let mut app = Tester::on(&lesson.map(|lesson| lesson.name()).unwrap_or_default());
    if lesson.is_none() {
        app.state_mut().apply(FileCommand::New(kind));
    }
    let mut size = WINDOW;
    for step in 0..steps {
        if (step + 1).is_multiple_of(STEPS_PER_SIZE) {
            size = rng.choice(SIZES).unwrap().into();
            app.harness.set_size(size);
        }
        if (step + 1).is_multiple_of(STEPS_PER_PACE) {
            set_pace(random_pace(&mut rng));
        }
        let command = random_command(app.state(), app.state().scenario().kind().unwrap_or(kind), &mut rng);
        app.state_mut().apply(command);
        let is_typing =
            app.state().dialogs().front().is_some() || app.state().workspace().panel() == Some(Panel::Lesson);
        if !is_typing && size.min_elem() > 400.0 {
            app.harness.event(random_event(size, &mut rng));
        }
        app.harness.step();
        after_step(step, app.state());
    }
}

#[test]
fn random_commands_never_panic_and_the_panes_agree_with_the_recording() {
    let first_seed = std::env::var("BFSCOPE_TEST_SEED").map_or(0, |seed| seed.parse().unwrap());
    for (seed, &kind) in (first_seed..).zip(Kind::ALL) {
        play(seed, kind, 900, |step, state| {
            if step % 3 == 0 {
                assert_panes_agree(state);
            }
        });
    }
}

#[test]
fn a_seed_does_the_same_on_a_machine_that_stalls() {
    let seen_with = |stall: Duration| {
        let mut seen = Vec::new();
        play(7, Kind::ALL[0], 300, |step, state| {
            let recorded = state.searches().map(Searches::pops);
            seen.push((state.narration().story(), recorded, state.is_busy(), state.toast().text().map(str::to_owned)));
            if step % 10 == 0 {
                std::thread::sleep(stall);
            }
        });
        seen
    };
    // Each run has a thread of its own, and so a fresh clock.
    let quick = std::thread::spawn(move || seen_with(Duration::ZERO)).join().unwrap();
    let stalled = std::thread::spawn(move || seen_with(Duration::from_millis(100))).join().unwrap();
    assert_eq!(quick, stalled);
}
