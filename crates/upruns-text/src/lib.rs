//! Lists of integers from and to text, on one core or two. Any release may change this API.

mod encoding;
mod excerpt;
mod machine;
mod pipeline;
mod reader;
pub mod writer;

pub use self::encoding::{decode, transcode};
pub use self::excerpt::{clipped, escaped};
pub use self::machine::{Cores, Machine};
pub use self::reader::error::{Cause, ReadError, Refusal};
pub use self::reader::input::{Column, Input, Layout, Origin, MAX_VALUES};
pub use self::reader::note::Note;
pub use self::reader::sink::{Rejection, Sink, Values};
pub use self::reader::{place::Place, read, read_list};
