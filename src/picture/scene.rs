//! All the panes together.

use emath::{Align2, Rect, Vec2, vec2};

use super::canvas::line_height;
use super::layout::Needs;
use super::side::Side;
use super::timeline::Flag;
use super::{Canvas, Layout, Pane, Pen, Pointed, Story, Style, ViewState, board, code, font, queue, timeline, visited};
use crate::puzzle::StateId;
use crate::scenario::{Bookmark, Scenario};
use crate::search::{Cursor, Recording};
use crate::study::Searches;
use crate::text::{Lang, t};

/// The room that the window keeps for its own buttons. An export has none.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Controls {
    pub story: Vec2,
    pub visited_heading: f32,
    pub timeline_left: f32,
    /// Where this is 0, the picture writes the pop's number there itself.
    pub timeline_right: f32,
}

pub(crate) struct Scene<'a> {
    pub scenario: &'a Scenario,
    /// `None` while the board is not valid.
    pub searches: Option<&'a Searches>,
    pub cursor: Cursor,
    pub show: &'a ViewState,
    pub story: &'a Story,
    pub only: Option<Pane>,
    pub has_code: bool,
}

impl Scene<'_> {
    fn recordings(&self) -> &[Recording] {
        self.searches.map_or(&[], Searches::recordings)
    }

    fn alarm(&self) -> Option<(Cursor, Option<StateId>)> {
        self.searches?.alarm()
    }

    pub fn layout(&self, style: Style, rect: Rect, controls: Controls) -> Layout {
        let is_beside = controls.story.x < rect.width() * 0.56;
        let (text_width, under) =
            if is_beside { (rect.width() - controls.story.x, 0.0) } else { (rect.width(), controls.story.y) };
        let needs = Needs {
            sides: self.recordings().len().max(1),
            has_stack: self.recordings().iter().any(|recording| recording.is_stack()),
            has_code: self.has_code,
            only: self.only,
            axes: self.scenario.kind().schema().axes.fields().len(),
            story_height: self.story.height(
                style,
                self.scenario,
                text_width,
                rect.width() - controls.story.x.min(style.size.body * 8.0),
            ) + under,
            timeline_height: style.size.small + 47.0,
            size: style.size,
        };
        let layout = Layout::new(rect, &needs);
        let story = layout.story;
        let story_buttons = if is_beside {
            story.with_min_x(story.left() + text_width)
        } else {
            story.with_min_y(story.bottom() - under)
        };
        Layout { story_buttons, ..layout }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, controls: Controls) {
        let (story, buttons) = (layout.story, layout.story_buttons);
        let text = if buttons.top() > story.top() {
            story.with_max_y(buttons.top())
        } else {
            story.with_max_x(buttons.left())
        };
        self.story.draw(canvas, story, text);
        for &(pane, side, rect) in &layout.panes {
            // A learner's trace does not tell what their code is.
            let side = self.searches.filter(|_| pane == Pane::Code).map_or(side, Searches::own_side);
            match self.recordings().get(side) {
                Some(recording) => {
                    let alarm = self.alarm().filter(|(at, _)| *at == self.cursor).and_then(|(_, state)| state);
                    let side =
                        Side { moment: recording.at(self.cursor), recording, index: side, show: self.show, alarm };
                    let size = canvas.style.size;
                    if self.only.is_some() && self.recordings().len() == 1 && rect.height() > size.body * 20.0 {
                        canvas.style.size = size.enlarged();
                    }
                    self.draw_pane(canvas, pane, rect, &side, controls);
                    canvas.style.size = size;
                }
                None if pane == Pane::Board => {
                    let fault_at = self.scenario.board.validate().err().and_then(|fault| fault.cell());
                    board::draft(canvas, rect, &self.scenario.board, self.show.board_camera, fault_at);
                }
                None => _ = canvas.card(rect, &pane.title(canvas.style.lang), "", 0.0),
            }
        }
        self.draw_timeline(canvas, layout.timeline, controls);
        self.draw_tooltip(canvas, layout.story.union(layout.timeline));
    }

    fn side_name(&self, lang: Lang, side: &Side<'_>) -> Option<String> {
        let changes = || lang.changes(side.recording.schema(), side.recording.settings());
        match (self.recordings().len(), side.index) {
            (2, 0) => Some(t!(lang, "side-right")),
            (2, _) if self.searches?.checked().is_some() => Some(t!(lang, "side-trace")),
            (2, _) => Some(t!(lang, "side-changed", changes = changes())),
            _ => (!side.recording.settings().with.is_empty()).then(|| t!(lang, "side-changed", changes = changes())),
        }
    }

    fn draw_pane(&self, canvas: &mut Canvas, pane: Pane, rect: Rect, side: &Side<'_>, controls: Controls) {
        let Style { theme, lang, .. } = canvas.style;
        let name = self.side_name(lang, side);
        let name_if_alone = name.as_deref().filter(|_| self.only.is_some());
        match pane {
            Pane::Board => board::draw(canvas, rect, side, &name.clone().unwrap_or_else(|| pane.title(lang))),
            Pane::Visited => {
                let reserved = if side.index == 0 { controls.visited_heading } else { 0.0 };
                visited::draw(canvas, rect, side, name_if_alone, reserved);
            }
            Pane::Queue => queue::draw(canvas, rect, side, name_if_alone),
            Pane::Code => code::draw(canvas, rect, side),
        }
        if side.index == 1 && pane != Pane::Code {
            // In the colour of its line on the timeline.
            canvas.outline(rect, 10.0, Pen::new(1.5, theme.refused));
        }
    }

    pub fn counter(&self, lang: Lang) -> String {
        let (pop, pops) = (lang.count(self.cursor.pop), self.searches.map_or(0, Searches::pops));
        let is_growing = self.recordings().iter().any(|each| each.ending().is_none());
        let pops =
            if self.show.hides_future { "?".to_owned() } else { lang.count(pops) + if is_growing { "+" } else { "" } };
        t!(lang, "counter", pop = pop, pops = pops)
    }

    /// Steady while the cursor moves, so that the plot beside it keeps its width.
    pub fn counter_width(&self, style: Style) -> f32 {
        let pops = self.searches.map_or(0, Searches::pops);
        let digits = style.lang.count(if self.show.hides_future { self.cursor.pop.max(99) } else { pops });
        let zeros = digits.replace(|each: char| each.is_ascii_digit(), "0");
        font::width(&t!(style.lang, "counter", pop = zeros, pops = zeros.clone() + "+"), style.size.body) + 8.0
    }

    fn draw_timeline(&self, canvas: &mut Canvas, rect: Rect, controls: Controls) {
        let Style { theme, lang, size } = canvas.style;
        canvas.blank_card(rect);
        let mut plot =
            rect.shrink2(vec2(Canvas::PADDING + 4.0, 0.0)).with_min_y(rect.top() + 9.0).with_max_y(rect.bottom() - 3.0);
        plot.min.x += controls.timeline_left;
        plot.max.x -= controls.timeline_right;
        if controls.timeline_right == 0.0 && plot.width() > self.counter_width(canvas.style) {
            canvas.text(
                self.counter(lang),
                rect.right_center() - vec2(Canvas::PADDING, 0.0),
                Align2::RIGHT_CENTER,
                size.body,
                theme.ink,
            );
            plot.max.x -= self.counter_width(canvas.style) + 12.0;
        }
        if !self.recordings().is_empty() {
            let flag =
                |bookmark: &Bookmark| if bookmark.stale { Flag::Warning } else { Flag::Bookmark }(bookmark.cursor.pop);
            let flags: Vec<Flag> = self
                .scenario
                .bookmarks
                .iter()
                .map(flag)
                .chain(self.alarm().map(|(at, _)| Flag::Warning(at.pop)))
                .collect();
            timeline::draw(canvas, plot, self.recordings(), self.cursor.pop, self.show.hides_future, &flags);
        }
    }

    fn draw_tooltip(&self, canvas: &mut Canvas, bounds: Rect) {
        let Style { theme, lang, size } = canvas.style;
        let (Some(Pointed::State(spot)), Some(pointer)) = (canvas.pointed, canvas.pointer) else { return };
        let recording = &self.recordings()[spot.side];
        let index = lang.count(recording.projection().cell(spot.state));
        let cell = lang.subscript(recording, spot.state);
        let is_repeat = spot.entry.is_some_and(|id| recording.is_repeat(id));
        let lines = [
            Some(if recording.puzzle().axes().is_set() {
                cell
            } else {
                t!(lang, "tooltip-index", cell = cell, index = index)
            }),
            Some(lang.state(recording.puzzle(), spot.state)),
            Some(lang.history(&recording.at(self.cursor), spot.state, spot.entry)),
            is_repeat.then(|| t!(lang, "tooltip-repeat")),
        ];
        let lines: Vec<String> = lines.into_iter().flatten().collect();
        let width = lines.iter().map(|line| font::width(line, size.small)).fold(0.0, f32::max);
        let extent = vec2(width + 21.0, lines.len() as f32 * line_height(size.small) + 12.0);
        let below = pointer + vec2(14.0, 20.0);
        let corner = if below.y + extent.y < bounds.bottom() { below } else { pointer + vec2(14.0, -12.0 - extent.y) };
        let rect = Rect::from_min_size(corner.min(bounds.max - extent).max(bounds.min), extent);
        canvas.fill(rect, 7.0, theme.ink);
        canvas.paragraph(&lines.join("\n"), rect.shrink2(vec2(10.0, 6.0)), size.small, theme.card);
    }
}
