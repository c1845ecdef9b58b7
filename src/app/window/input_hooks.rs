//! Changes to the raw input that must be made before egui starts a frame. `Keyboard` runs too late for them.

use egui::{Context, Event, Key, RawInput};

use super::input::{CHOICE_KEYS, changes_text, is_keyboard};
use crate::app::action::Action;

/// Delays an Esc or a click that follows typing by one frame. Otherwise egui takes the focus first, and the text is lost.
#[derive(Default)]
pub(super) struct FinishTyping {
    later: Vec<Event>,
}

impl egui::Plugin for FinishTyping {
    fn debug_name(&self) -> &'static str {
        "FinishTyping"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let is_typed = |event: &Event| is_keyboard(event) && changes_text(event);
        let leaves_field = |event: &Event| {
            matches!(event, Event::Key { key: Key::Escape, pressed: true, .. } | Event::PointerButton { .. })
        };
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

/// Takes the pointer away at each shortcut, until it moves again. A resting mouse would cover the panes with a tip.
pub(super) struct ForgetPointer;

impl egui::Plugin for ForgetPointer {
    fn debug_name(&self) -> &'static str {
        "ForgetPointer"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let is_shortcut = |event: &Event| match *event {
            Event::Key { key, pressed: true, modifiers, .. } => {
                Action::of_key(modifiers, key).is_some() || CHOICE_KEYS.contains(&key)
            }
            _ => false,
        };
        let is_pointing = |event: &Event| matches!(event, Event::PointerMoved(_) | Event::PointerButton { .. });
        let is_latest = input.events.iter().rev().take_while(|event| !is_pointing(event)).any(is_shortcut);
        let is_clicking = input.events.iter().any(|event| matches!(event, Event::PointerButton { .. }));
        if is_latest && !is_clicking && !ctx.input(|input| input.pointer.any_down()) {
            input.events.push(Event::PointerGone);
        }
    }
}
