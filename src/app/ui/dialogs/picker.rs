//! The lessons of each course as thumbnails, and the recent files.

use std::sync::Arc;

use egui::{FocusDirection, Key, RichText, Ui, vec2};

use crate::app::action::{Action, command_key};
use crate::app::command::FileCommand;
use crate::app::document::Standing;
use crate::app::screen::Purpose;
use crate::app::ui::widgets::{UiContext, action_ui, pill, small_ui, tile_ui, warning_ui};
use crate::picture::{draw_thumbnail, elide};
use crate::scenario::{Course, Lesson, composed};
use crate::text::t;

/// A row has as many cards as fit at this width, which leaves a title room beside its thumbnail.
const CARD_EMS: f32 = 15.0;
/// The name of a recent file is cut to this width, so that several fit in a row.
const MAX_NAME_WIDTH: f32 = 200.0;

pub(super) fn picker_ui(ui: &mut Ui, cx: &mut UiContext<'_>, is_new: bool) {
    // Left and right follow the lessons' numbers, past the end of a row too.
    for (key, direction) in [(Key::ArrowLeft, FocusDirection::Previous), (Key::ArrowRight, FocusDirection::Next)] {
        if ui.input(|input| input.key_pressed(key)) {
            ui.memory_mut(|memory| memory.move_focus(direction));
        }
    }
    ui.horizontal_wrapped(|ui| files_ui(ui, cx));

    let courses = cx.state.player().courses();
    for course in courses.all() {
        let is_taught = courses.is_in_a_course(&Standing::At(course.lessons()[0].path.clone()));
        // The bundled course needs no title while it is the only one.
        if courses.own().is_some() || !is_taught {
            ui.add_space(10.0);
            ui.label(RichText::new(composed(course.title(cx.lang.code()))).size(cx.style.size.large + 4.0));
        }
        for line in cx.lang.damaged_files(course) {
            warning_ui(ui, cx, composed(line));
        }
        course_ui(ui, cx, course, is_taught, is_new);
    }
}

fn files_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    for action in [Action::Open, Action::Paste, Action::OpenCourse] {
        action_ui(ui, cx, action, false);
    }
    if !cx.state.prefs().recent().is_empty() {
        small_ui(ui, t!(cx.lang, "picker-recent"));
    }
    for path in cx.state.prefs().recent() {
        let name = elide(&path.file_name().unwrap_or_default().to_string_lossy(), cx.style.size.body, MAX_NAME_WIDTH);
        if pill(ui, cx, &name, false).on_hover_text(composed(path.display().to_string())).clicked() {
            cx.push(FileCommand::Chosen(Purpose::Open, Some(path.clone())));
        }
    }
    if !cx.form.is_small() {
        small_ui(ui, t!(cx.lang, "picker-paste-hint", ctrl = command_key(cx.os)));
    }
}

/// The cards of a course, by chapter. Only the course that `is_taught` numbers them and takes the focus.
fn course_ui(ui: &mut Ui, cx: &mut UiContext<'_>, course: &Course, is_taught: bool, is_new: bool) {
    let room = ui.available_width() - 10.0;
    let cards_per_row = (room / (cx.style.size.body * CARD_EMS)).floor().max(1.0);
    let width = ((room / cards_per_row).floor() - ui.spacing().item_spacing.x).max(60.0);

    let mut numbers = 1..;
    for lessons in course.lessons().chunk_by(|a, b| a.path.parent() == b.path.parent()) {
        ui.add_space(6.0);
        let chapter = course.chapter_of(&lessons[0], cx.lang.code());
        if !chapter.is_empty() {
            ui.heading(composed(chapter));
        }
        ui.horizontal_wrapped(|ui| {
            for (lesson, number) in lessons.iter().zip(&mut numbers) {
                let card = card_ui(ui, cx, lesson, is_taught.then_some(number), width);
                if is_new && is_taught {
                    focus_if_current(cx, &card, lesson);
                }
            }
        });
    }
}

/// Makes the arrow keys go on from the open lesson, or else from the first.
fn focus_if_current(cx: &UiContext<'_>, card: &egui::Response, lesson: &Arc<Lesson>) {
    let is_first = *lesson == cx.state.player().courses().current().lessons()[0];
    let is_open = cx.state.session().standing().is_at(lesson);
    if is_first || is_open {
        card.request_focus();
    }
    if is_open && !is_first {
        card.scroll_to_me_animation(Some(egui::Align::Center), egui::style::ScrollAnimation::none());
    }
}

fn card_ui(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    lesson: &Arc<Lesson>,
    number: Option<u32>,
    width: f32,
) -> egui::Response {
    let scenario = &lesson.scenario;
    let style = cx.style;
    let title = cx.lang.lesson_title(scenario, Some(lesson));
    let is_open = cx.state.session().standing().is_at(lesson);
    let response = tile_ui(ui, cx, vec2(width, style.size.body * 5.2), &title, is_open, |canvas, rect| {
        let inside = rect.shrink(7.0);
        let (picture, words) = inside.split_left_right_at_x(inside.left() + inside.height());
        if let Some(thumbnail) = lesson.thumbnail() {
            draw_thumbnail(canvas, picture, thumbnail.world.as_ref(), thumbnail.start);
        }
        let (above, below) =
            words.with_min_x(words.left() + 8.0).split_top_bottom_at_y(words.top() + style.size.small + 6.0);
        let puzzle = style.lang.subject(scenario);
        let caption = match number {
            Some(number) => format!("{number} · {puzzle}"),
            None => puzzle,
        };
        canvas.label(&caption, above, style.size.small, style.theme.muted);
        canvas.paragraph(&title, below, style.size.body, style.theme.ink);
    });
    if response.clicked() {
        cx.push(FileCommand::OpenLesson(Arc::clone(lesson)));
    }
    response
}
