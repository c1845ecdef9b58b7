//! What the search makes of each edge: a part of its tree, one that is being tried, or one on a path.

use ecolor::Color32;
use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::lines::{Line, Lines, along};
use super::plan::Plan;
use super::progress::Progress;
use crate::picture::canvas::{Canvas, Pen, Theme};
use crate::picture::motion::Beat;
use crate::picture::pane::{Route, Side};
use crate::puzzle::Vertex;
use crate::search::{Ending, MoveOutcome};

/// The later ones are drawn on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Plain,
    Tree,
    /// This pop has tried it, and found its other end marked.
    Met,
    /// This pop has queued its other end.
    New,
    Path,
}

impl Role {
    fn pen(self, theme: &Theme, radius: f32) -> Pen {
        let (share, color) = match self {
            Self::Plain => (0.085, theme.edge),
            Self::Tree => (0.18, theme.ink),
            Self::Met => (0.13, theme.popped),
            Self::New => (0.2, theme.queued),
            Self::Path => (0.26, theme.goal),
        };
        Pen::new((share * radius).max(1.0), color)
    }
}

pub(super) fn draw_plain(canvas: &mut Canvas, plan: &Plan, lines: &Lines) {
    for line in &lines.all {
        lines.draw(canvas, line, Role::Plain.pen(canvas.style.theme, plan.radius), false, plan.radius);
    }
    lines.draw_labels(canvas, plan.radius);
}

pub(super) fn draw(canvas: &mut Canvas, plan: &Plan, lines: &Lines, progress: &Progress<'_>) {
    let theme = canvas.style.theme;
    let roles = roles(plan, progress);
    let role_of = |line: &Line| {
        let [from, to] = line.ends;
        let has = |arcs: &FxHashSet<_>| arcs.contains(&[from, to]) || (line.is_two_way && arcs.contains(&[to, from]));
        roles.iter().rfind(|(_, arcs)| has(arcs)).map_or(Role::Plain, |(role, _)| *role)
    };
    for (role, line) in lines.all.iter().map(|line| (role_of(line), line)).sorted_by_key(|(role, _)| *role) {
        lines.draw(canvas, line, role.pen(theme, plan.radius), role == Role::Met, plan.radius);
    }
    // The edge back to the parent is tried too, and stays a part of the tree.
    if let Some(points) = tried_edge(progress).and_then(|ends| lines.leading(ends))
        && progress.side.playing_beat(Beat::Try).is_none()
        && progress.side.is_meeting_mark()
    {
        canvas.dashes(&points, Role::Met.pen(theme, plan.radius));
    }
    lines.draw_labels(canvas, plan.radius);
}

/// Draws what is on its way along an edge, over the vertices.
pub(super) fn draw_travellers(canvas: &mut Canvas, plan: &Plan, lines: &Lines, progress: &Progress<'_>) {
    let theme = canvas.style.theme;
    let side = progress.side;
    let mut dot = |ends, share: f32, color: Color32| {
        if let Some(points) = lines.leading(ends) {
            canvas.circle(along(&points, share), 0.33 * plan.radius, color, Pen::new(2.0, theme.card));
        }
    };
    if let Some((playing, ends)) = side.playing_beat(Beat::Try).zip(tried_edge(progress)) {
        dot(ends, playing.eased(), theme.popped);
    }
    if let Some(route) = side.route()
        && let Some(replayed) = route.replayed
        && let Some(&ends) = vertices_of(side, route).array_windows().nth(replayed as usize)
    {
        dot(ends, replayed.fract(), theme.goal);
    }

    let end_of = |state| plan.drawn().find(|&(vertex, _)| side.moment.state_on(vertex) == Some(state));
    if let Some([Some((_, tail)), Some((_, head))]) = side.emphasis.arrow.map(|ends| ends.map(end_of)) {
        let ahead = (head.center() - tail.center()).normalized() * plan.radius;
        let aside = ahead.rot90() * 0.55;
        // It is dashed, and stands beside the edge, so that it is not taken for one.
        let tip = head.center() - ahead * 1.45 + aside;
        let base = tip - ahead.normalized() * 15.0;
        canvas.dashes(&[tail.center() + ahead * 1.45 + aside, base], Pen::new(3.5, theme.lit));
        canvas.arrow(base, tip, Pen::new(3.5, theme.lit));
    }
}

fn tried_edge(progress: &Progress<'_>) -> Option<[Vertex; 2]> {
    Some([progress.popped?, progress.featured()?])
}

/// The edges that have each role. An edge takes the last of its roles.
fn roles(plan: &Plan, progress: &Progress<'_>) -> [(Role, FxHashSet<[Vertex; 2]>); 4] {
    let side = progress.side;
    let moment = &side.moment;
    let tree_edge = |vertex| Some([progress.parent(progress.visit(vertex)?.entry)?, vertex]);
    let tree = plan.vertices.iter().copied().filter_map(tree_edge).collect();
    let Some(popped) = progress.popped else {
        return [Role::Met, Role::Tree, Role::New, Role::Path].map(|role| (role, FxHashSet::default()));
    };

    let is_drawn = |vertex: &Vertex| plan.vertices.contains(vertex);
    let met = moment.attempts().iter().filter(|attempt| matches!(attempt.outcome, MoveOutcome::Seen(_)));
    let met = met.filter_map(|attempt| attempt.step.vertex).filter(is_drawn).map(|to| [popped, to]).collect();
    let new = moment.just_queued().filter_map(|id| side.recording.vertex_of(id)).filter(is_drawn);

    let answer = match moment.ending() {
        Some(Ending::Solved { last: Some(last), .. }) if side.playing.is_none() => {
            Some(Route::drawn_to(side.recording, side.index, last))
        }
        _ => None,
    };
    let path = side.route().or(side.emphasis.path.as_ref()).or(answer.as_ref());
    let path = path.map(|route| vertices_of(side, route)).unwrap_or_default();
    [
        (Role::Met, met),
        (Role::Tree, tree),
        (Role::New, new.map(|to| [popped, to]).collect()),
        (Role::Path, path.array_windows().copied().collect()),
    ]
}

/// The vertices along `route`. A program's state may be more than a vertex, so there its entries are followed.
fn vertices_of(side: &Side<'_>, route: &Route) -> Vec<Vertex> {
    if side.watched.is_none() {
        return route.drawn_states().to_vec();
    }
    let chosen = side.show.selected.and_then(|spot| spot.entry);
    let Some(last) = chosen.or_else(|| side.moment.entry_of(*route.states.last()?)) else { return Vec::new() };
    let entries = side.recording.ancestry(last).take(route.drawn_states().len());
    let mut vertices = entries.filter_map(|entry| side.recording.vertex_of(entry.id)).collect_vec();
    vertices.reverse();
    vertices
}
