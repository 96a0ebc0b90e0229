//! A list that was pasted into the page, or chosen as a file.

use anyhow::{Error, Result};
use upruns_core::input::{NamedInput, OptionNames};
use upruns_text::{Column, Input, Layout, Machine, ReadError, escaped};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The `List` of page/src/engine/jobs.ts.
    pub type List;
    #[wasm_bindgen(method, getter)]
    pub fn name(list: &List) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(list: &List) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn layout(list: &List) -> String;
    #[wasm_bindgen(method, getter)]
    fn column(list: &List) -> String;
}

impl List {
    /// Hands the list to `reader`. Gives its result, and the notes on how the list was read.
    pub fn read<T>(
        &self,
        reader: impl FnOnce(Machine, Input) -> Result<T, ReadError>,
    ) -> Result<(T, Vec<String>)> {
        let column: Column;
        let mut options = OptionNames::PAGE;
        let layout = match self.layout().as_str() {
            "input" => {
                options = OptionNames::PAGE_INPUT;
                Layout::Counted
            }
            "counted" => Layout::Counted,
            "uncounted" => Layout::Uncounted,
            _ => {
                column = self.column().parse().map_err(Error::msg)?;
                Layout::Column(&column)
            }
        };
        let input = NamedInput {
            name: &escaped(&self.name()),
            layout,
            options,
        };
        input.read_bytes(&self.bytes(), reader)
    }
}
