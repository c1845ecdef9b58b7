//! Picks the numbers out of one line of a trace, whatever is printed around them.

/// A larger number is read as this one. It is beyond every `i32`, so it cannot pass for a state or a depth.
const HUGE: i64 = 1 << 40;

/// The numbers in a line such as `pop r1=3, c1=-1 (true)`. The digit in `r1=` is part of a name.
pub(super) fn numbers(line: &str) -> impl Iterator<Item = i64> {
    let mut end = 0;
    std::iter::from_fn(move || {
        loop {
            let start = end + line[end..].find(|letter: char| letter.is_ascii_alphanumeric())?;
            let is_number = line.as_bytes()[start].is_ascii_digit();
            let is_part = |byte: &u8| if is_number { byte.is_ascii_digit() } else { byte.is_ascii_alphabetic() };
            end = start + line[start..].bytes().take_while(is_part).count();

            let word = &line[start..end];
            let value = if is_number { number_between(&line[..start], word, &line[end..]) } else { truth_value(word) };
            if value.is_some() {
                return value;
            }
        }
    })
}

fn truth_value(word: &str) -> Option<i64> {
    if word.eq_ignore_ascii_case("false") {
        Some(0)
    } else if word.eq_ignore_ascii_case("true") {
        Some(1)
    } else {
        None
    }
}

/// The value of `digits`, with the sign that the text before them gives. `None` if they are the end of a name.
fn number_between(before: &str, digits: &str, after: &str) -> Option<i64> {
    let follows_letter = before.ends_with(|letter: char| letter.is_ascii_alphabetic());
    if follows_letter && after.trim_start().starts_with(['=', ':']) {
        return None;
    }
    let size = digits.parse().map_or(HUGE, |size: i64| size.min(HUGE));
    Some(if ends_in_minus_sign(before) { -size } else { size })
}

/// In `1-2-0` and `1--2` the dashes are punctuation, not signs.
fn ends_in_minus_sign(text: &str) -> bool {
    let Some(rest) = text.strip_suffix('-') else { return false };
    !rest.ends_with(|letter: char| letter.is_ascii_digit() || letter == '-')
}

/// Programs keep a board of `tiles` as one string or one number, which loses a leading 0. This gives each tile a word.
pub(super) fn with_tiles_apart(text: &str, tiles: usize) -> String {
    let runs = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let mut apart = Vec::with_capacity(text.len() * 2);
    for run in runs {
        if run[0].is_ascii_digit() && (tiles - 1..=tiles).contains(&run.len()) {
            let digits = std::iter::repeat_n(&b'0', tiles - run.len()).chain(run);
            apart.extend(digits.flat_map(|&digit| [digit, b' ']));
        } else {
            apart.extend(run);
        }
    }
    String::from_utf8(apart).expect("only digits were touched")
}
