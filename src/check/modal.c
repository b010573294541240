/* The primitive rules that apply to theorems only: Nec, CNec, AnnNec, AnnRE and AnnC. */
#include "derive/modal.h"
#include "check/checker.h"

void require_theorem(Checker *checker, uint32_t which, bool announced) {
    const Standing *cited = &checker->standings[checker->cited.at[which]];
    const char *rule = rule_in_hand(checker);
    const char *step = cited_step(checker, which)->label.text;
    if (formula_exists(cited->hypothesis)) {
        context_note(checker->context,
                     "%s%s is for theorems, which hold at every world; a hypothesis holds only at this one",
                     checker->ground.entry->rule == RULE_RE ? "inside a modality, " : "", rule);
        context_error(blame(checker, FAULT_SIDE_CONDITION), rule_span(checker),
                      "step %s applies %s to step %s, which rests on the hypothesis %s", label(checker), rule,
                      step, quote(checker, cited->hypothesis));
    }
    if (announced && cited->seriality != NONE) {
        context_note(checker->context, "an announcement can delete every world that an agent thinks "
                                       "possible, so D need not hold after it");
        context_error(blame(checker, FAULT_SIDE_CONDITION), rule_span(checker),
                      "step %s applies %s to step %s, which rests on axiom D in step %s", label(checker),
                      rule, step, checker->goal->steps.at[cited->seriality].label.text);
    }
}

void require_theorems(Checker *checker, bool announced) {
    for (uint32_t i = 0; i < checker->cited.count; i++)
        require_theorem(checker, i, announced);
}

Theorem check_necessitation(Checker *checker) {
    static const struct {
        FormulaKind kind;
        const char *shape;
    } boxes[] = {{FORMULA_BOX, "[a]"}, {FORMULA_COMMON, "[B*]"}, {FORMULA_ANNOUNCE, "[G!]"}};
    Graph *graph = checker->graph;
    const Formula formula = checker->step->formula;
    const Formula premise = cited_step(checker, 0)->formula;
    const FormulaKind kind = formula_kind(graph, formula);
    const uint32_t box = checker->ground.entry->rule - RULE_NEC;
    checker->closeness += kind == boxes[box].kind;
    if (kind != boxes[box].kind || !formula_equal(formula_body(graph, formula), premise)) {
        if (kind == boxes[box].kind)
            context_note(checker->context, "%s",
                         checker->trying
                             ? ""
                             : show_difference(checker,
                                               modality_apply(graph, modality_of(graph, formula), premise),
                                               formula, &(uint32_t){0}));
        else
            context_note(checker->context, "%s goes from F to %sF: expected %s(%s)", rule_in_hand(checker),
                         boxes[box].shape, boxes[box].shape, quote(checker, premise));
        context_error(checker->context, formula_span(checker), "step %s does not follow from step %s by %s",
                      label(checker), cited_step(checker, 0)->label.text, rule_in_hand(checker));
    }
    require_theorems(checker, kind == FORMULA_ANNOUNCE);
    const Theorem theorem = cited_theorem(checker, 0);
    return theorem_exists(theorem)
               ? derive_necessitation(checker->derivation, modality_of(graph, formula), theorem)
               : NO_THEOREM;
}

Theorem check_announcement_replacement(Checker *checker) {
    Graph *graph = checker->graph;
    Formula f = NO_FORMULA;
    Formula g = NO_FORMULA;
    Formula left = NO_FORMULA;
    Formula right = NO_FORMULA;
    Formula expected = NO_FORMULA;
    if (formula_match_iff(graph, cited_step(checker, 0)->formula, &f, &g) &&
        formula_match_iff(graph, checker->step->formula, &left, &right) &&
        formula_kind(graph, left) == FORMULA_ANNOUNCE)
        expected = formula_iff(graph, formula_announce(graph, f, formula_body(graph, left)),
                               formula_announce(graph, g, formula_body(graph, left)));
    if (!formula_equal(expected, checker->step->formula)) {
        context_note(checker->context, "AnnRE goes from F <-> G to [F!]H <-> [G!]H%s%s",
                     formula_exists(expected) ? "\nexpected " : "",
                     formula_exists(expected) ? quote(checker, expected) : "");
        context_error(checker->context, formula_span(checker), "step %s does not follow from step %s by %s",
                      label(checker), cited_step(checker, 0)->label.text, rule_in_hand(checker));
    }
    require_theorems(checker, false);
    const Theorem theorem = cited_theorem(checker, 0);
    return theorem_exists(theorem) ? derive_ann_re(checker->derivation, theorem, formula_body(graph, left))
                                   : NO_THEOREM;
}

Theorem check_announcement_induction(Checker *checker) {
    Graph *graph = checker->graph;
    Formula h = NO_FORMULA;
    Formula after = NO_FORMULA;
    if (!formula_match_implies(graph, checker->step->formula, &h, &after) ||
        formula_kind(graph, after) != FORMULA_ANNOUNCE ||
        formula_kind(graph, formula_body(graph, after)) != FORMULA_COMMON) {
        context_note(checker->context, "AnnC goes from H -> [F!]G and H & F -> [B]H to H -> [F!][B*]G");
        context_error(checker->context, formula_span(checker),
                      "step %s does not have the form that %s concludes", label(checker),
                      rule_in_hand(checker));
    }
    const Formula f = formula_left(graph, after);
    const Formula common = formula_body(graph, after);
    const Group group = formula_group(graph, common);
    const Formula base = formula_implies(graph, h, formula_announce(graph, f, formula_body(graph, common)));
    const Formula step = formula_implies(graph, formula_and(graph, h, f), formula_everybody(graph, group, h));
    const uint32_t first = !formula_equal(cited_step(checker, 0)->formula, base);
    if (!formula_equal(cited_step(checker, first)->formula, base) ||
        !formula_equal(cited_step(checker, 1 - first)->formula, step)) {
        context_note(checker->context, "expected the cited steps to be\n  %s\n  %s", quote(checker, base),
                     quote(checker, step));
        context_error(checker->context, rule_span(checker),
                      "step %s does not follow from steps %s and %s by %s", label(checker),
                      cited_step(checker, 0)->label.text, cited_step(checker, 1)->label.text,
                      rule_in_hand(checker));
    }
    require_theorems(checker, false);
    if (!theorem_exists(cited_theorem(checker, 0)) || !theorem_exists(cited_theorem(checker, 1)))
        return NO_THEOREM;
    return derive_ann_c(checker->derivation, group, cited_theorem(checker, first),
                        cited_theorem(checker, 1 - first));
}
