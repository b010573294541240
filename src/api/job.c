/* Loading a job's inputs, and reporting whatever stops it. */
#include "api/run.h"
#include "base/nearest.h"
#include "check/check.h"
#include "render/diagnostic.h"
#include "render/json.h"

#include <string.h>

static const Source *option_source(const Run *run, const char *name, const char *text) {
    return text ? source_new(run->pool, name, text, strlen(text)) : NULL;
}

static const Theory *load(const Run *run, const Input *input, bool settings_may_miss) {
    const Job *job = run->job;
    const Source **settings = POOL_ARRAY(run->pool, const Source *, job->setting_count);
    for (uint32_t i = 0; i < job->setting_count; i++)
        settings[i] = option_source(run, "--set", job->settings[i]);
    const LoadOptions options = {.format = input->format,
                                 .logic = job->logic,
                                 .agents = option_source(run, "--agents", job->agents),
                                 .settings = settings,
                                 .setting_count = job->setting_count,
                                 .settings_may_miss = settings_may_miss,
                                 .rule_words = check_rule_words(run->pool),
                                 .read_file = run->host->read_file};
    const Source *source = input->path ? run->host->read_file(run->pool, input->path, (Span){0})
                                       : option_source(run, "<formula>", input->text);
    const Theory *theory = theory_load(run->pool, run->graph, source, &options);
    if (theory->goals.count == 0 && job->command != COMMAND_PARSE) {
        context_note(run->context, "state one, as in `goal truth: [a]p -> p`");
        context_error(run->context, (Span){source, 0, 0}, "%s",
                      source->length ? "the input has no goal" : "the input is empty");
    }
    return theory;
}

static void require_goal(const Run *run, const Theory *theory) {
    if (!run->job->goal || theory_goal(theory, run->job->goal))
        return;
    Nearest nearest = nearest_to(run->job->goal);
    Text names = text_new(run->pool);
    for (uint32_t i = 0; i < theory->goals.count; i++) {
        nearest_consider(&nearest, theory->goals.at[i].name);
        text_add_separator(&names, i, theory->goals.count, "and");
        text_add(&names, theory->goals.at[i].name);
    }
    if (nearest.best)
        context_note(run->context, "did you mean `%s`?", nearest.best);
    else if (names.length)
        context_note(run->context, "it has %s", text_string(&names));
    context_error(run->context, (Span){0}, "%s has no goal called `%s`", theory->source->name,
                  run->job->goal);
}

static void run_command(void *data) {
    static void (*const commands[])(Run *) = {[COMMAND_PROVE] = run_prove,
                                              [COMMAND_CHECK] = run_check,
                                              [COMMAND_REDUCE] = run_reduce,
                                              [COMMAND_PARSE] = run_parse,
                                              [COMMAND_AXIOMS] = run_axioms};
    Run *run = data;
    const Job *job = run->job;
    if (job->command != COMMAND_AXIOMS) {
        context_set_timeout(run->context, job->timeout);
        run->graph = graph_new(run->pool);
        run->theory = load(run, &job->input, job->against.path != NULL);
        run->against = job->against.path ? load(run, &job->against, false) : NULL;
        require_goal(run, run->against ? run->against : run->theory);
        context_set_timeout(run->context, 0);
        for (uint32_t i = 0; i < run->theory->warnings.count; i++)
            run_warn(run, &run->theory->warnings.at[i]);
    }
    commands[job->command](run);
    run_flush(run, true);
}

typedef struct {
    Context *context;
    Failure failure;
    bool json;
    const Host *host;
} Complaint;

static void complain(void *data) {
    const Complaint *complaint = data;
    const Failure failure = complaint->failure;
    Pool *pool = pool_new(complaint->context);
    Text text = text_new(pool);
    const bool limit = failure != FAILURE_INPUT && failure != FAILURE_INTERNAL;
    const Diagnostic unknown = {
        .message = string_format(pool, "the %s limit was hit outside any goal", limit_name(failure))};
    const Diagnostic *diagnostic = limit ? &unknown : &complaint->context->error;
    diagnostic_print(&text,
                     limit                      ? "unknown"
                     : failure == FAILURE_INPUT ? "error"
                                                : "internal error",
                     diagnostic);
    complaint->host->print(complaint->host->data, STREAM_DIAGNOSTICS, text.bytes, text.length);
    if (complaint->json) {
        text_truncate(&text, 0);
        json_open(&text, NULL, '{');
        if (limit) {
            json_string(&text, "verdict", "unknown");
            json_string(&text, "limit", limit_name(failure));
        }
        json_open(&text, "error", '{');
        diagnostic_json(&text, diagnostic);
        text_add(&text, "}}\n");
        complaint->host->print(complaint->host->data, STREAM_OUTPUT, text.bytes, text.length);
    }
    pool_free(pool);
}

ExitStatus job_report_failure(Context *context, Failure failure, bool json, const Host *host) {
    const size_t limit = context->memory_limit;
    context->memory_limit = SIZE_MAX; /* the report must get out, and is small */
    context_set_timeout(context, 0);
    if (context_try(context, complain, &(Complaint){context, failure, json, host}) != FAILURE_NONE) {
        static const char last_words[] = "palc: unknown: out of memory\n";
        host->print(host->data, STREAM_DIAGNOSTICS, last_words, sizeof last_words - 1);
    }
    context->memory_limit = limit;
    return failure == FAILURE_INPUT      ? STATUS_BAD_INPUT
           : failure == FAILURE_INTERNAL ? STATUS_INTERNAL
                                         : STATUS_LIMIT;
}

/* The pool is made apart from the command, so that the source of an error outlasts the failure. */
static void make_pool(void *data) {
    Run *run = data;
    run->pool = pool_new(run->context);
    run->output = run->diagnostics = text_new(run->pool);
}

ExitStatus job_run(Context *context, const Job *job, const Host *host) {
    Run run = {.context = context, .job = job, .host = host};
    Failure failure = context_try(context, make_pool, &run);
    if (failure == FAILURE_NONE)
        failure = context_try(context, run_command, &run);
    if (failure != FAILURE_NONE) {
        run_flush(&run, false);
        run_raise_status(&run, job_report_failure(context, failure, job->json, host));
    }
    if (run.pool)
        pool_free(run.pool);
    return run.status;
}
