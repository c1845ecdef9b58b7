//! What is remembered from one run to the next.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::left_off::LeftOff;
use crate::program::source::Language;
use crate::text::Lang;

/// How many recent files are offered. A longer list would crowd the lessons that it is shown with.
const MAX_RECENT: usize = 8;
/// The size of the first window.
const USUAL_WINDOW: (f32, f32) = (1280.0, 720.0);
/// A stored window with a side outside of this is taken for damage.
const SANE_WINDOW_SIDES: RangeInclusive<f32> = 300.0..=8000.0;
/// Beyond these scales the interface is too small to read, or too large to fit.
const MIN_SCALE: f32 = 0.5;
const MAX_SCALE: f32 = 2.5;
/// The scale is kept to tenths, so that errors of rounding do not add up as it is stepped.
const SCALE_STEPS_PER_UNIT: f32 = 10.0;

/// Every field has a default and unknown ones are passed over, so any release reads any other's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Prefs {
    /// `None` follows the system.
    lang: Option<Lang>,
    is_dark: Option<bool>,
    has_motion: Option<bool>,
    scale: f32,
    window: (f32, f32),
    recent: Vec<PathBuf>,
    link_base: Option<String>,
    code_language: Language,
    left_off: Option<LeftOff>,
    /// From `--lang`, which holds for one run.
    #[serde(skip)]
    lang_override: Option<Lang>,
}

impl Default for Prefs {
    fn default() -> Self {
        Self {
            lang: None,
            is_dark: None,
            has_motion: None,
            scale: 1.0,
            window: USUAL_WINDOW,
            recent: Vec::new(),
            link_base: None,
            code_language: Language::default(),
            left_off: None,
            lang_override: None,
        }
    }
}

impl Prefs {
    /// How much one press of a key changes the scale.
    pub const SCALE_STEP: f32 = 1.0 / SCALE_STEPS_PER_UNIT;

    /// Reads the stored settings. Damaged ones are the defaults, and absurd values are made usable.
    pub fn read(text: &str) -> Self {
        let mut prefs: Self = ron::from_str(text).unwrap_or_default();
        let (width, height) = prefs.window;
        if !SANE_WINDOW_SIDES.contains(&width) || !SANE_WINDOW_SIDES.contains(&height) {
            prefs.window = USUAL_WINDOW;
        }
        prefs.set_scale(if prefs.scale.is_finite() { prefs.scale } else { 1.0 });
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
        self.lang = Some(self.lang().other());
        self.lang_override = None;
    }

    /// `None` follows the system.
    pub fn is_dark(&self) -> Option<bool> {
        self.is_dark
    }

    pub fn set_dark(&mut self, is_dark: bool) {
        self.is_dark = Some(is_dark);
    }

    /// `None` follows the system.
    pub fn has_motion(&self) -> Option<bool> {
        self.has_motion
    }

    pub fn set_has_motion(&mut self, has_motion: bool) {
        self.has_motion = Some(has_motion);
    }

    pub fn left_off(&self) -> Option<&LeftOff> {
        self.left_off.as_ref()
    }

    pub fn set_left_off(&mut self, left_off: LeftOff) {
        self.left_off = Some(left_off);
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
        let rounded = (scale * SCALE_STEPS_PER_UNIT).round() / SCALE_STEPS_PER_UNIT;
        self.scale = rounded.clamp(MIN_SCALE, MAX_SCALE);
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

    /// Puts `path` first among the recent files.
    pub fn remember(&mut self, path: &Path) {
        // RON cannot hold a path that is not Unicode, and a browser's download has no path.
        if let Some(path) = path.canonicalize().ok().filter(|path| path.to_str().is_some()) {
            self.recent.retain(|other| *other != path);
            self.recent.insert(0, path);
            self.recent.truncate(MAX_RECENT);
        }
    }
}
