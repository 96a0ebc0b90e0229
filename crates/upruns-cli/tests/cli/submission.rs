use crate::upruns;
use snapbox::cmd::Command;

#[test]
fn each_submission_credits_its_problem_and_solves_a_sample() {
    let cases = [
        (
            "dictator",
            "by Joshua Andersson",
            "5\n3 4\n1\n",
            "4\n5 3 1 4\n",
        ),
        ("meow", "Luogu P11396", "1 3 2\n", "3\n2 3 1\n"),
    ];
    for (problem, credit, answer, input) in cases {
        let folder = tempfile::tempdir().unwrap();
        let (source, program) = (folder.path().join("a.rs"), folder.path().join("a.exe"));
        upruns("submission -o")
            .arg(&source)
            .arg(problem)
            .assert()
            .success()
            .stdout_eq("");
        assert!(std::fs::read_to_string(&source).unwrap().contains(credit));
        let rustc = Command::new("rustc").arg(&source).arg("-o").arg(&program);
        rustc.assert().success().stderr_eq("");
        Command::new(&program)
            .stdin(input)
            .assert()
            .success()
            .stdout_eq(answer);
    }
}
