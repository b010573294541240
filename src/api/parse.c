/* The command `parse`. */
#include "api/run.h"
#include "render/derivation_latex.h"
#include "render/json.h"
#include "render/speller.h"

static void report_json(Run *run, Pool *pool, const Goal *goal, const Spelt *spelt) {
    Text *out = &run->output;
    run_open_result(run, goal);
    if (spelt->definitions[0])
        json_string(out, "definitions", spelt->definitions);
    json_string(out, "claim", spelt->texts[0]);
    if (goal->has_proof) {
        json_open(out, "steps", '[');
        for (uint32_t i = 0; i < goal->steps.count; i++) {
            json_open(out, NULL, '{');
            json_string(out, "step", goal->steps.at[i].label.text);
            json_string(out, "formula", spelt->texts[i + 1]);
            json_string(out, "justification", step_justification(pool, &goal->steps.at[i]));
            json_close(out, '}');
        }
        json_close(out, ']');
    }
    json_close(out, '}');
}

static void report_text(Run *run, Pool *pool, const Goal *goal, const Spelt *spelt) {
    text_add(&run->output, spelt->definitions);
    run_name_goal(run, goal);
    text_format(&run->output, "%s\n", spelt->texts[0]);
    for (uint32_t i = 0; i < goal->steps.count; i++)
        text_format(&run->output, "  %s. %s  %s\n", goal->steps.at[i].label.text, spelt->texts[i + 1],
                    step_justification(pool, &goal->steps.at[i]));
}

static void parse_goal(Run *run, Pool *pool, const Goal *goal, void *data) {
    (void)data;
    Formulas all = {0};
    vec_push(pool, &all, goal->claim);
    for (uint32_t i = 0; i < goal->steps.count; i++)
        vec_push(pool, &all, goal->steps.at[i].formula);
    PrintStyle style = style_for_people(run->graph);
    style.fully_bracketed = true;
    const Spelt spelt = spell_formulas(pool, run->graph, &run->theory->names, &all, style);
    (run->job->json ? report_json : report_text)(run, pool, goal, &spelt);
}

void run_parse(Run *run) {
    run_require_readable(run);
    run_begin_results(run, true);
    for (uint32_t i = 0; i < run->theory->goals.count; i++) {
        const Goal *goal = &run->theory->goals.at[i];
        if (!run_selects(run, goal))
            continue;
        if (!run_is_typed_formula(run))
            run_name_society(run, goal);
        run_goal(run, goal, parse_goal, NULL);
    }
    run_end_results(run, NULL);
}
