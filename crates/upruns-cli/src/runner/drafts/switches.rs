//! One C or C++ source that holds many patches, and chooses one when it starts.
//!
//! A patched statement `S` becomes `if (place == 7) { if (draft == 3) { ... } ... } else S`. So the
//! compiler reads the headers and the unchanged code once, and each draft adds only a statement.

use super::workshop::{CHOICE, name};
use std::collections::BTreeMap;
use upruns_core::program::Patch;

/// `signed`, since contest code often redefines `int`.
const DECLARATIONS: &str = "extern signed upruns_place, upruns_draft;\n";

/// What is put at one byte of the source.
#[derive(Default)]
struct Insertion<'a> {
    /// How many of the blocks that `scoped` opens end here.
    closing_braces: usize,
    /// The patches that replace the rest of the block from here, each with its draft's index.
    scoped: Vec<(usize, &'a Patch)>,
    /// The drafts whose patch starts earlier, and also replaces the statement here.
    skipping: Vec<usize>,
    /// The other patches that start here.
    plain: Vec<(usize, &'a Patch)>,
}

/// A second source for the same program, which reads the choice before `main` starts.
pub fn chooser() -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n\
         int upruns_place = -1, upruns_draft = -1;\n\
         __attribute__((constructor)) static void choose(void) {{\n\
         sscanf(getenv(\"{CHOICE}\"), \"%d %d\", &upruns_place, &upruns_draft);\n}}\n"
    )
}

/// The value of [`CHOICE`] that turns a patch on.
pub fn choice(index: usize, patch: &Patch) -> String {
    place(patch).map_or(String::new(), |place| format!("{place} {index}"))
}

/// A number for where a patch is switched. One test of it passes over all the patches there.
fn place(patch: &Patch) -> Option<usize> {
    Some(2 * patch.starts.first()? + usize::from(patch.scope_end.is_some()))
}

/// The source with all of `patches`, each of which comes with its draft's index.
pub fn weave(source: &str, patches: &[(usize, &Patch)]) -> String {
    let mut insertions: BTreeMap<usize, Insertion> = BTreeMap::new();
    for &(index, patch) in patches {
        let Some((&first, later)) = patch.starts.split_first() else {
            continue;
        };
        let here = insertions.entry(first).or_default();
        if let Some(end) = patch.scope_end {
            let opens_block = here.scoped.is_empty();
            here.scoped.push((index, patch));
            insertions.entry(end).or_default().closing_braces += usize::from(opens_block);
        } else {
            here.plain.push((index, patch));
            for &start in later {
                insertions.entry(start).or_default().skipping.push(index);
            }
        }
    }
    let mut woven = String::from(DECLARATIONS);
    let mut copied = 0;
    for (byte, insertion) in insertions {
        woven += &source[copied..byte];
        copied = byte;
        woven += &"}".repeat(insertion.closing_braces);
        if !insertion.scoped.is_empty() {
            woven += &switch(&insertion.scoped);
            woven += "{ ";
        }
        for index in insertion.skipping {
            woven += &format!(" if (upruns_draft == {index}) {{}} else ");
        }
        woven += &switch(&insertion.plain);
    }
    woven + &source[copied..]
}

/// An `if` that runs the chosen one of `patches`, up to its `else`. Errors in each name its draft.
fn switch(patches: &[(usize, &Patch)]) -> String {
    let Some(place) = patches.first().and_then(|(_, patch)| place(patch)) else {
        return String::new();
    };
    let mut text = format!(" if (upruns_place == {place}) {{");
    for (index, patch) in patches {
        text += &format!("\n#line 1 \"{}\"\n", name(*index));
        text += &format!("if (upruns_draft == {index}) {{\n{}\n}}", patch.text);
    }
    text + "\n#line 1 \"unchanged\"\n} else "
}
