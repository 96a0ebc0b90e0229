//! Canvas's gradebook export, as its `lib/gradebook_importer.rb` reads it back.

use super::marks::MarkColumn;
use super::people::{self, Person};
use super::table::Table;
use crate::class::listing::listed;
use crate::class::students::Owner;
use anyhow::{Context, Result, bail, ensure};
use upruns_text::escaped;

/// The column of the users' numbers, which follows one or two of names, if it is Canvas's sheet.
pub fn id_column(table: &Table) -> Option<usize> {
    let mut titles = table.header().iter().take(3);
    let column = titles.position(|title| title.trim() == "ID")?;
    (column > 0).then_some(column)
}

/// The rows that have a user's number. Others give the points possible, or say how marks are posted.
pub fn people(table: &Table, id_column: usize) -> Vec<Person> {
    let person = |row| Person {
        row,
        id: table.cell(row, id_column).into(),
        name: Vec::from_iter((0..id_column).map(|column| table.cell(row, column))).join(", "),
    };
    let people = table.body().map(person);
    people.filter(|it| !it.id.is_empty()).collect()
}

/// The column of the assignment, whose title is such as `Cats (8)`. The number may be left out.
pub fn mark_column(table: &Table, assignment: Option<&str>) -> Result<MarkColumn> {
    let assignments = || {
        let titles = table.header().iter().map(|title| title.trim()).enumerate();
        titles.filter_map(|(column, title)| Some((column, title, without_number(title)?)))
    };
    let all = || listed(&Vec::from_iter(assignments().map(|(_, title, _)| title)));
    let Some(wanted) = assignment.map(str::trim) else {
        bail!(
            "say with --assignment which column takes the marks: {}",
            all()
        );
    };
    let mut found = assignments().filter(|&(_, title, name)| title == wanted || name == wanted);
    let wanted = escaped(wanted);
    let Some((column, ..)) = found.next() else {
        bail!("it has no assignment called {wanted}, only {}", all());
    };
    ensure!(
        found.next().is_none(),
        "it has several assignments called {wanted}, so give the number too: {}",
        all()
    );
    let mut rows = table.body();
    rows.find(|&row| table.cell(row, 0) == "Points Possible")
        .and_then(|row| MarkColumn::new(column, table.cell(row, column)))
        .with_context(|| format!("it gives {wanted} no Points Possible to scale the marks to"))
}

/// `Cats` for `Cats (8)`. Only an assignment's title has such a number.
fn without_number(title: &str) -> Option<&str> {
    let (name, number) = title.strip_suffix(')')?.rsplit_once(" (")?;
    number.parse::<u64>().is_ok().then_some(name.trim())
}

/// The person whose mark a student's is. For a team, the download has one member's number.
pub fn person_of<'a>(people: &'a [Person], owner: &Owner) -> Option<&'a Person> {
    if owner.id.is_empty() {
        return people::only_one_called(people, &owner.name);
    }
    people.iter().find(|person| person.id == owner.id)
}
