use crate::upruns;
use snapbox::{assert_data_eq, file};
use std::fs;
use std::path::Path;

/// The values as an input file.
fn input_text(values: &[i64]) -> String {
    let words: Vec<String> = values.iter().map(i64::to_string).collect();
    format!("{}\n{}\n", words.len(), words.join(" "))
}

/// What `upruns explain` prints for `values`, in a terminal of this width.
fn explain(arguments: &str, values: &[i64], width: usize) -> String {
    let command = upruns(&format!("explain {arguments}")).env("COLUMNS", width.to_string());
    let run = command.stdin(input_text(values)).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// A permutation of 1..=n, another for each seed.
fn shuffled(n: i64, seed: u64) -> Vec<i64> {
    let mut values: Vec<i64> = (1..=n).collect();
    values.sort_by_key(|&value| (value as u64 + (seed << 20)).wrapping_pow(7) % 1_000_003);
    values
}

/// What follows the label in each table row that has it.
fn rows<'a>(text: &'a str, label: &str) -> Vec<&'a str> {
    let label = format!("  {label} ");
    text.lines()
        .filter_map(|line| line.strip_prefix(&label))
        .collect()
}

/// The integers in a row of a table.
fn numbers(row: &str) -> Vec<i64> {
    row.split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect()
}

#[test]
fn dictator_shows_each_pass_the_sweep_and_the_proof() {
    assert_data_eq!(
        explain("dictator", &[5, 3, 10, 1, 4], 80),
        file!["snapshots/explain-dictator.txt"]
    );
}

#[test]
fn meow_gives_every_kind_of_reason() {
    assert_data_eq!(
        explain("meow", &[8, 5, 2, 9, 4, 6, 1, 7, 10, 3], 80),
        file!["snapshots/explain-meow.txt"]
    );
}

#[test]
fn a_table_wraps_with_its_rows_together() {
    let values = [-100_000, 250_000, 7, 300_000, 8, 9];
    assert_data_eq!(
        explain("dictator", &values, 32),
        file!["snapshots/explain-narrow.txt"]
    );
}

#[test]
fn a_long_input_is_summarised_and_says_what_is_left_out() {
    let values: Vec<i64> = (0..1_000).map(|index| index % 3).collect();
    assert_data_eq!(
        explain("dictator", &values, 60),
        file!["snapshots/explain-summary.txt"]
    );
}

/// What each pass keeps, and the camp that it leaves.
fn passes(values: &[i64], follows: impl Fn(i64, i64) -> bool) -> Vec<(Vec<i64>, Vec<i64>)> {
    let mut passes = Vec::new();
    let mut walked = values.to_vec();
    while !walked.is_empty() {
        let mut kept: Vec<i64> = Vec::new();
        let mut camp = Vec::new();
        for value in walked {
            if kept.last().is_none_or(|&last| follows(last, value)) {
                kept.push(value);
            } else {
                camp.push(value);
            }
        }
        walked = camp.clone();
        passes.push((kept, camp));
    }
    passes
}

#[test]
fn the_rows_are_the_literal_passes_and_the_proof_holds() {
    for seed in 0..40 {
        let keep_equal = seed % 2 == 1;
        let follows = |last: i64, value: i64| last < value || keep_equal && last == value;
        let values: Vec<i64> = shuffled(1 + seed / 2, seed as u64)
            .iter()
            .map(|v| v % 7)
            .collect();
        let arguments = if keep_equal {
            "dictator --keep-equal"
        } else {
            "dictator"
        };
        let text = explain(arguments, &values, 200);

        // A step of the sweep shows how the passes would end if the list stopped there.
        let steps = rows(&text, "step");
        assert_eq!(steps.len(), values.len().min(12));
        for (step, row) in (1..).zip(steps) {
            let so_far = passes(&values[..step], follows);
            let lasts = so_far.iter().map(|(kept, _)| kept[kept.len() - 1]);
            let shown = numbers(&row.replace(['[', ']'], " "));
            assert_eq!(shown[1..], Vec::from_iter(lasts), "{text}");
            assert!(row.contains(&format!("[{}]", values[step - 1])), "{text}");
        }

        let passes = passes(&values, follows);
        let kept: Vec<_> = rows(&text, "kept").into_iter().map(numbers).collect();
        let mut camps: Vec<_> = rows(&text, "camp").into_iter().map(numbers).collect();
        // The last pass leaves the camp empty, and has no row for it.
        camps.push(Vec::new());
        let shown: Vec<_> = kept.into_iter().zip(camps).collect();
        assert_eq!(shown, passes, "{text}");

        let positions = numbers(rows(&text, "position")[0]);
        let proof: Vec<i64> = positions
            .iter()
            .map(|&at| values[at as usize - 1])
            .collect();
        assert_eq!(numbers(rows(&text, "value")[0]), proof);
        assert_eq!(proof.len(), passes.len());
        assert!(positions.is_sorted_by(|a, b| a < b));
        assert!(proof.is_sorted_by(|&a, &b| !follows(a, b)), "{text}");
    }
}

#[test]
fn the_marked_groups_give_the_largest_queue_of_any_grouping() {
    let queue_of = |mut groups: Vec<Vec<i64>>| {
        groups.iter_mut().for_each(|group| group.sort());
        groups.sort();
        groups.concat()
    };
    for seed in 0..40 {
        let times = shuffled(1 + seed % 10, seed as u64);
        // Each bit of `cuts` says whether a group ends at one gap between cats.
        let groupings = (0..1_u32 << times.len()).map(|cuts| {
            let mut cuts = (0..).map(|gap| cuts >> gap & 1 == 1);
            times
                .chunk_by(move |_, _| cuts.next() == Some(false))
                .map(<[i64]>::to_vec)
                .collect()
        });
        let largest = groupings.map(queue_of).max().unwrap();

        let text = explain("meow", &times, 200);
        let marked = rows(&text, "time")[0].replace('(', "");
        let groups: Vec<_> = marked.split_terminator(')').map(numbers).collect();
        assert_eq!(groups.concat(), times);
        assert_eq!(queue_of(groups), largest, "{text}");
        assert_eq!(numbers(&rows(&text, "adds").concat()), largest);
        assert_eq!(numbers(rows(&text, "queue")[0]), largest);
    }
}

/// Inputs that strain the layout, on both sides of each threshold.
fn straining_inputs() -> Vec<(&'static str, Vec<i64>)> {
    let mut inputs = vec![
        ("dictator", vec![]),
        ("dictator", vec![i64::MIN, i64::MAX, 0, i64::MAX]),
        ("dictator", vec![7; 200_000]),
        ("dictator", shuffled(200_000, 1)),
        ("meow", (1..=100_000).collect()),
        ("meow", shuffled(100_000, 1)),
    ];
    for n in [1, 100, 101, 250, 251] {
        inputs.push(("dictator", (0..n).map(|step| i64::MIN + n - step).collect()));
        inputs.push(("dictator", shuffled(n, 2)));
        inputs.push(("meow", shuffled(n, 2)));
    }
    inputs
}

#[test]
fn the_text_fits_the_terminal_and_200_lines() {
    for (problem, values) in straining_inputs() {
        for width in [32, 80, 300] {
            let text = explain(problem, &values, width);
            assert!(text.lines().count() <= 200, "{text}");
            assert!(text.lines().all(|line| line.len() <= width), "{text}");
        }
    }
}

#[test]
fn pictures_are_well_formed_and_files_stay_within_2_mib() {
    for (problem, values) in straining_inputs() {
        let [svg, html] =
            ["svg", "html"].map(|kind| explain(&format!("{problem} --{kind} -"), &values, 80));
        assert!(
            roxmltree::Document::parse(&svg)
                .unwrap()
                .root_element()
                .has_tag_name("svg")
        );
        for file in [svg, html] {
            assert!(file.len() <= 2 << 20);
            assert!(
                !file.contains("NaN") && !file.contains("inf"),
                "{problem} {}",
                values.len()
            );
        }
    }
}

#[test]
fn the_page_carries_the_answer_to_copy_unless_it_is_empty_or_far_too_long() {
    let page = |values: &[i64]| explain("dictator --html -", values, 80);
    assert!(page(&[5, 3, 1, 4]).contains("data-answer=\"5\n3 4\n1\n\""));

    let longest_in_the_contest = page(&vec![1_000_000; 200_000]);
    assert!(longest_in_the_contest.contains("data-answer"));
    assert!(longest_in_the_contest.len() <= 2 << 20);

    let too_long = page(&vec![1_000_000; 250_001]);
    assert!(too_long.contains("Too long to copy") && !too_long.contains("data-answer"));
    assert!(!page(&[]).contains("data-answer"));
}

#[test]
fn colour_changes_nothing_but_the_colour() {
    let run = upruns("explain meow")
        .env("CLICOLOR_FORCE", "1")
        .env("COLUMNS", "80");
    let run = run
        .env_remove("NO_COLOR")
        .stdin("3 2 3 1")
        .output()
        .unwrap();
    let coloured = String::from_utf8(run.stdout).unwrap();
    assert!(coloured.contains('\x1b'));
    let plain = anstream::adapter::strip_str(&coloured).to_string();
    assert_eq!(plain, explain("meow", &[2, 3, 1], 80));
}

#[test]
fn a_name_stays_text_in_the_page() {
    let folder = tempfile::tempdir().unwrap();
    let name = if cfg!(windows) {
        "&amp;{rule}"
    } else {
        "<script>&amp;{rule}"
    };
    fs::write(folder.path().join(name), "1\n1\n").unwrap();
    let run = upruns("explain meow --html -")
        .arg(name)
        .current_dir(&folder)
        .output();
    let page = String::from_utf8(run.unwrap().stdout).unwrap();
    assert!(page.contains("&#38;amp;{rule}</p>") && !page.contains("<script>"));
}

#[test]
fn what_cannot_be_done_is_refused_and_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, input, error) in [
        ("meow --svg a.svg", "2\n1 1\n", "error: [..]\n...\n"),
        (
            "meow --keep-equal --svg a.svg",
            "1\n1\n",
            "error: [..]--keep-equal[..]\n",
        ),
        (
            "meow --svg a --html ./a",
            "1\n1\n",
            "error: --svg and --html name the same file\n",
        ),
        (
            "meow cats --html ./cats",
            "",
            "error: cannot read cats: [..]\n",
        ),
        (
            "meow --svg none/a.svg",
            "1\n1\n",
            "error: cannot write none/a.svg: [..]\n",
        ),
    ] {
        let run = upruns(&format!("explain {arguments}"))
            .current_dir(&folder)
            .stdin(input);
        run.assert().code(2).stdout_eq("").stderr_eq(error);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn the_pictures_in_the_docs_are_what_their_commands_make() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    for problem in ["dictator", "meow"] {
        let read = |name: String| {
            fs::read_to_string(docs.join(name))
                .unwrap()
                .replace('\r', "")
        };
        let page = read(format!("{problem}.md"));
        let ending = format!(" {problem}.svg");
        let command = page
            .lines()
            .find_map(|line| line.strip_prefix("$ upruns ")?.strip_suffix(&ending));
        let run = upruns(command.unwrap())
            .arg("-")
            .current_dir(docs.join(".."));
        let drawn = String::from_utf8(run.output().unwrap().stdout)
            .unwrap()
            .replace('\r', "");
        assert!(
            drawn == read(format!("pictures/{problem}.svg")),
            "redraw {problem}.svg"
        );
    }
}
