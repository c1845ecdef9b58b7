//! The dialogs about an input that was read: which puzzle it is, which case is meant, and where it is wrong.

use egui::text::LayoutJob;
use egui::{Frame, TextFormat, Ui};

use super::parts::buttons_ui;
use crate::app::command::FileCommand;
use crate::app::screen::Opened;
use crate::app::ui::widgets::{UiContext, small_ui};
use crate::picture::font;
use crate::puzzle::Kind;
use crate::scenario::{Case, ReadError, TextPosition};
use crate::text::t;

/// Each case is a button that costs time in every frame, and a longer list would not be read.
const MAX_CASES: usize = 100;
/// So much of a case is quoted on its button, which is about as much as the dialog has room for.
const QUOTED_CHARS: usize = 60;

/// Offers the puzzles that the input can be, and says why it cannot be the others.
pub(super) fn puzzles_ui(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    readings: &[(Kind, Result<Opened, ReadError>)],
    is_new: bool,
) {
    let lang = cx.lang;
    let mut buttons = Vec::new();
    let mut errors = Vec::new();
    for (kind, reading) in readings {
        match reading {
            Ok(_) => buttons.push((lang.puzzle(*kind), FileCommand::ReadAs(*kind).into())),
            Err(error) => errors.push(format!("{}: {}", lang.puzzle(*kind), lang.read_error(error))),
        }
    }

    if !buttons.is_empty() {
        ui.label(t!(lang, "which-puzzle"));
        buttons_ui(ui, cx, is_new, buttons);
    }
    if !errors.is_empty() {
        small_ui(ui, t!(lang, "which-puzzle-not"));
    }
    for error in errors {
        small_ui(ui, error);
    }
}

pub(super) fn cases_ui(ui: &mut Ui, cx: &mut UiContext<'_>, cases: &[Case], is_new: bool) {
    ui.label(t!(cx.lang, "which-case", count = cx.lang.count(cases.len() as u64)));
    for (index, case) in cases.iter().enumerate().take(MAX_CASES) {
        let label = t!(cx.lang, "which-case-one", number = index + 1, line = case.line, start = start_of(case));
        let label = font::elide(&label, cx.style.size.body, ui.available_width() - 40.0);
        buttons_ui(ui, cx, is_new && index == 0, [(label, FileCommand::ReadCase(index).into())]);
    }
    if cases.len() > MAX_CASES {
        small_ui(ui, t!(cx.lang, "which-case-more", count = MAX_CASES));
    }
}

/// The first rows of a case on one line, with slashes between them.
fn start_of(case: &Case) -> String {
    let rows = case.text.lines().map(str::trim).filter(|row| !row.is_empty());
    let start: String = rows.flat_map(|row| row.chars().chain(" / ".chars())).take(QUOTED_CHARS).collect();
    start.trim_end_matches([' ', '/']).to_owned()
}

/// Quotes the input around an error, with the character at fault marked.
pub(super) fn snippet_ui(ui: &mut Ui, cx: &UiContext<'_>, position: &TextPosition) {
    let theme = cx.style.theme;
    let plain = TextFormat::simple(egui::FontId::proportional(cx.style.size.large), theme.ink);
    let marked = TextFormat {
        color: theme.refused,
        background: theme.refused_tint,
        underline: (2.0, theme.refused).into(),
        ..plain.clone()
    };
    let (spot, rest) = position.after.split_at(position.after.ceil_char_boundary(1));
    let mut job = LayoutJob::default();
    for (text, format) in [(position.before.as_str(), &plain), (spot, &marked), (rest, &plain)] {
        job.append(text, 0.0, format.clone());
    }
    Frame::new().fill(theme.page).corner_radius(6).inner_margin(8).show(ui, |ui| ui.label(job));
}
