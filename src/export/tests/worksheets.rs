//! Worksheets, their keys, and variants of a board.

use emath::{Pos2, Rect, vec2};
use itertools::Itertools as _;

use super::bundled_lesson;
use crate::export::outcome::{ExportError, MAX_SHEET_POPS, USUAL_SHEET_POPS};
use crate::export::worksheet::{SheetOptions, Worksheet};
use crate::picture::{PAGE, Shape, font};
use crate::puzzle::{Board, Coords};
use crate::scenario::{BoardSearch, Scenario, bundled, read};
use crate::search::{Recording, Settings};
use crate::study::Variants;
use crate::testing::{boards, en, fixture, recorded, scenario, searched, settings};
use crate::text::{Lang, t};

const WHOLE: SheetOptions = SheetOptions { from: 1, to: None, is_key: false, variants: 1, seed: 1 };
const KEY: SheetOptions = SheetOptions { is_key: true, ..WHOLE };

fn pages(scenario: &Scenario, options: SheetOptions, lang: Lang) -> Result<Vec<Vec<Shape>>, ExportError> {
    let mut worksheet = Worksheet::new(scenario.clone(), options, lang);
    while worksheet.step()?.is_none() {}
    Ok(worksheet.pages())
}

fn words(scenario: &Scenario, options: SheetOptions) -> String {
    let shapes = pages(scenario, options, Lang::En).unwrap().concat();
    shapes.into_iter().filter_map(|shape| if let Shape::Text(text) = shape { Some(text.text) } else { None }).join("|")
}

#[test]
fn the_sheet_has_the_first_pop_and_the_key_has_them_all() {
    let maze = scenario("2 3\n111\n101", "maze", "");
    let example = format!("|{}|(0,0)|1|(0,0)|0|(1,0)  (0,1)|", en!("sheet-start"));
    let rest = "2|(1,0)|1|(0,1)|3|(0,1)|1|(0,2)|4|(0,2)|2|(1,2)|5|(1,2)|3|–|";
    let sheet = words(&maze, WHOLE);
    assert!(sheet.contains(&format!("{example}2|3|4|5|visited[row][col]|")), "{sheet}");
    let ending = en!("ending-judge", answer = 4);
    assert!(!sheet.contains(&ending), "{sheet}");
    let key = words(&maze, KEY);
    assert!(key.contains(&format!("{example}{rest}")), "{key}");
    assert!(key.contains(&ending), "{key}");

    // The depths row by row, and then the numbers of the rows and of the columns.
    let next_title = en!("sheet-questions");
    assert!(sheet.contains(&format!("|0|1|1|0|1|0|1|2|{next_title}")), "{sheet}");
    assert!(key.contains(&format!("|0|1|2|1|3|0|1|0|1|2|{next_title}")), "{key}");

    let middle = words(&maze, SheetOptions { from: 3, to: Some(4), ..WHOLE });
    assert!(middle.contains("|Before|(0,1)@1|3|(0,1)|1|(0,2)|4|visited"), "{middle}");
}

/// The rectangles of each page.
fn boxes(pages: &[Vec<Shape>]) -> Vec<Vec<&Shape>> {
    pages.iter().map(|page| page.iter().filter(|shape| matches!(shape, Shape::Rect { .. })).collect()).collect()
}

#[test]
fn every_lesson_and_any_search_fits_its_pages_and_the_key_has_the_same_lines() {
    let random =
        boards(3, 2).map(|(board, mut rng)| Scenario::of_search(board.clone(), settings(board.kind, &mut rng)));
    let lessons = bundled::COURSE.lessons().iter().map(|lesson| lesson.scenario.clone());
    for (scenario, lang) in lessons.chain(random).zip(Lang::ALL.into_iter().cycle()) {
        let pops = match scenario.board_search() {
            Some(search) => recorded(&search.board, &search.settings).pops(),
            None => searched(&scenario).pops(),
        };
        let to = Some(pops.min(25));
        let sheet = pages(&scenario, SheetOptions { to, ..WHOLE }, lang);
        let key = pages(&scenario, SheetOptions { to, ..KEY }, lang);
        if pops == 0 {
            assert_eq!(key, Err(ExportError::NoPops));
            continue;
        }
        let title = format!("{} {:?}", lang.title(&scenario), scenario.board_search().map(|search| &search.settings));
        let sheet = sheet.expect(&title);
        let key = key.expect(&title);
        assert_eq!(boxes(&sheet), boxes(&key), "{title}");
        let printable = Rect::from_min_size(Pos2::ZERO, PAGE).shrink(36.0);
        for shape in key.iter().flatten() {
            if let Shape::Text(text) = shape {
                let rect = text.align.anchor_size(text.at, vec2(font::width(&text.text, text.size), text.size));
                let is_cut = text.text.ends_with('…') && !text.text.ends_with(" …");
                assert!(printable.contains_rect(rect), "{title}: {text:?}");
                assert!(!is_cut, "{title}: {text:?}");
            }
        }
    }
}

#[test]
fn the_lessons_questions_are_asked_and_the_key_says_which_board_a_teachers_answer_is_for() {
    let own = read(&fixture("version-5.ron"), None).unwrap().scenario;
    let sheet = words(&own, WHOLE);
    let key = words(&own, KEY);
    let first = format!("{} What holds the states that wait?|1)  A stack|2)  A queue", en!("sheet-at-start"));
    assert!(sheet.contains(&format!("{first}|2. {}", en!("sheet-after", pop = 2))), "{sheet}");
    assert!(key.contains(&en!("quiz-answer", answer = "2)  A queue. Oldest first.")), "{key}");
    assert!(!sheet.contains("Oldest"));

    let two_keys = words(&own, SheetOptions { variants: 2, ..KEY });
    assert_eq!(two_keys.matches(&t!(Lang::En, "sheet-for-first")).count(), 2);
    assert!(words(&bundled_lesson("maze-first"), WHOLE).contains(&t!(Lang::En, "question-next-pop")));
}

#[test]
fn what_is_too_much_for_paper_is_refused_with_what_would_fit() {
    let refusal = |scenario: &Scenario, options| pages(scenario, options, Lang::En).unwrap_err();
    let long = bundled_lesson("log-full-size");
    assert_eq!(refusal(&long, SheetOptions { from: 5, ..WHOLE }), ExportError::TooManyPops(5..=24));
    assert!(pages(&long, SheetOptions { from: 5, to: Some(24), ..WHOLE }, Lang::En).is_ok());

    let huge = format!("60 60\n{}", format!("{}\n", "1".repeat(60)).repeat(60));
    assert_eq!(refusal(&scenario(&huge, "maze", ""), WHOLE), ExportError::BoardTooLarge);

    let coins = bundled_lesson("coins-full-size");
    let ExportError::TooManyMarks(fitting) = refusal(&coins, SheetOptions { from: 900, to: Some(910), ..WHOLE }) else {
        panic!("visited is too full by then")
    };
    assert!(
        pages(&coins, SheetOptions { from: *fitting.start(), to: Some(*fitting.end()), ..WHOLE }, Lang::En).is_ok()
    );

    let short = scenario("2 2\n11\n01", "maze", "");
    assert_eq!(
        refusal(&short, SheetOptions { to: Some(u32::MAX), ..WHOLE }),
        ExportError::PastEnd { pop: u32::MAX, pops: 3 }
    );
    assert_eq!(
        refusal(&short, SheetOptions { from: 3, to: Some(2), ..WHOLE }),
        ExportError::Backwards { from: 3, to: 2 }
    );
    assert_eq!(
        refusal(&short, SheetOptions { variants: 9, ..WHOLE }),
        ExportError::FewVariants { wanted: 9, found: 4 }
    );
}

/// All that are bundled with a board, each with its first 20 pops if it has too many for a sheet.
fn lessons_on_paper() -> impl Iterator<Item = (String, &'static Scenario, SheetOptions)> {
    bundled::all().filter_map(|lesson| {
        let BoardSearch { board, settings } = lesson.scenario.board_search()?;
        let to = (recorded(board, settings).pops() > MAX_SHEET_POPS).then_some(USUAL_SHEET_POPS);
        Some((lesson.name(), &lesson.scenario, SheetOptions { to, ..WHOLE }))
    })
}

/// Whether visited starts on the page on which the table does, and no later page has a row or a cell.
fn is_work_on_one_page(scenario: &Scenario, options: SheetOptions, lang: Lang) -> bool {
    let taught = scenario.without_opening_mistake();
    let BoardSearch { board, settings } = taught.search();
    let declaration = recorded(board, settings).projection().declaration();
    let pages = pages(scenario, options, lang).unwrap();
    let has =
        |page: &[Shape], words: &str| page.iter().any(|shape| matches!(shape, Shape::Text(text) if text.text == words));
    let table = pages.iter().position(|page| has(page, &t!(lang, "sheet-table"))).unwrap();
    has(&pages[table], &declaration) && boxes(&pages[table + 1..]).concat().is_empty()
}

#[test]
fn every_lesson_has_its_table_and_its_array_on_one_page() {
    for ((name, scenario, options), lang) in lessons_on_paper().cartesian_product(Lang::ALL) {
        // After that, its marks are in too many grids.
        let options = if name == "coins-full-size" { SheetOptions { to: Some(13), ..options } } else { options };
        assert!(is_work_on_one_page(scenario, options, lang), "{name} in {lang:?}");
    }
}

#[test]
fn what_cannot_share_a_page_runs_over_several() {
    let options = SheetOptions { to: Some(25), ..WHOLE };
    assert!(!is_work_on_one_page(&bundled_lesson("coins-full-size"), options, Lang::En));
}

#[test]
fn a_cropped_array_has_its_own_coordinates_and_every_mark() {
    let open = format!("50 50\n{}", format!("{}\n", "1".repeat(50)).repeat(50));
    let key = words(&scenario(&open, "maze", ""), SheetOptions { to: Some(3), ..KEY });
    assert!(key.contains("|[0–4][0–4]|0|1|2|1|2|2|0|1|2|3|4|0|1|2|3|4|"), "{key}");
}

fn variants(scenario: &Scenario, wanted: usize, seed: u64) -> Vec<Board> {
    let BoardSearch { board, settings } = scenario.search();
    let mut variants = Variants::new(board, settings, 1..=u32::MAX, wanted, seed);
    std::iter::repeat_with(|| variants.step()).flatten().next().unwrap()
}

#[test]
fn the_variants_of_every_short_lesson_differ_in_their_answers_and_their_pops_but_little_in_length() {
    for (name, scenario, _) in lessons_on_paper().filter(|(.., options)| options.to.is_none()) {
        let BoardSearch { board, settings } = scenario.search();
        let all = variants(scenario, 4, 7);
        assert_eq!(all.len(), 4, "{name}");
        assert_eq!(all[0], *board, "{name}");

        let searches = all.iter().map(|board| recorded(board, settings)).collect_vec();
        assert_ne!(searches[0].answer(), searches[1].answer(), "{name}");
        assert!(searches.iter().map(popped_states).all_unique(), "{name}");
        let slack = 2 * (searches[0].pops() / 5).max(2);
        assert!(searches.iter().all(|search| search.pops().abs_diff(searches[0].pops()) <= slack), "{name}");
    }
}

#[test]
fn variants_are_within_a_fifth_in_length_where_enough_such_boards_exist() {
    let scenario = bundled_lesson("log-first");
    let lengths = variants(&scenario, 12, 1)
        .iter()
        .map(|board| recorded(board, &scenario.search().settings).pops())
        .collect_vec();
    assert!(lengths.iter().all(|pops| (16..=24).contains(pops)), "{lengths:?}");
}

#[test]
fn a_mistake_shows_on_every_variant_where_the_answers_can_differ_all_the_same() {
    let scenario = bundled_lesson("maze-stack");
    for board in variants(&scenario, 4, 1) {
        let right = recorded(&board, &Settings::plain(board.kind.schema())).answer();
        assert_ne!(recorded(&board, &scenario.search().settings).answer(), right);
    }
}

#[test]
fn variants_follow_the_seed() {
    let scenario = bundled_lesson("keys-bitmask");
    assert_eq!(variants(&scenario, 4, 7), variants(&scenario, 4, 7));
    assert_ne!(variants(&scenario, 4, 7), variants(&scenario, 4, 8));
}

fn popped_states(search: &Recording) -> Vec<Coords> {
    (1..=search.pops()).map(|pop| search.coords(search.popped(pop).state)).collect()
}

#[test]
fn the_sheet_of_a_graph_has_its_lists_and_its_variants_have_its_names() {
    let graph = read(b"A - C\nA - B\nC - D\nD - E\nB - E\nE - F\ngoal = D", None).unwrap().scenario;
    let key = words(&graph, KEY);
    assert!(key.contains("|A:  B  C|B:  A  E|"), "{key}");
    assert!(key.contains("|1|A|0|B  C|2|B|1|C  E|3|C|1|E  D|"), "{key}");
    assert!(key.contains("|A|0|B|1|C|1|D|2|E|2|F|3|"), "{key}");
    assert!(words(&graph, WHOLE).contains("|A|0|B|1|C|1|D|E|F|"));

    let several = words(&graph, SheetOptions { variants: 4, ..KEY });
    assert!(
        several.matches("|A:  ").count() == 4 && several.matches("|A:  B  C|B:  A  E|C:  A  D|").count() == 1,
        "{several}"
    );
}

#[test]
fn the_sheet_of_a_saved_run_has_its_program_and_the_key_its_values_and_its_output() {
    let run = &bundled::named("topological-order").unwrap().scenario;
    let program = &run.program().unwrap().run;
    let sheet = words(run, WHOLE);
    assert!(program.source.lines().all(|line| sheet.contains(line)), "{sheet}");
    assert!(sheet.contains(&en!("sheet-output")) && !sheet.contains(program.output.trim()), "{sheet}");
    assert!(words(run, KEY).contains(program.output.trim()));
    assert!(matches!(pages(run, SheetOptions { variants: 2, ..WHOLE }, Lang::En), Err(ExportError::VariantsOfRun)));
}
