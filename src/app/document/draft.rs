//! The safety copy of unsaved edits: a scenario's file, with its [`Whereabouts`] on the first line.

use std::path::PathBuf;

use super::model::Document;
use super::origin::Origin;
use super::session::Session;
use super::whereabouts::{Whereabouts, first_line, split_first_line};
use crate::scenario;

/// The safety copy that a window left behind.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub document: Document,
    /// The folder of the course that the document is in, if that is on this computer.
    pub course: Option<PathBuf>,
}

impl Draft {
    /// Writes a safety copy of the session's document.
    pub fn text_of(session: &Session, whereabouts: &Whereabouts) -> String {
        first_line(whereabouts) + session.document().comments() + &session.to_save().to_ron()
    }

    /// Reads what [`Self::text_of`] wrote. Returns `None` if the text is damaged.
    pub fn read(text: &str) -> Option<Self> {
        let (Whereabouts { name, file, standing, course }, ron) = split_first_line(text);
        let scenario = scenario::read_draft(ron).ok()?;
        let document = match file {
            Some((path, digest)) => Document::recovered(scenario, Origin::ScenarioFile(path), Some(digest)),
            None => Document::recovered(scenario, Origin::Unsaved(name), None),
        };
        Some(Self { document: document.with_comments_of(ron).standing_at(standing), course })
    }
}
