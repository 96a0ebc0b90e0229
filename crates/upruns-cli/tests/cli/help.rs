use crate::printed;

const VERBS: [&str; 11] = [
    "statement",
    "solve",
    "explain",
    "validate",
    "generate",
    "check",
    "test",
    "grade",
    "submission",
    "package",
    "completions",
];

#[test]
fn every_verb_has_an_example_in_its_help() {
    for verb in VERBS {
        let help = printed(&format!("{verb} --help"));
        let (_, examples) = help.split_once("Example").expect(verb);
        assert!(examples.contains(&format!("upruns {verb} ")), "{help}");
    }
}

#[test]
fn every_shell_completes_every_verb() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = printed(&format!("completions {shell}"));
        assert!(VERBS.iter().all(|verb| script.contains(verb)), "{shell}");
    }
}
