use wasm_bindgen::prelude::*;

use crate::app::platform::{self, Store};
use crate::app::window::{App, Launch};

// Defined in assets/web/page.js.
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
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let link = platform::new_link();
        let document = platform::last_place(link.as_ref().map(|(origin, _)| origin));
        let launch = Launch { unread: link.filter(|_| document.is_none()), document, ..Launch::default() };
        Ok(Box::new(App::new(&creation.egui_ctx, launch, store)))
    });
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    eframe::WebRunner::new().start(canvas.dyn_into()?, options, create).await
}
