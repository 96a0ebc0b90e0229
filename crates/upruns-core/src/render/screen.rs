//! Prose and tables, laid out for a terminal and clipped to a readable length.

use super::words::grouped;
use anstyle::{AnsiColor, Style};

/// The least width that text is laid out for. A table's label and any 64-bit value fit in it.
const NARROWEST: usize = 32;
/// The longest line of prose, since longer ones are hard to read. Tables use the whole width.
const WIDEST_PROSE: usize = 80;
/// The longest input that is shown as fully as the lines allow. It is the limit of the largest
/// first scoring group.
const SMALL_INPUT: usize = 100;

/// How much to show. Both settings keep the whole within 200 lines at the narrowest width.
struct Budget {
    /// The most parts that a table is wrapped into.
    wraps: usize,
    /// No step starts after this many lines.
    lines: usize,
}

/// The budget for an input of up to [`SMALL_INPUT`] values.
const FULL: Budget = Budget {
    wraps: 8,
    lines: 100,
};
/// The budget for a longer input.
const SUMMARY: Budget = Budget {
    wraps: 1,
    lines: 36,
};

/// One entry of a table.
#[derive(Default)]
pub struct Cell {
    text: String,
    style: Style,
}

impl Cell {
    /// In the terminal's own colour.
    pub fn plain(text: impl ToString) -> Self {
        Self::styled(text, Style::new())
    }

    /// Dimmed, for positions and other numbers that are not values.
    pub fn faint(text: impl ToString) -> Self {
        Self::styled(text, Style::new().dimmed())
    }

    /// In the colour of the run or group with this index.
    pub fn coloured(text: impl ToString, index: usize) -> Self {
        use AnsiColor::{Blue, Cyan, Green, Magenta, Yellow};
        let colours = [Blue, Yellow, Green, Magenta, Cyan];
        Self::styled(text, colours[index % colours.len()].on_default().bold())
    }

    fn styled(text: impl ToString, style: Style) -> Self {
        let text = text.to_string();
        Cell { text, style }
    }

    /// Right-aligned in `width` columns, after a space.
    fn aligned(&self, width: usize) -> String {
        let Cell { text, style } = self;
        let before = " ".repeat(width + 1 - text.len());
        // A cell's own trailing space stays unstyled, so that a line can be trimmed.
        let (text, after) = text.split_at(text.trim_end().len());
        format!("{before}{style}{text}{style:#}{after}")
    }
}

/// Text for a terminal, as it is being written. All of it is ASCII, so a byte is a column.
pub struct Screen {
    lines: Vec<String>,
    width: usize,
    budget: Budget,
}

impl Screen {
    /// An empty screen of `width` columns. The length of the input decides how much it shows.
    pub fn new(width: usize, input_len: usize) -> Self {
        Screen {
            lines: Vec::new(),
            width: width.max(NARROWEST),
            budget: if input_len <= SMALL_INPUT {
                FULL
            } else {
                SUMMARY
            },
        }
    }

    /// Starts a section.
    pub fn heading(&mut self, text: &str) {
        self.blank_line();
        self.prose(text, Style::new().bold());
    }

    /// Adds prose, wrapped to the width.
    pub fn paragraph(&mut self, text: &str) {
        self.prose(text, Style::new());
    }

    /// Adds a blank line, unless the screen is still empty.
    pub fn blank_line(&mut self) {
        if !self.lines.is_empty() {
            self.lines.push(String::new());
        }
    }

    /// Shows as many of `count` steps as the lines allow, and returns how many that was.
    pub fn steps(&mut self, count: usize, mut show: impl FnMut(&mut Self, usize)) -> usize {
        let mut shown = 0;
        while shown < count && self.lines.len() < self.budget.lines {
            show(self, shown);
            shown += 1;
        }
        shown
    }

    /// Adds a table of labelled rows, given column by column. A table that is too wide goes on
    /// below, with its rows together. Columns past the budget are counted instead.
    pub fn table<const ROWS: usize>(
        &mut self,
        labels: [&str; ROWS],
        columns: impl ExactSizeIterator<Item = [Cell; ROWS]>,
    ) {
        let margin = labels.iter().map(|label| label.len()).max().unwrap_or(0) + 1;
        let mut columns = columns.map(|cells| (width_of(&cells), cells)).peekable();
        for _ in 0..self.budget.wraps {
            let mut part = labels.map(|label| format!("  {label:margin$}"));
            let mut free = self.width - margin - 2;
            while let Some((width, cells)) = columns.next_if(|&(width, _)| width < free) {
                free -= width + 1;
                for (line, cell) in part.iter_mut().zip(cells) {
                    *line += &cell.aligned(width);
                }
            }
            self.lines
                .extend(part.map(|line| line.trim_end().to_owned()));
            if columns.len() == 0 {
                return;
            }
        }
        self.lines
            .push(format!("  and {} more", grouped(columns.len())));
    }

    /// Adds labelled rows of cells in aligned columns, up to the first row that is too wide.
    /// Returns how many were shown.
    pub fn rows(&mut self, rows: &[(String, Vec<Cell>)]) -> usize {
        let margin = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
        let width = rows
            .iter()
            .map(|(_, cells)| width_of(cells))
            .max()
            .unwrap_or(0);
        let most_cells = (self.width - margin - 2) / (width + 1);
        let shown = rows
            .iter()
            .take_while(|(_, cells)| cells.len() <= most_cells)
            .count();
        for (label, cells) in &rows[..shown] {
            let cells: String = cells.iter().map(|cell| cell.aligned(width)).collect();
            self.lines
                .push(format!("  {label:margin$}{}", cells.trim_end()));
        }
        shown
    }

    /// All the text.
    pub fn finish(self) -> String {
        self.lines.join("\n") + "\n"
    }

    fn prose(&mut self, text: &str, style: Style) {
        let lines = textwrap::wrap(text, self.width.min(WIDEST_PROSE));
        self.lines
            .extend(lines.iter().map(|line| format!("{style}{line}{style:#}")));
    }
}

/// The width of the widest cell.
fn width_of(cells: &[Cell]) -> usize {
    cells.iter().map(|cell| cell.text.len()).max().unwrap_or(0)
}
