//! The settings and the copy of unsaved edits, in the browser's local storage.

use std::io;

use web_sys::Storage;

const PREFS_KEY: &str = "bfscope.settings";
const DRAFT_PREFIX: &str = "bfscope.unsaved.";

pub(crate) struct Store {
    /// A browser may refuse storage altogether.
    storage: Option<Storage>,
    /// Each tab has a draft of its own.
    draft_key: String,
    orphan_key: Option<String>,
}

impl Store {
    pub fn of_user() -> Self {
        let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
        Self { storage, draft_key: format!("{DRAFT_PREFIX}{}", js_sys::Date::now()), orphan_key: None }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()> {
        let Some(storage) = &self.storage else { return Ok(()) };
        text.map_or_else(|| storage.remove_item(key), |text| storage.set_item(key, text))
            .map_err(|_| io::ErrorKind::QuotaExceeded.into())
    }

    pub fn read_prefs(&self) -> Option<String> {
        self.get(PREFS_KEY)
    }

    pub fn write_prefs(&self, text: &str) -> io::Result<()> {
        self.set(PREFS_KEY, Some(text))
    }

    /// `None` removes it.
    pub fn write_draft(&mut self, text: Option<&str>) -> io::Result<()> {
        self.set(&self.draft_key, text)
    }

    /// The newest draft that `read` accepts. A tab that is still open cannot be told from one that is gone.
    pub fn claim_orphan<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let storage = self.storage.as_ref()?;
        let keys = (0..storage.length().ok()?).filter_map(|index| storage.key(index).ok()?);
        let drafts = itertools::sorted(keys.filter(|key| key.starts_with(DRAFT_PREFIX)));
        let (content, key) = drafts.rev().find_map(|key| Some((read(&self.get(&key)?)?, key)))?;
        self.orphan_key = Some(key);
        Some(content)
    }

    pub fn remove_orphan(&mut self) {
        // One that cannot be removed is only offered again.
        let _ = self.orphan_key.take().map(|key| self.set(&key, None));
    }
}
