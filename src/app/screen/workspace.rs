//! Which panes and panels are open.

use crate::picture::Pane;
use crate::scenario::StagedState;
use crate::search::Cursor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Edit,
    WhatIf,
    Lesson,
}

/// What a bookmark can show in the panes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Ghost,
    Path,
    Arrow,
}

/// An author is about to click where a sign goes, for the bookmark of this `index`, which is at `cursor`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pointing {
    pub index: usize,
    pub cursor: Cursor,
    pub sign: Sign,
    /// The first end of an arrow, once that has been clicked.
    pub tail: Option<StagedState>,
}

#[derive(Default)]
pub(crate) struct Workspace {
    panel: Option<Panel>,
    enlarged: Option<Pane>,
    has_code: bool,
    is_presenting: bool,
    is_translating: bool,
    pointing: Option<Pointing>,
    /// On the first screen, the last pop that its demonstration has begun.
    welcome: Option<u32>,
    /// Each time that this grows, the note at the present pop takes the keyboard.
    note_focus_requests: u32,
}

impl Workspace {
    pub fn panel(&self) -> Option<Panel> {
        self.panel
    }

    pub fn is_editing(&self) -> bool {
        self.panel == Some(Panel::Edit)
    }

    pub fn enlarged(&self) -> Option<Pane> {
        self.enlarged
    }

    pub fn has_code(&self) -> bool {
        self.has_code
    }

    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    pub fn is_translating(&self) -> bool {
        self.is_translating
    }

    pub fn set_translating(&mut self, is_on: bool) {
        self.is_translating = is_on;
    }

    pub fn pointing(&self) -> Option<&Pointing> {
        self.pointing.as_ref()
    }

    pub fn set_pointing(&mut self, pointing: Option<Pointing>) {
        self.pointing = pointing;
    }

    pub fn welcome(&self) -> Option<u32> {
        self.welcome
    }

    pub fn set_welcome(&mut self, welcome: Option<u32>) {
        self.welcome = welcome;
    }

    pub fn note_focus_requests(&self) -> u32 {
        self.note_focus_requests
    }

    /// The keys zoom the board while it is enlarged or edited, and otherwise the visited pane.
    pub fn keyboard_pane(&self) -> Pane {
        if self.enlarged == Some(Pane::Board) || self.is_editing() { Pane::Board } else { Pane::Visited }
    }

    pub fn set_panel(&mut self, panel: Option<Panel>) {
        self.panel = panel;
        self.pointing = None;
        if self.is_editing() {
            self.enlarged.take_if(|pane| *pane != Pane::Board);
        }
    }

    pub fn focus_note(&mut self) {
        self.panel = Some(Panel::Lesson);
        self.note_focus_requests += 1;
    }

    pub fn toggle_enlarged(&mut self, pane: Pane) {
        self.enlarged = if self.enlarged == Some(pane) { None } else { Some(pane) };
    }

    /// A run opens with its source, if there is room, and has no board to edit.
    pub fn reset_for(&mut self, is_run: bool, has_room: bool) {
        self.has_code = is_run && has_room;
        if self.panel == Some(Panel::WhatIf) || (self.is_editing() && is_run) {
            self.panel = None;
        }
    }

    pub fn toggle_code(&mut self) {
        self.has_code = !self.has_code;
    }

    pub fn toggle_presenting(&mut self) {
        self.is_presenting = !self.is_presenting;
        self.set_panel(None);
    }
}
