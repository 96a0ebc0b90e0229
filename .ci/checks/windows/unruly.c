// Solves meow for one cat, after misbehaving as its argument, or else HABIT, says.
// Each of its processes keeps a file open in the folder PIDS, which nobody can remove meanwhile.
// A source under test gets no argument and no environment, so a copy of it defines those two first.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#ifndef HABIT
#define HABIT "behaves"
#define PIDS getenv("PIDS")
#endif

static const char *habit;
static volatile int zero;

static int is(const char *name) { return strcmp(habit, name) == 0; }

static int dive(int depth) {
    volatile char pad[500] = {0};
    return depth ? dive(depth - 1) + pad[9] : 0;
}

static void hold(size_t mib) {
    volatile char *block = malloc(mib << 20);
    for (size_t at = 0; at < mib << 20; at += 4096) block[at] = 1;
    Sleep(INFINITE);
}

// As Windows would. Wine 8 overflows the stack again while it reports this, and then exits with 0.
static LONG WINAPI end_at_overflow(EXCEPTION_POINTERS *fault) {
    const DWORD code = fault->ExceptionRecord->ExceptionCode;
    if (code == STATUS_STACK_OVERFLOW) TerminateProcess(GetCurrentProcess(), code);
    return EXCEPTION_CONTINUE_SEARCH;
}

// Starts a copy, as far from this one as Windows allows.
static HANDLE start(const char *its_habit) {
    char path[MAX_PATH], line[64];
    GetModuleFileNameA(NULL, path, sizeof path);
    sprintf(line, "unruly %s", its_habit);
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION copy;
    for (DWORD flags = CREATE_BREAKAWAY_FROM_JOB;; flags = 0) {
        DWORD apart = flags | DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP;
        if (CreateProcessA(path, line, NULL, NULL, TRUE, apart, NULL, NULL, &startup, &copy))
            return copy.hProcess;
        if (!flags) exit(9);
    }
}

int main(int count, char **arguments) {
    habit = count > 1 ? arguments[1] : HABIT;
    char path[MAX_PATH];
    sprintf(path, "%s/%lu", PIDS, GetCurrentProcessId());
    if (!fopen(path, "w")) return 8;
    AddVectoredExceptionHandler(1, end_at_overflow);

    while (is("spins")) continue;
    while (is("floods")) printf("%4096d", 1);
    if (is("sleeps")) Sleep(INFINITE);
    if (is("eats")) hold(200);
    if (is("nibbles")) hold(24);
    if (is("reserves") && !VirtualAlloc(NULL, 1 << 30, MEM_COMMIT, PAGE_READWRITE)) return 7;
    if (is("delegates")) WaitForSingleObject(start("eats"), INFINITE);
    if (is("shares-out")) start("nibbles"), start("nibbles"), hold(24);
    if (is("orphans")) return !start("sleeps");
    if (is("escapes") || is("lingers")) WaitForSingleObject(start("orphans"), INFINITE);
    if (is("lingers")) Sleep(INFINITE);
    if (is("dives")) dive(100000);
    if (is("recurses")) dive(-1);
    if (is("strays")) *(volatile int *)(size_t)zero = 1;
    if (is("divides")) return count / zero;
    if (is("traps")) __builtin_trap();
    if (is("exits")) return 3;
    puts("1");
}
