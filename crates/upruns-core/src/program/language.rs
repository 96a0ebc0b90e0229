//! The languages that can be built from source.

use std::path::Path;

/// A language that upruns can build and run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Rust,
    C,
    Cpp,
    Python,
    Java,
}

impl Language {
    pub const ALL: [Language; 5] = [Self::Rust, Self::C, Self::Cpp, Self::Python, Self::Java];

    /// The language of a source file, by its extension, in any letter case. As for a compiler, `.C` is C++.
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// The language that an interpreter runs, by its name.
    pub fn of_interpreter(path: &Path) -> Option<Self> {
        let name = path.file_stem()?.to_str()?;
        match name.trim_end_matches(|c: char| c.is_ascii_digit()) {
            "py" | "python" | "pypy" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rust => "Rust",
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Python => "Python",
            Self::Java => "Java",
        }
    }

    /// How many times the problem's time limit it gets here. Many judges give no extra time.
    pub fn time_factor(self) -> u32 {
        match self {
            Self::Python => 3,
            Self::Java => 2,
            _ => 1,
        }
    }
}
