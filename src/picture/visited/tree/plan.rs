//! Where each node of the search tree goes, and which are folded away.
//!
//! A node's column is its depth, and its row is its place among the entries of that depth, so it stays put as the
//! tree grows. A tree that is too large for the pane is shown a page at a time, around one entry.

use std::ops::Range;

use emath::{Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use crate::picture::canvas::{Canvas, font, line_height};
use crate::picture::pane::Side;
use crate::search::{Entry, EntryId, Level, Levels};

pub(super) const PADDING: f32 = 4.0;
const ROW_GAP: f32 = 7.0;
/// In ems: room for an edge to bend, and for its letter.
const COLUMN_GAP: f32 = 3.2;

/// The nodes of one depth.
pub(super) struct DepthColumn<'a> {
    pub level: &'a Level,
    /// From the top of its nodes to the bottom of the pane.
    pub rect: Rect,
    /// The places of the entries that have been queued by now, and of those that are drawn.
    pub places: Range<u32>,
    pub shown: Range<u32>,
}

pub(super) struct Plan<'a> {
    pub columns: Vec<DepthColumn<'a>>,
    /// The indices of their levels.
    pub window: Range<usize>,
    pub node: Vec2,
    /// Between two columns.
    pub gap: f32,
    /// The entries from the one in focus back towards a start, as far as they can be in sight.
    pub path: Vec<Entry>,
    /// Where the outline of the whole tree goes, if some depths are out of sight.
    pub overview: Option<Rect>,
}

impl<'a> Plan<'a> {
    /// `None` if not even one node has room.
    pub fn new(canvas: &Canvas, body: Rect, side: &Side<'_>, levels: &'a Levels, focus: Entry) -> Option<Self> {
        let (size, line) = (canvas.style.size, line_height(canvas.style.size.small));
        // Two trees are drawn at one scale, so that their shapes can be compared.
        let whole = side.other.iter().fold(extent(levels), |own, other| own.max(extent(&other.recording.levels())));
        let (node, gap) = (node_size(canvas, body, side, whole), size.small * COLUMN_GAP);
        let count = (((body.width() + gap) / (node.x + gap)) as usize).max(2);
        let overview = (levels.all.len() > count).then(|| body.with_min_y(body.bottom() - line));
        // The depths stand above the nodes, and the counts of what is folded above and below.
        let room = body
            .with_min_y(body.top() + line + 2.0)
            .with_max_y(overview.map_or(body.bottom(), |each| each.top() - 3.0));
        let rows_in = |height: f32| ((height + ROW_GAP) / (node.y + ROW_GAP)) as u32;
        if rows_in(room.height()) == 0 {
            return None;
        }

        let around = |entry: Entry| page_around(levels.index_of(entry.depth), count, levels.all.len());
        let current = side.moment.current().map(around).filter(|page| page.contains(&levels.index_of(focus.depth)));
        let window = current.unwrap_or_else(|| around(focus));
        let is_in_sight = |entry: &Entry| entry.depth >= levels.all[window.start].depth;
        let path = side.recording.ancestry(focus.id).take_while_inclusive(is_in_sight).take(200).collect_vec();

        let (entries, queued) = (side.moment.entries(), side.moment.just_queued());
        let children = if side.moment.current() == Some(focus) { queued } else { 0..0 };
        let pitch = ((body.width() + gap) / whole.x.min(count as f32)).min(node.x + 3.0 * gap);
        let column = |(index, level): (usize, &'a Level)| {
            let left = body.left() + (pitch - gap - node.x) / 2.0 + index as f32 * pitch;
            let (rect, places) =
                (Rect::from_x_y_ranges(left..=left + node.x, room.y_range()), level.places_of(&entries));
            let (all, paged) = (rows_in(room.height()), rows_in(room.height() - line).max(1));
            let on_path = path.iter().find(|entry| entry.depth == level.depth).map(|entry| level.place_of(entry.id));
            let wanted = match (on_path, level.places_of(&children)) {
                (Some(place), _) => place..place + 1,
                (None, new) if !new.is_empty() => new,
                (None, _) => places.end.saturating_sub(1).max(places.start)..places.end,
            };
            let shown = if places.len() as u32 <= all { places.clone() } else { rows_around(&places, &wanted, paged) };
            DepthColumn { level, rect, places, shown }
        };
        let columns = levels.all[window.clone()].iter().enumerate().map(column).collect();
        let has_deeper = levels.all.get(window.end).is_some_and(|level| !level.places_of(&entries).is_empty());
        let overview = overview.filter(|_| window.start > 0 || has_deeper);
        Some(Self { columns, window, node, gap: pitch - node.x, path, overview })
    }

    pub fn rect_at(&self, column: &DepthColumn<'_>, place: u32) -> Rect {
        let top = column.rect.top() + (place - column.shown.start) as f32 * (self.node.y + ROW_GAP);
        Rect::from_min_size(pos2(column.rect.left(), top), self.node)
    }

    /// Each entry that is drawn.
    pub fn nodes(&self) -> impl Iterator<Item = (EntryId, Rect)> {
        self.columns.iter().flat_map(move |column| {
            column.shown.clone().map(move |place| (column.level.entry_at(place), self.rect_at(column, place)))
        })
    }

    /// `None` if it is folded away.
    pub fn rect_of(&self, entry: Entry) -> Option<Rect> {
        let column = self.columns.iter().find(|column| column.level.depth == entry.depth)?;
        let place = column.level.place_of(entry.id);
        column.shown.contains(&place).then(|| self.rect_at(column, place))
    }
}

/// The columns of the whole tree, and the rows of the fullest of those that one pane could hold.
fn extent(levels: &Levels) -> Vec2 {
    let fullest = levels.all.iter().take(30).map(|level| level.place_of(EntryId::MAX)).max().unwrap_or(1);
    vec2(levels.all.len() as f32, fullest as f32)
}

/// The largest at which the whole tree fits, or else each of its columns. A fair part of a larger tree does.
fn node_size(canvas: &Canvas, body: Rect, side: &Side<'_>, whole: Vec2) -> Vec2 {
    let (size, line) = (canvas.style.size, line_height(canvas.style.size.small));
    let label = side.widest_spelling();
    let label = vec2(font::width(&label, size.small), line) + vec2(2.0, 1.0) * PADDING;
    let bare = label.max(vec2(2.0 * line, 0.0));
    let Some(board) = side.moment.map() else { return bare };
    if board.is_line() || body.height() < 8.0 * line {
        return bare;
    }
    let aspect = (board.grid.cols() as f32 / board.rows() as f32).clamp(0.6, 2.0);
    let with_picture = |height: f32| vec2(label.x.max(height * aspect + 2.0 * PADDING), label.y + height).round();
    let gaps = vec2(size.small * COLUMN_GAP, ROW_GAP);
    let fits = |node: Vec2, count: Vec2, lines: f32| {
        ((node + gaps) * count - body.size() - vec2(gaps.x, -lines * line)).max_elem() <= 0.0
    };
    // A picture of under three ems is hard to make out, so a tree is rather shown a few columns at a time.
    let pictures = |least: u8| (least..=12).rev().map(|step| with_picture(size.small * (2.0 + 0.4 * f32::from(step))));
    let some_columns = vec2(whole.x.min(4.0), whole.y);
    let fair_part = with_picture((body.height() / 9.0).clamp(2.0 * size.small, 4.0 * size.small));
    let whole_tree = pictures(3).find(|&node| fits(node, whole, 1.0));
    // Without their pictures, more of the nodes of a modest tree are in sight than with them. The name of a board
    // of tiles is too hard to read for that.
    let has_tiles = side.recording.axes().tiles_across().is_some();
    let is_modest = !has_tiles && whole.y * (bare.y + ROW_GAP) <= 2.0 * body.height();
    let whole_columns = || pictures(0).skip(5).find(|&node| fits(node, some_columns, 2.0));
    let beside = |step: u8| size.small * (2.0 + 0.2 * f32::from(step));
    let mut cards = (0..=6).rev().map(|step| vec2(label.x + beside(step), beside(step)).round());
    whole_tree
        .or_else(whole_columns)
        .or_else(|| cards.find(|&node| fits(node, vec2(1.0, whole.y), 2.0)))
        .unwrap_or(if is_modest { bare } else { fair_part })
}

/// `count` of `len` columns. Pages overlap, so that the columns on both sides of `index` are in sight too.
fn page_around(index: usize, count: usize, len: usize) -> Range<usize> {
    let stride = (count.saturating_sub(2) / 2).max(1);
    let first = (index + 2).saturating_sub(count).next_multiple_of(stride).min(len.saturating_sub(count));
    first..len.min(first + count)
}

/// The page of `rows` places that holds `wanted`. If that spans two pages, the page starts with it. The last page is full.
fn rows_around(places: &Range<u32>, wanted: &Range<u32>, rows: u32) -> Range<u32> {
    let page = wanted.start - (wanted.start - places.start) % rows;
    let first = if wanted.end <= page + rows { page } else { wanted.start };
    let first = first.min(places.end.saturating_sub(rows)).max(places.start);
    first..places.end.min(first + rows)
}
