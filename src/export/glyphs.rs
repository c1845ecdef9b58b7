//! Text as outlines, so that it shows where no font is installed. It is shaped by the library that
//! shapes the window's text, and falls back on the same system fonts.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use emath::{Pos2, Vec2, pos2, vec2};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider as _};
use tiny_skia::{Path, PathBuilder};
use unicode_normalization::UnicodeNormalization as _;
use unicode_width::UnicodeWidthChar as _;

use crate::picture::{Text, font};

/// The size that outlines are taken at.
pub(super) const EM: f32 = 1000.0;
/// The width in ems of the line around a bold glyph. A wider one would close the gaps in small Hangul.
pub(super) const BOLD_STROKE: f32 = 0.035;
/// The place of the monospace font among the faces.
const MONO: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Glyph {
    pub face: usize,
    pub id: u32,
}

#[derive(Clone, Default)]
pub(super) struct ShapedText {
    /// The left end of the baseline.
    pub start: Pos2,
    pub width: f32,
    /// Each with its offset from `start`.
    pub glyphs: Vec<(Glyph, Vec2)>,
    /// The text as it was shaped, and for each glyph where its characters start in that.
    pub text: String,
    pub clusters: Vec<usize>,
}

type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

struct Face {
    bytes: FontBytes,
    /// Which font of the file.
    index: u32,
    for_shaping: harfrust::Font,
}

impl Face {
    fn new(bytes: FontBytes, index: u32) -> Option<Self> {
        FontRef::from_index((*bytes).as_ref(), index).ok()?;
        let for_shaping = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&bytes)), index)?;
        Some(Self { bytes, index, for_shaping })
    }

    fn font(&self) -> FontRef<'_> {
        FontRef::from_index((*self.bytes).as_ref(), self.index).expect("`new` has read it")
    }

    /// The outline of a glyph, with y downwards. `None` for a glyph with no ink.
    fn outline(&self, id: GlyphId) -> Option<Path> {
        let mut pen = Flipped(PathBuilder::new());
        let glyph = self.font().outline_glyphs().get(id)?;
        glyph.draw(DrawSettings::unhinted(Size::new(EM), LocationRef::default()), &mut pen).ok()?;
        pen.0.finish()
    }

    /// False for a colour emoji too, which is a bitmap and has no outline.
    fn can_draw(&self, letter: char) -> bool {
        self.font().charmap().map(letter).is_some_and(|id| letter.is_whitespace() || self.outline(id).is_some())
    }
}

pub(super) struct Shaper {
    /// The bundled fonts, then the system's as they are needed.
    faces: Vec<Face>,
    face_of_char: HashMap<char, usize>,
    outlines: HashMap<Glyph, Option<Path>>,
    /// By the text, the bits of its size, and whether it is monospace. Frames and sheets repeat most of their texts.
    shaped: HashMap<(String, u32, bool), ShapedText>,
    missing: BTreeSet<char>,
}

impl Default for Shaper {
    fn default() -> Self {
        let bundled = [font::BYTES, font::MONO_BYTES]
            .map(|bytes| Face::new(Arc::new(bytes), 0).expect("a bundled font is whole"));
        Self {
            faces: bundled.into(),
            face_of_char: HashMap::new(),
            outlines: HashMap::new(),
            shaped: HashMap::new(),
            missing: BTreeSet::new(),
        }
    }
}

impl Shaper {
    /// The characters that no font has. They have been drawn as boxes.
    pub fn missing(&self) -> String {
        self.missing.iter().collect()
    }

    pub fn shape(&mut self, text: &Text) -> ShapedText {
        let key = (text.text.clone(), text.size.to_bits(), text.is_mono);
        let mut shaped = self.shaped.get(&key).cloned().unwrap_or_else(|| {
            let shaped = self.shape_anew(text);
            self.shaped.insert(key, shaped.clone());
            shaped
        });
        let rect = text.align.anchor_size(text.at, vec2(shaped.width, text.size * font::FONT.height));
        shaped.start = pos2(rect.left(), (rect.top() + font::FONT.ascent * text.size).round());
        shaped
    }

    fn shape_anew(&mut self, text: &Text) -> ShapedText {
        let mut shaped = ShapedText::default();
        let chars = self.chars_with_faces(text);
        for run in chars.chunk_by(|(_, face), (_, next_face)| face == next_face) {
            let (_, face) = run[0];
            let run_start = shaped.text.len();
            shaped.text.extend(run.iter().map(|(letter, _)| letter));
            self.shape_run(&mut shaped, run_start, face, text.size);
        }
        shaped
    }

    /// Each character of `text`, and the face that draws it.
    fn chars_with_faces(&mut self, text: &Text) -> Vec<(char, usize)> {
        let mut chars = Vec::new();
        let mut face = 0;
        // macOS writes Hangul as separate letters, and the bundled font has only whole syllables.
        for letter in text.text.nfc() {
            // An accent or a joiner stays with the character before it.
            if letter.width() != Some(0) {
                face = if text.is_mono && self.faces[MONO].can_draw(letter) { MONO } else { self.face_of(letter) };
            }
            chars.push((letter, face));
        }
        chars
    }

    /// Adds the glyphs for the text of `shaped` from `run_start` on, which is all in one face.
    fn shape_run(&mut self, shaped: &mut ShapedText, run_start: usize, face: usize, size: f32) {
        let run = &shaped.text[run_start..];
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(run);
        buffer.guess_segment_properties();
        let font = harfrust::ShaperFont::new(&self.faces[face].for_shaping);
        if harfrust::shape(&font, &mut buffer, harfrust::ShapeOptions::new()).is_err() {
            self.missing.extend(run.chars());
            return;
        }

        let units_per_em = self.faces[face].font().metrics(Size::unscaled(), LocationRef::default()).units_per_em;
        let scale = size / f32::from(units_per_em);
        for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let offset = vec2(position.x_offset as f32, -position.y_offset as f32) * scale;
            shaped.glyphs.push((Glyph { face, id: info.glyph_id }, vec2(shaped.width, 0.0) + offset));
            shaped.clusters.push(run_start + info.cluster as usize);
            shaped.width += position.x_advance as f32 * scale;
        }
    }

    /// The file of a face, and which font of it that is.
    pub fn file_of(&self, face: usize) -> (FontBytes, u32) {
        (Arc::clone(&self.faces[face].bytes), self.faces[face].index)
    }

    pub fn outline(&mut self, glyph: Glyph) -> Option<&Path> {
        self.outlines.entry(glyph).or_insert_with(|| self.faces[glyph.face].outline(GlyphId::new(glyph.id))).as_ref()
    }

    fn face_of(&mut self, letter: char) -> usize {
        *self.face_of_char.entry(letter).or_insert_with(|| {
            if let Some(known) = self.faces.iter().position(|face| face.can_draw(letter)) {
                known
            } else if let Some(found) = system_face(letter).filter(|face| face.can_draw(letter)) {
                self.faces.push(found);
                self.faces.len() - 1
            } else {
                self.missing.insert(letter);
                0
            }
        })
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn system_face(letter: char) -> Option<Face> {
    use egui_system_font_provider::SystemFontProvider;
    use epaint::text::{FallbackRequest, FontFamily, FontProvider as _};

    static FONTS: std::sync::LazyLock<SystemFontProvider> = std::sync::LazyLock::new(SystemFontProvider::new);
    let found = FONTS.font_for(&FallbackRequest { cluster: &letter.to_string(), family: &FontFamily::Proportional })?;
    Face::new(found.data.font, found.data.index)
}

/// A page cannot read the system's fonts.
#[cfg(target_arch = "wasm32")]
fn system_face(_letter: char) -> Option<Face> {
    None
}

/// A font's y goes up, and a picture's goes down.
struct Flipped(PathBuilder);

impl OutlinePen for Flipped {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, -cy, x, -y);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.0.cubic_to(cx0, -cy0, cx1, -cy1, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
