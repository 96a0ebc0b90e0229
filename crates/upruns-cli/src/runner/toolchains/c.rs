//! C and C++, built twice: as a judge does, and with sanitizers.

use super::c_installation;
use crate::runner::build::{Build, DebugBuild, Launch, one_file_note, windows_stack};
use crate::runner::compiler::{Builder, command, split};
use crate::runner::header_cache::{self, BITS_HEADER, Header};
use crate::runner::installation::Installation;
use crate::runner::limits::TraceSignal;
use crate::system::output::shown;
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use upruns_core::program::{CompileError, Exit, Run};
use upruns_core::shell::{self, BINARY, RUN_BINARY};
use upruns_core::{parallel, syntax};

/// What differs between C and C++.
pub struct Family {
    /// The language's name for `-x`.
    language: &'static str,
    /// The compilers' names. The first that works is used.
    compilers: &'static [&'static str],
    /// What the user is told to install if none does.
    needed: &'static str,
    /// The usual dialect is the first of these that the compiler knows.
    standards: &'static [&'static str],
    /// The judges' other dialects, the likeliest first.
    other_dialects: &'static [Dialect],
    /// Words of errors for which the other dialects are not tried.
    typos: &'static [&'static str],
    /// The linker's flags for libraries, each after a space.
    libraries: &'static str,
    /// The compiler that works, once it has been looked for.
    found: &'static OnceLock<Compiler>,
}

/// A version of the language, and the compiler's flags for it.
struct Dialect {
    name: &'static str,
    flags: &'static str,
}

/// A compiler that works on this machine.
struct Compiler {
    name: &'static str,
    /// The flag for the usual dialect.
    standard: &'static str,
    /// Its version, and where it looks for headers.
    identity: String,
    installation: Arc<Installation>,
    has_bits_header: bool,
}

static C_COMPILER: OnceLock<Compiler> = OnceLock::new();
static CPP_COMPILER: OnceLock<Compiler> = OnceLock::new();

#[rustfmt::skip]
pub static C: Family = Family {
    language: "c",
    compilers: &["cc", "gcc", "clang"],
    needed: "cc or gcc",
    // Without this, GCC 15 takes C23, in which `bool` and `true` cannot be defined.
    standards: &["-std=gnu17", "-std=gnu11"],
    other_dialects: &[
        // GCC 14 made errors of these, which the judges' older compilers only warn of.
        Dialect {
            name: "C99",
            flags: "-std=gnu99 -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
                    -Wno-error=incompatible-pointer-types -Wno-error=int-conversion",
        },
        Dialect { name: "C23", flags: "-std=gnu2x" },
    ],
    // C23's `1'000` is a typo to the others, and C is quick to check.
    typos: &[],
    libraries: " -lm",
    found: &C_COMPILER,
};

#[rustfmt::skip]
pub static CPP: Family = Family {
    language: "c++",
    compilers: &["g++", "clang++"],
    needed: "g++",
    // Popular IDEs for Windows come with a g++ as old as 4.9.
    standards: &["-std=gnu++20", "-std=gnu++17", "-std=gnu++14"],
    other_dialects: &[
        Dialect { name: "C++14", flags: "-std=gnu++14" },
        Dialect { name: "C++23", flags: "-std=gnu++2b" },
        Dialect { name: "C++17", flags: "-std=gnu++17" },
        Dialect { name: "C++11", flags: "-std=gnu++11" },
        Dialect { name: "C++98", flags: "-std=gnu++98" },
    ],
    typos: &CPP_TYPOS,
    libraries: "",
    found: &CPP_COMPILER,
};

/// The flags of the form that is judged.
const JUDGED_FLAGS: &str = "-O2 -Wall";

/// The flags of the debug form.
///
/// The checks that are left out trip on habits that no judge's compiler punishes. Which unset
/// variables a compiler notices depends on how it optimises, so this build warns of them too.
/// The two macros turn on the assertions of GCC's library and of Clang's.
const SANITIZER_FLAGS: &str = "-O1 -g1 -Wuninitialized -Wno-return-type \
    -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG \
    -fsanitize=address,undefined \
    -fno-sanitize=alignment,nonnull-attribute,shift-base,vla-bound,vptr -fno-sanitize-recover=all";

/// The sanitizers' settings for a run of the debug form.
///
/// A leak is no fault in a contest. An abort, as from a failed assertion, prints a trace. Clang
/// needs another program to turn a trace into lines, and its own is often not installed.
const SANITIZER_OPTIONS: &[(&str, &str)] = &[
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
             handle_abort=1:allow_addr2line=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// A source that prints a word when preprocessed, if the compiler lacks `<bits/stdc++.h>`.
const PROBE: &str = "#ifdef __has_include\n#if !__has_include(<bits/stdc++.h>)\n\
                     lacks_the_header\n#endif\n#endif\n";

/// What `<bits/stdc++.h>` stands for, where it has to be supplied.
const STANDARD_HEADERS: &str = "algorithm any array atomic barrier bit bitset cassert cctype \
    cerrno cfenv cfloat charconv chrono cinttypes climits clocale cmath codecvt compare complex \
    concepts condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring \
    ctime cwchar cwctype deque exception expected filesystem format forward_list fstream \
    functional future initializer_list iomanip ios iosfwd iostream istream iterator latch limits \
    list locale map memory memory_resource mutex new numbers numeric optional ostream print queue \
    random ranges ratio regex scoped_allocator semaphore set shared_mutex source_location span \
    sstream stack stdexcept streambuf string string_view system_error thread tuple type_traits \
    typeindex typeinfo unordered_map unordered_set utility valarray variant vector version";

/// Words of GCC and Clang for a link that failed.
const LINK_ERRORS: [&str; 2] = ["ld returned", "linker command failed"];

/// Words of GCC and Clang for typing mistakes, which are errors in every dialect of C++.
const CPP_TYPOS: [&str; 6] = [
    "expected ';'",
    "expected ',' or ';'",
    "expected '}' at end of input",
    "stray '",
    "extended character",
    "missing terminating",
];

/// Words of GCC and Clang for a failure of their own, or of a precompiled header.
const COMPILER_FAILURES: [&str; 6] = [
    "internal compiler error",
    "signal terminated program",
    "unable to execute command",
    " PCH ",
    "precompiled header",
    "AST file",
];

/// One way to build the source.
#[derive(Clone)]
struct Recipe {
    family: &'static Family,
    /// The compiler, with the flags that every form is built with.
    tool: Vec<String>,
    dialect: Option<&'static str>,
    /// The other sources that are built with it.
    companions: Vec<PathBuf>,
}

pub fn find(family: &'static Family, builder: &Builder) -> Result<Arc<Installation>> {
    Ok(Arc::clone(&find_compiler(family, builder)?.installation))
}

/// Builds the source in the usual dialect, or else in the first of the others that takes it.
pub fn build(family: &'static Family, builder: &Builder) -> Result<Build> {
    let compiler = find_compiler(family, builder)?;
    let mut common_flags = split("-DONLINE_JUDGE");
    let needs_header =
        !compiler.has_bits_header && syntax::includes(builder.source.text(), BITS_HEADER);
    if needs_header {
        let folder = supply_bits_header(builder)?;
        common_flags.extend(["-idirafter".into(), folder.to_string_lossy().into()]);
    }
    let recipe_for = |dialect, flags: &str| Recipe {
        family,
        tool: [split(compiler.name), split(flags), common_flags.clone()].concat(),
        dialect,
        companions: Vec::new(),
    };

    let failed = match recipe_for(None, compiler.standard).build(builder)? {
        Ok(build) => return Ok(build),
        Err(failed) => failed,
    };
    let is_same_in_all = mentions(&failed, &LINK_ERRORS) || mentions(&failed, family.typos);
    if is_same_in_all || !is_ordinary_error(&failed) {
        return Err(builder.refusal(&failed));
    }
    // Checks of the syntax are quick, and several can run at once.
    let others = family.other_dialects.iter();
    let others = others.filter(|dialect| dialect.flags != compiler.standard);
    let accepting = parallel::find_map(builder.jobs.count(), others, |dialect| {
        let recipe = recipe_for(Some(dialect.name), dialect.flags);
        anyhow::Ok(recipe.accepts_syntax(builder)?.then_some(recipe))
    })?;
    if let Some(recipe) = accepting
        && let Ok(build) = recipe.build(builder)?
    {
        return Ok(build);
    }
    Err(builder.refusal(&failed))
}

impl Recipe {
    /// Builds the source alone, or with its companions if it does not link alone. The inner error
    /// is the run of the compiler that failed.
    fn build(mut self, builder: &Builder) -> Result<Result<Build, Run>> {
        let alone = self.build_both_forms(builder)?;
        self.companions = builder.source.companions();
        match alone {
            Err(failed) if mentions(&failed, &LINK_ERRORS) && !self.companions.is_empty() => {
                self.build_both_forms(builder)
            }
            _ => Ok(alone),
        }
    }

    /// Builds the judged form, and starts the debug form in the background.
    fn build_both_forms(&self, builder: &Builder) -> Result<Result<Build, Run>> {
        let recipe = self.clone();
        let debug = builder.in_background(move |builder| recipe.build_debug_form(builder));

        let binary = builder.folder.join(format!("solution{EXE_SUFFIX}"));
        let run = self.compile(builder, JUDGED_FLAGS, &binary)?;
        if run.exit != Exit::Success {
            return Ok(Err(run));
        }
        let source = &builder.source;
        let mut notes = Vec::new();
        if !self.companions.is_empty() {
            let names = self.companions.iter();
            let names = names.map(|path| shown(&source.users_path_of(path)));
            let names = names.collect::<Vec<_>>().join(", ");
            notes.push(one_file_note(&source.original.name, &names));
        }
        Ok(Ok(Build {
            judged: Launch {
                words: vec![binary.into()],
                ..Launch::default()
            },
            debug: Some(debug),
            tool: self.tool.clone(),
            dialect: self.dialect.map(String::from),
            name_in_traces: None,
            build_command: Some(self.build_command(builder)),
            run_command: RUN_BINARY.into(),
            warnings: source.with_users_paths(&run.stderr),
            notes,
        }))
    }

    fn build_debug_form(&self, builder: &Builder) -> Option<DebugBuild> {
        let binary = builder.folder.join(format!("debug{EXE_SUFFIX}"));
        let run = self.compile(builder, SANITIZER_FLAGS, &binary).ok()?;
        (run.exit == Exit::Success).then(|| DebugBuild {
            launch: Launch {
                words: vec![binary.into()],
                variables: SANITIZER_OPTIONS,
                trace_signal: Some(TraceSignal::Abort),
            },
            is_sanitized: true,
            warnings: builder.source.with_users_paths(&run.stderr),
        })
    }

    fn compile(&self, builder: &Builder, flags: &str, binary: &Path) -> Result<Run> {
        let words = [self.tool.clone(), split(flags)].concat();
        let mut arguments = self.input_arguments(builder);
        arguments.extend(split(&self.link_flags(builder)).into_iter().map(Into::into));
        arguments.extend(["-o".into(), binary.into()]);
        // A precompiled header would be forced on the companions too.
        if self.family.language == CPP.language && self.companions.is_empty() {
            compile_with(builder, &words, builder.source.text(), &arguments)
        } else {
            builder.run_compiler(in_english(&words, &arguments))
        }
    }

    fn accepts_syntax(&self, builder: &Builder) -> Result<bool> {
        let mut compiler = in_english(&self.tool, &self.input_arguments(builder));
        compiler.arg("-fsyntax-only");
        Ok(builder.run_compiler(compiler)?.exit == Exit::Success)
    }

    /// The arguments that name the sources, and stop the compiler at its first error.
    fn input_arguments(&self, builder: &Builder) -> Vec<OsString> {
        let source = &builder.source;
        let mut arguments: Vec<OsString> = vec!["-Wfatal-errors".into()];
        arguments.extend(["-x".into(), self.family.language.into()]);
        arguments.push(source.path.clone().into());
        arguments.extend(self.companions.iter().map(Into::into));
        arguments
    }

    /// The flags for the linker, each after a space.
    fn link_flags(&self, builder: &Builder) -> String {
        let libraries = self.family.libraries;
        match windows_stack(builder.memory) {
            // Static, or else the program may load another compiler's DLLs from the `PATH`.
            Some(stack) => format!("{libraries} -static -Wl,--stack,{stack}"),
            None => libraries.into(),
        }
    }

    /// The command with which a user builds the judged form.
    fn build_command(&self, builder: &Builder) -> String {
        let source = &builder.source;
        // A flag needs no quotes, though the shell's rules would put some around a `=`.
        let spell = |word: &String| {
            if word.starts_with('-') {
                word.clone()
            } else {
                shell::quoted(word)
            }
        };
        let mut words = vec![self.tool[0].clone()];
        words.extend(self.tool[1..].iter().map(spell));
        let after_dialect = words.iter().position(|word| word.starts_with("-D"));
        words.insert(after_dialect.unwrap_or(1), "-O2".into());
        words.extend(["-o".into(), BINARY.into()]);
        // A compiler knows few extensions in capitals.
        let extension = source.users_path.extension().unwrap_or_default();
        if extension != extension.to_ascii_lowercase() {
            words.extend(["-x".into(), self.family.language.into()]);
        }
        words.push(shell::quoted(&source.users_path));
        for companion in &self.companions {
            words.push(shell::quoted(source.users_path_of(companion)));
        }
        words.join(" ") + &self.link_flags(builder)
    }
}

/// Runs the C++ compiler and flags of `words` with `arguments`, and with a precompiled header if
/// one suits the source's `text`. A failure that the header may have caused does not count.
pub fn compile_with(
    builder: &Builder,
    words: &[String],
    text: &str,
    arguments: &[OsString],
) -> Result<Run> {
    let identity = CPP_COMPILER.get().map(|compiler| &compiler.identity);
    let header = identity.and_then(|it| header_cache::find(builder, words, it, text));
    let Some(header) = header else {
        return builder.run_compiler(in_english(words, arguments));
    };
    let mut compiler = in_english(words, arguments);
    compiler.arg("-include").arg(header.path());
    let run = builder.run_compiler(compiler)?;
    if run.exit == Exit::Success || is_ordinary_error(&run) && header.is_intact() {
        return Ok(run);
    }
    let run = builder.run_compiler(in_english(words, arguments))?;
    if run.exit == Exit::Success && header.is_intact() && !works_alone(builder, words, &header)? {
        header.mark_as_broken();
    }
    Ok(run)
}

/// Whether an empty source compiles with `header`. If so, a failure was the source's doing, and no
/// reason to take the header from everybody else.
fn works_alone(builder: &Builder, words: &[String], header: &Header) -> Result<bool> {
    let mut compiler = in_english(words, &[]);
    compiler.arg("-include").arg(header.path());
    compiler.args(["-S", "-o", "-", "-x", CPP.language, "-"]);
    Ok(builder.run_compiler(compiler)?.exit == Exit::Success)
}

/// Whether a compiler refused the source for a reason that it gave, and did not itself break down.
fn is_ordinary_error(run: &Run) -> bool {
    run.stderr.lines().any(CompileError::is_error_line) && !mentions(run, &COMPILER_FAILURES)
}

/// Whether a line that starts one of the run's errors holds any of `phrases`.
fn mentions(run: &Run, phrases: &[&str]) -> bool {
    let mut errors = run.stderr.lines().filter(|line| line.contains("error: "));
    errors.any(|line| phrases.iter().any(|phrase| line.contains(phrase)))
}

/// A command for a compiler, with its messages in English so that we can search them.
fn in_english(words: &[String], arguments: &[OsString]) -> Command {
    let mut compiler = command(words);
    compiler.args(arguments).env("LC_ALL", "C");
    compiler
}

/// The first of the family's compilers that works, with the first standard that it knows.
fn find_compiler(family: &'static Family, builder: &Builder) -> Result<&'static Compiler> {
    if let Some(compiler) = family.found.get() {
        return Ok(compiler);
    }
    for &name in family.compilers {
        for &standard in family.standards {
            let words = split(&format!("{name} {standard} -v -E -x {} -", family.language));
            let mut compiler = in_english(&words, &[]);
            compiler.current_dir(&builder.folder);
            if let Some(run) = builder.probe(compiler, PROBE.as_bytes())? {
                let output = String::from_utf8_lossy(&run.stdout);
                return Ok(family.found.get_or_init(|| Compiler {
                    name,
                    standard,
                    identity: c_installation::identity(&run.stderr),
                    installation: Arc::new(c_installation::of_compiler(name, &run.stderr)),
                    has_bits_header: !output.contains("lacks_the_header"),
                }));
            }
        }
    }
    Err(builder.missing(family.needed))
}

/// Writes a `<bits/stdc++.h>` for a compiler that has none, as a Mac's has not, and gives the folder
/// to search. That is in the cache if possible, where the replay command finds it later.
fn supply_bits_header(builder: &Builder) -> Result<PathBuf> {
    let mut text = String::new();
    for name in STANDARD_HEADERS.split_whitespace() {
        text += &format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    }
    let write_below = |parent: &Path| {
        let folder = parent.join(header_cache::SUPPLIED);
        header_cache::write_if_different(&folder.join(BITS_HEADER), &text)?;
        anyhow::Ok(folder)
    };
    match header_cache::cache_folder().map(|cache| write_below(&cache)) {
        Some(Ok(folder)) => Ok(folder),
        _ => write_below(&builder.folder),
    }
}
