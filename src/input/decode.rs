//! Bytes to text, in the encodings that Korean and Western editors save: UTF-8, UTF-16 with a BOM, and CP949.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::error::FileError;

/// A saved run is the largest thing that is read.
pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;
/// How much the detector is shown. It is too slow for the whole of the largest files.
const SAMPLE_BYTES: usize = 1 << 20;

/// The text of a file. Refuses a binary file, a damaged one, and one in any other encoding.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let (text, encoding, is_damaged) = encoding_of(bytes).decode(bytes);
    // A damaged file is valid nonsense in some other encoding. `EUC_KR` is CP949.
    let is_known = [UTF_8, UTF_16LE, UTF_16BE, EUC_KR].contains(&encoding);
    if is_known && !is_damaged && !text.contains('\0') { Ok(text) } else { Err(FileError::NotText) }
}

/// The text of a program's output, which is only shown and so is never refused.
pub(crate) fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    encoding_of(bytes).decode(bytes).0
}

/// The detector's guess, which a BOM overrules when the bytes are decoded.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // ASCII says nothing about the encoding, so it does not count towards the sample.
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let is_whole = bytes.len() < SAMPLE_BYTES;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], is_whole);
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}
