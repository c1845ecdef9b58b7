//! A message that goes away by itself.

use std::time::Duration;

use web_time::Instant;

use crate::app::work::clock;

#[derive(Default)]
pub(crate) struct Toast(Option<(String, Instant)>);

impl Toast {
    pub fn show(&mut self, text: String) {
        let reading_time = Duration::from_millis(2500 + 45 * text.chars().count() as u64);
        self.0 = Some((text, clock::now() + reading_time));
    }

    /// Shows a line for each text. With no texts, what was shown goes.
    pub fn show_all(&mut self, texts: Vec<String>) {
        if texts.is_empty() { self.dismiss() } else { self.show(texts.join("\n")) }
    }

    pub fn dismiss(&mut self) {
        self.0 = None;
    }

    pub fn text(&self) -> Option<&str> {
        self.0.as_ref().filter(|_| self.time_left().is_some()).map(|(text, _)| text.as_str())
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.0.as_ref()?.1.checked_duration_since(clock::now())
    }
}
