//! `upruns package`: a problem, ready for a judge to import.
//!
//! `model` holds what every judge gets: the tests from `cases`, and how the known mistakes fare on
//! them in `scores`. Each of the `formats` lays that out as `files`, with the `submissions` that
//! its judge takes. This file writes the result, and says what the user must still do.

mod cases;
mod files;
mod formats;
mod model;
mod scores;
mod submissions;

pub use formats::Format;
pub use model::MAX_N;

use crate::system::overwrite::{Content, Overwrite};
use crate::system::{destination, output};
use anyhow::{Context, Result, ensure};
use model::Package;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;
use upruns_core::judge::Problem;

/// Which package to write, and where. A limit that is not given is the problem's own.
pub struct Request {
    pub problem: &'static dyn Problem,
    pub format: Format,
    pub path: PathBuf,
    pub overwrite: Overwrite,
    pub max_n: Option<usize>,
    pub time_limit: Option<Duration>,
}

impl Request {
    /// Whether the package is a zip that would take the place of a file. No folder is ever replaced.
    fn replaces_zip(&self) -> bool {
        self.writes_zip() && self.path.is_file()
    }

    fn path_ends_in_zip(&self) -> bool {
        let extension = self.path.extension().unwrap_or_default();
        extension.eq_ignore_ascii_case("zip")
    }

    fn writes_zip(&self) -> bool {
        self.format.is_zip() || self.path_ends_in_zip()
    }

    /// The name of the folder or zip, if it holds only a-z and 0-9, as every judge allows.
    fn short_name(&self) -> Option<&str> {
        let name = if self.writes_zip() {
            self.path.file_stem()?
        } else {
            self.path.file_name()?
        };
        let name = name.to_str()?;
        let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
        name.chars().all(is_allowed).then_some(name)
    }
}

/// Writes a package, and prints which of its tests stops which known mistake.
pub fn export(request: &Request) -> Result<()> {
    ensure!(
        request.path.as_os_str() != "-",
        "a package needs a path; it cannot go to standard output"
    );
    let cannot_write = || format!("cannot write {}", output::shown(&request.path));
    if request.replaces_zip() {
        request
            .overwrite
            .check(&request.path, Content::Archive, &[])?;
    } else {
        destination::ensure_free(&request.path).with_context(cannot_write)?;
    }

    let facts = request.problem.facts();
    let max_n = request.max_n.unwrap_or(facts.max_n);
    let time_limit = request.time_limit.unwrap_or(facts.time_limit);
    let package = Package::new(request.problem, max_n, time_limit);
    write(request, &package).with_context(cannot_write)?;
    print_notes(request, &package);

    // Failing to print is no error: the package exists now, so a second try would be refused.
    let table = scores::table(&package.scores);
    if let Err(error) = output::write(None, |out| out.write_all(table.as_bytes()))
        && !output::is_closed_pipe(&error)
    {
        output::note(format_args!(
            "the package is written, but not its table: {error:#}"
        ));
    }
    Ok(())
}

fn write(request: &Request, package: &Package) -> io::Result<()> {
    let files = request.format.files(package);
    if !request.writes_zip() {
        return destination::publish(&request.path, |path| files.write_folder(path));
    }
    let name = request.short_name().unwrap_or(package.facts.name);
    let root_folder = request.format.has_root_folder().then_some(name);
    let zip = files.zip(root_folder)?;
    if request.replaces_zip() {
        return crate::system::files::replace(&request.path, |mut file| file.write_all(&zip));
    }
    destination::publish(&request.path, |path| fs::write(path, zip))
}

/// Says what the user must know or do before the judge scores as the table does.
fn print_notes(request: &Request, package: &Package) {
    let format = request.format;
    if format.needs_short_name() && request.short_name().is_none() {
        output::note("Kattis tools want a package named with a-z and 0-9 only; rename it for them");
    }
    if format == Format::Hydro && request.path.extension() != Some("zip".as_ref()) {
        output::note("Hydro takes an upload only if its name ends in .zip; rename it for Hydro");
    }
    if request.time_limit.is_some() && !format.has_time_limit() {
        output::note("this format has no place for --time-limit; set the limit on the judge");
    }
    if package.time_limit > package.facts.time_limit {
        output::note(format_args!(
            "the table's slow mistakes are stopped at {} s; with more time they may score more",
            package.facts.time_limit.as_secs_f64()
        ));
    }
    if let Some(note) = format.note(package) {
        output::note(note);
    }
}
