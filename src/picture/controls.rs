//! What the window asks of the layout: its shape, and room for its buttons.

use emath::Vec2;

/// The shape of the screen. A phone is narrow when it is upright, and low when it is on its side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Form {
    pub is_narrow: bool,
    pub is_low: bool,
}

impl Form {
    /// A screen with less than either has no room for the desk's layout.
    const DESK_WIDTH: f32 = 640.0;
    const DESK_HEIGHT: f32 = 540.0;

    pub fn of(screen: Vec2) -> Self {
        let is_narrow = screen.x < Self::DESK_WIDTH && screen.x < screen.y * 1.1;
        let is_low = !is_narrow && (screen.y < Self::DESK_HEIGHT || screen.x < Self::DESK_WIDTH);
        Self { is_narrow, is_low }
    }

    pub fn is_small(self) -> bool {
        self.is_narrow || self.is_low
    }
}

/// The room that the window keeps for its own buttons. An export has none.
#[derive(Clone, Debug, Default)]
pub(crate) struct Controls {
    pub form: Form,
    /// The size of each button beside the story.
    pub story: Vec<Vec2>,
    /// Those buttons are the choices of a question, which stand under it.
    pub are_choices: bool,
    /// The width that is kept free at the right of the claim.
    pub counter: f32,
    /// The width of the buttons at the left of every pane's heading, and at the right of visited's and the code's.
    pub corner: f32,
    pub switcher: f32,
    pub languages: f32,
    pub has_panel: bool,
}
