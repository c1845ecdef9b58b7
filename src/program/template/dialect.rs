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

/// The statements that use a visited set, for one key.
pub(super) struct SetStatements {
    pub declare: String,
    pub contains: String,
    pub add: String,
}

/// The length of one axis of a visited array.
pub(super) struct Extent {
    /// How the program writes it, in terms of its input, such as `K + 1`.
    pub expression: String,
    /// Its greatest value. An array in C++ must have its size before the input is read.
    pub most: u64,
}

/// What stands around a block of several statements.
#[derive(Clone, Copy)]
pub(super) struct Braces {
    pub opening: &'static str,
    pub closing: &'static str,
}

/// The words and the patterns of one language.
pub(super) struct Dialect {
    language: Language,
    pub queue: &'static str,
    pub length: &'static str,
    pub while_waiting: &'static str,
    pub push_front: &'static str,
    pub each_start: &'static str,
    pub each_move: &'static str,
    /// For a graph: the loop over a vertex's list, and the state of one neighbour.
    pub each_neighbour: &'static str,
    pub neighbour_state: &'static str,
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
    pub comment: &'static str,
    /// A language that has none closes a block by its indentation.
    pub braces: Option<Braces>,
}

const PYTHON: Dialect = Dialect {
    language: Language::Python,
    queue: "queue",
    length: "len(queue)",
    while_waiting: "while queue:",
    push_front: "queue.appendleft(n)",
    each_start: "for start in @:",
    each_move: "for m in \"@\":",
    each_neighbour: "for w in adj[s.v]:",
    neighbour_state: "State(w, s.depth + 1)",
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
    comment: "#",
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
    each_neighbour: "for (int w : adj[s.v]) {",
    neighbour_state: "new State(w, s.depth + 1)",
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
    comment: "//",
    braces: Some(Braces { opening: " {", closing: "}" }),
};

const CPP: Dialect = Dialect {
    language: Language::Cpp,
    queue: "q",
    length: "q.size()",
    while_waiting: "while (!q.empty()) {",
    push_front: "q.push_front(n)",
    each_move: "for (char m : string(\"@\")) {",
    neighbour_state: "{w, s.depth + 1}",
    math: "",
    ..JAVA
};

/// `template`, with `with` in place of each `@`.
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

    /// A name as this language would spell it: `is_goal`, or in Java `isGoal`.
    pub fn name(&self, snake_case: &str) -> String {
        if self.language != Language::Java {
            return snake_case.to_owned();
        }
        let mut words = snake_case.split('_');
        let first = words.next().unwrap_or_default().to_owned();
        words.fold(first, |name, word| name + &word[..1].to_uppercase() + &word[1..])
    }

    pub fn container(&self, container: Container) -> QueueStatements {
        let is_stack = container == Container::Stack;
        match (self.language, container) {
            (Language::Python, _) => QueueStatements {
                declare: "queue: deque[State] = deque()",
                pop: if is_stack { "s = queue.pop()" } else { "s = queue.popleft()" },
                push: "queue.append(@)",
            },
            (Language::Java, _) => QueueStatements {
                declare: "Deque<State> queue = new ArrayDeque<>()",
                pop: if is_stack { "State s = queue.pollLast()" } else { "State s = queue.poll()" },
                push: "queue.add(@)",
            },
            (Language::Cpp, Container::Queue) => {
                QueueStatements { declare: "queue<State> q", pop: "State s = q.front(); q.pop()", push: "q.push(@)" }
            }
            (Language::Cpp, Container::Stack) => {
                QueueStatements { declare: "stack<State> q", pop: "State s = q.top(); q.pop()", push: "q.push(@)" }
            }
            (Language::Cpp, Container::Deque) => QueueStatements {
                declare: "deque<State> q",
                pop: "State s = q.front(); q.pop_front()",
                push: "q.push_back(@)",
            },
        }
    }

    /// A conditional expression.
    pub fn either(&self, test: &str, then: &str, otherwise: &str) -> String {
        match self.language {
            Language::Python => format!("{then} if {test} else {otherwise}"),
            Language::Java | Language::Cpp => format!("{test} ? {then} : {otherwise}"),
        }
    }

    /// Declares a visited array, with no cell marked. With no extents, it is a single variable.
    pub fn array(&self, extents: &[Extent], holds_depths: bool) -> String {
        match self.language {
            Language::Python => python_array(extents, holds_depths),
            Language::Java | Language::Cpp if holds_depths && extents.is_empty() => "int visited = INF".to_owned(),
            Language::Java => java_array(extents, holds_depths),
            Language::Cpp => cpp_array(extents, holds_depths),
        }
    }

    /// The statements for a visited set whose key has these parts. One part is a string, and several are numbers.
    pub fn set(&self, parts: &[String]) -> SetStatements {
        let list = parts.join(", ");
        let (kind, key) = match (self.language, parts.len()) {
            (Language::Python, 1) => ("str", list),
            (Language::Python, _) => ("tuple[int, ...]", format!("({list})")),
            (Language::Java, 1) => ("String", list),
            (Language::Java, _) => ("List<Integer>", format!("List.of({list})")),
            (Language::Cpp, 1) => ("string", list),
            (Language::Cpp, _) => ("vector<int>", format!("{{{list}}}")),
        };
        let [declare, contains, add] = match self.language {
            Language::Python => ["visited: set[@] = set()", "@ in visited", "visited.add(@)"],
            Language::Java => ["Set<@> visited = new HashSet<>()", "visited.contains(@)", "visited.add(@)"],
            Language::Cpp => ["set<@> visited", "visited.count(@)", "visited.insert(@)"],
        };
        SetStatements { declare: filled(declare, kind), contains: filled(contains, &key), add: filled(add, &key) }
    }
}

fn python_array(extents: &[Extent], holds_depths: bool) -> String {
    let unmarked = if holds_depths { "INF" } else { "False" };
    let Some((last, outer)) = extents.split_last() else { return format!("visited = {unmarked}") };

    let length = &last.expression;
    let is_sum = length.contains(' ');
    let mut array = if is_sum { format!("[{unmarked}] * ({length})") } else { format!("[{unmarked}] * {length}") };
    for extent in outer.iter().rev() {
        array = format!("[{array} for _ in range({})]", extent.expression);
    }
    format!("visited = {array}")
}

fn java_array(extents: &[Extent], holds_depths: bool) -> String {
    let brackets = "[]".repeat(extents.len());
    let lengths = extents.iter().map(|extent| format!("[{}]", extent.expression)).join("");
    if holds_depths {
        format!("int{brackets} visited = new int{lengths}; Arrays.fill(visited, INF)")
    } else if extents.is_empty() {
        "boolean visited = false".to_owned()
    } else {
        format!("boolean{brackets} visited = new boolean{lengths}")
    }
}

fn cpp_array(extents: &[Extent], holds_depths: bool) -> String {
    let lengths = extents.iter().map(|extent| format!("[{}]", extent.most)).join("");
    if holds_depths {
        format!("static int visited{lengths}; memset(visited, 0x3f, sizeof visited)")
    } else {
        format!("static bool visited{lengths}")
    }
}
