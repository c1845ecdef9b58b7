//! All the panes together.

use emath::{Align2, Rect};

use super::canvas::{Canvas, Pane, Pen, Pointed, Style, TypeScale, font};
use super::code::{listing, source};
use super::layout::{Contents, Controls, Layout, Needs, X, Y, split_off};
use super::pane::{Heading, Side, Spans, ViewState};
use super::story::{Banner, Story};
use super::timeline::{self, Flag};
use super::visited::{self, tree};
use super::{board, queue, tooltip};
use crate::scenario::{Bookmark, Scenario, View};
use crate::search::{Cursor, Recording};
use crate::study::Searches;
use crate::text::{Lang, t};

/// A pane that has the screen to itself gets larger text if both its sides are longer than this many ems.
const ROOMY_PANE_EMS: f32 = 26.0;
/// A heading of fewer ems than this has the brief name of its search.
const NARROW_HEADING_EMS: f32 = 19.0;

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

    fn contents(&self, size: TypeScale) -> Contents {
        let sides = self.recordings().len().max(1);
        let is_editing = self.show.is_editing;
        match (self.recordings().last(), self.scenario.board()) {
            (Some(last), _) => {
                Contents::new(last.world().map(), last.axes(), last.moves().len(), sides, size, is_editing)
            }
            // The board lacks a piece, so it has no search.
            (None, Some(board)) => {
                let sized = board.schema();
                let schema = sized.as_ref().unwrap_or(board.kind.schema());
                Contents::new(Some(&board.map()), &schema.axes, schema.moves.len(), sides, size, is_editing)
            }
            (None, None) => unreachable!("a run always has a recording"),
        }
    }

    pub fn layout(&self, style: Style, page: Rect, controls: &Controls) -> Layout {
        let size = style.size;
        let needs = Needs {
            contents: self.contents(size),
            controls,
            sides: self.recordings().len().max(1),
            has_code: self.has_code,
            has_source: self.searches.and_then(Searches::watched).is_some(),
            has_tree: self.show.view == View::Tree && !self.show.is_editing,
            is_stack: self.searches.is_some_and(|searches| searches.own().is_stack()),
            only: self.only,
            size,
        };
        needs.lay_out(page, |rect| Banner::new(self.story, size, rect, &controls.story, self.scenario.is_lesson()))
    }

    /// The story and the panes.
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, controls: &Controls) {
        layout.banner.draw(canvas, self.story);
        for &(pane, side, rect) in &layout.panes {
            let Some(body) = canvas.card(rect) else { continue };
            let right = match pane {
                Pane::Visited if side == 0 => controls.switcher,
                Pane::Code => controls.languages,
                _ => 0.0,
            };
            let heading = Heading { name: None, left: controls.corner, right };
            match self.side_in(pane, side) {
                Some(side) => self.fill_card(canvas, pane, rect, body, &side, heading),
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
        if let (Some(Pointed::State(spot)), Some(pointer)) = (canvas.pointed, canvas.pointer) {
            let bounds = layout.panes.iter().fold(Rect::NOTHING, |bounds, (.., rect)| bounds.union(*rect));
            if let Some(side) = self.side_in(Pane::Visited, spot.side) {
                tooltip::draw(canvas, bounds, pointer, &side, spot);
            }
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

        let is_shared = pane == Pane::Code || (pane == Pane::Board && self.only.is_none());
        if side.index == 1 && !is_shared {
            // In the colour of its line on the timeline.
            canvas.outline(card, Canvas::CARD_RADIUS, Pen::new(1.5, canvas.style.theme.refused));
        }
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

    /// The search that a pane shows. `index` is the one that the layout gave it.
    fn side_in(&self, pane: Pane, index: usize) -> Option<Side<'_>> {
        let searches = self.searches?;
        let recordings = self.recordings();
        let index = match pane {
            // A learner's trace does not tell what their code is.
            Pane::Code => searches.own_side(),
            // The one board shows a path where it was found, and else the later search for as long as that runs.
            // A watched program keeps the board, so that the correct search's moves are not mistaken for its own.
            Pane::Board if self.only.is_none() => {
                let is_over = recordings[index].pops() < self.cursor.pop && searches.watched().is_none();
                match &self.show.route {
                    Some(route) => route.side,
                    None if is_over => 0,
                    None => index,
                }
            }
            _ => index,
        };
        let recording = recordings.get(index)?;
        // A finding names its state by the puzzle's id, which means nothing in a program's own search.
        let error =
            searches.first_error().filter(|error| error.at == Some(self.cursor) && recording.puzzle().is_some());
        let error_state = error.and_then(|error| error.state());
        Some(Side {
            moment: recording.at(self.cursor),
            other: recordings.get(1 - index).map(|other| other.at(self.cursor)),
            recording,
            watched: searches.watched_at(index),
            index,
            show: self.show,
            error_state,
        })
    }

    /// `None` for the one, correct search.
    fn side_name(&self, lang: Lang, index: usize, is_brief: bool) -> Option<String> {
        let recording = &self.recordings()[index];
        let watched = self.searches?.watched_at(index);
        let [full, brief] = match (self.recordings().len(), index) {
            (2, 0) if let Some(watched) = watched => return Some(watched.run.name.clone()),
            (2, 0) => ["side-right", "side-right-briefly"],
            (2, _) if recording.is_trace() => ["side-trace", "side-trace"],
            (2, _) if watched.is_some() => ["side-program", "side-program"],
            (2, _) => ["side-changed", "side-changed-briefly"],
            _ if recording.variations().is_empty() => return None,
            _ => return Some(lang.changes_in_words(recording)),
        };
        Some(t!(lang, if is_brief { brief } else { full }))
    }

    fn draw_pane(&self, canvas: &mut Canvas, pane: Pane, body: Rect, side: &Side<'_>, mut heading: Heading) {
        let lang = canvas.style.lang;
        let is_brief = body.width() - heading.right < canvas.style.size.small * NARROW_HEADING_EMS;
        let is_compared = side.other.is_some();
        let is_named = match pane {
            Pane::Visited => true,
            Pane::Board | Pane::Queue => is_compared || self.only.is_some(),
            Pane::Code => is_compared && side.source().is_none(),
        };
        if is_named {
            heading.name = self.side_name(lang, side.index, is_brief);
        }

        match pane {
            Pane::Board => {
                let is_shared = is_compared && self.only.is_none();
                let shared_with = if is_shared { self.side_name(lang, 1 - side.index, is_brief) } else { None };
                board::draw(canvas, body, side, &heading, shared_with);
            }
            Pane::Visited if side.view() == View::Tree => tree::draw(canvas, body, side, &heading),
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
        let pops = if self.show.hides_future && (is_growing || self.cursor != pops.into()) {
            "?".to_owned()
        } else {
            lang.count(pops) + if is_growing { "+" } else { "" }
        };
        t!(lang, "counter", pop, pops)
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
        timeline::draw(canvas, rect, searches.recordings(), self.cursor.pop, self.show.hides_future, &flags);
    }
}
