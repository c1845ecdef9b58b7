//! What a probe reported, kept compactly. `docs/probes.md` has the format.

use std::fmt::{self, Write as _};

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

/// The most events that a run records.
pub(crate) const BUDGET: usize = 5_000_000;

/// The most values in one event: the fields of an item, or subscripts and a value.
const MAX_VALUES: usize = 33;

/// An event's place in the run, from 0.
pub(super) type EventId = u32;
/// A site's place in [`Events::sites`].
pub(super) type SiteId = usize;

/// A number, or else the place of a text or a huge number in [`Events::tokens`]. Equal texts have one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Value(i32);

impl Value {
    /// Anything below this is such a place.
    const LEAST_NUMBER: i32 = -(1 << 30);

    pub fn number(self) -> Option<i64> {
        (self.0 >= Self::LEAST_NUMBER).then_some(self.0.into())
    }

    pub fn of(number: i64) -> Option<Self> {
        i32::try_from(number).ok().filter(|&number| number >= Self::LEAST_NUMBER).map(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Op {
    PushBack,
    PushFront,
    PushHeap,
    PopFront,
    PopBack,
    PopHeap,
    /// Python's `pop(0)`, which moves the whole list.
    PopShift,
    /// Read in turn, and not removed.
    PopNext,
    Write,
    Add,
    Reset,
    Negative,
}

impl Op {
    const NAMES: [(Self, &str); 12] = [
        (Self::PushBack, "push-back"),
        (Self::PushFront, "push-front"),
        (Self::PushHeap, "push-heap"),
        (Self::PopFront, "pop-front"),
        (Self::PopBack, "pop-back"),
        (Self::PopHeap, "pop-heap"),
        (Self::PopShift, "pop-shift"),
        (Self::PopNext, "pop-next"),
        (Self::Write, "write"),
        (Self::Add, "add"),
        (Self::Reset, "reset"),
        (Self::Negative, "negative"),
    ];

    pub fn is_push(self) -> bool {
        matches!(self, Self::PushBack | Self::PushFront | Self::PushHeap)
    }

    pub fn is_pop(self) -> bool {
        matches!(self, Self::PopFront | Self::PopBack | Self::PopHeap | Self::PopShift | Self::PopNext)
    }
}

/// One operation at one line of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Site {
    pub op: Op,
    pub line: u32,
    /// The container, as the source spells it.
    pub name: String,
    pub labels: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Event<'a> {
    pub id: EventId,
    pub site: SiteId,
    pub op: Op,
    /// Tells containers apart.
    pub object: u32,
    pub values: &'a [Value],
}

impl<'a> Event<'a> {
    /// The subscripts of a write, or the key that was added.
    pub fn key(&self) -> &'a [Value] {
        &self.values[..self.values.len().saturating_sub(usize::from(self.op == Op::Write))]
    }

    pub fn written(&self) -> Option<Value> {
        self.values.last().copied().filter(|_| self.op == Op::Write)
    }
}

/// An array, as it was when it was first written to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Array {
    /// The event that came next.
    pub before: EventId,
    pub object: u32,
    pub has_shared_rows: bool,
    pub extents: Vec<u32>,
}

/// Where the program failed or was stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stop {
    pub line: Option<u32>,
    /// If not, `line` is only the last that it is known to have reached.
    pub is_exact: bool,
    /// The program's own words. Empty if it was stopped from outside.
    pub text: String,
}

/// Why events are missing at the end, though the budget was not spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cut {
    DiskFull,
    /// The program ended in a way that gave the probe no time to write.
    SuddenEnd,
}

impl Cut {
    const NAMES: [(Self, &str); 2] = [(Self::DiskFull, "disk-full"), (Self::SuddenEnd, "sudden-end")];
}

/// Packed, since there are millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(2))]
struct Header {
    site: u16,
    object: u32,
    /// Where its values end.
    end: u32,
}

#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Events {
    pub(super) sites: Vec<Site>,
    pub(super) arrays: Vec<Array>,
    headers: Vec<Header>,
    values: Vec<Value>,
    /// The texts and the huge numbers, as the probe wrote them.
    tokens: IndexSet<Box<str>, FxBuildHasher>,
    /// From the probe's numbers to ours.
    site_ids: FxHashMap<u16, u16>,
    objects: FxHashMap<i128, u32>,
    pub stop: Option<Stop>,
    /// Whether the budget ran out.
    pub is_full: bool,
    pub cut: Option<Cut>,
    /// Whether the program had to run without its probe.
    pub is_unwatched: bool,
}

/// The probe's own numbers do not count.
impl PartialEq for Events {
    fn eq(&self, other: &Self) -> bool {
        (&self.sites, &self.arrays, &self.stop, self.is_full, self.cut, self.is_unwatched)
            == (&other.sites, &other.arrays, &other.stop, other.is_full, other.cut, other.is_unwatched)
            && (&self.headers, &self.values, self.tokens.as_slice())
                == (&other.headers, &other.values, other.tokens.as_slice())
    }
}

impl Events {
    /// All the records of `text`, or the number of the first line that is not one.
    #[cfg(any(test, feature = "unstable"))]
    pub fn parse(text: &str) -> Result<Self, usize> {
        let mut events = Self::default();
        for (number, line) in (1_usize..).zip(text.lines()) {
            events.read(line).ok_or(number)?;
        }
        Ok(events)
    }

    /// With room for the whole budget, so that growing leaves no old copies behind. The system commits memory only as
    /// it is written to.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn with_full_capacity() -> Self {
        Self { headers: Vec::with_capacity(BUDGET), values: Vec::with_capacity(3 * BUDGET), ..Self::default() }
    }

    /// Takes in one record. `None` if `line` is not one, and then no event has been added.
    pub fn read(&mut self, line: &str) -> Option<()> {
        // Nearly every record is an event. It has no empty token, so it can be split in the quicker way.
        if line.starts_with(|first: char| first.is_ascii_digit()) {
            return self.read_event(line.split_ascii_whitespace());
        }
        let mut tokens = line.split(' ');
        match tokens.next()? {
            "site" => self.read_site(tokens)?,
            "array" => {
                let (object, has_shared_rows) = (tokens.next()?.parse().ok()?, tokens.next()? == "1");
                let extents = tokens.map(|extent| extent.parse().ok()).collect::<Option<_>>()?;
                let object = self.object(object);
                self.arrays.push(Array { before: self.len(), object, has_shared_rows, extents });
            }
            record @ ("error" | "error-after") => {
                let line = Some(tokens.next()?.parse().ok()?).filter(|&line| line > 0);
                self.stop =
                    Some(Stop { line, is_exact: record == "error", text: unescape(tokens.next().unwrap_or_default()) });
            }
            "full" => self.is_full = true,
            "cut" => {
                let cause = tokens.next()?;
                self.cut = Some(Cut::NAMES.iter().find(|(_, name)| *name == cause)?.0);
            }
            "unwatched" => self.is_unwatched = true,
            _ => return None,
        }
        Some(())
    }

    fn read_site<'a>(&mut self, mut tokens: impl Iterator<Item = &'a str>) -> Option<()> {
        let (number, op) = (tokens.next()?.parse().ok()?, tokens.next()?);
        let op = Op::NAMES.iter().find(|(_, name)| *name == op)?.0;
        let (line, name) = (tokens.next()?.parse().ok()?, unescape(tokens.next()?));
        self.site_ids.insert(number, self.sites.len().try_into().ok()?);
        self.sites.push(Site { op, line, name, labels: tokens.take(MAX_VALUES).map(unescape).collect() });
        Some(())
    }

    fn read_event<'a>(&mut self, mut tokens: impl Iterator<Item = &'a str>) -> Option<()> {
        let site = *self.site_ids.get(&tokens.next()?.parse().ok()?)?;
        let (object, start) = (tokens.next()?.parse().ok()?, self.values.len());
        for token in tokens.take(MAX_VALUES) {
            let Some(value) = self.value(token) else {
                self.values.truncate(start);
                return None;
            };
            self.values.push(value);
        }
        if self.headers.len() >= BUDGET {
            self.values.truncate(start);
            self.is_full = true;
            return Some(());
        }
        let object = self.object(object);
        self.headers.push(Header { site, object, end: self.values.len() as u32 });
        Some(())
    }

    fn value(&mut self, token: &str) -> Option<Value> {
        if let Some(value) = token.parse().ok().and_then(Value::of) {
            return Some(value);
        }
        let digits = token.strip_prefix('-').unwrap_or(token);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        (is_number || token.starts_with('\'')).then(|| {
            let index = self.tokens.get_index_of(token).unwrap_or_else(|| self.tokens.insert_full(token.into()).0);
            Value(i32::MIN + index as i32)
        })
    }

    fn object(&mut self, number: i128) -> u32 {
        let next = self.objects.len() as u32;
        *self.objects.entry(number).or_insert(next)
    }

    pub(super) fn in_order(&self, order: impl Iterator<Item = EventId>) -> Self {
        let mut events = self.clone();
        events.headers.clear();
        events.values.clear();
        for id in order {
            let first = self.arrays.partition_point(|array| array.before < id);
            for index in (first..self.arrays.len()).take_while(|&index| self.arrays[index].before == id) {
                events.arrays[index].before = events.len();
            }
            events.values.extend_from_slice(self.get(id).values);
            events.headers.push(Header { end: events.values.len() as u32, ..self.headers[id as usize] });
        }
        events
    }

    pub fn len(&self) -> u32 {
        self.headers.len() as u32
    }

    /// Whether they go on to the program's end.
    pub fn are_complete(&self) -> bool {
        !self.is_full && self.cut.is_none()
    }

    /// For a program that was ended from outside. If its probe could not say where, the last event tells what is known.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn stop_after_last_event(&mut self) {
        if self.stop.is_none() {
            let line = self.len().checked_sub(1).map(|last| self.site_of(last).line);
            self.stop = line.map(|line| Stop { line: Some(line), is_exact: false, text: String::new() });
        }
    }

    /// About how much memory they take.
    pub fn bytes(&self) -> usize {
        size_of_val(self.headers.as_slice()) + size_of_val(self.values.as_slice()) + 64 * self.tokens.len()
    }

    pub(super) fn get(&self, id: EventId) -> Event<'_> {
        let Header { site, object, end } = self.headers[id as usize];
        let start = id.checked_sub(1).map_or(0, |before| self.headers[before as usize].end);
        let (site, values) = (site.into(), &self.values[start as usize..end as usize]);
        Event { id, site, op: self.sites[site].op, object, values }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Event<'_>> {
        self.between(0..self.len())
    }

    pub(super) fn between(&self, ids: std::ops::Range<EventId>) -> impl DoubleEndedIterator<Item = Event<'_>> {
        ids.map(|id| self.get(id))
    }

    pub(super) fn site_of(&self, id: EventId) -> &Site {
        &self.sites[usize::from(self.headers[id as usize].site)]
    }

    /// A value as the learner would print it.
    pub(super) fn spelled(&self, value: Value) -> String {
        value.number().map_or_else(
            || unescape(self.token(value).strip_prefix('\'').unwrap_or(self.token(value))),
            |number| number.to_string(),
        )
    }

    fn token(&self, value: Value) -> &str {
        &self.tokens[value.0.abs_diff(i32::MIN) as usize]
    }
}

/// The records again, as [`Events::parse`] reads them.
impl fmt::Display for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, Site { op, line, name, labels }) in self.sites.iter().enumerate() {
            write!(f, "site {number} {} {line} {}", Op::NAMES[*op as usize].1, escape(name))?;
            labels.iter().try_for_each(|label| write!(f, " {}", escape(label)))?;
            f.write_char('\n')?;
        }
        let mut arrays = self.arrays.iter().peekable();
        for event in self.iter() {
            while let Some(array) = arrays.next_if(|array| array.before <= event.id) {
                write!(f, "array {} {}", array.object, u8::from(array.has_shared_rows))?;
                array.extents.iter().try_for_each(|extent| write!(f, " {extent}"))?;
                f.write_char('\n')?;
            }
            write!(f, "{} {}", event.site, event.object)?;
            for &value in event.values {
                match value.number() {
                    Some(number) => write!(f, " {number}")?,
                    None => write!(f, " {}", self.token(value))?,
                }
            }
            f.write_char('\n')?;
        }
        if let Some(Stop { line, is_exact, text }) = &self.stop {
            let record = if *is_exact { "error" } else { "error-after" };
            writeln!(f, "{record} {} {}", line.unwrap_or(0), escape(text))?;
        }
        if let Some(cut) = self.cut {
            writeln!(f, "cut {}", Cut::NAMES[cut as usize].1)?;
        }
        if self.is_unwatched {
            writeln!(f, "unwatched")?;
        }
        if self.is_full { f.write_str("full\n") } else { Ok(()) }
    }
}

fn escape(text: &str) -> impl fmt::Display {
    const ESCAPED: &percent_encoding::AsciiSet = &percent_encoding::CONTROLS.add(b' ').add(b'%');
    percent_encoding::utf8_percent_encode(text, ESCAPED)
}

fn unescape(token: &str) -> String {
    percent_encoding::percent_decode_str(token).decode_utf8_lossy().into_owned()
}
