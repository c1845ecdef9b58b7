//! Keys and the clipboard, as commands.

use std::collections::VecDeque;

use egui::{Context, Event, FocusDirection, Key};

use crate::app::action::Action;
use crate::app::command::Command;
use crate::app::lesson::StepCommand;
use crate::app::screen::{Dialog, LongText};
use crate::app::state::AppState;
use crate::scenario::Wording;
use crate::text::t;

pub(super) const CHOICE_KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// Turns keys into commands. On a slow machine one frame gets many keys, and each must see what those before it did. So
/// the keys after a shortcut that opens a field, and a shortcut that follows typing, wait for a later frame.
#[derive(Default)]
pub(crate) struct Keyboard {
    held: VecDeque<Event>,
    /// At the end of the last frame.
    was_typing: bool,
    /// A field takes a few frames to appear and to get the focus.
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

        let (mut commands, mut for_widgets) = (Vec::new(), Vec::new());
        while let Some(event) = self.held.pop_front() {
            // Esc has taken the focus from a field before the frame begins, and that is all that it should do.
            let is_escape = matches!(event, Event::Key { key: Key::Escape, pressed: true, .. });
            let leaves_field = is_escape && std::mem::take(&mut self.was_typing);
            let Some(command) = command_for(&event, ctx, state).filter(|_| !leaves_field) else {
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
                self.frames_to_wait = 2;
                break;
            }
        }
        ctx.input_mut(|input| input.events.extend(for_widgets));

        if !commands.is_empty() && !ctx.text_edit_focused() {
            // The focus has already seen the arrow keys, and would wander off with them.
            // It is let go, so that Space and Enter are shortcuts again.
            ctx.memory_mut(|memory| {
                memory.move_focus(FocusDirection::None);
                if let Some(id) = memory.focused() {
                    memory.surrender_focus(id);
                }
            });
        }
        commands
    }
}

pub(super) fn is_keyboard(event: &Event) -> bool {
    matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_) | Event::Ime(_) | Event::Copy | Event::Cut)
}

pub(super) fn changes_text(event: &Event) -> bool {
    !matches!(event, Event::Key { pressed: false, .. })
}

/// `None` leaves the event to the widgets.
fn command_for(event: &Event, ctx: &Context, state: &AppState) -> Option<Command> {
    let (dialog, is_typing) = (state.dialogs().front(), ctx.text_edit_focused());
    match (event, dialog) {
        _ if egui::Popup::is_any_open(ctx) || state.is_busy() => None,
        (Event::Paste(text), Some(Dialog::Trace(_))) if !is_typing || text.len() > LongText::MAX_SHOWN_BYTES => {
            Some(Command::Paste(text.clone()))
        }
        (Event::Paste(text), _) if is_typing => {
            let (lang, is_too_long) = (state.lang(), text.chars().nth(Wording::MAX_CHARS).is_some());
            is_too_long.then(|| Command::Tell(t!(lang, "text-too-long", limit = lang.count(Wording::MAX_CHARS as u64))))
        }
        (Event::Paste(text), _) if dialog.is_none_or(Dialog::yields_to_paste) => Some(Command::Paste(text.clone())),
        // The rules are shown in the middle of a class, so the teacher's next key puts them away.
        (&Event::Key { key, pressed: true, repeat: false, modifiers, .. }, Some(Dialog::Rules)) => {
            match Action::of_key(modifiers, key)? {
                action @ (Action::NextNote | Action::Predict | Action::Quit) => Some(action.into()),
                action => {
                    (action == Action::Rules || matches!(key, Key::PageDown | Key::PageUp)).then_some(Command::Cancel)
                }
            }
        }
        // With no menu of its own on macOS, the window must hear ⌘Q whatever is open.
        (&Event::Key { key, pressed: true, modifiers, .. }, Some(_)) => {
            Action::of_key(modifiers, key).filter(|action| *action == Action::Quit).map(Command::Do)
        }
        (_, Some(_)) => None,
        (&Event::Key { key, pressed: true, modifiers, .. }, None) if is_typing => {
            Action::of_key(modifiers, key).filter(|action| action.works_while_typing()).map(Command::Do)
        }
        _ if is_typing => None,
        (Event::Copy, None) => Some(Action::CopyBoard.into()),
        // Space and Enter belong to a button that has been tabbed to.
        (Event::Key { key: Key::Space | Key::Enter, .. }, None) if ctx.memory(|memory| memory.focused().is_some()) => {
            None
        }
        (
            &Event::Key { key: key @ (Key::PageDown | Key::PageUp), pressed: true, repeat: false, modifiers, .. },
            None,
        ) if state.workspace().is_presenting() && modifiers.is_none() => {
            Some(if key == Key::PageDown { StepCommand::NextSlide } else { StepCommand::PreviousSlide }.into())
        }
        (&Event::Key { key, pressed: true, repeat, modifiers, .. }, None) => {
            let action = Action::of_key(modifiers, key).filter(|action| !repeat || action.repeats());
            let choice = CHOICE_KEYS.iter().position(|each| *each == key).filter(|_| !repeat && modifiers.is_none());
            action.map(Command::Do).or(choice.map(|nth| StepCommand::AnswerNth(nth).into()))
        }
        _ => None,
    }
}
