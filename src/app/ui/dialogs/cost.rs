//! The dialog on what visited costs: here, and on the judge's largest input.

use egui::{Grid, RichText, Ui};
use itertools::Itertools as _;

use crate::app::ui::widgets::{UiContext, small_ui};
use crate::puzzle::Kind;
use crate::study::Cost;
use crate::text::{Lang, t};

/// One column of the table.
struct Column {
    title: String,
    cost: Cost,
}

pub(super) fn cost_ui(ui: &mut Ui, cx: &UiContext<'_>) {
    let lang = cx.lang;
    let Some(searches) = cx.state.searches() else { return };
    let own = searches.own();
    let here = match own.puzzle() {
        Some(puzzle) => Column { title: t!(lang, "cost-here"), cost: Cost::of(puzzle.schema()) },
        None => Column { title: t!(lang, "cost-program"), cost: Cost::of_axes(own.axes()) },
    };
    let puzzle = own.puzzle().or(searches.checked().map(|checked| &checked.puzzle));
    let kind = puzzle.map(|puzzle| puzzle.board().kind);
    let largest =
        kind.filter(|&kind| kind != Kind::GRAPH).and_then(|kind| kind.schema_for(kind.format().largest()).ok());
    let mut columns = vec![here];
    if let Some(schema) = &largest {
        columns.push(Column { title: t!(lang, "cost-largest"), cost: Cost::of(schema) });
    }

    // A phone has room for one column of figures at a time.
    let columns_per_table = if cx.form.is_narrow { 1 } else { 2 };
    for (index, columns) in columns.chunks(columns_per_table).enumerate() {
        let grid = Grid::new(("cost", index)).striped(true).spacing([cx.style.size.body * 1.2, 6.0]);
        grid.show(ui, |ui| table_ui(ui, cx, columns));
    }

    if let Some(schema) = &largest {
        let id = if schema.limit.is_some() { "cost-limited" } else { "cost-unvisited" };
        let depth = schema.limit.unwrap_or(Cost::EXAMPLE_DEPTH);
        let count = lang.large_count(Cost::of(schema).moves_without_visited(depth));
        ui.label(t!(lang, id, depth, count));
    }
    if columns.iter().any(|Column { cost, .. }| cost.set_states.is_some() && !cost.extents.is_empty()) {
        small_ui(ui, t!(lang, "cost-not-the-set"));
    }
    let own_cost = &columns[0].cost;
    if own.puzzle().is_none() && !own_cost.extents.is_empty() && !own_cost.holds_depths {
        small_ui(ui, t!(lang, "cost-flags"));
    }
    match own.graph_at(0) {
        Some(map) => {
            let vertices = lang.count(map.graph.names().len());
            ui.label(t!(lang, "cost-graph", vertices, arcs = lang.count(map.graph.arc_count() as u64)));
        }
        None => small_ui(ui, t!(lang, if largest.is_some() { "cost-method" } else { "cost-unknown" })),
    }
}

/// Leaves out the rows for which no column has a figure.
fn table_ui(ui: &mut Ui, cx: &UiContext<'_>, columns: &[Column]) {
    ui.label("");
    for column in columns {
        ui.label(RichText::new(&column.title).color(cx.style.theme.goal));
    }
    ui.end_row();

    let holds_depths = columns[0].cost.holds_depths;
    let by_column = columns.iter().map(|column| figures(cx.lang, &column.cost)).collect_vec();
    for (row, id) in ROWS.into_iter().enumerate() {
        if by_column.iter().all(|column| column[row].is_none()) {
            continue;
        }
        let id = match id {
            "cost-cpp" if holds_depths => "cost-cpp-depths",
            "cost-java" if holds_depths => "cost-java-depths",
            _ => id,
        };
        ui.label(t!(cx.lang, id));
        for column in &by_column {
            ui.label(column[row].as_deref().unwrap_or("–"));
        }
        ui.end_row();
    }
}

/// The message that names each row.
const ROWS: [&str; 7] = ["cost-array", "cost-cells", "cost-cpp", "cost-java", "cost-python", "cost-set", "cost-moves"];

/// A figure for each of [`ROWS`], where it is known.
fn figures(lang: Lang, cost: &Cost) -> [Option<String>; 7] {
    let of_array = |text: String| (!cost.extents.is_empty()).then_some(text);
    let [cpp, java, python] = cost.bytes().map(|bytes| of_array(lang.bytes(bytes)));
    [
        of_array(cost.extents.iter().map(|len| format!("[{len}]")).join("")),
        of_array(lang.large_count(cost.cells())),
        cpp,
        java,
        python,
        cost.set_states.map(|states| lang.count(states)),
        (cost.moves > 0).then(|| lang.large_count(cost.most_moves())),
    ]
}
