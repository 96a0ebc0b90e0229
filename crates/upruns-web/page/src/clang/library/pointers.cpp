// Stops the debug form when it reads or writes through a null pointer, or just past a block from
// `malloc` or `new`. WebAssembly allows both.
//
// The compiler reports every address that the program uses. Each block gets some more words at its
// end, which hold a rare pattern, so an address at which the pattern stands is outside its block.

#include <malloc.h>
#include <stdint.h>

namespace {

/// Any value would do that no program uses by design.
constexpr uint32_t PATTERN = 0xC7E5'93B1;

/// A bad index seldom goes further than a few elements before it is first used.
constexpr size_t GUARD_BYTES = 32;

/// Linux never maps its first page. Here that is the far end of the stack, which is as good as unused.
constexpr uintptr_t NULL_PAGE_BYTES = 4096;

/// The size to ask for. One that is too large stays so.
size_t with_guard(size_t size) {
    return size > SIZE_MAX - GUARD_BYTES ? SIZE_MAX : size + GUARD_BYTES;
}

/// Fills what lies past the first `size` bytes of a block with the pattern.
void* guarded(void* block, size_t size) {
    auto words = static_cast<uint32_t*>(block);
    size_t end = malloc_usable_size(block) / 4;
    for (size_t i = (size + 3) / 4; block && i < end; i++) words[i] = PATTERN;
    return block;
}

/// Wipes the pattern, since that memory may become part of another block.
void* unguarded(void* block) {
    auto words = static_cast<uint32_t*>(block);
    size_t end = malloc_usable_size(block) / 4;
    while (end > 0 && words[end - 1] == PATTERN) words[--end] = 0;
    return block;
}

}  // namespace

extern "C" {

/// The page's functions that end the run.
void upruns_null_pointer();
void upruns_past_block();

void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* block, size_t size);
void __real_free(void* block);

void* __wrap_malloc(size_t size) {
    return guarded(__real_malloc(with_guard(size)), size);
}

void* __wrap_calloc(size_t count, size_t each) {
    size_t size;
    if (__builtin_mul_overflow(count, each, &size)) return nullptr;
    return guarded(__real_calloc(1, with_guard(size)), size);
}

void* __wrap_realloc(void* block, size_t size) {
    return guarded(__real_realloc(unguarded(block), with_guard(size)), size);
}

void __wrap_free(void* block) {
    __real_free(unguarded(block));
}

void upruns_check_address(uintptr_t address) {
    if (address < NULL_PAGE_BYTES) upruns_null_pointer();
    // One word may hold the pattern by chance, as in a table of hashes. Two neighbours do not.
    auto word = reinterpret_cast<const uint32_t*>(address & ~uintptr_t{3});
    if (word[0] == PATTERN && (word[1] == PATTERN || word[-1] == PATTERN)) upruns_past_block();
}

#define CHECK_ACCESSES_OF(bytes)                                                        \
    [[gnu::alias("upruns_check_address")]] void __sanitizer_cov_load##bytes(uintptr_t); \
    [[gnu::alias("upruns_check_address")]] void __sanitizer_cov_store##bytes(uintptr_t);

CHECK_ACCESSES_OF(1)
CHECK_ACCESSES_OF(2)
CHECK_ACCESSES_OF(4)
CHECK_ACCESSES_OF(8)
CHECK_ACCESSES_OF(16)
}
