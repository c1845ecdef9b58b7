//! A scenario file with a board: version 1, and 2, 4, 5 and 7, which only add values and optional fields.
//! Fields are written in this order, and one that is left out has its default.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::values::{Limit, StateValue, on_one_line, present};
use crate::scenario::model::{Asking, Enlarged, Question, Shown, StepSize, View};
use crate::scenario::wording::Wording;

/// A field in which `None`, written out, does not mean the default. It is read as `Some(None)`.
type Noneable<T> = Option<Option<T>>;

#[derive(Deserialize, Serialize)]
#[serde(rename = "Scenario", deny_unknown_fields)]
pub(super) struct File {
    pub version: u64,
    pub puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Wording>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<Wording>,
    pub board: Vec<String>,
    /// From version 7 on. Where each vertex of a graph is drawn.
    #[serde(default, serialize_with = "on_one_line", skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<(i16, i16)>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub k: Noneable<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<String>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub limit: Noneable<Limit>,
    #[serde(default, serialize_with = "on_one_line", skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<String>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub compare: Noneable<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held: Option<u8>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub pop: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<StepSize>,
    /// From version 7 on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asking: Option<Asking>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bookmarks: Vec<Bookmark>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bookmark {
    pub pop: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<Question>,
    /// From version 5 on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ask: Option<Box<OwnQuestion>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<Wording>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub stale: bool,
    /// From version 7 on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written_for: Option<Box<Search>>,
    /// This and the rest are from version 7 on. A state is the list of its values.
    #[serde(default, serialize_with = "on_one_line", skip_serializing_if = "Vec::is_empty")]
    pub ghost: Vec<StateValue>,
    #[serde(default, serialize_with = "on_one_line", skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<StateValue>,
    #[serde(default, serialize_with = "on_one_line", skip_serializing_if = "Vec::is_empty")]
    pub arrow: Vec<Vec<StateValue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub enlarge: Option<Enlarged>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub search: Option<Shown>,
}

/// The fields of these names in [`File`].
#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Search {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<String>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub limit: Noneable<Limit>,
    #[serde(default, serialize_with = "on_one_line", skip_serializing_if = "Vec::is_empty")]
    pub with: Vec<String>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OwnQuestion {
    pub question: Wording,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<Wording>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<Wording>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Wording>,
}
