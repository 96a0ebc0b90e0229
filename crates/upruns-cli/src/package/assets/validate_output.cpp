// Compares an output with the answer word by word, and line by line.
//
// The default validator ignores line breaks, which here say where a pass ends. This one ignores
// only extra spaces, CRLF, a byte order mark and blank lines at the end.
//
// Usage: validate_output INPUT ANSWER FEEDBACK_DIRECTORY < OUTPUT

#include <cctype>
#include <cstdio>
#include <fstream>
#include <string>

constexpr int ACCEPTED = 42, WRONG = 43, MISUSED = 1;

// Longer than any word of an answer, so the rest of such a word need not be read.
constexpr std::size_t LONGEST_WORD = 24;

struct Word {
    long long line;
    // Empty at the end of the file.
    std::string text;
};

class Words {
    std::FILE* file;
    long long line = 1;
    int next;

public:
    explicit Words(std::FILE* source) : file(source), next(std::getc(source)) {
        if (next != 0xEF) return;
        const bool is_mark = std::getc(file) == 0xBB && std::getc(file) == 0xBF;
        if (is_mark) next = std::getc(file);
    }

    Word read() {
        for (; std::isspace(next); next = std::getc(file)) line += next == '\n';
        Word word{line, ""};
        for (; next != EOF && !std::isspace(next) && word.text.size() < LONGEST_WORD;
             next = std::getc(file)) {
            word.text += std::isprint(next) ? static_cast<char>(next) : '?';
        }
        return word;
    }
};

std::string describe(const Word& word) {
    if (word.text.empty()) return "the end of the output";
    return word.text + " on line " + std::to_string(word.line);
}

int main(int argc, char** argv) {
    std::FILE* answer_file = argc < 4 ? nullptr : std::fopen(argv[2], "rb");
    if (!answer_file) {
        std::fprintf(stderr, "usage: validate_output INPUT ANSWER FEEDBACK_DIRECTORY < OUTPUT\n");
        return MISUSED;
    }
    Words answer(answer_file), output(stdin);
    while (true) {
        const Word expected = answer.read(), found = output.read();
        if (expected.text.empty() && found.text.empty()) return ACCEPTED;
        if (expected.text != found.text || expected.line != found.line) {
            std::ofstream(std::string(argv[3]) + "/judgemessage.txt")
                << "expected " << describe(expected) << ", found " << describe(found) << '\n';
            return WRONG;
        }
    }
}
