/* Looks for a justification that would do for the step in hand, by trying them. Only right steps are cited.
 */
#include "check/checker.h"

enum { MOST_CITED = 200, MOST_PAIRED = 24, MOST_LEMMAS = 200 };

typedef struct {
    Checker *checker;
    Numbers candidates; /* the steps that it cites, then the nearest */
    uint32_t given;     /* how many it cites */
} Trials;

static void attempt(void *data) {
    apply_ground(data);
}

static bool fits(Checker *checker, Ground ground, const uint32_t *cited, uint32_t count) {
    checker->ground = ground;
    checker->cited.count = 0;
    for (uint32_t i = 0; i < count; i++)
        vec_push(checker->pool, &checker->cited, cited[i]);
    context_work(checker->context, 64);
    const Failure failure = context_try(checker->context, attempt, checker);
    derivation_recover(checker->derivation);
    if (failure != FAILURE_NONE && failure != FAILURE_INPUT)
        context_fail(checker->context, failure);
    return failure == FAILURE_NONE;
}

/* Tries an entry with every choice of so many steps. */
static bool fits_citing(const Trials *trials, const Entry *entry, uint32_t count) {
    const Ground ground = {entry, NONE, false};
    const uint32_t *steps = trials->candidates.at;
    if (count == 0)
        return fits(trials->checker, ground, NULL, 0);
    for (uint32_t i = 0; i < trials->candidates.count; i++) {
        if (count == 1 && fits(trials->checker, ground, &steps[i], 1))
            return true;
        for (uint32_t j = 0; count == 2 && i < MOST_PAIRED && j < i; j++)
            if (fits(trials->checker, ground, (uint32_t[]){steps[i], steps[j]}, 2))
                return true;
    }
    return false;
}

/* Tries a ground that takes any number of steps with the first so many, and then drops those not needed. */
static bool fits_with_fewest(const Trials *trials, Ground ground, uint32_t count) {
    Checker *checker = trials->checker;
    uint32_t *cited = pool_copy(checker->passing, trials->candidates.at, count, sizeof *cited);
    if (!fits(checker, ground, cited, count))
        return false;
    for (uint32_t i = count; i-- > 0;) {
        const uint32_t dropped = cited[i];
        cited[i] = cited[count - 1];
        cited[count - 1] = dropped;
        count -= fits(checker, ground, cited, count - 1);
    }
    return fits(checker, ground, cited, count);
}

static bool some_rule_fits(const Trials *trials) {
    const System *system = trials->checker->system;
    for (uint32_t count = 0; count <= 2; count++)
        for (uint32_t i = 0; i < system->entries.count; i++)
            if (citations_wanted(&system->entries.at[i]) == count &&
                fits_citing(trials, &system->entries.at[i], count))
                return true;
    for (uint32_t i = 0; i < system->entries.count; i++) {
        const Entry *entry = &system->entries.at[i];
        if (entry->rule == RULE_PL &&
            fits_with_fewest(trials, (Ground){entry, NONE, false}, trials->candidates.count))
            return true;
        if (entry->rule == RULE_RE && (fits_citing(trials, entry, 1) || fits_citing(trials, entry, 2)))
            return true;
    }
    return false;
}

static bool some_scheme_fits(const Trials *trials) {
    Checker *checker = trials->checker;
    const uint32_t place = (uint32_t)(checker->goal - checker->checking->theory->goals.at);
    for (uint32_t lemma = place; lemma-- > 0 && place - lemma <= MOST_LEMMAS;)
        if (checker->checking->records[lemma].derivation &&
            fits(checker, (Ground){NULL, lemma, false}, NULL, 0))
            return true;
    for (uint32_t i = 0; i < checker->system->entries.count; i++)
        if (fits_with_fewest(trials, (Ground){&checker->system->entries.at[i], NONE, true}, trials->given))
            return true;
    return false;
}

static const char *spell_ground(const Checker *checker) {
    Text text = text_new(checker->passing);
    text_format(&text, "%s%s", rule_in_hand(checker), checker->ground.with_pl ? ", PL" : "");
    numbers_sort(checker->cited.at, checker->cited.count);
    for (uint32_t i = 0; i < checker->cited.count; i++)
        text_format(&text, "%s%s", i ? ", " : " ", cited_step(checker, i)->label.text);
    return text_string(&text);
}

const char *suggest_justification(Checker *checker) {
    Trials trials = {.checker = checker};
    Map seen = {0};
    for (uint32_t i = 0; i < checker->cited.count; i++)
        if (theorem_exists(cited_theorem(checker, i)) &&
            map_add(checker->passing, &seen, checker->cited.at[i]))
            vec_push(checker->passing, &trials.candidates, checker->cited.at[i]);
    trials.given = trials.candidates.count;
    for (uint32_t place = checker->place; place-- > 0 && checker->place - place <= MOST_CITED;)
        if (theorem_exists(checker->standings[place].theorem) && !map_has(&seen, place))
            vec_push(checker->passing, &trials.candidates, place);
    checker->trying = checker->suggesting = true;
    return some_rule_fits(&trials) || some_scheme_fits(&trials) ? spell_ground(checker) : NULL;
}
