/* A model as the answer to a goal that is not valid. */
#include "check/check.h"
#include "formula/walk.h"
#include "model/evaluate.h"

typedef struct {
    Pool *pool;
    Graph *graph;
    const Sketch *sketch;
    const Goal *goal;
} Answer;

static void require_refutation(void *data) {
    const Answer *answer = data;
    Graph *graph = answer->graph;
    const Sketch *sketch = answer->sketch;
    const Formulas letters = formula_occurrences(answer->pool, graph, answer->goal->claim, FORMULA_LETTER);
    Formula *atoms = POOL_ARRAY(answer->pool, Formula, letters.count);
    for (uint32_t i = 0; i < letters.count; i++)
        atoms[i] = formula_atom(graph, formula_name(graph, letters.at[i]));
    const Formula claim = formula_substitute(graph, answer->goal->claim, letters.at, atoms, letters.count);
    Model *model = sketch_close(answer->pool, graph, sketch, answer->goal->society);
    for (model->actual.id = 0; model->actual.id < model->world_count; model->actual.id++)
        if ((sketch->actual == NONE || sketch->actual == model->actual.id) &&
            model_refutes(model, graph, claim))
            return;
    context_note(graph->context, "%s is true at %s, once the arrows are closed under the logic",
                 formula_quote(answer->pool, graph, NULL, claim),
                 sketch->actual == NONE ? "every world" : sketch->worlds.at[sketch->actual].name);
    context_error(graph->context, sketch->span, "model %s does not refute its goal", sketch->name);
}

CheckResult check_countermodel(Pool *pool, Graph *graph, const Sketch *sketch, const Goal *goal) {
    CheckResult result = {.verdict = CHECK_ACCEPTED};
    const Failure failure =
        context_try(graph->context, require_refutation, &(Answer){pool, graph, sketch, goal});
    if (failure == FAILURE_INPUT) {
        const Fault fault = {FAULT_NOT_THE_GOAL,
                             .diagnostic = *diagnostic_copy(pool, &graph->context->error)};
        vec_push(pool, &result.faults, fault);
        result.verdict = CHECK_REJECTED;
    } else if (failure != FAILURE_NONE) {
        context_fail(graph->context, failure);
    }
    return result;
}
