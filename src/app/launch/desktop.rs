//! Opens the window on a desktop, or says why the machine cannot show one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::ViewportBuilder;

use crate::app::platform::Store;
use crate::app::screen::Prefs;
use crate::app::window::{App, Launch};

/// The window can be made as narrow as a phone, for which there is a layout.
const MIN_WINDOW_SIZE: [f32; 2] = [360.0, 320.0];

pub(crate) enum LaunchError {
    NoDisplay,
    /// The graphics could not be started. The text is the driver's own.
    NoGraphics(String),
}

/// Runs the app until its window is closed.
pub(crate) fn run(launch: Launch) -> Result<(), LaunchError> {
    if !may_have_display() {
        return Err(LaunchError::NoDisplay);
    }
    let store = Store::of_user();
    let options = window_options(&Prefs::read(&store.read_prefs().unwrap_or_default()));

    let has_started = Arc::new(AtomicBool::new(false));
    silence_panics_until(Arc::clone(&has_started));
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        has_started.store(true, Ordering::Relaxed);
        #[cfg(windows)]
        close_own_console();
        let app = App::new(&creation.egui_ctx, launch, store);
        app.ask_about_motion();
        Ok(Box::new(app))
    });
    match catch_unwind(AssertUnwindSafe(|| eframe::run_native("bfscope", options, create))) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::WinitEventLoop(_))) => Err(LaunchError::NoDisplay),
        Ok(Err(error)) => Err(LaunchError::NoGraphics(error.to_string())),
        Err(panic) if has_started.load(Ordering::Relaxed) => std::panic::resume_unwind(panic),
        Err(panic) => Err(LaunchError::NoGraphics(panic.downcast_ref::<String>().cloned().unwrap_or_default())),
    }
}

/// X11 and Wayland name their display in the environment. Windows and macOS are taken to have one.
fn may_have_display() -> bool {
    if cfg!(any(not(unix), target_os = "macos")) {
        return true;
    }
    let names = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"];
    names.into_iter().filter_map(std::env::var_os).any(|value| !value.is_empty())
}

fn window_options(prefs: &Prefs) -> eframe::NativeOptions {
    let viewport = ViewportBuilder::default()
        .with_app_id("bfscope")
        .with_title("bfscope")
        .with_inner_size(prefs.window_size())
        .with_min_inner_size(MIN_WINDOW_SIZE);
    eframe::NativeOptions {
        viewport,
        dithering: false,
        // The default menu's ⌘Q ends the program without asking about unsaved edits.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    }
}

/// The windowing crates panic when a system library is missing. That is a fault of the machine, and deserves a
/// sentence. Once the app runs, a panic is ours and is reported as usual.
fn silence_panics_until(has_started: Arc<AtomicBool>) {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if has_started.load(Ordering::Relaxed) {
            usual_hook(panic);
        }
    }));
}

/// bfscope is a console program, so that its subcommands work in a shell. Started by a double click,
/// it gets a console that nothing else uses.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no call for this")]
fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    // SAFETY: the list has room for as many ids as the call is told, and `FreeConsole` takes nothing.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}
