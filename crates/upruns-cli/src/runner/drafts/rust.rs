//! Drafts in Rust: one program, in which each is a module.

use super::batch::{Batch, CHOICE, Processes, name};
use crate::runner::build::Launch;
use crate::runner::compiler::{command, split};
use anyhow::Result;
use upruns_core::program::{Draft, Drafts};

/// Unoptimised, but with arithmetic that wraps as it does in the judged form.
const FLAGS: &str = "-Copt-level=0 -Cdebug-assertions=off -Ccodegen-units=1 --cap-lints=allow \
    --error-format=short --color=never";

/// A public function that is added to each draft to call its `main`, which is private to the
/// module.
const ENTRY: &str = "\npub fn upruns_main() -> ::std::process::ExitCode { ::std::process::Termination::report(main()) }\n";

/// Builds the drafts. It gives `None` if none compiles as a module.
pub fn build<'a>(batch: Batch<'a>, drafts: &[Draft]) -> Result<Option<Box<dyn Drafts + 'a>>> {
    for (index, draft) in drafts.iter().enumerate() {
        let module = name(index);
        let text = draft.text.replace("crate::", &format!("crate::{module}::"));
        batch.write(
            &format!("{module}.rs"),
            &(text.replace("#[macro_export]", "") + ENTRY),
        )?;
    }
    let mut words = batch.build.tool.clone();
    words.retain(|word| word != "-O");
    words.extend(split(FLAGS));
    let groups = batch.compile_together((0..drafts.len()).collect(), |indices, binary| {
        let mut rustc = command(&words);
        rustc.arg(batch.write("main.rs", &chooser(indices))?);
        rustc.arg("-o").arg(binary);
        batch.builder.run_compiler(rustc)
    })?;
    if groups.is_empty() {
        return Ok(None);
    }
    let mut launches = vec![None; drafts.len()];
    for group in groups {
        let launch = Launch {
            words: vec![group.output.into()],
            ..Launch::default()
        };
        for index in group.indices {
            launches[index] = Some((launch.clone(), index.to_string()));
        }
    }
    Ok(Some(Box::new(Processes::new(batch, launches))))
}

/// The crate's root, which runs the module that [`CHOICE`] names.
fn chooser(indices: &[usize]) -> String {
    let mut modules = String::new();
    let mut arms = String::new();
    for &index in indices {
        modules += &format!("mod {};\n", name(index));
        arms += &format!("\"{index}\" => {}::upruns_main(),\n", name(index));
    }
    format!(
        "{modules}fn main() -> std::process::ExitCode {{\n\
         match &*std::env::var(\"{CHOICE}\").unwrap() {{\n{arms}_ => unreachable!(),\n}}\n}}\n"
    )
}
