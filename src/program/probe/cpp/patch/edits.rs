//! Gathers the text to insert, and numbers the sites.

use super::declarations::Locals;
use crate::program::probe::syntax::{Code, Place, last_token};

/// The events allow one more site than this, which the probe keeps for `printed`. What comes after goes unwatched.
const MAX_SITES: usize = (1 << 16) - 1;

/// Names and labels are cut at this many characters, so that a long expression does not bloat the events.
const MAX_TEXT: usize = 100;

/// Where two tokens touch, what closes the first must come before what opens the second.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    After,
    Before,
}

struct Insertion {
    /// The byte of the source in front of which the text goes.
    offset: usize,
    side: Side,
    text: String,
}

/// The text that goes in front of a container, and the text that goes after it.
#[derive(Default)]
struct Adapter {
    opening: &'static str,
    closing: String,
}

pub(super) struct Edits<'a> {
    pub code: &'a Code<'a>,
    pub locals: &'a Locals<'a>,
    insertions: Vec<Insertion>,
    sites: usize,
}

impl<'a> Edits<'a> {
    pub fn new(code: &'a Code<'a>, locals: &'a Locals<'a>) -> Self {
        Self { code, locals, insertions: Vec::new(), sites: 0 }
    }

    pub fn before(&mut self, token: usize, text: String) {
        self.insertions.push(Insertion { offset: self.code.bytes(token).start, side: Side::Before, text });
    }

    pub fn after(&mut self, token: usize, text: String) {
        self.insertions.push(Insertion { offset: self.code.bytes(token).end, side: Side::After, text });
    }

    /// A new `bfscope::Site` for the container from token `first` to token `name`. `None` if there are too many.
    pub fn site(&mut self, first: usize, name: usize, labels: &[String]) -> Option<String> {
        let number = self.sites;
        self.sites += 1;
        if number >= MAX_SITES {
            return None;
        }
        let is_behind_star = last_token(self.code, first, name) != name;
        let start = if is_behind_star { name } else { first };
        let spelt = self.code.spell(start..name + 1);
        let name = escape(spelt.strip_prefix("this->").unwrap_or(&spelt));
        let labels: String = labels.iter().map(|label| format!(" {}", escape(label))).collect();
        Some(format!("{{{number}, __LINE__, \"{name}\", \"{labels}\"}}"))
    }

    /// Turns `seen[r][c]` into `bfscope::probe(SITE, seen)[r][c]`.
    pub fn wrap(&mut self, probe: &str, place: &Place, labels: &[String]) {
        let Some(site) = self.site(place.first, place.name, labels) else { return };
        let Adapter { opening, closing } = self.adapter(place.first, place.name);
        self.before(place.first, format!("bfscope::{probe}({site}, {opening}"));
        self.after(last_token(self.code, place.first, place.name), format!("{closing})"));
    }

    /// Turns `queues[k]` into `bfscope::probe(SITE, queues[k])`.
    pub fn wrap_whole(&mut self, probe: &str, place: &Place, labels: &[String]) {
        let Some(site) = self.site(place.first, place.name, labels) else { return };
        self.before(place.first, format!("bfscope::{probe}({site}, "));
        self.after(place.end - 1, ")".to_owned());
    }

    /// The container once more, as an argument for a probe.
    pub fn repeat(&self, first: usize, name: usize) -> String {
        let Adapter { opening, closing } = self.adapter(first, name);
        format!("{opening}{}{closing}", self.code.spell(first..last_token(self.code, first, name) + 1))
    }

    /// What goes around an array such as `int seen[n][m]`, whose type no template may take.
    fn adapter(&self, first: usize, name: usize) -> Adapter {
        if first != name {
            return Adapter::default();
        }
        let Some(rank) = self.locals.variable_rank(self.code, name) else { return Adapter::default() };
        let sizes: Vec<_> = (0..=rank).map(|n| format!("sizeof {}{}", self.code.text(name), "[0]".repeat(n))).collect();
        Adapter { opening: "bfscope::rows_of(&", closing: format!("{}, {{{}}})", "[0]".repeat(rank), sizes.join(", ")) }
    }

    /// The source with all the text inserted.
    pub fn apply(mut self, source: &str) -> String {
        self.insertions.sort_by_key(|insertion| (insertion.offset, insertion.side));
        let mut patched = String::new();
        let mut copied = 0;
        for Insertion { offset, text, .. } in &self.insertions {
            patched.push_str(&source[copied..*offset]);
            patched.push_str(text);
            copied = *offset;
        }
        patched + &source[copied..]
    }
}

/// A text as the events write it, ready to go between the quotes of a C++ string.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars().take(MAX_TEXT) {
        if c == '"' || c == '\\' {
            escaped.push('\\');
            escaped.push(c);
        } else if c == '%' || c == ' ' || c.is_ascii_control() {
            escaped += &format!("%{:02X}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    escaped
}
