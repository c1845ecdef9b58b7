//! Reads a probe's looks as plain text.

use itertools::Itertools as _;

use crate::program::events::{EventId, Events, unescape};

/// An array with this many cells was made for a judge's largest input, and is too slow to compare whole at each pop.
const LARGE_ARRAY: usize = 20_000;

/// How far from its corner such an array is compared, by its number of subscripts. Each gives about 2,000 to 4,000
/// cells.
const CORNER_SIDES: [i64; 4] = [2000, 40, 12, 8];

/// A look as the probe wrote it.
pub(crate) struct Look {
    pub record: String,
    /// The event that came next, and how many pops of any container had come before.
    pub before: EventId,
    pub pops: usize,
}

/// What one container really held.
pub(super) struct Dump {
    /// The event that came next, and how many pops of any container had come before.
    pub before: EventId,
    pub pops: usize,
    pub kind: String,
    pub object: u32,
    pub name: String,
    /// An array has two: its extents and its cells.
    pub items: Vec<Vec<String>>,
}

pub(super) fn dump(look: &Look, events: &mut Events) -> Dump {
    let mut tokens = look.record.split_ascii_whitespace();
    let kind = tokens.next().unwrap().to_owned();
    let object = events.object(tokens.next().unwrap().parse().unwrap());
    let name = unescape(tokens.next().unwrap());
    let mut items = vec![Vec::<String>::new()];
    for token in tokens {
        let item = items.last_mut().unwrap();
        match token.strip_prefix('*') {
            Some(count) => item.extend(vec![item[item.len() - 1].clone(); count.parse().unwrap()]),
            None if token == ";" => items.push(Vec::new()),
            None => item.push(token.to_owned()),
        }
    }
    // Each item ends with `;`, so the last is empty. The cells of an array do not.
    if kind != "array" && kind != "read" {
        items.pop();
    }
    Dump { before: look.before, pops: look.pops, kind, object, name, items }
}

pub(super) fn spelled(token: &str) -> String {
    unescape(token.strip_prefix('\'').unwrap_or(token))
}

/// The cells of an array with their subscripts. Of one made for a judge's largest input, only those near its corner.
pub(super) fn cells(dump: &Dump) -> impl Iterator<Item = (Vec<i64>, String)> {
    let extents = dump.items[0].iter().map(|extent| extent.parse::<i64>().unwrap()).collect_vec();
    let is_large = dump.items[1].len() >= LARGE_ARRAY;
    let reach = if is_large { CORNER_SIDES[extents.len().min(CORNER_SIDES.len()) - 1] } else { i64::MAX };
    let near = extents.iter().map(|&extent| 0..extent.min(reach)).multi_cartesian_product();
    near.filter_map(move |subscripts| {
        let index = subscripts.iter().zip(&extents).fold(0, |index, (subscript, extent)| index * extent + subscript);
        let token = &dump.items[1][index as usize];
        (token != "_").then(|| (subscripts, spelled(token)))
    })
}
