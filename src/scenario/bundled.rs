//! The scenarios that are built into the program.

use super::{Scenario, file};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shelf {
    /// Lessons, in teaching order.
    Course,
    Boards,
}

/// The lessons about one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chapter {
    Queue,
    ManyStarts,
    NoGrid,
    ThirdAxis,
    FourthAxis,
    Sets,
    Costs,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Bundled {
    pub name: &'static str,
    pub shelf: Shelf,
    /// `Some` for a lesson.
    pub chapter: Option<Chapter>,
    pub text: &'static str,
}

macro_rules! shelves {
    ($($shelf:ident, $chapter:expr => [$($name:literal),* $(,)?]),* $(,)?) => {
        &[$($(Bundled {
            name: $name,
            shelf: Shelf::$shelf,
            chapter: $chapter,
            text: include_str!(concat!("../../scenarios/", $name, ".ron")),
        },)*)*]
    };
}

impl Bundled {
    /// The first is what the window opens on.
    pub const ALL: &[Self] = shelves! {
        Boards, None => [
            "log-first",
            "log-around-trees",
            "log-full-size",
            "coins-fence",
            "coins-walled-in",
            "coins-full-size",
            "maze-full-size",
            "tomatoes-out-of-reach",
            "walls-three-breaks",
            "keys-six-keys",
            "marbles-ten-tilts",
        ],
        Course, Some(Chapter::Queue) => [
            "maze-first",
            "maze-two-depths",
            "maze-stack",
            "knight-eight-moves",
        ],
        Course, Some(Chapter::ManyStarts) => [
            "tomatoes-many-starts",
            "fire-two-fronts",
            "fire-runner-first",
        ],
        Course, Some(Chapter::NoGrid) => [
            "seek-number-line",
        ],
        Course, Some(Chapter::ThirdAxis) => [
            "tomatoes-floors",
            "log-two-directions",
            "log-corners",
            "log-goal-direction",
            "log-no-solution",
            "log-forget-dir",
            "log-mark-on-pop",
            "log-unmarked-turn",
            "walls-counter",
            "walls-forget-broken",
            "monkey-budget",
            "keys-bitmask",
        ],
        Course, Some(Chapter::FourthAxis) => [
            "coins-wall-holds-one",
            "coins-merged",
            "coins-both-fall",
            "coins-ten-presses",
            "coins-eleven-presses",
            "coins-forget-second",
            "marbles-blue-falls",
        ],
        Course, Some(Chapter::Sets) => [
            "tiles-set",
            "tiles-blank-only",
        ],
        Course, Some(Chapter::Costs) => [
            "teleport-deque",
            "teleport-first-mark",
        ],
    };

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|each| each.name == name)
    }

    pub fn on(shelf: Shelf) -> impl Iterator<Item = &'static Self> {
        Self::ALL.iter().filter(move |each| each.shelf == shelf)
    }

    /// The lesson after this one, or the first lesson if this is none.
    pub fn next_lesson(&self) -> Option<&'static Self> {
        match self.shelf {
            Shelf::Course => Self::on(Shelf::Course).skip_while(|each| *each != self).nth(1),
            Shelf::Boards => Self::on(Shelf::Course).next(),
        }
    }

    pub fn previous_lesson(&self) -> Option<&'static Self> {
        Self::on(Shelf::Course).take_while(|each| *each != self).last().filter(|_| self.shelf == Shelf::Course)
    }

    /// Whether `text` is a title or a note of a bundled scenario, in any language.
    pub fn has_text(text: &str) -> bool {
        static SCENARIOS: std::sync::LazyLock<Vec<Scenario>> =
            std::sync::LazyLock::new(|| Bundled::ALL.iter().map(Bundled::scenario).collect());
        let mut wordings = SCENARIOS.iter().flat_map(Scenario::wordings);
        wordings.any(|each| matches!(each, super::Wording::ByLanguage(texts) if texts.values().any(|own| own == text)))
    }

    pub fn scenario(&self) -> Scenario {
        file::read(self.text, None).expect("a test opens every bundled scenario")
    }
}
