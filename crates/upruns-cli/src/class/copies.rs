//! Finding the programs that are one of `upruns submission`'s, or a classmate's, apart from names,
//! comments and layout.

use super::hand_in::{Candidate, HandIn};
use super::listing::all_listed;
use std::collections::{BTreeMap, BTreeSet};
use upruns_core::judge::Problem;
use upruns_core::program::Language;
use upruns_core::syntax::Fingerprint;

/// What a row says of a program that is one of ours, after "same as".
const OURS: &str = "upruns submission";

/// The most classmates that a row names. The others' rows say the same.
const MOST_CLASSMATES: usize = 3;

/// The fewest tokens at which two equal programs are named. Reading a list, one plain loop and
/// printing take fewer, and two students may well write those alike.
fn fewest_tokens(language: Language) -> usize {
    match language {
        Language::Python => 110,
        Language::C | Language::Cpp | Language::Java | Language::Rust => 150,
    }
}

/// Sets `same_as` for each such program.
pub fn mark(hand_ins: &mut [HandIn], problem: &dyn Problem) {
    let ours = our_solutions(hand_ins, problem);
    let mut holders: BTreeMap<Vec<Fingerprint>, Vec<usize>> = BTreeMap::new();
    for (index, hand_in) in hand_ins.iter().enumerate() {
        let telling = hand_in
            .candidates
            .iter()
            .filter(|it| is_telling(hand_in, it));
        for fingerprints in BTreeSet::from_iter(telling.map(|it| &it.fingerprints)) {
            holders.entry(fingerprints.clone()).or_default().push(index);
        }
    }
    let labels: Vec<String> = hand_ins.iter().map(|it| it.owner.label()).collect();
    for (index, hand_in) in hand_ins.iter_mut().enumerate() {
        for candidate in &mut hand_in.candidates {
            if candidate.fingerprints.iter().any(|it| ours.contains(it)) {
                candidate.same_as = OURS.into();
            } else if let Some(holders) = holders.get(&candidate.fingerprints) {
                let others = holders.iter().filter(|&&other| other != index);
                let count = holders.len() - usize::from(holders.binary_search(&index).is_ok());
                let first = others.take(MOST_CLASSMATES).map(|&other| &labels[other]);
                candidate.same_as = all_listed(&Vec::from_iter(first));
                if count > MOST_CLASSMATES {
                    candidate.same_as += &format!(" and {} more", count - MOST_CLASSMATES);
                }
            }
        }
    }
}

/// The fingerprints of our solutions in the languages that the class uses.
fn our_solutions(hand_ins: &[HandIn], problem: &dyn Problem) -> BTreeSet<Fingerprint> {
    let mut languages = BTreeSet::new();
    for hand_in in hand_ins {
        languages.extend(hand_in.candidates.iter().map(|it| hand_in.language(it)));
    }
    let mut ours = BTreeSet::new();
    for language in languages {
        let plain = problem.facts().solutions.get(language);
        ours.extend(plain.map(|it| Fingerprint::of(it.text, language)));
        if language == Language::Rust {
            ours.insert(Fingerprint::of(&problem.tuned_submission(), language));
        }
    }
    ours
}

/// Whether it would say anything that a classmate has this program too.
fn is_telling(hand_in: &HandIn, candidate: &Candidate) -> bool {
    let tokens: usize = candidate.fingerprints.iter().map(|it| it.tokens).sum();
    !candidate.may_be_starter && tokens >= fewest_tokens(hand_in.language(candidate))
}
