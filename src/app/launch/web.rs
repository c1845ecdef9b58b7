//! Starts the app in a page, on what the tab had before a reload or else on what the address names.

use std::path::Path;

use wasm_bindgen::prelude::*;

use crate::app::command::FileCommand;
use crate::app::document::{Document, Origin};
use crate::app::place::Place;
use crate::app::platform::{self, Store};
use crate::app::window::{App, Launch};
use crate::scenario::{Course, CourseFile, ReadError};

// Defined in src/app/platform/page/page.js.
#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = showRunning)]
    fn show_running();
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure(detail: &str);
}

pub(crate) fn run() {
    // It fails only if there is a logger already.
    let _ = eframe::WebLogger::init(log::LevelFilter::Warn);
    wasm_bindgen_futures::spawn_local(async {
        match start().await {
            Ok(()) => show_running(),
            Err(error) => show_failure(&error.as_string().unwrap_or_default()),
        }
    });
}

async fn start() -> Result<(), JsValue> {
    let canvas =
        web_sys::window().and_then(|window| window.document()?.get_element_by_id("bfscope")).ok_or("no canvas")?;
    let store = Store::of_tab().await;

    let mut course = None;
    let mut refused = None;
    if let Some((folder, files)) = platform::published_course().await {
        course = read_course(&folder, &files);
        if course.is_none() {
            // The app says why, as it does for any other folder that it cannot open.
            refused = Some(FileCommand::ReceivedCourse(folder, files));
        }
    }

    let create: eframe::AppCreator<'_> = Box::new(move |creation| {
        let mut app = create_app(&creation.egui_ctx, course, store);
        app.ask_about_motion();
        if let Some(command) = refused {
            app.state.apply(command);
        }
        Ok(Box::new(app))
    });
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    eframe::WebRunner::new().start(canvas.dyn_into()?, options, create).await
}

/// The course in these files, if they hold one with a lesson.
fn read_course(folder: &Path, files: &Result<Vec<CourseFile>, ReadError>) -> Option<Course> {
    let course = Course::read(folder.to_path_buf(), false, files.clone().ok()?).ok()?;
    if course.lessons().is_empty() { None } else { Some(course) }
}

fn create_app(ctx: &egui::Context, published: Option<Course>, store: Store) -> App {
    let course = platform::kept_course().or(published);
    let link = platform::new_link();
    let reloaded = platform::kept_place().and_then(|text| Place::read(&text, link.as_deref(), course.as_ref()));
    if let Some(reloaded) = reloaded {
        return App::reloaded(ctx, reloaded, Launch { course, ..Launch::default() }, store);
    }
    let document = course.as_ref().and_then(|course| course.lessons().first()).map(Document::of_lesson);
    let unread = link.map(|link| (Origin::Address(link.clone()), link.into_bytes()));
    App::new(ctx, Launch { document, course, unread, ..Launch::default() }, store)
}
