//! Finds the name that was meant by a misspelled one.

/// Only so many characters are compared, so that a huge word takes no longer than a short one.
const MAX_COMPARED: usize = 40;
/// The Jaro-Winkler similarity, from 0 to 1, that a suggestion must exceed. A lower one suggests unrelated names, and a
/// higher one misses more slips.
const MIN_SIMILARITY: f64 = 0.7;

/// The known name that `given` is most likely a misspelling of.
pub(crate) fn nearest<S: AsRef<str>>(given: &str, known: impl IntoIterator<Item = S>) -> Option<String> {
    let given: String = given.chars().take(MAX_COMPARED).flat_map(char::to_lowercase).collect();
    let scored = known.into_iter().map(|name| (strsim::jaro_winkler(&given, name.as_ref()), name));
    let (similarity, name) = scored.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    (similarity > MIN_SIMILARITY).then(|| name.as_ref().to_owned())
}
