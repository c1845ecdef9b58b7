//! What the window asks of a desktop: the clipboard, file dialogs, and its size and title.

use std::pin::Pin;
use std::time::Duration;

use egui::{Context, DroppedFileHandle, Id, Vec2, ViewportCommand};

use crate::app::command::{Command, FileCommand};
use crate::app::document::Origin;
use crate::app::mailbox::Mailbox;
use crate::app::screen::{Dialog, Purpose};
use crate::app::work::clock;
use crate::scenario::Course;
use crate::text::Lang;

pub(crate) const CAN_QUIT: bool = true;

/// The room that a window leaves on the monitor for a title bar and a task bar.
const MONITOR_MARGIN: Vec2 = Vec2::new(20.0, 90.0);
/// A monitor that is said to have a side no longer than this is not believed.
const MIN_MONITOR_SIDE: f32 = 300.0;
/// The side of wgpu's largest texture, in pixels.
const MAX_TEXTURE_SIDE: f32 = 8192.0;
/// Nobody cancels a dialog this fast, so there was none to show.
const NO_DIALOG_TIME: Duration = Duration::from_millis(400);

pub(crate) fn copy(text: String, done: String, _lang: Lang, mailbox: &Mailbox) {
    mailbox.ctx.copy_text(text);
    mailbox.send(Command::Tell(done));
}

pub(crate) fn ask_paste(_lang: Lang, mailbox: &Mailbox) {
    mailbox.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
}

pub(crate) fn fit_window(ctx: &Context) {
    fit_to_monitor(ctx);
    limit_window_size(ctx);
}

/// Shrinks a window that is larger than its monitor. It does so once, as soon as the monitor is known.
fn fit_to_monitor(ctx: &Context) {
    let monitor = ctx.input(|input| input.viewport().monitor_size);
    let Some(monitor) = monitor.filter(|size| size.min_elem() > MIN_MONITOR_SIDE) else { return };
    let was_fitted = swap_remembered(ctx, Id::unique("fitted"), true);

    let size = ctx.viewport_rect().size();
    let fitted = size.min(monitor - MONITOR_MARGIN);
    if !was_fitted && fitted != size {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(fitted));
    }
}

/// wgpu, which draws on Windows and macOS, panics on a window larger than its largest texture.
fn limit_window_size(ctx: &Context) {
    if cfg!(any(windows, target_os = "macos")) {
        let max_side = (MAX_TEXTURE_SIDE / ctx.pixels_per_point()).floor() - 1.0;
        if swap_remembered(ctx, Id::unique("largest window"), max_side) != max_side {
            ctx.send_viewport_cmd(ViewportCommand::MaxInnerSize(Vec2::splat(max_side)));
        }
    }
}

/// Remembers `value` from frame to frame. Returns the one before it, which at first is the default.
fn swap_remembered<T: Clone + Default + Send + Sync + 'static>(ctx: &Context, id: Id, value: T) -> T {
    ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, T::default()), value))
}

/// Shows the system's file dialog. Where there is none, the app's own dialog asks for the path.
pub(crate) fn ask_path(purpose: Purpose, name: String, mailbox: &Mailbox) {
    let mailbox = mailbox.clone();
    // macOS wants the dialog made on this thread, and only awaited on another.
    let dialog = file_dialog(purpose, &name);
    clock::in_background(move || {
        let asked = clock::now();
        let file = pollster::block_on(dialog);
        if file.is_none() && clock::now().duration_since(asked) < NO_DIALOG_TIME {
            let file_name = if purpose.is_writing() { name.as_str() } else { "" };
            let suggestion = std::env::current_dir().unwrap_or_default().join(file_name);
            mailbox.send(Dialog::Path(purpose, suggestion.display().to_string()));
        } else {
            mailbox.send(FileCommand::Chosen(purpose, file.map(|file| file.path().to_owned())));
        }
    });
}

fn file_dialog(purpose: Purpose, name: &str) -> Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> {
    if cfg!(test) {
        return Box::pin(std::future::ready(None));
    }
    let dialog = rfd::AsyncFileDialog::new();
    match purpose {
        Purpose::Save | Purpose::Export => Box::pin(dialog.set_file_name(name).save_file()),
        Purpose::OpenCourse => Box::pin(dialog.pick_folder()),
        Purpose::Open | Purpose::OpenTrace => Box::pin(dialog.pick_file()),
    }
}

pub(crate) fn read_dropped(file: DroppedFileHandle, mailbox: &Mailbox) {
    mailbox.send(FileCommand::Chosen(Purpose::Open, Some(file.path().to_owned())));
}

pub(crate) fn set_full_screen(ctx: &Context, is_full: bool) {
    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(is_full));
}

pub(crate) fn set_title(ctx: &Context, title: &str, _is_unsaved: bool) {
    ctx.send_viewport_cmd(ViewportCommand::Title(title.to_owned()));
}

/// A desktop window has no address for links to point at, or to follow.
pub(crate) fn page_address() -> Option<String> {
    None
}

pub(crate) fn keep_address(_open: &Origin, _is_settled: bool, _mailbox: &Mailbox) {}

/// Nothing reloads a desktop window.
pub(crate) fn keep_course(_course: &Course) {}

/// Asks on another thread, since on Linux and macOS it takes a program to tell.
pub(crate) fn ask_about_motion(mailbox: &Mailbox) {
    let mailbox = mailbox.clone();
    std::thread::spawn(move || mailbox.send(Command::SystemMotion { is_reduced: is_motion_reduced() }));
}

/// False too on a desktop that has no such setting, or none that this knows.
#[cfg(not(windows))]
fn is_motion_reduced() -> bool {
    let (program, args, answer) = if cfg!(target_os = "macos") {
        ("defaults", ["read", "com.apple.universalaccess", "reduceMotion"], "1")
    } else {
        ("gsettings", ["get", "org.gnome.desktop.interface", "enable-animations"], "false")
    };
    let output = std::process::Command::new(program).args(args).output();
    output.is_ok_and(|output| output.stdout.trim_ascii() == answer.as_bytes())
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has no call for this")]
fn is_motion_reduced() -> bool {
    use windows_sys::Win32::UI::WindowsAndMessaging::{SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW};
    let mut has_animation: i32 = 1;
    // SAFETY: for this setting, the call writes one `BOOL` to the pointer.
    unsafe { SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, (&raw mut has_animation).cast(), 0) };
    has_animation == 0
}

pub(crate) fn listen(_mailbox: &Mailbox) {}

/// Screen readers are told through AccessKit here.
pub(crate) fn announce(_sentence: &str) {}
