//! Keys and the clipboard, as commands.

use std::collections::VecDeque;

use egui::{Context, Event, FocusDirection, Key, Modifiers};

use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::document::EditError;
use crate::app::lesson::StepCommand;
use crate::app::screen::{Dialog, LongText};
use crate::app::state::AppState;
use crate::scenario::Wording;

/// A field that a shortcut has opened takes this many frames to appear and to get the focus.
const FRAMES_TO_OPEN_FIELD: u8 = 2;

/// The keys that pick the choices of a question, in order.
pub(super) const CHOICE_KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// Turns keys into commands. On a slow machine one frame gets many keys, and each must see what those before it did. So
/// the keys after a shortcut that opens a field, and a shortcut that follows typing, wait for a later frame.
#[derive(Default)]
pub(crate) struct Keyboard {
    held: VecDeque<Event>,
    /// Whether a text field had the focus at the end of the last frame.
    was_typing: bool,
    /// How many more frames the held keys wait for a field to open.
    frames_to_wait: u8,
}

impl Keyboard {
    pub fn end_frame(&mut self, ctx: &Context) {
        self.was_typing = ctx.text_edit_focused();
    }

    pub fn is_holding(&self) -> bool {
        !self.held.is_empty() || self.frames_to_wait > 0
    }

    /// Takes the shortcuts before any widget sees them.
    pub fn take_commands(&mut self, ctx: &Context, state: &AppState) -> Vec<Command> {
        ctx.input_mut(|input| self.held.extend(input.events.extract_if(.., |event| is_keyboard(event))));
        if self.frames_to_wait > 0 {
            self.frames_to_wait -= 1;
            return Vec::new();
        }

        let mut commands = Vec::new();
        let mut for_widgets = Vec::new();
        while let Some(event) = self.held.pop_front() {
            if self.was_typing && matches!(event, Event::Key { key: Key::Escape, pressed: true, .. }) {
                // Esc has taken the focus from a field before the frame begins, and that is all that it should do.
                self.was_typing = false;
                for_widgets.push(event);
                continue;
            }
            let Some(command) = command_for(&event, ctx, state) else {
                for_widgets.push(event);
                continue;
            };
            if ctx.text_edit_focused() && for_widgets.iter().any(changes_text) {
                self.held.push_front(event);
                break;
            }
            let opens_field = matches!(command, Command::Do(action) if action.opens_field());
            commands.push(command);
            if opens_field {
                // The letter of the shortcut is not meant for the field.
                self.held.pop_front_if(|event| matches!(event, Event::Text(_)));
                self.frames_to_wait = FRAMES_TO_OPEN_FIELD;
                break;
            }
        }
        ctx.input_mut(|input| input.events.extend(for_widgets));

        if !commands.is_empty() && !ctx.text_edit_focused() {
            release_focus(ctx);
        }
        commands
    }
}

/// Lets go of the focus, so that Space and Enter are shortcuts again. It has already seen the arrow keys, and would
/// wander off with them.
fn release_focus(ctx: &Context) {
    ctx.memory_mut(|memory| {
        memory.move_focus(FocusDirection::None);
        if let Some(id) = memory.focused() {
            memory.surrender_focus(id);
        }
    });
}

pub(super) fn is_keyboard(event: &Event) -> bool {
    matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Ime(_) | Event::Copy | Event::Cut)
}

/// Whether an event of the keyboard may change the text of a field. Only letting go of a key cannot.
pub(super) fn changes_text(event: &Event) -> bool {
    !matches!(event, Event::Key { pressed: false, .. })
}

/// The command that `event` stands for. `None` leaves the event to the widgets.
fn command_for(event: &Event, ctx: &Context, state: &AppState) -> Option<Command> {
    if egui::Popup::is_any_open(ctx) || state.is_busy() {
        return None;
    }
    match *event {
        Event::Paste(ref text) => paste_command(text, ctx, state),
        Event::Copy if state.dialogs().front().is_none() && !ctx.text_edit_focused() => Some(Action::CopyBoard.into()),
        Event::Key { key, pressed: true, repeat, modifiers, .. } => {
            key_command(KeyPress { key, modifiers, is_repeat: repeat }, ctx, state)
        }
        _ => None,
    }
}

/// A paste goes to the field that has the focus, unless it is too long for that. Otherwise the app takes it.
fn paste_command(text: &str, ctx: &Context, state: &AppState) -> Option<Command> {
    let dialog = state.dialogs().front();
    let is_typing = ctx.text_edit_focused();
    if matches!(dialog, Some(Dialog::Trace(_))) && (!is_typing || text.len() > LongText::MAX_SHOWN_BYTES) {
        return Some(Command::Paste(text.to_owned()));
    }
    if is_typing {
        let is_too_long = text.chars().nth(Wording::MAX_CHARS).is_some();
        return is_too_long.then(|| Command::Tell(EditError::TextTooLong.worded(state.lang())));
    }
    dialog.is_none_or(Dialog::yields_to_paste).then(|| Command::Paste(text.to_owned()))
}

#[derive(Clone, Copy)]
struct KeyPress {
    key: Key,
    modifiers: Modifiers,
    /// Whether the key is being held down.
    is_repeat: bool,
}

impl KeyPress {
    fn action(self) -> Option<Action> {
        Action::of_key(self.modifiers, self.key)
    }

    /// Whether the key has just gone down, with no modifier.
    fn is_plain(self) -> bool {
        !self.is_repeat && self.modifiers.is_none()
    }
}

fn key_command(press: KeyPress, ctx: &Context, state: &AppState) -> Option<Command> {
    match state.dialogs().front() {
        Some(Dialog::Rules) if !press.is_repeat => key_over_rules(press),
        // With no menu of its own on macOS, the window must hear ⌘Q whatever is open.
        Some(_) => press.action().filter(|action| *action == Action::Quit).map(Command::Do),
        None if ctx.text_edit_focused() => press.action().filter(|action| action.works_while_typing()).map(Command::Do),
        None => shortcut(press, ctx, state),
    }
}

/// The rules are shown in the middle of a class, so the teacher's next key puts them away.
fn key_over_rules(press: KeyPress) -> Option<Command> {
    let action = press.action()?;
    match action {
        Action::NextNote | Action::Predict | Action::Quit => Some(action.into()),
        Action::Rules => Some(Command::Cancel),
        _ if matches!(press.key, Key::PageDown | Key::PageUp) => Some(Command::Cancel),
        _ => None,
    }
}

/// What a key does while no dialog is open and nothing is being typed.
fn shortcut(press: KeyPress, ctx: &Context, state: &AppState) -> Option<Command> {
    let is_clicker = press.is_plain() && state.workspace().is_presenting();
    match press.key {
        // Space and Enter belong to a button that has been tabbed to.
        Key::Space | Key::Enter if ctx.memory(|memory| memory.focused().is_some()) => return None,
        Key::PageDown if is_clicker => return Some(StepCommand::NextSlide.into()),
        Key::PageUp if is_clicker => return Some(StepCommand::PreviousSlide.into()),
        _ => {}
    }
    if let Some(action) = press.action()
        && (!press.is_repeat || action.repeats())
    {
        return Some(action.into());
    }
    let choice = CHOICE_KEYS.iter().position(|key| *key == press.key)?;
    press.is_plain().then_some(StepCommand::AnswerNth(choice).into())
}
