/* Steps and hypotheses that an accepted derivation does not need. */
#include "check/checker.h"

enum { MOST_STEPS_NAMED = 10 };

static void warn(const Checker *checker, Span span, const char *message, const char *note) {
    vec_push(checker->checking->pool, &checker->record->result.warnings, (Diagnostic){span, message, note});
}

static void warn_of_steps(const Checker *checker) {
    const WrittenSteps *steps = &checker->goal->steps;
    bool *needed = POOL_ARRAY(checker->pool, bool, steps->count);
    uint32_t unused = 0;
    needed[steps->count - 1] = true;
    for (uint32_t place = steps->count; place-- > 0;) {
        unused += !needed[place];
        for (uint32_t i = checker->citation_starts.at[place];
             needed[place] && i < checker->citation_starts.at[place + 1]; i++)
            needed[checker->citations.at[i]] = true;
    }
    for (uint32_t place = 0, named = 0; place < steps->count && named < MOST_STEPS_NAMED; place++) {
        if (needed[place])
            continue;
        Pool *pool = checker->checking->pool;
        const bool last = ++named == MOST_STEPS_NAMED && unused > named;
        warn(checker, mention_span(checker, steps->at[place].label),
             string_format(pool, "step %s is not used", steps->at[place].label.text),
             last ? string_format(pool, "nor are %u more", unused - named) : NULL);
    }
}

static bool shares(const Goal *goal, const Premise *premise) {
    for (uint32_t i = 0; goal->has_proof && i < goal->hypothesis_count; i++)
        if (goal->premises[i].span.source == premise->span.source &&
            goal->premises[i].span.start == premise->span.start)
            return true;
    return false;
}

/* A hypothesis serves several goals, so only the last of them can tell that none has used it. */
static bool is_idle(const Checker *checker, uint32_t place) {
    const Theory *theory = checker->checking->theory;
    const Formula hypothesis = goal_premise(checker->graph, checker->goal, place);
    if (map_has(&checker->record->used_hypotheses, hypothesis.id))
        return false;
    for (uint32_t i = theory->goals.count; i-- > 0;) {
        const Record *record = &checker->checking->records[i];
        context_work(checker->context, 1 + theory->goals.at[i].hypothesis_count);
        if (record != checker->record && shares(&theory->goals.at[i], &checker->goal->premises[place]) &&
            (!theorem_exists(record->claim) || map_has(&record->used_hypotheses, hypothesis.id)))
            return false;
    }
    return true;
}

void warn_of_unused(const Checker *checker) {
    Pool *pool = checker->checking->pool;
    warn_of_steps(checker);
    for (uint32_t i = 0; i < checker->goal->hypothesis_count; i++)
        if (is_idle(checker, i))
            warn(checker, checker->goal->premises[i].span,
                 string_format(pool, "the hypothesis %s is not used",
                               quote(checker, goal_premise(checker->graph, checker->goal, i))),
                 NULL);
}
