//! Damage gives the true values or a refusal, and never other values.

use crate::examples::pipe;
use crate::route::read_both_ways;
use crate::writers::{list, pick, route, Table};
use fastrand::Rng;
use upruns_text::{Column, Layout};

const SEEDS: u64 = 1500;
/// Holds a cell's place while the table is written, so that the damage gets no quotes.
const SPOT: &str = "999999999";

/// Values of four digits, the largest first, so that none is a year or the sum of others.
fn values(rng: &mut Rng) -> Vec<i64> {
    let mut values: Vec<i64> = (0..rng.usize(3..25)).map(|_| rng.i64(3000..9000)).collect();
    values[0] = 9000;
    values
}

/// `value` as it comes out of a locale or a spreadsheet, or what stands there if it is missing.
fn misspelled(rng: &mut Rng, value: i64) -> String {
    let (thousands, rest) = (value / 1000, value % 1000);
    match rng.u8(..4) {
        0 => {
            let mark = pick(rng, &[",", ".", " ", "\u{a0}", "'"]);
            format!("{thousands}{mark}{rest:03}")
        }
        1 => format!("{value}{}", pick(rng, &[",5", ".5", "%", " kr", "-"])),
        2 => format!("{thousands}.{}E+03", rest / 100),
        _ => pick(rng, &["\"\"", "absent", "NA", "-", "?", "#N/A"]).into(),
    }
}

#[track_caller]
fn assert_same_or_refused(rng: &mut Rng, text: &str, layout: Layout<'_>, values: &[i64]) {
    if let Ok((read, _)) = read_both_ways(text.as_bytes(), layout, &route(rng, text.len())) {
        assert_eq!(read, values, "{text:?}, {layout:?}");
    }
}

#[test]
fn a_misspelled_value_in_a_column_or_a_counted_list() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let values = values(rng);
        let mut words: Vec<String> = values.iter().map(i64::to_string).collect();
        let at = rng.usize(..values.len());
        words[at] = misspelled(rng, values[at]);

        let text = list(rng, &words, true);
        assert_same_or_refused(rng, &text, Layout::Counted, &values);
        let text = format!("score\n{}", words.join("\n"));
        assert_same_or_refused(rng, &text, Layout::Uncounted, &values);
    }
}

#[test]
fn a_stray_character_in_a_counted_list() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let values = values(rng);
        let words: Vec<String> = values.iter().map(i64::to_string).collect();
        let mut text = list(rng, &words, true);
        let stray = pick(
            rng,
            &['x', '"', '[', ']', ',', ' ', '\n', '#', '\0', '\u{200b}'],
        );
        text.insert(rng.usize(..=text.len()), stray);
        assert_same_or_refused(rng, &text, Layout::Counted, &values);
    }
}

#[test]
fn a_damaged_row_in_a_table() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let values = values(rng);
        let words: Vec<String> = values.iter().map(i64::to_string).collect();
        let mut table = Table::around(rng, &words);
        let text = damaged(rng, &mut table, &values);
        for column in ["score".into(), (table.column + 1).to_string()] {
            let column: Column = column.parse().unwrap();
            assert_same_or_refused(rng, &text, Layout::Column(&column), &values);
        }
    }
}

#[test]
fn a_table_of_numbers_is_never_read_as_a_list() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let separator = pick(rng, &[",", ", ", ";", "\t"]);
        let width = rng.usize(2..5);
        let mut text = String::from(pick(rng, &["", "Results\n"]));
        let end = pick(rng, &["", separator]);
        for _ in 0..rng.usize(2..6) {
            let cells: Vec<String> = (0..width).map(|_| rng.i64(0..2000).to_string()).collect();
            text += &format!("{}{end}\n", cells.join(separator));
        }
        let read = read_both_ways(text.as_bytes(), Layout::Uncounted, &route(rng, text.len()));
        assert!(read.is_err(), "{text:?}");
    }
}

/// A text that comes in one piece has every gap looked at. Later pieces may be skipped.
#[test]
fn an_odd_gap_counts_the_same_in_any_piece_of_a_list() {
    const GAPS: [&str; 14] = [
        " ", "  ", "\u{a0}", "\n", "\r\n", "\t", ",", ", ", " ,", ",\n", ",,", ";", ";\n", " 0",
    ];
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let mut gaps = [pick(rng, &GAPS); 60];
        for _ in 0..rng.usize(1..4) {
            gaps[rng.usize(..60)] = pick(rng, &GAPS);
        }
        let text = gaps
            .map(|gap| format!("{}{gap}", pick(rng, &[7, 45, 120, 5000])))
            .concat();
        // The first line comes in one piece, so it is sometimes a short one.
        let text = format!("{}{text}", pick(rng, &["", "9\n", "9,\n"]));
        // This asserts that both ways agree, on the values or on the refusal.
        let _ = read_both_ways(text.as_bytes(), Layout::Uncounted, &pipe(rng.usize(25..60)));
    }
}

/// The table's text with one kind of damage in a row of values.
fn damaged(rng: &mut Rng, table: &mut Table, values: &[i64]) -> String {
    let at = rng.usize(1..values.len());
    let width = table.rows[0].len();
    let other = (table.column + rng.usize(1..width.max(2))) % width;
    let separator = char::from(table.separator);
    let mut raw = String::new();
    match rng.u8(..if width == 1 { 1 } else { 6 }) {
        0 => {
            raw = misspelled(rng, values[at - 1]);
            table.rows[at][table.column] = SPOT.into();
        }
        1 => {
            raw = pick(rng, &["\"Ann", "Ann\"", &format!("Lee{separator} 7")]).into();
            table.rows[at][other] = SPOT.into();
        }
        2 => {
            raw = "\"".into();
            table.rows[at][other] = SPOT.into();
            table.rows[at + 1][other] = SPOT.into();
        }
        3 => {
            // The cell that moves into the column is a number, as the others of its column are.
            table.rows[at + 1][width - 1] = values[at].to_string();
            table.rows[at + 1][(table.column + 1).min(width - 1)] = values[at].to_string();
            table.rows[at].remove(rng.usize(..width));
        }
        4 => {
            // A row of nothing but empty cells would be an empty line, and no damage.
            table.rows[at][other] = "Ann".into();
            table.rows[at][table.column].clear();
        }
        _ => {
            let sum: i64 = values.iter().sum();
            let (label, total) = pick(rng, &[("Total", sum - 1), ("Average", 6000), ("Σ", sum)]);
            let mut row = vec![String::new(); width];
            row[other] = label.into();
            row[table.column] = total.to_string();
            table.rows.push(row);
        }
    }
    let text = table.write();
    text.replace(&format!("\"{SPOT}\""), SPOT)
        .replace(SPOT, &raw)
}
