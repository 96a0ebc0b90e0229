//! Where a compiler of C or C++ is installed, with the assembler and the linker that it starts.

use crate::runner::header_cache;
use crate::runner::installation::Installation;
use crate::system::files;
use std::path::Path;

/// The programs that a compiler may look for on the `PATH`. Sanitizers start the last two.
const HELPERS: [&str; 5] = ["cc", "as", "ld", "addr2line", "llvm-symbolizer"];

/// The environment variables that name further folders of headers and libraries.
const SEARCH_PATHS: [&str; 4] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
];

/// The system, and what it takes to link a program.
pub fn of_linker() -> Installation {
    let mut installation = Installation::of_system();
    for name in HELPERS {
        installation.add_program(name);
    }
    for name in SEARCH_PATHS {
        installation.keep_search_path(name);
    }
    installation.add_settings("clang");
    // Some systems put it in every compiler's place. It would need its folder in the user's home.
    installation.set_variable("CCACHE_DISABLE", "1");
    installation
}

/// The installation of the compiler `name`, whose `-v` has printed `verbose`.
pub fn of_compiler(name: &str, verbose: &str) -> Installation {
    let mut installation = of_linker();
    installation.add_program(name);
    // `name` may be a script. These lines of GCC and Clang tell the compiler that it starts.
    for line in verbose.lines() {
        if let Some(compiler) = line.strip_prefix("COLLECT_GCC=") {
            installation.add_program(compiler);
        } else if let Some(folder) = line.strip_prefix("InstalledDir: ") {
            installation.add_prefix(files::folder(folder.as_ref()));
        }
    }
    for folder in header_folders(verbose) {
        installation.add_search_folder(Path::new(folder));
    }
    for folder in header_cache::folders() {
        installation.add(&folder);
    }
    installation
}

/// The lines from a compiler's `-v` that give its version, its target and its folders of headers.
/// The other lines can change from run to run.
pub fn identity(verbose: &str) -> String {
    let version = verbose.lines().filter(|line| {
        line.starts_with("Target: ") || line.contains(" version ") && !line.starts_with(' ')
    });
    version.chain(header_folders(verbose)).collect()
}

fn header_folders(verbose: &str) -> impl Iterator<Item = &str> {
    verbose
        .lines()
        .skip_while(|line| !line.ends_with("search starts here:"))
        .take_while(|line| !line.starts_with("End of search list"))
        .filter_map(|line| line.strip_prefix(' '))
}
