//! `docs/input.md` as a plain program: the whole text in memory, and no reasons given.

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
const MISSING: [&str; 14] = [
    "nan", "inf", "infinity", "null", "none", "na", "n/a", "#n/a", "#div/0!", "#value!", "#ref!",
    "#num!", "#name?", "#null!",
];
const CTRL_Z: char = '\x1a';

/// The values and the number of title lines, or `None` for a refusal.
pub fn read(bytes: &[u8], counted: bool) -> Option<(Vec<i64>, usize)> {
    let text = decode(bytes);
    let (start, titles) = skip_titles(&text, counted)?;
    let numbers = numbers(&text, start, counted)?;
    let mut values: Vec<i64> = numbers.iter().map(|number| number.value).collect();
    let is_sound = if counted {
        let has_two_counts = titles.iter().any(|title| states(title, values.len()))
            && !is_clear_list(&text[start..]);
        !has_two_counts && !values.is_empty() && values.remove(0) == values.len() as i64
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
    let (mut rest, mut titles) = (text, Vec::<&str>::new());
    while titles.len() <= 20 && titles.concat().len() <= 4096 {
        rest = rest.trim_start_matches(is_blank);
        let start = text.len() - rest.len();
        if rest.is_empty() || rest.starts_with(CTRL_Z) {
            return titles.is_empty().then_some((start, titles));
        }
        let line = ahead(rest).split(LINE_ENDS).next()?;
        if !is_title(line, counted).unwrap_or_else(|| is_clear_list(rest)) {
            return Some((start, titles));
        }
        titles.push(line);
        rest = &rest[line.len()..];
    }
    None
}

fn ahead(text: &str) -> &str {
    let mut ends = (0..=text.len().min(8192)).rev();
    ends.find_map(|end| text.get(..end)).unwrap()
}

fn is_clear_list(text: &str) -> bool {
    let mut widths = ahead(text)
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
fn states(title: &str, count: usize) -> bool {
    !title.starts_with('#')
        && title.split(ends_word).any(|word| {
            let runs = word.split(|c: char| !c.is_ascii_digit());
            let numbers = runs.filter(|digits| !digits.is_empty());
            numbers.map(str::parse).eq([Ok(count)])
        })
}

struct Number<'a> {
    value: i64,
    /// Its sign and digits, and their offset in the text.
    text: &'a str,
    start: usize,
    quoted: bool,
    bracketed: bool,
}

fn numbers(text: &str, mut at: usize, counted: bool) -> Option<Vec<Number<'_>>> {
    let (text, tail) = text.split_at(text.find(CTRL_Z).unwrap_or(text.len()));
    require(tail.chars().all(|c| c == CTRL_Z || c.is_whitespace()))?;
    let (mut numbers, mut closer, mut is_over, mut quoted) = (Vec::new(), None, false, false);
    while let Some(c) = text[at..].chars().next() {
        let word = text[at..].split(ends_word).next()?;
        let has_values = numbers.len() > usize::from(counted);
        let (bare, quotes) = (
            word.trim_matches(wraps),
            word.matches(any_of(QUOTES)).count(),
        );
        require(word.len() <= 4096)?;
        if is_fence(word) {
            require(text[at + word.len()..].trim().is_empty())?;
        } else if !bare.is_empty() {
            let start = at + word.len() - word.trim_start_matches(wraps).len();
            let opened = usize::from(quoted) + text[at..start].matches(any_of(QUOTES)).count();
            require(!is_over && opened <= 1 && usize::from(quoted) + quotes <= 2 * opened)?;
            let (value, quoted, bracketed) = (integer(bare)?, opened == 1, closer.is_some());
            numbers.push(Number {
                value,
                text: bare,
                start,
                quoted,
                bracketed,
            });
        } else if let Some(kind) = OPENERS.chars().position(|opener| opener == c) {
            require(closer.is_none() && !has_values && !is_over)?;
            closer = CLOSERS.chars().nth(kind);
        } else if CLOSERS.contains(c) {
            require(closer.take() == Some(c))?;
            is_over = has_values || !counted;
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
    let end = |number: &Number| number.start + number.text.len();
    let is_joined = |pair: &[Number]| {
        let gap = text[end(&pair[0])..pair[1].start].trim_matches(any_of(MARKS));
        gap.strip_prefix(any_of(joiners)) == Some("")
    };
    let mut rest = numbers;
    while let Some(first) = rest.first() {
        let later = &rest[1..][..rest.windows(2).take_while(|pair| is_joined(pair)).count()];
        rest = &rest[1 + later.len()..];
        let is_unsettled = !first.bracketed && joiners != " ";
        let (last, middle) = match later.split_last() {
            Some(parts) if later.len() < 7 && (first.quoted || is_unsettled) => parts,
            _ => continue,
        };
        let digits = first.text.trim_start_matches(any_of(SIGNS));
        let is_grouped_by = |size| {
            digits.len() <= size
                && !digits.starts_with('0')
                && middle.iter().all(|group| group.text.len() == size)
                && last.text.len() == 3
        };
        let before = text[..first.start].trim_end_matches(|c| c == ' ' || MARKS.contains(c));
        let after = text[end(last)..].trim_start_matches(any_of(MARKS));
        let is_cell = joiners == COMMAS
            && (first.quoted
                || before.ends_with(any_of(CELL_ENDS))
                || after.starts_with(any_of(CELL_ENDS)));
        let is_signed = later
            .iter()
            .any(|group| group.text.starts_with(any_of(SIGNS)));
        if !is_signed && (is_grouped_by(3) || is_cell && (middle.is_empty() || is_grouped_by(2))) {
            return true;
        }
    }
    false
}

fn is_fence(word: &str) -> bool {
    word.len() > 2 && (word.replace('`', "").is_empty() || word.replace('~', "").is_empty())
}

/// Whether a list without a count or brackets, which starts at `start`, is refused for its rows.
fn is_table(text: &str, start: usize) -> bool {
    let head = match text.len() {
        ..65536 => text.split(CTRL_Z).next().unwrap(),
        _ => {
            &text[..(0..=65536)
                .rfind(|&end| text.is_char_boundary(end))
                .unwrap()]
        }
    };
    let start = head[..start.min(head.len())].rfind(LINE_ENDS).unwrap_or(0);
    let [titles, mut rows] = [&head[..start], &head[start..]].map(|part| {
        let lines = part.split(LINE_ENDS);
        let has_text = |line: &&str| words(line).iter().any(|word| !is_fence(word));
        lines.filter(has_text).collect::<Vec<_>>()
    });
    if text.len() >= 65536 {
        rows.pop();
    }
    if rows.len() < 2 {
        return false;
    }
    let has_header = [',', ';', '\t'].iter().any(|&separator| {
        titles.iter().any(|title| {
            let names = cells(title, separator);
            let later = names[1..].concat();
            let widths = [rows[0], rows[1]].map(|row| cells(row, separator).len());
            widths == [names.len(); 2]
                && !later.is_empty()
                && !(title.starts_with('#') && later.contains(' '))
        })
    });
    let by_words: Vec<_> = rows.iter().map(|row| words(row)).collect();
    let by = |separator| rows.iter().map(|row| cells(row, separator)).collect();
    let is_numbered = [by_words.clone(), by(','), by(';'), by('\t')]
        .iter()
        .any(|rows: &Vec<_>| rows.len() > 2 && (count_up(rows, 0) || count_up(rows, 1)));
    let is_wrapped = rows[..rows.len() - 1].iter().all(|row| {
        let row = row.trim_end_matches(' ');
        row.ends_with(any_of(COMMAS)) || row.ends_with(any_of(CELL_ENDS))
    });
    let (names, below) = (&by_words[0], &by_words[1..]);
    let is_from_pandas = rows[0].starts_with([',', ';', '\t', ' '])
        && below.len() > 1
        && below.iter().all(|row| row.len() == names.len() + 1)
        && (names.iter().zip(0..)).all(|(name, number)| integer(name) == Some(number));
    if is_wrapped {
        return has_header && is_numbered || is_from_pandas;
    }
    let is_split = |row: &&&str| is_split_number(bare(row));
    let has_three_digits =
        |word: &str| integer(word).is_some_and(|value| (100..1000).contains(&value));
    let is_odd = |row: &&str| !bare(row).split(' ').all(has_three_digits);
    let is_column = rows.iter().filter(is_split).count() > 1
        && rows.iter().filter(is_split).any(is_odd)
        && (rows.iter()).all(|row| is_split(&row) || integer(bare(row)).is_some());
    has_header || is_numbered || is_from_pandas || is_column
}

fn count_up(rows: &[Vec<String>], from: i64) -> bool {
    let fits = |(row, number): (&Vec<String>, i64)| {
        row.len() > 1 && row.len() == rows[0].len() && integer(&row[0]) == Some(number)
    };
    rows.iter().zip(from..).all(fits)
}

/// `12,50`, `1 000` or `1 000,50`.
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
            && (is_grouped || joiners == COMMAS && middle.is_empty())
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
        match c == separator && quotes % 2 == 0 {
            true => cells.push(String::new()),
            false => cells.last_mut().unwrap().push(c),
        }
    }
    cells.iter().map(|cell| bare(cell).into()).collect()
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
