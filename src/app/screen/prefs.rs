//! What is remembered from one run to the next.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::program::source::Language;
use crate::text::Lang;

const MAX_RECENT: usize = 8;

/// Every field has a default and unknown ones are passed over, so any release reads any other's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Prefs {
    /// `None` follows the system.
    lang: Option<Lang>,
    is_dark: Option<bool>,
    scale: f32,
    window: (f32, f32),
    recent: Vec<PathBuf>,
    link_base: Option<String>,
    code_language: Language,
    /// From `--lang`, which holds for one run.
    #[serde(skip)]
    lang_override: Option<Lang>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            lang: None,
            is_dark: None,
            scale: 1.0,
            window: (1280.0, 720.0),
            recent: Vec::new(),
            link_base: None,
            code_language: Language::default(),
            lang_override: None,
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
        prefs.set_scale(if prefs.scale.is_finite() { prefs.scale } else { usual.scale });
        prefs.recent.truncate(MAX_RECENT);
        prefs
    }

    pub fn to_ron(&self) -> Option<String> {
        ron::ser::to_string_pretty(self, ron::ser::PrettyConfig::default()).ok()
    }

    pub fn lang(&self) -> Lang {
        self.lang_override.or(self.lang).unwrap_or_else(Lang::of_system)
    }

    pub fn override_lang(&mut self, lang: Option<Lang>) {
        self.lang_override = lang;
    }

    pub fn switch_lang(&mut self) {
        (self.lang, self.lang_override) = (Some(self.lang().other()), None);
    }

    /// `None` follows the system.
    pub fn is_dark(&self) -> Option<bool> {
        self.is_dark
    }

    pub fn set_dark(&mut self, is_dark: bool) {
        self.is_dark = Some(is_dark);
    }

    pub fn code_language(&self) -> Language {
        self.code_language
    }

    pub fn set_code_language(&mut self, language: Language) {
        self.code_language = language;
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    pub fn set_scale(&mut self, scale: f32) {
        self.scale = ((scale * 10.0).round() / 10.0).clamp(0.5, 2.5);
    }

    pub fn window_size(&self) -> (f32, f32) {
        self.window
    }

    pub fn set_window_size(&mut self, size: (f32, f32)) {
        self.window = size;
    }

    /// The address that links point at.
    pub fn link_base(&self) -> Option<&str> {
        self.link_base.as_deref()
    }

    pub fn set_link_base(&mut self, base: String) {
        self.link_base = Some(base);
    }

    pub fn recent(&self) -> &[PathBuf] {
        &self.recent
    }

    pub fn remember(&mut self, path: &Path) {
        // RON cannot hold a path that is not Unicode, and a browser's download has no path.
        if let Some(path) = path.canonicalize().ok().filter(|path| path.to_str().is_some()) {
            self.recent.retain(|other| *other != path);
            self.recent.insert(0, path);
            self.recent.truncate(MAX_RECENT);
        }
    }
}
