//! A platform's sheet as rows of cells, which are written back as they were read.

use anyhow::{Result, ensure};
use std::io::{self, Write};

/// The characters that platforms and spreadsheets put between cells.
const DELIMITERS: [u8; 3] = *b",;\t";

const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

pub struct Table {
    /// The header first.
    pub rows: Vec<Vec<String>>,
    delimiter: u8,
    has_byte_order_mark: bool,
    has_crlf: bool,
}

impl Table {
    /// Reads a CSV file, with the delimiter that gives its header the most cells.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let text = upruns_text::decode(bytes);
        ensure!(
            !text.contains(['\u{fffd}', '\0']),
            "it is not CSV in UTF-8: use the file as the platform gave it, or save it as CSV UTF-8"
        );
        let reader = |delimiter: u8| {
            let mut builder = csv::ReaderBuilder::new();
            builder
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true);
            builder.from_reader(text.as_bytes())
        };
        let width = |&delimiter: &u8| reader(delimiter).headers().map_or(0, |header| header.len());
        let delimiter = DELIMITERS.into_iter().max_by_key(width).unwrap_or(b',');

        let mut rows = Vec::new();
        for record in reader(delimiter).records() {
            rows.push(record?.iter().map(String::from).collect());
        }
        ensure!(!rows.is_empty(), "it is empty");
        let (first_line, _) = text.split_once('\n').unwrap_or_default();
        Ok(Table {
            rows,
            delimiter,
            has_byte_order_mark: BYTE_ORDER_MARKS.iter().any(|mark| bytes.starts_with(mark)),
            has_crlf: first_line.ends_with('\r'),
        })
    }

    pub fn header(&self) -> &[String] {
        &self.rows[0]
    }

    /// The numbers of the rows below the header that hold anything.
    pub fn body(&self) -> impl Iterator<Item = usize> {
        let is_filled = |&row: &usize| self.rows[row].iter().any(|cell| !cell.is_empty());
        (1..self.rows.len()).filter(is_filled)
    }

    /// A cell without the spaces around it. It is empty past the end of a short row.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| cell.trim())
    }

    pub fn set(&mut self, row: usize, column: usize, text: String) {
        let cells = &mut self.rows[row];
        cells.resize(cells.len().max(column + 1), String::new());
        cells[column] = text;
    }

    /// Writes it in UTF-8.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.has_byte_order_mark {
            out.write_all("\u{feff}".as_bytes())?;
        }
        let terminator = match self.has_crlf {
            true => csv::Terminator::CRLF,
            false => csv::Terminator::Any(b'\n'),
        };
        let mut writer = csv::WriterBuilder::new()
            .delimiter(self.delimiter)
            .terminator(terminator)
            .flexible(true)
            .from_writer(out);
        for row in &self.rows {
            writer.write_record(row)?;
        }
        writer.flush()
    }
}
