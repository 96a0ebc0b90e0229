//! A problem's plain solutions: short programs that are written to be read.

use clap::ValueEnum;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Language {
    Rust,
    #[value(alias = "c++")]
    Cpp,
    Python,
    Java,
}

impl Language {
    /// The language that a file's extension stands for, in any letter case.
    pub fn of_file(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "rs" => Some(Self::Rust),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }
}

/// The source text in each language.
pub struct Solutions {
    pub rust: &'static str,
    /// The one that the known mistakes edit.
    pub cpp: &'static str,
    pub python: &'static str,
    pub java: &'static str,
}

pub struct Solution {
    pub language: Language,
    /// A name under which any judge builds it.
    pub file_name: &'static str,
    pub text: &'static str,
}

impl Solutions {
    pub fn get(&self, language: Language) -> Solution {
        let (file_name, text) = match language {
            Language::Rust => ("plain.rs", self.rust),
            Language::Cpp => ("plain.cpp", self.cpp),
            Language::Python => ("plain.py", self.python),
            Language::Java => ("Main.java", self.java),
        };
        Solution {
            language,
            file_name,
            text,
        }
    }

    /// One in each language.
    pub fn all(&self) -> impl Iterator<Item = Solution> {
        (Language::value_variants().iter()).map(|&language| self.get(language))
    }
}
