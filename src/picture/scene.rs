//! All the panes together.

use emath::{Align2, Rect, Vec2};

use super::canvas::{Canvas, Pane, Pen, Pointed, Scrubber, Style, TypeScale, font, line_height};
use super::code::{listing, source};
use super::controls::Controls;
use super::layout::{Contents, Layout, Needs, X, Y, split_off};
use super::pane::{Heading, Side, Spans, ViewState};
use super::story::{Banner, Story};
use super::timeline::{self, Flag};
use super::visited::{self, tree};
use super::{board, flight, graph, queue, tooltip};
use crate::scenario::{Bookmark, Scenario, View};
use crate::search::Cursor;
use crate::study::Searches;
use crate::text::{Lang, t};

/// A pane that has the screen to itself gets larger text if both its sides are longer than this many ems.
const ROOMY_PANE_EMS: f32 = 26.0;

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
    fn contents(&self, size: TypeScale) -> Contents {
        let sides = self.recordings().len().max(1);
        let is_editing = self.show.is_editing;
        match (self.recordings().last(), self.scenario.board()) {
            (Some(last), _) => Contents::new(last.world().map(), last.axes(), self.show.view, sides, size, is_editing),
            // The board lacks a piece, so it has no search.
            (None, Some(board)) => {
                let sized = board.schema();
                let schema = sized.as_ref().unwrap_or(board.kind.schema());
                Contents::new(Some(&board.map()), &schema.axes, self.show.view, sides, size, is_editing)
            }
            (None, None) => unreachable!("a run always has a recording"),
        }
    }

    pub fn layout(&self, style: Style, page: Rect, controls: &Controls) -> Layout {
        let banner = |rect| Banner::new(self.story, style.size, rect, controls, self.scenario.is_lesson());
        self.needs(style.size, controls).lay_out(page, banner)
    }

    fn needs<'a>(&self, size: TypeScale, controls: &'a Controls) -> Needs<'a> {
        Needs {
            contents: self.contents(size),
            controls,
            sides: self.recordings().len().max(1),
            has_code: self.has_code,
            has_source: self.searches.and_then(Searches::watched).is_some(),
            has_tree: self.show.view == View::Tree && !self.show.is_editing,
            is_wave: self.is_wave(),
            has_graph: self.has_graph(),
            is_stack: self.searches.is_some_and(|searches| searches.own().is_stack()),
            only: self.only,
            size,
        }
    }

    /// The story and the panes.
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, controls: &Controls) {
        let lang = canvas.style.lang;
        let sides = self.sides(lang);
        layout.banner.draw(canvas, self.story, sides.last().map(|side| self.namer(lang, side.recording)).as_ref());
        for &(pane, side, rect) in &layout.panes {
            let Some(body) = canvas.card(rect) else { continue };
            let right = match pane {
                Pane::Visited if side == 0 => controls.switcher,
                Pane::Code => controls.languages,
                _ => 0.0,
            };
            let heading = Heading { name: None, left: controls.corner, right };
            match sides.get(self.place_of_side_in(pane, side)) {
                Some(side) => self.fill_card(canvas, pane, rect, body, side, heading),
                None if let (Pane::Board, Some(draft)) = (pane, self.scenario.board()) => {
                    let fault_at = draft.validate().err().and_then(|fault| fault.cell());
                    board::draft(canvas, body, &draft.map(), self.show.board_camera, fault_at);
                }
                None => {
                    let title = Spans::plain(pane.title(canvas.style.lang), canvas.style.theme.muted);
                    heading.draw(canvas, body, &[title]);
                }
            }
        }
        for side in &sides {
            flight::draw(canvas, side);
        }
        let pointed_side = match canvas.pointed {
            Some(Pointed::State(spot)) => sides.iter().find(|side| side.index == spot.side),
            _ => sides.get(self.place_of_side_in(Pane::Board, sides.len().saturating_sub(1))),
        };
        if let Some(side) = pointed_side {
            let bounds = layout.panes.iter().fold(Rect::NOTHING, |bounds, (.., rect)| bounds.union(*rect));
            tooltip::draw(canvas, bounds, side);
        }
    }

    /// Draws a pane in the `body` of its `card`, and frames the card if it belongs to the second search alone.
    fn fill_card(&self, canvas: &mut Canvas, pane: Pane, card: Rect, body: Rect, side: &Side<'_>, heading: Heading) {
        let size = canvas.style.size;
        if self.only.is_some() && side.other.is_none() && card.size().min_elem() > size.body * ROOMY_PANE_EMS {
            canvas.style.size = size.enlarged();
        }
        self.draw_pane(canvas, pane, body, side, heading);
        canvas.style.size = size;

        let is_shared = pane == Pane::Code || (pane == Pane::Board && self.shares_board());
        if side.index == 1 && side.other.is_some() && !is_shared {
            // In the colour of its line on the timeline.
            canvas.outline(card, Canvas::CARD_RADIUS, Pen::new(1.5, canvas.style.theme.refused));
        }
    }

    /// Draws the panes alone, for a slide that has words of its own.
    pub fn draw_bare(&self, canvas: &mut Canvas, page: Rect) {
        let controls = Controls::default();
        let layout = self.needs(canvas.style.size, &controls).lay_out(page, Banner::none);
        self.draw(canvas, &layout, &controls);
    }

    /// Draws a page with no window around it: the story, the panes, the timeline and the counter.
    pub fn draw_page(&self, canvas: &mut Canvas, page: Rect) {
        let style = canvas.style;
        let controls = Controls::default();
        let (stage, bar) = split_off(page, Y, style.size.small + 32.0);
        self.draw(canvas, &self.layout(style, stage, &controls), &controls);
        let (plot, counter) = split_off(bar, X, self.counter_width(style) + 16.0);
        self.draw_timeline(canvas, plot);
        if counter.width() >= self.counter_width(style) {
            let count = self.counter(style.lang);
            canvas.text(count, counter.right_center(), Align2::RIGHT_CENTER, style.size.body, style.theme.ink);
        }
    }

    fn draw_pane(&self, canvas: &mut Canvas, pane: Pane, body: Rect, side: &Side<'_>, mut heading: Heading) {
        let lang = canvas.style.lang;
        let is_compared = side.other.is_some();
        let is_named = match pane {
            Pane::Visited => true,
            Pane::Board | Pane::Queue => is_compared || self.only.is_some(),
            Pane::Code => is_compared && side.source().is_none(),
        };
        if is_named {
            // The other panes have the names too, so a narrow board does without.
            let room = body.width() - heading.left;
            let fits = |name: &String| pane != Pane::Board || font::width(name, canvas.style.size.small) <= room;
            let short_name = t!(lang, if side.index == 0 { "side-right" } else { "side-changed" });
            let has_short_name = is_compared && self.searches.and_then(Searches::compared).is_some();
            let is_too_long = |name: &str| font::width(name, canvas.style.size.small) > room - heading.right;
            let name = self.side_name(lang, side.index).filter(fits);
            heading.name = name.map(|name| if has_short_name && is_too_long(&name) { short_name } else { name });
        }

        match pane {
            Pane::Board if side.recording.axes().is_on_graph() => graph::draw(canvas, body, side, &heading),
            Pane::Board => {
                let is_shared = is_compared && self.only.is_none();
                let shared_with = if is_shared { self.side_name(lang, 1 - side.index) } else { None };
                board::draw(canvas, body, side, &heading, shared_with);
            }
            Pane::Visited if side.view() == View::Tree => tree::draw(canvas, body, side, &heading),
            Pane::Visited if side.recording.axes().is_on_graph() => graph::lists::draw(canvas, body, side, &heading),
            Pane::Visited => visited::draw(canvas, body, side, &heading),
            Pane::Queue => queue::draw(canvas, body, side, &heading),
            Pane::Code => match side.source() {
                Some(watched) => source::draw(canvas, body, side, watched, &heading),
                None => listing::draw(canvas, body, side, &heading),
            },
        }
    }

    pub fn counter(&self, lang: Lang) -> String {
        let pop = lang.count(self.cursor.pop);
        let pops = self.searches.map_or(0, Searches::pops);
        let is_growing = self.recordings().iter().any(|recording| recording.ending().is_none());
        if self.show.hides_future && (is_growing || self.cursor != pops.into()) {
            return t!(lang, "counter-alone", pop);
        }
        t!(lang, "counter", pop, pops = lang.count(pops) + if is_growing { "+" } else { "" })
    }

    /// Present has this in place of the timeline: the pop at the right of `story`, and a thin `line` of progress.
    pub fn draw_progress(&self, canvas: &mut Canvas, story: Rect, line: Rect) {
        let Style { theme, lang, size } = canvas.style;
        let corner = story.right_top() + Vec2::Y * line_height(size.claim) / 2.0;
        let counter = t!(lang, "counter-alone", pop = lang.count(self.cursor.pop));
        canvas.text(counter, corner, Align2::RIGHT_CENTER, size.body, theme.muted);

        canvas.fill(line, 0.0, theme.line);
        let pops = timeline::length(self.searches.map_or(0, Searches::pops), self.cursor.pop, self.show.hides_future);
        canvas.fill(line.with_max_x(Scrubber { rect: line, pops }.x_of(self.cursor.pop)), 0.0, theme.popped);
    }

    /// Steady while the cursor moves, so that the plot beside it keeps its width.
    pub fn counter_width(&self, style: Style) -> f32 {
        let pops = self.searches.map_or(0, Searches::pops);
        let digits = style.lang.count(if self.show.hides_future { self.cursor.pop.max(99) } else { pops });
        let widest = font::widen_digits(&digits);
        font::width(&t!(style.lang, "counter", pop = widest, pops = widest.clone() + "+"), style.size.body) + 8.0
    }

    pub fn draw_timeline(&self, canvas: &mut Canvas, rect: Rect) {
        let Some(searches) = self.searches else { return };
        let mut flags = Vec::new();
        for Bookmark { cursor, stale, .. } in self.scenario.bookmarks.iter() {
            flags.push(if *stale { Flag::Warning(cursor.pop) } else { Flag::Bookmark(cursor.pop) });
        }
        flags.extend(searches.first_error().and_then(|error| error.pop()).map(Flag::Warning));
        flags.extend(searches.observations().filter_map(|finding| finding.pop()).map(Flag::Warning));
        flags.extend(searches.failed_pop().map(Flag::Warning));
        if let Some(doubt) = searches.watched().and_then(|watched| watched.doubts().first()) {
            flags.push(Flag::Warning(*doubt.pops.start()));
        }
        timeline::draw(canvas, rect, self.recordings(), self.cursor.pop, self.show.hides_future, &flags);
    }
}
