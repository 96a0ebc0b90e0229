//! Variants in Java: a package each, which one javac compiles and `VariantServer.java` runs.

use super::batch::{Batch, CANNOT_WRITE};
use super::server::Servers;
use crate::runner::build::Launch;
use crate::runner::compiler::{command, split};
use crate::runner::toolchains::java::JAVAC;
use anyhow::{Context, Result};
use std::fs;
use std::path::Path;
use std::time::Duration;
use upruns_core::program::{Group, Language, Variant, Variants, variant_name};
use upruns_core::syntax::{Code, with_replacements, without_package};

/// Makes javac report the errors of every variant, and go on to the later kinds of error. The last
/// flag spares each run the making of classes that join strings.
const FLAGS: &str =
    "-nowarn -proc:none -Xmaxerrs 100000 -XDshould-stop.ifError=FLOW -XDstringConcat=inline";

/// The server's runs are too short to gain from the slower of the JVM's two compilers.
const JVM_FLAG: &str = "-XX:TieredStopAtLevel=1";

/// About what it takes to load a variant's classes, and run it on a few values.
const LOAD: Duration = Duration::from_millis(3);

/// Calls that would end the server or bypass its streams, each with the text that replaces it.
const REPLACEMENTS: [(&str, &str); 3] = [
    ("System . exit", "upruns.VariantServer.exit"),
    ("new FileInputStream ( FileDescriptor . in )", "System.in"),
    (
        "new FileOutputStream ( FileDescriptor . out )",
        "System.out",
    ),
];

/// Whether a source opens the standard streams in a way that the server cannot redirect.
pub fn bypasses_the_server(source: &str) -> bool {
    let text = in_package(source, "");
    let code = Code::parse(&text, Language::Java);
    let is_stream =
        |it| code.reads(it, "FileDescriptor .") || code.text(it).starts_with("\"/dev/std");
    (0..code.tokens.len()).any(is_stream)
}

/// Builds the variants.
pub fn build<'a>(batch: Batch<'a>, variants: &[Variant]) -> Result<Box<dyn Variants + 'a>> {
    let file_name = batch.build.name_in_traces.as_deref().unwrap_or("Main.java");
    let file_of = |index| format!("{}/{file_name}", variant_name(index));
    for (index, variant) in variants.iter().enumerate() {
        batch.write(
            &file_of(index),
            &in_package(&variant.text, &variant_name(index)),
        )?;
    }
    let server = batch.write("VariantServer.java", include_str!("VariantServer.java"))?;
    let groups = batch.compile_together((0..variants.len()).collect(), |indices, classes| {
        fs::create_dir(classes).context(CANNOT_WRITE)?;
        let mut javac = command(&split(&format!("{JAVAC} {FLAGS}")));
        javac.current_dir(batch.folder());
        javac
            .arg("-cp")
            .arg(classes)
            .arg("-d")
            .arg(classes)
            .arg(&server);
        javac.args(indices.iter().map(|&index| file_of(index)));
        batch.builder.run_compiler(javac)
    })?;

    // The variants are moved off the class path, so that each run can load its own afresh.
    let packages = batch.folder().join("packages");
    fs::create_dir(&packages).context(CANNOT_WRITE)?;
    let mut indices = Vec::new();
    for group in &groups {
        for &index in &group.indices {
            let package = variant_name(index);
            fs::rename(group.output.join(&package), packages.join(&package))
                .context(CANNOT_WRITE)?;
            indices.push(index);
        }
    }
    let server = groups.first().map(|group| Group {
        output: server_launch(&batch.build.judged, &group.output, &packages),
        indices,
    });
    Ok(Box::new(Servers {
        batch,
        servers: Vec::from_iter(server),
        reckoned_start: LOAD,
    }))
}

/// How the server is started, whose own class is below `classes`.
fn server_launch(judged: &Launch, classes: &Path, packages: &Path) -> Launch {
    let mut launch = judged.clone();
    // The judged command ends with its class path and its main class.
    let main_class = launch.words.pop().unwrap_or_default();
    let main_class = main_class.to_string_lossy();
    let simple_name = main_class.rsplit('.').next().unwrap_or_default();
    launch.words.pop();
    launch.words.insert(1, JVM_FLAG.into());
    launch.words.extend([
        classes.into(),
        "upruns.VariantServer".into(),
        packages.into(),
        simple_name.into(),
    ]);
    launch
}

/// A source in this package and no other, and fit to run inside the server.
fn in_package(source: &str, package: &str) -> String {
    let text = with_replacements(&without_package(source), Language::Java, &REPLACEMENTS);
    format!("package {package};\n{text}")
}
