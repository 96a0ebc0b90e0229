//! The languages that can be built from source.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Rust,
    #[value(skip)]
    C,
    #[value(alias = "c++")]
    Cpp,
    Python,
    Java,
}

impl Language {
    /// By the extension, in any letter case. As for a compiler, `.C` is C++.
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

    /// By the name of the program that runs it.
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

    /// How many times a problem's time limit judges commonly allow.
    pub fn time_factor(self) -> u32 {
        match self {
            Self::Python => 3,
            Self::Java => 2,
            _ => 1,
        }
    }
}
