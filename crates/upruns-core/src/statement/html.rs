//! The statement as a handout: one page that needs no other file, and prints well.

use super::content::{SCORING, Statement};
use super::math::{self, Piece};
use crate::render::template::render;
use askama::Template;

const STYLE: &str = include_str!("handout.css");

#[derive(Template)]
#[template(path = "handout.html")]
struct Handout<'a> {
    statement: &'a Statement,
    is_scored: bool,
}

/// The whole page. It has the table of scoring groups if `is_scored`.
pub fn html(statement: &Statement, is_scored: bool) -> String {
    render(&Handout {
        statement,
        is_scored,
    })
}
