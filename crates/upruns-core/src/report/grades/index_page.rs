//! The coach's page: how a whole class did, with a link to each student's page.

use super::row::{Fault, Row};
use super::student_page::page;
use crate::judge::Rules;
use crate::render::words::{counted, escape_html, grouped};
use crate::report::html::{section, sentence};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// The number of bars in the histogram: one for each ten points, and one for a full score.
const BARS: usize = 11;

/// The picture's measures. It is as wide as a phone, so that its text is never shrunk.
const BAR_SPACING: usize = 33;
const BAR_WIDTH: usize = 27;
const TALLEST_BAR: usize = 90;
const TEXT_HEIGHT: usize = 18;

/// All but the characters that mean nothing in a URL.
const ESCAPED_IN_LINKS: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b'_').remove(b'-');

/// A row, with the path of its page from the index.
type Linked<'a> = (&'a Row, &'a str);

/// A self-contained page. `pages` has each row's page, as a relative path with `/` between names.
pub fn index_page(rows: &[Row], pages: &[String], notes: &[String], rules: Rules) -> String {
    let linked: Vec<Linked> = rows.iter().zip(pages.iter().map(String::as_str)).collect();
    let mut scores: Vec<u32> = rows.iter().filter_map(|row| row.score).collect();
    scores.sort();

    let mut body = summary(&scores, rows.len());
    if !scores.is_empty() {
        body += &section("spread", "Spread of the marks", &histogram(&scores));
    }
    body += &not_judged(&linked);
    body += &shared_faults(&linked);
    body += &section("marks", "Marks", &marks(&linked, rules));
    if !notes.is_empty() {
        let items = notes
            .iter()
            .map(|note| format!("<li>{}</li>\n", escape_html(note)));
        let list = format!("<ul>\n{}</ul>\n", items.collect::<String>());
        body += &section("notes", "Notes", &list);
    }
    page(rules.suite.problem.facts().title, &limits(rules), &body)
}

/// What the marks depend on besides the programs.
fn limits(rules: Rules) -> String {
    let suite = rules.suite;
    let mut text = format!("Marks for N up to {}", grouped(suite.max_n));
    let usual_max_n = suite.problem.facts().max_n;
    if suite.max_n != usual_max_n {
        text += &format!(" (the contest has {})", grouped(usual_max_n));
    }
    if let Some(time_limit) = rules.time_limit {
        text += &format!(", {} s", time_limit.as_secs_f64());
    }
    text + &format!(", {} MiB, seed {}", rules.memory_limit >> 20, suite.seed)
}

/// The class in a few figures. `scores` are in order, and lack those who were not judged.
fn summary(scores: &[u32], rows: usize) -> String {
    let count = scores.len();
    let full_marks = scores.iter().filter(|&&score| score == 100).count();
    let mut figures = vec![
        ("judged", format!("{count} of {rows}")),
        ("full marks", full_marks.to_string()),
    ];
    if count > 0 {
        let median = f64::from(scores[(count - 1) / 2] + scores[count / 2]) / 2.0;
        let mean = f64::from(scores.iter().sum::<u32>()) / count as f64;
        figures.push(("median", median.to_string()));
        figures.push(("mean", format!("{mean:.0}")));
    }
    let mut html = String::from("<dl class=\"summary\">\n");
    for (name, value) in figures {
        html += &format!("<div><dt>{name}</dt><dd>{value}</dd></div>\n");
    }
    html + "</dl>\n"
}

/// How many have each score, as SVG.
fn histogram(scores: &[u32]) -> String {
    let mut counts = [0; BARS];
    for &score in scores {
        counts[score as usize / 10] += 1;
    }
    let most = counts.iter().copied().fold(1, usize::max);
    let width = BARS * BAR_SPACING;
    let base = TEXT_HEIGHT + TALLEST_BAR;

    let mut shapes = String::new();
    let mut spoken = Vec::new();
    for (bar, count) in counts.into_iter().enumerate() {
        let left = bar * BAR_SPACING + (BAR_SPACING - BAR_WIDTH) / 2;
        let middle = left + BAR_WIDTH / 2;
        let label = match bar * 10 {
            100 => "100".into(),
            from => format!("{from}+"),
        };
        let below = base + TEXT_HEIGHT - 4;
        shapes += &format!("<text class=\"tick\" x=\"{middle}\" y=\"{below}\">{label}</text>\n");
        if count > 0 {
            let height = (count * TALLEST_BAR).div_ceil(most);
            let top = base - height;
            shapes += &format!(
                "<rect x=\"{left}\" y=\"{top}\" width=\"{BAR_WIDTH}\" height=\"{height}\"/>\n\
                 <text x=\"{middle}\" y=\"{}\">{count}</text>\n",
                top - 4
            );
            spoken.push(format!("{count} with {label}"));
        }
    }
    format!(
        "<svg viewBox=\"0 0 {width} {}\" role=\"img\" aria-label=\"{}\">\n\
         {shapes}<path d=\"M0 {base}h{width}\"/>\n</svg>\n",
        base + TEXT_HEIGHT,
        spoken.join(", ")
    )
}

/// The section that lists those who have no score, if there are any.
fn not_judged(rows: &[Linked]) -> String {
    let mut items = String::new();
    for &(row, page) in rows {
        if row.score.is_none() {
            items += &format!(
                "<li>{}: {}</li>\n",
                link(row, page),
                escape_html(&row.details)
            );
        }
    }
    if items.is_empty() {
        return items;
    }
    section("not-judged", "Not judged", &format!("<ul>\n{items}</ul>\n"))
}

/// Each fault with those who have it, the commonest first.
fn shared_faults(rows: &[Linked]) -> String {
    let mut links_by_fault: BTreeMap<&Fault, Vec<String>> = BTreeMap::new();
    for &(row, page) in rows {
        for fault in &row.faults {
            links_by_fault
                .entry(fault)
                .or_default()
                .push(link(row, page));
        }
    }
    let mut faults: Vec<_> = links_by_fault.into_iter().collect();
    if faults.is_empty() {
        return String::new();
    }
    faults.sort_by_key(|(_, links)| Reverse(links.len()));

    let mut table = String::from("<table>\n");
    for (fault, links) in faults {
        let description = match fault.description {
            Some(description) => sentence(&format!("the program {description}")),
            None => String::new(),
        };
        table += &format!(
            "<tr><td class=\"count\">{}</td><td><strong>{}</strong> <small>{description}</small><br>{}</td></tr>\n",
            counted(links.len(), "student"),
            escape_html(&fault.name),
            links.join(", ")
        );
    }
    section("faults", "Faults", &(table + "</table>\n"))
}

/// The table of all students' scores, with the points of each group.
fn marks(rows: &[Linked], rules: Rules) -> String {
    let groups = rules.suite.problem.facts().groups;
    let mut table =
        String::from("<table>\n<thead><tr><th>Student</th><th class=\"points\">Score</th>");
    let mut legend = Vec::new();
    for (number, group) in (1..).zip(groups) {
        table += &format!("<th class=\"points group\">g{number}</th>");
        legend.push(format!("g{number}: {}", group.limit).replace("<=", "≤"));
    }
    table += "<th>Verdict</th></tr></thead>\n<tbody>\n";
    for &(row, page) in rows {
        table += &marks_row(row, page, groups.len());
    }
    let legend = escape_html(&legend.join("; "));
    table + &format!("</tbody>\n</table>\n<p class=\"note group\">{legend}.</p>\n")
}

fn marks_row(row: &Row, page: &str, groups: usize) -> String {
    let id = escape_html(&row.id);
    let mut html = format!("<tr><td>{} <small>{id}</small></td>", link(row, page));
    let Some(score) = row.score else {
        let empty_groups = "<td class=\"group\"></td>".repeat(groups);
        return html + &format!("<td></td>{empty_groups}<td>not judged</td></tr>\n");
    };
    html += &format!("<td class=\"points\"><strong>{score}</strong></td>");
    for points in &row.points {
        html += &format!("<td class=\"points group\">{points}</td>");
    }
    let class = if score == 100 { "good" } else { "bad" };
    let verdict = row.verdict.replace('-', " ");
    let look_at = escape_html(&row.look_at);
    html + &format!(
        "<td><span class=\"{class}\">{verdict}</span> <small>{look_at}</small></td></tr>\n"
    )
}

fn link(row: &Row, page: &str) -> String {
    let encoded = |name| utf8_percent_encode(name, ESCAPED_IN_LINKS).to_string();
    let names: Vec<String> = page.split('/').map(encoded).collect();
    format!(
        "<a href=\"{}\">{}</a>",
        names.join("/"),
        escape_html(&row.name)
    )
}
