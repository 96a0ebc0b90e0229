//! Where a program opens files.

use super::code::Code;
use super::keywords::is_among;
use super::outline::StatementKind;
use super::tokens::TokenKind;
use super::unused::used_statements;
use crate::program::Source;
use std::ops::Range;

/// The functions and methods of the five languages that open a file.
const OPENING_FUNCTIONS: &str = "open fopen fopen_s freopen freopen_s read_text write_text";

/// The types of C++ and the classes of Java that open a file when they are made.
const CPP_STREAMS: &str = "fstream ifstream ofstream";
const JAVA_STREAMS: &str = "File FileInputStream FileOutputStream FileReader FileWriter";

/// Java's classes that open a file only if they are given its name.
const JAVA_PRINTERS: &str = "PrintStream PrintWriter";

/// The functions of Rust's `File` and `fs` that open a file, besides `open`.
const RUST_FUNCTIONS: &str = "create read read_to_string write";

/// A statement that opens a file.
pub struct OpenedFile<'a> {
    pub line: usize,
    /// The statement's strings, without their quotes. The file's path is usually among them.
    pub strings: Vec<&'a str>,
    /// Whether the file takes the place of standard error.
    pub is_for_errors: bool,
    /// Whether it is part of an `if` or a `try`, and so may never have run or mattered.
    pub is_guarded: bool,
}

/// The statements that open a file, in the code that a judge compiles and that the program uses.
pub fn opened_files(source: &Source) -> Vec<OpenedFile<'_>> {
    let code = &Code::parse(&source.text, source.language);
    let mut files = Vec::new();
    for (id, is_used) in used_statements(code).into_iter().enumerate() {
        let tokens: Vec<usize> = code.own_tokens(id).collect();
        let Some(&opening) = tokens.iter().find(|&&index| opens(code, index)) else {
            continue;
        };
        if !is_used || tokens.iter().any(|&it| names_standard_stream(code, it)) {
            continue;
        }
        files.push(OpenedFile {
            line: code.line(opening),
            strings: tokens.iter().filter_map(|&it| string(code, it)).collect(),
            is_for_errors: tokens.iter().any(|&it| code.text(it) == "stderr"),
            is_guarded: is_guarded(code, id),
        });
    }
    files
}

/// Whether this token starts a call that opens a file.
fn opens(code: &Code, index: usize) -> bool {
    let name = code.text(index);
    if is_among(name, CPP_STREAMS) {
        let arguments = index + 1 + usize::from(code.is_name(index + 1));
        return is_among(code.text(arguments), "( {");
    }
    if code.after(index) != "(" {
        return false;
    }
    match (code.text(index.wrapping_sub(2)), code.before(index)) {
        (_, "new") if is_among(name, JAVA_PRINTERS) => code.kind(index + 2) == TokenKind::Quoted,
        (_, "new") => is_among(name, JAVA_STREAMS),
        ("Files", ".") => true,
        ("File" | "fs", "::") if is_among(name, RUST_FUNCTIONS) => true,
        _ => is_among(name, OPENING_FUNCTIONS) && !code.is_declared(index),
    }
}

/// Whether this token shows that what is opened is a standard stream, and not a file.
fn names_standard_stream(code: &Code, index: usize) -> bool {
    code.reads(index, "open ( 0")
        || code.reads(index, "open ( 1")
        || is_among(code.text(index), "FileDescriptor fileno")
        || string(code, index).is_some_and(|path| path.starts_with("/dev/"))
}

/// What is between a token's quotes, if it is a string.
fn string<'a>(code: &Code<'a>, index: usize) -> Option<&'a str> {
    let (_prefix, rest) = code.text(index).split_once(['"', '\''])?;
    (code.kind(index) == TokenKind::Quoted).then(|| rest.trim_matches(['"', '\'']))
}

/// Whether a statement is an `if` or a `try`, is a branch of an `if`, or starts a `try`.
fn is_guarded(code: &Code, id: usize) -> bool {
    let is_try = |id| code.text(code.statement(id).tokens.start) == "try";
    let is_if = |id| code.statement(id).kind == StatementKind::If;
    if is_if(id) {
        return !gives_up(code, code.statement(id).tokens.clone());
    }
    let block = code.block_of(id);
    let guards = |owner| {
        let is_start_of_program = code.own_tokens(owner).any(|it| code.text(it) == "__name__");
        is_if(owner) && !is_start_of_program || is_try(owner) && block.statements[0] == id
    };
    is_try(id) || block.owner.is_some_and(guards)
}

/// Whether these tokens end the program. `if (!freopen(...)) return 1;` is no guard, but the way to
/// give up when a file is missing.
fn gives_up(code: &Code, mut tokens: Range<usize>) -> bool {
    tokens.any(|index| is_among(code.text(index), "return exit"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language::{self, Cpp, Java, Python, Rust};

    fn lines(language: Language, source: &str) -> Vec<usize> {
        let source = Source::new("a", language, source);
        opened_files(&source).iter().map(|file| file.line).collect()
    }

    #[test]
    fn only_the_code_that_a_judge_would_run_counts() {
        let source = r#"#include <fstream>
            void unused() { fopen("a", "r"); }
            int main() { // freopen("a", "r", stdin);
            #ifndef ONLINE_JUDGE
            #if 1
            #endif
            freopen("b", "r", stdin);
            #else
            freopen("c", "r", stdin);
            #endif
            puts("fopen(name)"); ifstream later, device("/dev/stdin");
            std::ifstream in("e"); }"#;
        assert_eq!(lines(Cpp, source), [9, 12]);
    }

    #[test]
    fn a_file_is_told_from_a_standard_stream_in_each_language() {
        let python = "a = open(0).read()\nwith open('in') as b: pass\nopen(sys.stdin.fileno())";
        let java = "class A { void main() { a = new PrintWriter(System.out);\n\
                    b = new PrintWriter(\"out\");\n\
                    c = new FileInputStream(FileDescriptor.in); } }";
        let rust = "use std::fs::read; fn main() { File::from_raw_fd(0);\n\
                    fs::read_to_string(\"in\");\nstdin().read_to_string(&mut text); }";
        for (language, source) in [(Python, python), (Java, java), (Rust, rust)] {
            assert_eq!(lines(language, source), [2], "{source}");
        }
    }
}
