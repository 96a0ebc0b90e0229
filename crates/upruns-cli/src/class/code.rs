//! The content of a source file or a header, and what its text says about the other files.

use crate::forms::{Form, Unwrapped};
use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};
use upruns_core::program::{Language, SubmittedFile};
use upruns_core::syntax::{self, Fingerprint, Linkage};

pub struct Code {
    pub form: Form,
    /// `None` for a header.
    pub language: Option<Language>,
    /// What a compiler gets.
    pub bytes: Arc<[u8]>,
    links: OnceLock<Links>,
    fingerprint: OnceLock<Fingerprint>,
}

/// How a file can be a part of a program.
#[derive(Default)]
pub struct Links {
    /// Whether a program could start there: it has a `main`, or is Python and not blank.
    pub can_start: bool,
    /// The paths that it includes, in C and C++.
    pub includes: Vec<String>,
    /// The names by which it may mean modules, in Python and Rust.
    pub modules: BTreeSet<String>,
    /// What it gives to a linker and what it asks of one, in C, C++ and Java.
    pub linkage: Linkage,
}

impl Code {
    pub fn source(source: Unwrapped) -> Self {
        Code {
            form: source.form,
            language: Some(source.language),
            ..Code::header(source.bytes)
        }
    }

    pub fn header(bytes: Vec<u8>) -> Self {
        Code {
            form: Form::Plain,
            language: None,
            bytes: bytes.into(),
            links: OnceLock::new(),
            fingerprint: OnceLock::new(),
        }
    }

    /// The name under which a compiler takes it, if it was handed in under this one.
    pub fn name_for_compiler(&self, name: &str) -> String {
        match self.language {
            Some(language) => self.form.source_name(name, language),
            None => name.to_owned(),
        }
    }

    pub fn links(&self) -> &Links {
        let read = || Links::of(&self.text(), self.language_of_text());
        self.links.get_or_init(read)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        let read = || Fingerprint::of(&self.text(), self.language_of_text());
        *self.fingerprint.get_or_init(read)
    }

    fn text(&self) -> String {
        SubmittedFile::new("", self.bytes.clone()).text()
    }

    fn language_of_text(&self) -> Language {
        self.language.unwrap_or(Language::Cpp)
    }
}

impl Links {
    fn of(text: &str, language: Language) -> Self {
        let mut links = Links::default();
        let owned = |names: BTreeSet<&str>| names.into_iter().map(String::from).collect();
        match language {
            Language::Python => links.modules = owned(syntax::imported_names(text)),
            Language::Rust => links.modules = owned(syntax::possible_file_names(text, language)),
            Language::Java => links.linkage = Linkage::of(text, language),
            Language::C | Language::Cpp => {
                let includes = syntax::quoted_includes(text).into_iter();
                links.includes = includes.map(String::from).collect();
                links.linkage = Linkage::of(text, language);
            }
        }
        links.can_start = match language {
            Language::Python => !text.trim().is_empty(),
            _ => syntax::has_main_function(text, language),
        };
        links
    }
}
