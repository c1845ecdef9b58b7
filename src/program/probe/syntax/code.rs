//! The tokens of a program, with its brackets matched. A token is known by its index.

use std::collections::HashMap;
use std::ops::Range;

use super::indentation::punctuate;
use crate::program::source::{Language, Token, TokenKind, tokens};

/// How many tokens, loops or writes one search for an idiom may look at. It keeps the patch linear on any text.
pub(crate) const REACH: usize = 200;

/// Whether the word can stand before a name, or before a bracket, and is neither a type nor a variable.
fn is_keyword(word: &str, language: Language) -> bool {
    let own_keywords: &[&str] = match language {
        Language::Python => &["and", "assert", "def", "del", "elif", "in", "is", "not", "or", "yield"],
        Language::Java => &["assert", "case", "catch", "do", "new", "switch", "synchronized", "throw", "try", "yield"],
        Language::Cpp => &[
            "and",
            "case",
            "catch",
            "delete",
            "do",
            "goto",
            "namespace",
            "new",
            "not",
            "operator",
            "or",
            "sizeof",
            "switch",
            "throw",
            "typedef",
            "using",
        ],
    };
    matches!(word, "else" | "for" | "if" | "return" | "while") || own_keywords.contains(&word)
}

pub(crate) struct Code<'a> {
    pub language: Language,
    tokens: Vec<Token<'a>>,
    /// For a bracket, the other one of its pair. For any other token, itself.
    partners: Vec<usize>,
    /// The innermost bracket that is open at each token.
    parents: Vec<Option<usize>>,
    /// For the `{` of a struct, a namespace or the like, the keyword that says which.
    keywords: HashMap<usize, usize>,
    /// The first word of each macro's body, as in `#define pb push_back`.
    macros: HashMap<&'a str, &'a str>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, language: Language) -> Self {
        let (directives, mut tokens): (Vec<_>, Vec<_>) = tokens(source, language)
            .filter(|token| token.kind != TokenKind::Comment && token.text != "\\")
            .partition(|token| token.kind == TokenKind::Directive);
        if language == Language::Python {
            tokens = punctuate(source, &tokens);
        }
        let macros = directives.iter().filter_map(|directive| macro_of(directive.text)).collect();
        let partners = (0..tokens.len()).collect();
        let mut code = Self { language, tokens, partners, parents: Vec::new(), keywords: HashMap::new(), macros };
        code.match_brackets();
        code.hide_constexpr_bodies();
        code.keywords = code.all("{").filter_map(|open| Some((open, code.find_keyword(open)?))).collect();
        code
    }

    fn match_brackets(&mut self) {
        let mut open = Vec::new();
        for at in 0..self.tokens.len() {
            if matches!(self.text(at), ")" | "]" | "}")
                && let Some(opener) = open.pop()
            {
                self.partners.swap(opener, at);
            }
            self.parents.push(open.last().copied());
            if matches!(self.text(at), "(" | "[" | "{") {
                open.push(at);
            }
        }
    }

    /// A `constexpr` function may call no probe, so its tokens are blanked.
    fn hide_constexpr_bodies(&mut self) {
        for at in self.indices() {
            if !matches!(self.text(at), "constexpr" | "consteval") || self.before(at) == "if" {
                continue;
            }
            let body = self.siblings_from(at).find(|&at| matches!(self.text(at), "{" | ";"));
            let Some(open) = body else { continue };
            for inner in self.inside(open) {
                self.tokens[inner].kind = TokenKind::Punctuation;
                self.tokens[inner].text = "";
            }
        }
    }

    /// The `struct`, `namespace` or such in front of the `{` at `open`. For `enum class` it is the `enum`.
    fn find_keyword(&self, open: usize) -> Option<usize> {
        let mut header = Self::back_from(open).take_while(|&at| !matches!(self.text(at), ";" | "{" | "}" | ")" | "="));
        let keyword =
            header.find(|&at| matches!(self.text(at), "struct" | "class" | "union" | "enum" | "namespace"))?;
        Some(if self.before(keyword) == "enum" { keyword - 1 } else { keyword })
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// Each token that reads `text`.
    pub fn all(&self, text: &str) -> impl Iterator<Item = usize> {
        self.indices().filter(move |&at| self.text(at) == text)
    }

    /// The text of a token. It is empty past the end, so that looking ahead needs no checks.
    pub fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// The text of the token in front of `at`. It is empty at the start.
    pub fn before(&self, at: usize) -> &'a str {
        self.text(at.wrapping_sub(1))
    }

    /// The word, or the one that it is a macro for.
    pub fn expanded(&self, at: usize) -> &'a str {
        self.macros.get(self.text(at)).copied().unwrap_or(self.text(at))
    }

    pub fn is_macro(&self, at: usize) -> bool {
        self.macros.contains_key(self.text(at))
    }

    /// Whether the tokens from `at` on are `texts`.
    pub fn matches_at(&self, at: usize, texts: &[&str]) -> bool {
        texts.iter().zip(at..).all(|(&text, at)| self.text(at) == text)
    }

    /// Whether it could be a variable or a type.
    pub fn is_name(&self, at: usize) -> bool {
        let Some(token) = self.tokens.get(at) else { return false };
        token.kind == TokenKind::Word && !is_keyword(token.text, self.language)
    }

    /// Whether it joins an owner to its member. Outside C++, an arrow does not.
    pub fn is_dot(&self, at: usize) -> bool {
        self.text(at) == "." || (self.language == Language::Cpp && matches!(self.text(at), "->" | "::"))
    }

    pub fn is_number(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == TokenKind::Number)
    }

    /// Where a token lies in the source.
    pub fn bytes(&self, at: usize) -> Range<usize> {
        self.tokens.get(at).map_or(0..0, |token| token.offset..token.offset + token.text.len())
    }

    pub fn partner(&self, at: usize) -> usize {
        self.partners.get(at).copied().unwrap_or(at)
    }

    pub fn parent(&self, at: usize) -> Option<usize> {
        self.parents.get(at).copied().flatten()
    }

    /// The brackets that are open at `at`, the nearest first.
    pub fn brackets_around(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.parent(at), |&open| self.parent(open)).take(REACH)
    }

    /// The tokens between the bracket at `open` and its partner.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.partner(open)
    }

    /// The token after this one, or after the whole of the brackets that it opens.
    pub fn skip(&self, at: usize) -> usize {
        self.partner(at).max(at) + 1
    }

    /// The tokens from `at` up to the bracket that closes around it, without those in brackets further in.
    pub fn siblings_from(&self, at: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(at), |&at| Some(self.skip(at)))
            .take_while(|&at| !matches!(self.text(at), "" | ")" | "]" | "}"))
            .take(REACH)
    }

    /// The tokens before `at`, nearest first.
    pub fn back_from(at: usize) -> impl Iterator<Item = usize> {
        (0..at).rev().take(REACH)
    }

    /// The `;` that ends the statement which goes on at `from`.
    pub fn semicolon(&self, from: usize) -> Option<usize> {
        self.siblings_from(from).find(|&at| self.text(at) == ";")
    }

    /// The last token of the loop whose header opens at `header`.
    pub fn loop_end(&self, header: usize) -> usize {
        let ends = self.siblings_from(self.skip(header)).filter(|&at| matches!(self.text(at), "{" | ";"));
        // A body with no braces may be an `if` with an `else`.
        let has_braces = self.text(self.skip(header)) == "{";
        let is_last = |&end: &usize| has_braces || self.text(end + 1) != "else";
        ends.map(|end| self.partner(end)).find(is_last).unwrap_or(header)
    }

    /// The `{` of the innermost block around a token. The braces of `{row, col}` are not a block.
    pub fn block_around(&self, at: usize) -> Option<usize> {
        self.brackets_around(at).find(|&open| {
            let last = Self::back_from(self.partner(open)).map(|at| self.text(at)).find(|&text| text != "}");
            self.text(open) == "{" && matches!(last, Some(";" | "{"))
        })
    }

    /// The `struct`, `namespace` or such that a `{` belongs to.
    pub fn declaring_keyword(&self, open: usize) -> Option<usize> {
        self.keywords.get(&open).copied()
    }

    /// Whether it is in a function, as far as its nearest bracket can tell.
    pub fn is_in_function(&self, at: usize) -> bool {
        self.parent(at).is_some_and(|open| self.declaring_keyword(open).is_none())
    }

    /// Whether its nearest bracket is a `{`.
    pub fn is_in_braces(&self, at: usize) -> bool {
        self.parent(at).is_some_and(|open| self.text(open) == "{")
    }

    /// The token after the `std::` at `at`, or `at` itself if there is none.
    pub fn skip_std(&self, at: usize) -> usize {
        if self.matches_at(at, &["std", "::"]) { at + 2 } else { at }
    }

    /// Whether a probe and a comma can go in front of the token.
    pub fn starts_statement(&self, at: usize) -> bool {
        self.is_in_braces(at) && matches!(self.before(at), ";" | "{" | "}" | ")" | "else" | ",")
    }

    /// The tokens on one line, with a space wherever the source has a gap.
    pub fn spell(&self, tokens: Range<usize>) -> String {
        let mut text = String::new();
        for at in tokens.take(REACH) {
            if !text.is_empty() && self.bytes(at - 1).end < self.bytes(at).start {
                text.push(' ');
            }
            text.push_str(self.text(at));
        }
        text
    }
}

/// The name of the macro that a directive defines, and the first word of its body if it has one.
fn macro_of(directive: &str) -> Option<(&str, &str)> {
    let definition = directive.strip_prefix('#')?.trim_start().strip_prefix("define")?.trim_start();
    let name_end = definition.find(['(', ' ', '\t']).unwrap_or(definition.len());
    let (name, mut body) = definition.split_at(name_end);
    if body.starts_with('(') {
        let (_parameters, rest) = body.split_once(')')?;
        body = rest;
    }
    Some((name, tokens(body, Language::Cpp).next().map_or("", |token| token.text)))
}
