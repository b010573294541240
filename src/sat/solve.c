/* The solver's life, and its main loop. */
#include "sat/solver.h"

enum { FIRST_LEARNED_LIMIT = 2000, RESTART_UNIT = 512 };

Sat *sat_new(Pool *pool, bool logging) {
    Sat *sat = POOL_NEW(pool, Sat);
    sat->pool = pool;
    sat->context = pool_context(pool);
    sat->logging = logging;
    vec_reserve(pool, &sat->log_words, 1);
    sat_reset(sat);
    return sat;
}

void sat_reset(Sat *sat) {
    for (uint32_t literal = 0; literal < sat->values.count; literal++)
        sat->watches.at[literal].count = 0;
    sat->variables.count = sat->values.count = sat->is_needed.count = 0;
    sat->store.count = sat->learned.count = sat->log.count = sat->log_words.count = 0;
    sat->trail.count = sat->propagated = sat->units_logged = sat->levels.count = sat->assumptions.count = 0;
    sat->needs.count = sat->needed.count = sat->choices.count = sat->needed_done = sat->choices_done = 0;
    sat->heap.count = sat->marked.count = 0;
    sat->refuted = false;
    sat->wish_count = sat->wishes_done = sat->shunned = 0;
    sat->bump = 1;
    sat->calls = 1;
    sat->learned_limit = FIRST_LEARNED_LIMIT;
}

Literal sat_new_variable(Sat *sat) {
    const uint32_t number = sat->variables.count;
    const size_t literals = 2 * ((size_t)number + 1);
    vec_fill(sat->pool, &sat->watches, literals);
    vec_reserve(sat->pool, &sat->trail, number + 1);
    for (int sign = 0; sign < 2; sign++) {
        vec_push(sat->pool, &sat->values, 0);
        vec_push(sat->pool, &sat->is_needed, false);
    }
    vec_push(sat->pool, &sat->variables, (Variable){.heap_place = NONE, .first_need = {NONE, NONE}});
    return (Literal){2 * number};
}

const Literal *sat_core(const Sat *sat, uint32_t *count) {
    *count = sat->core.count;
    return sat->core.at;
}

Clause sat_core_clause(const Sat *sat) {
    return sat->core_clause;
}

/* Each assumption has a level of its own, so the levels of a common beginning can stay. */
static void begin_call(Sat *sat, const Literal *assumptions, uint32_t count) {
    uint32_t shared = 0;
    while (shared < count && shared < sat->assumptions.count &&
           literal_equal(assumptions[shared], sat->assumptions.at[shared]))
        shared++;
    sat->calls++;
    sat->wish_conflicts = NONE;
    sat_heap_clear(sat);
    sat_backtrack(sat, shared);
    sat_frontier_restore(sat, &(Level){0});
    sat->assumptions.count = shared;
    for (uint32_t i = shared; i < count; i++)
        vec_push(sat->pool, &sat->assumptions, assumptions[i]);
    context_work(sat->context, 8 + (uint64_t)count);
}

/* Luby's sequence 1 1 2 1 1 2 4..., by Knuth's reluctant doubling. */
typedef struct {
    uint32_t run, length, conflicts;
} Restarts;

static bool restart_is_due(Restarts *restarts) {
    if (restarts->conflicts / RESTART_UNIT < restarts->length)
        return false;
    if ((restarts->run & (0 - restarts->run)) == restarts->length)
        *restarts = (Restarts){restarts->run + 1, 1, 0};
    else
        *restarts = (Restarts){restarts->run, restarts->length * 2, 0};
    return true;
}

static bool search(Sat *sat, const Literal *assumptions, uint32_t count) {
    for (Restarts restarts = {1, 1, 0}; !sat->refuted;) {
        const uint32_t conflict = sat_propagate(sat);
        if (conflict != NONE) {
            sat_learn(sat, conflict);
            restarts.conflicts++;
            sat->wish_conflicts += sat->wish_conflicts != NONE;
            continue;
        }
        if (sat->learned.count > sat->learned_limit)
            sat_reduce(sat);
        if (restart_is_due(&restarts))
            sat_backtrack(sat, count);
        uint32_t decision =
            sat->levels.count < count ? assumptions[sat->levels.count].code : sat_active_decision(sat);
        if (decision == NONE)
            decision = sat_frontier_decision(sat);
        if (decision == NONE)
            return true;
        if (sat->values.at[decision] < 0) {
            sat_explain_failure(sat, decision);
            return false;
        }
        sat_open_level(sat);
        if (sat->values.at[decision] == 0)
            sat_assign(sat, decision, NONE);
    }
    return false;
}

bool sat_solve(Sat *sat, const Literal *assumptions, uint32_t count) {
    begin_call(sat, assumptions, count);
    const bool satisfiable = search(sat, assumptions, count);
    sat->wish_count = 0;
    return satisfiable;
}
