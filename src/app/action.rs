//! What a key or a plain button can ask for. One table gives each its label and its keys.

use egui::os::OperatingSystem;
use egui::{Key, Modifiers};

use crate::picture::Pane;
use crate::text::{Lang, t};

/// A key, and the modifiers that are held with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chord(pub Modifiers, pub Key);

const fn key(key: Key) -> Chord {
    Chord(Modifiers::NONE, key)
}

const fn shift(key: Key) -> Chord {
    Chord(Modifiers::SHIFT, key)
}

const fn ctrl(key: Key) -> Chord {
    Chord(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> Chord {
    Chord(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

impl Chord {
    /// Whether this chord was pressed. Shift counts, except on marks that some keyboards cannot type without it.
    pub fn matches(self, mut held: Modifiers, pressed: Key) -> bool {
        let Self(modifiers, key) = self;
        if matches!(pressed, Key::Questionmark | Key::Plus | Key::Equals | Key::Period) {
            held.shift = false;
        }
        pressed == key && held.matches_exact(modifiers)
    }

    pub fn spelling(self, os: OperatingSystem) -> String {
        let Self(modifiers, key) = self;
        let name = match key {
            Key::ArrowLeft => "←",
            Key::ArrowRight => "→",
            Key::ArrowUp => "↑",
            Key::ArrowDown => "↓",
            Key::Escape => "Esc",
            other => other.symbol_or_name(),
        };
        let command = if modifiers.command { command_key(os) } else { "" };
        let shift = if modifiers.shift { "Shift+" } else { "" };
        format!("{command}{shift}{name}")
    }
}

/// The command key as it is written before another key's name. In a browser, only the page knows its system.
pub(crate) fn command_key(os: OperatingSystem) -> &'static str {
    if os.is_mac() { "⌘" } else { "Ctrl+" }
}

/// Defines [`Action`] from a table of groups. Each row has a name, the message of its label, and its chords.
macro_rules! actions {
    ($($group:literal { $($name:ident $id:literal [$($chord:expr),*],)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Action { $($($name,)*)* }

        impl Action {
            /// The groups of actions, each with the message that names it.
            pub const GROUPS: &[(&str, &[Self])] = &[$(($group, &[$(Self::$name),*])),*];

            fn label_id(self) -> &'static str {
                match self { $($(Self::$name => $id,)*)* }
            }

            pub fn chords(self) -> &'static [Chord] {
                match self { $($(Self::$name => const { &[$($chord),*] },)*)* }
            }
        }
    };
}

actions! {
    "keys-time" {
        Forward "action-forward" [key(Key::ArrowRight), key(Key::PageDown)],
        Back "action-back" [key(Key::ArrowLeft), key(Key::PageUp)],
        ForwardMove "action-forward-move" [shift(Key::ArrowRight)],
        BackMove "action-back-move" [shift(Key::ArrowLeft)],
        Play "action-play" [key(Key::Space)],
        First "action-first" [key(Key::Home)],
        Last "action-last" [key(Key::End)],
        GoTo "action-go-to" [key(Key::G)],
        Until "action-until" [key(Key::U)],
        StepSize "action-step-size" [key(Key::S)],
        Faster "action-faster" [key(Key::CloseBracket)],
        Slower "action-slower" [key(Key::OpenBracket)],
        Path "action-path" [key(Key::Enter)],
        Inspect "action-inspect" [key(Key::I)],
        Escape "action-escape" [key(Key::Escape)],
    }
    "keys-view" {
        NextView "action-next-view" [key(Key::V)],
        ByDepth "action-by-depth" [key(Key::Y)],
        SwapHeld "action-swap-held" [key(Key::H)],
        EnlargeBoard "action-enlarge-board" [key(Key::B)],
        EnlargeVisited "action-enlarge-visited" [key(Key::A)],
        EnlargeQueue "action-enlarge-queue" [key(Key::Q)],
        EnlargeCode "action-enlarge-code" [shift(Key::C)],
        ZoomIn "action-zoom-in" [key(Key::Plus), key(Key::Equals)],
        ZoomOut "action-zoom-out" [key(Key::Minus)],
        ZoomReset "action-zoom-reset" [key(Key::Num0)],
        PanLeft "action-pan-left" [ctrl(Key::ArrowLeft)],
        PanRight "action-pan-right" [ctrl(Key::ArrowRight)],
        PanUp "action-pan-up" [ctrl(Key::ArrowUp)],
        PanDown "action-pan-down" [ctrl(Key::ArrowDown)],
        QueueOn "action-queue-on" [key(Key::ArrowDown)],
        QueueBack "action-queue-back" [key(Key::ArrowUp)],
    }
    "keys-teach" {
        Picker "action-picker" [key(Key::O)],
        NextNote "action-next-note" [key(Key::N), key(Key::Period)],
        PreviousNote "action-previous-note" [shift(Key::N), key(Key::Comma)],
        NextLesson "action-next-lesson" [shift(Key::PageDown)],
        Predict "action-predict" [key(Key::P)],
        OtherQuestion "action-other-question" [key(Key::T)],
        WhatIf "action-what-if" [key(Key::W)],
        Difference "action-difference" [key(Key::D)],
        Lesson "action-lesson" [key(Key::L)],
        AddBookmark "action-add-bookmark" [key(Key::M)],
        Code "action-code" [key(Key::C)],
        CodeLanguage "action-code-language" [key(Key::J)],
        Cost "action-cost" [shift(Key::A)],
        Rules "action-rules" [key(Key::R)],
        Present "action-present" [key(Key::F), key(Key::F5), shift(Key::F5)],
        Language "action-language" [key(Key::K)],
        Theme "action-theme" [shift(Key::T)],
        Motion "action-motion" [shift(Key::M)],
        Keys "action-keys" [key(Key::Questionmark), key(Key::F1)],
    }
    "keys-files" {
        Edit "action-edit" [key(Key::E)],
        Undo "action-undo" [ctrl(Key::Z)],
        Redo "action-redo" [ctrl_shift(Key::Z), ctrl(Key::Y)],
        Open "action-open" [ctrl(Key::O)],
        OpenCourse "action-open-course" [ctrl_shift(Key::O)],
        Save "action-save" [ctrl(Key::S)],
        SaveAs "action-save-as" [ctrl_shift(Key::S)],
        Export "action-export" [key(Key::X)],
        Paste "action-paste" [shift(Key::V)],
        CopyBoard "action-copy-board" [ctrl(Key::C)],
        CopyLink "action-copy-link" [shift(Key::L)],
        CheckTrace "action-check-trace" [shift(Key::W)],
        Larger "action-larger" [ctrl(Key::Plus), ctrl(Key::Equals)],
        Smaller "action-smaller" [ctrl(Key::Minus)],
        UsualSize "action-usual-size" [ctrl(Key::Num0)],
        Quit "action-quit" [ctrl(Key::Q)],
    }
}

impl Action {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::GROUPS.iter().flat_map(|(_, actions)| actions.iter().copied())
    }

    pub fn of_key(modifiers: Modifiers, key: Key) -> Option<Self> {
        Self::all().find(|action| action.chords().iter().any(|chord| chord.matches(modifiers, key)))
    }

    pub fn enlarging(pane: Pane) -> Self {
        match pane {
            Pane::Board => Self::EnlargeBoard,
            Pane::Visited => Self::EnlargeVisited,
            Pane::Queue => Self::EnlargeQueue,
            Pane::Code => Self::EnlargeCode,
        }
    }

    pub fn label(self, lang: Lang) -> String {
        t!(lang, self.label_id())
    }

    pub fn works_while_typing(self) -> bool {
        matches!(self, Self::Save | Self::SaveAs | Self::Open | Self::OpenCourse | Self::Quit)
    }

    /// Whether the keys that follow it are meant for a field or a button that it shows.
    pub fn opens_field(self) -> bool {
        matches!(
            self,
            Self::GoTo
                | Self::AddBookmark
                | Self::CheckTrace
                | Self::CopyLink
                | Self::Export
                | Self::Picker
                | Self::Until
        )
    }

    /// Whether holding its key down repeats it. Only what is harmless to repeat does.
    pub fn repeats(self) -> bool {
        let steps = matches!(self, Self::Forward | Self::Back | Self::ForwardMove | Self::BackMove);
        let zooms = matches!(self, Self::ZoomIn | Self::ZoomOut);
        let pans = matches!(self, Self::PanLeft | Self::PanRight | Self::PanUp | Self::PanDown);
        let scrolls = matches!(self, Self::QueueOn | Self::QueueBack);
        steps || zooms || pans || scrolls || matches!(self, Self::Undo | Self::Redo)
    }
}
