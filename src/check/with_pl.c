/* An axiom or lemma with PL: the step is a tautological consequence of one instance and the cited steps.
 *
 * An instance can help only through modal parts that it shares with the step or the cited ones. So each modal
 * part of the scheme is in turn laid over each of those, or passed over. */
#include "check/checker.h"

enum { ALLOWANCE = 1000000 };

typedef struct {
    Checker *checker;
    Formulas targets;
    Formulas tried;
    Map seen;
    Substitution substitution; /* of the last instance tried */
    Theorem tautology;
    bool gave_up; /* a lemma with many parts has too many instances to try */
} Search;

/* Adds the outermost modal parts to a set. */
static void add_modal_parts(const Checker *checker, Formula formula, Map *seen, Formulas *found) {
    Formulas stack = {0};
    for (vec_push(checker->passing, &stack, formula); stack.count;) {
        const Formula part = formula_unsigned(checker->graph, vec_pop(&stack));
        const FormulaKind kind = formula_kind(checker->graph, part);
        context_work(checker->context, 4);
        if (!map_add(checker->passing, seen, part.id) || kind < FORMULA_AND)
            continue;
        if (kind == FORMULA_AND) {
            vec_push(checker->passing, &stack, formula_right(checker->graph, part));
            vec_push(checker->passing, &stack, formula_left(checker->graph, part));
        } else {
            vec_push(checker->passing, found, part);
        }
    }
}

static bool instance_serves(Search *search, const Scheme *scheme) {
    Checker *checker = search->checker;
    Substitution aligned = search->substitution;
    aligned.images.at = NULL;
    aligned.images.count = aligned.images.room = 0;
    for (uint32_t i = 0; i < search->substitution.images.count; i++)
        vec_push(checker->passing, &aligned.images, search->substitution.images.at[i]);
    if (!checker->ground.entry)
        substitution_align(&aligned);
    const Formula instance = substitution_apply(&aligned, &(Map){0}, scheme->formula);
    if (!map_add(checker->passing, &search->seen, instance.id))
        return false;
    vec_push(checker->passing, &search->tried, instance);
    search->tautology = tautology_for_step(checker, &instance, 1);
    return theorem_exists(search->tautology);
}

static bool lay_over(Substitution *substitution, Formula part, Formula target) {
    if (formula_kind(substitution->graph, part) != formula_kind(substitution->graph, target))
        return false;
    substitution_match(substitution, part, target);
    return formula_equal(substitution_apply(substitution, &(Map){0}, part), target);
}

/* Depth first. At depth i, choices[i] is the next target for part i, and one past the last passes it over. */
static bool find_instance(Search *search, const Scheme *scheme) {
    Checker *checker = search->checker;
    Substitution *substitution = &search->substitution;
    const bool is_lemma = !checker->ground.entry;
    Formulas parts = {0};
    add_modal_parts(checker, scheme->formula, &(Map){0}, &parts);
    *substitution = (Substitution){checker->passing, checker->graph, .wholes = scheme->wholes.at,
                                   .whole_count = scheme->wholes.count};
    if (is_lemma && instance_serves(search, scheme))
        return true;
    uint32_t *choices = POOL_ARRAY(checker->passing, uint32_t, parts.count + 1);
    uint32_t *marks = POOL_ARRAY(checker->passing, uint32_t, parts.count + 1);
    const uint64_t start = checker->context->work;
    for (uint32_t depth = 0; depth < parts.count;) {
        search->gave_up = is_lemma && checker->context->work - start > ALLOWANCE;
        if (search->gave_up)
            return false;
        const uint32_t choice = choices[depth]++;
        substitution->images.count = marks[depth];
        if (choice > search->targets.count) {
            depth--; /* from 0, that ends the search */
            continue;
        }
        const bool passes = choice == search->targets.count;
        if (!passes && (!lay_over(substitution, parts.at[depth], search->targets.at[choice]) ||
                        substitution->images.count == marks[depth]))
            continue;
        const bool partial = substitution_is_partial(substitution, scheme->formula);
        if (partial && depth + 1 < parts.count) {
            choices[++depth] = 0;
            marks[depth] = substitution->images.count;
            continue;
        }
        if ((is_lemma || !partial) && instance_serves(search, scheme))
            return true;
    }
    return false;
}

static _Noreturn void refuse_step(Search *search) {
    Checker *checker = search->checker;
    const char *name = rule_in_hand(checker);
    const Formulas *tried = &search->tried;
    if (checker->trying)
        context_note(checker->context, "%s", name);
    else if (search->gave_up)
        context_note(checker->context,
                     "not every instance was tried; give the one that you mean a step of its own");
    else if (tried->count == 0)
        context_note(checker->context, "no modal part of the step or of what it cites fits %s", name);
    else if (theorem_exists(tautology_for_step(checker, tried->at, tried->count)))
        context_note(checker->context, "it takes more than one instance: give each a step of its own");
    else
        note_truth_values(checker, string_format(checker->passing, "%s %s\n",
                                                 tried->count > 1 ? "no instance helps, such as"
                                                                  : "the instance that fits is",
                                                 quote(checker, vec_last(tried))));
    context_error(checker->context, formula_span(checker),
                  "step %s is no tautological consequence of an instance of %s%s", label(checker), name,
                  checker->cited.count ? " and what it cites" : "");
}

Theorem check_instance_with_pl(Checker *checker) {
    Search search = {.checker = checker};
    Scheme schemes[MOST_FORMS];
    const uint32_t count = ground_schemes(checker, schemes);
    Map seen = {0};
    const Theorem unaided = tautology_for_step(checker, NULL, 0);
    if (theorem_exists(unaided))
        return conclude_step(checker, NO_THEOREM, unaided);
    add_modal_parts(checker, checker->step->formula, &seen, &search.targets);
    for (uint32_t i = 0; i < checker->cited.count; i++)
        add_modal_parts(checker, cited_step(checker, i)->formula, &seen, &search.targets);
    for (uint32_t i = 0; i < count; i++)
        if (find_instance(&search, &schemes[i]))
            return conclude_step(checker, scheme_instance(checker, &schemes[i], &search.substitution),
                                 search.tautology);
    refuse_step(&search);
}
