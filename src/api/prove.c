/* The commands `prove` and `solve`, which differ only in their flags. */
#include "api/run.h"
#include "prove/refutation.h"
#include "render/decision.h"
#include "render/json.h"
#include "render/model_block.h"

static void report_json(Run *run, const Goal *goal, const Decision *decision, const Vacuity *vacuity) {
    run_open_result(run, goal);
    json_string(&run->output, "verdict", verdict_name(decision->verdict));
    if (decision->verdict == VERDICT_UNKNOWN)
        json_string(&run->output, "limit", "scheme");
    vacuity_json(&run->output, run->theory, vacuity);
    if (decision->verdict == VERDICT_NOT_VALID)
        refutation_json(&run->output, run->graph, decision);
    run_report_stats(run);
    json_close(&run->output, '}');
}

static void report_text(Run *run, const Goal *goal, const Decision *decision, const Vacuity *vacuity) {
    run_name_goal(run, goal);
    text_add(&run->output, verdict_name(decision->verdict));
    if (decision->verdict == VERDICT_UNKNOWN)
        text_add(&run->output,
                 " (no derivation treats the letters as opaque, and no instance that was tried fails)");
    else if (run->job->unchecked)
        text_add(&run->output, " (unchecked)");
    if (vacuity->verdict == VACUITY_YES && !run->job->quiet)
        text_add(&run->output, ", but vacuous");
    text_add_char(&run->output, '\n');
    if (decision->verdict == VERDICT_NOT_VALID && !run->job->quiet)
        refutation_print(&run->output, run->graph, decision, 2);
    run_report_stats(run);
}

/* Its own search and replay count as its time, and not in the goal's figures. */
static Vacuity check_vacuity(const Run *run, Pool *pool, const Goal *goal) {
    stats_enter(&run->context->stats, PHASE_VACUITY);
    const Stats before = run->context->stats;
    const Vacuity vacuity = vacuity_check(pool, run->theory, goal, run->job->unchecked);
    run->context->stats = before;
    stats_enter(&run->context->stats, PHASE_WRITING);
    return vacuity;
}

static void prove_goal(Run *run, Pool *pool, const Goal *goal, void *data) {
    const Job *job = run->job;
    ProofFile *file = data;
    const bool shown = job->json || !job->quiet;
    Pool *steps = pool_new(run->context);
    Derivation *derivation = derivation_new(steps, run->graph, goal->society, file != NULL);
    const Decision decision =
        prove_claim(pool, derivation, goal->claim, (ProveOptions){job->unchecked, shown || job->model});
    const bool valid = decision.verdict == VERDICT_VALID;
    stats_enter(&run->context->stats, PHASE_WRITING);
    const Lines lines =
        valid && file ? derivation_lines(pool, derivation, decision.theorem, job->primitive) : (Lines){0};
    pool_free(steps);
    Vacuity vacuity = {.verdict = decision.verdict == VERDICT_NOT_VALID ? VACUITY_NO : VACUITY_UNKNOWN};
    if (valid && (shown || job->strict))
        vacuity = check_vacuity(run, pool, goal);
    (job->json ? report_json : report_text)(run, goal, &decision, &vacuity);
    if (vacuity.verdict == VACUITY_YES) {
        const Diagnostic warning = vacuity_warning(pool, run->theory, goal, &vacuity);
        run_warn(run, &warning);
    }
    if (valid && file && goal->rule_count)
        run_warn(run,
                 &(Diagnostic){goal->span,
                               "the derivation that --proof writes takes no account of `using` and `without`",
                               NULL});
    if (valid && file)
        proof_file_add(file, goal, &lines);
    if (decision.verdict == VERDICT_NOT_VALID && job->model) {
        Text block = text_new(pool);
        model_block_print(&block, run->graph, decision.countermodel,
                          (ModelBlock){goal->name, .pointed = true});
        text_format(&run->models, "%s%s", run->models.length ? "\n" : "", text_string(&block));
    }
    run_raise_status(run, valid                                   ? STATUS_OK
                          : decision.verdict == VERDICT_NOT_VALID ? STATUS_FAILED
                                                                  : STATUS_LIMIT);
}

void run_write_proof(Run *run, ProofFile *file) {
    const Text *text = proof_file_finish(file);
    if (text)
        run->host->write_file(run->pool, run->job->proof, text, run->theory->sources.at,
                              run->theory->sources.count);
    else
        run_warn(run, &(Diagnostic){.message =
                                        string_format(run->pool, "nothing was derived, so %s was not written",
                                                      run->job->proof)});
}

void run_prove_goal(Run *run, const Goal *goal, ProofFile *file) {
    if (!run_selects(run, goal))
        return;
    run_name_society(run, goal);
    if (run_is_typed_formula(run) && !run->job->json && !run->job->quiet) {
        text_add(&run->output, "read as ");
        formula_print(&run->output, run->graph, goal->claim,
                      (PrintStyle){.fully_bracketed = true, .limit = 400});
        text_add_char(&run->output, '\n');
    }
    if (run->job->stats) {
        stats_begin(&run->context->stats, PHASE_SEARCH);
        run->context->stats.seconds[PHASE_READING] = run->reading_seconds;
        run->reading_seconds = 0;
    }
    run_goal(run, goal, prove_goal, file);
    run->context->stats.since = 0;
}

static void write_models(Run *run) {
    if (run->models.length)
        run->host->write_file(run->pool, run->job->model, &run->models, run->theory->sources.at,
                              run->theory->sources.count);
    else
        run_warn(run, &(Diagnostic){.message = string_format(
                                        run->pool, "there is no countermodel, so %s was not written",
                                        run->job->model)});
}

void run_prove(Run *run) {
    run_require_readable(run);
    run->models = text_new(run->pool);
    if (run->theory->stories.count) {
        run_stories(run);
    } else {
        ProofFile *file = run->job->proof ? proof_file_new(run->pool, run->theory) : NULL;
        run_begin_results(run, true);
        for (uint32_t i = 0; i < run->theory->goals.count; i++)
            run_prove_goal(run, &run->theory->goals.at[i], file);
        if (file)
            run_write_proof(run, file);
    }
    if (run->job->model)
        write_models(run);
    run_end_results(run, NULL);
}
