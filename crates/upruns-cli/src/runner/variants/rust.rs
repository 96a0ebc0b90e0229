//! Variants in Rust: one program, in which each is a module.

use super::batch::Batch;
use super::processes::Processes;
use crate::runner::build::Launch;
use crate::runner::compiler::{command, split};
use anyhow::Result;
use upruns_core::program::{CHOICE, Group, Language, Variant, Variants, variant_name};
use upruns_core::syntax::with_replacements;

/// Unoptimised, but with arithmetic that wraps as it does in the judged form.
const FLAGS: &str = "-Copt-level=0 -Cdebug-assertions=off -Ccodegen-units=1 --cap-lints=allow \
    --error-format=short --color=never";

/// A public function that is added to each variant to call its `main`, which is private to the
/// module.
const ENTRY: &str = "\npub fn upruns_main() -> ::std::process::ExitCode { ::std::process::Termination::report(main()) }\n";

/// Builds the variants.
pub fn build<'a>(batch: Batch<'a>, variants: &[Variant]) -> Result<Box<dyn Variants + 'a>> {
    for (index, variant) in variants.iter().enumerate() {
        let module = variant_name(index);
        let path = format!("crate::{module}::");
        let replacements = [("crate ::", path.as_str()), ("# [ macro_export ]", "")];
        let text = with_replacements(&variant.text, Language::Rust, &replacements);
        batch.write(&format!("{module}.rs"), &(text + ENTRY))?;
    }
    let mut words = batch.build.tool.clone();
    words.retain(|word| word != "-O");
    words.extend(split(FLAGS));
    let groups = batch.compile_together((0..variants.len()).collect(), |indices, binary| {
        let mut rustc = command(&words);
        rustc.arg(batch.write("main.rs", &chooser(indices))?);
        rustc.arg("-o").arg(binary);
        batch.builder.run_compiler(rustc)
    })?;
    let programs = groups.into_iter().map(|group| Group {
        output: Launch {
            words: vec![group.output.into()],
            ..Launch::default()
        },
        indices: group.indices,
    });
    Ok(Box::new(Processes::new(batch, variants.len(), programs)))
}

/// The crate's root, which runs the module that [`CHOICE`] names.
fn chooser(indices: &[usize]) -> String {
    let mut modules = String::new();
    let mut arms = String::new();
    for &index in indices {
        modules += &format!("mod {};\n", variant_name(index));
        arms += &format!("\"{index}\" => {}::upruns_main(),\n", variant_name(index));
    }
    format!(
        "{modules}fn main() -> std::process::ExitCode {{\n\
         match &*std::env::var(\"{CHOICE}\").unwrap() {{\n{arms}_ => unreachable!(),\n}}\n}}\n"
    )
}
