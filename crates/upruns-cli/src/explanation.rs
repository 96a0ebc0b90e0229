//! The work of `explain`: reading a list, and writing its explanation in each form asked for.

use crate::input::ListArgs;
use crate::system::{files, output};
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::{Path, PathBuf};
use upruns_core::judge::Problem;
use upruns_core::render::Explanation;

/// One call of `explain`.
pub struct Explain {
    pub problem: &'static dyn Problem,
    pub input: ListArgs,
    pub keep_equal: bool,
    /// Where to write the picture.
    pub svg: Option<PathBuf>,
    /// Where to write the page.
    pub html: Option<PathBuf>,
}

impl Explain {
    /// Writes the picture and the page if they are asked for, and prints the text.
    pub fn run(&self) -> Result<()> {
        self.check_paths()?;
        let problem = self.problem;
        let ties = problem.facts().ties(self.keep_equal)?;
        let values = self
            .input
            .read(|machine, input| problem.read(machine, input))?;
        let explanation = Explanation::new(problem.trace(values, ties));

        if let Some(path) = &self.svg {
            let picture = explanation.svg();
            output::write(Some(path), |out| out.write_all(picture.as_bytes()))?;
        }
        if let Some(path) = &self.html {
            let page = explanation.html(&self.input_name());
            output::write(Some(path), |out| out.write_all(page.as_bytes()))?;
        }
        // A picture or page on standard output takes the text's place.
        if is_standard_output(self.svg.as_deref()) || is_standard_output(self.html.as_deref()) {
            return Ok(());
        }
        let text = explanation.text(output::terminal_width());
        anstream::stdout()
            .write_all(text.as_bytes())
            .context("cannot write to standard output")
    }

    /// Refuses to write one result over the other, or over the input.
    fn check_paths(&self) -> Result<()> {
        if let (Some(svg), Some(html)) = (&self.svg, &self.html) {
            ensure!(
                !files::is_same_file(svg, html),
                "--svg and --html name the same file"
            );
        }
        for (flag, path) in [("--svg", &self.svg), ("--html", &self.html)] {
            if let Some(path) = path {
                ensure!(
                    !self.input.is_at(path),
                    "{flag} and the input name the same file"
                );
            }
        }
        Ok(())
    }

    /// The input's name without its folders, which a page that is passed on should not give away.
    fn input_name(&self) -> String {
        match self.input.path().and_then(Path::file_name) {
            Some(name) => output::shown(Path::new(name)),
            None => self.input.name(),
        }
    }
}

fn is_standard_output(path: Option<&Path>) -> bool {
    path.is_some_and(|path| path.as_os_str() == "-")
}
