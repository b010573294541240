// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): POSIX asks for this name
#define _XOPEN_SOURCE 700

#include "cli/platform.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static volatile sig_atomic_t interrupted;

bool platform_exists(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0;
}

bool platform_is_plain_file(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

const char *platform_link_target(Pool *pool, const char *path) {
    const char *target = realpath(path, pool_alloc(pool, PATH_MAX, 1));
    return target ? target : path;
}

const char *platform_executable(Pool *pool) {
    return realpath("/proc/self/exe", pool_alloc(pool, PATH_MAX, 1));
}

bool platform_same_file(const char *path, const char *other) {
    struct stat a;
    struct stat b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

void platform_survive_failed_writes(void) {
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

bool platform_is_terminal(bool errors) {
    const char *terminal = getenv("TERM");
    return isatty(errors ? STDERR_FILENO : STDOUT_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static void note_interrupt(int number) {
    interrupted = number;
}

void platform_catch_interrupt(void) {
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = (int)SA_RESETHAND};
    struct sigaction before;
    (void)sigemptyset(&action.sa_mask);
    if (sigaction(SIGINT, NULL, &before) == 0 && before.sa_handler != SIG_IGN)
        (void)sigaction(SIGINT, &action, NULL);
}

bool platform_was_interrupted(void) {
    return interrupted != 0;
}
