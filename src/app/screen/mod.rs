//! What is on screen around the panes, and the settings that it follows.

mod dialog;
mod left_off;
mod prefs;
mod toast;
mod workspace;

pub(crate) use dialog::{Dialog, Dialogs, Failed, LongText, Opened, Purpose, TraceForm, WatchForm};
pub(crate) use left_off::{LeftOff, Source};
pub(crate) use prefs::Prefs;
pub(crate) use toast::Toast;
pub(crate) use workspace::{Panel, Pointing, Sign, Workspace};
