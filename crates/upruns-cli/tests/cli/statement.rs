use crate::{printed, upruns};

#[test]
fn both_forms_give_the_limits_samples_groups_and_origin() {
    let dictator = [
        "200,000",
        "1,000,000",
        "5,000",
        "2 1 4 5 3 7",
        "2 4 5 7\n1 3",
        "31",
        "Joshua",
        "CC BY-SA",
        "https://github.com/Kodsport/swedish-olympiad-2026",
    ];
    let meow = [
        "100,000",
        "2,000",
        "2 1 4 3",
        "1 4 2 3",
        "6 5 4 3 2 1",
        "fall, then rise",
        "34",
        "Luogu",
        "https://www.luogu.com.cn/problem/P11396",
    ];
    for (problem, facts) in [("dictator", dictator), ("meow", meow)] {
        for form in ["", "--html -"] {
            let statement = printed(&format!("statement {problem} {form}"));
            for fact in facts.iter().chain(&["1 s", "256 MiB"]) {
                assert!(statement.contains(fact), "{fact} in {statement}");
            }
            assert!(!statement.contains(['$', '\\']), "TeX in {statement}");
            for hint in ["search", "greedy", "sweep", "patience", "neighbour", "O("] {
                assert!(!statement.contains(hint), "{hint} in {statement}");
            }
        }
    }
}

#[test]
fn max_n_bounds_the_input_the_groups_and_the_samples() {
    assert!(printed("statement meow --max-n 300000").contains("(1 <= N <= 300,000)"));
    let small = printed("statement meow --max-n 4");
    assert!(small.contains("16  N <= 4\n"), "{small}");
    assert!(
        small.contains("2 1 4 3") && !small.contains("6 5 4"),
        "{small}"
    );
}

#[test]
fn the_handout_is_one_file_that_loads_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("handout.html");
    let written = upruns("statement dictator --html").arg(&path);
    written.assert().success().stdout_eq("");
    let handout = std::fs::read_to_string(path).unwrap();
    assert!(handout.starts_with("<!doctype html>"));
    for outside in ["src=", "<link", "<script", "url(", "@import"] {
        assert!(!handout.contains(outside), "{outside}");
    }
}
