//! The top of a worksheet: its title, the board and the rules.

use emath::{Align2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::pages::{GAP, HEIGHT, Pages, WIDTH, WRITING, height_of};
use super::program;
use super::sheet::{Handout, TooLarge};
use crate::picture::board::{self, Terrain, draw_look};
use crate::picture::canvas::{Pen, Style, font};
use crate::picture::graph;
use crate::puzzle::{Board, Figure, Goal, GraphBoard, Look, Puzzle, Schema, Variation};
use crate::search::Settings;
use crate::study::Mistake;
use crate::text::{Lang, t};

/// The least for a cell of the board, which lets the judge's 50×50 fit.
const MIN_CELL: f32 = 13.0;
/// The most for a cell of a board beside the rules, and of one above them, which takes its room from the table.
const MAX_CELL_BESIDE: f32 = 38.0;
const MAX_CELL_ABOVE: f32 = 26.0;
/// A board that is no larger stands beside the rules.
const BESIDE: Vec2 = vec2(270.0, 300.0);
/// A board with more floors than this would take pages of its own.
const MAX_FLOORS: u32 = 12;

pub(super) fn draw(pages: &mut Pages, sheet: &Handout<'_>) -> Result<(), TooLarge> {
    draw_title(pages, sheet);
    let Style { size, theme, lang } = pages.canvas.style;
    let Some((puzzle, settings)) = sheet.recording.rules() else {
        return sheet.watched.map_or(Ok(()), |watched| program::draw(pages, sheet, watched));
    };
    let board = puzzle.board();
    let rules = rules(lang, puzzle, settings);
    if let Some(graph) = &board.graph {
        return draw_graph(pages, sheet, graph, &rules);
    }
    if board.format().is_line()
        && let Some([start, goal]) = board.ends()
    {
        pages.paragraph(&t!(lang, "sheet-ends", start = start.col, goal = goal.col), size.large, 0.0);
        pages.paragraph(&rules, size.body, 0.0);
        return Ok(());
    }
    let map = board.map();
    let margin = Terrain::coordinates_room(&pages.canvas, &map);
    let cells = Terrain::size_of(&map) + Vec2::splat(0.5);
    let cell_within = |room: Vec2| ((room - margin) / cells).min_elem().min(MAX_CELL_BESIDE);
    let is_beside = board.floors == 1 && cell_within(BESIDE) >= size.cell;
    let cell = cell_within(if is_beside { BESIDE } else { vec2(WIDTH, HEIGHT - 120.0) });
    if cell < MIN_CELL || board.floors > MAX_FLOORS {
        return Err(TooLarge::Board);
    }
    let room = margin + cells * if is_beside { cell } else { cell.min(MAX_CELL_ABOVE) };
    if is_beside {
        let strip = pages.take(room.y.max(height_of(&rules, size.body, WIDTH - room.x - GAP)));
        board::at_start(&mut pages.canvas, Rect::from_min_size(strip.min, room), puzzle, 0);
        pages.canvas.paragraph(&rules, strip.with_min_x(strip.left() + room.x + GAP), size.body, theme.ink);
        draw_legend(pages, board);
        return Ok(());
    }
    draw_floors(pages, puzzle, room, margin.x);
    draw_legend(pages, board);
    pages.paragraph(&rules, size.body, 0.0);
    Ok(())
}

/// The graph as the search has it, with its lists beside it, since their order decides the search.
fn draw_graph(pages: &mut Pages, sheet: &Handout<'_>, board: &GraphBoard, rules: &str) -> Result<(), TooLarge> {
    /// With more, the vertices would be too small to read.
    const MAX_VERTICES: u32 = 40;
    const LISTS_WIDTH: f32 = 190.0;

    let Style { size, theme, lang } = pages.canvas.style;
    let map = sheet
        .recording
        .graph_at(0)
        .filter(|map| board.vertex_count() <= MAX_VERTICES && graph::is_drawn_whole(&map.graph))
        .ok_or(TooLarge::Board)?;
    let name = |vertex| map.graph.names().of(vertex);
    let list = |vertex| {
        format!(
            "{}:  {}",
            name(vertex),
            map.graph.neighbours(vertex).iter().map(|&next| name(next).replace(' ', "\u{a0}")).join("  ")
        )
    };
    let ends = match board.goal {
        Some(goal) => t!(lang, "sheet-graph-ends", start = name(board.start()), goal = name(goal)),
        None => t!(lang, "sheet-graph-start", start = name(board.start())),
    };
    let lists = std::iter::once(ends).chain(map.graph.vertices().map(list)).join("\n");
    let height = height_of(&lists, size.body, LISTS_WIDTH).max(170.0);
    if height > HEIGHT - 120.0 {
        return Err(TooLarge::Board);
    }
    let (picture, beside) = {
        let strip = pages.take(height);
        strip.split_left_right_at_x(strip.right() - LISTS_WIDTH)
    };
    graph::draw_plain(&mut pages.canvas, picture.with_max_x(picture.right() - GAP), &map, None);
    pages.canvas.paragraph(&lists, beside, size.body, theme.ink);
    pages.skip(GAP / 2.0);
    pages.paragraph(rules, size.body, 0.0);
    Ok(())
}

/// Draws each floor in `room`, in rows across the page. Its name, if there are several, starts `indent` in.
fn draw_floors(pages: &mut Pages, puzzle: &Puzzle, room: Vec2, indent: f32) {
    let Style { size, theme, lang } = pages.canvas.style;
    let count = puzzle.board().floors;
    let name_height = if count > 1 { size.large } else { 0.0 };
    for floors in &(0..count).chunks((WIDTH / room.x).max(1.0) as usize) {
        let mut corner = pages.take(name_height + room.y).min;
        for floor in floors {
            if count > 1 {
                let name = t!(lang, "floor-name", floor);
                pages.canvas.text(name, corner + Vec2::X * indent, Align2::LEFT_TOP, size.body, theme.ink);
            }
            let rect = Rect::from_min_size(corner + Vec2::Y * name_height, room);
            board::at_start(&mut pages.canvas, rect, puzzle, floor);
            corner.x += room.x;
        }
    }
}

fn draw_title(pages: &mut Pages, sheet: &Handout<'_>) {
    const NAME_WIDTH: f32 = 200.0;
    let Style { size, theme, lang } = pages.canvas.style;
    let strip = pages.take(WRITING);
    let name = pos2(strip.right() - NAME_WIDTH, strip.bottom() - 4.0);
    if !sheet.is_key {
        pages.canvas.text(t!(lang, "sheet-name"), name - Vec2::X * 6.0, Align2::RIGHT_BOTTOM, size.body, theme.ink);
        pages.canvas.line([name, name + Vec2::X * NAME_WIDTH], Pen::new(0.8, theme.ink));
    }
    let title = sheet.title();
    let puzzle = lang.subject(sheet.scenario);
    let mut above = [sheet.label(), puzzle].into_iter().filter(|part| !title.starts_with(part));
    pages.canvas.label(&above.join(" · "), strip.with_max_x(name.x - 60.0), size.body + 2.0, theme.ink);
    for line in font::wrap(&title, size.large, WIDTH, 2) {
        pages.paragraph(&line, size.large, 0.0);
    }
    pages.skip(GAP / 2.0);
}

fn draw_legend(pages: &mut Pages, board: &Board) {
    const SIDE: f32 = 20.0;
    let Style { size, theme, lang } = pages.canvas.style;
    let looks =
        board.format().symbols.iter().filter(|symbol| board.grid.count(symbol.byte) > 0).map(|symbol| symbol.look);
    // Of symbols that differ only in their letter, one stands for all.
    let looks: Vec<&Look> = looks
        .filter(|look| look.figure != Figure::Floor && board.format().fixed_side().is_none())
        .unique_by(|look| look.name.en)
        .collect();
    let mut strip = pages.take(SIDE + 4.0);
    for look in looks {
        let width = SIDE + font::width(&lang.look(look), size.body) + 2.0 * GAP;
        if width > strip.width() {
            strip = pages.take(SIDE + 4.0);
        }
        draw_look(&mut pages.canvas, look, strip.left_center() + Vec2::X * SIDE / 2.0, SIDE);
        pages.canvas.label(&lang.look(look), strip.with_min_x(strip.left() + SIDE + 4.0), size.body, theme.ink);
        strip.min.x += width;
    }
}

/// All that decides what the search does.
fn rules(lang: Lang, puzzle: &Puzzle, settings: &Settings) -> String {
    let board = puzzle.board();
    let schema = puzzle.schema();
    let about = board.kind.about();
    let k = if board.format().has_k() { format!(" K = {}.", board.k) } else { String::new() };
    let moves = settings.order.moves().iter().map(|&step| lang.phrase(*step.name).replace(' ', "\u{a0}")).join(", ");
    let stop = match schema.goal {
        Goal::State => "sheet-stop-goal",
        Goal::Move(_) => "sheet-stop-move",
        Goal::EveryState(_) | Goal::Count => "sheet-stop-empty",
    };
    let marks_late_or_never = |variation: &Variation| matches!(variation, Variation::MarkOnPop | Variation::NoVisited);
    let (marking, told) = match settings.variations(schema).find(marks_late_or_never) {
        _ if schema.has_costs() => ("sheet-loop-costs", None),
        Some(Variation::MarkOnPop) => ("sheet-loop-late", Some(Variation::MarkOnPop)),
        Some(other) => ("sheet-loop-unmarked", Some(other)),
        None => ("sheet-loop", None),
    };
    let none = if schema.goal == Goal::Count {
        String::new()
    } else {
        t!(lang, "sheet-none", none = schema.printed(schema.no_solution))
    };
    let order = if board.graph.is_some() { t!(lang, "sheet-order-graph") } else { t!(lang, "sheet-order", moves) };
    let usual = format!("{} {} {none}", t!(lang, marking), t!(lang, stop));

    let mut lines = vec![lang.phrase(about.rules) + &k, lang.phrase(about.state), order, usual];
    let changes = changes(lang, schema, settings, told);
    if !changes.is_empty() {
        lines.push(t!(lang, "sheet-changes", changes));
    }
    lines.join("\n")
}

/// How the search differs from the right one, apart from the variation that the rules have `told` of.
fn changes(lang: Lang, schema: &Schema, settings: &Settings, told: Option<Variation>) -> String {
    let mut changes = Vec::new();
    for variation in settings.variations(schema).filter(|&variation| Some(variation) != told) {
        changes.push(lang.mistake(&Mistake::of_variation(variation, &schema.axes)));
    }
    if settings.limit != Settings::plain(schema).limit {
        changes.push(match settings.limit {
            Some(limit) => t!(lang, "sheet-limit", limit),
            None => t!(lang, "sheet-no-limit"),
        });
    }
    changes.join(" ")
}
