//! What the bundled notes say is true. `tests/fixtures/claims.txt` restates each note as claims.

use itertools::{Itertools as _, assert_equal};

use crate::puzzle::Cell;
use crate::scenario::model::Scenario;
use crate::scenario::{Wording, bundled};
use crate::search::{Ending, Moment, MoveOutcome, Recording, Settings};
use crate::study::{Cost, Searches, answer_of};
use crate::testing::{fixture, released_puzzles, searched};

fn claims_of(name: &str) -> Vec<(u32, Vec<String>)> {
    let text = String::from_utf8(fixture("claims.txt")).unwrap();
    let lines = text.lines().filter_map(|line| line.strip_prefix(name)?.strip_prefix(' ')?.split_once(' '));
    lines.map(|(pop, claim)| (pop.parse().unwrap(), claim.split(' ').map(Into::into).collect())).collect()
}

fn numbers(list: &str) -> impl Iterator<Item = i64> {
    list.split(',').map(|number| number.parse().unwrap())
}

fn cell(list: &str) -> Cell {
    let (row, col) = numbers(list).collect_tuple().unwrap();
    Cell::new(row as i32, col as i32)
}

/// The different depths that are in the queue, the least first.
fn depths(moment: &Moment<'_>) -> Vec<u32> {
    moment.queue().map(|id| moment.recording.entry(id).depth).sorted().dedup().collect()
}

fn is(found: &dyn ToString, claimed: &str) -> bool {
    found.to_string() == claimed
}

/// Whether one claim of `claims.txt`, split into words, is true of `recording` at `pop`.
fn holds(searches: &Searches, recording: &Recording, pop: u32, claim: &[&str]) -> bool {
    let moment = recording.at(pop);
    let end = recording.at(u32::MAX);
    let Some(puzzle) = recording.puzzle() else { return holds_of_run(searches, &moment, claim) };
    let board = puzzle.board();
    let state = |list: &str| recording.axes().id(&numbers(list).collect_vec()).unwrap();

    let attempt = |letter: &str| *moment.attempts().iter().find(|tried| letter.starts_with(tried.step.letter)).unwrap();
    let first = |list: &str| (0..end.queued()).find(|&id| end.state_of(id) == state(list));

    match *claim {
        ["right", ref rest @ ..] => holds(searches, searches.compared().unwrap().0, pop, rest),
        ["popped", list] => moment.current().unwrap().state == state(list),
        ["depth", depth] => is(&moment.current().unwrap().depth, depth),
        ["queue", ref lists @ ..] => {
            moment.queue().map(|id| moment.state_of(id)).eq(lists.iter().map(|list| state(list)))
        }
        ["queued", count] => is(&moment.queued(), count),
        ["cells", count] => is(&recording.projection().axes().cells(), count),
        ["moves", count] => is(&moment.attempts().len(), count),
        ["largest", cells, bytes, moves] => {
            let cost = Cost::of(&board.kind.schema_for(board.format().largest()).unwrap());
            is(&cost.cells(), cells) && is(&cost.bytes()[0], bytes) && is(&cost.most_moves(), moves)
        }
        ["queue-len", len] => is(&moment.queue_len(), len),
        ["queue-depths", ref claimed @ ..] => depths(&moment).iter().join(" ") == claimed.join(" "),
        ["at-most-two-depths"] => (0..=recording.pops()).all(|pop| depths(&recording.at(pop)).len() <= 2),
        ["move", letter, "queued", list] => attempt(letter).outcome == MoveOutcome::Queued(state(list)),
        ["move", letter, "visited", list] => attempt(letter).outcome == MoveOutcome::Seen(state(list)),
        ["move", letter, "refused", why] => {
            matches!(attempt(letter).outcome, MoveOutcome::Refused(refusal) if refusal.name == why)
        }
        ["move", letter, "wins"] => attempt(letter).outcome == MoveOutcome::Wins,
        ["blocker", letter, at] => {
            let preview = puzzle.rules().preview(moment.current().unwrap().state, attempt(letter).step);
            preview.blockers.contains(&cell(at))
        }
        ["marked", list] => moment.mark_for(state(list)).is_some(),
        ["unmarked", list] => moment.mark_for(state(list)).is_none(),
        ["queued-at", list, at] => is(&recording.pop_that_queued(first(list).unwrap()), at),
        ["depth-of", list, depth] => is(&recording.entry(first(list).unwrap()).depth, depth),
        ["never", list] => first(list).is_none(),
        ["cell", at, spelling] => board.symbol_at(cell(at)).unwrap().spelling() == spelling,
        ["answer", answer] => is(&recording.answer().unwrap(), answer),
        ["pops", pops] => is(&recording.pops(), pops),
        ["repeats", count] => is(&(0..end.queued()).filter(|&id| recording.is_repeat(id)).count(), count),
        ["ending", "solved"] => matches!(recording.ending(), Some(Ending::Solved { .. })),
        ["ending", "queue-empty"] => recording.ending().is_some_and(Ending::has_emptied_queue),
        ["ending", "limit"] => recording.ending() == Some(Ending::LimitReached),
        ["first-difference"] => searches.difference().unwrap().cursor.pop == pop,
        ["answer-with", flag, value, answer] => {
            let mut settings = Settings::plain(board.kind.schema());
            if flag == "with" {
                settings.set_variations(board.kind.schema(), &[value]).unwrap();
            } else {
                settings.set_limit(value).unwrap();
            }
            is(&answer_of(board, &settings).unwrap(), answer)
        }
        _ => panic!("unknown claim {claim:?}"),
    }
}

/// The same for a saved run, in whose claims a vertex goes by its name.
fn holds_of_run(searches: &Searches, moment: &Moment<'_>, claim: &[&str]) -> bool {
    let recording = moment.recording;
    let watched = searches.watched().unwrap();
    let graph = moment.graph().unwrap().graph;
    let vertex = |name: &str| graph.names().find(name).unwrap();
    match *claim {
        ["popped", name] => recording.vertex_of(moment.current().unwrap().id) == Some(vertex(name)),
        ["depth", depth] => is(&moment.current().unwrap().depth, depth),
        ["queue", ref names @ ..] => {
            moment.queue().map(|id| recording.vertex_of(id)).eq(names.iter().map(|name| Some(vertex(name))))
        }
        ["queue-len", len] => is(&moment.queue_len(), len),
        ["queue-depths", ref claimed @ ..] => depths(moment).iter().join(" ") == claimed.join(" "),
        ["pops", pops] => is(&recording.pops(), pops),
        ["holds", array, name, value] => {
            let arrays = watched.arrays_on_vertices(moment.cursor.pop);
            let content = arrays.iter().find(|other| other.name() == array).unwrap().content(vertex(name));
            content.map_or_else(|| "none".to_owned(), |content| content.value) == value
        }
        ["edge", from, to, ref weight @ ..] => {
            let mut places = graph.neighbours(vertex(from)).iter().positions(|&next| next == vertex(to));
            places.any(|place| weight.first().is_none_or(|&weight| graph.weight(vertex(from), place) == Some(weight)))
        }
        ["prints", ref words @ ..] => watched.run.output.split_whitespace().eq(words.iter().copied()),
        _ => panic!("unknown claim {claim:?}"),
    }
}

#[test]
fn every_state_that_a_bookmark_shows_is_one_of_its_search() {
    for bundled in bundled::all() {
        let searches = searched(&bundled.scenario);
        let mut staged = bundled.scenario.bookmarks.iter().flat_map(|bookmark| bookmark.staging.states());
        assert!(staged.all(|state| state.id_in(searches.own().axes()).is_some()), "{}", bundled.name());
    }
}

#[test]
fn every_claim_of_every_note_is_true_at_its_pop() {
    for bundled in bundled::COURSE.lessons().iter().chain(bundled::BOARDS.lessons()) {
        let searches = searched(&bundled.scenario);
        for (pop, claim) in claims_of(&bundled.name()) {
            let claim: Vec<&str> = claim.iter().map(String::as_str).collect();
            assert!(holds(&searches, searches.own(), pop, &claim), "{} {pop} {claim:?}", bundled.name());
        }
    }
}

/// Each `(2, 3)` in a note, as `2,3`.
fn tuples(note: &str) -> Vec<String> {
    let insides = note.split('(').skip(1).filter_map(|rest| Some(rest.split_once(')')?.0.replace(' ', "")));
    insides
        .filter(|inside| inside.contains(',') && inside.chars().all(|letter| letter.is_ascii_digit() || letter == ','))
        .sorted()
        .dedup()
        .collect()
}

#[test]
fn every_note_is_in_both_languages_and_has_a_claim_for_each_place_that_it_names() {
    for bundled in bundled::COURSE.lessons().iter().chain(bundled::BOARDS.lessons()) {
        let Scenario { title, notes, bookmarks, .. } = bundled.scenario.clone();
        let claims = claims_of(&bundled.name());
        // A bookmark at the start may only stage the opening note.
        let is_written = |(pop, note): &(u32, Wording)| *pop > 0 || !note.get("en").is_empty();
        assert_ne!(title.get("en"), title.get("ko"), "{}", bundled.name());
        for (pop, note) in bookmarks
            .iter()
            .cloned()
            .map(|bookmark| (bookmark.cursor.pop, bookmark.note))
            .filter(is_written)
            .chain([(0, notes)])
        {
            let words = claims.iter().filter(|(at, _)| *at == pop).flat_map(|(_, words)| words).collect_vec();
            assert!(!words.is_empty(), "{} {pop}", bundled.name());
            assert_ne!(note.get("en"), note.get("ko"), "{} {pop}", bundled.name());
            assert_eq!(tuples(note.get("en")), tuples(note.get("ko")), "{} {pop}", bundled.name());
            for tuple in tuples(note.get("en")) {
                assert!(
                    words.iter().any(|word| format!("{word},").starts_with(&format!("{tuple},"))),
                    "{} {pop} ({tuple})",
                    bundled.name()
                );
            }
        }
    }
}

#[test]
fn every_bundled_file_opens_under_a_name_of_its_own_and_the_course_has_every_puzzle_starting_with_graph() {
    assert_eq!(bundled::folders().map(|folder| folder.damaged().count()), [0; 3]);
    assert!(bundled::all().map(|lesson| lesson.name()).all_unique());
    let taught =
        bundled::COURSE.lessons().iter().filter_map(|lesson| Some(lesson.scenario.kind()?.name())).collect_vec();
    assert_eq!(taught[0], "graph");
    assert_equal(taught.into_iter().dedup().sorted(), released_puzzles().map(|kind| kind.name()).sorted());
}
