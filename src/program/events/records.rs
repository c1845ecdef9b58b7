//! Events as lines of text. `docs/probes.md` has the format.

use std::fmt::{self, Write as _};

use super::cells::Cells;
use super::value::Value;
use super::{
    Array, BUDGET, Cut, EventId, Events, Fill, GraphLook, GraphRead, Op, PushedNode, Reading, Rows, Site, Stop,
    unescape,
};

/// A probe cuts an item or a key down to this many values.
pub(crate) const MAX_FIELDS: usize = 32;
/// An event may have a value besides.
const MAX_VALUES: usize = MAX_FIELDS + 1;

/// The name of each operation in a record. They are in the order of [`Op`], so that one can be its own index.
const OPS: [(Op, &str); 20] = [
    (Op::PushBack, "push-back"),
    (Op::PushFront, "push-front"),
    (Op::PushHeap, "push-heap"),
    (Op::PopFront, "pop-front"),
    (Op::PopBack, "pop-back"),
    (Op::PopHeap, "pop-heap"),
    (Op::PopShift, "pop-shift"),
    (Op::PopNext, "pop-next"),
    (Op::Write, "write"),
    (Op::Add, "add"),
    (Op::Put, "put"),
    (Op::Reset, "reset"),
    (Op::Negative, "negative"),
    (Op::Printed, "printed"),
    (Op::Remove, "remove"),
    (Op::MoveBack, "move-back"),
    (Op::ChangeFrom, "change-from"),
    (Op::ChangeTo, "change-to"),
    (Op::Doubt, "doubt"),
    (Op::Void, "void"),
];

/// The same for [`Cut`].
const CUTS: [(Cut, &str); 2] = [(Cut::DiskFull, "disk-full"), (Cut::SuddenEnd, "sudden-end")];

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
                let object = self.object(tokens.next()?.parse().ok()?);
                let has_shared_rows = tokens.next()? == "1";
                let extents = tokens.map(|extent| extent.parse().ok()).collect::<Option<_>>()?;
                self.arrays.push(Array { before: self.len(), object, has_shared_rows, extents });
            }
            "fill" => {
                let object = self.object(tokens.next()?.parse().ok()?);
                let cells = self.read_cells(tokens)?;
                self.fills.push(Fill { before: self.len(), object, cells });
            }
            "read" => {
                let name = unescape(tokens.next()?);
                let cells = self.read_cells(tokens)?;
                self.readings.push(Reading { before: self.len(), name, cells });
            }
            "graph" => {
                let name = unescape(tokens.next()?);
                let rows = Rows::read(tokens, |token| self.value(token))?;
                self.graphs.push(GraphLook { before: self.len(), name, rows });
            }
            "reads" => self.graph_reads.push(GraphRead { before: self.len(), name: unescape(tokens.next()?) }),
            "node" if !self.is_full => {
                let row = tokens.next()?.parse().ok()?;
                self.nodes.push(PushedNode { push: self.len().checked_sub(1)?, row });
            }
            record @ ("error" | "error-after") => {
                let line = Some(tokens.next()?.parse().ok()?).filter(|&line| line > 0);
                let text = unescape(tokens.next().unwrap_or_default());
                self.stop = Some(Stop { line, is_exact: record == "error", text });
            }
            "left" => self.left_at = Some(tokens.next()?.parse().ok()?),
            "full" => self.is_full = true,
            "cut" => {
                self.cut = Some(named(&CUTS, tokens.next()?)?);
            }
            "input-unread" => self.ignores_input = true,
            "unwatched" => self.is_unwatched = true,
            _ => return None,
        }
        Some(())
    }

    fn read_site<'a>(&mut self, mut tokens: impl Iterator<Item = &'a str>) -> Option<()> {
        let number = tokens.next()?.parse().ok()?;
        let op = named(&OPS, tokens.next()?)?;
        let line = tokens.next()?.parse().ok()?;
        let name = unescape(tokens.next()?);
        let id = self.add_site(Site { op, line, name, labels: tokens.take(MAX_VALUES).map(unescape).collect() })?;
        self.site_ids.insert(number, id as u16);
        Some(())
    }

    fn read_event<'a>(&mut self, mut tokens: impl Iterator<Item = &'a str>) -> Option<()> {
        let site = *self.site_ids.get(&tokens.next()?.parse().ok()?)?;
        let object = self.object(tokens.next()?.parse().ok()?);
        if self.len() as usize >= BUDGET {
            self.is_full = true;
            return Some(());
        }
        self.push_tokens(site, object, tokens.take(MAX_VALUES))
    }

    /// Reads extents, `;`, and cells. `None` unless there are as many cells as the extents say.
    pub(super) fn read_cells<'a>(&mut self, mut tokens: impl Iterator<Item = &'a str>) -> Option<Cells> {
        let extents = tokens.by_ref().take_while(|&token| token != ";");
        let mut cells = Cells::new(extents.map(|extent| extent.parse().ok()).collect::<Option<_>>()?);
        let mut last = None;
        for token in tokens {
            match token.strip_prefix('*') {
                Some(count) => cells.push(last?, count.parse().ok()?)?,
                None => {
                    let value = self.value(token)?;
                    cells.push(value, 1)?;
                    last = Some(value);
                }
            }
        }
        cells.is_whole().then_some(cells)
    }

    fn write_value(&self, f: &mut fmt::Formatter<'_>, value: Value) -> fmt::Result {
        match value.number() {
            Some(number) => write!(f, " {number}"),
            None => write!(f, " {}", self.token(value)),
        }
    }

    /// Writes what [`Self::read_cells`] reads, and ends the record.
    fn write_cells(&self, f: &mut fmt::Formatter<'_>, cells: &Cells) -> fmt::Result {
        cells.extents.iter().try_for_each(|extent| write!(f, " {extent}"))?;
        f.write_str(" ;")?;
        for (run, value) in cells.runs() {
            self.write_value(f, value)?;
            if run.len() > 1 {
                write!(f, " *{}", run.len() - 1)?;
            }
        }
        f.write_char('\n')
    }

    fn write_graph(&self, f: &mut fmt::Formatter<'_>, graph: &GraphLook) -> fmt::Result {
        write!(f, "graph {} {}", escape(&graph.name), graph.rows.holder)?;
        for row in graph.rows.iter() {
            self.write_value(f, row.key)?;
            for (entry, count) in row.runs() {
                entry.iter().try_for_each(|&value| self.write_value(f, value))?;
                f.write_str(" ,")?;
                if count > 1 {
                    write!(f, " *{}", count - 1)?;
                }
            }
            f.write_str(" ;")?;
        }
        f.write_char('\n')
    }

    /// Writes the events, with each other record in front of the event that came after it.
    fn write_events(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut arrays = self.arrays.iter().peekable();
        let mut fills = self.fills.iter().peekable();
        let mut readings = self.readings.iter().peekable();
        let mut graphs = self.graphs.iter().peekable();
        let mut graph_reads = self.graph_reads.iter().peekable();
        let mut nodes = self.nodes.iter().peekable();
        // One more round writes the records after the last event.
        for id in 0..=self.len() {
            while let Some(array) = arrays.next_if(|array| array.before <= id) {
                write!(f, "array {} {}", array.object, u8::from(array.has_shared_rows))?;
                array.extents.iter().try_for_each(|extent| write!(f, " {extent}"))?;
                f.write_char('\n')?;
            }
            while let Some(fill) = fills.next_if(|fill| fill.before <= id) {
                write!(f, "fill {}", fill.object)?;
                self.write_cells(f, &fill.cells)?;
            }
            while let Some(reading) = readings.next_if(|reading| reading.before <= id) {
                write!(f, "read {}", escape(&reading.name))?;
                self.write_cells(f, &reading.cells)?;
            }
            while let Some(read) = graph_reads.next_if(|read| read.before <= id) {
                writeln!(f, "reads {}", escape(&read.name))?;
            }
            while let Some(graph) = graphs.next_if(|graph| graph.before <= id) {
                self.write_graph(f, graph)?;
            }
            while let Some(node) = nodes.next_if(|node| node.push < id) {
                writeln!(f, "node {}", node.row)?;
            }
            if id < self.len() {
                self.write_event(f, id)?;
            }
        }
        Ok(())
    }

    fn write_event(&self, f: &mut fmt::Formatter<'_>, id: EventId) -> fmt::Result {
        let event = self.get(id);
        write!(f, "{} {}", event.site, event.object)?;
        event.values.iter().try_for_each(|&value| self.write_value(f, value))?;
        f.write_char('\n')
    }
}

/// The records again, as [`Events::read`] takes them.
impl fmt::Display for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, Site { op, line, name, labels }) in self.sites.iter().enumerate() {
            let (_, op) = OPS[*op as usize];
            write!(f, "site {number} {op} {line} {}", escape(name))?;
            labels.iter().try_for_each(|label| write!(f, " {}", escape(label)))?;
            f.write_char('\n')?;
        }
        self.write_events(f)?;
        if let Some(Stop { line, is_exact, text }) = &self.stop {
            let record = if *is_exact { "error" } else { "error-after" };
            writeln!(f, "{record} {} {}", line.unwrap_or(0), escape(text))?;
        }
        if let Some(line) = self.left_at {
            writeln!(f, "left {line}")?;
        }
        if let Some(cut) = self.cut {
            let (_, cause) = CUTS[cut as usize];
            writeln!(f, "cut {cause}")?;
        }
        if self.ignores_input {
            writeln!(f, "input-unread")?;
        }
        if self.is_unwatched {
            writeln!(f, "unwatched")?;
        }
        if self.is_full {
            writeln!(f, "full")?;
        }
        Ok(())
    }
}

/// What has this name in `table`.
fn named<T: Copy>(table: &[(T, &str)], wanted: &str) -> Option<T> {
    table.iter().find(|(_, name)| *name == wanted).map(|&(thing, _)| thing)
}

/// A text as one token, with no space or control character in it.
fn escape(text: &str) -> impl fmt::Display {
    const ESCAPED: &percent_encoding::AsciiSet = &percent_encoding::CONTROLS.add(b' ').add(b'%');
    percent_encoding::utf8_percent_encode(text, ESCAPED)
}
