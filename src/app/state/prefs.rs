//! What is remembered from one run to the next.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Origin;
use crate::text::Lang;

const MOST_RECENT: usize = 8;

/// Every field has a default and unknown ones are passed over, so any release reads any other's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::app) struct Prefs {
    version: u32,
    /// `None` follows the system.
    pub lang: Option<Lang>,
    pub is_dark: Option<bool>,
    pub scale: f32,
    pub window: (f32, f32),
    pub recent: Vec<PathBuf>,
    pub link_base: Option<String>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            version: 1,
            lang: None,
            is_dark: None,
            scale: 1.0,
            window: (1280.0, 720.0),
            recent: Vec::new(),
            link_base: None,
        }
    }
}

impl Prefs {
    /// Damaged settings are the defaults, and absurd values are made usable.
    pub fn read(text: &str) -> Self {
        let (mut prefs, usual) = (ron::from_str::<Self>(text).unwrap_or_default(), Self::default());
        if ![prefs.window.0, prefs.window.1].iter().all(|side| (300.0..=8000.0).contains(side)) {
            prefs.window = usual.window;
        }
        if !prefs.scale.is_finite() {
            prefs.scale = usual.scale;
        }
        prefs.rescale(0.0);
        prefs.recent.truncate(MOST_RECENT);
        prefs
    }

    pub fn to_ron(&self) -> Option<String> {
        ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::default()).ok()
    }

    pub(super) fn rescale(&mut self, by: f32) {
        self.scale = (((self.scale + by) * 10.0).round() / 10.0).clamp(0.5, 2.5);
    }

    pub fn remember(&mut self, origin: &Origin) {
        let (Origin::ScenarioFile(path) | Origin::BoardFile(path)) = origin else { return };
        // RON cannot hold a path that is not Unicode, and a browser's download has no path.
        if let Some(path) = path.canonicalize().ok().filter(|path| path.to_str().is_some()) {
            self.recent.retain(|other| *other != path);
            self.recent.insert(0, path);
            self.recent.truncate(MOST_RECENT);
        }
    }
}
