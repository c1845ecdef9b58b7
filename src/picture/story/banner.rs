//! The story as it is set above the panes, with places for the window's buttons.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use super::{Story, Tone};
use crate::picture::canvas::{Canvas, Style, TypeScale, font, line_height};

const GAP: f32 = 6.0;
/// About how long a lesson's note is, and a sentence about a step.
const NOTE_EMS: f32 = 82.0;
const SENTENCE_EMS: f32 = 36.0;

#[derive(Clone, Debug)]
struct Block {
    lines: Vec<String>,
    size: f32,
}

impl Block {
    fn new(text: &str, size: f32, width: f32, max_height: f32) -> Self {
        Self { lines: font::wrap(text, size, width, ((max_height / line_height(size)) as usize).max(1)), size }
    }

    fn height(&self) -> f32 {
        self.lines.len() as f32 * line_height(self.size)
    }

    fn is_all_of(&self, text: &str) -> bool {
        let letters = |text: &str| text.chars().filter(|letter| !letter.is_whitespace() && *letter != '…').count();
        self.lines.iter().map(|line| letters(line)).sum::<usize>() == letters(text)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Banner {
    pub rect: Rect,
    /// One for each of the sizes that it was given.
    pub buttons: Vec<Rect>,
    /// Some of the story had no room.
    pub is_cut: bool,
    headline: Block,
    detail: Block,
}

impl Banner {
    /// At the top of `page`. It keeps one height for all but long stories, so that the panes below stay still.
    pub fn new(story: &Story, size: TypeScale, page: Rect, buttons: &[Vec2], is_lesson: bool) -> Self {
        let width = page.width();
        let max_height = page.height() * 0.5;
        let usual_lines = (if is_lesson { NOTE_EMS } else { SENTENCE_EMS } * size.large / width).ceil().min(5.0);
        let usual_headline = (usual_lines * line_height(size.large)).min(max_height * 0.7);
        let usual_height = usual_headline + Self::button_height(size) + size.spare;

        let mut rows = flow(buttons, width);
        let taken = rows.iter().fold(Vec2::ZERO, |most, button| most.max(button.max.to_vec2()));
        let (detail, foot) = set_detail(story, size, width, max_height * 0.6, taken);

        let mut headline = Block::new(&story.headline, size.large, width, max_height - foot);
        if headline.height() + foot > usual_height + GAP || !headline.is_all_of(&story.headline) {
            headline = Block::new(&story.headline, size.body, width, max_height - foot);
        }

        let height = (headline.height() + foot).max(usual_height).min(page.height());
        let rect = Rect::from_min_size(page.min, vec2(width, height));
        for button in &mut rows {
            *button = button.translate(rect.max.to_vec2() - taken);
        }
        let is_cut = !headline.is_all_of(&story.headline) || !detail.is_all_of(&story.detail);
        Self { rect, buttons: rows, is_cut, headline, detail }
    }

    pub fn button_height(size: TypeScale) -> f32 {
        (size.body + 9.0).max(29.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, story: &Story) {
        let Style { theme, .. } = canvas.style;
        let toned = |plain| match story.tone {
            Tone::Plain => plain,
            Tone::Prompt => theme.goal,
            Tone::Good => theme.queued,
            Tone::Bad => theme.refused,
        };
        let colors = match story.tone {
            _ if story.is_note => [theme.ink, toned(theme.muted)],
            Tone::Plain => [theme.ink, theme.muted],
            _ => [toned(theme.ink), theme.ink],
        };
        let mut y = self.rect.top();
        for (block, color) in [&self.headline, &self.detail].into_iter().zip(colors) {
            let step = line_height(block.size);
            for line in &block.lines {
                canvas.text(line, pos2(self.rect.left(), y + step / 2.0), Align2::LEFT_CENTER, block.size, color);
                y += step;
            }
            // A short detail lines up with the buttons beside it.
            y += ((self.rect.bottom() - y - self.detail.height()) / 2.0).clamp(0.0, 4.0);
        }
    }
}

/// Sets the detail beside the buttons if that is lower and cuts nothing, and else across the whole `width`. Also
/// returns the height of the detail and the buttons together.
fn set_detail(story: &Story, size: TypeScale, width: f32, max_height: f32, buttons: Vec2) -> (Block, f32) {
    let text_size = if story.is_note { size.small } else { size.body };
    let across = Block::new(&story.detail, text_size, width, max_height);
    let stacked_height = across.height() + buttons.y;

    let width_beside = width - buttons.x - 2.0 * GAP;
    if width_beside > width * 0.3 {
        let beside = Block::new(&story.detail, text_size, width_beside, max_height);
        if beside.height() < stacked_height && beside.is_all_of(&story.detail) {
            let height = beside.height().max(buttons.y);
            return (beside, height);
        }
    }
    (across, stacked_height)
}

/// Places buttons of these `sizes` in rows that wrap at `width`, from the origin.
fn flow(sizes: &[Vec2], width: f32) -> Vec<Rect> {
    let mut next = pos2(0.0, 0.0);
    let mut rects = Vec::new();
    for &size in sizes {
        if next.x > 0.0 && next.x + size.x > width {
            next = pos2(0.0, next.y + size.y + GAP);
        }
        rects.push(Rect::from_min_size(next, size));
        next.x += size.x + GAP;
    }
    rects
}
