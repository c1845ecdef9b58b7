//! A watched run as part of a scenario.

use std::io::{self, BufRead as _, BufReader, BufWriter, Read as _, Write as _};
use std::sync::{Arc, OnceLock};

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use base64::read::DecoderReader;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use super::error::Cause;
use crate::program::events::{Events, Overrides, Run};

/// Several times what a full budget of usual events takes.
const MAX_UNPACKED_BYTES: u64 = 512 << 20;

#[derive(Clone, Debug, Eq)]
pub(crate) struct Program {
    pub run: Arc<Run>,
    pub overrides: Overrides,
    /// The events as a file has them. Packing takes long, and every autosave needs it.
    packed: Arc<OnceLock<String>>,
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.run == other.run && self.overrides == other.overrides
    }
}

impl Program {
    pub fn new(run: Arc<Run>) -> Self {
        Self { run, overrides: Overrides::default(), packed: Arc::default() }
    }

    pub fn with(self, overrides: Overrides) -> Self {
        Self { overrides, ..self }
    }

    pub(super) fn already_packed(self, packed: String) -> Self {
        Self { packed: Arc::new(packed.into()), ..self }
    }

    /// The events as a file has them: zlib-compressed, in base64.
    pub fn packed(&self) -> &str {
        self.packed.get_or_init(|| STANDARD.encode(zipped(&self.run.events).expect("writing to memory does not fail")))
    }

    /// Reads what [`Self::packed`] wrote. It goes a line at a time, since the text is larger than the events.
    pub(super) fn unpack(packed: &str) -> Result<Events, Cause> {
        let unzipped = ZlibDecoder::new(DecoderReader::new(packed.as_bytes(), &STANDARD));
        let mut text = BufReader::new(unzipped.take(MAX_UNPACKED_BYTES));
        let mut events = Events::default();
        let mut line = String::new();
        while text.read_line(&mut line).map_err(|_| Cause::EventsDamaged)? > 0 {
            events.read(line.trim_end_matches(['\r', '\n'])).ok_or(Cause::EventsDamaged)?;
            line.clear();
        }
        if text.get_ref().limit() > 0 { Ok(events) } else { Err(Cause::EventsDamaged) }
    }
}

fn zipped(events: &Events) -> io::Result<Vec<u8>> {
    /// A low level gives up some size for speed, since a run may have millions of events.
    const LEVEL: u32 = 3;

    let mut writer = BufWriter::new(ZlibEncoder::new(Vec::new(), Compression::new(LEVEL)));
    write!(writer, "{events}")?;
    writer.into_inner()?.finish()
}
