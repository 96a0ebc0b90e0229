//! A problem's plain solutions: short programs that are written to be read.

use crate::program::Language;

/// The source text in each language.
pub struct Solutions {
    pub rust: &'static str,
    /// `upruns package` makes its examples of wrong solutions by editing this one.
    pub cpp: &'static str,
    pub python: &'static str,
    pub java: &'static str,
}

/// A plain solution in one language.
#[derive(Clone, Copy)]
pub struct Solution {
    pub language: Language,
    /// A name under which any judge builds it.
    pub file_name: &'static str,
    pub text: &'static str,
}

impl Solutions {
    /// The solution in this language, if there is one.
    pub fn get(&self, language: Language) -> Option<Solution> {
        let (file_name, text) = match language {
            Language::Rust => ("plain.rs", self.rust),
            Language::Cpp => ("plain.cpp", self.cpp),
            Language::Python => ("plain.py", self.python),
            Language::Java => ("Main.java", self.java),
            Language::C => return None,
        };
        Some(Solution {
            language,
            file_name,
            text,
        })
    }

    /// The solution in each language that has one.
    pub fn all(&self) -> impl Iterator<Item = Solution> {
        Language::ALL
            .into_iter()
            .filter_map(|language| self.get(language))
    }
}
