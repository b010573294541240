/* RK: from F1 & ... & Fk -> G, the same under one kind of box. Either side may be curried, and the F's may be
 * grouped and ordered as the writer likes. */
#include "check/checker.h"
#include "derive/modal.h"
#include "derive/propositional.h"

typedef struct {
    Checker *checker;
    Modality modality;
    Formulas antecedents; /* the F's */
    Formula consequent;   /* G */
} Reading;

/* What stands under the modality, or NO_FORMULA if the formula does not begin with it. */
static Formula under(Graph *graph, Modality modality, Formula formula) {
    const Formula last =
        formula_kind(graph, formula) == FORMULA_AND ? formula_right(graph, formula) : formula;
    if (formula_kind(graph, last) <= FORMULA_AND)
        return NO_FORMULA;
    const Formula body = formula_body(graph, last);
    return formula_equal(modality_apply(graph, modality, body), formula) ? body : NO_FORMULA;
}

static bool read_conclusion(Reading *reading) {
    const Checker *checker = reading->checker;
    Graph *graph = checker->graph;
    Formulas stack = {0};
    Formula rest = checker->step->formula;
    for (Formula antecedent = NO_FORMULA; formula_match_implies(graph, rest, &antecedent, &rest);)
        vec_push(checker->passing, &stack, antecedent);
    reading->modality.kind = MODALITY_EVERYBODY;
    if (formula_kind(graph, rest) > FORMULA_AND)
        reading->modality = modality_of(graph, rest);
    else if (!formula_exists(formula_read_everybody(checker->passing, graph, rest, &reading->modality.group)))
        return false;
    reading->consequent = under(graph, reading->modality, rest);
    for (Map seen = {0}; stack.count;) {
        const Formula part = vec_pop(&stack);
        const Formula body = under(graph, reading->modality, part);
        if (!map_add(checker->passing, &seen, part.id))
            continue;
        if (formula_exists(body)) {
            vec_push(checker->passing, &reading->antecedents, body);
        } else if (formula_kind(graph, part) == FORMULA_AND) {
            vec_push(checker->passing, &stack, formula_right(graph, part));
            vec_push(checker->passing, &stack, formula_left(graph, part));
        } else {
            return false;
        }
    }
    return formula_exists(reading->consequent);
}

/* Adds the conjuncts, which are no conjunctions themselves, to a set. */
static void add_conjuncts(const Checker *checker, Formula formula, Map *seen, Numbers *conjuncts) {
    Formulas stack = {0};
    for (vec_push(checker->passing, &stack, formula); stack.count;) {
        const Formula part = vec_pop(&stack);
        context_work(checker->context, 4);
        if (!map_add(checker->passing, seen, part.id))
            continue;
        if (formula_kind(checker->graph, part) == FORMULA_AND) {
            vec_push(checker->passing, &stack, formula_right(checker->graph, part));
            vec_push(checker->passing, &stack, formula_left(checker->graph, part));
        } else {
            vec_push(checker->passing, conjuncts, part.id);
        }
    }
}

static bool premise_fits(const Reading *reading, Formula premise) {
    const Checker *checker = reading->checker;
    Map seen[2] = {{0}, {0}};
    Numbers conjuncts[2] = {{0}, {0}};
    for (Formula antecedent = NO_FORMULA; !formula_equal(premise, reading->consequent);) {
        if (!formula_match_implies(checker->graph, premise, &antecedent, &premise))
            return false;
        add_conjuncts(checker, antecedent, &seen[0], &conjuncts[0]);
    }
    for (uint32_t i = 0; i < reading->antecedents.count; i++)
        add_conjuncts(checker, reading->antecedents.at[i], &seen[1], &conjuncts[1]);
    bool same = conjuncts[0].count == conjuncts[1].count;
    for (uint32_t i = 0; same && i < conjuncts[0].count; i++)
        same = map_has(&seen[1], conjuncts[0].at[i]);
    return same;
}

static Theorem expand(const Reading *reading, Theorem premise) {
    const Checker *checker = reading->checker;
    const uint32_t count = reading->antecedents.count;
    Formula *disjuncts = POOL_ARRAY(checker->passing, Formula, count + 1);
    for (uint32_t i = 0; i < count; i++)
        disjuncts[i] = formula_flip(reading->antecedents.at[i]);
    disjuncts[count] = reading->consequent;
    const Theorem clause = derive_if_consequence(checker->derivation, disjuncts, count + 1, &premise, 1);
    const Theorem boxed = derive_rk(checker->derivation, reading->modality, clause, reading->antecedents.at,
                                    count, reading->consequent);
    return DERIVE_PL(checker->derivation, checker->step->formula, boxed);
}

Theorem check_rk(Checker *checker) {
    Reading reading = {.checker = checker};
    if (!read_conclusion(&reading)) {
        context_note(checker->context,
                     "RK gives X F1 & ... & X Fk -> X G, with one and the same X: [a], [B], [B*] or [F!]");
        context_error(checker->context, formula_span(checker),
                      "step %s does not have the form that RK concludes", label(checker));
    }
    if (!premise_fits(&reading, cited_step(checker, 0)->formula)) {
        const Formula all = formula_all(checker->graph, reading.antecedents.at, reading.antecedents.count);
        const Formula expected = reading.antecedents.count
                                     ? formula_implies(checker->graph, all, reading.consequent)
                                     : reading.consequent;
        context_note(checker->context, "expected step %s to be %s", cited_step(checker, 0)->label.text,
                     quote(checker, expected));
        context_error(checker->context, rule_span(checker), "step %s does not follow from step %s by RK",
                      label(checker), cited_step(checker, 0)->label.text);
    }
    require_theorems(checker, reading.modality.kind == MODALITY_ANNOUNCEMENT);
    return theorem_exists(cited_theorem(checker, 0)) ? expand(&reading, cited_theorem(checker, 0))
                                                     : NO_THEOREM;
}
