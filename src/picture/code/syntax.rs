//! Code in the monospace font, in its colours.

use ecolor::Color32;
use emath::{Align2, Pos2};

use crate::picture::canvas::{Canvas, Theme, font};
use crate::program::source::{ColoredText, Syntax};

pub(super) fn draw_pieces(canvas: &mut Canvas, mut at: Pos2, pieces: &[ColoredText], size: f32) {
    for (syntax, text) in pieces {
        canvas.mono(text.as_str(), at, Align2::LEFT_CENTER, size, color_of(*syntax, canvas.style.theme));
        at.x += font::mono_width(text, size);
    }
}

pub(super) fn color_of(syntax: Syntax, theme: &Theme) -> Color32 {
    // The pieces' colours are made for shapes. Text needs more contrast.
    let for_text = |color: Color32| color.lerp_to_gamma(theme.ink, 0.25);
    match syntax {
        Syntax::Plain => theme.ink,
        Syntax::Keyword => for_text(theme.blue),
        Syntax::Number => for_text(theme.pink),
        Syntax::Quoted => for_text(theme.green),
        Syntax::Comment => theme.muted,
    }
}
