//! The words that each language reserves.

use crate::program::Language;

const C_KEYWORDS: &str = "and break case catch class const constexpr continue default delete do \
    else enum extern for friend goto if inline namespace new not operator or private protected \
    public register return sizeof static struct switch template throw try typedef typename union \
    using virtual volatile while";

const JAVA_KEYWORDS: &str = "abstract assert break case catch class continue default do else enum \
    extends final finally for if implements import instanceof interface new package private \
    protected public record return static switch synchronized throw throws try while";

const PYTHON_KEYWORDS: &str = "and as assert break class continue def del elif else except \
    finally for from global if import in is lambda nonlocal not or pass raise return try while \
    with yield";

const RUST_KEYWORDS: &str = "as break const continue dyn else enum extern fn for if impl in let \
    loop match mod move mut pub ref return static struct trait type unsafe use where while";

const C_AND_JAVA_TYPES: &str = "auto bool boolean byte char double float int int16_t int32_t \
    int64_t long short signed size_t uint16_t uint32_t uint64_t unsigned var void Integer Long";

const RUST_TYPES: &str =
    "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";

/// Words that stand for a value, but for no variable of the program.
pub const BUILT_IN_VALUES: &str = "true false True False None null nullptr NULL this self Self _ \
    cin cout cerr endl stdin stdout stderr std sys System Math Arrays Collections Integer Long \
    String __name__";

/// A language's keywords, without its types, as a list for [`is_among`].
pub fn keywords(language: Language) -> &'static str {
    match language {
        Language::C | Language::Cpp => C_KEYWORDS,
        Language::Java => JAVA_KEYWORDS,
        Language::Python => PYTHON_KEYWORDS,
        Language::Rust => RUST_KEYWORDS,
    }
}

/// The names of a language's own types, as a list for [`is_among`].
pub fn built_in_types(language: Language) -> &'static str {
    match language {
        Language::C | Language::Cpp | Language::Java => C_AND_JAVA_TYPES,
        Language::Python => "",
        Language::Rust => RUST_TYPES,
    }
}

/// The words with which the five languages print.
pub const PRINTS: &str = "cout printf putchar puts print println write writeln";

/// Whether `word` is one of `list`, whose words have spaces between them.
pub fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|it| it == word)
}
