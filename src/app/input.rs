//! Keys and the clipboard, as commands.

use egui::{Context, Event, FocusDirection, Key};

use super::Action;
use super::command::{Command, FileCommand, LessonCommand, Purpose};
use super::state::State;

const CHOICE_KEYS: [Key; 6] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6];

/// Takes the shortcuts before any widget sees them, unless the user is typing or in a dialog or menu.
pub(super) fn take_commands(ctx: &Context, state: &State) -> Vec<Command> {
    if ctx.any_popup_open() {
        return Vec::new();
    }
    let is_typing = ctx.text_edit_focused();
    let works_while_typing =
        |action: &Action| matches!(action, Action::Save | Action::SaveAs | Action::Open | Action::Quit);
    // Space and Enter belong to a button that has been tabbed to.
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    let mut commands = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let command = match *event {
                Event::Key { key, pressed: true, modifiers, .. } if is_typing && state.dialog.is_none() => {
                    Action::of_key(modifiers, key).filter(works_while_typing).map(Command::Do)
                }
                _ if is_typing => None,
                Event::Paste(ref text) if state.dialog.as_ref().is_none_or(|dialog| dialog.yields_to_paste()) => Some(
                    FileCommand::Received { name: None, bytes: Ok(text.clone().into_bytes()), purpose: Purpose::Open }
                        .into(),
                ),
                _ if state.dialog.is_some() => None,
                Event::Copy => Some(Action::CopyBoard.into()),
                Event::Key { key: Key::Space | Key::Enter, .. } if has_focus => None,
                Event::Key { key, pressed: true, repeat, modifiers, .. } => {
                    let action = Action::of_key(modifiers, key);
                    let choice =
                        CHOICE_KEYS.iter().position(|each| *each == key).filter(|_| !repeat && modifiers.is_none());
                    // A clicker has no other key to go on with, once a lesson is over.
                    let is_clicked_past_end =
                        key == Key::PageDown && !repeat && state.is_presenting && state.is_at_end();
                    let action = if is_clicked_past_end { Some(Action::NextNote) } else { action };
                    action
                        .filter(|action| !repeat || action.repeats())
                        .map(Command::Do)
                        .or(choice.map(|nth| LessonCommand::PickNth(nth).into()))
                }
                _ => None,
            };
            command.map(|command| commands.push(command)).is_none()
        });
    });
    if !commands.is_empty() {
        // The focus has already seen the arrow keys, and would wander off with them.
        // It is let go, so that Space and Enter are shortcuts again.
        ctx.memory_mut(|memory| {
            memory.move_focus(FocusDirection::None);
            memory.focused().into_iter().for_each(|id| memory.surrender_focus(id));
        });
    }
    commands
}
