//! What the window asks of a browser: the clipboard, file dialogs, the address bar and the page's title.

use std::cell::RefCell;
use std::io;

use egui::{Context, DroppedFileHandle};
use wasm_bindgen::prelude::*;

use super::web_course;
use crate::app::command::{Command, FileCommand};
use crate::app::document::Origin;
use crate::app::mailbox::Mailbox;
use crate::app::screen::Purpose;
use crate::input::{FileError, MAX_FILE_BYTES};
use crate::scenario::link;
use crate::text::{Lang, t};

pub(crate) const CAN_QUIT: bool = false;

// Defined in src/app/platform/page/page.js.
#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    #[wasm_bindgen(js_name = setTitle)]
    fn set_page_title(title: &str, is_unsaved: bool);
    #[wasm_bindgen(js_name = setFullScreen)]
    fn set_page_full_screen(is_full: bool);
    #[wasm_bindgen(js_name = setFragment)]
    fn set_fragment(fragment: &str);
    #[wasm_bindgen(js_name = copyOrShow)]
    async fn copy_or_show(text: &str, advice: &str, close: &str) -> JsValue;
    #[wasm_bindgen(js_name = askForText)]
    async fn ask_for_text(advice: &str, open: &str, cancel: &str) -> JsValue;
    #[wasm_bindgen(js_name = onLeavingFullScreen)]
    fn on_leaving_full_screen(tell: JsValue);
    #[wasm_bindgen(js_name = onMotionWish)]
    fn on_motion_wish(tell: JsValue);
    #[wasm_bindgen(js_name = onEnteringAddress)]
    fn on_entering_address(tell: JsValue);
    pub(crate) fn announce(sentence: &str);
}

thread_local! {
    /// The part of the address from `#` on, as the app last saw or set it.
    static FRAGMENT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// The link in the address bar, each time that it is entered. A fragment such as `#top` is none.
pub(crate) fn new_link() -> Option<String> {
    let fragment = web_sys::window()?.location().hash().ok()?;
    let is_new = FRAGMENT.replace(fragment.clone()) != fragment;
    (is_new && link::fragment(&fragment).is_some()).then_some(fragment)
}

/// Opens a link that is put in the address bar. Once that has settled, the address holds a link only
/// if the open document came from it, so that a reload never brings back another board.
pub(crate) fn keep_address(open: &Origin, is_settled: bool, mailbox: &Mailbox) {
    let wanted = if let Origin::Address(fragment) = open { fragment.as_str() } else { "" };
    if let Some(link) = new_link() {
        let origin = Origin::Address(link.clone());
        mailbox.send(FileCommand::Received { origin, bytes: Ok(link.into_bytes()), purpose: Purpose::Open });
    } else if is_settled && FRAGMENT.replace(wanted.to_owned()) != wanted {
        set_fragment(wanted);
    }
}

/// Where the browser refuses, as it does on plain http, the page shows the text to copy by hand.
pub(crate) fn copy(text: String, done: String, lang: Lang, mailbox: &Mailbox) {
    let mailbox = mailbox.clone();
    wasm_bindgen_futures::spawn_local(async move {
        // All but the first line of `done` holds either way.
        let mut advice = t!(lang, "copy-by-hand");
        for line in done.lines().skip(1) {
            advice.push(' ');
            advice.push_str(line);
        }
        if copy_or_show(&text, &advice, &t!(lang, "close")).await.is_truthy() {
            mailbox.send(Command::Tell(done));
        }
    });
}

pub(crate) fn fit_window(_ctx: &Context) {}

/// A finger cannot paste into a canvas, so the page shows a field of its own.
pub(crate) fn ask_paste(lang: Lang, mailbox: &Mailbox) {
    let mailbox = mailbox.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let advice = t!(lang, "paste-by-hand");
        let open = t!(lang, "path-open");
        let cancel = t!(lang, "cancel");
        if let Some(text) = ask_for_text(&advice, &open, &cancel).await.as_string() {
            mailbox.send(Command::Paste(text));
        }
    });
}

pub(crate) fn listen(mailbox: &Mailbox) {
    web_course::listen(mailbox.clone());
    let ctx = mailbox.ctx.clone();
    let take_link_as_new = move || {
        FRAGMENT.take();
        ctx.request_repaint();
    };
    on_entering_address(Closure::<dyn Fn()>::new(take_link_as_new).into_js_value());

    let mailbox = mailbox.clone();
    on_leaving_full_screen(Closure::<dyn Fn()>::new(move || mailbox.send(Command::LeftFullScreen)).into_js_value());
}

pub(crate) fn ask_about_motion(mailbox: &Mailbox) {
    let mailbox = mailbox.clone();
    let tell = move |is_reduced| mailbox.send(Command::SystemMotion { is_reduced });
    on_motion_wish(Closure::<dyn Fn(bool)>::new(tell).into_js_value());
}

pub(crate) fn page_address() -> Option<String> {
    web_sys::window()?.location().href().ok()
}

pub(crate) fn ask_path(purpose: Purpose, name: String, mailbox: &Mailbox) {
    if purpose.is_writing() {
        return mailbox.send(FileCommand::Chosen(purpose, Some(name.into())));
    }
    if purpose == Purpose::OpenCourse {
        return web_course::pick_folder();
    }
    let mailbox = mailbox.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let Some(file) = rfd::AsyncFileDialog::new().pick_file().await else { return };
        let bytes = if file.inner().size() > MAX_FILE_BYTES as f64 {
            Err(FileError::TooLarge.into())
        } else {
            Ok(file.read().await)
        };
        mailbox.send(FileCommand::Received { origin: Origin::Unsaved(Some(file.file_name())), bytes, purpose });
    });
}

pub(crate) fn read_dropped(file: DroppedFileHandle, mailbox: &Mailbox) {
    let mailbox = mailbox.clone();
    wasm_bindgen_futures::spawn_local(async move {
        let bytes = file.bytes_async().await.map_err(|_| FileError::Io(io::ErrorKind::Other).into());
        mailbox.send(FileCommand::Received {
            origin: Origin::Unsaved(Some(file.path().display().to_string())),
            bytes,
            purpose: Purpose::Open,
        });
    });
}

pub(crate) fn set_full_screen(_ctx: &Context, is_full: bool) {
    set_page_full_screen(is_full);
}

pub(crate) fn set_title(_ctx: &Context, title: &str, is_unsaved: bool) {
    set_page_title(title, is_unsaved);
}
