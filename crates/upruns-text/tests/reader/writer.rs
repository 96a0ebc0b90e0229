//! Writes lists in the accepted forms, and damages them.

use fastrand::Rng;

/// The separators that the vector kernels read.
const PLAIN: [&str; 4] = [" ", "\n", "\r\n", "\t"];
/// Other separators, none of which can make two numbers look like one.
const SAFE: [&str; 8] = [
    ", ",
    "; ",
    "，\n",
    "\r",
    "\u{3000}",
    "\u{2028}",
    "\u{85}",
    " \u{200b}",
];
/// Separators that need a count or brackets, since they could stand inside a number.
const DOUBTFUL: [&str; 5] = [",", ",", "、", "\u{a0}", "\u{202f}"];
const TITLES: [&str; 4] = ["# seed 7\n", "输入样例\r\n", "\n", "value;;\r"];
/// What [`damage`] inserts.
const DAMAGE: [&str; 20] = [
    "x",
    ".",
    "-",
    "0",
    " 1 ",
    "\"",
    "[",
    "]",
    ",",
    ",000",
    ";",
    "\t",
    "\u{a0}",
    "\0",
    "\x1a",
    "\u{200b}",
    "\n#",
    "\nn=",
    "4294967296",
    "99999999999999999999",
];

/// The marked ones and UTF-32 start with a byte order mark.
#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    Marked16(Order),
    Marked8,
}

#[derive(Clone, Copy)]
pub enum Order {
    Little,
    Big,
}

impl Encoding {
    pub const ALL: [Encoding; 4] = [
        Encoding::Utf8,
        Encoding::Marked8,
        Encoding::Marked16(Order::Little),
        Encoding::Marked16(Order::Big),
    ];
}

pub fn encode(text: &str, encoding: Encoding) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        Encoding::Utf8 => text.into(),
        Encoding::Marked8 => marked.into(),
        Encoding::Marked16(order) => {
            let bytes = [u16::to_le_bytes, u16::to_be_bytes][order as usize];
            marked.encode_utf16().flat_map(bytes).collect()
        }
    }
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// A text that means `values` and nothing else. About one value in `rarity` is not plain.
pub fn write(rng: &mut Rng, values: &[i64], counted: bool, rarity: usize) -> String {
    let mut text: String = (0..rng.usize(..3)).map(|_| pick(rng, &TITLES)).collect();
    if counted {
        text += &format!("{}\n", values.len());
    }
    let (open, close) = pick(rng, &[("", ""), ("", ""), ("[", "]"), ("｛\n", "｝")]);
    let is_settled = counted || !open.is_empty();
    let plain = pick(rng, &PLAIN);
    text += open;
    for (index, &value) in values.iter().enumerate() {
        let is_plain = rng.usize(..rarity) > 0;
        if index > 0 {
            text += if is_plain {
                plain
            } else if is_settled && rng.bool() {
                pick(rng, &DOUBTFUL)
            } else {
                pick(rng, &SAFE)
            };
        }
        if is_plain {
            text += &value.to_string();
        } else {
            text += &decorated(rng, value);
        }
    }
    if values.is_empty() && !is_settled {
        // Titles alone would be refused.
        text += "[]";
    }
    text + close + pick(rng, &["", "\n", "\r\n\x1a"])
}

/// `value` with any sign, leading zeros, and quotes or marks.
fn decorated(rng: &mut Rng, value: i64) -> String {
    let signs = if value < 0 {
        ["-", "−", "－", "–"]
    } else {
        ["", "", "+", "＋"]
    };
    let sign = pick(rng, &signs);
    let zeros = "0".repeat(pick(rng, &[0, 0, 1, 25]));
    let (open, close) = pick(
        rng,
        &[
            ("", ""),
            ("", ""),
            ("\"", "\""),
            ("‘", "’"),
            ("\u{200e}", ""),
        ],
    );
    format!("{open}{sign}{zeros}{}{close}", value.unsigned_abs())
}

/// Inserts something, drops a byte or cuts the end off, anywhere: within a character too.
pub fn damage(rng: &mut Rng, text: &mut Vec<u8>) {
    let at = rng.usize(..=text.len());
    match rng.u8(..6) {
        0 => text.truncate(at),
        1 if at < text.len() => drop(text.remove(at)),
        _ => drop(text.splice(at..at, pick(rng, &DAMAGE).bytes())),
    }
}
