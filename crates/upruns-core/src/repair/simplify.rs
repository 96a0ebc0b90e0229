//! Dropping the parts of a change that it works without.

use super::edit::{self, Edit};
use super::effort::Effort;
use super::screening::{Batch, Screen};
use super::trials::{RIGHT, Trial};
use crate::program::Variant;
use anyhow::Result;

/// As few of `edits` as still pass every trial that all of them pass. `further` are trials besides
/// the screen's own. What it costs is added to `spent`.
pub fn simplify(
    screen: &Screen,
    mut edits: Vec<Edit>,
    further: &[&Trial],
    is_sanitized: bool,
    spent: &mut Effort,
) -> Result<Vec<Edit>> {
    let source = &screen.source.text;
    while edits.len() > 1 {
        let without = |index: usize| [&edits[..index], &edits[index + 1..]].concat();
        let mut choices = Vec::from_iter((0..edits.len()).map(without));
        choices.push(edits.clone());
        let variant = |edits: &Vec<Edit>| Variant {
            text: edit::apply(source, edits),
            patches: None,
        };
        let variants = Vec::from_iter(choices.iter().map(variant));
        let batch = screen.build(source, &variants, is_sanitized, spent)?;
        match first_as_good_as_the_last(screen, &batch, variants.len(), further, spent)? {
            Some(index) => edits = choices.swap_remove(index),
            None => break,
        }
    }
    Ok(edits)
}

/// The first of a batch of `count` variants that passes every trial that the last one passes.
fn first_as_good_as_the_last(
    screen: &Screen,
    batch: &Batch,
    count: usize,
    further: &[&Trial],
    spent: &mut Effort,
) -> Result<Option<usize>> {
    let trials = &screen.trials;
    let mut groups = vec![Vec::from_iter(&trials.tiny), Vec::from_iter(&trials.medium)];
    groups.extend(further.iter().map(|&trial| vec![trial]));
    groups.retain(|group| !group.is_empty());

    let mut indices = Vec::from_iter(0..count);
    for group in groups {
        let results = batch.closeness(&indices, &group, spent)?;
        let Some(Some(whole)) = results.last() else {
            return Ok(None);
        };
        let mut is_as_good = results.iter().map(|result| {
            let mut pairs = result.iter().flatten().zip(whole);
            result.is_some() && pairs.all(|(&part, &whole)| part == RIGHT || whole != RIGHT)
        });
        indices.retain(|_| is_as_good.next() == Some(true));
        if indices.len() == 1 {
            return Ok(None);
        }
    }
    Ok(Some(indices[0]))
}
