//! One C or C++ source that holds many patches, and chooses one when it starts.
//!
//! A patched statement `S` becomes `if (place == 7) { if (draft == 3) { ... } ... } else S`. So the
//! compiler reads the headers and the unchanged code once, and each draft adds only a statement.

use super::batch::{CHOICE, name};
use std::collections::BTreeMap;
use upruns_core::program::Patch;

/// Reads the choice before `main` starts. It includes no header, since the names in one could
/// clash with the program's.
const CHOOSER: &str = r#"
#define UPRUNS_QUOTE(text) #text
#define UPRUNS_SYMBOL(prefix, name) UPRUNS_QUOTE(prefix) name
char *upruns_getenv(const char *) __asm__(UPRUNS_SYMBOL(__USER_LABEL_PREFIX__, "getenv"));
static int upruns_place, upruns_draft;
__attribute__((constructor)) static void upruns_choose(void) {
    const char *c = upruns_getenv("CHOICE");
    for (; *c != ' '; c++) upruns_place = 10 * upruns_place + *c - '0';
    for (c++; *c; c++) upruns_draft = 10 * upruns_draft + *c - '0';
}
"#;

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

/// The value of [`CHOICE`] that turns a patch on.
pub fn choice(index: usize, patch: &Patch) -> String {
    format!("{} {index}", place(patch).unwrap_or(0))
}

/// A positive number for the place where a patch starts. The program compares it once there, and so
/// skips all the patches of a place that is not chosen.
fn place(patch: &Patch) -> Option<usize> {
    Some(2 * patch.starts.first()? + usize::from(patch.scope_end.is_some()))
}

/// The source with all of `patches`, each of which comes with its draft's index.
pub fn with_switches(source: &str, patches: &[(usize, &Patch)]) -> String {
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
    let mut switched = CHOOSER.replace("CHOICE", CHOICE);
    let mut copied = 0;
    for (byte, insertion) in insertions {
        switched += &source[copied..byte];
        copied = byte;
        switched += &"}".repeat(insertion.closing_braces);
        if !insertion.scoped.is_empty() {
            switched += &switch(&insertion.scoped);
            switched += "{ ";
        }
        for index in insertion.skipping {
            switched += &format!(" if (upruns_draft == {index}) {{}} else ");
        }
        switched += &switch(&insertion.plain);
    }
    switched + &source[copied..]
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
