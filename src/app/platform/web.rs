use std::cell::RefCell;
use std::io;
use std::path::Path;

use egui::{Context, DroppedFileHandle};
use wasm_bindgen::prelude::*;

use super::Store;
use crate::app::{App, FileCommand, Launch, Mailbox, Purpose};
use crate::scenario::{Cause, MAX_FILE_BYTES, ReadError};

pub(in crate::app) const CAN_QUIT: bool = false;

// Defined in assets/web/page.js.
#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = showRunning)]
    fn show_running();
    #[wasm_bindgen(js_name = showFailure)]
    fn show_failure(detail: &str);
    #[wasm_bindgen(js_name = setTitle)]
    fn set_page_title(title: &str, is_unsaved: bool);
    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_page_full_screen(is_full: bool);
    fn download(name: &str, bytes: &[u8]);
    pub(in crate::app) fn announce(sentence: &str);
}

pub(crate) fn run() {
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
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let launch = Launch { command: changed_link(), ..Launch::default() };
        Ok(Box::new(App::new(&creation.egui_ctx, launch, Store::of_user())))
    });
    let options = eframe::WebOptions { dithering: false, ..Default::default() };
    eframe::WebRunner::new().start(canvas.dyn_into()?, options, create).await
}

/// The link in the address bar, the first time it is seen.
fn changed_link() -> Option<FileCommand> {
    thread_local!(static SEEN: RefCell<String> = const { RefCell::new(String::new()) });
    let location = web_sys::window()?.location();
    let fragment = location.hash().ok()?;
    let is_new = SEEN.replace(fragment.clone()) != fragment && fragment.len() > 1;
    is_new.then(|| FileCommand::Received {
        name: None,
        bytes: Ok(location.href().unwrap_or(fragment).into_bytes()),
        purpose: Purpose::Open,
    })
}

pub(in crate::app) fn follow_address(mailbox: &Mailbox) {
    changed_link().into_iter().for_each(|command| mailbox.send(command));
}

pub(in crate::app) fn page_address() -> Option<String> {
    web_sys::window()?.location().href().ok()
}

/// A page can read only the files that it is handed.
pub(in crate::app) fn read(_path: &Path) -> Result<Vec<u8>, ReadError> {
    Err(Cause::Io(io::ErrorKind::NotFound).into())
}

pub(in crate::app) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    download(&path.to_string_lossy(), bytes);
    Ok(())
}

pub(in crate::app) fn ask_path(purpose: Purpose, name: String, mailbox: &Mailbox) {
    if matches!(purpose, Purpose::Save | Purpose::Export) {
        return mailbox.send(FileCommand::Chosen(purpose, Some(name.into())));
    }
    let mailbox = mailbox.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let Some(file) = rfd::AsyncFileDialog::new().pick_file().await else { return };
        let bytes = if file.inner().size() > MAX_FILE_BYTES as f64 {
            Err(Cause::FileTooLarge.into())
        } else {
            Ok(file.read().await)
        };
        mailbox.send(FileCommand::Received { name: Some(file.file_name()), bytes, purpose });
    });
}

pub(in crate::app) fn read_dropped(file: DroppedFileHandle, mailbox: &Mailbox) {
    let mailbox = mailbox.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let bytes = file.bytes_async().await.map_err(|_| Cause::Io(io::ErrorKind::Other).into());
        mailbox.send(FileCommand::Received {
            name: Some(file.path().display().to_string()),
            bytes,
            purpose: Purpose::Open,
        });
    });
}

pub(in crate::app) fn set_full_screen(_ctx: &Context, is_full: bool) {
    set_page_full_screen(is_full);
}

pub(in crate::app) fn set_title(_ctx: &Context, title: &str, is_unsaved: bool) {
    set_page_title(title, is_unsaved);
}
