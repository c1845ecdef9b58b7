use wasm_bindgen::prelude::*;

use crate::app::command::FileCommand;
use crate::app::document::{Document, Origin};
use crate::app::place::Place;
use crate::app::platform::{self, Store};
use crate::app::window::{App, Launch};
use crate::scenario::Course;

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
    let published = platform::published_course().await;
    let course = published.clone().and_then(|(folder, files)| Course::read(folder, false, files.ok()?).ok());
    let course = course.filter(|course| !course.lessons().is_empty());
    // The app says why, as it does for any other folder that it cannot open.
    let refused = published.filter(|_| course.is_none()).map(|(name, files)| FileCommand::ReceivedCourse(name, files));
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let course = platform::kept_course().or(course);
        let link = platform::new_link();
        let ctx = &creation.egui_ctx;
        let app = match platform::kept_place().and_then(|text| Place::read(&text, link.as_deref(), course.as_ref())) {
            Some(reloaded) => App::reloaded(ctx, reloaded, Launch { course, ..Launch::default() }, store),
            None => {
                let document = course.as_ref().and_then(|course| course.lessons().first()).map(Document::of_lesson);
                let unread = link.map(|link| (Origin::Address(link.clone()), link.into_bytes()));
                App::new(ctx, Launch { document, course, unread, ..Launch::default() }, store)
            }
        };
        Ok(Box::new(app.after(refused)))
    });
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    eframe::WebRunner::new().start(canvas.dyn_into()?, options, create).await
}
