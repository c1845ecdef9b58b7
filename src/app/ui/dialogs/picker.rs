//! The lessons of each course as thumbnails, a field that finds one, and the recent files.

use std::sync::Arc;

use egui::{Event, FocusDirection, Key, RichText, Ui, vec2};
use itertools::Itertools as _;

use crate::app::action::{Action, command_key};
use crate::app::command::FileCommand;
use crate::app::screen::{Dialog, Purpose};
use crate::app::ui::widgets::{UiContext, action_ui, command_ui, pill, small_ui, text_ui, tile_ui, warning_ui};
use crate::picture::{draw_graph, draw_thumbnail, elide};
use crate::scenario::{Course, Lesson, bundled, composed};
use crate::text::{Lang, t};

/// A row has as many cards as fit at this width, which leaves a title room beside its thumbnail.
const CARD_EMS: f32 = 15.0;
/// The name of a recent file is cut to this width, so that several fit in a row.
const MAX_NAME_WIDTH: f32 = 200.0;

/// A lesson as the list has it.
struct Listed<'a> {
    lesson: &'a Arc<Lesson>,
    /// Only the lessons of a course that is taught have numbers.
    number: Option<usize>,
    chapter: String,
}

impl Listed<'_> {
    /// Whether `query` is its number, or each word of that is in its title, its name, its puzzle or its chapter.
    fn matches(&self, query: &str) -> bool {
        if let Ok(number) = query.trim().parse() {
            return self.number == Some(number);
        }
        let scenario = &self.lesson.scenario;
        let titles = Lang::ALL.into_iter().flat_map(|lang| [lang.title(scenario), lang.subject(scenario)]);
        let words = composed(titles.chain([self.lesson.name(), self.chapter.clone()]).join(" ")).to_lowercase();
        composed(query).to_lowercase().split_whitespace().all(|word| words.contains(word))
    }
}

pub(super) fn picker_ui(ui: &mut Ui, cx: &mut UiContext<'_>, query: &str, is_new: bool) {
    let courses = cx.state.player().courses();
    let sections = courses.all().map(|course| (course, listed(cx, course, query))).collect_vec();
    let found = sections.iter().flat_map(|(_, listed)| listed).map(|listed| listed.lesson).collect_vec();
    let to_focus = field_ui(ui, cx, query, &found, is_new);
    if query.trim().is_empty() {
        ui.horizontal_wrapped(|ui| files_ui(ui, cx));
        ui.horizontal_wrapped(|ui| classes_ui(ui, cx));
    } else if found.is_empty() {
        ui.label(t!(cx.lang, "picker-none"));
    }

    for (course, listed) in sections.iter().filter(|(_, listed)| !listed.is_empty()) {
        // The bundled course needs no title while it is the only one.
        if courses.own().is_some() || listed[0].number.is_none() {
            ui.add_space(10.0);
            ui.label(RichText::new(composed(course.title(cx.lang.code()))).size(cx.style.size.large + 4.0));
        }
        for line in cx.lang.damaged_files(course) {
            warning_ui(ui, cx, composed(line));
        }
        course_ui(ui, cx, listed, to_focus, is_new);
    }
}

/// The lessons of `course` that `query` finds.
fn listed<'a>(cx: &UiContext<'_>, course: &'a Course, query: &str) -> Vec<Listed<'a>> {
    let courses = cx.state.player().courses();
    let is_taught = [courses.own(), Some(&*bundled::COURSE)].into_iter().flatten().any(|it| std::ptr::eq(it, course));
    let all = (1..).zip(course.lessons()).map(|(number, lesson)| Listed {
        lesson,
        number: is_taught.then_some(number),
        chapter: course.chapter_of(lesson, cx.lang.code()),
    });
    all.filter(|listed| listed.matches(query)).collect()
}

/// The field that finds a lesson. Enter opens the first that is `found`. An arrow key leaves it for the cards, and then
/// this returns the lesson whose card is to have the focus.
fn field_ui<'a>(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    query: &str,
    found: &[&'a Arc<Lesson>],
    is_new: bool,
) -> Option<&'a Arc<Lesson>> {
    let is_pressed = |ui: &Ui, key| ui.input(|input| input.key_pressed(key));
    let (field, changed) = text_ui(ui, &t!(cx.lang, "picker-find"), query, 1);
    let has_focus = field.has_focus();
    let typed_elsewhere = ui.input(|input| {
        let texts =
            input.events.iter().filter_map(|event| if let Event::Text(text) = event { Some(text) } else { None });
        texts.filter(|text| !text.trim().is_empty() && !has_focus).join("")
    });
    if let Some(query) = changed.or_else(|| (!typed_elsewhere.is_empty()).then_some(typed_elsewhere)) {
        cx.push(Dialog::Picker(query));
        field.request_focus();
    }
    // On a phone the focus would bring up a keyboard, which covers the lessons.
    if is_new && !cx.form.is_small() {
        field.request_focus();
    }

    let is_typing = !query.trim().is_empty();
    let open = found.iter().position(|lesson| cx.state.session().standing().is_at(lesson)).filter(|_| !is_typing);
    if field.lost_focus() && is_pressed(ui, Key::Enter) {
        cx.push(FileCommand::OpenLesson(Arc::clone(found.get(open.unwrap_or(0))?)));
    }
    if !field.has_focus() {
        // Left and right follow the lessons' numbers, past the end of a row too.
        for (key, direction) in [(Key::ArrowLeft, FocusDirection::Previous), (Key::ArrowRight, FocusDirection::Next)] {
            if is_pressed(ui, key) {
                ui.memory_mut(|memory| memory.move_focus(direction));
            }
        }
        return None;
    }
    let place = match open.unwrap_or(0) {
        here if is_pressed(ui, Key::ArrowDown) => here,
        here if is_pressed(ui, Key::ArrowRight) && !is_typing => here + 1,
        here if is_pressed(ui, Key::ArrowLeft) && !is_typing => here.saturating_sub(1),
        _ => return None,
    };
    found.get(place).copied()
}

/// A button for each bundled class. That of the class being given leaves it.
fn classes_ui(ui: &mut Ui, cx: &mut UiContext<'_>) {
    small_ui(ui, t!(cx.lang, "picker-classes"));
    for class in bundled::CLASSES.iter() {
        let is_given = cx.state.player().courses().class().is_some_and(|given| std::ptr::eq(given, class));
        let number = |lesson| bundled::COURSE.lessons().iter().position(|other| other == lesson).map(|index| index + 1);
        let label =
            format!("{} ({})", class.title(cx.lang.code()), class.lessons().iter().filter_map(number).join(", "));
        let label = if cx.form.is_small() { class.title(cx.lang.code()) } else { label };
        command_ui(ui, cx, &label, is_given, FileCommand::GiveClass((!is_given).then_some(class)));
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

/// The cards of a course, by chapter.
fn course_ui(ui: &mut Ui, cx: &mut UiContext<'_>, listed: &[Listed<'_>], to_focus: Option<&Arc<Lesson>>, is_new: bool) {
    let room = ui.available_width() - 10.0;
    let cards_per_row = (room / (cx.style.size.body * CARD_EMS)).floor().max(1.0);
    let width = ((room / cards_per_row).floor() - ui.spacing().item_spacing.x).max(60.0);

    for chapter in listed.chunk_by(|a, b| a.chapter == b.chapter) {
        ui.add_space(6.0);
        if !chapter[0].chapter.is_empty() {
            ui.heading(composed(&chapter[0].chapter));
        }
        ui.horizontal_wrapped(|ui| {
            for &Listed { lesson, number, .. } in chapter {
                let card = card_ui(ui, cx, lesson, number, width);
                if to_focus == Some(lesson) {
                    card.request_focus();
                }
                if is_new && number.is_some() && cx.state.session().standing().is_at(lesson) {
                    card.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
                }
            }
        });
    }
}

fn card_ui(
    ui: &mut Ui,
    cx: &mut UiContext<'_>,
    lesson: &Arc<Lesson>,
    number: Option<usize>,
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
            match &thumbnail.graph {
                Some(graph) => draw_graph(canvas, picture, graph, thumbnail.start),
                None => draw_thumbnail(canvas, picture, thumbnail.world.as_ref(), thumbnail.start),
            }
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
