//! A message that goes away by itself.

use std::time::Duration;

use web_time::Instant;

use crate::app::work::clock;

/// A message stays this long, so that it is noticed, and then for as long as it takes to read. Longer times would keep
/// it over the panes.
const TIME_TO_NOTICE: Duration = Duration::from_millis(2500);
const TIME_TO_READ_A_CHAR: Duration = Duration::from_millis(45);

#[derive(Default)]
pub(crate) struct Toast {
    message: Option<Message>,
}

struct Message {
    text: String,
    shown_until: Instant,
}

impl Toast {
    pub fn show(&mut self, text: String) {
        let reading_time = TIME_TO_NOTICE + TIME_TO_READ_A_CHAR * text.chars().count() as u32;
        self.message = Some(Message { text, shown_until: clock::now() + reading_time });
    }

    /// Shows a line for each text. With no texts, what was shown goes.
    pub fn show_all(&mut self, texts: Vec<String>) {
        if texts.is_empty() { self.dismiss() } else { self.show(texts.join("\n")) }
    }

    pub fn dismiss(&mut self) {
        self.message = None;
    }

    /// The message, while its time has not run out.
    pub fn text(&self) -> Option<&str> {
        let message = self.message.as_ref()?;
        self.time_left().is_some().then_some(message.text.as_str())
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.message.as_ref()?.shown_until.checked_duration_since(clock::now())
    }
}
