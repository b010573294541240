/* The command `grade`. Each submission is read into a graph of its own, so that none can use up another's
 * memory, and each exercise has its own limits. */
#include "api/run.h"
#include "render/checked.h"
#include "render/diagnostic.h"
#include "render/json.h"
#include "render/marks.h"

#include <string.h>

#define DEFAULT_SECONDS 10.0

enum { MOST_FAULTS_KEPT = 40 };

typedef struct {
    Run *master;
    Run run; /* for one submission, with the exercises as `against` */
    const Source *source;
    Marked marked;
    const Goal *exercise;
    Mark *mark;
    bool explains;
} Grading;

static const char *keep(const Grading *grading, const Text *text) {
    return pool_string(grading->master->pool, text_string(text), text->length);
}

static void read_source(void *data) {
    Grading *grading = data;
    grading->source = grading->run.host->read_file(grading->run.pool, grading->marked.file, (Span){0});
}

static void load_submission(void *data) {
    Grading *grading = data;
    Run *run = &grading->run;
    const Run *master = grading->master;
    run->system = system_load(run->pool, run->graph, master->system->name, master->system->source,
                              run->host->read_file, run->host->find_file);
    LoadOptions options = run_load_options(run, run->pool);
    run->against = theory_load(run->pool, run->graph, master->theory->source, &options);
    options.read_file = NULL;
    options.exercises = run->against;
    options.gives_included = run->job->allow_include;
    run->theory = theory_load(run->pool, run->graph, grading->source, &options);
}

static void note_errors(Grading *grading, const Diagnostic *errors, uint32_t count) {
    Text feedback = text_new(grading->run.pool);
    Text details = text_new(grading->run.pool);
    count = count < MOST_FAULTS_KEPT ? count : MOST_FAULTS_KEPT;
    for (uint32_t i = 0; i < count; i++)
        diagnostic_print(&feedback, "error", &errors[i]);
    diagnostics_json(&details, "errors", errors, count);
    grading->marked.feedback = keep(grading, &feedback);
    grading->marked.details = keep(grading, &details);
}

static void explain_mark(Grading *grading, Pool *pool, CheckResult result) {
    Text feedback = text_new(pool);
    Text details = text_new(pool);
    result.faults.count = result.faults.count < MOST_FAULTS_KEPT ? result.faults.count : MOST_FAULTS_KEPT;
    for (uint32_t i = 0; i < result.faults.count; i++)
        diagnostic_print(&feedback, "error", &result.faults.at[i].diagnostic);
    for (uint32_t i = 0; i < result.warnings.count; i++)
        diagnostic_print(&feedback, "warning", &result.warnings.at[i]);
    if (grading->run.job->json)
        checked_json(&details, grading->run.graph, &result);
    grading->mark->feedback = keep(grading, &feedback);
    grading->mark->details = keep(grading, &details);
}

/* A derivation counts if there is one; a model, if there is none or it is rejected. */
static void mark_exercise(void *data) {
    Grading *grading = data;
    Run *run = &grading->run;
    Pool *pool = pool_new(run->context);
    const Goal *exercise = theory_goal(run->against, grading->exercise->name);
    const Goal *goal = theory_goal(run->theory, exercise->name);
    const Sketch *sketch = theory_sketch(run->theory, exercise->name);
    if (!run->checking)
        run->checking = checking_new(run->lasting, run->theory,
                                     (CheckOptions){run->system, run->against, run->job->primitive,
                                                    !run->job->allow_auto, grading->explains});
    CheckResult result = goal ? *check_goal(run->checking, goal) : (CheckResult){.verdict = CHECK_NO_PROOF};
    if (sketch && result.verdict != CHECK_ACCEPTED)
        result = check_countermodel(pool, run->graph, sketch, exercise);
    if (grading->explains)
        explain_mark(grading, pool, result);
    grading->mark->verdict = check_verdict_name(result.verdict);
    grading->mark->score = result.verdict == CHECK_ACCEPTED ? grading->mark->max_score : 0;
    pool_free(pool);
}

static double seconds(const Grading *grading) {
    return grading->run.job->timeout > 0 ? grading->run.job->timeout : DEFAULT_SECONDS;
}

static void note_failure(Grading *grading, Mark *mark, Failure failure) {
    Pool *pool = grading->master->pool;
    const bool internal = failure == FAILURE_INTERNAL || failure == FAILURE_INPUT;
    mark->verdict = "unknown";
    mark->feedback =
        internal ? string_format(pool, "internal error: %s\n", grading->run.context->error.message)
                 : string_format(pool, "the %s limit was hit\n", limit_name(pool_context(pool), failure));
    mark->details =
        internal ? "" : string_format(pool, "\"limit\": \"%s\"", limit_name(pool_context(pool), failure));
    if (internal) {
        text_format(&grading->master->diagnostics, "palc: %s, %s: %s",
                    string_visible(pool, grading->marked.file), mark->name, mark->feedback);
        run_raise_status(grading->master, STATUS_INTERNAL);
    }
}

/* Says how reading ended. A file that cannot be opened is the teacher's mistake, and not the student's. */
static Failure read_submission(Grading *grading) {
    Context *context = grading->run.context;
    Failure failure = context_try(context, read_source, grading);
    if (failure == FAILURE_INPUT && !context->error.span.source)
        run_raise_status(grading->master, STATUS_BAD_INPUT);
    context_set_timeout(context, seconds(grading));
    if (failure == FAILURE_NONE)
        failure = context_try(context, load_submission, grading);
    context_set_timeout(context, 0);
    if (failure == FAILURE_NONE)
        note_errors(grading, grading->run.theory->errors.at, grading->run.theory->errors.count);
    else if (failure == FAILURE_INPUT)
        note_errors(grading, &context->error, 1);
    return failure;
}

static void mark_submission(Grading *grading) {
    Run *run = &grading->run;
    const Theory *exercises = grading->master->theory;
    const Failure unread = read_submission(grading);
    if (unread == FAILURE_NONE)
        run_keep_formulas(run);
    for (uint32_t i = 0; i < exercises->goals.count; i++) {
        grading->exercise = &exercises->goals.at[i];
        if (grading->exercise->is_included || !run_selects(run, grading->exercise))
            continue;
        Mark mark = {grading->exercise->name, 0, grading->exercise->hundredths, "no proof", "", ""};
        grading->mark = &mark;
        const Failure failure =
            unread ? unread : run_within_limits(run, seconds(grading), mark_exercise, grading);
        if (failure != FAILURE_NONE && unread != FAILURE_INPUT)
            note_failure(grading, &mark, failure);
        vec_push(grading->master->pool, &grading->marked.marks, mark);
        grading->mark = NULL;
    }
    if (run->lasting)
        pool_free(run->lasting);
}

static void require_exercises(const Run *run) {
    for (uint32_t i = 0; i < run->theory->goals.count; i++)
        if (!run->theory->goals.at[i].is_included && run_selects(run, &run->theory->goals.at[i]))
            return;
    context_note(run->context, "the goals of an included file are lemmas, and earn no marks");
    context_error(run->context, (Span){run->theory->source, 0, 0}, "there is no exercise to mark");
}

static void write_gradescope(Run *run, const Marked *marked) {
    Text text = text_new(run->pool);
    const Source *inputs[] = {run->theory->source, run->system->source,
                              source_new(run->pool, marked->file, "", 0)};
    marks_gradescope(&text, marked);
    run->host->write_file(run->pool, run->job->gradescope, &text, inputs, COUNT_OF(inputs));
}

void run_grade(Run *run) {
    const Job *job = run->job;
    Markbook book = {0};
    require_exercises(run);
    for (uint32_t i = 0; i < job->submission_count; i++) {
        Grading grading = {run,
                           {run->context, pool_new(run->context), job, .host = run->host},
                           .marked = {job->submissions[i], .feedback = "", .details = ""},
                           .explains =
                               job->json || job->gradescope || (job->submission_count == 1 && !job->quiet)};
        grading.run.graph = graph_new(grading.run.pool);
        mark_submission(&grading);
        pool_free(grading.run.pool);
        vec_push(run->pool, &book, grading.marked);
        if (!job->quiet || run->status != STATUS_OK)
            text_add(&run->diagnostics, grading.marked.feedback);
        for (uint32_t j = 0; job->submission_count == 1 && !job->quiet && j < grading.marked.marks.count; j++)
            text_add(&run->diagnostics, grading.marked.marks.at[j].feedback);
        run_flush(run, false);
    }
    if (job->gradescope)
        write_gradescope(run, &book.at[0]);
    if (!job->gradescope || strcmp(job->gradescope, "-") != 0)
        (job->json ? marks_json : job->csv ? marks_csv : marks_print)(&run->output, &book);
}
