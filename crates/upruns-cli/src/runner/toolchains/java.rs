//! Java, whatever the file and its classes are called.

use crate::runner::build::{Build, DebugBuild, Launch, one_file_note};
use crate::runner::compiler::{Builder, command, split};
use crate::runner::installation::Installation;
use crate::runner::limits::TraceSignal;
use crate::runner::source::{Encoding, SourceFile};
use crate::system::files;
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::{fs, io};
use upruns_core::program::{CompileError, Exit, Run};
use upruns_core::shell;
use upruns_core::syntax::{TopLevelType, top_level_types};
use upruns_text::escaped;
use walkdir::WalkDir;

/// The compiler's command line.
///
/// The first flags make javac start sooner, bound its memory, and leave no statistics file behind
/// after a kill. The others make its messages English and UTF-8.
pub const JAVAC: &str = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Xmx1g \
    -J-XX:-UsePerfData -J-Duser.language=en -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 \
    -encoding UTF-8";

/// The flags that a run by hand can do without. They keep the JVM small, its numbers as on a judge
/// and its traces short enough to show whole, and leave no file outside the scratch folder.
const JVM_FLAGS: &str = "-XX:+UseSerialGC -Duser.language=en -Duser.country=US \
    -XX:MaxJavaStackTraceDepth=32 -XX:-UsePerfData -Djava.io.tmpdir=.";

/// The largest stack that the JVM allows.
const MOST_STACK_MIB: u64 = 1024;

/// A compiled class that has a `main` method.
struct MainClass {
    /// With its package, as in `a.b.Main`.
    full_name: String,
    reads_standard_input: bool,
}

pub fn find(builder: &Builder) -> Result<Arc<Installation>> {
    static FOUND: OnceLock<Arc<Installation>> = OnceLock::new();
    if let Some(found) = FOUND.get() {
        return Ok(Arc::clone(found));
    }
    let mut installation = Installation::of_system();
    installation.add_settings("java");
    for (name, flag_for_jvm) in [("java", ""), ("javac", "-J")] {
        let program = installation.find(name.as_ref());
        let home = match program.and_then(|program| home_around(&program)) {
            Some(home) => Some(home),
            None => ask_for_home(builder, name, flag_for_jvm)?,
        };
        if let Some(home) = home {
            // Up to Java 8, that is the folder `jre` within the installation.
            let home = if home.ends_with("jre") {
                files::folder(&home)
            } else {
                &home
            };
            installation.add_search_folder(home);
            installation.bypass_wrapper(name, &home.join("bin"));
        }
        installation.add_program(name);
    }
    Ok(Arc::clone(FOUND.get_or_init(|| Arc::new(installation))))
}

/// The installation of Java that `program` is a part of. A version manager's wrapper has none.
fn home_around(program: &Path) -> Option<PathBuf> {
    let program = program.canonicalize().ok()?;
    let home = program.parent()?.parent()?;
    home.join("lib")
        .join("modules")
        .is_file()
        .then(|| home.into())
}

/// Asks `java` or `javac` for its installation, which takes as long as a test.
fn ask_for_home(builder: &Builder, name: &str, flag_for_jvm: &str) -> Result<Option<PathBuf>> {
    let line = format!("{name} {flag_for_jvm}-XshowSettings:properties -version");
    let Some(run) = builder.probe(command(&split(&line)), b"")? else {
        return Ok(None);
    };
    let mut settings = run.stderr.lines().map(str::trim);
    Ok(settings.find_map(|line| Some(line.strip_prefix("java.home = ")?.into())))
}

/// Compiles the source, with the student's other files if it needs them, and picks the class to
/// run.
pub fn build(builder: &Builder) -> Result<Build> {
    let source = &builder.source;
    let types = top_level_types(source.text());
    // javac insists that a public class is in a file of its name. Judges rename the file.
    let public = types.iter().find(|it| it.is_public);
    let file_name = format!("{}.java", public.map_or("Main", |it| it.name));
    let copy = builder.folder.join(&file_name);
    let classes = builder.folder.join("classes");
    fs::write(&copy, source.text())
        .and_then(|()| fs::create_dir(&classes))
        .context("cannot write to a temporary folder")?;

    let mut notes = Vec::new();
    let mut others = Vec::new();
    let alone = compile(builder, &copy, &classes, &others)?;
    if alone.exit != Exit::Success {
        others = arguments_for_other_files(source, &alone);
        if others.is_empty() {
            return Err(builder.refusal(&alone));
        }
        let together = compile(builder, &copy, &classes, &others)?;
        if together.exit != Exit::Success {
            let has_companions = !source.companions().is_empty();
            return Err(builder.refusal(if has_companions { &together } else { &alone }));
        }
        let name = &source.original.name;
        notes.push(one_file_note(name, "classes from other files"));
    }

    let mut mains = main_classes(&classes)?;
    mains.sort_by_key(|main| rank(main, &types, source));
    let Some(MainClass { full_name, .. }) = mains.first() else {
        return Err(CompileError::new(&source.original, "no class has a main method").into());
    };
    if mains.len() > 1 {
        let name = escaped(full_name);
        notes.push(format!(
            "several classes have a main method, and that of {name} was run"
        ));
    }
    if source.encoding == Encoding::Narrow {
        notes.push(format!(
            "{} is not plain UTF-8, so a copy was converted; javac may refuse the file",
            source.original.name
        ));
    }

    // Without a bound on the heap, garbage would pile up past the memory limit.
    let heap = builder.memory >> 20;
    let stack = heap.min(MOST_STACK_MIB);
    let java = format!("java -Xmx{heap}m -Xss{stack}m -DONLINE_JUDGE=true");
    let words = split(&format!("{java} {JVM_FLAGS} -cp"));
    let mut words: Vec<OsString> = words.into_iter().map(Into::into).collect();
    words.extend([classes.into(), full_name.into()]);
    let judged = Launch {
        words,
        ..Launch::default()
    };

    // By hand it is built in a temporary folder, where a copy under another name does no harm.
    let by_hand = shell::copy_to_temporary(&source.users_path, &file_name);
    let mut javac = format!(
        "javac -encoding UTF-8 -d {} {}",
        by_hand.folder, by_hand.file
    );
    for argument in &others {
        javac += &format!(" {}", shell::quoted(source.users_path_of(argument)));
    }
    Ok(Build {
        debug: Some(DebugBuild::tracing(Launch {
            trace_signal: Some(TraceSignal::Quit),
            ..judged.clone()
        })),
        judged,
        name_in_traces: Some(file_name),
        build_command: Some(format!("{} && {javac}", by_hand.command)),
        run_command: format!("{java} -cp {} {}", by_hand.folder, shell::quoted(full_name)),
        notes,
        ..Build::default()
    })
}

/// Compiles `copy` into the folder `classes`. Its messages name the source, and not the copy.
fn compile(builder: &Builder, copy: &Path, classes: &Path, others: &[PathBuf]) -> Result<Run> {
    let mut javac = command(&split(JAVAC));
    // With the default class path, a `List.java` in the current folder would hide the library's.
    javac.arg("-cp").arg(classes).arg("-d").arg(classes);
    javac.arg(copy).args(others);
    let mut run = builder.run_compiler(javac)?;
    let path = builder.source.path.to_string_lossy();
    run.stderr = run.stderr.replace(&*copy.to_string_lossy(), &path);
    Ok(run)
}

/// The arguments that give javac the student's other files, after a build `alone` has failed.
fn arguments_for_other_files(source: &SourceFile, alone: &Run) -> Vec<PathBuf> {
    let companions = source.companions();
    let signs = ["cannot find symbol", "does not exist"];
    let lacks_class = signs.iter().any(|sign| alone.stderr.contains(sign));
    if companions.is_empty() && lacks_class {
        vec!["-sourcepath".into(), source.folder().into()]
    } else {
        companions
    }
}

/// A key that is lowest for the class that a person would run: one of the source's own, with a name
/// that says so, or else one that reads the input, or else the first.
fn rank(main: &MainClass, types: &[TopLevelType], source: &SourceFile) -> impl Ord + use<> {
    let name = main.full_name.rsplit('.').next();
    let public = types.iter().find(|it| it.is_public);
    let telling_names = [
        public.map(|it| it.name),
        source.users_path.file_stem().and_then(|it| it.to_str()),
        Some("Main"),
        Some("Solution"),
    ];
    let by_name = telling_names.iter().position(|&telling| telling == name);
    let place = types.iter().position(|it| Some(it.name) == name);
    (
        place.is_none(),
        by_name.unwrap_or(telling_names.len()),
        !main.reads_standard_input,
        place,
    )
}

/// The compiled classes below `folder` that have `main(String[])`, in the order of their names.
fn main_classes(folder: &Path) -> io::Result<Vec<MainClass>> {
    let mut mains = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_dir() {
            continue;
        }
        // A class file holds each name that it uses as a 1, its length in two bytes, and its text.
        let class = fs::read(&path)?;
        let holds = |constant: &[u8]| class.windows(constant.len()).any(|at| at == constant);
        if holds(b"\x01\x00\x04main") && holds(b"([Ljava/lang/String;)V") {
            let name = path
                .strip_prefix(folder)
                .unwrap_or(&path)
                .with_extension("");
            mains.push(MainClass {
                full_name: name.to_string_lossy().replace(['/', '\\'], "."),
                reads_standard_input: holds(b"\x01\x00\x02in"),
            });
        }
    }
    Ok(mains)
}
