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
/// A path is followed back no further than this. With free moves, it may stay in one column for long.
const MAX_PATH: usize = 200;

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
        let size = canvas.style.size;
        let line = line_height(canvas.style.size.small);
        // Two trees are drawn at one scale, so that their shapes can be compared.
        let mut whole = extent(levels);
        if let Some(other) = &side.other {
            whole = whole.max(extent(&other.recording.levels()));
        }
        let node = node_size(canvas, body, side, whole);
        let gap = size.small * COLUMN_GAP;
        let count = (((body.width() + gap) / (node.x + gap)) as usize).max(2);
        let overview = (levels.all.len() > count).then(|| body.with_min_y(body.bottom() - line));
        // The depths stand above the nodes, and the counts of what is folded above and below.
        let room = body
            .with_min_y(body.top() + line + 2.0)
            .with_max_y(overview.map_or(body.bottom(), |overview| overview.top() - 3.0));
        let rows_in = |height: f32| ((height + ROW_GAP) / (node.y + ROW_GAP)) as u32;
        if rows_in(room.height()) == 0 {
            return None;
        }

        let around = |entry: Entry| page_around(levels.index_of(entry.depth), count, levels.all.len());
        let current = side.moment.current().map(around).filter(|page| page.contains(&levels.index_of(focus.depth)));
        let window = current.unwrap_or_else(|| around(focus));
        let is_in_sight = |entry: &Entry| entry.depth >= levels.all[window.start].depth;
        let path = side.recording.ancestry(focus.id).take_while_inclusive(is_in_sight).take(MAX_PATH).collect_vec();

        let entries = side.moment.entries();
        let children = if side.moment.current() == Some(focus) { side.moment.just_queued() } else { 0..0 };
        let pitch = ((body.width() + gap) / whole.x.min(count as f32)).min(node.x + 3.0 * gap);
        let all_rows = rows_in(room.height());
        let paged_rows = rows_in(room.height() - line).max(1);
        let mut columns = Vec::new();
        for (index, level) in levels.all[window.clone()].iter().enumerate() {
            let left = body.left() + (pitch - gap - node.x) / 2.0 + index as f32 * pitch;
            let rect = Rect::from_x_y_ranges(left..=left + node.x, room.y_range());
            let places = level.places_of(&entries);
            let shown = if places.len() as u32 <= all_rows {
                places.clone()
            } else {
                rows_around(&places, &wanted_places(level, &places, &path, &children), paged_rows)
            };
            columns.push(DepthColumn { level, rect, places, shown });
        }

        let has_deeper = levels.all.get(window.end).is_some_and(|level| !level.places_of(&entries).is_empty());
        let overview = if window.start > 0 || has_deeper { overview } else { None };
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

/// Those of `places` that must be in sight: the one on `path`, or else those of `children`, or else the newest.
fn wanted_places(level: &Level, places: &Range<u32>, path: &[Entry], children: &Range<EntryId>) -> Range<u32> {
    if let Some(entry) = path.iter().find(|entry| entry.depth == level.depth) {
        let place = level.place_of(entry.id);
        return place..place + 1;
    }
    let children = level.places_of(children);
    if children.is_empty() { places.end.saturating_sub(1).max(places.start)..places.end } else { children }
}

/// The columns of the whole tree, and the rows of the fullest of those that one pane could hold.
fn extent(levels: &Levels) -> Vec2 {
    let fullest = levels.all.iter().take(30).map(|level| level.place_of(EntryId::MAX)).max().unwrap_or(1);
    vec2(levels.all.len() as f32, fullest as f32)
}

/// The largest size of a node at which the whole tree fits, or else each of its columns. Of a larger tree, a fair
/// part fits.
fn node_size(canvas: &Canvas, body: Rect, side: &Side<'_>, whole: Vec2) -> Vec2 {
    let size = canvas.style.size;
    let line = line_height(canvas.style.size.small);
    let label = side.widest_spelling();
    let label = vec2(font::width(&label, size.small), line) + vec2(2.0, 1.0) * PADDING;
    let bare = label.max(vec2(2.0 * line, 0.0));
    let gaps = vec2(size.small * COLUMN_GAP, ROW_GAP);
    let fits = |node: Vec2, count: Vec2, lines: f32| {
        ((node + gaps) * count - body.size() - vec2(gaps.x, -lines * line)).max_elem() <= 0.0
    };
    let Some(board) = side.moment.map() else {
        // A node that is only a name grows with it.
        let mut larger = [2.4, 2.0, 1.7, 1.4, 1.2].into_iter().map(|scale| bare * scale);
        return larger.find(|&node| fits(node, whole, 1.5)).unwrap_or(bare);
    };
    if board.is_line() || body.height() < 8.0 * line {
        return bare;
    }
    let aspect = (board.grid.cols() as f32 / board.rows() as f32).clamp(0.6, 2.0);
    let with_picture = |height: f32| vec2(label.x.max(height * aspect + 2.0 * PADDING), label.y + height).round();
    // A picture of under three ems is hard to make out, so a tree is rather shown a few columns at a time.
    let pictures = |least: u8| (least..=12).rev().map(|step| with_picture(size.small * (2.0 + 0.4 * f32::from(step))));
    if let Some(node) = pictures(3).find(|&node| fits(node, whole, 1.0)) {
        return node;
    }
    let some_columns = vec2(whole.x.min(4.0), whole.y);
    if let Some(node) = pictures(0).skip(5).find(|&node| fits(node, some_columns, 2.0)) {
        return node;
    }

    // A low node, with its picture beside its name, may still let one whole column fit.
    let heights = (0..=6_u8).rev().map(|step| size.small * (2.0 + 0.2 * f32::from(step)));
    let mut low_nodes = heights.map(|height| vec2(label.x + height, height).round());
    if let Some(node) = low_nodes.find(|&node| fits(node, vec2(1.0, whole.y), 2.0)) {
        return node;
    }

    // Without their pictures, more of the nodes of a modest tree are in sight than with them. The name of a board
    // of tiles is too hard to read for that.
    let has_tiles = side.recording.axes().tiles_across().is_some();
    let is_modest = !has_tiles && whole.y * (bare.y + ROW_GAP) <= 2.0 * body.height();
    if is_modest { bare } else { with_picture((body.height() / 9.0).clamp(2.0 * size.small, 4.0 * size.small)) }
}

/// `count` of `len` columns. Pages overlap, so that the columns on both sides of `index` are in sight too.
fn page_around(index: usize, count: usize, len: usize) -> Range<usize> {
    let stride = (count.saturating_sub(2) / 2).max(1);
    let first = (index + 2).saturating_sub(count).next_multiple_of(stride).min(len.saturating_sub(count));
    first..len.min(first + count)
}

/// The page of `rows` places that holds `wanted`. If that spans two pages, the page starts with it. The last page
/// is full.
fn rows_around(places: &Range<u32>, wanted: &Range<u32>, rows: u32) -> Range<u32> {
    let page = wanted.start - (wanted.start - places.start) % rows;
    let first = if wanted.end <= page + rows { page } else { wanted.start };
    let first = first.min(places.end.saturating_sub(rows)).max(places.start);
    first..places.end.min(first + rows)
}
