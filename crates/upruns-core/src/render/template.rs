//! Filling in the pages of the crate's `templates/` folder, which escape all text unless told not to.

use askama::Template;

/// The colours and the type that all pages share.
pub const BASE_STYLE: &str = include_str!("assets/base.css");

/// The text of a page.
pub fn render(page: &impl Template) -> String {
    let text = page
        .render()
        .expect("no value in a page can fail to be written");
    // Askama drops a template's last line end.
    text + "\n"
}
