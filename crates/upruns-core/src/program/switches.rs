//! One C or C++ source that holds a batch of variants, and chooses one when it starts.
//!
//! A patched statement `S` becomes `if (patched here) { if (variant == 3) { ... } ... } else S`. So
//! the compiler reads the headers and the unchanged code once, and each variant adds only a
//! statement or two.

use super::variants::{Patch, Variant, variant_name};
use std::collections::BTreeMap;

/// The environment variable that tells a program of many variants the index of the one to be.
pub const CHOICE: &str = "UPRUNS_VARIANT";

/// Reads the choice before `main` starts. It includes no header, since the names in one could
/// clash with the program's. A runner may instead link in code that sets `upruns_variant`.
const CHOOSER: &str = r#"
#define UPRUNS_QUOTE(text) #text
#define UPRUNS_SYMBOL(prefix, name) UPRUNS_QUOTE(prefix) name
char *upruns_getenv(const char *) __asm__(UPRUNS_SYMBOL(__USER_LABEL_PREFIX__, "getenv"));
int upruns_variant = 0;
__attribute__((constructor(101))) static void upruns_choose(void) {
    const char *c = upruns_getenv("CHOICE");
    for (; c && *c; c++) upruns_variant = 10 * upruns_variant + *c - '0';
}
"#;

/// What is put at one byte of the source.
#[derive(Default)]
struct Insertion<'a> {
    /// How many of the blocks that `declaring` opens end here.
    closing_braces: usize,
    /// The patches that replace the rest of the block from here, each with its variant's index.
    declaring: Vec<(usize, &'a Patch)>,
    /// The variants with a patch that starts earlier, and also replaces the statement here.
    skipping: Vec<usize>,
    /// The other patches that start here.
    plain: Vec<(usize, &'a Patch)>,
}

/// The source `base` with the patches of the `variants` at `indices`.
pub fn with_switches(base: &str, variants: &[Variant], indices: &[usize]) -> String {
    let mut insertions: BTreeMap<usize, Insertion> = BTreeMap::new();
    for &index in indices {
        for patch in variants[index].patches.iter().flatten() {
            let Some((&first, later)) = patch.starts.split_first() else {
                continue;
            };
            let here = insertions.entry(first).or_default();
            if patch.declares {
                let opens_block = here.declaring.is_empty();
                here.declaring.push((index, patch));
                insertions.entry(patch.end).or_default().closing_braces += usize::from(opens_block);
            } else {
                here.plain.push((index, patch));
                for &start in later {
                    insertions.entry(start).or_default().skipping.push(index);
                }
            }
        }
    }
    let mut switched = CHOOSER.replace("CHOICE", CHOICE);
    let mut copied = 0;
    for (byte, insertion) in insertions {
        switched += &base[copied..byte];
        copied = byte;
        switched += &"}".repeat(insertion.closing_braces);
        if !insertion.declaring.is_empty() {
            switched += &switch(&insertion.declaring, variants.len());
            switched += "{ ";
        }
        for index in insertion.skipping {
            switched += &format!(" if (upruns_variant == {index}) {{}} else ");
        }
        switched += &switch(&insertion.plain, variants.len());
    }
    switched + &base[copied..]
}

/// An `if` that runs the chosen one of `patches`, up to its `else`. Errors in each name its variant.
fn switch(patches: &[(usize, &Patch)], variants: usize) -> String {
    if patches.is_empty() {
        return String::new();
    }
    // With a digit for each variant, one that has no patch here skips them all in one step.
    let mut digits = vec!['0'; variants];
    let mut cases = String::new();
    for &(index, patch) in patches {
        digits[index] = '1';
        cases += &format!("\n#line 1 \"{}\"\n", variant_name(index));
        cases += &format!("if (upruns_variant == {index}) {{\n{}\n}}", patch.text);
    }
    let digits = String::from_iter(digits);
    format!(" if (\"{digits}\"[upruns_variant] == '1') {{{cases}\n#line 1 \"unchanged\"\n}} else ")
}
