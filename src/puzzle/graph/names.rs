//! What the vertices of a graph are called.

use super::Vertex;

/// The name of each vertex.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Names {
    /// Whole numbers in a row.
    Numbers { first: u32, count: u32 },
    /// Any texts. Two nodes of a program's tree may have the same.
    Texts(Vec<Box<str>>),
}

impl Names {
    pub fn len(&self) -> u32 {
        match self {
            Self::Numbers { count, .. } => *count,
            Self::Texts(texts) => texts.len() as u32,
        }
    }

    pub fn of(&self, vertex: Vertex) -> String {
        match self {
            Self::Numbers { first, .. } => (u64::from(*first) + u64::from(vertex)).to_string(),
            Self::Texts(texts) => texts[vertex as usize].to_string(),
        }
    }
}
