//! Joins source files into one, each as a module at the top level.

const MAIN: &str = include_str!("main.rs.in");

/// One of the library's source files.
pub struct File {
    /// Its path below `src`, without `.rs`.
    pub path: &'static str,
    pub text: &'static str,
}

impl File {
    /// The folders that lead to it, and its own name.
    fn parts(&self) -> (&str, &str) {
        self.path.rsplit_once('/').unwrap_or(("", self.path))
    }

    /// Its name in the submission: `runs/tuned/avx2` becomes `tuned_avx2`.
    fn module(&self) -> String {
        let (folders, name) = self.parts();
        format!("{}_{name}", folders.rsplit('/').next().unwrap_or(folders))
    }
}

/// A program that runs the file `submission/{problem}`.
pub fn assemble(problem: &str, title: &str, files: &[&File]) -> String {
    let mut program = MAIN.replace("TITLE", title).replace("PROBLEM", problem);
    for file in files {
        program.push('\n');
        if file.text.contains("macro_rules! with_kernel") {
            program += "#[macro_use]\n";
        }
        program += &format!("mod {} {{\n", file.module());
        let text = with_new_paths(file, files);
        // This attribute only answers a lint of the library's own build.
        for line in text
            .lines()
            .filter(|&line| line != "#![allow(unsafe_code)]")
        {
            program += if line.is_empty() { "" } else { "    " };
            program += line;
            program.push('\n');
        }
        program += "}\n";
    }
    program
}

/// The file's text, with each path to another file changed to that one's module.
fn with_new_paths(file: &File, files: &[&File]) -> String {
    files.iter().fold(file.text.to_owned(), |text, other| {
        let (folders, name) = other.parts();
        let module = other.module();
        let text = text.replace(
            &format!("{}::", other.path.replace('/', "::")),
            &format!("{module}::"),
        );
        if folders == file.parts().0 {
            text.replace(&format!("super::{name}::"), &format!("super::{module}::"))
        } else {
            text
        }
    })
}
