use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use egui::{Context, DroppedFileHandle, ViewportBuilder, ViewportCommand};

use super::Store;
use crate::app::state::{Dialog, Prefs};
use crate::app::{App, FileCommand, Launch, Mailbox, Purpose};
pub(in crate::app) use crate::scenario::disk::{read_file as read, write_file as write};

pub(in crate::app) const CAN_QUIT: bool = true;

pub(crate) enum LaunchError {
    NoDisplay,
    /// With the driver's own words.
    NoGraphics(String),
}

pub(crate) fn run(launch: Launch) -> Result<(), LaunchError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(LaunchError::NoDisplay);
    }
    let store = Store::of_user();
    let size = Prefs::read(&store.read_prefs().unwrap_or_default()).window;
    let viewport = ViewportBuilder::default()
        .with_app_id("bfscope")
        .with_title("bfscope")
        .with_inner_size(size)
        .with_min_inner_size([480.0, 360.0]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };

    // The windowing crates panic when a system library is missing. That is a fault of the machine,
    // and deserves a sentence; once the app runs, a panic is ours and is reported as usual.
    let has_started = Arc::new(AtomicBool::new(false));
    let (usual_hook, is_ours) = (std::panic::take_hook(), Arc::clone(&has_started));
    std::panic::set_hook(Box::new(move |panic| {
        if is_ours.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        has_started.store(true, Ordering::Relaxed);
        Ok(Box::new(App::new(&creation.egui_ctx, launch, store)))
    });
    match catch_unwind(AssertUnwindSafe(|| eframe::run_native("bfscope", options, create))) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::WinitEventLoop(_))) => Err(LaunchError::NoDisplay),
        Ok(Err(error)) => Err(LaunchError::NoGraphics(error.to_string())),
        Err(panic) if has_started.load(Ordering::Relaxed) => std::panic::resume_unwind(panic),
        Err(panic) => Err(LaunchError::NoGraphics(panic.downcast_ref::<String>().cloned().unwrap_or_default())),
    }
}

pub(in crate::app) fn ask_path(purpose: Purpose, name: String, mailbox: &Mailbox) {
    /// Nobody cancels a dialog this fast: there was none to show.
    const NO_DIALOG_TIME: Duration = Duration::from_millis(400);
    let is_saving = matches!(purpose, Purpose::Save | Purpose::Export);
    let mailbox = mailbox.clone();
    // macOS wants the dialog made on this thread, and only awaited on another.
    let answer: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match () {
        () if cfg!(test) => Box::pin(std::future::ready(None)),
        () if is_saving => Box::pin(rfd::AsyncFileDialog::new().set_file_name(&name).save_file()),
        () => Box::pin(rfd::AsyncFileDialog::new().pick_file()),
    };
    std::thread::spawn(move || match (Instant::now(), pollster::block_on(answer)) {
        (asked, None) if asked.elapsed() < NO_DIALOG_TIME => {
            let suggestion = std::env::current_dir().unwrap_or_default().join(if is_saving { &name } else { "" });
            mailbox.send(Dialog::Path(purpose, suggestion.display().to_string()));
        }
        (_, file) => mailbox.send(FileCommand::Chosen(purpose, file.map(|file| file.path().to_owned()))),
    });
}

pub(in crate::app) fn read_dropped(file: DroppedFileHandle, mailbox: &Mailbox) {
    mailbox.send(FileCommand::Chosen(Purpose::Open, Some(file.path().to_owned())));
}

pub(in crate::app) fn set_full_screen(ctx: &Context, is_full: bool) {
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_full));
}

pub(in crate::app) fn set_title(ctx: &Context, title: &str, _is_unsaved: bool) {
    ctx.send_viewport_cmd(ViewportCommand::Title(title.to_owned()));
}

/// A desktop window has no address for links to point at, or to follow.
pub(in crate::app) fn page_address() -> Option<String> {
    None
}

pub(in crate::app) fn follow_address(_mailbox: &Mailbox) {}

/// Screen readers are told through AccessKit here.
pub(in crate::app) fn announce(_sentence: &str) {}
