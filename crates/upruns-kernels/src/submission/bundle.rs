//! Joins source files into one, in their own module tree, without comments or indentation.

const MAIN: &str = include_str!("main.rs.in");

/// One of this crate's source files.
pub struct File {
    /// Its path below `src`, without `.rs`.
    pub path: &'static str,
    pub text: &'static str,
}

/// A program that runs the file `submission/{problem}`. The files of one folder must stand
/// together in `files`.
pub fn bundle(problem: &str, title: &str, files: &[File]) -> String {
    let mut program = MAIN.replace("PROBLEM", problem).replace("TITLE", title);
    let mut open: Vec<&str> = Vec::new();
    for file in files {
        let modules: Vec<&str> = file.path.split('/').collect();
        let shared = open
            .iter()
            .zip(&modules)
            .take_while(|(a, b)| a == b)
            .count();
        program += &"}\n".repeat(open.len() - shared);
        for module in &modules[shared..] {
            if file.text.contains("macro_rules!") {
                program += "#[macro_use]\n";
            }
            program += &format!("pub mod {module} {{\n");
        }
        for line in file.text.lines().map(str::trim) {
            if !line.is_empty() && !line.starts_with("//") {
                push_line(&mut program, line);
            }
        }
        open = modules;
    }
    program + &"}\n".repeat(open.len())
}

/// Lines that only open or close something are joined, since a judge may count two bytes for each.
fn push_line(program: &mut String, line: &str) {
    let is_continued = ["{\n", "(\n", ",\n", "]\n"]
        .iter()
        .any(|end| program.ends_with(end));
    if is_continued || line.starts_with(['}', ')', ']', '.']) {
        program.pop();
    }
    *program += line;
    program.push('\n');
}
