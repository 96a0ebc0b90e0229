//! The package formats, with a file for each judge. Each lays a package out as that judge's
//! importer reads it.

mod dmoj;
mod domjudge;
mod hydro;
mod kattis;
mod kattis_2025;
mod kattis_shared;
mod luogu;
mod plain;

use super::files::Files;
use super::model::Package;

/// The judge that a package is for.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// The legacy format of Kattis and problemtools, scored by groups
    Kattis,
    /// The 2025-09 Kattis format, pass or fail: for BAPCtools
    #[value(name = "kattis-2025")]
    Kattis2025,
    /// A zip for Hydro's importer, scored by groups
    Hydro,
    /// A zip for DOMjudge's importer, pass or fail
    Domjudge,
    /// A folder for a DMOJ judge, scored by groups
    Dmoj,
    /// A zip of test data for Luogu, scored by groups
    Luogu,
    /// A folder of numbered .in and .ans files, for any other judge
    Plain,
}
use Format::*;

impl Format {
    pub fn files(self, package: &Package) -> Files {
        match self {
            Kattis => kattis::files(package),
            Kattis2025 => kattis_2025::files(package),
            Hydro => hydro::files(package),
            Domjudge => domjudge::files(package),
            Dmoj => dmoj::files(package),
            Luogu => luogu::files(package),
            Plain => plain::files(package),
        }
    }

    /// What the user must know or do before this judge scores as the table says.
    pub fn note(self, package: &Package) -> Option<String> {
        match self {
            Kattis2025 | Domjudge => {
                Some("this format is judged pass or fail, so any score below 100 is a fail".into())
            }
            Hydro => hydro::note(package),
            Dmoj => Some(dmoj::note(package)),
            Luogu => Some(luogu::note(package)),
            Kattis | Plain => None,
        }
    }

    /// Whether its files set the judge's time limit.
    pub fn has_time_limit(self) -> bool {
        matches!(self, Kattis2025 | Hydro | Domjudge | Luogu)
    }

    /// Whether its judge takes nothing but a zip.
    pub fn is_zip(self) -> bool {
        matches!(self, Hydro | Domjudge | Luogu)
    }

    /// Whether its zip holds one folder, and not the files at its top.
    pub fn has_root_folder(self) -> bool {
        matches!(self, Kattis | Kattis2025 | Hydro)
    }

    /// Whether its tools refuse a package whose name holds more than a-z and 0-9.
    pub fn needs_short_name(self) -> bool {
        matches!(self, Kattis | Kattis2025)
    }
}
