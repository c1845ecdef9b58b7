//! A row for each vertex: what the arrays hold for it, and its adjacency list.

use ecolor::Color32;
use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::plan::current_vertex;
use super::progress::Progress;
use crate::picture::canvas::{Canvas, Pane, Pen, Pointed, Style, font, line_height};
use crate::picture::pane::{Heading, Side, Spans, values};
use crate::program::infer::{Content, Origin};
use crate::puzzle::{Graph, Vertex};
use crate::search::{GraphMap, MoveOutcome};
use crate::text::t;

const GAP: f32 = 6.0;

/// What stands between the name of a vertex and its list.
#[derive(Clone, Copy)]
enum Column {
    /// The marks of visited. A built-in search's show their depths, and those of a program's set only a tick.
    Marks,
    /// The program's array at this index.
    Array(usize),
}

/// The sizes that all rows share.
struct Table<'a> {
    map: &'a GraphMap,
    progress: &'a Progress<'a>,
    columns: Vec<Column>,
    row: f32,
    text: f32,
    /// The width of the widest name, and of the column of names.
    widest_name: f32,
    name_width: f32,
    cell_width: f32,
}

pub(in crate::picture) fn draw(canvas: &mut Canvas, body: Rect, side: &Side<'_>, heading: &Heading) {
    /// The most that a row is high, and the least, in ems.
    const ROW_EMS: [f32; 2] = [2.5, 1.45];

    let Style { theme, lang, size } = canvas.style;
    let Some(map) = side.moment.graph() else { return };
    let count = map.graph.names().len();
    let rest = body.with_min_y((body.top() + Heading::height(size) + line_height(size.small)).min(body.bottom()));
    let row = (rest.height() / count as f32).clamp(ROW_EMS[1] * size.small, ROW_EMS[0] * size.body).floor();
    let per_page = ((rest.height() / row) as u32).max(1);
    let progress = Progress::new(side);
    let first = current_vertex(side).unwrap_or(0) / per_page * per_page;
    let first = first.min(count.saturating_sub(per_page));
    let shown = first..count.min(first + per_page);

    let title = if per_page < count {
        t!(lang, "graph-some-lists", shown = per_page, count = lang.count(count))
    } else {
        t!(lang, "graph-lists")
    };
    heading.draw_as_link(canvas, body, &[Spans::plain(title, theme.ink)], Pointed::Cost);
    if rest.height() < row {
        return;
    }

    let table = Table::new(&map, &progress, row, size.small, rest.width());
    canvas.clipped(body.expand(5.0), |canvas| {
        table.draw_heads(canvas, rest.left_top());
        for vertex in shown {
            let top = rest.top() + (vertex - first) as f32 * row;
            table.draw_row(canvas, Rect::from_x_y_ranges(rest.x_range(), top..=top + row), vertex);
        }
    });
}

impl Column {
    fn name(self, progress: &Progress<'_>) -> String {
        const MAX_CHARS: usize = 8;

        let name = match self {
            Self::Marks => progress.side.visited_name(),
            Self::Array(index) => progress.arrays[index].name(),
        };
        if name.chars().count() > MAX_CHARS {
            name.chars().take(MAX_CHARS - 1).chain(['…']).collect()
        } else {
            name.to_owned()
        }
    }
}

impl<'a> Table<'a> {
    fn new(map: &'a GraphMap, progress: &'a Progress<'a>, row: f32, head_size: f32, width: f32) -> Self {
        let side = progress.side;
        let is_array = |name| progress.arrays.iter().any(|array| array.name() == name);
        let has_marks =
            side.watched.is_none_or(|watched| watched.visited().is_some() && !is_array(side.visited_name()));
        let columns = has_marks
            .then_some(Column::Marks)
            .into_iter()
            .chain((0..progress.arrays.len()).map(Column::Array))
            .collect_vec();
        let text = (row * 0.52).min(width / 14.0).max(head_size).floor();
        let widest_name = font::width(&font::widest_of(&map.graph.names().longest()), text);
        let head = columns.iter().map(|column| column.name(progress).chars().count()).max().unwrap_or(0) as f32;
        Self {
            widest_name,
            name_width: widest_name.min(0.25 * width) + 3.0 * GAP,
            cell_width: (head * font::MONO_ADVANCE * head_size).max(2.7 * text),
            map,
            progress,
            columns,
            row,
            text,
        }
    }

    fn graph(&self) -> &Graph {
        &self.map.graph
    }

    /// How far from the left of a row the array at `index` begins. The list comes after the last.
    fn indent(&self, index: usize) -> f32 {
        self.name_width + index as f32 * (self.cell_width + GAP)
    }

    fn draw_heads(&self, canvas: &mut Canvas, corner: Pos2) {
        let Style { theme, size, .. } = canvas.style;
        for (index, column) in self.columns.iter().enumerate() {
            let at = corner + vec2(self.indent(index) + self.cell_width / 2.0, -2.0);
            canvas.mono(column.name(self.progress), at, Align2::CENTER_BOTTOM, size.small, theme.ink);
        }
        let at = corner + vec2(self.indent(self.columns.len()) + 2.0 * GAP, -2.0);
        canvas.mono(&self.map.name, at, Align2::LEFT_BOTTOM, size.small, theme.ink);
    }

    fn draw_row(&self, canvas: &mut Canvas, rect: Rect, vertex: Vertex) {
        let theme = canvas.style.theme;
        let progress = self.progress;
        if progress.popped == Some(vertex) {
            canvas.fill(rect, 6.0, theme.popped_tint);
        }
        let name = font::elide(&self.graph().names().of(vertex), self.text, self.name_width - 2.0 * GAP);
        canvas.text(
            name,
            pos2(rect.left() + self.name_width / 2.0, rect.center().y),
            Align2::CENTER_CENTER,
            self.text,
            theme.ink,
        );

        for index in 0..self.columns.len() {
            let corner = rect.min + vec2(self.indent(index), 1.0);
            self.draw_cell(canvas, Rect::from_min_size(corner, vec2(self.cell_width, self.row - 2.0)), index, vertex);
        }
        let (cells, list) = rect.split_left_right_at_x(rect.left() + self.indent(self.columns.len()) + GAP);
        if canvas.pointer_in(cells).is_some() && !progress.side.show.is_editing {
            progress.point_at(canvas, vertex);
        }
        self.draw_list(canvas, list.shrink2(vec2(2.0, 0.09 * self.row)), vertex);
    }

    fn draw_cell(&self, canvas: &mut Canvas, rect: Rect, index: usize, vertex: Vertex) {
        let theme = canvas.style.theme;
        let progress = self.progress;
        let side = progress.side;
        let pen = Pen::new(1.0, theme.line);
        if let Column::Array(array) = self.columns[index] {
            let by_search = if index == 0 { progress.color(theme, vertex) } else { None };
            let fill = progress.class_color(theme, array, vertex).or(by_search).unwrap_or(theme.unreached);
            canvas.rect(rect, 0.0, fill, pen);
            if let Some(content) = progress.content(array, vertex) {
                self.draw_value(canvas, rect, &content, theme.ink_on(fill));
            }
        } else {
            let state = progress.visit(vertex).map(|visit| visit.entry.state);
            let marker = state.and_then(|state| side.moment.mark_for(state)?.entry()).filter(|&id| side.has_landed(id));
            let fill = marker.and_then(|_| progress.color(theme, vertex)).unwrap_or(theme.unreached);
            canvas.rect(rect, 0.0, fill, pen);
            if let Some(id) = marker {
                let text =
                    if side.watched.is_some() { "✓".to_owned() } else { side.recording.entry(id).depth.to_string() };
                canvas.text(text, rect.center(), Align2::CENTER_CENTER, self.text, theme.ink_on(fill));
            }
        }
        if index == 0 && progress.is_lit(vertex) {
            canvas.light(rect.shrink(1.5));
        }
        if index == 0 && progress.featured() == Some(vertex) {
            if side.is_meeting_mark() {
                canvas.frame(rect.shrink(1.5), Pen::new(3.0, theme.popped));
            }
            canvas.add_stop(side.index, Pane::Visited, rect);
        }
    }

    /// A value that this pop has changed stands after the one that it has replaced.
    fn draw_value(&self, canvas: &mut Canvas, rect: Rect, content: &Content, ink: Color32) {
        let value = values::brief(&content.value);
        let (text, color) = match &content.origin {
            Origin::Now { replaced: Some(old) } if self.progress.popped.is_some() => {
                (format!("{}→{value}", values::brief(old)), ink)
            }
            Origin::Fill => (value, ink.gamma_multiply(0.6)),
            _ => (value, ink),
        };
        write_within(canvas, &text, rect, self.text, color);
    }

    /// As many neighbours as fit, among them the one that is being tried, and how many more there are.
    fn draw_list(&self, canvas: &mut Canvas, rect: Rect, vertex: Vertex) {
        /// The names of a longer list are much alike.
        const MAX_MEASURED: usize = 16;

        let Style { theme, lang, size } = canvas.style;
        let neighbours = self.graph().neighbours(vertex);
        let widths =
            (0..neighbours.len().min(MAX_MEASURED)).map(|place| font::width(&self.words(vertex, place), self.text));
        // Short names get chips of one width, so that they stand in columns.
        let widest = widths.fold(self.widest_name.min(3.0 * self.text), f32::max).min(7.0 * self.text);
        let roomy = widest + 1.9 * self.text + GAP;
        // A long list gives up the room around its names, and then a little of their size, before it leaves any out.
        let least = widest * size.small / self.text + 0.4 * size.small + GAP;
        let share = (rect.width() + GAP) / neighbours.len() as f32;
        let (width, per_page) = if share >= least {
            (share.min(roomy), neighbours.len().max(1))
        } else {
            let room = rect.width() - font::width(&format!("+{}", lang.count(neighbours.len() as u64)), size.small);
            let per_page = (room / (least + size.small)).floor().max(1.0);
            ((room / per_page).min(roomy), per_page as usize)
        };

        let moment = &self.progress.side.moment;
        let is_popped = self.progress.popped == Some(vertex);
        let tried = moment.cursor.moves.filter(|_| is_popped).unwrap_or(0) as usize;
        let first = tried.saturating_sub(1) / per_page * per_page;
        let places = first..neighbours.len().min(first + per_page);
        let mut chip = rect.with_max_x(rect.left() + width - GAP);
        for place in places.clone() {
            self.draw_neighbour(canvas, chip, vertex, place);
            chip = chip.translate(Vec2::X * width);
        }
        if places.len() < neighbours.len() {
            let more = format!("+{}", lang.count((neighbours.len() - places.len()) as u64));
            canvas.text(more, chip.left_center(), Align2::LEFT_CENTER, size.small, theme.muted);
        }
    }

    fn draw_neighbour(&self, canvas: &mut Canvas, rect: Rect, vertex: Vertex, place: usize) {
        let theme = canvas.style.theme;
        let progress = self.progress;
        let side = progress.side;
        let neighbour = self.graph().neighbours(vertex)[place];
        let is_popped = progress.popped == Some(vertex);
        let attempt = side.moment.attempts().get(place).filter(|_| is_popped);
        let is_queued = match attempt {
            Some(attempt) => attempt.outcome.is_queued(),
            None => is_popped && side.watched.is_some() && self.was_just_queued(neighbour),
        };
        let (sign, pen) = match attempt.map(|attempt| attempt.outcome) {
            _ if is_queued => ("✓ ", Pen::new(2.5, theme.queued)),
            Some(MoveOutcome::Seen(_)) if progress.featured() == Some(neighbour) => ("= ", Pen::new(2.5, theme.popped)),
            Some(MoveOutcome::Seen(_)) => ("= ", Pen::new(1.0, theme.line)),
            _ => ("", Pen::new(1.0, theme.line)),
        };
        canvas.rect(rect, 5.0, theme.card, pen);

        let color = if is_popped { theme.ink } else { theme.muted };
        let words = self.words(vertex, place);
        let signed = format!("{sign}{words}");
        // The outline says the same as the sign, so that gives way before the name gets hard to read.
        let has_room = font::width(&signed, canvas.style.size.small) + 4.0 <= rect.width();
        write_within(canvas, if has_room { &signed } else { &words }, rect, self.text, color);

        if canvas.pointer_in(rect).is_some() && !side.show.is_editing {
            match attempt {
                Some(attempt) => canvas.pointed = Some(Pointed::Move(attempt.step)),
                None => progress.point_at(canvas, neighbour),
            }
        }
    }

    /// The name of a neighbour, and the weight of the edge to it.
    fn words(&self, vertex: Vertex, place: usize) -> String {
        let name = self.graph().names().of(self.graph().neighbours(vertex)[place]);
        std::iter::once(name).chain(self.graph().weight(vertex, place).map(values::brief)).join(": ")
    }

    /// A program's moves are not known, but what its pop has queued is.
    fn was_just_queued(&self, vertex: Vertex) -> bool {
        let side = self.progress.side;
        side.moment.just_queued().any(|id| side.recording.vertex_of(id) == Some(vertex))
    }
}

/// Writes `text` in the middle of `rect`, smaller than `size` if it must be.
fn write_within(canvas: &mut Canvas, text: &str, rect: Rect, size: f32, color: Color32) {
    let size = ((rect.width() - 3.0) / font::width(text, 1.0)).floor().min(size).max(canvas.style.size.least);
    canvas.text(font::elide(text, size, rect.width()), rect.center(), Align2::CENTER_CENTER, size, color);
}
