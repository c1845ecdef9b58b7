//! The file that an export makes, or why it makes none.

use std::ops::RangeInclusive;

use crate::study::Searches;
use crate::text::{Lang, t};

pub(crate) struct Exported {
    pub bytes: Vec<u8>,
    /// The characters that no font has.
    pub(super) missing: String,
    /// What else the user should know of it.
    pub(super) notes: Vec<String>,
}

impl Exported {
    pub fn warning(&self, lang: Lang) -> Option<String> {
        /// A few are enough to tell which script lacks a font.
        const MAX_CHARS_SHOWN: usize = 20;

        let mut lines = Vec::new();
        if !self.missing.is_empty() {
            let chars: String = self.missing.chars().take(MAX_CHARS_SHOWN).collect();
            lines.push(t!(lang, "export-missing-glyphs", chars));
        }
        lines.extend_from_slice(&self.notes);
        if lines.is_empty() { None } else { Some(lines.join("\n")) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ExportError {
    PastEnd {
        pop: u32,
        pops: u32,
    },
    CutShort {
        pops: u32,
    },
    Backwards {
        from: u32,
        to: u32,
    },
    TooManyFrames {
        from: u32,
        to: u32,
    },
    TooMuchMotion {
        from: u32,
    },
    /// A worksheet has too many rows. This range would fit.
    TooManyPops(RangeInclusive<u32>),
    /// A worksheet's visited is too full for the paper. This range would fit.
    TooManyMarks(RangeInclusive<u32>),
    BoardTooLarge,
    NoPops,
    /// A program was run on one input, so there are no other boards to hand out.
    VariantsOfRun,
    FewVariants {
        wanted: usize,
        found: usize,
    },
    Encoder(String),
}

/// A GIF is built in memory, and a longer one would play for longer than a class watches.
pub(crate) const MAX_FRAMES: u32 = 300;
/// A pop in motion takes up to four seconds, so this many make a GIF of a few minutes.
pub(crate) const MAX_MOVING_POPS: u32 = 60;
/// A student fills in a row by hand for each pop, so a worksheet stays short.
pub(crate) const MAX_SHEET_POPS: u32 = 60;
/// The length of a range that is suggested.
pub(crate) const USUAL_SHEET_POPS: u32 = 20;

impl ExportError {
    pub fn worded(&self, lang: Lang) -> String {
        match self {
            Self::PastEnd { pop, pops } => t!(lang, "export-past-end", pop, pops),
            Self::CutShort { pops } => t!(lang, "export-cut-short", pops, mebibytes = Searches::MAX_BYTES >> 20),
            Self::Backwards { from, to } => t!(lang, "export-backwards", from, to),
            Self::TooManyFrames { from, to } => {
                let frames = lang.count(to - from + 1);
                t!(lang, "export-too-long", frames, most = MAX_FRAMES, from, to = from + MAX_FRAMES - 1)
            }
            Self::TooManyPops(fitting) => {
                t!(lang, "sheet-too-long", most = MAX_SHEET_POPS, from = fitting.start(), to = fitting.end())
            }
            Self::TooManyMarks(fitting) => t!(lang, "sheet-too-late", from = fitting.start(), to = fitting.end()),
            Self::BoardTooLarge => t!(lang, "sheet-board-too-large"),
            Self::NoPops => t!(lang, "sheet-no-pops"),
            Self::VariantsOfRun => t!(lang, "sheet-run-variants"),
            Self::FewVariants { wanted, found } => t!(lang, "sheet-few-variants", wanted, found),
            Self::TooMuchMotion { from } => {
                t!(lang, "export-too-much-motion", most = MAX_MOVING_POPS, from, to = from + MAX_MOVING_POPS)
            }
            Self::Encoder(detail) => t!(lang, "export-failed", detail),
        }
    }
}

pub(super) fn encoder_error(error: impl std::fmt::Display) -> ExportError {
    ExportError::Encoder(error.to_string())
}
