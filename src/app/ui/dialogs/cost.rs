//! The dialog on what visited costs: here, and on the judge's largest input.

use egui::{Grid, RichText, Ui};
use itertools::Itertools as _;

use crate::app::ui::widgets::{UiContext, small_ui};
use crate::study::Cost;
use crate::text::{Lang, t};

pub(super) fn cost_ui(ui: &mut Ui, cx: &UiContext<'_>) {
    let (lang, Some(searches)) = (cx.lang, cx.state.searches()) else { return };
    let own = searches.own();
    let here = match own.puzzle() {
        Some(puzzle) => (t!(lang, "cost-here"), Cost::of(puzzle.schema())),
        None => (t!(lang, "cost-program"), Cost::of_axes(own.axes())),
    };
    let puzzle = own.puzzle().or(searches.checked().map(|checked| &checked.puzzle));
    let kind = puzzle.map(|puzzle| puzzle.board().kind);
    let largest = kind.and_then(|kind| kind.schema_for(kind.format().largest()).ok());
    let judged = largest.as_ref().map(|schema| (t!(lang, "cost-largest"), Cost::of(schema)));
    let costs = std::iter::once(here).chain(judged).collect_vec();

    // A phone has room for one column of figures at a time.
    for (index, costs) in costs.chunks(if cx.form.is_narrow { 1 } else { 2 }).enumerate() {
        Grid::new(("cost", index)).striped(true).spacing([cx.style.size.body * 1.2, 6.0]).show(ui, |ui| {
            ui.label("");
            for (title, _) in costs {
                ui.label(RichText::new(title).color(cx.style.theme.goal));
            }
            ui.end_row();
            let columns = costs.iter().map(|(_, cost)| figures(lang, cost)).collect_vec();
            for row in (0..ROWS.len()).filter(|&row| columns.iter().any(|column| column[row].is_some())) {
                ui.label(match (ROWS[row], costs[0].1.holds_depths) {
                    ("cost-cpp", true) => t!(lang, "cost-cpp-depths"),
                    ("cost-java", true) => t!(lang, "cost-java-depths"),
                    (id, _) => t!(lang, id),
                });
                for column in &columns {
                    ui.label(column[row].as_deref().unwrap_or("–"));
                }
                ui.end_row();
            }
        });
    }
    if let Some(schema) = &largest {
        let (id, depth) = schema.limit.map_or(("cost-unvisited", Cost::EXAMPLE_DEPTH), |limit| ("cost-limited", limit));
        let count = lang.large_count(Cost::of(schema).moves_without_visited(depth));
        ui.label(t!(lang, id, depth, count));
    }
    if costs.iter().any(|(_, cost)| cost.set_states.is_some() && !cost.extents.is_empty()) {
        small_ui(ui, t!(lang, "cost-not-the-set"));
    }
    if own.puzzle().is_none() && !costs[0].1.extents.is_empty() && !costs[0].1.holds_depths {
        small_ui(ui, t!(lang, "cost-flags"));
    }
    small_ui(ui, t!(lang, if largest.is_some() { "cost-method" } else { "cost-unknown" }));
}

const ROWS: [&str; 7] = ["cost-array", "cost-cells", "cost-cpp", "cost-java", "cost-python", "cost-set", "cost-moves"];

/// One for each of [`ROWS`], where it is known.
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
