//! The settings and the copy of unsaved edits, in the browser's storage.

use std::io;

use wasm_bindgen::prelude::*;

use crate::scenario::read_draft;

// Defined in src/app/platform/page/storage.js.
#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = readSettings)]
    fn read_settings() -> Option<String>;
    #[wasm_bindgen(catch, js_name = writeSettings)]
    fn write_settings(text: &str) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(catch, js_name = writeDraft)]
    fn write_tabs_draft(text: Option<&str>) -> Result<(), js_sys::Error>;
    #[wasm_bindgen(js_name = claimDraft)]
    async fn claim_draft(can_read: &js_sys::Function) -> JsValue;
    #[wasm_bindgen(js_name = removeClaimedDraft)]
    fn remove_claimed_draft();
}

pub(crate) struct Store {
    /// What this tab left before a reload, or else what a closed tab left.
    orphan: Option<String>,
}

impl Store {
    pub async fn of_tab() -> Self {
        let can_read = Closure::<dyn Fn(String) -> bool>::new(|text: String| read_draft(&text).is_ok());
        Self { orphan: claim_draft(can_read.as_ref().unchecked_ref()).await.as_string() }
    }

    pub fn read_prefs(&self) -> Option<String> {
        read_settings()
    }

    pub fn write_prefs(&self, text: &str) -> io::Result<()> {
        write_settings(text).map_err(|error| io_error(&error))
    }

    /// Writes this tab's draft, or removes it if there is no `text`.
    pub fn write_draft(&mut self, text: Option<&str>) -> io::Result<()> {
        write_tabs_draft(text).map_err(|error| io_error(&error))
    }

    pub fn claim_orphan<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        read(&self.orphan.take()?)
    }

    pub fn remove_orphan(&mut self) {
        remove_claimed_draft();
    }
}

fn io_error(error: &js_sys::Error) -> io::Error {
    let is_full = error.name() == "QuotaExceededError";
    let kind = if is_full { io::ErrorKind::QuotaExceeded } else { io::ErrorKind::PermissionDenied };
    kind.into()
}
