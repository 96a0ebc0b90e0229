//! Many changed forms of a C or C++ program, built together for the search for the line to change.

use crate::host::{Form, Recipe};
use anyhow::Result;
use std::time::Duration;
use upruns_core::program::{
    CHOICE, Exit, Group, Language, Limits, Run, Variant, Variants, compile_together, run_in_turn,
    with_switches,
};
use upruns_core::syntax::with_64_bit_long;

/// About what it takes to give a compiled program a new memory, and run it on a few values.
const START: Duration = Duration::from_millis(2);

/// The programs that hold the variants. Those with patches share one, and each other has its own.
pub struct Batch(Vec<Group<Recipe>>);

impl Batch {
    /// Builds variants of `base` in the dialect that built the `judged` program.
    pub fn build(
        judged: &Recipe,
        language: Language,
        base: &str,
        variants: &[Variant],
    ) -> Result<Self> {
        let compile = |text: &str| {
            let recipe = Recipe {
                form: Form::Quick,
                source: with_64_bit_long(text, language),
                ..judged.clone()
            };
            let build = recipe.build()?.run;
            Ok(match build.exit {
                Exit::Success => Ok(recipe),
                _ => Err(build.stderr),
            })
        };

        let (patched, alone): (Vec<usize>, Vec<usize>) =
            (0..variants.len()).partition(|&index| variants[index].patches.is_some());
        let mut groups = compile_together(patched, |indices| {
            compile(&with_switches(base, variants, indices))
        })?;
        for index in alone {
            if let Ok(output) = compile(&variants[index].text)? {
                let indices = vec![index];
                groups.push(Group { indices, output });
            }
        }
        Ok(Batch(groups))
    }
}

impl Variants for Batch {
    fn run(&self, indices: &[usize], inputs: &[&[u8]], limits: Limits) -> Result<Vec<Vec<Run>>> {
        run_in_turn(indices, inputs, |index, input| {
            let Some(group) = self.0.iter().find(|it| it.indices.contains(&index)) else {
                return Ok(None);
            };
            let environment = [format!("{CHOICE}={index}")];
            Ok(Some(group.output.run(&environment, input, limits)?.run))
        })
    }

    fn reckoned_start(&self) -> Duration {
        START
    }
}
