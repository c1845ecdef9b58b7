//! The theme, the language and the text sizes that a picture is drawn in.

use super::theme::Theme;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct TypeScale {
    /// Numbers in cells shrink to this, and are left out below it.
    pub least: f32,
    pub small: f32,
    pub body: f32,
    pub large: f32,
    /// The two lines of the story.
    pub claim: f32,
    pub support: f32,
    /// The smallest cell that is still read with ease.
    pub cell: f32,
    /// Added to the height of each bar and strip. A projector and a phone have none to give.
    pub spare: f32,
}

impl TypeScale {
    pub const DESK: Self =
        Self { least: 9.0, small: 14.0, body: 16.0, large: 20.0, claim: 23.0, support: 17.0, cell: 16.0, spare: 10.0 };
    /// For the back of a room.
    pub const ROOM: Self =
        Self { least: 12.0, small: 18.0, body: 20.0, large: 24.0, claim: 34.0, support: 22.0, cell: 28.0, spare: 0.0 };
    pub const PHONE: Self =
        Self { least: 9.0, small: 13.0, body: 15.0, large: 16.0, claim: 17.0, support: 14.0, cell: 16.0, spare: 0.0 };
    /// At 96 to the inch, so the body is 10 points.
    pub const PAPER: Self =
        Self { least: 7.0, small: 11.0, body: 13.3, large: 19.0, claim: 19.0, support: 13.3, cell: 20.0, spare: 0.0 };

    /// For a pane that has the screen to itself.
    pub fn enlarged(self) -> Self {
        Self { small: self.small + 5.0, body: self.body + 6.0, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Style {
    pub theme: &'static Theme,
    pub lang: Lang,
    pub size: TypeScale,
}
