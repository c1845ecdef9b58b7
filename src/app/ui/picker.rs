//! The bundled scenarios as thumbnails, and the recent files.

use std::sync::LazyLock;

use egui::{Ui, vec2};
use itertools::Itertools as _;

use super::context::UiContext;
use super::widgets::{action_ui, pill, small_ui, tile_ui};
use crate::app::action::{Action, command_key};
use crate::app::command::FileCommand;
use crate::app::parts::{Origin, Purpose};
use crate::picture::draw_thumbnail;
use crate::puzzle::Puzzle;
use crate::scenario::{Bundled, Scenario, Shelf};
use crate::text::t;

struct Card {
    bundled: &'static Bundled,
    scenario: Scenario,
    puzzle: Puzzle,
}

static CARDS: LazyLock<Vec<Card>> = LazyLock::new(|| {
    let card = |bundled: &'static Bundled| {
        let scenario = bundled.scenario();
        Some(Card { bundled, puzzle: Puzzle::new(&scenario.board).ok()?, scenario })
    };
    Bundled::ALL.iter().filter_map(card).collect()
});

pub(super) fn picker_ui(ui: &mut Ui, cx: &mut UiContext<'_>, is_new: bool) {
    ui.horizontal_wrapped(|ui| {
        action_ui(ui, cx, Action::Open, false);
        action_ui(ui, cx, Action::Paste, false);
        if !cx.state.prefs.recent().is_empty() {
            small_ui(ui, t!(cx.lang, "picker-recent"));
        }
        for path in cx.state.prefs.recent() {
            let name = crate::picture::font::elide(
                &path.file_name().unwrap_or_default().to_string_lossy(),
                cx.style.size.body,
                200.0,
            );
            if pill(ui, cx, &name, false).on_hover_text(path.display().to_string()).clicked() {
                cx.push(FileCommand::Chosen(Purpose::Open, Some(path.clone())));
            }
        }
        if !cx.form.is_small() {
            small_ui(ui, t!(cx.lang, "picker-paste-hint", ctrl = command_key(cx.os)));
        }
    });
    let mut numbers = 1..;
    for cards in CARDS
        .chunk_by(|a, b| a.bundled.chapter == b.bundled.chapter)
        .sorted_by_key(|cards| cards[0].bundled.shelf != Shelf::Course)
    {
        let Bundled { shelf, chapter, .. } = *cards[0].bundled;
        ui.add_space(6.0);
        ui.heading(chapter.map_or_else(|| t!(cx.lang, "shelf-boards"), |chapter| cx.lang.chapter(chapter)));
        let room = ui.available_width() - 10.0;
        let width =
            (room / (room / (cx.style.size.body * 15.0)).floor().max(1.0)).floor() - ui.spacing().item_spacing.x;
        ui.horizontal_wrapped(|ui| {
            for (card, number) in cards.iter().zip(&mut numbers) {
                let response = card_ui(ui, cx, card, (shelf == Shelf::Course).then_some(number), width.max(60.0));
                // The arrow keys go on from the open lesson, or from the first.
                if is_new
                    && shelf == Shelf::Course
                    && (number == 1 || cx.state.session.document().origin() == &Origin::Bundled(card.bundled))
                {
                    response.request_focus();
                }
            }
        });
    }
}

fn card_ui(ui: &mut Ui, cx: &mut UiContext<'_>, card: &Card, number: Option<u32>, width: f32) -> egui::Response {
    let (title, style) = (cx.lang.title(&card.scenario), cx.style);
    let is_open = cx.state.session.document().origin() == &Origin::Bundled(card.bundled);
    let response = tile_ui(ui, cx, vec2(width, style.size.body * 5.2), &title, is_open, |canvas, rect| {
        let inside = rect.shrink(7.0);
        let (picture, words) = inside.split_left_right_at_x(inside.left() + inside.height());
        draw_thumbnail(
            canvas,
            picture,
            &card.puzzle,
            card.puzzle.rules().starts().first().copied().filter(|_| !card.puzzle.schema().covers_every_state()),
        );
        let (above, below) =
            words.with_min_x(words.left() + 8.0).split_top_bottom_at_y(words.top() + style.size.small + 6.0);
        let puzzle = style.lang.puzzle(card.scenario.kind());
        canvas.label(
            &number.map_or_else(|| puzzle.clone(), |number| format!("{number} · {puzzle}")),
            above,
            style.size.small,
            style.theme.muted,
        );
        canvas.paragraph(&title, below, style.size.body, style.theme.ink);
    });
    if response.clicked() {
        cx.push(FileCommand::OpenBundled(card.bundled));
    }
    response
}
