//! Writes known values as real programs do. It knows their formats, and nothing of the reader.

use crate::route::Route;
use csv::{QuoteStyle, Terminator, WriterBuilder};
use fastrand::Rng;
use upruns_kernels::isa::Isa;
use upruns_text::{Cores, Machine};

/// What a table's other columns hold.
const TEXTS: [&str; 11] = [
    "Ann",
    "Bo Ek",
    "17",
    "2026-01-05",
    "Totally Green",
    "",
    "Lee, Ann; Jr",
    "5\" disk",
    "\"",
    "two\nlines",
    "猫",
];

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Any kernels, cores, origin and sizes of reads for a text of `len` bytes.
pub fn route(rng: &mut Rng, len: usize) -> Route {
    let isa = pick(rng, &[Isa::Portable, Isa::detect()]);
    let cores = Some(pick(rng, &[Cores::One, Cores::Two]));
    let longest = pick(rng, &[1, 5, 100, 5000, 1 << 20]).max(len / 500);
    Route {
        machine: Machine { isa, cores },
        is_file: rng.bool(),
        reads: (0..17).map(|_| rng.usize(1..=longest)).collect(),
    }
}

/// The text as an editor or a shell saves it.
pub fn saved(rng: &mut Rng, text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match rng.u8(..8) {
        0 => marked.into(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into(),
    }
}

/// Values, and how one tool spells each of them.
pub fn spelled_values(rng: &mut Rng, len: usize) -> (Vec<i64>, Vec<String>) {
    let spellings: [fn(i64) -> String; 6] = [plain, plain, plain, pandas, numpy, r];
    let spell = pick(rng, &spellings);
    let is_plain = spell(100_000) == "100000";
    let range = match rng.u8(..4) {
        0 if is_plain => i64::MIN..=i64::MAX,
        0 | 1 => -2_000_000_000_000..=2_000_000_000_000,
        _ => 1..=999_999,
    };
    let round = pick(rng, &[1, 1, 100_000]).min(range.end() / 9);
    let mut value = || match rng.i64(range.clone()) {
        large if large.unsigned_abs() > 999_999 => large,
        small => small / round * round,
    };
    let values: Vec<i64> = (0..len).map(|_| value()).collect();
    let words = values.iter().map(|&value| spell(value)).collect();
    (values, words)
}

fn plain(value: i64) -> String {
    value.to_string()
}

/// A column of floats, which is what one missing value turns integers into.
fn pandas(value: i64) -> String {
    format!("{:.1}", value as f64)
}

/// `savetxt` with its format `%.18e`.
fn numpy(value: i64) -> String {
    with_c_exponent(&format!("{:.18e}", value as f64))
}

/// The shorter of the fixed and the scientific form.
fn r(value: i64) -> String {
    let scientific = with_c_exponent(&format!("{:e}", value as f64));
    let forms = [plain(value), scientific];
    forms.into_iter().min_by_key(String::len).unwrap()
}

fn with_c_exponent(number: &str) -> String {
    let (mantissa, exponent) = number.split_once('e').unwrap();
    format!("{mantissa}e+{exponent:0>2}")
}

/// A list as programs print one.
pub fn list(rng: &mut Rng, words: &[String], counted: bool) -> String {
    let lines = |width, between: &str, end: &str| {
        let lines: Vec<String> = words.chunks(width).map(|it| it.join(between)).collect();
        lines.join(end)
    };
    let body = match rng.u8(..9) {
        0 => words.join(" "),
        1 => words.join("\n"),
        2 => words.join(pick(rng, &["\t", ";", ", "])),
        3 => format!("[{}]", words.join(pick(rng, &[",", ", ", " "]))),
        4 => format!("[\n  {}\n]", words.join(",\n  ")),
        5 => format!("{{\n    {},\n}};", lines(8, ", ", ",\n    ")),
        6 => lines(10, " ", "\n"),
        7 => lines(6, ", ", ",\n"),
        _ => format!("\"{}\"", words.join(pick(rng, &["\",\"", "\"\n\""]))),
    };
    let count = if counted {
        format!("{}\n", words.len())
    } else {
        String::new()
    };
    let text = format!("{count}{body}{}", pick(rng, &["", "\n"]));
    text.replace('\n', pick(rng, &["\n", "\r\n"]))
}

/// A table, and the settings with which the csv crate writes it.
#[derive(Clone)]
pub struct Table {
    /// The header, in which the values' column is `score`, and then the other rows.
    pub rows: Vec<Vec<String>>,
    /// Where the values are, from 0.
    pub column: usize,
    pub separator: u8,
    terminator: Terminator,
    quotes: QuoteStyle,
}

impl Table {
    pub fn around(rng: &mut Rng, words: &[String]) -> Table {
        let width = rng.usize(1..=4);
        let column = rng.usize(..width);
        let mut rows = vec![Vec::from_iter(["a", "b", "c", "d"].map(String::from))];
        rows[0].truncate(width);
        rows[0][column] = "score".into();
        for word in words {
            let mut row: Vec<String> = (0..width).map(|_| pick(rng, &TEXTS).into()).collect();
            row[column] = word.clone();
            rows.push(row);
        }
        let [lf, cr] = [b'\n', b'\r'].map(Terminator::Any);
        let quotes = [
            QuoteStyle::Necessary,
            QuoteStyle::NonNumeric,
            QuoteStyle::Always,
        ];
        Table {
            rows,
            column,
            separator: pick(rng, b",;\t"),
            terminator: pick(rng, &[lf, cr, Terminator::CRLF]),
            quotes: pick(rng, &quotes),
        }
    }

    pub fn write(&self) -> String {
        let mut writer = WriterBuilder::new()
            .delimiter(self.separator)
            .terminator(self.terminator)
            .quote_style(self.quotes)
            .flexible(true)
            .from_writer(Vec::new());
        for row in &self.rows {
            writer.write_record(row).unwrap();
        }
        String::from_utf8(writer.into_inner().unwrap()).unwrap()
    }
}
