//! How each language spells the statements of the loop. `@` stands for what is filled in.

use itertools::Itertools as _;

use crate::program::source::Language;

/// What the entries wait in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Container {
    Queue,
    Stack,
    Deque,
}

/// The statements that use a [`Container`].
pub(super) struct QueueStatements {
    pub declare: &'static str,
    pub pop: &'static str,
    pub push: &'static str,
}

pub(super) struct Dialect {
    language: Language,
    pub queue: &'static str,
    pub length: &'static str,
    pub while_waiting: &'static str,
    pub push_front: &'static str,
    pub each_start: &'static str,
    pub each_move: &'static str,
    pub test: &'static str,
    pub otherwise: &'static str,
    pub letter: &'static str,
    pub not: &'static str,
    pub and: &'static str,
    pub yes: &'static str,
    /// What comes before `min` and `max`.
    pub math: &'static str,
    /// What comes before the name of a new state, and of a new number.
    pub new_state: &'static str,
    pub new_number: &'static str,
    pub semicolon: &'static str,
    /// A language that has none closes a block by its indentation.
    pub braces: Option<[&'static str; 2]>,
}

const PYTHON: Dialect = Dialect {
    language: Language::Python,
    queue: "queue",
    length: "len(queue)",
    while_waiting: "while queue:",
    push_front: "queue.appendleft(n)",
    each_start: "for start in @:",
    each_move: "for m in \"@\":",
    test: "if @:",
    otherwise: "else:",
    letter: "\"@\"",
    not: "not ",
    and: "and",
    yes: "True",
    math: "",
    new_state: "",
    new_number: "",
    semicolon: "",
    braces: None,
};

const JAVA: Dialect = Dialect {
    language: Language::Java,
    queue: "queue",
    length: "queue.size()",
    while_waiting: "while (!queue.isEmpty()) {",
    push_front: "queue.addFirst(n)",
    each_start: "for (State start : @) {",
    each_move: "for (char m : \"@\".toCharArray()) {",
    test: "if (@)",
    otherwise: "else",
    letter: "'@'",
    not: "!",
    and: "&&",
    yes: "true",
    math: "Math.",
    new_state: "State ",
    new_number: "int ",
    semicolon: ";",
    braces: Some([" {", "}"]),
};

const CPP: Dialect = Dialect {
    language: Language::Cpp,
    queue: "q",
    length: "q.size()",
    while_waiting: "while (!q.empty()) {",
    push_front: "q.push_front(n)",
    each_move: "for (char m : string(\"@\")) {",
    math: "",
    ..JAVA
};

pub(super) fn filled(template: &str, with: impl ToString) -> String {
    template.replace('@', &with.to_string())
}

impl Dialect {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::Python => &PYTHON,
            Language::Java => &JAVA,
            Language::Cpp => &CPP,
        }
    }

    /// `is_goal`, or in Java `isGoal`.
    pub fn name(&self, snake_case: &str) -> String {
        if self.language != Language::Java {
            return snake_case.to_owned();
        }
        let mut words = snake_case.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
    }

    pub fn container(&self, container: Container) -> QueueStatements {
        let pop = |front, back| if container == Container::Stack { back } else { front };
        let (declare, pop, push) = match (self.language, container) {
            (Language::Python, _) => {
                ("queue: deque[State] = deque()", pop("s = queue.popleft()", "s = queue.pop()"), "queue.append(@)")
            }
            (Language::Java, _) => (
                "Deque<State> queue = new ArrayDeque<>()",
                pop("State s = queue.poll()", "State s = queue.pollLast()"),
                "queue.add(@)",
            ),
            (Language::Cpp, Container::Queue) => ("queue<State> q", "State s = q.front(); q.pop()", "q.push(@)"),
            (Language::Cpp, Container::Stack) => ("stack<State> q", "State s = q.top(); q.pop()", "q.push(@)"),
            (Language::Cpp, Container::Deque) => {
                ("deque<State> q", "State s = q.front(); q.pop_front()", "q.push_back(@)")
            }
        };
        QueueStatements { declare, pop, push }
    }

    pub fn either(&self, test: &str, then: &str, otherwise: &str) -> String {
        match self.language {
            Language::Python => format!("{then} if {test} else {otherwise}"),
            Language::Java | Language::Cpp => format!("{test} ? {then} : {otherwise}"),
        }
    }

    /// Declares visited, with no cell marked. Each extent is given as the input names it, and as its greatest value:
    /// an array in C++ must have its size before the input is read.
    pub fn array(&self, extents: &[(String, u64)], holds_depths: bool) -> String {
        let named = extents.iter().map(|(name, _)| format!("[{name}]")).join("");
        match (self.language, holds_depths, extents.split_last()) {
            (Language::Python, _, split) => {
                let unmarked = if holds_depths { "INF" } else { "False" };
                let array = split.map_or(unmarked.to_owned(), |((last, _), outer)| {
                    let row = format!(
                        "[{unmarked}] * {}",
                        if last.contains(' ') { format!("({last})") } else { last.clone() }
                    );
                    outer.iter().rfold(row, |inner, (name, _)| format!("[{inner} for _ in range({name})]"))
                });
                format!("visited = {array}")
            }
            (Language::Java, false, None) => "boolean visited = false".to_owned(),
            (Language::Java | Language::Cpp, true, None) => "int visited = INF".to_owned(),
            (Language::Java, ..) => {
                let (kind, fill) = if holds_depths { ("int", "; Arrays.fill(visited, INF)") } else { ("boolean", "") };
                format!("{kind}{} visited = new {kind}{named}{fill}", "[]".repeat(extents.len()))
            }
            (Language::Cpp, ..) => {
                let (kind, fill) =
                    if holds_depths { ("int", "; memset(visited, 0x3f, sizeof visited)") } else { ("bool", "") };
                format!("static {kind} visited{}{fill}", extents.iter().map(|(_, most)| format!("[{most}]")).join(""))
            }
        }
    }

    /// For a visited set: its declaration, the test for a key, and the statement that adds it. One part is a string,
    /// and several are numbers.
    pub fn set(&self, parts: &[String]) -> [String; 3] {
        let list = parts.join(", ");
        let (kind, key) = match (self.language, parts.len()) {
            (Language::Python, 1) => ("str", list),
            (Language::Python, _) => ("tuple[int, ...]", format!("({list})")),
            (Language::Java, 1) => ("String", list),
            (Language::Java, _) => ("List<Integer>", format!("List.of({list})")),
            (Language::Cpp, 1) => ("string", list),
            (Language::Cpp, _) => ("vector<int>", format!("{{{list}}}")),
        };
        let [declare, has, add] = match self.language {
            Language::Python => ["visited: set[@] = set()", "@ in visited", "visited.add(@)"],
            Language::Java => ["Set<@> visited = new HashSet<>()", "visited.contains(@)", "visited.add(@)"],
            Language::Cpp => ["set<@> visited", "visited.count(@)", "visited.insert(@)"],
        };
        [filled(declare, kind), filled(has, &key), filled(add, &key)]
    }
}
