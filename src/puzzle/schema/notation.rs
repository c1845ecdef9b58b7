//! How a watched program writes its visited, and the states of it that have no cell in an array.

use indexmap::IndexSet;
use itertools::Itertools as _;
use rustc_hash::FxBuildHasher;

use super::coords::Coords;

/// The names and the order that a watched program gives its visited, and the states that are only listed.
#[derive(Debug, Default)]
pub(crate) struct Notation {
    /// The variable. `None` if no visited was found.
    pub name: Option<String>,
    /// The axis of each of its subscripts. Pictures need rows before columns, whatever order the program chose.
    pub order: Vec<usize>,
    /// Its extents, by axis. The axes themselves are cropped to the part in use.
    pub declared: Vec<u64>,
    /// All the states of a set, or those outside an array. Their ids follow the array's.
    pub listed: IndexSet<Coords, FxBuildHasher>,
    /// A value of `i64::MIN + n` stands for the nth of these.
    pub texts: IndexSet<String, FxBuildHasher>,
    /// The longest states, spelled.
    pub longest: Vec<String>,
    /// Whether the states stand on a graph that the program holds.
    pub is_on_graph: bool,
    /// Whether they stand on nothing, so that only the tree of what was queued shows how they hang together.
    pub needs_tree: bool,
}

impl Notation {
    /// The value that stands for `text`.
    pub fn value_of(&mut self, text: String) -> i64 {
        i64::MIN + self.texts.insert_full(text).0 as i64
    }

    /// The same, if some state has `text`.
    pub fn known_value_of(&self, text: &str) -> Option<i64> {
        Some(i64::MIN + self.texts.get_index_of(text)? as i64)
    }

    /// The text that `value` stands for, or else its digits.
    pub fn value(&self, value: i64) -> String {
        let text = usize::try_from(value.abs_diff(i64::MIN)).ok().and_then(|index| self.texts.get_index(index));
        text.cloned().unwrap_or_else(|| value.to_string())
    }

    /// Each value, in the program's order.
    pub fn values(&self, coords: &Coords) -> impl Iterator<Item = String> {
        self.order.iter().filter_map(|&axis| coords.0.get(axis)).map(|&value| self.value(value))
    }

    /// `(2, 3)`, or one value alone.
    pub fn spelled(&self, coords: &Coords) -> String {
        let values = self.values(coords).join(", ");
        if self.order.len() == 1 { values } else { format!("({values})") }
    }
}
