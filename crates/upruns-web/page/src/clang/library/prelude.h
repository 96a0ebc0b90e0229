// Included before every source.

#ifdef __cplusplus
#include <__verbose_abort>

// Where this is empty, the optimiser removes the assertion's test too.
inline void __upruns_assertion_failed(const char* message) {
#ifdef UPRUNS_CHECKED
    std::__libcpp_verbose_abort("%s", message);
#endif
}

// The C++ library was built without exceptions, and so lacks this. A throw then ends the run.
extern "C" void* __cxa_allocate_exception(__SIZE_TYPE__ size) throw() {
    return __builtin_malloc(size);
}
#endif
