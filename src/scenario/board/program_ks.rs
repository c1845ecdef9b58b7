//! Which of the Ks that a program names belong to each of its arrays. An array has no other place for its K.

use super::sheet::NamedK;
use crate::input::{Form, Passage, is_line_break};

/// For each passage: the Ks that may be its own. One that follows an array in its call, as in `solve([…], k=3)`, is that
/// array's alone. An array that has no such K may have any of those that are nobody's.
pub(super) fn by_passage(text: &str, passages: &[Passage], ks: &[NamedK]) -> Vec<Vec<NamedK>> {
    let in_calls: Vec<Option<NamedK>> = passages.iter().map(|passage| k_in_call(text, passage, passages, ks)).collect();
    let nobodys: Vec<NamedK> = ks.iter().copied().filter(|&k| !in_calls.contains(&Some(k))).collect();
    let ks_of = |(passage, in_call): (&Passage, &Option<NamedK>)| match in_call {
        Some(k) => vec![*k],
        None if passage.form == Form::Array => nobodys.clone(),
        None => Vec::new(),
    };
    passages.iter().zip(&in_calls).map(ks_of).collect()
}

/// The first K after an array, if it comes before the end of the line and before any other passage.
fn k_in_call(text: &str, array: &Passage, passages: &[Passage], ks: &[NamedK]) -> Option<NamedK> {
    if array.form != Form::Array {
        return None;
    }
    let k = *ks.iter().find(|k| k.place >= array.end())?;
    let between = array.end()..k.place;
    let is_past_another = passages.iter().any(|other| between.contains(&other.place));
    (!is_past_another && !text[between].contains(is_line_break)).then_some(k)
}
