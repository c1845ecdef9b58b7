//! The bundled fonts, and how much room a text takes in them.

use std::sync::LazyLock;

use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::GlyphMetrics;
use skrifa::{FontRef, GlyphId, MetadataProvider as _};
use unicode_width::UnicodeWidthChar as _;

pub(crate) static BYTES: &[u8] = include_bytes!("fonts/Pretendard-Regular.otf");
/// For code. What it lacks, such as Hangul, comes from the other.
pub(crate) static MONO_BYTES: &[u8] = include_bytes!("fonts/Hack-Regular.ttf");
/// The width of each of its characters, in ems.
pub(crate) const MONO_ADVANCE: f32 = 1233.0 / 2048.0;

/// No digit of the proportional font is wider, so room for this one is room for any.
pub(crate) const WIDEST_DIGIT: &str = "4";

/// The measures of the proportional font. All lengths are in ems.
pub(crate) struct Font {
    pub ascent: f32,
    pub height: f32,
    charmap: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    ascii_advances: [f32; 128],
}

pub(crate) static FONT: LazyLock<Font> = LazyLock::new(|| {
    let face = FontRef::<'static>::new(BYTES).expect("the bundled font is whole");
    let em = Size::new(1.0);
    let location = LocationRef::default();
    let lines = face.metrics(em, location);
    let charmap = face.charmap();
    // At a size of 1 the advances would be rounded to next to nothing.
    let metrics = face.glyph_metrics(Size::new(Font::MEASURED_AT), location);
    let mut font = Font {
        ascent: lines.ascent,
        height: lines.ascent - lines.descent,
        charmap,
        metrics,
        ascii_advances: [0.0; 128],
    };
    font.ascii_advances = std::array::from_fn(|byte| font.look_up_advance(char::from(byte as u8)));
    font
});

impl Font {
    const MEASURED_AT: f32 = 1024.0;

    pub fn glyph(&self, character: char) -> Option<GlyphId> {
        self.charmap.map(character)
    }

    pub fn advance(&self, character: char) -> f32 {
        self.ascii_advances.get(character as usize).copied().unwrap_or_else(|| self.look_up_advance(character))
    }

    fn look_up_advance(&self, character: char) -> f32 {
        // Accents, and the later letters of a decomposed Hangul syllable, join what comes before them.
        if character.width() == Some(0) {
            return 0.0;
        }
        self.glyph(character)
            .and_then(|glyph| self.metrics.advance_width(glyph))
            .map_or(1.0, |width| width / Self::MEASURED_AT)
    }
}

pub(crate) fn width(text: &str, size: f32) -> f32 {
    let font = &*FONT;
    size * text.chars().map(|character| font.advance(character)).sum::<f32>()
}

fn mono_advance(character: char) -> f32 {
    if character.width() == Some(1) { MONO_ADVANCE } else { FONT.advance(character) }
}

pub(crate) fn mono_width(text: &str, size: f32) -> f32 {
    size * text.chars().map(mono_advance).sum::<f32>()
}

/// As [`elide`], in the monospace font.
pub(crate) fn mono_elide(text: &str, size: f32, room: f32) -> String {
    let fitting = |room: f32| fitting_len_by(mono_advance, text, size, room);
    if fitting(room) == text.len() {
        return on_one_line(text);
    }
    let ellipsis_width = MONO_ADVANCE * size;
    let ellipsis = if room < ellipsis_width { "" } else { "…" };
    on_one_line(&text[..fitting(room - ellipsis_width)]) + ellipsis
}

fn on_one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// As many digits as `number` has, each of them the font's widest.
pub(crate) fn widest_like(number: u64) -> String {
    WIDEST_DIGIT.repeat(number.max(1).ilog10() as usize + 1)
}

/// `text` with each digit made the font's widest, so that its width stays the same as a number in it changes.
pub(crate) fn widen_digits(text: &str) -> String {
    text.replace(|character: char| character.is_ascii_digit(), WIDEST_DIGIT)
}

/// The length in bytes of the longest start of `text` that fits.
fn fitting_len(text: &str, size: f32, room: f32) -> usize {
    fitting_len_by(|character| FONT.advance(character), text, size, room)
}

fn fitting_len_by(advance: impl Fn(char) -> f32, text: &str, size: f32, room: f32) -> usize {
    let mut used = 0.0;
    let overflows = |character| {
        used += size * advance(character);
        used > room + 0.01
    };
    text.find(overflows).unwrap_or(text.len())
}

/// On one line, with an ellipsis where it had to be cut.
pub(crate) fn elide(text: &str, size: f32, room: f32) -> String {
    if fitting_len(text, size, room) == text.len() {
        return on_one_line(text);
    }
    match fitting_len(text, size, room - width("…", size)) {
        0 => String::new(),
        len => on_one_line(text[..len].trim_end()) + "…",
    }
}

/// Broken at spaces and line breaks into at most `max_lines`, of which the last may be elided.
pub(crate) fn wrap(text: &str, size: f32, room: f32, max_lines: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() && lines.len() + 1 < max_lines {
        let fits = fitting_len(rest, size, room).max(rest.ceil_char_boundary(1));
        let end = match rest[..fits].find('\n') {
            Some(newline) => newline,
            None if fits == rest.len() || rest[fits..].starts_with(char::is_whitespace) => fits,
            None => last_break(&rest[..fits]).unwrap_or(fits),
        };
        lines.push(on_one_line(rest[..end].trim_end()));
        // Only one line break is used up, so that an empty line stays.
        rest = rest[end..].trim_start_matches(|character: char| character.is_whitespace() && character != '\n');
        rest = rest.strip_prefix('\n').unwrap_or(rest);
    }
    if !rest.is_empty() && max_lines > 0 {
        let cut = rest.split_once('\n').map(|(line, _)| format!("{} …", line.trim_end()));
        lines.push(elide(cut.as_deref().unwrap_or(rest), size, room));
    }
    lines
}

/// The last space that is not inside coordinates such as `(2, 3)`.
fn last_break(line: &str) -> Option<usize> {
    line.rmatch_indices(' ').map(|(at, _)| at).find(|&at| at > 0 && !ends_inside_coords(&line[..at]))
}

fn ends_inside_coords(text: &str) -> bool {
    let Some(before) = text.strip_suffix(',') else { return false };
    before.trim_end_matches(|character: char| character.is_ascii_digit() || ", ".contains(character)).ends_with('(')
}

pub(crate) fn widest_of(texts: &[String]) -> String {
    texts.iter().max_by(|a, b| width(a, 1.0).total_cmp(&width(b, 1.0))).cloned().unwrap_or_default()
}
