//! Places the vertices of a graph so that their distances on the screen are near to those along its edges.
//!
//! This is stress layout by stochastic gradient descent (Zheng, Pawar and Goodman, 2018). It uses a seeded generator and
//! no function but the square root, so a graph looks the same on every machine.

use std::cmp::Reverse;
use std::collections::VecDeque;

use emath::{Pos2, Rect, Vec2, pos2, vec2};
use fastrand::Rng;
use itertools::Itertools as _;

use super::geometry::{cross, distance_to_segment};

/// No two vertices are nearer than this, where an edge is about 1 long.
pub(super) const MIN_DISTANCE: f32 = 0.75;

/// Panes are wider than they are high.
const ASPECT: f32 = 1.3;

/// The places of the vertices `0..count`. Each edge comes once, and none is a loop.
pub(super) fn lay_out(count: usize, edges: &[[usize; 2]]) -> Vec<Pos2> {
    let mut neighbours = vec![Vec::new(); count];
    for &[a, b] in edges {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let distances = (0..count).map(|vertex| distances_from(vertex, &neighbours)).collect_vec();

    let mut parts = Vec::new();
    for (first, from_first) in distances.iter().enumerate() {
        let members = from_first.iter().positions(Option::is_some).collect_vec();
        if members[0] == first {
            let places = Component::new(&members, &distances).best_places();
            parts.push((members, places));
        }
    }
    packed(count, parts)
}

fn distances_from(start: usize, neighbours: &[Vec<usize>]) -> Vec<Option<u32>> {
    let mut distances = vec![None; neighbours.len()];
    distances[start] = Some(0);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((vertex, distance)) = queue.pop_front() {
        for &next in &neighbours[vertex] {
            if distances[next].is_none() {
                distances[next] = Some(distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

/// Two vertices of a component, and how many edges lie between them.
#[derive(Clone, Copy)]
struct Spring {
    ends: [usize; 2],
    length: f32,
}

struct Component {
    count: usize,
    springs: Vec<Spring>,
}

impl Component {
    fn new(members: &[usize], distances: &[Vec<Option<u32>>]) -> Self {
        let spring =
            |ends @ [a, b]: [usize; 2]| Some(Spring { ends, length: distances[members[a]][members[b]]? as f32 });
        Self { count: members.len(), springs: (0..members.len()).array_combinations().filter_map(spring).collect() }
    }

    /// The least tangled of some tries. A large graph gets only one, so that it opens at once.
    fn best_places(&self) -> Vec<Pos2> {
        const MAX_TRIES: usize = 24;
        const SPRINGS_TO_SPEND: usize = 8000;

        let edges = self.springs.iter().filter(|spring| spring.length == 1.0).map(|spring| spring.ends).collect_vec();
        let tries = (SPRINGS_TO_SPEND / (self.springs.len() + edges.len().pow(2) / 16 + 1)).clamp(1, MAX_TRIES);
        let scored = (0..tries as u64).map(|seed| {
            let places = separated(self.relaxed(&mut Rng::with_seed(seed)));
            let tangles = if tries > 1 { tangles(&places, &edges) } else { 0 };
            (tangles as f32 + self.stress(&places), places)
        });
        let (_, best) = scored.min_by(|(a, _), (b, _)| a.total_cmp(b)).expect("there is a try");
        levelled(&best)
    }

    /// From random places, each spring in turn pulls its ends to its length, and in each round more gently.
    fn relaxed(&self, rng: &mut Rng) -> Vec<Pos2> {
        const COOLING: f32 = 0.8;
        const LAST_STEP: f32 = 0.02;

        let mut places = (0..self.count).map(|_| pos2(rng.f32(), rng.f32())).collect_vec();
        let mut springs = self.springs.clone();
        let mut step = springs.iter().map(|spring| spring.length * spring.length).fold(1.0, f32::max);
        while step > LAST_STEP {
            for last in (1..springs.len()).rev() {
                springs.swap(last, rng.u32(..=last as u32) as usize);
            }
            for &Spring { ends, length } in &springs {
                pull(&mut places, ends, length, (step / (length * length)).min(1.0));
            }
            step *= COOLING;
        }
        places
    }

    /// How far the springs are from their lengths. It is well below 1, and so only tells equally tangled tries apart.
    fn stress(&self, places: &[Pos2]) -> f32 {
        let strain = |&Spring { ends: [a, b], length }: &Spring| length_of(places[a] - places[b]) / length - 1.0;
        self.springs.iter().map(strain).map(|strain| strain * strain).sum::<f32>() / self.springs.len().max(1) as f32
    }
}

fn length_of(vector: Vec2) -> f32 {
    vector.length_sq().sqrt()
}

/// Moves two vertices `share` of the way to being `length` apart.
fn pull(places: &mut [Pos2], [a, b]: [usize; 2], length: f32, share: f32) {
    let apart = places[a] - places[b];
    let apart = if apart == Vec2::ZERO { vec2(0.001, 0.0) } else { apart };
    let shift = apart * (share * (1.0 - length / length_of(apart)) / 2.0);
    places[a] -= shift;
    places[b] += shift;
}

/// Pushes apart the vertices that are too near, and then enlarges the whole by as much as is still needed.
fn separated(mut places: Vec<Pos2>) -> Vec<Pos2> {
    const ROUNDS: usize = 40;

    let pairs = (0..places.len()).array_combinations::<2>();
    for _ in 0..ROUNDS {
        let mut has_moved = false;
        for [a, b] in pairs.clone() {
            if (places[a] - places[b]).length_sq() < MIN_DISTANCE * MIN_DISTANCE {
                pull(&mut places, [a, b], 1.05 * MIN_DISTANCE, 1.0);
                has_moved = true;
            }
        }
        if !has_moved {
            return places;
        }
    }
    let nearest = pairs.map(|[a, b]| length_of(places[a] - places[b])).fold(MIN_DISTANCE, f32::min);
    places.iter().map(|&place| place * (MIN_DISTANCE / nearest.max(0.01))).collect()
}

/// How many pairs of edges cross, and how often an edge runs through a vertex, which is worse.
pub(super) fn tangles(places: &[Pos2], edges: &[[usize; 2]]) -> usize {
    let line = |edge: &[usize; 2]| edge.map(|end| places[end]);
    let share_no_end = |[one, other]: &[&[usize; 2]; 2]| one.iter().all(|end| !other.contains(end));
    let crossings =
        edges.iter().array_combinations().filter(share_no_end).filter(|[one, other]| cross(line(one), line(other)));
    let hits = edges.iter().cartesian_product(0..places.len()).filter(|(edge, vertex)| {
        !edge.contains(vertex) && distance_to_segment(places[*vertex], line(edge)) < MIN_DISTANCE / 3.0
    });
    crossings.count() + 2 * hits.count()
}

/// Turns the places so that they are widest from left to right, with the first vertex at the left or at the top.
fn levelled(places: &[Pos2]) -> Vec<Pos2> {
    /// A shape that is nearly as wide one way as the other is turned by its first vertex alone.
    const ROUND: f32 = 0.25;

    let centre = places.iter().fold(Vec2::ZERO, |sum, place| sum + place.to_vec2()) / places.len() as f32;
    let offsets = places.iter().map(|place| place.to_vec2() - centre).collect_vec();
    // Each offset with its angle doubled, so that opposite ones add up. Half the angle of the sum is the long axis.
    let doubled = offsets.iter().fold(Vec2::ZERO, |sum, at| sum + vec2(at.x * at.x - at.y * at.y, 2.0 * at.x * at.y));
    let spread: f32 = offsets.iter().map(|offset| offset.length_sq()).sum();
    let axis = if length_of(doubled) < ROUND * spread { offsets[0] } else { doubled + Vec2::X * length_of(doubled) };
    let mut across = if length_of(axis) > 1e-4 { axis / length_of(axis) } else { Vec2::Y };
    let mut down = across.rot90();
    // The first vertex decides along the axis on which it lies further out, and the second along the other.
    let (by_first, by_second) = if offsets[0].dot(across).abs() >= offsets[0].dot(down).abs() {
        (&mut across, &mut down)
    } else {
        (&mut down, &mut across)
    };
    if offsets[0].dot(*by_first) > 0.0 {
        *by_first = -*by_first;
    }
    if offsets.get(1).is_some_and(|second| (*second - offsets[0]).dot(*by_second) > 0.0) {
        *by_second = -*by_second;
    }
    offsets.iter().map(|offset| pos2(offset.dot(across), offset.dot(down))).collect()
}

/// Sets the components side by side, the largest first, each where it makes the whole largest in a pane.
fn packed(count: usize, mut parts: Vec<(Vec<usize>, Vec<Pos2>)>) -> Vec<Pos2> {
    parts.sort_by_key(|(members, _)| Reverse(members.len()));
    let mut all = vec![Pos2::ZERO; count];
    let mut taken: Vec<Rect> = Vec::new();
    let mut bounds = Rect::ZERO;
    for (members, places) in parts {
        let own = Rect::from_points(&places).expand(0.55 * MIN_DISTANCE);
        let corners = taken.iter().flat_map(|rect| [rect.right_top(), rect.left_bottom()]).chain([bounds.right_top()]);
        let spots = corners.map(|corner| Rect::from_min_size(corner, own.size()));
        let free = spots.filter(|spot| !taken.iter().any(|rect| rect.shrink(0.001).intersects(*spot)));
        let room_needed = |spot: &Rect| {
            let whole = bounds.union(*spot);
            whole.width().max(ASPECT * whole.height())
        };
        let spot = free.min_by(|a, b| room_needed(a).total_cmp(&room_needed(b))).expect("there is room at the right");
        for (vertex, place) in members.into_iter().zip(places) {
            all[vertex] = place + (spot.min - own.min);
        }
        bounds = bounds.union(spot);
        taken.push(spot);
    }
    all
}
