//! The story as it is set above the panes: a bold claim, what supports it, and places for the window's buttons.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::mentions::{Named, Namer};
use super::{Story, Tone};
use crate::picture::canvas::{Canvas, Pen, TypeScale, font, line_height};
use crate::picture::controls::Controls;
use crate::picture::pane::Spans;

const GAP: f32 = 6.0;
/// About how long a lesson's claim is, and the line that supports it.
const CLAIM_EMS: f32 = 20.0;
const SUPPORT_EMS: f32 = 54.0;
/// A first sentence that takes more lines than this is no claim, and is set like the rest.
const MAX_CLAIM_LINES: usize = 3;

#[derive(Clone, Debug, Default)]
struct Block {
    lines: Vec<String>,
    size: f32,
    is_cut: bool,
}

impl Block {
    fn new(text: &str, size: f32, width: f32, max_height: f32) -> Self {
        let lines = font::wrap(text, size, width, ((max_height / line_height(size)) as usize).max(1));
        let letters = |text: &str| text.chars().filter(|letter| !letter.is_whitespace() && *letter != '…').count();
        let is_cut = lines.iter().map(|line| letters(line)).sum::<usize>() != letters(text);
        Self { lines, size, is_cut }
    }

    fn height(&self) -> f32 {
        self.lines.len() as f32 * line_height(self.size)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Banner {
    pub rect: Rect,
    /// One for each of the sizes that it was given.
    pub buttons: Vec<Rect>,
    /// Some of the story had no room.
    pub is_cut: bool,
    claim: Block,
    support: Block,
    detail: Block,
}

impl Banner {
    /// No story, and no room taken from `page`.
    pub fn none(page: Rect) -> Self {
        let [claim, support, detail] = [(); 3].map(|()| Block::default());
        Self { rect: page.with_max_y(page.top()), buttons: Vec::new(), is_cut: false, claim, support, detail }
    }

    /// At the top of `page`. It keeps one height for all but long stories, so that the panes below stay still.
    pub fn new(story: &Story, size: TypeScale, page: Rect, controls: &Controls, is_lesson: bool) -> Self {
        let width = page.width();
        let max_height = page.height() * 0.5;
        let mut buttons = flow(&controls.story, width);
        let taken = buttons.iter().fold(Vec2::ZERO, |most, button| most.max(button.max.to_vec2()));

        // The choices of a question take the place of its second line.
        let (mut claim, mut support) =
            if controls.are_choices { (story.headline.as_str(), "") } else { story.claim_and_support() };
        // The frames round the names in a line make it a little longer.
        let slack = if story.points { 2.0 * size.support } else { 0.0 };
        let claim_width = width - controls.counter - slack;
        if font::wrap(claim, size.large, claim_width, MAX_CLAIM_LINES + 1).len() > MAX_CLAIM_LINES {
            claim = "";
            support = &story.headline;
        }
        let claim_size = if font::width(claim, size.claim) <= claim_width { size.claim } else { size.large };
        let claim = Block::new(claim, claim_size, claim_width, max_height * 0.5);

        // The rest of a sentence about a step is short, and shares a line with the detail and the buttons.
        let mut detail = story.detail.clone();
        if !story.points && !story.is_note && !claim.lines.is_empty() {
            detail = format!("{} {detail}", std::mem::take(&mut support)).trim().to_owned();
        }
        // With nothing else to support the claim, the detail does.
        let detail_size = if support.is_empty() { size.support } else { size.small };
        let beside = if controls.are_choices { 0.0 } else { width - taken.x - 2.0 * GAP };
        let (detail, foot) = set_detail(&detail, detail_size, [width, beside], max_height * 0.5, taken.y);
        let support = Block::new(support, size.support, width - slack, max_height - claim.height() - foot);

        let usual = usual_height(size, width, is_lesson).min(max_height * 0.8);
        let height = (claim.height() + support.height() + foot).max(usual).min(page.height());
        let rect = Rect::from_min_size(page.min, vec2(width, height));
        let left = if controls.are_choices { rect.left() } else { rect.right() - taken.x };
        for button in &mut buttons {
            *button = button.translate(vec2(left, rect.bottom() - taken.y));
        }
        let is_cut = claim.is_cut || support.is_cut || detail.is_cut;
        Self { rect, buttons, is_cut, claim, support, detail }
    }

    pub fn button_height(size: TypeScale) -> f32 {
        (size.body + 9.0).max(29.0)
    }

    /// `namer` finds the names in the text, if there is a search for them to be of.
    pub fn draw(&self, canvas: &mut Canvas, story: &Story, namer: Option<&Namer<'_>>) {
        let theme = canvas.style.theme;
        let toned = |plain| match story.tone {
            Tone::Plain | Tone::Prompt => plain,
            Tone::Good => theme.queued,
            Tone::Bad => theme.refused,
        };
        let colors = match story.tone {
            _ if story.is_note => [theme.ink, theme.muted, toned(theme.muted)],
            Tone::Plain => [theme.ink, theme.muted, theme.muted],
            _ => [toned(theme.ink), theme.ink, theme.ink],
        };
        let blocks = [(&self.claim, true, story.points), (&self.support, false, story.points)];
        let blocks = blocks.into_iter().chain([(&self.detail, false, story.points && !story.is_note)]);
        let mut y = self.rect.top();
        for ((block, is_bold, points), color) in blocks.zip(colors) {
            let step = line_height(block.size);
            let letters = Letters { size: block.size, color, is_bold, points };
            for line in &block.lines {
                letters.write_line(canvas, line, pos2(self.rect.left(), y + step / 2.0), namer);
                y += step;
            }
        }
    }
}

/// How a block is written.
#[derive(Clone, Copy)]
struct Letters {
    size: f32,
    color: Color32,
    is_bold: bool,
    /// What it names is lit in the panes, so its names are too.
    points: bool,
}

impl Letters {
    fn write_line(self, canvas: &mut Canvas, line: &str, mut at: Pos2, namer: Option<&Namer<'_>>) {
        let theme = canvas.style.theme;
        let mut written = 0;
        if let Some(namer) = namer {
            for mention in namer.mentions(line) {
                at = self.write(canvas, &Spans::plain(&line[written..mention.range.start], self.color), at);
                let name = &line[mention.range.clone()];
                let color = if self.points { theme.ink } else { self.color };
                at = match mention.named {
                    Named::Piece(paint) => self.write(canvas, &Spans::plain(name, theme.color(paint)), at),
                    _ => self.write_name(canvas, &Spans::of_state(theme, namer.recording, name, color), at),
                };
                written = mention.range.end;
            }
        }
        self.write(canvas, &Spans::plain(&line[written..], self.color), at);
    }

    /// As [`Self::write`], in the frame that the named thing has in the panes.
    fn write_name(self, canvas: &mut Canvas, name: &Spans, at: Pos2) -> Pos2 {
        if !self.points {
            return self.write(canvas, name, at);
        }
        let theme = canvas.style.theme;
        let padding = Vec2::X * 0.2 * self.size;
        let size = vec2(name.width(self.size), 1.14 * self.size) + 2.0 * padding;
        let frame = Align2::LEFT_CENTER.anchor_size(at, size).shrink2(Vec2::X);
        canvas.rect(frame, 0.22 * self.size, theme.lit_tint, Pen::new(2.0, theme.lit));
        self.write(canvas, name, at + padding) + padding
    }

    /// Returns where it ends.
    fn write(self, canvas: &mut Canvas, spans: &Spans, mut at: Pos2) -> Pos2 {
        for (text, color) in spans.parts() {
            if self.is_bold {
                canvas.bold(text, at, Align2::LEFT_CENTER, self.size, *color);
            } else {
                canvas.text(text, at, Align2::LEFT_CENTER, self.size, *color);
            }
            at.x += font::width(text, self.size);
        }
        at
    }
}

/// The height of a usual claim, its support and one row of buttons.
fn usual_height(size: TypeScale, width: f32, is_lesson: bool) -> f32 {
    let lines = |ems: f32, size: f32| (ems * size / width).ceil().min(4.0) * line_height(size);
    let support = if is_lesson {
        lines(SUPPORT_EMS, size.support)
    } else {
        lines(CLAIM_EMS, size.support) - line_height(size.support)
    };
    lines(CLAIM_EMS, size.claim) + support + Banner::button_height(size) + size.spare / 2.0
}

/// Sets the detail beside the buttons if that is lower and cuts nothing, and else above them. `widths` are those of
/// the two places. Also returns the height of the detail and the buttons together.
fn set_detail(text: &str, size: f32, [whole, beside]: [f32; 2], max_height: f32, buttons: f32) -> (Block, f32) {
    let above = Block::new(text, size, whole, max_height);
    let stacked_height = above.height() + buttons;
    if beside > whole * 0.3 {
        let beside = Block::new(text, size, beside, max_height);
        if beside.height() < stacked_height && !beside.is_cut {
            let height = beside.height().max(buttons);
            return (beside, height);
        }
    }
    (above, stacked_height)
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
