//! Text into values.

mod decode;
pub(crate) mod disk;
mod error;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use decode::decode_stream;
pub(crate) use decode::{MAX_FILE_BYTES, decode, decode_lossy};
pub(crate) use error::FileError;
