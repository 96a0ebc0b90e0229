//! Finding calls that delete files or start programs. Where programs are not confined, a source
//! with one is not changed at random, since a change could turn the call on the wrong target.
//!
//! This guards against accidents, not against malice.

use crate::program::Language;
use crate::syntax::{Code, StatementKind, is_among};

/// A call that reaches outside the program.
#[derive(Debug, PartialEq, Eq)]
pub struct Hazard {
    pub line: usize,
    /// Completes "The program ...".
    pub action: &'static str,
}

const DELETES: &str = "deletes files";
const STARTS: &str = "starts other programs";

const C_DELETES: &str =
    "remove remove_all unlink unlinkat rmdir _unlink _rmdir DeleteFile DeleteFileA DeleteFileW";
const C_STARTS: &str = "system _wsystem popen _popen fork vfork execl execle execlp execv execve execvp \
    posix_spawn posix_spawnp CreateProcess CreateProcessA CreateProcessW ShellExecute ShellExecuteA WinExec";

const PYTHON_DELETES: &str = "remove unlink rmdir removedirs rmtree";
const PYTHON_STARTS: &str = "system popen fork forkpty startfile execl execle execlp execv execve execvp \
    spawnl spawnlp spawnv spawnvp posix_spawn posix_spawnp";

/// The first such call in the code that is compiled, whether or not the program gets there.
pub fn find(code: &Code) -> Option<Hazard> {
    (0..code.tokens.len()).find_map(|index| {
        let action = match code.language {
            Language::C | Language::Cpp => in_c(code, index),
            Language::Python => in_python(code, index),
            Language::Java => in_java(code, index),
            Language::Rust => in_rust(code, index),
        }?;
        Some(Hazard {
            line: code.line(index),
            action,
        })
    })
}

/// The hazardous action at this token of C or C++, if there is one. The other languages follow.
fn in_c(code: &Code, index: usize) -> Option<&'static str> {
    let name = code.text(index);
    let action = action_of(name, C_DELETES, C_STARTS)?;
    // `remove` is also the name of an algorithm, which takes three arguments.
    let is_algorithm = name == "remove" && code.arguments(index + 1).len() > 2;
    let takes_text = code.text(index + 2).starts_with('"') || code.before(index) == "::";
    let is_call = code.after(index) == "(" && !code.is_member(index);
    (is_call && !is_algorithm && (takes_text || !defines(code, name))).then_some(action)
}

/// Whether the program has a function of its own by this name.
fn defines(code: &Code, name: &str) -> bool {
    (0..code.tokens.len()).any(|index| {
        let is_defined = match code.statement_at(index).kind {
            StatementKind::Definition => !code.statement_at(index).bodies.is_empty(),
            _ => code.after(index) == "=",
        };
        code.text(index) == name && is_defined
    })
}

fn in_python(code: &Code, index: usize) -> Option<&'static str> {
    let name = code.text(index);
    if is_among(name, "subprocess multiprocessing") {
        return Some(STARTS);
    }
    let action = action_of(name, PYTHON_DELETES, PYTHON_STARTS)?;
    let is_hazard = match code.before(index) {
        // Lists and sets have a `remove` too.
        "." if name == "remove" => is_os(code, code.text(index.wrapping_sub(2))),
        "." => !defines(code, name),
        _ if code.reads(code.statement_at(index).tokens.start, "from os import") => true,
        _ => code.after(index) == "(" && !defines(code, name),
    };
    is_hazard.then_some(action)
}

/// Whether `module` is Python's `os`, under that name or another.
fn is_os(code: &Code, module: &str) -> bool {
    let renames = |index| code.reads(index, "os as") && code.text(index + 2) == module;
    module == "os" || (0..code.tokens.len()).any(renames)
}

fn in_java(code: &Code, index: usize) -> Option<&'static str> {
    let name = code.text(index);
    match name {
        "ProcessBuilder" => Some(STARTS),
        "exec" if code.is_member(index) && !defines(code, name) => Some(STARTS),
        "deleteIfExists" | "deleteOnExit" => Some(DELETES),
        "delete" if code.text(index.wrapping_sub(2)) == "Files" => Some(DELETES),
        // A `StringBuilder`'s takes arguments.
        "delete" if code.reads(index, "delete ( )") && !defines(code, name) => Some(DELETES),
        _ => None,
    }
}

fn in_rust(code: &Code, index: usize) -> Option<&'static str> {
    if code.text(index) == "Command" && code.tokens.iter().any(|it| it.text == "process") {
        return Some(STARTS);
    }
    is_among(code.text(index), "remove_file remove_dir remove_dir_all").then_some(DELETES)
}

/// The action of the function `name`, if it is in one of the two lists.
fn action_of(name: &str, deleting: &str, starting: &str) -> Option<&'static str> {
    if is_among(name, deleting) {
        Some(DELETES)
    } else {
        is_among(name, starting).then_some(STARTS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{C, Cpp, Java, Python, Rust};

    #[test]
    fn calls_that_reach_outside_are_told_from_their_harmless_namesakes() {
        for (language, source, action) in [
            (C, "int main() { system(\"pause\"); }", Some(STARTS)),
            (
                C,
                "#define END remove(path)\nint main() { END; }",
                Some(DELETES),
            ),
            (
                C,
                "void remove(int i) {} int main() { remove(1); /* fork() */ }",
                None,
            ),
            (
                Cpp,
                "int main() { remove(a, b, 0); list.remove(1); int system; }",
                None,
            ),
            (
                Cpp,
                "int main() { auto remove = [&](int i) { a; }; remove(1); }",
                None,
            ),
            (
                Cpp,
                "int main() {\n#ifdef LOCAL\nsystem(\"x\");\n#endif\n}",
                None,
            ),
            (
                Cpp,
                "int main() { std::filesystem::remove_all(p); }",
                Some(DELETES),
            ),
            (Python, "import os as o\no.remove(p)", Some(DELETES)),
            (Python, "from os import remove as r", Some(DELETES)),
            (Python, "import subprocess", Some(STARTS)),
            (
                Python,
                "import os\nos.read(0, 9); a.remove(1); 'os.system()'",
                None,
            ),
            (
                Java,
                "class A { void f() { new File(p).delete(); } }",
                Some(DELETES),
            ),
            (
                Java,
                "class A { void f() { Runtime.getRuntime().exec(p); } }",
                Some(STARTS),
            ),
            (Java, "class A { void f() { text.delete(0, 1); } }", None),
            (
                Rust,
                "fn main() { std::process::Command::new(p); }",
                Some(STARTS),
            ),
            (
                Rust,
                "fn main() { set.remove(&1); std::process::exit(0); }",
                None,
            ),
        ] {
            let found = find(&Code::parse(source, language));
            assert_eq!(found.map(|hazard| hazard.action), action, "{source}");
        }
    }
}
