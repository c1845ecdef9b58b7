//! A scenario in a URL fragment: `#v1.` and then its RON, zlib-compressed, in URL-safe base64.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::error::{Cause, ReadError};
use super::file;
use super::model::Scenario;
use crate::puzzle::Kind;

const VERSION: u64 = 1;

/// Every current browser takes an address this long.
pub(crate) const MAX_CHARS: usize = 64 << 10;
/// A short link can unpack to a thousand times its size, so what it unpacks to has a limit too.
pub(crate) const MAX_UNPACKED_BYTES: usize = 4 << 20;
/// zlib's usual balance of size and speed.
const COMPRESSION_LEVEL: u8 = 6;

pub(crate) fn write(base: &str, scenario: &Scenario) -> Result<String, ReadError> {
    let ron = scenario.to_ron();
    if ron.len() > MAX_UNPACKED_BYTES {
        return Err(Cause::LinkTooLarge.into());
    }
    let payload = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(ron.as_bytes(), COMPRESSION_LEVEL));
    if payload.len() > MAX_CHARS {
        return Err(Cause::LinkTooLarge.into());
    }
    let page = base.trim().split('#').next().unwrap_or_default();
    Ok(format!("{page}#v{VERSION}.{payload}"))
}

/// What follows the `#`, if `text` is a link, even a damaged one.
///
/// A board's title or a scenario's comment may hold `#v2` or an address too. So a link either has a link's data,
/// or is one word with nothing else in the text.
pub(crate) fn fragment(text: &str) -> Option<&str> {
    let (page, fragment) = text.trim().split_once('#')?;
    // A link starts on the first line, and has no string in it as every scenario does.
    if page.contains(['\n', '\r', '"']) || fragment.matches('"').nth(1).is_some() {
        return None;
    }
    let is_versioned =
        fragment.strip_prefix('v').is_some_and(|rest| rest.starts_with(|letter: char| letter.is_ascii_digit()));
    let is_address = ["http://", "https://", "file://"].iter().any(|scheme| page.starts_with(scheme));
    let after_version = fragment.trim_start_matches(|letter: char| letter == 'v' || letter.is_ascii_digit());
    let has_data = is_versioned && after_version.strip_prefix('.').is_some_and(starts_like_data);
    let is_alone = (is_address || (is_versioned && page.is_empty())) && !fragment.contains(char::is_whitespace);
    (has_data || is_alone).then_some(fragment)
}

/// zlib's first byte in base64, wherever the line was wrapped, or else more base64 than makes a word.
fn starts_like_data(text: &str) -> bool {
    /// Hardly any word of a sentence is longer.
    const LONG_WORD: usize = 20;
    let mut chars = text.chars().filter(|letter| !letter.is_whitespace());
    let is_base64 = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_".contains(byte);
    matches!((chars.next(), chars.next()), (Some('e'), Some('A'..='P')))
        || text.bytes().take_while(is_base64).count() > LONG_WORD
}

pub(super) fn read(fragment: &str, puzzle: Option<Kind>) -> Result<Scenario, ReadError> {
    let (version, payload) =
        fragment.strip_prefix('v').and_then(|rest| rest.split_once('.')).ok_or(Cause::LinkDamaged)?;
    match version.parse() {
        Ok(VERSION) => {}
        Ok(newer) if newer > VERSION => return Err(Cause::LinkVersion(newer).into()),
        _ => return Err(Cause::LinkDamaged.into()),
    }
    // Mail programs wrap long lines, and sentences put marks after a link.
    let payload: String = payload.trim_end_matches(['.', ',', ')', '>']).split_whitespace().collect();
    if payload.len() > MAX_CHARS {
        return Err(Cause::LinkTooLarge.into());
    }
    let packed = URL_SAFE_NO_PAD.decode(payload).map_err(|_| Cause::LinkDamaged)?;
    let ron = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Cause::LinkTooLarge,
        _ => Cause::LinkDamaged,
    })?;
    file::read(str::from_utf8(&ron).map_err(|_| Cause::LinkDamaged)?, puzzle)
}
