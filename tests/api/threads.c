/* Contexts in threads, and palc_cancel from a thread and from a signal handler. Meant also for TSan. */
#include "expect.h"

#include <palc/palc.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { ROUNDS = 3, LONGEST_FILE = 1 << 16, HANG_SECONDS = 300 };

static const struct {
    const char *path;
    palc_status (*run)(palc_context *);
} jobs[] = {{"proofs/cheryl-syntactic.pal", palc_prove},
            {"proofs/schemes.pal", palc_prove},
            {"proofs/library/s5.pal", palc_check},
            {"proofs/puzzles/cheryl.pal", palc_solve},
            {"proofs/puzzles/husbands.pal", palc_solve}};

enum { JOBS = sizeof jobs / sizeof *jobs };

static char *reports[JOBS];
static palc_context *_Atomic signalled;

static void load_file(palc_context *context, const char *before, const char *path) {
    char text[LONGEST_FILE];
    FILE *file = fopen(path, "rb");
    EXPECT(file != NULL);
    size_t length = (size_t)snprintf(text, sizeof text, "%s", before);
    length += fread(text + length, 1, sizeof text - length, file);
    EXPECT(feof(file) && fclose(file) == 0);
    EXPECT(palc_load(context, path, text, length) == PALC_OK);
}

static const char *run_job(palc_context *context, size_t job) {
    load_file(context, "", jobs[job].path);
    EXPECT(jobs[job].run(context) <= PALC_FAILED && palc_result_count(context) > 0);
    return palc_report(context);
}

static void *repeat_jobs(void *unused) {
    palc_context *context = palc_new();
    for (size_t i = 0; i < (size_t)ROUNDS * JOBS; i++)
        EXPECT(strcmp(run_job(context, i % JOBS), reports[i % JOBS]) == 0);
    palc_free(context);
    return unused;
}

static void two_threads_agree_with_one(void) {
    pthread_t threads[2];
    for (size_t i = 0; i < JOBS; i++) {
        palc_context *context = palc_new();
        reports[i] = strdup(run_job(context, i));
        palc_free(context);
    }
    for (size_t i = 0; i < 2; i++)
        EXPECT(pthread_create(&threads[i], NULL, repeat_jobs, NULL) == 0);
    for (size_t i = 0; i < 2; i++)
        EXPECT(pthread_join(threads[i], NULL) == 0);
    for (size_t i = 0; i < JOBS; i++)
        free(reports[i]);
}

typedef struct {
    palc_context *context;
    pthread_t runner;
    long milliseconds;
    bool by_signal;
} Stopper;

static void on_signal(int number) {
    (void)number;
    palc_cancel(signalled); // NOLINT(bugprone-signal-handler,cert-sig30-c): its safety is what is tested
}

static void *stop_later(void *data) {
    const Stopper *stopper = data;
    const struct timespec delay = {stopper->milliseconds / 1000, stopper->milliseconds % 1000 * 1000000};
    (void)nanosleep(&delay, NULL);
    if (stopper->by_signal)
        EXPECT(pthread_kill(stopper->runner, SIGUSR1) == 0);
    else
        palc_cancel(stopper->context);
    return NULL;
}

/* The counter would take years. On a slow machine the first goal may not be reached, so it waits longer. */
static void cancelling_keeps_the_verdicts_so_far(bool by_signal) {
    palc_context *context = palc_new();
    Stopper stopper = {context, pthread_self(), 50, by_signal};
    signalled = context;
    EXPECT(palc_set(context, "set", "n=50") == PALC_OK);
    do {
        pthread_t thread;
        stopper.milliseconds *= 2;
        load_file(context, "goal first: p -> p\nsection \"endless\"\n", "proofs/counter.pal");
        EXPECT(signal(SIGUSR1, on_signal) != SIG_ERR);
        EXPECT(pthread_create(&thread, NULL, stop_later, &stopper) == 0);
        EXPECT(palc_prove(context) == PALC_LIMIT);
        EXPECT(pthread_join(thread, NULL) == 0);
        EXPECT(strstr(palc_report(context), "\"limit\": \"interrupt\"") != NULL);
    } while (palc_result_count(context) == 0 || strcmp(palc_result_verdict(context, 0), "valid") != 0);
    EXPECT(strcmp(palc_result_verdict(context, palc_result_count(context) - 1), "unknown") == 0);
    palc_free(context);
}

int main(void) {
    alarm(HANG_SECONDS);
    two_threads_agree_with_one();
    cancelling_keeps_the_verdicts_so_far(false);
    cancelling_keeps_the_verdicts_so_far(true);
    return 0;
}
