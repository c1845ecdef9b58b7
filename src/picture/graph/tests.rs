//! The layout is the same each time, keeps vertices apart and edges off them, and holds still while the search runs.

use emath::{Pos2, Rect, Vec2, vec2};
use fastrand::Rng;
use itertools::Itertools as _;

use super::geometry::distance_to_segment;
use super::lines::Lines;
use super::plan::{Plan, Sketch};
use super::springs::{MIN_DISTANCE, lay_out, tangles};
use super::*;
use crate::picture::canvas::{Theme, TypeScale};
use crate::scenario;
use crate::testing::searched;
use crate::text::Lang;

const STYLE: Style = Style { theme: Theme::LIGHT, lang: Lang::En, size: TypeScale::DESK };
const PANES: [Vec2; 3] = [vec2(700.0, 430.0), vec2(340.0, 420.0), vec2(260.0, 150.0)];

fn random_edges(count: usize, edges: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
    let pairs = (0..edges).map(|_| [rng.usize(..count), rng.usize(..count)]);
    pairs.filter(|[a, b]| a != b).map(|[a, b]| [a.min(b), a.max(b)]).sorted().dedup().collect()
}

fn plan_at(text: &str, pop: u32, view: View, pane: Vec2) -> (Plan, GraphMap) {
    let searches = searched(&scenario::read(text.as_bytes(), None).unwrap().scenario);
    let show = ViewState::new(view);
    let side = Side::plain(searches.own(), pop.into(), &show);
    let map = side.moment.graph().unwrap();
    (plan_of(STYLE, Rect::from_min_size(Pos2::ZERO, pane), &map, &side), map)
}

#[test]
fn no_two_vertices_are_near_and_a_graph_is_laid_out_alike_each_time() {
    let mut rng = Rng::with_seed(1);
    for (count, edges) in [(1, 0), (2, 0), (2, 9), (5, 40), (12, 8), (12, 200), (30, 45), (90, 120), (200, 600)] {
        let edges = random_edges(count, edges, &mut rng);
        let places = lay_out(count, &edges);
        assert_eq!(places, lay_out(count, &edges));
        let nearest = places.iter().array_combinations().map(|[a, b]| a.distance(*b)).fold(f32::MAX, f32::min);
        assert!(nearest > 0.99 * MIN_DISTANCE, "{count} vertices: {nearest}");
    }
}

#[test]
fn the_graphs_of_a_textbook_have_no_crossings() {
    let mut rng = Rng::with_seed(2);
    let cycle = (0..9).map(|vertex| [vertex, (vertex + 1) % 9]).collect_vec();
    let grid =
        (0..16).flat_map(|at| [[at, at + 1], [at, at + 4]]).filter(|&[a, b]| b < 16 && (b == a + 4 || b % 4 > 0));
    let wheel = (1..7).flat_map(|vertex| [[0, vertex], [vertex, vertex % 6 + 1]]);
    let trees = (0..20).map(|_| (1..14).map(|vertex| [rng.usize(..vertex), vertex]).collect_vec());
    for edges in [cycle, grid.collect(), wheel.collect()].into_iter().chain(trees) {
        let count = edges.iter().flatten().max().unwrap() + 1;
        assert_eq!(tangles(&lay_out(count, &edges), &edges), 0, "{edges:?}");
    }
}

#[test]
fn in_any_pane_the_vertices_are_inside_apart_and_still() {
    let cities = "Arad: Zerind, Sibiu, Timisoara\nSibiu: Rimnicu Vilcea, Fagaras\nFagaras: Bucharest\nZerind: Sibiu";
    let letters = "A - B\nA - C\nB - D\nB - E\nC - E\nC - F\nD - G\nE - G\nE - H\nF - H\nX - Y";
    for (text, view, pane) in itertools::iproduct!([cities, letters], [View::Layers, View::ByDepth], PANES) {
        let (plan, _) = plan_at(text, 0, view, pane);
        assert!(plan.rects.iter().all(|rect| Rect::from_min_size(Pos2::ZERO, pane).contains_rect(*rect)));
        assert!(plan.rects.iter().array_combinations().all(|[a, b]| !a.intersects(*b)), "{text} {view:?} {pane:?}");
        assert!((1..6).all(|pop| plan_at(text, pop, view, pane).0.rects == plan.rects));
    }
}

#[test]
fn by_depth_each_vertex_is_in_the_column_of_its_depth_and_an_edge_goes_round_a_vertex_in_its_way() {
    let (plan, map) = plan_at("S: A B C\nA: C\nB: D\nE: S", 0, View::ByDepth, PANES[0]);
    let rect = |name| plan.rect_of(map.graph.names().find(name).unwrap()).unwrap();
    let column = |name| plan.columns.iter().find(|(_, x)| (x - rect(name).center().x).abs() < 0.5).unwrap().0;
    assert_eq!(["S", "A", "B", "C", "D", "E"].map(column), [Some(0), Some(1), Some(1), Some(1), Some(2), None]);

    let ends = ["A", "C"].map(|name| map.graph.names().find(name).unwrap());
    let points = Lines::new(&map.graph, &plan).leading(ends).unwrap();
    assert!(points.array_windows().all(|&piece| distance_to_segment(rect("B").center(), piece) > plan.radius));
}

#[test]
fn of_a_large_graph_the_popped_vertex_is_drawn_with_its_parent_and_its_neighbours() {
    let text = format!("1000 999\n{}", (2..=1000).map(|vertex| format!("{} {vertex}", vertex / 2)).join("\n"));
    let (plan, map) = plan_at(&text, 100, View::Layers, PANES[0]);
    let names = plan.vertices.iter().map(|&vertex| map.graph.names().of(vertex)).join(" ");
    assert_eq!(names, "100 50 200 201 400 401 402 403");
    assert_eq!(Sketch::plain(&map).fitted(&map.graph, plan.lens.viewport, Camera::default(), None, 0.0).rects.len(), 7);
}
