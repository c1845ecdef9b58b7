//! A scenario as RON that reads like one written by hand: a row a line, and no field at its default.

use itertools::Itertools as _;

use super::{Bookmark, Scenario, VERSION, Wording};
use crate::search::Cursor;

impl Scenario {
    pub fn to_ron(&self) -> String {
        let (kind, settings) = (self.kind(), &self.settings);
        let plain = Self::new(crate::puzzle::Board::example(kind));
        let with = settings.variations(kind).map(|each| quoted(&each.to_string())).join(", ");
        let limit = settings.limit.map_or_else(|| quoted("none"), |limit| limit.to_string());

        let mut fields = Struct::at_depth(0);
        fields.put("version", VERSION.to_string());
        fields.put("puzzle", quoted(kind.name()));
        fields.put_wording("title", &self.title);
        fields.put_wording("notes", &self.notes);
        fields.put("board", block('[', self.board.row_texts().map(|row| quoted(&row)), ']', 1));
        fields.put_if(self.board.breaks != 1, "k", self.board.breaks.to_string());
        fields.put_if(settings.order != plain.settings.order, "order", quoted(&settings.order.to_string()));
        fields.put_if(settings.limit != plain.settings.limit, "limit", limit);
        fields.put_if(!with.is_empty(), "with", format!("[{with}]"));
        fields.put_if(self.compare != plain.compare, "compare", self.compare.to_string());
        fields.put_if(self.view != plain.view, "view", quoted(self.view.name()));
        fields.put_if(self.held != plain.held, "held", (self.held + 1).to_string());
        if self.cursor != plain.cursor {
            fields.put_cursor(self.cursor);
        }
        fields.put_if(self.step != plain.step, "step", quoted(self.step.name()));
        fields.put_if(!self.bookmarks.is_empty(), "bookmarks", block('[', self.bookmarks.iter().map(bookmark), ']', 1));
        fields.finish() + "\n"
    }
}

fn bookmark(bookmark: &Bookmark) -> String {
    let mut fields = Struct::at_depth(2);
    fields.put_cursor(bookmark.cursor);
    if let Some(view) = bookmark.view {
        fields.put("view", quoted(view.name()));
    }
    if let Some(question) = bookmark.question {
        fields.put("question", quoted(question.name()));
    }
    fields.put_wording("note", &bookmark.note);
    fields.put_if(bookmark.stale, "stale", true.to_string());
    fields.finish()
}

struct Struct {
    depth: usize,
    fields: Vec<String>,
}

impl Struct {
    fn at_depth(depth: usize) -> Self {
        Self { depth, fields: Vec::new() }
    }

    fn put(&mut self, name: &str, value: String) {
        self.fields.push(format!("{name}: {value}"));
    }

    fn put_if(&mut self, is_wanted: bool, name: &str, value: String) {
        if is_wanted {
            self.put(name, value);
        }
    }

    fn put_cursor(&mut self, cursor: Cursor) {
        self.put("pop", cursor.pop.to_string());
        if let Some(moves) = cursor.moves {
            self.put("moves", moves.to_string());
        }
    }

    fn put_wording(&mut self, name: &str, wording: &Wording) {
        match wording {
            Wording::Plain(text) => self.put_if(!text.is_empty(), name, quoted(text)),
            Wording::ByLanguage(texts) => {
                let entries = texts.iter().map(|(language, text)| format!("{}: {}", quoted(language), quoted(text)));
                self.put(name, block('{', entries, '}', self.depth + 1));
            }
        }
    }

    fn finish(self) -> String {
        block('(', self.fields.into_iter(), ')', self.depth)
    }
}

fn block(open: char, items: impl Iterator<Item = String>, close: char, depth: usize) -> String {
    let indent = "    ".repeat(depth);
    let body = items.map(|item| format!("{indent}    {item},\n")).join("");
    format!("{open}\n{body}{indent}{close}")
}

/// Rust's escapes are RON's, and they leave Hangul and apostrophes readable.
fn quoted(text: &str) -> String {
    format!("{text:?}")
}
