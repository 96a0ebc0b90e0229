//! Where a language's tools are installed, and which environment variables they need.
//!
//! An [`Installation`] starts from the system's programs and libraries, and each language adds its
//! own. A restricted process may read that much, and no more of the machine.

use crate::system::files;
use std::collections::{BTreeMap, BTreeSet};
use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::OnceLock;

/// The folders below which the system installs its software. The rest of `/usr` is left out, since
/// people keep their work in `/usr/src`.
const SYSTEM_PREFIXES: [&str; 3] = ["/", "/usr", "/usr/local"];

/// The folders of a prefix, such as `/usr` or a conda environment, that hold libraries and headers.
const LIBRARY_FOLDERS: [&str; 5] = ["lib", "lib32", "lib64", "libexec", "include"];

/// What else of the system runtimes read.
const SYSTEM_PATHS: [&str; 19] = [
    "/usr/share",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/etc/ld.so.conf.d",
    "/etc/localtime",
    "/etc/ssl/openssl.cnf",
    "/etc/crypto-policies",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
    "/sys/kernel/mm/transparent_hugepage",
    // These package managers give each library a prefix of its own.
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/home/linuxbrew/.linuxbrew/lib",
];

/// The user's environment variables without which some programs do not start.
const SYSTEM_VARIABLES: &[&str] = if cfg!(windows) {
    &["ComSpec", "PATHEXT", "SystemDrive", "SystemRoot", "windir"]
} else {
    &["DEVELOPER_DIR", "SDKROOT"]
};

/// A locale with English messages and UTF-8, which every system of its kind has.
const LOCALE: &str = if cfg!(target_vendor = "apple") {
    "en_US.UTF-8"
} else {
    "C.UTF-8"
};

/// The files and the environment variables of one language's tools.
#[derive(Default)]
pub struct Installation {
    /// Files and folders, each by its real path if it exists.
    paths: BTreeSet<PathBuf>,
    variables: BTreeMap<&'static str, OsString>,
    /// The folders of the `PATH`.
    program_folders: Vec<PathBuf>,
    readable: OnceLock<Vec<PathBuf>>,
}

impl Installation {
    /// What every language needs: the system's shell, programs and libraries.
    pub fn of_system() -> Self {
        let mut system = Installation {
            program_folders: folders_in("PATH"),
            ..Installation::default()
        };
        if cfg!(unix) && env::var_os("PATH").is_none() {
            system.program_folders = ["/usr/bin", "/bin"].map(PathBuf::from).into();
        }
        for prefix in SYSTEM_PREFIXES {
            system.add_prefix(prefix.as_ref());
        }
        for path in SYSTEM_PATHS.into_iter().map(Path::new) {
            if path.exists() {
                system.add(path);
            }
        }
        system.keep_variables(SYSTEM_VARIABLES);
        system.keep_search_path("LD_LIBRARY_PATH");
        system.set_variable("LANG", LOCALE);
        system
    }

    /// Adds a file, or a folder with all that is below it. It need not exist yet.
    pub fn add(&mut self, path: &Path) {
        self.paths.insert(real(path));
    }

    /// Adds the programs, libraries and headers below `prefix`.
    pub fn add_prefix(&mut self, prefix: &Path) {
        // In the home folder, `bin` holds the user's own scripts, and those may hold passwords.
        let is_home = env::home_dir()
            .is_some_and(|home| [real(&home), real(&home.join(".local"))].contains(&real(prefix)));
        self.add_children(prefix, |name| {
            // A compiler may keep its linker and C library in a folder named for its target.
            let is_target = name.contains("-linux-") && !is_home;
            LIBRARY_FOLDERS.contains(&name) || is_target || name == "bin" && !is_home
        });
    }

    /// Adds the program that `name` starts, if there is one, with the prefix that it is installed in.
    pub fn add_program(&mut self, name: impl AsRef<OsStr>) {
        let Some(program) = self.find(name.as_ref()).map(|path| real(&path)) else {
            return;
        };
        self.add(&program);
        let folder = files::folder(&program);
        if folder.ends_with("bin") {
            self.add_prefix(files::folder(folder));
        }
    }

    /// Adds a folder in which a tool looks for headers or modules, unless it holds the user's work.
    pub fn add_search_folder(&mut self, folder: &Path) {
        let of_user = [
            env::home_dir(),
            env::current_dir().ok(),
            Some(env::temp_dir()),
        ];
        let mut of_user = of_user.iter().flatten();
        let holds_work = of_user.any(|path| real(path).starts_with(real(folder)));
        if folder.is_absolute() && !holds_work {
            self.add(folder);
        }
    }

    /// Adds a tool's settings in `/etc`, whose names start with `tool` and may go on with a version.
    pub fn add_settings(&mut self, tool: &str) {
        self.add_children("/etc".as_ref(), |name| name.starts_with(tool));
    }

    fn add_children(&mut self, folder: &Path, is_wanted: impl Fn(&str) -> bool) {
        for child in fs::read_dir(folder).into_iter().flatten().flatten() {
            if child.file_name().to_str().is_some_and(&is_wanted) {
                self.add(&child.path());
            }
        }
    }

    /// Has `name` start the program in `folder`, and not a version manager's wrapper of it. Wrappers
    /// read the home folder and the user's environment.
    pub fn bypass_wrapper(&mut self, name: &str, folder: &Path) {
        let program = folder.join(format!("{name}{EXE_SUFFIX}"));
        let found = self.find(name.as_ref());
        if program.is_file() && found.is_some_and(|found| real(&found) != real(&program)) {
            self.program_folders.insert(0, folder.into());
        }
    }

    pub fn set_variable(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.insert(name, value.into());
    }

    /// Passes on those of these variables that the user has.
    pub fn keep_variables(&mut self, names: &[&'static str]) {
        for &name in names {
            if let Some(value) = env::var_os(name) {
                self.set_variable(name, value);
            }
        }
    }

    /// Passes on a variable that lists folders, and adds those.
    pub fn keep_search_path(&mut self, name: &'static str) {
        self.keep_variables(&[name]);
        for folder in folders_in(name) {
            self.add_search_folder(&folder);
        }
    }

    /// The whole environment that the tools need.
    pub fn variables(&self) -> BTreeMap<&'static str, OsString> {
        let mut variables = self.variables.clone();
        if let Ok(path) = env::join_paths(&self.program_folders) {
            variables.insert("PATH", path);
        }
        variables
    }

    /// The file that a command starts whose first word is `name`.
    pub fn find(&self, name: &OsStr) -> Option<PathBuf> {
        if Path::new(name).is_absolute() {
            return Some(name.into());
        }
        let mut file_name = name.to_owned();
        file_name.push(EXE_SUFFIX);
        let mut candidates = self.program_folders.iter().map(|it| it.join(&file_name));
        candidates.find(|path| is_program(path))
    }

    /// The files and folders that may be read. None of them holds `upruns`, which knows the answers.
    pub fn readable(&self) -> &[PathBuf] {
        self.readable.get_or_init(|| {
            let folders = self.program_folders.iter().chain(&self.paths);
            let copies = folders.map(|folder| folder.join(env!("CARGO_BIN_NAME")));
            let copies = copies.chain(env::current_exe()).filter(|it| it.is_file());
            let hidden: Vec<PathBuf> = copies.map(|path| real(&path)).collect();

            let is_below_another = |path: &Path| {
                let mut above = path.ancestors().skip(1);
                above.any(|folder| self.paths.contains(folder))
            };
            let outermost = self.paths.iter().filter(|path| !is_below_another(path));
            outermost.flat_map(|path| all_but(path, &hidden)).collect()
        })
    }
}

/// The files and folders that make up `path` without the `hidden` files. Landlock can only allow, so
/// a folder that holds one has to be allowed piece by piece.
fn all_but(path: &Path, hidden: &[PathBuf]) -> Vec<PathBuf> {
    if !hidden.iter().any(|file| file.starts_with(path)) {
        return vec![path.into()];
    }
    let children = fs::read_dir(path).into_iter().flatten().flatten();
    // To allow a link is to allow what it leads to.
    let children = children.filter(|it| it.file_type().is_ok_and(|kind| !kind.is_symlink()));
    children
        .flat_map(|child| all_but(&child.path(), hidden))
        .collect()
}

/// The folders that one of the user's variables lists, as absolute paths.
fn folders_in(variable: &str) -> Vec<PathBuf> {
    let list = env::var_os(variable).unwrap_or_default();
    env::split_paths(&list).flat_map(path::absolute).collect()
}

/// The path without its links, or as it is if it leads nowhere.
fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

#[cfg(unix)]
fn is_program(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    let metadata = path.metadata();
    metadata.is_ok_and(|it| it.is_file() && it.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_program(path: &Path) -> bool {
    path.is_file()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_prefix_is_readable_without_upruns_and_without_its_other_folders() {
        let folder = tempfile::tempdir().unwrap();
        let prefix = real(folder.path());
        for name in ["bin/upruns", "bin/tool", "lib/tool.so", "src/marks.csv"] {
            fs::create_dir_all(files::folder(&prefix.join(name))).unwrap();
            fs::write(prefix.join(name), "").unwrap();
        }
        std::os::unix::fs::symlink(".", prefix.join("bin/X11")).unwrap();

        let mut installation = Installation::default();
        installation.add_program(prefix.join("bin/tool"));
        installation.add_search_folder(&env::temp_dir());
        let expected = ["bin/tool", "lib"].map(|name| prefix.join(name));
        assert_eq!(installation.readable(), expected);
    }
}
