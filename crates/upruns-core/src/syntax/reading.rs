//! Where a program reads its input.

use super::code::Code;

/// The functions with which the five languages read one more value or line.
const READING_FUNCTIONS: [&str; 14] = [
    "input",
    "readline",
    "next",
    "nextInt",
    "nextLong",
    "nextLine",
    "nextToken",
    "readLine",
    "read_line",
    "scanf",
    "getchar",
    "getchar_unlocked",
    "getline",
    "fgets",
];

impl Code<'_> {
    /// Whether any of these tokens reads more input, itself or through a function of the program.
    pub fn reads_input(&self, mut tokens: impl Iterator<Item = usize>) -> bool {
        let all = 0..self.tokens.len();
        let readers: Vec<&str> = all
            .filter(|&index| self.is_read(index))
            .filter_map(|index| self.function_name(index))
            .collect();
        let calls_reader = |index| readers.contains(&self.text(index)) && self.after(index) == "(";
        tokens.any(|index| self.is_read(index) || calls_reader(index))
    }

    /// Whether a loop goes on until C or C++ reports the end of the input. They report it only
    /// after a read has failed.
    pub fn loops_until_eof(&self, id: usize) -> bool {
        let mut head = self.own_tokens(id);
        head.any(|index| ["eof", "feof"].contains(&self.text(index)))
    }

    fn is_read(&self, index: usize) -> bool {
        self.text(index) == "cin"
            || READING_FUNCTIONS.contains(&self.text(index)) && self.after(index) == "("
    }

    /// The name of the function that a token is in.
    fn function_name(&self, index: usize) -> Option<&str> {
        let function = self.function_of(self.owner(index))?;
        let parameters = self.own_tokens(function).find(|&it| self.text(it) == "(")?;
        Some(self.before(parameters))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language;

    #[test]
    fn a_line_reads_by_the_library_or_by_a_function_that_does() {
        let source = "def ask():\n    return int(input())\nx = ask()\ny = input[x + 1]\n";
        let code = Code::parse(source, Language::Python);
        let reads =
            |line| code.reads_input((0..code.tokens.len()).filter(|&it| code.line(it) == line));
        assert_eq!([2, 3, 4].map(reads), [true, true, false]);
    }
}
