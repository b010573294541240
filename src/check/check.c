#include "check/checker.h"

#include <string.h>

/* Makes H, and for each hypothesis the theorem "~H or it". */
static void prepare_hypotheses(Checker *checker) {
    Derivation *derivation = checker->derivation;
    const uint32_t count = checker->goal->hypothesis_count;
    Formula rest = TRUE_FORMULA;
    for (uint32_t i = count; i-- > 0;)
        rest = formula_and(checker->graph, goal_premise(checker->graph, checker->goal, i), rest);
    checker->hypotheses = rest;
    Theorem outer = NO_THEOREM;
    for (uint32_t i = 0; i < count; i++, rest = formula_right(checker->graph, rest)) {
        const Formula sides[] = {formula_left(checker->graph, rest), formula_right(checker->graph, rest)};
        Theorem implied[2];
        for (uint32_t side = 0; side < 2; side++) {
            chain_disjunct(derivation, sides[side]);
            chain_disjunct(derivation, formula_flip(checker->hypotheses));
            if (theorem_exists(outer))
                chain_theorem(derivation, outer);
            chain_gate(derivation, rest);
            implied[side] = derive_chain(derivation);
        }
        map_put(checker->pool, &checker->hypothesis_theorems, sides[0].id, implied[0].id);
        outer = implied[1];
    }
}

static void index_labels(Checker *checker) {
    const WrittenSteps *steps = &checker->goal->steps;
    for (uint32_t place = 0; place < steps->count; place++) {
        const char *label = steps->at[place].label.text;
        if (interner_add(checker->pool, &checker->labels, label, strlen(label)) == checker->labelled.count)
            vec_push(checker->pool, &checker->labelled, place);
    }
}

/* What a step rests on follows from what it says of itself, right or wrong. */
static void inherit_standing(Checker *checker) {
    Standing *standing = &checker->standings[checker->place];
    standing->hypothesis = checker->rule == RULE_HYP ? checker->place : NONE;
    standing->seriality = checker->rule == AXIOM_D ? checker->place : NONE;
    for (uint32_t i = 0; i < checker->cited.count; i++) {
        const Standing *cited = &checker->standings[checker->cited.at[i]];
        if (standing->hypothesis == NONE)
            standing->hypothesis = cited->hypothesis;
        if (standing->seriality == NONE)
            standing->seriality = cited->seriality;
    }
}

static Theorem apply_rule(Checker *checker) {
    for (uint32_t i = 0; i < checker->cited.count; i++)
        if (cited_step(checker, i)->error)
            return NO_THEOREM; /* there is no telling */
    switch (checker->rule) {
    case RULE_TAUT:
    case RULE_PL: return check_consequence(checker);
    case RULE_MP: return check_modus_ponens(checker);
    case RULE_HYP: return check_hypothesis(checker);
    case RULE_NEC:
    case RULE_C_NEC:
    case RULE_ANN_NEC: return check_necessitation(checker);
    case RULE_ANN_RE: return check_announcement_replacement(checker);
    case RULE_ANN_C: return check_announcement_induction(checker);
    case RULE_RK: return check_rk(checker);
    default: return check_axiom(checker, (Axiom)checker->rule);
    }
}

/* The last step is the claim, or what is left of it after some of its hypotheses. */
static void require_claim(const Checker *checker) {
    const Goal *goal = checker->goal;
    Formula rest = goal->claim;
    for (uint32_t i = 0; !formula_equal(rest, checker->step->formula); i++) {
        Formula hypothesis = NO_FORMULA;
        if (i < goal->hypothesis_count && formula_match_implies(checker->graph, rest, &hypothesis, &rest))
            continue;
        context_note(checker->context, "expected %s%s", quote(checker, rest),
                     formula_equal(goal->body, checker->step->formula)
                         ? "\nthe announcements before a goal are part of its claim"
                         : "");
        context_error(checker->context, formula_span(checker),
                      "the derivation ends at step %s, which is not the goal", checker->step->label.text);
    }
}

static void check_step(void *data) {
    Checker *checker = data;
    read_justification(checker);
    inherit_standing(checker);
    checker->standings[checker->place].theorem = apply_rule(checker);
    if (checker->place + 1 == checker->goal->steps.count)
        require_claim(checker);
}

/* Discharges the hypotheses, and has the kernel's theorem compared with the claim. */
static void conclude(Checker *checker) {
    Derivation *derivation = checker->derivation;
    const Goal *goal = checker->goal;
    Formula *conjunctions = POOL_ARRAY(checker->pool, Formula, goal->hypothesis_count);
    Formula claim = goal->claim;
    Formula rest = checker->hypotheses;
    chain_disjunct(derivation, claim);
    for (uint32_t i = 0; i < goal->hypothesis_count; i++, rest = formula_right(checker->graph, rest)) {
        Formula hypothesis = NO_FORMULA;
        chain_gate(derivation, claim);
        formula_match_implies(checker->graph, claim, &hypothesis, &claim);
        conjunctions[i] = rest;
    }
    for (uint32_t i = goal->hypothesis_count; i-- > 0;)
        chain_gate(derivation, conjunctions[i]);
    chain_theorem(derivation, checker->standings[goal->steps.count - 1].theorem);
    if (!formula_equal(derived_formula(derivation, derive_chain(derivation)), goal->claim))
        context_bug(checker->context, "the kernel proved something other than the claim");
}

static void compare_with_target(void *data) {
    const Checker *checker = data;
    const Goal *goal = checker->goal;
    const Goal *target = checker->options.target;
    const char *file = target->span.source->name;
    if (!formula_equal(goal->claim, target->claim)) {
        context_note(checker->context, "with its premises, it should claim %s",
                     quote(checker, target->claim));
        context_error(checker->context, goal->span, "goal %s is not the one that %s states", goal->name,
                      file);
    }
    for (uint32_t i = 0; i < target->society->agents.count; i++) {
        const Agent agent = target->society->agents.at[i];
        const Logic logic = society_logic(goal->society, agent);
        if (society_rank(goal->society, agent) != NONE && logic != target->society->logics.at[i])
            context_error(checker->context, goal->span,
                          "goal %s is derived in %s for agent %s, but %s says %s", goal->name,
                          logic_name(logic), agent_name(checker->graph, agent), file,
                          logic_name(target->society->logics.at[i]));
    }
    if (target->society->agents.count == 0 && goal->society->usual != target->society->usual)
        context_error(checker->context, goal->span, "goal %s is derived in %s, but %s says %s", goal->name,
                      logic_name(goal->society->usual), file, logic_name(target->society->usual));
}

/* Runs a check, and lists its complaint, if any. */
static void judge(Checker *checker, Task *check, const char *step, Pool *pool, CheckResult *result) {
    const Failure failure = context_try(checker->context, check, checker);
    if (failure == FAILURE_INPUT) {
        const Fault fault = {step, *diagnostic_copy(pool, &checker->context->error), false};
        vec_push(pool, &result->faults, fault);
    } else if (failure != FAILURE_NONE) {
        context_fail(checker->context, failure);
    }
    pool_clear(checker->passing);
}

static void check_steps(Checker *checker, Pool *pool, CheckResult *result) {
    const Goal *goal = checker->goal;
    checker->derivation = derivation_new(checker->pool, checker->graph, goal->society, false);
    checker->standings = POOL_ARRAY(checker->pool, Standing, goal->steps.count);
    prepare_hypotheses(checker);
    index_labels(checker);
    for (checker->place = 0; checker->place < goal->steps.count; checker->place++) {
        const WrittenStep *step = checker->step = &goal->steps.at[checker->place];
        checker->rule = NONE;
        checker->cited.count = 0;
        context_work(checker->context, 16);
        if (step->error)
            vec_push(pool, &result->faults, (Fault){step->label.text, *step->error, true});
        else
            judge(checker, check_step, step->label.text, pool, result);
        inherit_standing(checker);
    }
    if (goal->steps.count == 0)
        vec_push(pool, &result->faults,
                 (Fault){NULL, {goal->span, "this goal's derivation has no steps", NULL}, false});
}

CheckResult check_goal(Pool *pool, const Theory *theory, const Goal *goal, CheckOptions options) {
    CheckResult result = {.verdict = CHECK_NO_PROOF};
    if (!goal->has_proof)
        return result;
    Context *context = theory->graph->context;
    Checker checker = {context,          pool_new(context), .graph = theory->graph,
                       .theory = theory, .goal = goal,      .options = options};
    checker.passing = pool_new(context);
    require_known_rules(&checker, goal);
    if (options.target) {
        require_known_rules(&checker, options.target);
        judge(&checker, compare_with_target, NULL, pool, &result);
    }
    check_steps(&checker, pool, &result);
    result.verdict = result.faults.count ? CHECK_REJECTED : CHECK_ACCEPTED;
    if (result.verdict == CHECK_ACCEPTED)
        conclude(&checker);
    pool_free(checker.passing);
    pool_free(checker.pool);
    return result;
}
