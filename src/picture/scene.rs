//! All the panes together.

use emath::{Align2, Rect};

use super::canvas::{Canvas, Pane, Pen, Pointed, Style, font};
use super::code::{listing, source};
use super::layout::{Contents, Controls, Layout, Needs, split_off};
use super::pane::{Heading, Side, Spans, ViewState};
use super::story::{Banner, Story};
use super::timeline::{self, Flag};
use super::visited::{self, tree};
use super::{board, queue, tooltip};
use crate::puzzle::StateId;
use crate::scenario::{Bookmark, Scenario, View};
use crate::search::{Cursor, Recording};
use crate::study::Searches;
use crate::text::{Lang, t};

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

    pub fn layout(&self, style: Style, page: Rect, controls: &Controls) -> Layout {
        let (sides, size) = (self.recordings().len().max(1), style.size);
        let program = self.recordings().last().filter(|last| last.observed().is_some());
        let contents = Contents::new(&self.scenario.board, program, sides, size, self.show.is_editing);
        let needs = Needs {
            contents,
            controls,
            sides,
            has_code: self.has_code,
            has_source: program.is_some(),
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
                Some(side) => {
                    let size = canvas.style.size;
                    if self.only.is_some() && side.other.is_none() && rect.size().min_elem() > size.body * 26.0 {
                        canvas.style.size = size.enlarged();
                    }
                    self.draw_pane(canvas, pane, body, &side, heading);
                    canvas.style.size = size;
                    if side.index == 1 && pane != Pane::Code && (pane != Pane::Board || self.only.is_some()) {
                        // In the colour of its line on the timeline.
                        canvas.outline(rect, 10.0, Pen::new(1.5, canvas.style.theme.refused));
                    }
                }
                None if pane == Pane::Board => {
                    let fault_at = self.scenario.board.validate().err().and_then(|fault| fault.cell());
                    board::draft(canvas, body, &self.scenario.board, self.show.board_camera, fault_at);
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

    /// With no window around it: the story, the panes, the timeline and the counter.
    pub fn draw_page(&self, canvas: &mut Canvas, page: Rect) {
        let (style, controls) = (canvas.style, Controls::default());
        let (stage, bar) = split_off(page, 1, style.size.small + 32.0);
        self.draw(canvas, &self.layout(style, stage, &controls), &controls);
        let (plot, counter) = split_off(bar, 0, self.counter_width(style) + 16.0);
        self.draw_timeline(canvas, plot);
        if counter.width() >= self.counter_width(style) {
            let count = self.counter(style.lang);
            canvas.text(count, counter.right_center(), Align2::RIGHT_CENTER, style.size.body, style.theme.ink);
        }
    }

    /// The search that a pane shows. `index` is the one that the layout gave it.
    fn side_in(&self, pane: Pane, index: usize) -> Option<Side<'_>> {
        let (searches, recordings) = (self.searches?, self.recordings());
        let index = match pane {
            // A learner's trace does not tell what their code is.
            Pane::Code => searches.own_side(),
            // The one board shows a path where it was found, and else the later search for as long as that runs.
            // A watched program keeps the board, so that the correct search's moves are not mistaken for its own.
            Pane::Board if self.only.is_none() => {
                let is_over = recordings[index].pops() < self.cursor.pop && searches.watched().is_none();
                self.show.route.as_ref().map_or(if is_over { 0 } else { index }, |route| route.side)
            }
            _ => index,
        };
        let recording = recordings.get(index)?;
        Some(Side {
            moment: recording.at(self.cursor),
            other: recordings.get(1 - index).map(|other| other.at(self.cursor)),
            recording,
            watched: searches.watched_at(index),
            index,
            show: self.show,
            alarm: self
                .alarm()
                .filter(|(at, _)| *at == self.cursor)
                .and_then(|(_, state)| state)
                .filter(|_| recording.observed().is_none()),
        })
    }

    /// `None` for the one, correct search.
    fn side_name(&self, lang: Lang, index: usize, is_brief: bool) -> Option<String> {
        let recording = &self.recordings()[index];
        let ids = match (self.recordings().len(), index) {
            (2, 0) => ["side-right", "side-right-briefly"],
            (2, _) if recording.is_trace() => ["side-trace", "side-trace"],
            (2, _) if recording.observed().is_some() => ["side-program", "side-program"],
            (2, _) => ["side-changed", "side-changed-briefly"],
            _ if recording.settings().with.is_empty() => return None,
            _ => return Some(lang.changes_in_words(recording.schema(), recording.settings())),
        };
        Some(t!(lang, ids[usize::from(is_brief)]))
    }

    fn draw_pane(&self, canvas: &mut Canvas, pane: Pane, body: Rect, side: &Side<'_>, heading: Heading) {
        let (lang, is_brief) = (canvas.style.lang, body.width() - heading.right < canvas.style.size.small * 19.0);
        let is_named = side.other.is_some() || pane == Pane::Visited || self.only.is_some();
        let heading = Heading { name: self.side_name(lang, side.index, is_brief).filter(|_| is_named), ..heading };
        match pane {
            Pane::Board => {
                let shares_with = side.other.as_ref().filter(|_| self.only.is_none());
                board::draw(
                    canvas,
                    body,
                    side,
                    &heading,
                    shares_with.and_then(|_| self.side_name(lang, 1 - side.index, is_brief)),
                );
            }
            Pane::Visited if side.view() == View::Tree => tree::draw(canvas, body, side, &heading),
            Pane::Visited => visited::draw(canvas, body, side, &heading),
            Pane::Queue => queue::draw(canvas, body, side, &heading),
            Pane::Code if let Some(watched) = self.searches.and_then(Searches::watched) => {
                source::draw(canvas, body, side, watched, &Heading { name: None, ..heading });
            }
            Pane::Code => listing::draw(
                canvas,
                body,
                side,
                &Heading { name: heading.name.filter(|_| side.other.is_some()), ..heading },
            ),
        }
    }

    pub fn counter(&self, lang: Lang) -> String {
        let (pop, pops) = (lang.count(self.cursor.pop), self.searches.map_or(0, Searches::pops));
        let is_growing = self.recordings().iter().any(|each| each.ending().is_none());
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
        let widest = digits.replace(|each: char| each.is_ascii_digit(), "4");
        font::width(&t!(style.lang, "counter", pop = widest, pops = widest.clone() + "+"), style.size.body) + 8.0
    }

    pub fn draw_timeline(&self, canvas: &mut Canvas, rect: Rect) {
        let flag = |each: &Bookmark| if each.stale { Flag::Warning } else { Flag::Bookmark }(each.cursor.pop);
        let alarm = self.alarm().map(|(at, _)| Flag::Warning(at.pop));
        let watched = self.searches.and_then(Searches::watched);
        let observations = watched.map_or(&[][..], |watched| watched.observations());
        let doubts = watched.map_or(&[][..], |watched| watched.doubts());
        let observed = observations
            .iter()
            .map(|each| each.pop)
            .chain(self.searches.and_then(Searches::failed_pop))
            .chain(doubts.first().map(|doubt| *doubt.pops.start()))
            .map(Flag::Warning);
        let flags: Vec<Flag> = self.scenario.bookmarks.iter().map(flag).chain(alarm).chain(observed).collect();
        if !self.recordings().is_empty() {
            timeline::draw(canvas, rect, self.recordings(), self.cursor.pop, self.show.hides_future, &flags);
        }
    }
}
