/* The command `prove`. */
#include "api/run.h"
#include "prove/refutation.h"
#include "render/decision.h"
#include "render/json.h"
#include "render/proof_file.h"

static void report_json(Run *run, const Goal *goal, const Decision *decision, const Vacuity *vacuity) {
    run_open_result(run, goal);
    json_string(&run->output, "verdict", verdict_name(decision->verdict));
    if (decision->verdict == VERDICT_UNKNOWN)
        json_string(&run->output, "limit", "scheme");
    vacuity_json(&run->output, run->theory, vacuity);
    if (decision->verdict == VERDICT_NOT_VALID)
        refutation_json(&run->output, run->graph, decision);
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
}

static void prove_goal(Run *run, Pool *pool, const Goal *goal, void *data) {
    const Job *job = run->job;
    ProofFile *file = data;
    const bool shown = job->json || !job->quiet;
    Pool *steps = pool_new(run->context);
    Derivation *derivation = derivation_new(steps, run->graph, goal->society, file != NULL);
    const Decision decision =
        prove_claim(pool, derivation, goal->claim, (ProveOptions){job->unchecked, shown});
    const bool valid = decision.verdict == VERDICT_VALID;
    const Lines lines =
        valid && file ? derivation_lines(pool, derivation, decision.theorem, job->primitive) : (Lines){0};
    pool_free(steps);
    Vacuity vacuity = {.verdict = decision.verdict == VERDICT_NOT_VALID ? VACUITY_NO : VACUITY_UNKNOWN};
    if (valid && (shown || job->strict))
        vacuity = vacuity_check(pool, run->theory, goal, job->unchecked);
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
    run_raise_status(run, valid                                   ? STATUS_OK
                          : decision.verdict == VERDICT_NOT_VALID ? STATUS_FAILED
                                                                  : STATUS_LIMIT);
}

static void write_proof(Run *run, ProofFile *file) {
    const Text *text = proof_file_finish(file);
    if (text)
        run->host->write_file(run->pool, run->job->proof, text, run->theory->sources.at,
                              run->theory->sources.count);
    else
        run_warn(run,
                 &(Diagnostic){.message = string_format(run->pool, "no goal is valid, so %s was not written",
                                                        run->job->proof)});
}

void run_prove(Run *run) {
    const Job *job = run->job;
    ProofFile *file = job->proof ? proof_file_new(run->pool, run->theory) : NULL;
    run_require_readable(run);
    run_begin_results(run, true);
    for (uint32_t i = 0; i < run->theory->goals.count; i++) {
        const Goal *goal = &run->theory->goals.at[i];
        if (!run_selects(run, goal))
            continue;
        run_name_society(run, goal);
        if (run_is_typed_formula(run) && !job->json && !job->quiet) {
            text_add(&run->output, "read as ");
            formula_print(&run->output, run->graph, goal->claim,
                          (PrintStyle){.fully_bracketed = true, .limit = 400});
            text_add_char(&run->output, '\n');
        }
        run_goal(run, goal, prove_goal, file);
    }
    if (file)
        write_proof(run, file);
    run_end_results(run, NULL);
}
