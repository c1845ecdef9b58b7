//! Text into values.

mod decode;
pub(crate) mod disk;
mod error;

pub(crate) use decode::{MAX_FILE_BYTES, decode, decode_lossy};
pub(crate) use error::FileError;
