//! Events as lines of text. `docs/probes.md` has the format.

use std::fmt::{self, Write as _};

use super::cells::Cells;
use super::value::Value;
use super::{Array, BUDGET, Cut, EventId, Events, Fill, Op, Reading, Site, Stop, unescape};

/// A probe cuts an item or a key down to this many values.
pub(crate) const MAX_FIELDS: usize = 32;
/// An event may have a value besides.
const MAX_VALUES: usize = MAX_FIELDS + 1;

/// In the order of [`Op`].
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
            record @ ("error" | "error-after") => {
                let line = Some(tokens.next()?.parse().ok()?).filter(|&line| line > 0);
                let text = unescape(tokens.next().unwrap_or_default());
                self.stop = Some(Stop { line, is_exact: record == "error", text });
            }
            "left" => self.left_at = Some(tokens.next()?.parse().ok()?),
            "full" => self.is_full = true,
            "cut" => {
                let cause = tokens.next()?;
                self.cut = Some(CUTS.iter().find(|(_, name)| *name == cause)?.0);
            }
            "input-unread" => self.ignores_input = true,
            "unwatched" => self.is_unwatched = true,
            _ => return None,
        }
        Some(())
    }

    fn read_site<'a>(&mut self, mut tokens: impl Iterator<Item = &'a str>) -> Option<()> {
        let number = tokens.next()?.parse().ok()?;
        let op = tokens.next()?;
        let op = OPS.iter().find(|(_, name)| *name == op)?.0;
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

    /// Extents, `;`, and cells.
    pub(super) fn read_cells<'a>(&mut self, mut tokens: impl Iterator<Item = &'a str>) -> Option<Cells> {
        let extents = tokens.by_ref().take_while(|&token| token != ";");
        let mut cells = Cells::new(extents.map(|extent| extent.parse().ok()).collect::<Option<_>>()?);
        let mut last = None;
        for token in tokens {
            match token.strip_prefix('*') {
                Some(count) => cells.push(last?, count.parse().ok()?)?,
                None => cells.push(*last.insert(self.value(token)?), 1)?,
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

    /// The rest of a record.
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

    fn write_events(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut arrays = self.arrays.iter().peekable();
        let mut fills = self.fills.iter().peekable();
        let mut readings = self.readings.iter().peekable();
        let mut write_records_before = |f: &mut fmt::Formatter<'_>, id: EventId| {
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
            Ok(())
        };
        for event in self.iter() {
            write_records_before(f, event.id)?;
            write!(f, "{} {}", event.site, event.object)?;
            event.values.iter().try_for_each(|&value| self.write_value(f, value))?;
            f.write_char('\n')?;
        }
        write_records_before(f, self.len())
    }
}

/// The records again, as [`Events::read`] takes them.
impl fmt::Display for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (number, Site { op, line, name, labels }) in self.sites.iter().enumerate() {
            write!(f, "site {number} {} {line} {}", OPS[*op as usize].1, escape(name))?;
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
            writeln!(f, "cut {}", CUTS[cut as usize].1)?;
        }
        if self.ignores_input {
            writeln!(f, "input-unread")?;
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
