// Safe Dictator Sort, in O(N log N). From Programmeringsolympiaden 2026, by Joshua Andersson.
//
// One sweep makes all the passes at once. Call what a pass keeps a run: each value joins the first
// run whose last value is smaller, or else starts a new one. The runs' last values never rise from
// one run to the next, so binary search finds that run.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let values = input.split_whitespace().skip(1);

    let mut runs: Vec<Vec<u32>> = Vec::new();
    for value in values.map(|word| word.parse().unwrap()) {
        let index = runs.partition_point(|run| run[run.len() - 1] >= value);
        match runs.get_mut(index) {
            Some(run) => run.push(value),
            None => runs.push(vec![value]),
        }
    }

    let mut answer = String::new();
    for run in runs {
        let words: Vec<String> = run.iter().map(u32::to_string).collect();
        answer += &words.join(" ");
        answer.push('\n');
    }
    print!("{answer}");
}
