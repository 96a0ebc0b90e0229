//! The rows of `grade` as a table for a terminal, as JSON, and as CSV.

use super::row::Row;
use crate::judge::Rules;
use crate::judge::facts::Group;
use crate::render::words::grouped;
use crate::report::style;
use std::io::{self, Write};
use unicode_width::UnicodeWidthStr;
use upruns_text::escaped;

/// The width of the longest verdict, `runtime-error`.
const VERDICT_WIDTH: usize = 13;

/// The widest that the students' files make their column. A longer path pushes its own row aside.
const MOST_FILE_WIDTH: usize = 24;

/// The columns of the results. They are fixed beforehand, so that rows can be printed as they come.
pub struct Sheet {
    groups: &'static [Group],
    max_n: usize,
    /// It names a lowered limit on N, since the scores are then not the contest's.
    score_title: String,
    /// Whether a row is a student, and not a file.
    is_by_student: bool,
    name_width: usize,
    id_width: usize,
    file_width: usize,
}

impl Sheet {
    pub fn new(rules: Rules, is_by_student: bool) -> Self {
        let max_n = rules.suite.max_n;
        let score_title = if max_n < rules.suite.problem.facts().max_n {
            format!("score (N <= {})", grouped(max_n))
        } else {
            "score".into()
        };
        let mut sheet = Sheet {
            groups: rules.suite.problem.facts().groups,
            max_n,
            score_title,
            is_by_student,
            name_width: 0,
            id_width: 0,
            file_width: 0,
        };
        sheet.make_room_for_name(sheet.first_title(), "");
        sheet.make_room_for_file("file");
        sheet
    }

    /// Widens the table for a row that will come.
    pub fn make_room_for_name(&mut self, name: &str, id: &str) {
        self.name_width = self.name_width.max(escaped(name).width());
        if !id.is_empty() {
            self.id_width = self.id_width.max(escaped(id).width()).max("id".len());
        }
    }

    /// Widens the table for a student's file that may turn out to be their best.
    pub fn make_room_for_file(&mut self, own_file: &str) {
        let width = escaped(own_file).width().min(MOST_FILE_WIDTH);
        self.file_width = self.file_width.max(width);
    }

    fn first_title(&self) -> &'static str {
        if self.is_by_student {
            "student"
        } else {
            "file"
        }
    }

    pub fn table_header(&self) -> String {
        let groups: String = (1..=self.groups.len())
            .map(|number| format!("  g{number}"))
            .collect();
        let results = format!("{}  {:VERDICT_WIDTH$}{groups}", self.score_title, "verdict");
        let line = self.table_line(self.first_title(), "id", &results, "file", "look at");
        style::bold(line) + "\n"
    }

    pub fn table_row(&self, row: &Row) -> String {
        let verdict = format!("{:VERDICT_WIDTH$}", row.verdict);
        let verdict = style::coloured(verdict, row.score == Some(100));
        let score_width = self.score_title.len();
        let mut results = format!("{:>score_width$}  {verdict}", number(row.score));
        for points in self.points(row) {
            results += &format!("{points:>4}");
        }
        let mut look_at = vec![row.look_at.clone(), row.remarks()];
        look_at.retain(|part| !part.is_empty());
        let look_at = look_at.join("; ");
        self.table_line(&row.name, &row.id, &results, &row.own_file, &look_at) + "\n"
    }

    fn table_line(&self, name: &str, id: &str, results: &str, file: &str, fault: &str) -> String {
        let mut cells = vec![padded(name, self.name_width)];
        if self.id_width > 0 {
            cells.push(padded(id, self.id_width));
        }
        cells.push(results.into());
        if self.is_by_student {
            cells.push(padded(file, self.file_width));
        }
        cells.push(fault.into());
        cells.join("  ").trim_end().into()
    }

    /// A row as one line of JSON. `name` and `id` are the student's, as the download has them.
    pub fn json_line(&self, row: &Row, name: &str, id: &str) -> String {
        let mut json = row.json.clone();
        if self.is_by_student {
            json["student"] = name.into();
            json["id"] = id.into();
            json["late"] = row.is_late.into();
        }
        let same_as = Some(row.same_as.as_str()).filter(|it| !it.is_empty());
        json["same_as"] = same_as.into();
        format!("{json}\n")
    }

    /// Writes the rows as Excel reads them: UTF-8 after a byte order mark, with CRLF line ends.
    pub fn write_csv(&self, rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
        out.write_all("\u{feff}".as_bytes())?;
        let mut csv = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(out);
        csv.write_record(self.csv_header())?;
        for row in rows {
            csv.write_record(self.csv_row(row))?;
        }
        csv.flush()
    }

    fn csv_header(&self) -> Vec<String> {
        let mut titles = Vec::new();
        if self.is_by_student {
            titles.extend(["student", "id"].map(String::from));
        }
        titles.extend(["file", "score", "verdict"].map(String::from));
        for (number, group) in (1..).zip(self.groups) {
            titles.push(format!("group {number}: {}", group.limit));
        }
        titles.extend(["look at", "details", "max n", "late", "same as"].map(String::from));
        titles
    }

    fn csv_row(&self, row: &Row) -> Vec<String> {
        let mut cells = Vec::new();
        if self.is_by_student {
            cells.extend([as_text(&row.name), as_text(&row.id)]);
        }
        cells.extend([as_text(&row.file), number(row.score), row.verdict.clone()]);
        cells.extend(self.points(row));
        cells.extend([as_text(&row.look_at), as_text(&row.details)]);
        cells.push(self.max_n.to_string());
        cells.push(if row.is_late { "late" } else { "" }.into());
        cells.push(as_text(&row.same_as));
        cells
    }

    /// A cell for each scoring group.
    fn points(&self, row: &Row) -> impl Iterator<Item = String> {
        (0..self.groups.len()).map(|group| number(row.points.get(group).copied()))
    }
}

/// A cell with a number, or an empty one.
fn number(value: Option<u32>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// `text` with spaces up to `width` columns. `format!` would count a wide character as one.
fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text.width()))
}

/// A cell that stays text. A spreadsheet would take some for formulas, even within quotes.
fn as_text(cell: &str) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell.into()
    }
}
