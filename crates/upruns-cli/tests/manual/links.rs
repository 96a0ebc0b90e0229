//! A link leads to the web, or to a file and a heading that the manual itself has. So it also works
//! in an archive or a wheel, which hold no source.

use crate::{files, pages};
use pulldown_cmark::{Event, Options, Parser, Tag};
use std::fs;

fn links(page: &str) -> Vec<String> {
    let mut links = Vec::new();
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event {
            links.push(dest_url.into_string());
        }
    }
    links
}

/// The anchor that GitHub gives each heading.
fn anchors(page: &str) -> Vec<String> {
    let headings = page.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let mut words = heading.trim_start_matches('#').trim().to_lowercase();
        words.retain(|c| c.is_alphanumeric() || " -_".contains(c));
        words.replace(' ', "-")
    };
    headings.map(anchor).collect()
}

#[test]
fn no_link_is_broken() {
    let files = files();
    let mut count = 0;
    let mut broken = Vec::new();
    for (path, page) in pages() {
        for link in links(&page).iter().filter(|it| !it.starts_with("https://")) {
            count += 1;
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => path.clone(),
                _ => {
                    let mut target = path.parent().unwrap().to_owned();
                    for part in file.split('/') {
                        target.push(part);
                    }
                    target.canonicalize().unwrap_or_default()
                }
            };
            let has_anchor =
                || anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.into());
            if !files.contains(&target) || !anchor.is_empty() && !has_anchor() {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(count > 50, "only {count} links were found");
    assert!(broken.is_empty(), "{broken:#?}");
}
