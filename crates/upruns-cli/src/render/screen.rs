//! Prose and tables, laid out for a terminal and clipped to a readable length.

use super::words::grouped;
use anstyle::{AnsiColor, Style};
use terminal_size::{Width, terminal_size_of};

/// A table's label and the widest 64-bit value fit in this.
const NARROWEST: usize = 32;
/// Prose is hard to read in longer lines. Tables use the whole width.
const WIDEST_PROSE: usize = 80;
/// Up to the largest first scoring group, an input is shown as fully as the lines allow.
const SMALL_INPUT: usize = 100;

/// How much to show. Both settings keep the whole within 200 lines at the narrowest width.
struct Budget {
    /// How many times a table may wrap.
    bands: usize,
    /// No step starts after this many lines.
    lines: usize,
}

const FULL: Budget = Budget {
    bands: 8,
    lines: 130,
};
const SUMMARY: Budget = Budget {
    bands: 1,
    lines: 36,
};

/// One entry of a table.
#[derive(Default)]
pub struct Cell {
    text: String,
    style: Style,
}

impl Cell {
    pub fn plain(text: impl ToString) -> Self {
        Self::styled(text, Style::new())
    }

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
}

/// The lines so far. All text is ASCII, so a byte is a column.
pub struct Screen {
    lines: Vec<String>,
    width: usize,
    budget: Budget,
}

impl Screen {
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
        self.gap();
        self.prose(text, Style::new().bold());
    }

    pub fn paragraph(&mut self, text: &str) {
        self.prose(text, Style::new());
    }

    pub fn gap(&mut self) {
        if !self.lines.is_empty() {
            self.lines.push(String::new());
        }
    }

    /// Shows as many of `count` steps as there is room for, and returns how many that was.
    pub fn steps(&mut self, count: usize, mut show: impl FnMut(&mut Self, usize)) -> usize {
        let mut shown = 0;
        while shown < count && self.lines.len() < self.budget.lines {
            show(self, shown);
            shown += 1;
        }
        shown
    }

    /// Labelled rows, given column by column. They wrap together, and say what was clipped.
    pub fn table<const ROWS: usize>(
        &mut self,
        labels: [&str; ROWS],
        columns: impl ExactSizeIterator<Item = [Cell; ROWS]>,
    ) {
        let margin = labels.iter().map(|label| label.len()).max().unwrap_or(0) + 1;
        let mut columns = columns.map(|cells| (width_of(&cells), cells)).peekable();
        for _ in 0..self.budget.bands {
            let mut band = labels.map(|label| format!("  {label:margin$}"));
            let mut room = self.width - margin - 2;
            while let Some((width, cells)) = columns.next_if(|&(width, _)| width < room) {
                room -= width + 1;
                for (line, Cell { text, style }) in band.iter_mut().zip(cells) {
                    // A cell's own trailing space stays unstyled, so that a line can be trimmed.
                    let before = " ".repeat(width + 1 - text.len());
                    let (text, after) = text.split_at(text.trim_end().len());
                    *line += &format!("{before}{style}{text}{style:#}{after}");
                }
            }
            self.lines
                .extend(band.map(|line| line.trim_end().to_owned()));
            if columns.len() == 0 {
                return;
            }
        }
        self.lines
            .push(format!("  and {} more", grouped(columns.len())));
    }

    pub fn finish(self) -> String {
        self.lines.join("\n") + "\n"
    }

    fn prose(&mut self, text: &str, style: Style) {
        let lines = textwrap::wrap(text, self.width.min(WIDEST_PROSE));
        self.lines
            .extend(lines.iter().map(|line| format!("{style}{line}{style:#}")));
    }
}

fn width_of(cells: &[Cell]) -> usize {
    cells.iter().map(|cell| cell.text.len()).max().unwrap_or(0)
}

/// `COLUMNS`, or else the width of the terminal on standard output, or else the customary 80.
pub fn terminal_width() -> usize {
    let asked = || std::env::var("COLUMNS").ok()?.parse().ok();
    let measured = || terminal_size_of(std::io::stdout()).map(|(Width(width), _)| width.into());
    asked().or_else(measured).unwrap_or(80)
}
