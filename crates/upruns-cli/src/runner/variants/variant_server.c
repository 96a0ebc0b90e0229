// Linked into a program of many variants. Before its `main` starts, this forks it once for each
// run. server.rs has the protocol.

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

// A run's limit is on processor time. By the clock it gets this many times as much, which ends one
// that waits for ever and spares one on a busy machine.
enum { PATIENCE = 50 };

// How long the program's global variables may take to be made, in microseconds.
enum { TIME_FOR_GLOBALS = 2000000 };

enum { LONGEST_LINE = 4096 };

// The file for a run's output. It exists once the server has started.
#define OUTPUT "upruns-output"

// The index of the variant that the program is to be.
extern int upruns_variant;

struct limits {
    long long microseconds;
    long long bytes;
};

static void start_timer(int which, long long microseconds) {
    struct itimerval timer = {{0, 0}, {microseconds / 1000000, microseconds % 1000000}};
    setitimer(which, &timer, NULL);
}

// Gives this process a run's streams and limits.
static void prepare_run(int input, int output, struct limits limits) {
    struct rlimit size = {limits.bytes, limits.bytes};
    lseek(input, 0, SEEK_SET);
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    setrlimit(RLIMIT_FSIZE, &size);
    start_timer(ITIMER_PROF, limits.microseconds);
    start_timer(ITIMER_REAL, limits.microseconds * PATIENCE);
}

static long long in_microseconds(struct timeval time) {
    return time.tv_sec * 1000000LL + time.tv_usec;
}

// Waits for a run, and prints how it ended and what it printed. Tells whether it was late.
static int report(pid_t child, int output, FILE *results) {
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) != child) _exit(1);
    int signal_number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    int is_late = signal_number == SIGPROF || signal_number == SIGALRM;
    const char *end = is_late ? "late" : status == 0 ? "success" : "crash";
    long long time = in_microseconds(usage.ru_utime) + in_microseconds(usage.ru_stime);
    fprintf(results, "%s %lld %lld\n", end, time, (long long)lseek(output, 0, SEEK_END));

    // Not with `read`, since many programs have a function of their own by that name.
    char buffer[4096];
    for (off_t at = 0, length; (length = pread(output, buffer, sizeof buffer, at)) > 0; at += length) {
        fwrite(buffer, 1, length, results);
    }
    fflush(results);
    if (ftruncate(output, 0) != 0) _exit(1);
    lseek(output, 0, SEEK_SET);
    return is_late;
}

// It returns only in a fork, where the program then starts. It uses streams of its own, so that the
// program finds the standard ones untouched.
static void serve(void) {
    FILE *request = fdopen(dup(STDIN_FILENO), "r");
    FILE *results = fdopen(dup(STDOUT_FILENO), "w");

    struct limits limits;
    int count;
    if (fscanf(request, "%lld %lld %d ", &limits.microseconds, &limits.bytes, &count) != 3) _exit(1);
    int inputs[count];
    for (int i = 0; i < count; i++) {
        char path[LONGEST_LINE];
        if (!fgets(path, sizeof path, request)) _exit(1);
        path[strcspn(path, "\n")] = '\0';
        if ((inputs[i] = open(path, O_RDONLY)) < 0) _exit(1);
    }
    int output = open(OUTPUT, O_RDWR | O_CREAT | O_TRUNC, 0600);
    if (output < 0) _exit(1);
    fputs("ready\n", results);
    fflush(results);

    for (char line[LONGEST_LINE]; fgets(line, sizeof line, request);) {
        upruns_variant = atoi(line);
        for (int i = 0; i < count; i++) {
            pid_t child = fork();
            if (child < 0) _exit(1);
            if (child == 0) {
                close(fileno(request));
                close(fileno(results));
                prepare_run(inputs[i], output, limits);
                return;
            }
            if (report(child, output, results)) break;
        }
    }
    _exit(0);
}

static int is_serving;

// Global arrays of containers take far longer to make than a short run takes. So a fork makes them
// once, and then serves. If that fails, as when one of them reads the input, this process serves,
// and each run makes its own.
__attribute__((constructor(102))) static void before_globals(void) {
    int status;
    pid_t child = fork();
    if (child == 0) {
        start_timer(ITIMER_PROF, TIME_FOR_GLOBALS);
        return;
    }
    if (waitpid(child, &status, 0) != child) _exit(1);
    if (access(OUTPUT, F_OK) == 0) _exit(status != 0);
    lseek(STDIN_FILENO, 0, SEEK_SET);
    is_serving = 1;
    serve();
}

// It runs after the program's own constructors, since this file is linked last.
__attribute__((constructor)) static void after_globals(void) {
    if (is_serving) return;
    if (lseek(STDIN_FILENO, 0, SEEK_CUR) != 0) _exit(1);
    start_timer(ITIMER_PROF, 0);
    is_serving = 1;
    serve();
}

#ifdef __linux__
// Nor need a run take those arrays apart at its end. C++ registers that work through this function,
// with no object. A single object's is kept, since it may print.
int __real___cxa_atexit(void (*destroy)(void *), void *object, void *library);

int __wrap___cxa_atexit(void (*destroy)(void *), void *object, void *library) {
    return object || is_serving ? __real___cxa_atexit(destroy, object, library) : 0;
}
#endif
