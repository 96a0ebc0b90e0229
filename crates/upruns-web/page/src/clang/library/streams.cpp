// Makes `cin` and `cout` behave as under GCC. It is linked into every C++ program.
//
// In this libc++, to read an integer takes some twenty times as long as with `scanf`, which would
// hide the time of the program's own work. And `sync_with_stdio(false)` does nothing, which would
// let a program pass that mixes both kinds of output. So the linker sends those calls here: its
// `--wrap` turns NAME into `__wrap_NAME`, and `__real_NAME` into the library's own.

#include <unistd.h>

#include <cctype>
#include <charconv>
#include <cstdio>
#include <iostream>
#include <limits>

namespace {

// As in GCC's library.
constexpr int BUFFER_BYTES = 8191;

class BufferedInput : public std::streambuf {
    char buffer[BUFFER_BYTES];

    int underflow() override {
        const auto count = read(STDIN_FILENO, buffer, BUFFER_BYTES);
        if (count <= 0) return EOF;
        setg(buffer, buffer, buffer + count);
        return traits_type::to_int_type(buffer[0]);
    }
};

class BufferedOutput : public std::streambuf {
    char buffer[BUFFER_BYTES];

    int sync() override {
        const auto count = pptr() - pbase();
        const bool is_written = count == 0 || write(STDOUT_FILENO, pbase(), count) == count;
        setp(buffer, buffer + BUFFER_BYTES);
        return is_written ? 0 : -1;
    }

    int overflow(int byte) override {
        if (sync() != 0) return EOF;
        return byte == EOF ? 0 : sputc(traits_type::to_char_type(byte));
    }
};

// What `cin` reads through while it is in step with `stdin`. This file is linked before the
// program, so this is set before a constructor there can call `sync_with_stdio`.
std::streambuf* const synced_input = std::cin.rdbuf();

// Whether a stream is in order, and takes integers in the usual form.
bool is_plain(const std::ios& stream) {
    using std::ios;
    const auto that_matter = ios::basefield | ios::skipws | ios::showpos | ios::unitbuf;
    const bool is_usual = (stream.flags() & that_matter) == (ios::dec | ios::skipws);
    return stream.good() && is_usual && stream.width() == 0;
}

int peek(std::streambuf* source) {
    return source == synced_input ? std::ungetc(std::getc(stdin), stdin) : source->sgetc();
}

int advance_and_peek(std::streambuf* source) {
    if (source != synced_input) return source->snextc();
    std::getc(stdin);
    return peek(source);
}

// False if it has only skipped blanks, and the library must do the rest.
template <class Integer>
bool read_digits(std::istream& stream, Integer& value) {
    if (!is_plain(stream)) return false;
    std::streambuf* const source = stream.rdbuf();
    int byte = peek(source);
    while (std::isspace(byte)) byte = advance_and_peek(source);
    if (!std::isdigit(byte)) return false;

    value = 0;
    bool is_too_large = false;
    for (; std::isdigit(byte); byte = advance_and_peek(source)) {
        is_too_large |= __builtin_mul_overflow(value, 10, &value);
        is_too_large |= __builtin_add_overflow(value, byte - '0', &value);
    }
    if (byte == EOF) stream.setstate(std::ios::eofbit);
    if (is_too_large) {
        value = std::numeric_limits<Integer>::max();
        stream.setstate(std::ios::failbit);
    }
    return true;
}

// False if the library must do it.
template <class Integer>
bool write_digits(std::ostream& stream, Integer value) {
    if (!is_plain(stream)) return false;
    char digits[24];
    const auto count = std::to_chars(digits, std::end(digits), value).ptr - digits;
    if (stream.rdbuf()->sputn(digits, count) != count) stream.setstate(std::ios::badbit);
    return true;
}

}  // namespace

// The symbols of `>>` and `<<`, less the letter of the integer's type. flags.ts has them too.
#define READ "_ZNSt3__213basic_istreamIcNS_11char_traitsIcEEErsER"
#define WRITE "_ZNSt3__213basic_ostreamIcNS_11char_traitsIcEEElsE"

#define WRAP(Integer, letter)                                                        \
    std::istream& library_read(std::istream&, Integer&) asm("__real_" READ letter);  \
    std::istream& quick_read(std::istream&, Integer&) asm("__wrap_" READ letter);    \
    std::istream& quick_read(std::istream& stream, Integer& value) {                 \
        return read_digits(stream, value) ? stream : library_read(stream, value);    \
    }                                                                                \
    std::ostream& library_write(std::ostream&, Integer) asm("__real_" WRITE letter); \
    std::ostream& quick_write(std::ostream&, Integer) asm("__wrap_" WRITE letter);   \
    std::ostream& quick_write(std::ostream& stream, Integer value) {                 \
        return write_digits(stream, value) ? stream : library_write(stream, value);  \
    }

WRAP(int, "i")
WRAP(unsigned, "j")
WRAP(unsigned long, "m")
WRAP(long long, "x")
WRAP(unsigned long long, "y")

bool sync_with_stdio(bool) asm("__wrap__ZNSt3__28ios_base15sync_with_stdioEb");

bool sync_with_stdio(bool is_wanted) {
    static bool is_synced = true;
    const bool was_synced = is_synced;
    if (is_synced && !is_wanted) {
        is_synced = false;
        // Never freed, since `cout` is flushed after all else has ended.
        std::cin.rdbuf(new BufferedInput);
        std::cout.rdbuf(new BufferedOutput);
    }
    return was_synced;
}
