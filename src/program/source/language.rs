//! The languages that bfscope can watch and print.

use itertools::Itertools as _;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    #[default]
    Python,
    Java,
    Cpp,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Python, Self::Java, Self::Cpp];
    pub const EXTENSIONS: [(&str, Self); 8] = [
        ("py", Self::Python),
        ("pyw", Self::Python),
        ("java", Self::Java),
        ("cpp", Self::Cpp),
        ("cc", Self::Cpp),
        ("cxx", Self::Cpp),
        ("c++", Self::Cpp),
        ("c", Self::Cpp),
    ];

    /// The language's name as the value of a flag.
    pub fn code(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::Java => "java",
            Self::Cpp => "cpp",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
        }
    }

    pub fn of_path(path: &std::path::Path) -> Option<Self> {
        let given = path.extension()?;
        let &(_, language) = Self::EXTENSIONS.iter().find(|(extension, _)| given.eq_ignore_ascii_case(extension))?;
        Some(language)
    }

    /// The language of a file whose name does not tell: the only one that any of its lines is typical of.
    pub fn of_source(source: &str) -> Option<Self> {
        let found = Self::ALL.into_iter().filter(|language| source.lines().any(|line| language.is_typical(line)));
        found.exactly_one().ok()
    }

    /// Whether `line` starts in a way that is typical of this language.
    fn is_typical(self, line: &str) -> bool {
        let starts: &[&str] = match self {
            Self::Python => {
                &["def ", "from collections ", "import sys", "import collections", "import heapq", "print("]
            }
            Self::Java => &["import java.", "public static void main", "public class "],
            Self::Cpp => &["#include"],
        };
        starts.iter().any(|start| line.trim_start().starts_with(start))
    }
}
