//! What the reader makes of a text, before any puzzle looks at it.

use itertools::Itertools as _;

use super::{Document, Form, Input, Line, Passage, Word};

fn words_of<'a>(text: &'a str, passage: &Passage) -> Vec<Vec<&'a str>> {
    let input = Input::read(text, passage).unwrap();
    for word in input.lines.iter().flat_map(|line| line.words()) {
        assert_eq!(&text[word.place..word.end()], word.text);
    }
    input.lines.iter().map(|line| line.words().map(|word| word.text).collect()).collect()
}

#[test]
fn each_list_is_a_line_and_each_word_knows_its_place() {
    let text = "grid = [[0, 1], [-1, 0]] // 시작\r\n답 3";
    let lines = words_of(text, &Document::new(text).unwrap().whole);
    assert_eq!(lines, [["0", "1"], ["-1", "0"], ["답", "3"]]);
}

#[test]
fn comments_strings_and_arrays_are_passages_with_places_in_the_whole_text() {
    let text = "/**\n * 1 2\n * 3 4\n */\ns = \"1 2\\n\" +\n \"3 4\" + \"\\n\";\nf({{1, 2}, {3, 4}}, 7);";
    let passages = Document::new(text).unwrap().inner_passages();
    assert_eq!(passages.iter().map(|passage| passage.form).collect_vec(), [Form::Block, Form::Quoted, Form::Array]);
    for passage in &passages {
        assert_eq!(words_of(text, passage), [["1", "2"], ["3", "4"]]);
    }
    assert_eq!(Input::read(text, &passages[2]).unwrap().next_argument.and_then(Word::number), Some(7));
}

#[test]
fn a_named_number_is_found_beside_its_name_or_below_it() {
    let text = "n = 3, \"m\": 4\nk =\n\n5\n{ for (i = 0; ; )\nrow =\n011\nif (a == 6)";
    let input = Input::read(text, &Document::new(text).unwrap().whole).unwrap();
    let named = input.named.iter().map(|named| (named.name.text, named.value.text)).collect_vec();
    assert_eq!(named, [("n", "3"), ("m", "4"), ("k", "5")]);
}

#[test]
fn the_shortcut_for_a_judges_row_gives_what_its_words_give() {
    let parts = ["0", "1", "-", "#", " ", ","];
    for text in std::iter::repeat_n(parts, 5).multi_cartesian_product().map(|parts| parts.concat()) {
        let line = Line::new(&text, 0);
        let cells = line.cell_bytes();
        assert_eq!(cells.bytes, line.cells().map(|cell| cell.byte).collect_vec(), "{text:?}");
        assert_eq!(cells.word_count, line.words().count(), "{text:?}");
    }
}

#[test]
fn a_programs_input_keeps_its_punctuation_as_cells() {
    let grids = Input::verbatim("2 3\n|-1\n(,)\n").grids();
    assert_eq!(grids.iter().map(|grid| (grid.rows.len(), grid.cols)).collect_vec(), [(1, 2), (2, 3)]);

    let argument = Input::verbatim(r#"[["(", ")"], ["|", "10"]]"#).lines[0].as_grid().unwrap();
    assert_eq!(argument.rows.iter().flat_map(|row| row.items()).collect_vec(), ["(", ")", "|", "10"]);
}
