//! New text for parts of a source. A change is kept in this form until it is tried.

use std::ops::Range;

/// New text for some bytes of a source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn new(bytes: Range<usize>, text: impl Into<String>) -> Self {
        Edit {
            bytes,
            text: text.into(),
        }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Edit::new(at..at, text)
    }

    /// An edit that changes nothing. Joined with others, it stretches them to reach `at`, so that
    /// the change covers a statement whose meaning it alters but whose text it keeps.
    pub fn reach(at: usize) -> Self {
        Edit::insert(at, "")
    }

    /// One edit that makes all of `edits`, or `None` if two of them overlap.
    pub fn join(source: &str, mut edits: Vec<Edit>) -> Option<Edit> {
        edits.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
        let mut joined = Edit::insert(edits.first()?.bytes.start, "");
        for edit in edits {
            joined.text += source.get(joined.bytes.end..edit.bytes.start)?;
            joined.text += &edit.text;
            joined.bytes.end = edit.bytes.end;
        }
        Some(joined)
    }

    /// The same edit, without the text at either end that it leaves as it is.
    pub fn trimmed(&self, source: &str) -> Edit {
        fn shared(old: impl Iterator<Item = char>, new: impl Iterator<Item = char>) -> usize {
            let same = old.zip(new).take_while(|(old, new)| old == new);
            same.map(|(old, _)| old.len_utf8()).sum()
        }
        let old = &source[self.bytes.clone()];
        let start = shared(old.chars(), self.text.chars());
        let end = shared(old[start..].chars().rev(), self.text[start..].chars().rev());
        Edit::new(
            self.bytes.start + start..self.bytes.end - end,
            &self.text[start..self.text.len() - end],
        )
    }

    pub fn changes_nothing(&self, source: &str) -> bool {
        source[self.bytes.clone()] == self.text
    }
}

/// The source with `edits` made, which are in order and do not overlap.
pub fn apply(source: &str, edits: &[Edit]) -> String {
    let mut changed = String::new();
    let mut copied = 0;
    for edit in edits {
        changed += &source[copied..edit.bytes.start];
        changed += &edit.text;
        copied = edit.bytes.end;
    }
    changed + &source[copied..]
}

/// The edits of `source` that make `first`, and then `second` in its result. Those that touch
/// become one, and the others stay apart.
pub fn compose(source: &str, first: &[Edit], second: &[Edit]) -> Vec<Edit> {
    let mut edits = first.to_vec();
    // From the last to the first, so that each still finds its bytes.
    for edit in second.iter().rev() {
        let changed = apply(source, &edits);
        let edit = edit.trimmed(&changed);
        let spans = spans_in_result(&edits);
        let from = spans.partition_point(|span| span.end < edit.bytes.start);
        let to = spans.partition_point(|span| span.start <= edit.bytes.end);
        let mut span = edit.bytes.clone();
        for touched in &spans[from..to] {
            span = span.start.min(touched.start)..span.end.max(touched.end);
        }
        let text = [
            &changed[span.start..edit.bytes.start],
            &edit.text,
            &changed[edit.bytes.end..span.end],
        ];
        let bytes = undo_shift(&edits[..from], span.start)..undo_shift(&edits[..to], span.end);
        edits.splice(from..to, [Edit::new(bytes, text.concat())]);
    }
    edits.retain(|edit| !edit.changes_nothing(source));
    edits
}

/// The byte of the source that has become `byte` through `edits`. Within new text it is only near.
pub fn byte_before(edits: &[Edit], byte: usize) -> usize {
    let earlier = spans_in_result(edits).partition_point(|span| span.end <= byte);
    undo_shift(&edits[..earlier], byte)
}

/// Where the text of each edit stands once all are made.
fn spans_in_result(edits: &[Edit]) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    let (mut added, mut removed) = (0, 0);
    for edit in edits {
        let start = edit.bytes.start + added - removed;
        spans.push(start..start + edit.text.len());
        added += edit.text.len();
        removed += edit.bytes.len();
    }
    spans
}

/// Where `byte` stood before the `earlier` edits moved it.
fn undo_shift(earlier: &[Edit], byte: usize) -> usize {
    let added: usize = earlier.iter().map(|edit| edit.text.len()).sum();
    let removed: usize = earlier.iter().map(|edit| edit.bytes.len()).sum();
    byte + removed - added
}

#[cfg(test)]
mod tests {
    use super::*;

    fn random_edits(random: &mut fastrand::Rng, source: &str) -> Vec<Edit> {
        let mut cuts = Vec::from_iter((0..4).map(|_| random.usize(..=source.len())));
        cuts.sort();
        let edit = |cut: &[usize]| Edit::new(cut[0]..cut[1], &"abba"[random.usize(..=4)..]);
        cuts.chunks(2).map(edit).collect()
    }

    #[test]
    fn composed_edits_give_the_text_that_they_give_in_turn() {
        let mut random = fastrand::Rng::with_seed(1);
        let source = "abcabcabcabcabcabcabc";
        for _ in 0..2_000 {
            let mut text = source.to_owned();
            let mut composed = Vec::new();
            for _ in 0..3 {
                let edits = random_edits(&mut random, &text);
                composed = compose(source, &composed, &edits);
                text = apply(&text, &edits);
                assert_eq!(apply(source, &composed), text);
            }
        }
    }
}
