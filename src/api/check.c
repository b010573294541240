/* The command `check`. */
#include "check/check.h"
#include "api/run.h"
#include "render/diagnostic.h"
#include "render/json.h"

static const char *const verdict_names[] = {
    [CHECK_ACCEPTED] = "accepted", [CHECK_REJECTED] = "rejected", [CHECK_NO_PROOF] = "no proof"};

static void report_json(Run *run, const Goal *goal, const CheckResult *result) {
    run_open_result(run, goal);
    json_string(&run->output, "verdict", verdict_names[result->verdict]);
    json_open(&run->output, "errors", '[');
    for (uint32_t i = 0; i < result->faults.count; i++) {
        json_open(&run->output, NULL, '{');
        json_string(&run->output, "step", result->faults.at[i].step);
        diagnostic_json(&run->output, &result->faults.at[i].diagnostic);
        json_close(&run->output, '}');
    }
    json_close(&run->output, ']');
    json_close(&run->output, '}');
}

static void report(Run *run, const Goal *goal, const CheckResult *result) {
    if (run->job->json) {
        report_json(run, goal, result);
    } else {
        run_name_goal(run, goal);
        text_format(&run->output, "%s\n", verdict_names[result->verdict]);
    }
    run_raise_status(run, result->verdict == CHECK_ACCEPTED ? STATUS_OK : STATUS_FAILED);
}

static void check_one(Run *run, Pool *pool, const Goal *goal, void *data) {
    const Diagnostic **first_unreadable = data;
    const CheckOptions options = {run->job->primitive,
                                  run->against ? theory_goal(run->against, goal->name) : NULL};
    const CheckResult result = check_goal(pool, run->theory, goal, options);
    for (uint32_t i = 0; i < result.faults.count; i++) {
        const Fault *fault = &result.faults.at[i];
        if (fault->unreadable || !run->job->quiet)
            diagnostic_print(&run->diagnostics, "error", &fault->diagnostic);
        if (fault->unreadable && !*first_unreadable)
            *first_unreadable = diagnostic_copy(run->pool, &fault->diagnostic);
    }
    report(run, goal, &result);
}

void run_check(Run *run) {
    const Diagnostic *first_unreadable = NULL;
    run_begin_results(run, false);
    for (uint32_t i = 0; i < run->theory->goals.count; i++)
        if (run_selects(run, &run->theory->goals.at[i]))
            run_goal(run, &run->theory->goals.at[i], check_one, &first_unreadable);
    for (uint32_t i = 0; run->against && i < run->against->goals.count; i++) {
        const Goal *goal = &run->against->goals.at[i];
        if (run_selects(run, goal) && !theory_goal(run->theory, goal->name))
            report(run, goal, &(CheckResult){.verdict = CHECK_NO_PROOF});
    }
    if (first_unreadable)
        run_raise_status(run, STATUS_BAD_INPUT);
    run_end_results(run, first_unreadable);
}
