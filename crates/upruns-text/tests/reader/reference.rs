//! The rules for a list as a plain program, which shares no code with the reader. It holds the whole
//! text in memory, and gives neither notes nor reasons.

const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
const COMMAS: &str = ",，、";
const NO_BREAK_SPACES: &str = "\u{a0}\u{2007}\u{2009}\u{202f}";
const CELL_ENDS: &str = ";；\t";
const QUOTES: &str = "\"'“”‘’";
const OPENERS: &str = "[{(［｛（";
const CLOSERS: &str = "]})］｝）";
const MINUSES: &str = "-−－–";
const SIGNS: &str = "-−－–+＋";
const MARKS: &str =
    "\u{feff}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2060}";
const MISSING: [&str; 15] = [
    "nan", "inf", "infinity", "null", "none", "na", "<na>", "n/a", "#n/a", "#div/0!", "#value!",
    "#ref!", "#num!", "#name?", "#null!",
];
const CTRL_Z: char = '\x1a';
/// The bytes that tell a title from the list.
const LOOKAHEAD_BYTES: usize = 8 << 10;
/// The bytes that tell a table from a list.
const HEAD_BYTES: usize = 64 << 10;

/// The values and the number of title lines, or `None` for a refusal.
pub fn read(bytes: &[u8], counted: bool) -> Option<(Vec<i64>, usize)> {
    let text = decode(bytes);
    let (start, titles) = skip_titles(&text, counted)?;
    let numbers = numbers(&text, start, counted)?;
    let mut values: Vec<i64> = numbers.iter().map(|number| number.value).collect();
    let is_sound = if counted {
        require(!values.is_empty())?;
        let count = values.remove(0);
        let has_two_counts = titles
            .iter()
            .any(|title| mentions_count(title, numbers.len()))
            && !is_clear_list(&text[start..]);
        !has_two_counts && values.len() as i64 == count
    } else {
        let is_ambiguous = |joiners| is_ambiguous(&text, &numbers, joiners);
        let is_bracketed = numbers.iter().any(|number| number.bracketed);
        ![COMMAS, NO_BREAK_SPACES, " "].into_iter().any(is_ambiguous)
            && (is_bracketed || !is_table(&text, start))
    };
    is_sound.then_some((values, titles.len()))
}

fn decode(bytes: &[u8]) -> String {
    let (width, big_endian) = match bytes {
        [0xff, 0xfe, 0, 0, ..] => (4, false),
        [0, 0, 0xfe, 0xff, ..] => (4, true),
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => (2, false),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => (2, true),
        _ => return String::from_utf8_lossy(bytes).into(),
    };
    let units = bytes.chunks(width).map(|unit| match (unit, big_endian) {
        (&[a, b], true) | (&[b, a], false) if width == 2 => u32::from_be_bytes([0, 0, a, b]),
        (&[a, b, c, d], true) | (&[d, c, b, a], false) => u32::from_be_bytes([a, b, c, d]),
        _ => 0xfffd,
    });
    let chars: Vec<Option<char>> = match width {
        2 => char::decode_utf16(units.map(|unit| unit as u16))
            .map(Result::ok)
            .collect(),
        _ => units.map(char::from_u32).collect(),
    };
    chars.iter().map(|c| c.unwrap_or('\u{fffd}')).collect()
}

/// A test for the characters of `set`. No set has digits, and to say so keeps long inputs quick.
fn any_of(set: &str) -> impl Fn(char) -> bool + Copy + '_ {
    move |c| !c.is_ascii_digit() && set.contains(c)
}

fn separates(c: char) -> bool {
    c.is_whitespace() || any_of(COMMAS)(c) || any_of(CELL_ENDS)(c)
}

fn ends_word(c: char) -> bool {
    separates(c) || any_of(OPENERS)(c) || any_of(CLOSERS)(c) || c == CTRL_Z
}

fn is_blank(c: char) -> bool {
    separates(c) || any_of(MARKS)(c)
}

/// Whether `c` may stand around a number in its word.
fn wraps(c: char) -> bool {
    any_of(QUOTES)(c) || any_of(MARKS)(c)
}

/// Whether a line is a title; `None` if that depends on the lines below.
fn is_title(line: &str, counted: bool) -> Option<bool> {
    if line.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Some(false);
    }
    let is_layout = |c| ends_word(c) || wraps(c);
    let leads_number = |c| is_layout(c) || SIGNS.contains(c) || c == '.';
    let word = line
        .trim_start_matches(leads_number)
        .split(is_layout)
        .next()?;
    if !counted && MISSING.contains(&&*word.to_ascii_lowercase()) {
        return Some(false);
    }
    let before = match line.find(char::is_numeric) {
        _ if line.starts_with('#') => return Some(true),
        None => return Some(!(line.chars().all(is_layout) && line.contains(any_of(OPENERS)))),
        Some(_) if !counted => return Some(false),
        Some(digit) => &line[..digit],
    };
    let has_letters = line.contains(|c: char| c.is_alphabetic() || c == '\u{fffd}');
    if before.chars().all(leads_number) {
        return (!has_letters).then_some(false);
    }
    has_letters.then_some(true)
}

/// Where the list starts, and the titles above it.
fn skip_titles(text: &str, counted: bool) -> Option<(usize, Vec<&str>)> {
    let mut rest = text;
    let mut titles: Vec<&str> = Vec::new();
    while titles.len() <= 20 && titles.concat().len() <= 4096 {
        rest = rest.trim_start_matches(is_blank);
        let start = text.len() - rest.len();
        if rest.is_empty() || rest.starts_with(CTRL_Z) {
            return titles.is_empty().then_some((start, titles));
        }
        let line = prefix(rest, LOOKAHEAD_BYTES).split(LINE_ENDS).next()?;
        if !is_title(line, counted).unwrap_or_else(|| is_clear_list(rest)) {
            return Some((start, titles));
        }
        titles.push(line);
        rest = &rest[line.len()..];
    }
    None
}

/// The longest start of `text` that has at most `bytes` bytes.
fn prefix(text: &str, bytes: usize) -> &str {
    let mut ends = (0..=text.len().min(bytes)).rev();
    ends.find_map(|end| text.get(..end)).unwrap()
}

/// Whether `text` has a count on a line of its own, and then a row of several values.
fn is_clear_list(text: &str) -> bool {
    let mut widths = prefix(text, LOOKAHEAD_BYTES)
        .split(LINE_ENDS)
        .map(|line| line.trim_start_matches(is_blank))
        .filter(|line| is_title(line, true) == Some(false))
        .map(|line| {
            line.split(ends_word)
                .filter(|word| !word.is_empty())
                .count()
        });
    widths.next() == Some(1) && widths.next() > Some(1)
}

/// Whether a title that is no comment has a word whose only number is `count`.
fn mentions_count(title: &str, count: usize) -> bool {
    !title.starts_with('#')
        && title.split(ends_word).any(|word| {
            let runs = word.split(|c: char| !c.is_ascii_digit());
            let numbers = runs.filter(|digits| !digits.is_empty());
            numbers.map(str::parse).eq([Ok(count)])
        })
}

/// A number of the list, and how it is written.
struct Number<'a> {
    value: i64,
    /// Its sign and digits, and their offset in the text.
    text: &'a str,
    start: usize,
    quoted: bool,
    bracketed: bool,
}

impl Number<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The numbers of `text` from the offset `at` on, if its quotes and brackets are in order.
fn numbers(text: &str, mut at: usize, counted: bool) -> Option<Vec<Number<'_>>> {
    let (text, tail) = text.split_at(text.find(CTRL_Z).unwrap_or(text.len()));
    require(tail.chars().all(|c| c == CTRL_Z || c.is_whitespace()))?;
    let mut numbers = Vec::new();
    // The bracket that would close the open one.
    let mut closer = None;
    let mut is_after_brackets = false;
    let mut quoted = false;
    while let Some(c) = text[at..].chars().next() {
        let word = text[at..].split(ends_word).next()?;
        let has_values = numbers.len() > usize::from(counted);
        let bare = word.trim_matches(wraps);
        let quotes = word.matches(any_of(QUOTES)).count();
        require(word.len() <= 4096)?;
        if is_fence(word) {
            require(text[at + word.len()..].trim().is_empty())?;
        } else if !bare.is_empty() {
            let start = at + word.len() - word.trim_start_matches(wraps).len();
            let opened = usize::from(quoted) + text[at..start].matches(any_of(QUOTES)).count();
            require(
                !is_after_brackets && opened <= 1 && usize::from(quoted) + quotes <= 2 * opened,
            )?;
            numbers.push(Number {
                value: integer(bare)?,
                text: bare,
                start,
                quoted: opened == 1,
                bracketed: closer.is_some(),
            });
        } else if let Some(kind) = OPENERS.chars().position(|opener| opener == c) {
            require(closer.is_none() && !has_values && !is_after_brackets)?;
            closer = CLOSERS.chars().nth(kind);
        } else if CLOSERS.contains(c) {
            require(closer.take() == Some(c))?;
            is_after_brackets = has_values || !counted;
        }
        quoted ^= quotes % 2 == 1;
        at += word.len().max(c.len_utf8());
    }
    (closer.is_none() && !quoted).then_some(numbers)
}

fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix(any_of(SIGNS)).unwrap_or(word);
    require(digits.bytes().all(|byte| byte.is_ascii_digit()))?;
    let sign = if word.starts_with(any_of(MINUSES)) {
        -1
    } else {
        1
    };
    (sign * digits.parse::<i128>().ok()?).try_into().ok()
}

/// Whether some numbers with one of `joiners` between each two could be a single number.
fn is_ambiguous(text: &str, numbers: &[Number], joiners: &str) -> bool {
    let is_joined = |left: &Number, right: &Number| {
        let gap = text[left.end()..right.start].trim_matches(any_of(MARKS));
        gap.strip_prefix(any_of(joiners)) == Some("")
    };
    numbers
        .chunk_by(is_joined)
        .any(|groups| could_be_one_number(text, groups, joiners))
}

fn could_be_one_number(text: &str, groups: &[Number], joiners: &str) -> bool {
    let [first, middle @ .., last] = groups else {
        return false;
    };
    let is_surely_a_list = !first.quoted && (first.bracketed || joiners == " ");
    let has_later_sign = groups[1..]
        .iter()
        .any(|group| group.text.starts_with(any_of(SIGNS)));
    if groups.len() > 7 || is_surely_a_list || has_later_sign {
        return false;
    }
    let digits = first.text.trim_start_matches(any_of(SIGNS));
    let is_grouped_by = |size| {
        digits.len() <= size
            && !digits.starts_with('0')
            && middle.iter().all(|group| group.text.len() == size)
            && last.text.len() == 3
    };
    let before = text[..first.start].trim_end_matches(|c| c == ' ' || MARKS.contains(c));
    let after = text[last.end()..].trim_start_matches(any_of(MARKS));
    let is_cell =
        first.quoted || before.ends_with(any_of(CELL_ENDS)) || after.starts_with(any_of(CELL_ENDS));
    let is_decimal_or_indian = joiners == COMMAS && (middle.is_empty() || is_grouped_by(2));
    is_grouped_by(3) || (is_cell && is_decimal_or_indian)
}

fn is_fence(word: &str) -> bool {
    word.len() > 2 && (word.replace('`', "").is_empty() || word.replace('~', "").is_empty())
}

/// Whether a list without a count or brackets, which starts at `start`, is refused for its rows.
fn is_table(text: &str, start: usize) -> bool {
    let head = prefix(text, HEAD_BYTES).split(CTRL_Z).next().unwrap();
    let start = head[..start.min(head.len())].rfind(LINE_ENDS).unwrap_or(0);
    let titles = lines_with_text(&head[..start]);
    let mut rows = lines_with_text(&head[start..]);
    if text.len() >= HEAD_BYTES {
        // It may be cut short.
        rows.pop();
    }
    if rows.len() < 2 {
        return false;
    }
    let separator = separator(&[&titles[..], &rows[..]].concat());
    let by_cells: Vec<_> = rows.iter().map(|row| cells(row, separator)).collect();
    let by_words: Vec<_> = rows.iter().map(|row| words(row)).collect();

    let has_header = titles.iter().any(|title| {
        let width = cells(title, separator).len();
        is_header(title, separator) && by_cells[..2].iter().all(|row| row.len() == width)
    });
    let is_numbered = are_numbered(&by_cells) || are_numbered(&by_words);
    let is_wrapped = rows[..rows.len() - 1].iter().all(|row| {
        let row = row.trim_end_matches(' ');
        row.ends_with(any_of(COMMAS)) || row.ends_with(any_of(CELL_ENDS))
    });
    if rows[0].starts_with([',', ';', '\t', ' ']) && has_pandas_header(&by_words) {
        true
    } else if is_wrapped {
        has_header && is_numbered
    } else {
        has_header || is_numbered || is_column_of_split_numbers(&rows)
    }
}

fn lines_with_text(text: &str) -> Vec<&str> {
    let has_text = |line: &&str| {
        let content = line.trim_matches(|c| is_blank(c) || wraps(c));
        !content.is_empty() && !is_fence(content)
    };
    text.split(LINE_ENDS).filter(has_text).collect()
}

/// The separator that `sep=` names, or else the one that most of the first lines have unquoted.
fn separator(lines: &[&str]) -> char {
    let text = lines[..lines.len().min(30)].join("\n");
    let unquoted: String = text.split('"').step_by(2).collect();
    let rank = |&separator: &char| {
        let is_named = text
            .trim_start_matches('"')
            .starts_with(&format!("sep={separator}"));
        let lines = unquoted.lines().filter(|line| line.contains(separator));
        (is_named, lines.count())
    };
    [',', ';', '\t'].into_iter().max_by_key(rank).unwrap()
}

/// Whether a title is a row of several names, and no prose. Any numbers in it are years, or rise.
fn is_header(title: &str, separator: char) -> bool {
    let names = cells(title, separator);
    let later_names = names[1..].concat();
    let is_prose = title.starts_with('#') && later_names.contains(' ');

    let first = names[0]
        .trim_start_matches(any_of(SIGNS))
        .to_ascii_lowercase();
    let first_alphanumeric = first.chars().find(|c| c.is_alphanumeric());
    let is_value = first_alphanumeric.is_some_and(char::is_numeric) || MISSING.contains(&&*first);

    let numbers: Vec<i64> = names.iter().filter_map(|name| integer(name)).collect();
    let are_years = numbers.iter().all(|number| (1000..3000).contains(number));
    let are_rising = numbers.len() > 1 && numbers.windows(2).all(|two| two[0] < two[1]);
    let has_letters = first.contains(|c: char| c.is_alphabetic() || c == '\u{fffd}');
    let are_names = numbers.is_empty() || (has_letters && (are_years || are_rising));

    !later_names.is_empty() && !is_prose && !is_value && are_names
}

/// Whether the first row is 0, 1 and so on, and two or more rows below have one word more.
fn has_pandas_header(rows: &[Vec<String>]) -> bool {
    let names = &rows[0];
    rows.len() > 2
        && rows[1..].iter().all(|row| row.len() == names.len() + 1)
        && counts_from(0, names)
}

fn are_numbered(rows: &[Vec<String>]) -> bool {
    let width = rows[0].len();
    if rows.len() < 3 || width < 2 || rows.iter().any(|row| row.len() != width) {
        return false;
    }
    let labels: Vec<String> = rows.iter().map(|row| row[0].clone()).collect();
    counts_from(0, &labels) || counts_from(1, &labels)
}

fn counts_from(first: i64, words: &[String]) -> bool {
    words
        .iter()
        .zip(first..)
        .all(|(word, number)| integer(word) == Some(number))
}

/// Whether each row could be one number, several are split, and not all as `500 300` is.
fn is_column_of_split_numbers(rows: &[&str]) -> bool {
    let split: Vec<&str> = rows
        .iter()
        .map(|row| bare(row))
        .filter(|row| integer(row).is_none())
        .collect();
    let has_three_digits = |word: &str| matches!(integer(word), Some(100..=999));
    split.len() > 1
        && split.iter().all(|row| is_split_number(row))
        && split
            .iter()
            .any(|row| !row.split(' ').all(has_three_digits))
}

/// Whether `row` is like `12,50`, `1 000` or `1 000,50`.
fn is_split_number(row: &str) -> bool {
    let has_groups = |text: &str, joiners: &str, size: usize| {
        let groups: Vec<&str> = text
            .split_terminator(any_of(joiners))
            .map(|group| group.trim_matches(wraps))
            .collect();
        let [first, middle @ .., last] = &groups[..] else {
            return false;
        };
        let first = first.trim_start_matches(any_of(SIGNS));
        let is_grouped = first.len() <= size
            && !first.starts_with('0')
            && middle.iter().all(|group| group.len() == size)
            && last.len() == 3;
        middle.len() < 6
            && middle
                .iter()
                .chain([&first, last])
                .all(|group| is_digits(group))
            && (is_grouped || (joiners == COMMAS && middle.is_empty()))
    };
    let whole = match row.split_once(',') {
        Some((whole, fraction)) if is_digits(fraction) => whole,
        _ => row,
    };
    has_groups(row, COMMAS, 2) || has_groups(row, COMMAS, 3) || has_groups(whole, " ", 3)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_digit())
}

/// `text` without the spaces, quotes and marks around it.
fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || wraps(c))
}

fn words(row: &str) -> Vec<String> {
    let words = row.split(ends_word).map(bare);
    words
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

fn cells(row: &str, separator: char) -> Vec<String> {
    let mut cells = vec![String::new()];
    let mut quotes = 0;
    for c in row.chars() {
        quotes += usize::from(c == '"');
        if c == separator && quotes % 2 == 0 {
            cells.push(String::new());
        } else {
            cells.last_mut().unwrap().push(c);
        }
    }
    cells.iter().map(|cell| bare(cell).into()).collect()
}

/// `None` unless `condition` holds, to refuse with `?`.
fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
