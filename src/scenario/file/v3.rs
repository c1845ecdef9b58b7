//! A scenario file with a watched run in place of a board: versions 3, 6 and 7. Fields are written in this order.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::v1::Bookmark;
use crate::program::events::Exit;
use crate::program::source::Language;
use crate::scenario::model::{Asking, StepSize, View};
use crate::scenario::wording::Wording;

#[derive(Deserialize, Serialize)]
#[serde(rename = "Scenario", deny_unknown_fields)]
pub(super) struct File {
    pub version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Wording>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<Wording>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compare: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pop: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<StepSize>,
    /// From version 7 on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asking: Option<Asking>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bookmarks: Vec<Bookmark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queue_line: Option<u32>,
    /// From version 7 on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub queue_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visited: Option<String>,
    /// From version 7 on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beside: Option<Vec<String>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub swap_axes: bool,
    pub language: Language,
    pub file: String,
    /// A string for each line.
    pub source: Vec<String>,
    pub input: String,
    pub output: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub errors: String,
    pub exit: Exit,
    /// The probe's records, zlib-compressed, in base64.
    pub events: String,
}
