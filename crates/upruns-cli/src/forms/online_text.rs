//! The text that a student pasted into a platform's editor, from the HTML that it saved.

use html5gum::{Token, Tokenizer};
use upruns_core::syntax::guess_language;

/// The elements that stand on lines of their own.
const BLOCKS: [&[u8]; 6] = [b"p", b"div", b"pre", b"li", b"tr", b"blockquote"];

/// The elements whose text the student did not paste. Canvas puts their name into `h1`.
const NOT_PASTED: [&[u8]; 4] = [b"title", b"style", b"script", b"h1"];

/// The blocks of code if they hold a program, since the rest is then a remark. Otherwise all text.
pub fn pasted(html: &str) -> String {
    let mut page = Page::default();
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::StartTag(tag) => page.pass_tag(&tag.name, true),
            Token::EndTag(tag) => page.pass_tag(&tag.name, false),
            Token::String(text) => page.add_text(&String::from_utf8_lossy(&text)),
            _ => {}
        }
    }
    let text = match guess_language(&page.preformatted) {
        Some(_) => page.preformatted,
        None => page.all,
    };
    format!("{}\n", text.trim_start_matches('\n').trim_end())
}

/// The text of a page so far.
#[derive(Default)]
struct Page {
    all: String,
    /// The part of it that is in `pre` elements.
    preformatted: String,
    is_in_pre: bool,
    is_skipping: bool,
}

impl Page {
    fn pass_tag(&mut self, name: &[u8], is_start: bool) {
        if NOT_PASTED.contains(&name) {
            self.is_skipping = is_start;
        }
        if name == b"br" || BLOCKS.contains(&name) && !self.is_at_line_start() {
            self.push("\n");
        }
        if name == b"pre" {
            self.is_in_pre = is_start;
        }
    }

    /// Keeps the spaces that a browser would join, since they may be Python's indentation.
    fn add_text(&mut self, text: &str) {
        if self.is_skipping {
            return;
        }
        let mut text = text;
        if !self.is_in_pre && self.is_at_line_start() {
            // A line end after a tag only lays out the HTML.
            let is_between_tags = text.contains('\n') && text.trim_ascii().is_empty();
            if is_between_tags {
                return;
            }
            text = text.strip_prefix('\n').unwrap_or(text);
        }
        // Editors keep indentation as no-break spaces, which no compiler takes.
        self.push(&text.replace('\u{a0}', " "));
    }

    fn is_at_line_start(&self) -> bool {
        self.all.is_empty() || self.all.ends_with('\n')
    }

    fn push(&mut self, text: &str) {
        self.all += text;
        if self.is_in_pre {
            self.preformatted += text;
        }
    }
}
