use super::outcome::Outcome;
use super::parsers::seconds;
use crate::package::{Format, MAX_N, Package, destination};
use crate::system::output;
use anyhow::{Context, Result, ensure};
use clap::builder::RangedU64ValueParser;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;
use upruns_core::judge::Problem;

/// Write a problem package for a judge, and show which test stops which known mistake
#[derive(clap::Args)]
#[command(after_help = "Example:\n  upruns package dictator --format kattis -o dictator")]
pub struct Args {
    /// The problem to package
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// What the judge imports
    #[arg(long)]
    format: Format,
    /// The folder to create, or the zip if the name ends in .zip or the format is a zip
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// The largest N, in the statement and the tests [default: the contest's]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(MAX_N))]
    max_n: Option<usize>,
    /// The time for each test, where the format has one [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let (facts, format, path) = (args.problem.facts(), args.format, args.output.as_path());
    ensure!(
        path.as_os_str() != "-",
        "a package needs a path; it cannot go to standard output"
    );
    let cannot_write = || format!("cannot write {}", output::shown(path));
    destination::ensure_free(path).with_context(cannot_write)?;

    let is_zip = format.is_zip()
        || path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let name = if is_zip {
        path.file_stem()
    } else {
        path.file_name()
    };
    let name = name
        .and_then(|name| name.to_str())
        .filter(|name| is_short_name(name));

    let time_limit = args.time_limit.unwrap_or(facts.time_limit);
    let package = Package::new(args.problem, args.max_n.unwrap_or(facts.max_n), time_limit);
    let files = format.files(&package);
    if is_zip {
        let root = name.unwrap_or(facts.name);
        let zip = files.zip(format.has_root_folder().then_some(root))?;
        destination::publish(path, |draft| fs::write(draft, zip))
    } else {
        destination::publish(path, |draft| files.write_folder(draft))
    }
    .with_context(cannot_write)?;

    if name.is_none() && format.needs_short_name() {
        output::note("Kattis tools want a package named with a-z and 0-9 only; rename it for them");
    }
    if args.time_limit.is_some() && !format.has_time_limit() {
        output::note("this format has no place for --time-limit; set the limit on the judge");
    }
    if time_limit > facts.time_limit {
        output::note(format_args!(
            "the table's slow mistakes are stopped at {} s; with more time they may score more",
            facts.time_limit.as_secs_f64()
        ));
    }
    if let Some(note) = format.note(&package) {
        output::note(note);
    }
    // The package is whole, and a failure here would bar the path to a second try.
    match output::write(None, |out| out.write_all(package.table().as_bytes())) {
        Err(error) if !output::is_closed_pipe(&error) => {
            output::note(format_args!(
                "the package is written, but not its table: {error:#}"
            ));
        }
        _ => {}
    }
    Ok(Outcome::Done)
}

fn is_short_name(name: &str) -> bool {
    name.bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
}
