//! A container that may be a graph, as a probe saw it. Whether it is one, and how to read it, is left to the inference.

use std::fmt;
use std::ops::Range;

use super::value::Value;

/// What holds the rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Holder {
    /// An array of this length. A row's key is its index, and an empty row is left out.
    Array(u32),
    Map,
    /// Objects that point to each other. A row's key is what its object is called, and an entry is the index of a row.
    Nodes,
    /// The container has changed, and the probe could not afford to look at it.
    #[default]
    Unknown,
}

/// The rows of a container. Each has a key, and entries that all have the same number of values.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rows {
    pub holder: Holder,
    pub width: usize,
    /// Each row's key, and where its runs end.
    rows: Vec<(Value, u32)>,
    /// Per run of equal entries: its length. A matrix is mostly a few long runs.
    counts: Vec<u32>,
    /// Per run: the values of its entry.
    values: Vec<Value>,
}

/// One row of [`Rows`].
#[derive(Clone)]
pub(crate) struct Row<'a> {
    pub key: Value,
    all: &'a Rows,
    runs: Range<usize>,
}

impl Holder {
    fn named(token: &str) -> Option<Self> {
        match token {
            "map" => Some(Self::Map),
            "nodes" => Some(Self::Nodes),
            "unknown" => Some(Self::Unknown),
            length => length.parse().ok().map(Self::Array),
        }
    }
}

/// The token that [`Holder::named`] reads.
impl fmt::Display for Holder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Array(length) => write!(f, "{length}"),
            Self::Map => f.write_str("map"),
            Self::Nodes => f.write_str("nodes"),
            Self::Unknown => f.write_str("unknown"),
        }
    }
}

impl Rows {
    /// Reads what follows the name in a `graph` record. `value_of` reads one value.
    pub fn read<'a>(
        mut tokens: impl Iterator<Item = &'a str>,
        mut value_of: impl FnMut(&str) -> Option<Value>,
    ) -> Option<Self> {
        let mut rows = Self { holder: Holder::named(tokens.next()?)?, ..Self::default() };
        while let Some(key) = tokens.next() {
            let key = value_of(key)?;
            loop {
                let token = tokens.next()?;
                if token == ";" {
                    break;
                } else if token == "," {
                    rows.end_entry()?;
                } else if let Some(repeats) = token.strip_prefix('*') {
                    *rows.counts.last_mut()? = repeats.parse::<u32>().ok()?.checked_add(1)?;
                } else {
                    rows.values.push(value_of(token)?);
                }
            }
            rows.rows.push((key, rows.counts.len() as u32));
        }
        rows.has_even_entries().then_some(rows)
    }

    /// `None` if the entry has no values, or not as many as the first.
    fn end_entry(&mut self) -> Option<()> {
        if self.counts.is_empty() {
            self.width = self.values.len();
        }
        self.counts.push(1);
        (self.width > 0 && self.has_even_entries()).then_some(())
    }

    fn has_even_entries(&self) -> bool {
        self.values.len() == self.width * self.counts.len()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        (0..self.rows.len()).map(|index| {
            let (key, end) = self.rows[index];
            let start = index.checked_sub(1).map_or(0, |before| self.rows[before].1);
            Row { key, all: self, runs: start as usize..end as usize }
        })
    }
}

impl<'a> Row<'a> {
    /// Each entry, and how many times it stands there in a row.
    pub fn runs(&self) -> impl DoubleEndedIterator<Item = (&'a [Value], u32)> + Clone + use<'a> {
        let Rows { width, counts, values, .. } = self.all;
        self.runs.clone().map(move |run| (&values[run * width..][..*width], counts[run]))
    }

    /// How many entries it has.
    pub fn len(&self) -> u64 {
        self.runs().map(|(_, count)| u64::from(count)).sum()
    }
}
