/* Taut, PL, MP and Hyp. */
#include "derive/propositional.h"
#include "check/checker.h"

enum { MOST_VALUES_SHOWN = 12, MOST_HYPOTHESES_SHOWN = 6 };

/* Begins the step's theorem with the cited ones as hints. False if one of them has none. */
static bool begin_conclusion(Checker *checker) {
    for (uint32_t i = 0; i < checker->cited.count; i++)
        if (!theorem_exists(cited_theorem(checker, i)))
            return false;
    chain_disjunct(checker->derivation, checker->step->formula);
    if (formula_exists(standing(checker)->hypothesis))
        chain_disjunct(checker->derivation, formula_flip(checker->hypotheses));
    for (uint32_t i = 0; i < checker->cited.count; i++)
        chain_theorem(checker->derivation, cited_theorem(checker, i));
    return true;
}

/* The formulas alone must imply the step, whatever is known of them or of the hypotheses. */
Theorem tautology_for_step(Checker *checker, const Formula *more, uint32_t count) {
    const uint32_t cited = checker->cited.count;
    Formula *disjuncts = POOL_ARRAY(checker->passing, Formula, 1 + cited + count);
    disjuncts[0] = checker->step->formula;
    for (uint32_t i = 0; i < cited + count; i++)
        disjuncts[i + 1] = formula_flip(i < cited ? cited_step(checker, i)->formula : more[i - cited]);
    return derive_if_consequence(checker->derivation, disjuncts, 1 + cited + count, NULL, 0);
}

Theorem conclude_step(Checker *checker, Theorem more, Theorem tautology) {
    if (checker->cited.count == 0 && !theorem_exists(more))
        return tautology;
    if (!begin_conclusion(checker))
        return NO_THEOREM;
    if (theorem_exists(more))
        chain_theorem(checker->derivation, more);
    chain_theorem(checker->derivation, tautology);
    return derive_chain(checker->derivation);
}

void note_truth_values(const Checker *checker, const char *first_line) {
    const Formulas literals = derive_counterexample(checker->passing, checker->derivation);
    Text values = text_new(checker->passing);
    bool modal = false;
    for (uint32_t i = 0; i < literals.count && i < MOST_VALUES_SHOWN; i++) {
        const Formula part = formula_unsigned(checker->graph, literals.at[i]);
        modal = modal || formula_kind(checker->graph, part) > FORMULA_AND;
        text_add_separator(&values, i, literals.count, "and");
        const bool diamond =
            formula_kind(checker->graph, part) > FORMULA_AND &&
            formula_is_negative(formula_body(checker->graph, part)) &&
            formula_shape(checker->graph, formula_body(checker->graph, part)).kind == SHAPE_NOT;
        text_format(&values, "%s is %s", quote(checker, diamond ? formula_flip(part) : part),
                    formula_is_negative(literals.at[i]) != diamond ? "false" : "true");
    }
    context_note(
        checker->context, "%s%s%s%s%s%s%s", first_line, literals.count ? "where " : "", text_string(&values),
        literals.count > MOST_VALUES_SHOWN ? ", and so on" : "", literals.count ? ", " : "",
        checker->cited.count ? "the cited steps are true but this one is false" : "the step is false",
        modal ? "\npropositional logic does not look inside a modality" : "");
}

Theorem check_consequence(Checker *checker) {
    const Theorem tautology = tautology_for_step(checker, NULL, 0);
    if (theorem_exists(tautology))
        return conclude_step(checker, NO_THEOREM, tautology);
    note_truth_values(checker, "");
    context_error(checker->context, formula_span(checker),
                  checker->cited.count ? "step %s is no tautological consequence of what it cites"
                                       : "step %s is not a tautology",
                  label(checker));
}

static _Noreturn void refuse_modus_ponens(const Checker *checker) {
    const Formula conclusion = checker->step->formula;
    const char *labels[] = {cited_step(checker, 0)->label.text, cited_step(checker, 1)->label.text};
    context_note(
        checker->context, "MP goes from F and F -> G to G: with step %s as F, step %s would have to be %s",
        labels[0], labels[1],
        quote(checker, formula_implies(checker->graph, cited_step(checker, 0)->formula, conclusion)));
    for (uint32_t major = 0; major < 2; major++) {
        Formula antecedent = NO_FORMULA;
        Formula consequent = NO_FORMULA;
        const Formula minor = cited_step(checker, 1 - major)->formula;
        if (!formula_match_implies(checker->graph, cited_step(checker, major)->formula, &antecedent,
                                   &consequent))
            continue;
        if (formula_equal(antecedent, minor))
            context_note(checker->context, "expected %s", quote(checker, consequent));
        else if (formula_equal(consequent, conclusion))
            context_note(checker->context, "step %s needs %s, but step %s is %s", labels[major],
                         quote(checker, antecedent), labels[1 - major], quote(checker, minor));
        else if (formula_equal(consequent, minor) && formula_equal(antecedent, conclusion))
            context_note(checker->context, "MP goes from F and F -> G to G, not from G back to F");
    }
    context_error(checker->context, formula_span(checker),
                  "step %s does not follow from steps %s and %s by %s", label(checker), labels[0], labels[1],
                  rule_in_hand(checker));
}

Theorem check_modus_ponens(Checker *checker) {
    for (uint32_t major = 0; major < 2; major++) {
        Formula antecedent = NO_FORMULA;
        Formula consequent = NO_FORMULA;
        if (!formula_match_implies(checker->graph, cited_step(checker, major)->formula, &antecedent,
                                   &consequent) ||
            !formula_equal(antecedent, cited_step(checker, 1 - major)->formula) ||
            !formula_equal(consequent, checker->step->formula))
            continue;
        if (!begin_conclusion(checker))
            return NO_THEOREM;
        chain_gate(checker->derivation, cited_step(checker, major)->formula);
        return derive_chain(checker->derivation);
    }
    refuse_modus_ponens(checker);
}

static void note_hypotheses(const Checker *checker) {
    const Goal *goal = checker->goal;
    Text list = text_new(checker->passing);
    for (uint32_t i = 0; i < goal->hypothesis_count && i < MOST_HYPOTHESES_SHOWN; i++)
        text_format(&list, "\n  %s", quote(checker, goal_premise(checker->graph, goal, i)));
    if (goal->hypothesis_count == 0)
        context_note(
            checker->context,
            "this goal has none; they come from `require`, and from `assume` before any announcement");
    else
        context_note(checker->context, "the hypotheses are:%s%s", text_string(&list),
                     goal->hypothesis_count > MOST_HYPOTHESES_SHOWN ? "\n  ..." : "");
    for (uint32_t i = 0; i < goal->premise_count; i++) {
        if (!formula_equal(goal->premises[i].formula, checker->step->formula))
            continue;
        if (i < goal->hypothesis_count)
            context_note(checker->context, "what is required is common knowledge: expected %s",
                         quote(checker, goal_premise(checker->graph, goal, i)));
        else
            context_note(checker->context,
                         "from the first announcement on, premises are part of the claim, which is %s",
                         quote(checker, goal->claim));
    }
}

Theorem check_hypothesis(Checker *checker) {
    const uint32_t theorem = map_get(&checker->hypothesis_theorems, checker->step->formula.id);
    if (theorem == NONE) {
        note_hypotheses(checker);
        context_error(checker->context, formula_span(checker), "step %s is not one of the hypotheses",
                      label(checker));
    }
    return (Theorem){theorem};
}
