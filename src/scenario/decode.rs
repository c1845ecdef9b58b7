//! Bytes to text, in the encodings that Korean and Western editors save.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{Cause, ReadError};

pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    let (encodings, body) = match Encoding::for_bom(bytes) {
        Some((encoding, bom_len)) => (vec![encoding], &bytes[bom_len..]),
        None => (likely_encodings(bytes), bytes),
    };
    let mut readings = encodings.iter().map(|each| each.decode_without_bom_handling_and_without_replacement(body));
    readings.find_map(|text| text.filter(|text| !text.contains('\0'))).ok_or_else(|| Cause::NotText.into())
}

/// ASCII in UTF-16 is valid UTF-8 too, so the NULs have to give it away. `EUC_KR` is CP949.
fn likely_encodings(bytes: &[u8]) -> Vec<&'static Encoding> {
    let nuls = |parity| bytes.iter().take(4096).skip(parity).step_by(2).filter(|byte| **byte == 0).count();
    match (nuls(0), nuls(1)) {
        (0, 0) => vec![UTF_8, EUC_KR],
        (even, odd) if even > odd => vec![UTF_16BE],
        _ => vec![UTF_16LE],
    }
}
