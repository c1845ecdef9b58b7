use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::ViewportBuilder;

use crate::app::platform::Store;
use crate::app::screen::Prefs;
use crate::app::window::{App, Launch};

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
    let size = Prefs::read(&store.read_prefs().unwrap_or_default()).window_size();
    let viewport = ViewportBuilder::default()
        .with_app_id("bfscope")
        .with_title("bfscope")
        .with_inner_size(size)
        .with_min_inner_size([360.0, 320.0]);
    let options = eframe::NativeOptions {
        viewport,
        dithering: false,
        // The default menu's ⌘Q ends the program without asking about unsaved edits.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };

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
        #[cfg(windows)]
        close_own_console();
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
