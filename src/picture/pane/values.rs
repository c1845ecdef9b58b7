//! A value in a cell of a watched program's array.

use ecolor::Color32;
use emath::{Align2, Rect, vec2};

use crate::picture::canvas::{Canvas, Pen, font};
use crate::program::infer::{Content, Origin};

/// In the middle of `cell`, which is painted in `fill`. `size` is that of the array's usual values.
pub(crate) fn draw(canvas: &mut Canvas, cell: Rect, content: &Content, size: f32, fill: Color32) {
    let theme = canvas.style.theme;
    let ink = theme.ink_on(fill);
    let Some((text, size)) = fitted(canvas, &content.value, cell, size) else { return };
    // What the array was filled with stays in the background.
    let color = if content.origin == Origin::Fill { ink.lerp_to_gamma(fill, 0.45) } else { ink };
    let replaced = match &content.origin {
        Origin::Now { replaced: Some(old) } => Some(shortened(old).unwrap_or_else(|| old.clone())),
        _ => None,
    };
    let (above, below) = cell.split_top_bottom_at_fraction(0.42);
    match replaced.and_then(|old| Some((canvas.fitting_size(&old, above.size())?.min(size), old))) {
        Some((old_size, old)) => {
            let half = vec2(font::width(&old, old_size) / 2.0 + 2.0, 0.0);
            canvas.text(old, above.center(), Align2::CENTER_CENTER, old_size, ink);
            canvas.line([above.center() - half, above.center() + half], Pen::new(1.5, theme.refused));
            canvas.text(text, below.center(), Align2::CENTER_CENTER, size.min((below.height() * 0.86).floor()), color);
        }
        None => canvas.text(text, cell.center(), Align2::CENTER_CENTER, size, color),
    }
}

/// The text for `value` and its size, at most `size`. A value that does not fit is shortened, or else is an ellipsis.
fn fitted(canvas: &Canvas, value: &str, cell: Rect, size: f32) -> Option<(String, f32)> {
    let short = match shortened(value) {
        Some(short) if font::width(value, size) > cell.width() * 0.9 => Some(short),
        _ => None,
    };
    for text in [short.as_deref().unwrap_or(value), "…"] {
        if let Some(fitting) = canvas.fitting_size(text, cell.size()) {
            return Some((text.to_owned(), fitting.min(size)));
        }
    }
    None
}

/// A value where there is room for only a few digits.
pub(crate) fn brief(value: &str) -> String {
    const MAX_DIGITS: usize = 5;

    shortened(value).filter(|_| value.len() > MAX_DIGITS).unwrap_or_else(|| value.to_owned())
}

/// `1e9` for a billion, and `~2e9` for a number that is only near to such a one.
fn shortened(value: &str) -> Option<String> {
    let number = value.parse::<i128>().ok().filter(|number| number.abs() >= 1000)?;
    let short = format!("{:.0e}", number as f64);
    Some(if short == format!("{number:e}") { short } else { format!("~{short}") })
}

#[test]
fn a_large_number_is_shortened_and_says_if_that_is_not_exact() {
    let short = ["1000000000", "2147483647", "-500000", "999", "inf"].map(shortened);
    assert_eq!(short.each_ref().map(Option::as_deref), [Some("1e9"), Some("~2e9"), Some("-5e5"), None, None]);
}
