//! Changes to the raw input that must be made before egui starts a frame. `Keyboard` runs too late for them.

use egui::{Context, Event, Key, RawInput};

use super::input::{CHOICE_KEYS, changes_text, is_keyboard};
use crate::app::action::Action;

/// Delays an Esc or a click that follows typing by one frame. Otherwise egui takes the focus first, and the text is
/// lost.
#[derive(Default)]
pub(super) struct FinishTyping {
    later: Vec<Event>,
}

impl egui::Plugin for FinishTyping {
    fn debug_name(&self) -> &'static str {
        "FinishTyping"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.splice(..0, self.later.drain(..));
        if ctx.text_edit_focused()
            && let Some(at) = input.events.iter().position(leaves_field)
            && input.events[..at].iter().any(is_typed)
        {
            self.later = input.events.split_off(at);
            ctx.request_repaint();
        }
    }
}

fn is_typed(event: &Event) -> bool {
    is_keyboard(event) && changes_text(event)
}

fn leaves_field(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Escape, pressed: true, .. }) || is_click(event)
}

/// Takes the pointer away at each shortcut, until it moves again. A resting mouse would cover the panes with a tip.
pub(super) struct ForgetPointer;

impl egui::Plugin for ForgetPointer {
    fn debug_name(&self) -> &'static str {
        "ForgetPointer"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let mut since_pointer_moved =
            input.events.iter().rev().take_while(|event| !matches!(event, Event::PointerMoved(_)));
        let has_shortcut = since_pointer_moved.any(is_shortcut);
        let has_click = input.events.iter().any(is_click);
        if has_shortcut && !has_click && !ctx.input(|input| input.pointer.any_down()) {
            input.events.push(Event::PointerGone);
        }
    }
}

fn is_shortcut(event: &Event) -> bool {
    let Event::Key { key, pressed: true, modifiers, .. } = *event else { return false };
    Action::of_key(modifiers, key).is_some() || CHOICE_KEYS.contains(&key)
}

fn is_click(event: &Event) -> bool {
    matches!(event, Event::PointerButton { .. })
}
