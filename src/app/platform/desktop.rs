use std::time::Duration;

use egui::{Context, DroppedFileHandle, ViewportCommand};

use crate::app::command::{Command, FileCommand};
use crate::app::document::Origin;
use crate::app::mailbox::Mailbox;
use crate::app::screen::{Dialog, Purpose};
use crate::app::work::clock;
use crate::scenario::Course;
use crate::text::Lang;

pub(in crate::app) const CAN_QUIT: bool = true;

pub(in crate::app) fn copy(text: String, done: String, _lang: Lang, mailbox: &Mailbox) {
    mailbox.ctx.copy_text(text);
    mailbox.send(Command::Tell(done));
}

pub(in crate::app) fn ask_paste(_lang: Lang, mailbox: &Mailbox) {
    mailbox.ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
}

pub(in crate::app) fn fit_window(ctx: &Context) {
    fit_to_monitor(ctx);
    limit_window_size(ctx);
}

/// Once, as soon as the monitor is known.
fn fit_to_monitor(ctx: &Context) {
    /// For a title bar and a task bar.
    const AROUND: egui::Vec2 = egui::vec2(20.0, 90.0);
    let Some(monitor) = ctx.input(|input| input.viewport().monitor_size).filter(|size| size.min_elem() > 300.0) else {
        return;
    };
    let was_fitted =
        ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(egui::Id::unique("fitted"), false), true));
    let size = ctx.viewport_rect().size();
    if !was_fitted && size.min(monitor - AROUND) != size {
        ctx.send_viewport_cmd(ViewportCommand::InnerSize(size.min(monitor - AROUND)));
    }
}

/// wgpu, which draws on Windows and macOS, panics on a window larger than its largest texture.
fn limit_window_size(ctx: &Context) {
    const MAX_PIXELS: f32 = 8192.0;
    if cfg!(any(windows, target_os = "macos")) {
        let (id, most) = (egui::Id::unique("largest window"), (MAX_PIXELS / ctx.pixels_per_point()).floor() - 1.0);
        if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, 0.0), most)) != most {
            ctx.send_viewport_cmd(ViewportCommand::MaxInnerSize(egui::Vec2::splat(most)));
        }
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
        () if purpose == Purpose::OpenCourse => Box::pin(rfd::AsyncFileDialog::new().pick_folder()),
        () => Box::pin(rfd::AsyncFileDialog::new().pick_file()),
    };
    clock::in_background(move || match (clock::now(), pollster::block_on(answer)) {
        (asked, None) if clock::now().duration_since(asked) < NO_DIALOG_TIME => {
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

pub(in crate::app) fn keep_address(_open: &Origin, _is_settled: bool, _mailbox: &Mailbox) {}

/// Nothing reloads a desktop window.
pub(in crate::app) fn keep_course(_course: &Course) {}

pub(in crate::app) fn listen(_mailbox: &Mailbox) {}

/// Screen readers are told through AccessKit here.
pub(in crate::app) fn announce(_sentence: &str) {}
