//! A scenario in a URL fragment: `#v1.` and then its RON, zlib-compressed, in URL-safe base64.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{Cause, ReadError, Scenario, ron_read};
use crate::puzzle::Kind;

const VERSION: u64 = 1;

/// Every current browser takes an address this long.
pub(crate) const MAX_CHARS: usize = 64 << 10;
pub(crate) const MAX_UNPACKED_BYTES: usize = 4 << 20;

pub(crate) fn write(base: &str, scenario: &Scenario) -> Result<String, ReadError> {
    let ron = Some(scenario.to_ron()).filter(|ron| ron.len() <= MAX_UNPACKED_BYTES).ok_or(Cause::LinkTooLarge)?;
    let payload = URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(ron.as_bytes(), 6));
    if payload.len() > MAX_CHARS {
        return Err(Cause::LinkTooLarge.into());
    }
    let page = base.trim().split('#').next().unwrap_or_default();
    Ok(format!("{page}#v{VERSION}.{payload}"))
}

/// What follows the `#`, if `text` is a link. No board or scenario starts like one.
pub(crate) fn fragment(text: &str) -> Option<&str> {
    let (page, fragment) = text.trim().split_once('#')?;
    let is_versioned =
        fragment.strip_prefix('v').is_some_and(|rest| rest.starts_with(|each: char| each.is_ascii_digit()));
    let is_address = ["http://", "https://", "file://"].iter().any(|scheme| page.starts_with(scheme));
    ((is_versioned || is_address) && !page.contains(['\n', '\r', '"'])).then_some(fragment)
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
    ron_read::read(str::from_utf8(&ron).map_err(|_| Cause::LinkDamaged)?, puzzle)
}
