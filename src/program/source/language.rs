//! The languages that bfscope can watch and print.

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

    /// As a flag has it.
    pub fn code(self) -> &'static str {
        ["python", "java", "cpp"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Python", "Java", "C++"][self as usize]
    }

    pub fn of_path(path: &std::path::Path) -> Option<Self> {
        let given = path.extension()?;
        Self::EXTENSIONS.iter().find(|(extension, _)| given.eq_ignore_ascii_case(extension)).map(|each| each.1)
    }

    /// For a file whose name does not tell: the one language whose hallmark starts one of its lines.
    pub fn of_source(source: &str) -> Option<Self> {
        let hallmarks: [(Self, &[&str]); 3] = [
            (Self::Cpp, &["#include"]),
            (Self::Java, &["import java.", "public static void main", "public class "]),
            (
                Self::Python,
                &["def ", "from collections ", "import sys", "import collections", "import heapq", "print("],
            ),
        ];
        let has = |starts: &[&str]| {
            source.lines().any(|line| starts.iter().any(|start| line.trim_start().starts_with(start)))
        };
        let found = hallmarks.into_iter().filter(|(_, starts)| has(starts)).map(|(language, _)| language);
        itertools::Itertools::exactly_one(found).ok()
    }
}
