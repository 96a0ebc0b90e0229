//! The options that say where the values stand in an input.

use upruns_text::{Column, Layout};

/// Without either option, an input is a count and then the values.
#[derive(clap::Args, Default)]
pub struct LayoutArgs {
    /// The input holds only the values, without their count
    #[arg(long)]
    no_count: bool,
    /// The input is a table, such as a CSV file: read this column, by name or by number from 1
    #[arg(long, value_name = "NAME|NUMBER", value_parser = column, conflicts_with = "no_count")]
    column: Option<Column>,
}

impl LayoutArgs {
    pub fn get(&self) -> Layout<'_> {
        match &self.column {
            Some(column) => Layout::Column(column),
            None if self.no_count => Layout::Uncounted,
            None => Layout::Counted,
        }
    }
}

fn column(text: &str) -> Result<Column, &'static str> {
    let text = text.trim();
    match text.parse::<usize>().map(TryFrom::try_from) {
        Ok(Ok(number)) => Ok(Column::Number(number)),
        Ok(Err(_)) => Err("columns count from 1"),
        Err(_) if text.is_empty() => Err("a column without a name needs its number"),
        Err(_) => Ok(Column::Name(text.into())),
    }
}
