/* What a C or C++ program expects of Linux and WASI lacks. executable.ts has the imported functions. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define IMPORTED(name) __attribute__((import_module("gridescape"), import_name(name)))
#define WEAK __attribute__((weak))

enum { PAGE = 65536 };

IMPORTED("allocate") void gridescape_allocate(intptr_t bytes);
IMPORTED("abort") _Noreturn void gridescape_abort(void);
IMPORTED("duplicate") int gridescape_duplicate(int file);

/* `malloc` gets its memory from here, so here the limit is kept. */
void* sbrk(intptr_t bytes) {
    gridescape_allocate(bytes);
    const size_t pages = __builtin_wasm_memory_grow(0, bytes / PAGE);
    return pages == SIZE_MAX ? (void*)-1 : (void*)(pages * PAGE);
}

void abort(void) { gridescape_abort(); }
WEAK int dup(int file) { return gridescape_duplicate(file); }
WEAK int system(const char* command) { return 127 << 8; }

/* These give what a judge's library gives, and not WASI's 0: solutions end with `return !puts("NO")`. */
WEAK int fputs(const char* text, FILE* file) {
    const size_t length = strlen(text);
    return fwrite(text, 1, length, file) == length ? 1 : EOF;
}

WEAK int puts(const char* text) {
    return fputs(text, stdout) == EOF || fputc('\n', stdout) == EOF ? EOF : (int)strlen(text) + 1;
}

WEAK char* gets(char* line) {
    size_t length = 0;
    int letter;
    while ((letter = getchar()) != EOF && letter != '\n') line[length++] = (char)letter;
    if (letter == EOF && length == 0) return NULL;
    line[length] = '\0';
    return line;
}

_Noreturn void gridescape_fail(const char* message) {
    fprintf(stderr, "%s\n", message);
    abort();
}

/* Nothing can catch an exception here. */
void* __cxa_allocate_exception(size_t bytes) { return malloc(bytes); }
void __cxa_throw(void* error, void* type, void* destroy) { gridescape_fail("terminate called after throwing an exception"); }

/* The checks of a sanitized build call these. */
#define CHECK(name, message) \
    void __ubsan_handle_##name(void) { gridescape_fail("check: runtime error: " message); }
CHECK(out_of_bounds_minimal_abort, "index out of bounds")
CHECK(add_overflow_minimal_abort, "signed integer overflow")
CHECK(sub_overflow_minimal_abort, "signed integer overflow")
CHECK(mul_overflow_minimal_abort, "signed integer overflow")
CHECK(negate_overflow_minimal_abort, "signed integer overflow")
CHECK(divrem_overflow_minimal_abort, "division by zero")
CHECK(missing_return_minimal, "execution reached the end of a value-returning function without returning a value")
