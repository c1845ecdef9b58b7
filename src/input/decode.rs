//! Bytes to text, in the encodings that Korean and Western editors save: UTF-8, UTF-16 and CP949.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::error::FileError;

pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;
/// The detector is too slow for the largest files.
const MAX_READ: usize = 1 << 20;

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, FileError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let (text, encoding, is_damaged) = encoding_of_file(bytes, true).decode(bytes);
    // A damaged file is valid nonsense in some other encoding. `EUC_KR` is CP949.
    let is_text = [UTF_8, UTF_16LE, UTF_16BE, EUC_KR].contains(&encoding) && !is_damaged && !text.contains('\0');
    if is_text { Ok(text) } else { Err(FileError::NotText) }
}

/// For a program's output, which is only shown.
pub(crate) fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes, true).decode(bytes).0
}

/// UTF-8, from a text that may be too long to hold.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn decode_stream(mut stream: impl std::io::Read) -> std::io::Result<impl std::io::Read> {
    use std::io::{Cursor, Read as _};
    let mut head = Vec::new();
    let is_whole = stream.by_ref().take(MAX_READ as u64).read_to_end(&mut head)? < MAX_READ;
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    let encoding = encoding_of_file(&head, is_whole);
    Ok(decoder.encoding(Some(encoding)).bom_override(true).build(Cursor::new(head).chain(stream)))
}

fn detect(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + MAX_READ);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], is_whole && end == bytes.len());
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

/// Files in UTF-16 with no byte order mark must keep opening, and chardetng cannot detect them. The crates that
/// try get some wrong: disarm a Korean title, and chardet-rs rows of `#`.
fn encoding_of_file(bytes: &[u8], is_whole: bool) -> &'static Encoding {
    let nuls = |parity| bytes.iter().take(4096).skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (nuls(0), nuls(1)) {
        (0, 0) => detect(bytes, is_whole),
        (even, odd) if even > odd => UTF_16BE,
        _ => UTF_16LE,
    }
}
