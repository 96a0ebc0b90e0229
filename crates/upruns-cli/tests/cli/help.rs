use crate::upruns;

fn stdout(arguments: &str) -> String {
    String::from_utf8(
        upruns(arguments)
            .assert()
            .success()
            .get_output()
            .stdout
            .clone(),
    )
    .unwrap()
}

const VERBS: [&str; 9] = [
    "solve",
    "explain",
    "validate",
    "generate",
    "check",
    "test",
    "submission",
    "package",
    "completions",
];

#[test]
fn every_verb_has_an_example_in_its_help() {
    for verb in VERBS {
        let help = stdout(&format!("{verb} --help"));
        let (_, examples) = help.split_once("Example").expect(verb);
        assert!(examples.contains(&format!("upruns {verb} ")), "{help}");
    }
}

#[test]
fn every_shell_completes_every_verb() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = stdout(&format!("completions {shell}"));
        assert!(VERBS.iter().all(|verb| script.contains(verb)), "{shell}");
    }
}
