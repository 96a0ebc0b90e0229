use super::outcome::{Outcome, print_report};
use super::rules::RulesArgs;
use crate::runner::read_source;
use crate::system::{files, output, progress::Steps, walk};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use upruns_core::judge::Problem;
use upruns_core::judge::scoring::OnProgress;
use upruns_core::judge::{self, Rules};
use upruns_core::program::{CompileError, Language, Runner};
use upruns_core::render::words::counted;
use upruns_core::report::grades::{self, Row, Table};

/// So many skipped files fill a few lines.
const NAMED: usize = 12;

/// Judge many solutions as `test` would, and print a table of their scores
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  upruns grade dictator class/ --csv scores.csv\n\n\
                        The solutions run with your rights: this is not a sandbox."
)]
pub struct Args {
    /// The problem that the solutions are for
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// Source files, or folders that hold them at any depth
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Also write the table to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Print a line of JSON for each file, in place of the table
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let (rules, groups) = (args.rules.get(args.problem), args.problem.facts().groups);
    let all = walk::files(&args.paths)?;
    let (sources, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|it| is_source(it));
    ensure!(
        !sources.is_empty(),
        "found no file that ends in .c, .cpp, .rs, .py or .java"
    );
    if let Some(csv) = &args.csv {
        check_csv(csv, &sources)?;
    }

    let runner = args.rules.runner(args.problem);
    let table = Table::new(&sources);
    if !args.json {
        print_report(&table.header(groups), true)?;
    }
    let steps = Steps::new(sources.len());
    let (mut rows, mut notes) = (Vec::new(), BTreeSet::new());
    for path in &sources {
        let (before, name) = (rows.len() as f64, output::shown(path));
        let on_progress =
            |done, doing: &str| steps.show(before + done, &format!("{name}: {doing}"));
        let (row, note) = grade(&runner, path, rules, &on_progress)?;
        let line = match args.json {
            true => format!("{}\n", row.json),
            false => table.row(&row),
        };
        steps.hidden_during(|| print_report(&line, true))?;
        rows.push(row);
        notes.extend(note);
    }
    drop(steps);

    if !others.is_empty() {
        notes.insert(skipped(&others));
    }
    notes.iter().for_each(output::note);
    if let Some(csv) = &args.csv {
        output::write(Some(csv), |out| grades::write_csv(groups, &rows, out))?;
    }
    Ok(Outcome::Done)
}

/// Names a few, since one may be a solution in another language or under a wrong name.
fn skipped(paths: &[PathBuf]) -> String {
    let mut names = Vec::from_iter(paths.iter().take(NAMED).map(|path| output::shown(path)));
    names.extend((paths.len() > NAMED).then(|| "...".into()));
    let (count, names) = (counted(paths.len(), "other file"), names.join(", "));
    format!("skipped {count}, not in C, C++, Rust, Python or Java: {names}")
}

/// Beside each file, an archive from a Mac has one that starts with `._` and holds its attributes.
fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    path.is_file()
        && Language::of_file(path).is_some()
        && !name.as_encoded_bytes().starts_with(b"._")
}

/// Grading takes minutes, so what can be known to fail is refused first.
fn check_csv(csv: &Path, sources: &[PathBuf]) -> Result<()> {
    let name = output::shown(csv);
    ensure!(
        name != "-",
        "--csv needs a file: standard output holds the table"
    );
    let is_solution = sources.iter().any(|it| files::is_same_file(csv, it));
    ensure!(
        !(is_solution || is_source(csv)),
        "--csv would overwrite the solution {name}"
    );
    ensure!(!csv.is_dir(), "cannot write {name}: it is a folder");
    ensure!(
        files::folder(csv).is_dir(),
        "cannot write {name}: there is no such folder"
    );
    Ok(())
}

/// A file's row, and what the user should know about its build.
fn grade(
    runner: &dyn Runner,
    path: &Path,
    rules: Rules,
    on_progress: OnProgress,
) -> Result<(Row, Vec<String>)> {
    match judge::test_source(runner, &read_source(path)?, rules, on_progress) {
        Ok(assessment) => Ok((Row::judged(path, &assessment), assessment.notes)),
        Err(error) => {
            let (error, facts) = (
                error.downcast::<CompileError>()?,
                rules.suite.problem.facts(),
            );
            Ok((Row::not_compiled(path, facts.groups, &error), Vec::new()))
        }
    }
}
