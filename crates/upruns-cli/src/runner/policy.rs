//! What a process may do. Every start of a process takes a [`Policy`], so none can forget it.

use super::installation::Installation;
use super::kernel_support::Confinement;
use crate::system::output::{self, shown};
use crate::system::progress;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use upruns_core::shell;
use upruns_text::escaped;

/// The environment variable that has each command logged on standard error.
const LOG_VARIABLE: &str = "UPRUNS_LOG";

/// The environment variables by which programs look for a folder to write in.
const FOLDER_VARIABLES: &[&str] = if cfg!(windows) {
    &["USERPROFILE", "TMP", "TEMP"]
} else {
    &["HOME", "TMPDIR"]
};

/// What a process may do.
pub enum Policy<'a> {
    /// All that the user may, in their environment. This is for a command of the user's own, and for
    /// asking a tool where it is installed. No submission has a say in either.
    Trusted,
    /// For all that a submission's text can steer.
    Restricted(Rights<'a>),
}

/// All that a restricted process gets.
pub struct Rights<'a> {
    pub role: Role,
    /// Whose submission it works on, unless that is the user's own.
    pub owner: Option<&'a str>,
    /// The tools that it may read and start, and their environment variables.
    pub toolchain: &'a Installation,
    /// The submission's files and what was built of them, which it may read too.
    pub reads: [&'a Path; 2],
    /// The one folder that it may write in. It starts there.
    pub folder: &'a Path,
    /// What holds it to these paths. Without that, it only gets the environment and the folder.
    pub confinement: Option<Confinement>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It may also change the modes of files, as a linker does.
    Compiler,
    Program,
}

impl Policy<'_> {
    /// `None` if the process is trusted.
    #[cfg(unix)]
    pub fn role(&self) -> Option<Role> {
        match self {
            Policy::Trusted => None,
            Policy::Restricted(rights) => Some(rights.role),
        }
    }

    /// Gives `command` its environment and its folder, and logs it.
    pub fn prepare(&self, command: &mut Command) {
        if let Policy::Restricted(rights) = self {
            rights.prepare(command);
        }
        if env::var_os(LOG_VARIABLE).is_some_and(|value| !value.is_empty()) {
            let entry = self.log_entry(command);
            progress::with_bar_hidden(|| output::note(entry));
        }
    }

    fn log_entry(&self, command: &Command) -> String {
        let words = [command.get_program()]
            .into_iter()
            .chain(command.get_args());
        let line = escaped(&shell::line(&Vec::from_iter(words)));
        match self {
            Policy::Trusted => format!("starting {line}\n  policy: trusted"),
            Policy::Restricted(rights) => format!("starting {line}\n{}", rights.describe(command)),
        }
    }
}

impl Rights<'_> {
    /// Empties the environment of `command`, but for the toolchain's variables and its own.
    fn prepare(&self, command: &mut Command) {
        let own: Vec<(OsString, OsString)> = variables_of(command)
            .map(|(name, value)| (name.into(), value.into()))
            .collect();
        command.env_clear().envs(self.toolchain.variables());
        command.envs(FOLDER_VARIABLES.iter().map(|name| (name, self.folder)));
        command.envs(own);
        if command.get_current_dir().is_none() {
            command.current_dir(self.folder);
        }
    }

    /// A few lines for the log.
    fn describe(&self, command: &Command) -> String {
        let role = match self.role {
            Role::Compiler => "compiler",
            Role::Program => "program",
        };
        let owner = escaped(self.owner.unwrap_or("the user"));
        let variables = variables_of(command)
            .map(|(name, value)| escaped(&format!("{}={}", name.display(), value.display())));
        let variables = Vec::from_iter(variables).join(" ");
        let Some(confinement) = self.confinement else {
            return format!("  policy: unconfined {role} for {owner}\n  environment: {variables}");
        };
        let of_toolchain = self.toolchain.readable().iter().map(AsRef::as_ref);
        let reads = self.reads.into_iter().chain(of_toolchain).map(shown);
        format!(
            "  policy: {role} for {owner}, confined by {confinement}\n  environment: {variables}\n  \
             writes: {}\n  reads: {}",
            shown(self.folder),
            Vec::from_iter(reads).join(" ")
        )
    }
}

/// The environment variables that `command` has been given.
pub fn variables_of(command: &Command) -> impl Iterator<Item = (&OsStr, &OsStr)> {
    command
        .get_envs()
        .filter_map(|(name, value)| Some((name, value?)))
}
