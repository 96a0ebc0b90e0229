//! Moodle's grading worksheet, as its `mod/assign/gradingtable.php` writes it.
//!
//! Its titles are translated, so the columns are found by their order and by what they hold:
//! the identifier, the name unless marking is anonymous, a few others, perhaps the team and the
//! marker, and then the grade and the maximum.

use super::marks::{MarkColumn, number};
use super::people::{self, Person, letters};
use super::table::Table;
use crate::class::students::Owner;
use anyhow::{Result, bail};
use std::collections::BTreeSet;

/// The first column that may be the grade or the team: identifier and status always come before.
const FIRST_AFTER_STATUS: usize = 2;

/// The people, if each row starts with an identifier such as `Participant 123`.
pub fn people(table: &Table) -> Option<Vec<Person>> {
    let mut people = Vec::new();
    let mut prefixes = BTreeSet::new();
    for row in table.body() {
        let identifier = table.cell(row, 0);
        let prefix = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
        prefixes.insert(prefix);
        people.push(Person {
            row,
            id: identifier[prefix.len()..].into(),
            name: table.cell(row, 1).into(),
        });
    }
    let are_identifiers = prefixes.len() == 1 && people.iter().all(|it| !it.id.is_empty());
    are_identifiers.then_some(people)
}

/// The column before the maximum, which is the same number in every row.
pub fn mark_column(table: &Table, people: &[Person]) -> Result<MarkColumn> {
    let first = people[0].row;
    let is_constant = |column| {
        let maximum = number(table.cell(first, column));
        let mut cells = people.iter().map(|it| table.cell(it.row, column));
        maximum.is_some() && cells.all(|cell| number(cell) == maximum)
    };
    let mut fitting = Vec::new();
    for index in FIRST_AFTER_STATUS..table.header().len() {
        // If all have the same grade, that looks like a maximum too, but the real one follows it.
        if is_constant(index + 1)
            && !is_constant(index + 2)
            && let Some(column) = MarkColumn::new(index, table.cell(first, index + 1))
        {
            let mut grades = people.iter().map(|it| table.cell(it.row, index));
            if grades.all(|grade| column.admits(grade)) {
                fitting.push(column);
            }
        }
    }
    // Moodle writes the maximum with decimals, unlike a number that stands for a class or a year.
    if fitting.len() > 1 {
        fitting.retain(|column| table.cell(first, column.index + 1).contains(['.', ',']));
    }
    match fitting.pop() {
        Some(column) if fitting.is_empty() => Ok(column),
        _ => bail!(
            "it does not show which column is the grade: that must stand before the maximum grade, \
             and be in points and not on a scale"
        ),
    }
}

/// For each owner, the people whose mark theirs is.
///
/// A team's number is that of its group, and may equal an unrelated participant's. So a team is
/// found by its name alone, and a participant by number and name together.
pub fn people_of<'a>(
    table: &Table,
    people: &'a [Person],
    marks: &MarkColumn,
    owners: &[&Owner],
) -> Vec<Vec<&'a Person>> {
    let each = |find: &dyn Fn(&Owner) -> Vec<&'a Person>| {
        Vec::from_iter(owners.iter().map(|owner| find(owner)))
    };
    let found = |people: &[Vec<&Person>]| people.iter().filter(|it| !it.is_empty()).count();
    let mut best = each(&|owner| Vec::from_iter(participant(table, people, owner)));
    // The team's column is one of those before the grade.
    for column in FIRST_AFTER_STATUS..marks.index {
        let teams = each(&|owner| members(table, people, column, &owner.name));
        if found(&teams) >= found(&best) {
            best = teams;
        }
    }
    best
}

fn participant<'a>(table: &Table, people: &'a [Person], owner: &Owner) -> Option<&'a Person> {
    if owner.id.is_empty() {
        return people::only_one_called(people, &owner.name);
    }
    let person = people.iter().find(|person| person.id == owner.id)?;
    let name = letters(&owner.name);
    // Older versions put the group's name and a hyphen in front.
    let mut after_hyphens = owner
        .name
        .match_indices('-')
        .map(|(at, _)| &owner.name[at..]);
    let is_named = name == letters(&person.name)
        || after_hyphens.any(|rest| letters(rest) == letters(&person.name));
    let is_anonymous = name + &owner.id == letters(table.cell(person.row, 0));
    (is_named || is_anonymous).then_some(person)
}

/// Those who have this team in `column`. There are none if its name could be that of two teams.
fn members<'a>(table: &Table, people: &'a [Person], column: usize, team: &str) -> Vec<&'a Person> {
    let team_of = |person: &Person| table.cell(person.row, column);
    let wanted = letters(team);
    let mut members: Vec<&Person> = people.iter().collect();
    members.retain(|it| !team_of(it).is_empty() && letters(team_of(it)) == wanted);
    if members.iter().any(|it| team_of(it) != team_of(members[0])) {
        members.retain(|it| team_of(it).replace('_', " ") == team);
    }
    members
}
