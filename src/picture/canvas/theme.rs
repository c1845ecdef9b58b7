//! Every colour in the program. One colour has one meaning in every pane.

use ecolor::Color32;

use crate::puzzle::Paint;
use crate::search::MoveOutcome;

#[derive(Debug, PartialEq)]
pub(crate) struct Theme {
    pub is_dark: bool,
    pub page: Color32,
    pub card: Color32,
    pub line: Color32,
    pub ink: Color32,
    pub muted: Color32,
    /// Text on a fill that is light, or dark, in both themes.
    pub black: Color32,
    pub white: Color32,
    pub hover: Color32,

    pub popped: Color32,
    pub popped_tint: Color32,
    pub waiting: Color32,
    pub waiting_tint: Color32,
    /// For a frontier one pixel wide.
    pub waiting_strong: Color32,
    pub queued: Color32,
    pub refused: Color32,
    pub refused_tint: Color32,
    /// From the start to the latest depth.
    pub done: [Color32; 2],
    /// The depths of a wave take these in turn, so that each ring stands out from the next.
    pub rings: [Color32; 4],
    /// From one state on a cell to many.
    pub crowd: [Color32; 2],
    pub unreached: Color32,
    pub impossible: Color32,
    pub faint: Color32,
    /// An edge of a graph that the search has not used.
    pub edge: Color32,
    /// The classes that a program sorts its vertices into.
    pub classes: [Color32; 6],
    /// Goals, and the paths to them.
    pub goal: Color32,
    /// What a note names.
    pub lit: Color32,
    pub lit_tint: Color32,

    pub wall: Color32,
    pub green: Color32,
    pub lime: Color32,
    pub brown: Color32,
    pub blue: Color32,
    pub pink: Color32,
    pub red: Color32,
    /// For the bits of a mask.
    pub bits: [Color32; 6],
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

impl Theme {
    pub const LIGHT: &Self = &Self {
        is_dark: false,
        page: rgb(0xf2f1ec),
        card: rgb(0xffffff),
        line: rgb(0xdcdad2),
        ink: rgb(0x1d2127),
        muted: rgb(0x5b616c),
        black: rgb(0x14171c),
        white: rgb(0xffffff),
        hover: rgb(0xe9e7df),
        popped: rgb(0xf0a500),
        popped_tint: rgb(0xfdf0d0),
        waiting: rgb(0x8fd0f5),
        waiting_tint: rgb(0xe7f4fd),
        waiting_strong: rgb(0x0b84d8),
        queued: rgb(0x00754f),
        refused: rgb(0xb63d00),
        refused_tint: rgb(0xfdeae0),
        done: [rgb(0x8794ae), rgb(0xcbd2e0)],
        rings: [rgb(0x9eabd0), rgb(0xbfdcd2), rgb(0xebe0c3), rgb(0xdfc6d6)],
        crowd: [rgb(0xe6dcf5), rgb(0xa98ae0)],
        unreached: rgb(0xfaf9f5),
        impossible: rgb(0xe9e7e0),
        faint: rgb(0xcbc8bf),
        edge: rgb(0xaeaba1),
        classes: [rgb(0xf4b3d6), rgb(0x9adfc3), rgb(0xd2bff7), rgb(0xe0c39b), rgb(0xd3e28f), rgb(0xb3c0f2)],
        goal: rgb(0x6f45c4),
        lit: rgb(0x14171c),
        lit_tint: rgb(0xffffff),
        wall: rgb(0x3e444f),
        green: rgb(0x4a7c59),
        lime: rgb(0xaccb7d),
        brown: rgb(0xa66e36),
        blue: rgb(0x3552c8),
        pink: rgb(0xb5338f),
        red: rgb(0xcf2f3a),
        bits: [rgb(0xb5338f), rgb(0x0d7480), rgb(0x8a5a1e), rgb(0x5d6f12), rgb(0xb3283f), rgb(0x4f5b93)],
    };

    pub const DARK: &Self = &Self {
        is_dark: true,
        page: rgb(0x14161a),
        card: rgb(0x1f2228),
        line: rgb(0x464c58),
        ink: rgb(0xeceef2),
        muted: rgb(0xa6adba),
        hover: rgb(0x323741),
        popped_tint: rgb(0x433517),
        waiting: rgb(0x6cbcea),
        waiting_tint: rgb(0x1f3342),
        waiting_strong: rgb(0x7fd4ff),
        queued: rgb(0x35d49a),
        refused: rgb(0xff9466),
        refused_tint: rgb(0x40271e),
        done: [rgb(0x485678), rgb(0x5e6f9c)],
        rings: [rgb(0x4b5a8c), rgb(0x35665c), rgb(0x6b6040), rgb(0x6a4660)],
        crowd: [rgb(0x473a68), rgb(0x7651c2)],
        unreached: rgb(0x353a45),
        impossible: rgb(0x191b20),
        faint: rgb(0x3b404a),
        edge: rgb(0x6b7280),
        goal: rgb(0xb99cff),
        lit: rgb(0xffffff),
        lit_tint: rgb(0x2b2f38),
        wall: rgb(0x8b93a2),
        green: rgb(0x5c9c6e),
        lime: rgb(0x7f9f54),
        brown: rgb(0xc58b4f),
        blue: rgb(0x8fa4ff),
        pink: rgb(0xf08ad0),
        red: rgb(0xff7b82),
        bits: [rgb(0xf08ad0), rgb(0x5fcfdb), rgb(0xd9a766), rgb(0xb5cb55), rgb(0xff8797), rgb(0xa7b2ea)],
        ..*Self::LIGHT
    };

    /// Greys that a photocopier keeps apart.
    pub const PAPER: &Self = &Self {
        page: rgb(0xffffff),
        line: rgb(0x777777),
        ink: rgb(0x000000),
        muted: rgb(0x444444),
        black: rgb(0x000000),
        popped: rgb(0xffffff),
        unreached: rgb(0xffffff),
        impossible: rgb(0xd4d4d4),
        faint: rgb(0x777777),
        edge: rgb(0x000000),
        goal: rgb(0x000000),
        wall: rgb(0x6e6e6e),
        green: rgb(0x6e6e6e),
        lime: rgb(0xc4c4c4),
        brown: rgb(0x000000),
        blue: rgb(0x000000),
        pink: rgb(0xb4b4b4),
        red: rgb(0x303030),
        bits: [rgb(0x000000); 6],
        ..*Self::LIGHT
    };

    pub fn of(is_dark: bool) -> &'static Self {
        if is_dark { Self::DARK } else { Self::LIGHT }
    }

    pub fn color(&self, paint: Paint) -> Color32 {
        match paint {
            Paint::Floor => self.unreached,
            Paint::Shade => self.faint,
            Paint::Wall => self.wall,
            Paint::Ink => self.ink,
            Paint::Goal => self.goal,
            Paint::Green => self.green,
            Paint::Lime => self.lime,
            Paint::Brown => self.brown,
            Paint::Blue => self.blue,
            Paint::Pink => self.pink,
            Paint::Red => self.red,
            Paint::Bit(bit) => self.bits[usize::from(bit) % self.bits.len()],
        }
    }

    /// How much of a front's colour is in a cell that it has popped, and in one that is waiting.
    pub const DONE_TINT: f32 = 0.22;
    pub const WAITING_TINT: f32 = 0.5;

    /// `share` of the way from the card's colour to `paint`.
    pub fn tint(&self, paint: Paint, share: f32) -> Color32 {
        along([self.card, self.color(paint)], share)
    }

    pub fn of_outcome(&self, outcome: MoveOutcome) -> Color32 {
        match outcome {
            MoveOutcome::Queued(_) => self.queued,
            MoveOutcome::Wins => self.goal,
            MoveOutcome::Seen(_) | MoveOutcome::NeverPopped(_) => self.muted,
            MoveOutcome::Refused(_) => self.refused,
        }
    }

    /// Black or white, whichever reads better on `fill`.
    pub fn ink_on(&self, fill: Color32) -> Color32 {
        if contrast(self.black, fill) >= contrast(self.white, fill) { self.black } else { self.white }
    }
}

/// `share` of the way along a ramp.
pub(crate) fn along([from, to]: [Color32; 2], share: f32) -> Color32 {
    from.lerp_to_gamma(to, share.clamp(0.0, 1.0))
}

/// The WCAG contrast ratio.
pub(crate) fn contrast(a: Color32, b: Color32) -> f32 {
    /// What the standard adds to each luminance for the light that a screen reflects.
    const FLARE: f32 = 0.05;
    let a = luminance(a) + FLARE;
    let b = luminance(b) + FLARE;
    a.max(b) / a.min(b)
}

/// The relative luminance, as WCAG defines it.
fn luminance(color: Color32) -> f32 {
    let linear = ecolor::Rgba::from(color);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}
