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

/// All lengths are in ems.
pub(crate) struct Font {
    pub ascent: f32,
    pub height: f32,
    charmap: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    ascii_advances: [f32; 128],
}

pub(crate) static FONT: LazyLock<Font> = LazyLock::new(|| {
    let face = FontRef::<'static>::new(BYTES).expect("the bundled font is whole");
    let (em, location) = (Size::new(1.0), LocationRef::default());
    let (lines, charmap) = (face.metrics(em, location), face.charmap());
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

    pub fn glyph(&self, each: char) -> Option<GlyphId> {
        self.charmap.map(each)
    }

    pub fn advance(&self, each: char) -> f32 {
        self.ascii_advances.get(each as usize).copied().unwrap_or_else(|| self.look_up_advance(each))
    }

    fn look_up_advance(&self, each: char) -> f32 {
        // Accents, and the later letters of a decomposed Hangul syllable, join what comes before them.
        if each.width() == Some(0) {
            return 0.0;
        }
        self.glyph(each)
            .and_then(|glyph| self.metrics.advance_width(glyph))
            .map_or(1.0, |width| width / Self::MEASURED_AT)
    }
}

pub(crate) fn width(text: &str, size: f32) -> f32 {
    let font = &*FONT;
    size * text.chars().map(|each| font.advance(each)).sum::<f32>()
}

fn mono_advance(each: char) -> f32 {
    if each.width() == Some(1) { MONO_ADVANCE } else { FONT.advance(each) }
}

pub(crate) fn mono_width(text: &str, size: f32) -> f32 {
    size * text.chars().map(mono_advance).sum::<f32>()
}

/// As [`elide`], in the monospace font.
pub(crate) fn mono_elide(text: &str, size: f32, room: f32) -> String {
    let fitting = |room: f32| fitting_len_by(mono_advance, text, size, room);
    let (len, ellipsis) =
        if fitting(room) == text.len() { (text.len(), "") } else { (fitting(room - MONO_ADVANCE * size), "…") };
    text[..len].replace(char::is_control, " ") + if room < MONO_ADVANCE * size { "" } else { ellipsis }
}

/// As many digits as `number` has, each of them the font's widest.
pub(crate) fn widest_like(number: u64) -> String {
    "4".repeat(number.max(1).ilog10() as usize + 1)
}

/// The length in bytes of the longest start of `text` that fits.
fn fitting_len(text: &str, size: f32, room: f32) -> usize {
    fitting_len_by(|each| FONT.advance(each), text, size, room)
}

fn fitting_len_by(advance: impl Fn(char) -> f32, text: &str, size: f32, room: f32) -> usize {
    let mut used = 0.0;
    let overflows = |each| {
        used += size * advance(each);
        used > room + 0.01
    };
    text.find(overflows).unwrap_or(text.len())
}

/// On one line, with an ellipsis where it had to be cut.
pub(crate) fn elide(text: &str, size: f32, room: f32) -> String {
    let one_line = |text: &str| text.replace(char::is_control, " ");
    if fitting_len(text, size, room) == text.len() {
        return one_line(text);
    }
    match fitting_len(text, size, room - width("…", size)) {
        0 => String::new(),
        len => one_line(text[..len].trim_end()) + "…",
    }
}

/// Broken at spaces and line breaks into at most `max_lines`, of which the last may be elided.
pub(crate) fn wrap(text: &str, size: f32, room: f32, max_lines: usize) -> Vec<String> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() && lines.len() + 1 < max_lines {
        let fits = fitting_len(rest, size, room).max(rest.ceil_char_boundary(1));
        let end = match rest[..fits].find('\n') {
            Some(newline) => newline,
            None if fits == rest.len() || rest[fits..].starts_with(char::is_whitespace) => fits,
            None => last_break(&rest[..fits]).unwrap_or(fits),
        };
        lines.push(rest[..end].trim_end().replace(char::is_control, " "));
        // Only one line break is used up, so that an empty line stays.
        rest = rest[end..].trim_start_matches(|each: char| each.is_whitespace() && each != '\n');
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
    let is_in_coords = |at: usize| {
        line[..at].strip_suffix(',').is_some_and(|before| {
            before.trim_end_matches(|each: char| each.is_ascii_digit() || ", ".contains(each)).ends_with('(')
        })
    };
    line.rmatch_indices(' ').map(|(at, _)| at).find(|&at| at > 0 && !is_in_coords(at))
}
