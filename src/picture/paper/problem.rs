//! The top of a worksheet: its title, the board and the rules.

use emath::{Align2, Rect, Vec2, pos2, vec2};
use itertools::Itertools as _;

use super::pages::{GAP, HEIGHT, Pages, WIDTH, WRITING, height_of};
use super::sheet::{Handout, TooLarge};
use crate::picture::board::{self, Terrain, draw_look};
use crate::picture::canvas::{Pen, Style, font};
use crate::puzzle::{Board, Figure, Goal, Look, Variation};
use crate::search::Settings;
use crate::study::Mistake;
use crate::text::t;

/// The least and the most for a cell of the board. The least lets the judge's 50×50 fit.
const CELL: [f32; 2] = [13.0, 38.0];
/// A board that is no larger stands beside the rules.
const BESIDE: Vec2 = vec2(270.0, 300.0);
const MAX_FLOORS: u32 = 12;

pub(super) fn draw(pages: &mut Pages, sheet: &Handout<'_>) -> Result<(), TooLarge> {
    draw_title(pages, sheet);
    let (Style { size, theme, lang }, puzzle) = (pages.canvas.style, sheet.puzzle);
    let (board, rules) = (puzzle.board(), rules(sheet));
    if let Some([start, goal]) = board.ends().filter(|_| board.format().is_line()) {
        pages.paragraph(&t!(lang, "sheet-ends", start = start.col, goal = goal.col), size.large, 0.0);
        pages.paragraph(&rules, size.body, 0.0);
        return Ok(());
    }
    let map = board.map();
    let margin = Terrain::coordinates_room(&pages.canvas, &map);
    let cells = Terrain::size_of(&map) + Vec2::splat(0.5);
    let cell_within = |room: Vec2| ((room - margin) / cells).min_elem().min(CELL[1]);
    let is_beside = board.floors == 1 && cell_within(BESIDE) >= size.cell;
    let cell = cell_within(if is_beside { BESIDE } else { vec2(WIDTH, HEIGHT - 120.0) });
    if cell < CELL[0] || board.floors > MAX_FLOORS {
        return Err(TooLarge::Board);
    }
    let room = margin + cells * if is_beside { cell } else { cell.min(26.0) };
    if is_beside {
        let strip = pages.take(room.y.max(height_of(&rules, size.body, WIDTH - room.x - GAP)));
        board::at_start(&mut pages.canvas, Rect::from_min_size(strip.min, room), puzzle, 0);
        pages.canvas.paragraph(&rules, strip.with_min_x(strip.left() + room.x + GAP), size.body, theme.ink);
        draw_legend(pages, board);
        return Ok(());
    }
    let name_height = if board.floors > 1 { size.large } else { 0.0 };
    for floors in &(0..board.floors).chunks((WIDTH / room.x).max(1.0) as usize) {
        let mut corner = pages.take(name_height + room.y).min;
        for floor in floors {
            let name = if board.floors > 1 { t!(lang, "floor-name", floor) } else { String::new() };
            pages.canvas.text(name, corner + Vec2::X * margin.x, Align2::LEFT_TOP, size.body, theme.ink);
            board::at_start(
                &mut pages.canvas,
                Rect::from_min_size(corner + Vec2::Y * name_height, room),
                puzzle,
                floor,
            );
            corner.x += room.x;
        }
    }
    draw_legend(pages, board);
    pages.paragraph(&rules, size.body, 0.0);
    Ok(())
}

fn draw_title(pages: &mut Pages, sheet: &Handout<'_>) {
    const NAME_WIDTH: f32 = 200.0;
    let (Style { size, theme, lang }, strip) = (pages.canvas.style, pages.take(WRITING));
    let name = pos2(strip.right() - NAME_WIDTH, strip.bottom() - 4.0);
    if !sheet.is_key {
        pages.canvas.text(t!(lang, "sheet-name"), name - Vec2::X * 6.0, Align2::RIGHT_BOTTOM, size.body, theme.ink);
        pages.canvas.line([name, name + Vec2::X * NAME_WIDTH], Pen::new(0.8, theme.ink));
    }
    let (title, puzzle) = (sheet.title(), lang.puzzle(sheet.puzzle.board().kind));
    let mut above = [sheet.label(), puzzle].into_iter().filter(|each| !title.starts_with(each));
    pages.canvas.label(&above.join(" · "), strip.with_max_x(name.x - 60.0), size.body + 2.0, theme.ink);
    for line in font::wrap(&title, size.large, WIDTH, 2) {
        pages.paragraph(&line, size.large, 0.0);
    }
    pages.skip(GAP / 2.0);
}

fn draw_legend(pages: &mut Pages, board: &Board) {
    const SIDE: f32 = 20.0;
    let Style { size, theme, lang } = pages.canvas.style;
    let looks = board.format().symbols.iter().filter(|symbol| board.grid.count(symbol.byte) > 0).map(|each| each.look);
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
fn rules(sheet: &Handout<'_>) -> String {
    let lang = sheet.lang;
    let (board, schema, settings) = (sheet.puzzle.board(), sheet.puzzle.schema(), sheet.settings);
    let about = board.kind.about();
    let k = if board.format().has_k() { format!(" K = {}.", board.k) } else { String::new() };
    let moves = settings.order.moves().iter().map(|&step| lang.step(step).replace(' ', "\u{a0}")).join(", ");
    let stop = match schema.goal {
        Goal::State => "sheet-stop-goal",
        Goal::Move(_) => "sheet-stop-move",
        Goal::EveryState(_) => "sheet-stop-empty",
    };
    let (marking, told) =
        match settings.variations(schema).find(|each| matches!(each, Variation::MarkOnPop | Variation::NoVisited)) {
            _ if schema.has_costs() => ("sheet-loop-costs", None),
            Some(Variation::MarkOnPop) => ("sheet-loop-late", Some(Variation::MarkOnPop)),
            Some(other) => ("sheet-loop-unmarked", Some(other)),
            None => ("sheet-loop", None),
        };
    let none = t!(lang, "sheet-none", none = schema.printed(schema.no_solution));
    let usual = format!("{} {} {none}", t!(lang, marking), t!(lang, stop));
    let limit = (settings.limit != Settings::plain(schema).limit).then(|| match settings.limit {
        Some(limit) => t!(lang, "sheet-limit", limit),
        None => t!(lang, "sheet-no-limit"),
    });
    let changes = settings
        .variations(schema)
        .filter(|&each| Some(each) != told)
        .map(|each| lang.mistake(&Mistake::of_variation(each, &schema.axes)))
        .chain(limit)
        .join(" ");
    let changes = (!changes.is_empty()).then(|| t!(lang, "sheet-changes", changes));
    let always = [lang.phrase(about.rules) + &k, lang.phrase(about.state), t!(lang, "sheet-order", moves), usual];
    always.into_iter().chain(changes).join("\n")
}
