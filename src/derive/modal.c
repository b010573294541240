#include "derive/modal.h"

#include "derive/propositional.h"

Modality modality_of(const Graph *graph, Formula formula) {
    switch (formula_kind(graph, formula)) {
    case FORMULA_BOX: return modality_agent(formula_agent(graph, formula));
    case FORMULA_COMMON: return (Modality){.kind = MODALITY_COMMON, .group = formula_group(graph, formula)};
    default: return (Modality){.kind = MODALITY_ANNOUNCEMENT, .announced = formula_left(graph, formula)};
    }
}

Formula modality_apply(Graph *graph, Modality modality, Formula body) {
    switch (modality.kind) {
    case MODALITY_AGENT: return formula_box(graph, modality.agent, body);
    case MODALITY_EVERYBODY: return formula_everybody(graph, modality.group, body);
    case MODALITY_COMMON: return formula_common(graph, modality.group, body);
    default: return formula_announce(graph, modality.announced, body);
    }
}

Theorem derive_necessitation(Derivation *derivation, Modality modality, Theorem premise) {
    switch (modality.kind) {
    case MODALITY_AGENT: return derive_nec(derivation, modality.agent, premise);
    case MODALITY_COMMON: return derive_c_nec(derivation, modality.group, premise);
    default: return derive_ann_nec(derivation, modality.announced, premise);
    }
}

/* X(F -> G) -> (X F -> X G), for any modality X but [B]. */
static Theorem distribute(Derivation *derivation, Modality modality, Formula f, Formula g) {
    if (modality.kind == MODALITY_AGENT)
        return derive_axiom(derivation, AXIOM_K, (Instance){f, g, .agent = modality.agent});
    if (modality.kind == MODALITY_COMMON)
        return derive_axiom(derivation, AXIOM_C_DIST, (Instance){f, g, .group = modality.group});
    Graph *graph = derivation->graph;
    const Formula said = modality.announced;
    const Formula not_g = formula_not(graph, g);
    Theorem axioms[4];
    axioms[0] = derive_axiom(derivation, AXIOM_ANN_NOT, (Instance){said, .g = formula_and(graph, f, not_g)});
    axioms[1] = derive_axiom(derivation, AXIOM_ANN_AND, (Instance){said, f, .h = not_g});
    axioms[2] = derive_axiom(derivation, AXIOM_ANN_NOT, (Instance){said, .g = g});
    axioms[3] = derive_axiom(derivation, AXIOM_ANN_FALSE, (Instance){said, .g = g});
    const Formula outside =
        formula_implies(graph, formula_announce(graph, said, f), formula_announce(graph, said, g));
    const Formula inside = formula_announce(graph, said, formula_implies(graph, f, g));
    return derive_pl(derivation, formula_implies(graph, inside, outside), axioms, COUNT_OF(axioms));
}

/* P1 -> (... -> G). Leaves in spine[i] what follows the first i arrows. */
static Theorem curry(Derivation *derivation, Theorem premise, const Formula *antecedents, uint32_t count,
                     Formula consequent) {
    Formulas *spine = &derivation->spine;
    vec_fill(derivation->pool, spine, count + 1);
    spine->at[count] = consequent;
    for (uint32_t i = count; i-- > 0;)
        spine->at[i] = formula_implies(derivation->graph, antecedents[i], spine->at[i + 1]);
    chain_disjunct(derivation, spine->at[0]);
    for (uint32_t i = 0; i < count; i++)
        chain_gate(derivation, spine->at[i]);
    chain_theorem(derivation, premise);
    return derive_chain(derivation);
}

static Theorem rk_for_one_box(Derivation *derivation, Modality modality, Theorem premise,
                              const Formula *antecedents, uint32_t count, Formula consequent) {
    Graph *graph = derivation->graph;
    const Theorem curried = curry(derivation, premise, antecedents, count, consequent);
    const Theorem boxed = derive_necessitation(derivation, modality, curried);
    if (count == 0)
        return boxed;
    vec_fill(derivation->pool, &derivation->instances, count);
    for (uint32_t i = 0; i < count; i++)
        derivation->instances.at[i] =
            distribute(derivation, modality, antecedents[i], derivation->spine.at[i + 1]);
    chain_theorem(derivation, boxed);
    for (uint32_t i = 0; i < count; i++) {
        const Formula outside =
            formula_right(graph, derived_formula(derivation, derivation->instances.at[i]));
        chain_disjunct(derivation, formula_flip(formula_left(graph, formula_unsigned(graph, outside))));
        chain_implication(derivation, derivation->instances.at[i]);
        chain_gate(derivation, outside);
    }
    chain_disjunct(derivation, modality_apply(graph, modality, consequent));
    const Theorem theorem = derive_chain(derivation);
    if (derivation->recording)
        derivation->steps.at[theorem.id].rk_premise = curried;
    return theorem;
}

Theorem derive_rk(Derivation *derivation, Modality modality, Theorem premise, const Formula *antecedents,
                  uint32_t count, Formula consequent) {
    if (modality.kind != MODALITY_EVERYBODY)
        return rk_for_one_box(derivation, modality, premise, antecedents, count, consequent);
    Graph *graph = derivation->graph;
    Pool *scratch = pool_new(graph->context);
    const uint32_t size = group_size(graph, modality.group);
    Theorem *members = POOL_ARRAY(scratch, Theorem, size);
    Formula *disjuncts = POOL_ARRAY(scratch, Formula, count + 1);
    for (uint32_t i = 0; i < size; i++) {
        const Modality member = modality_agent(group_members(graph, modality.group)[i]);
        members[i] = rk_for_one_box(derivation, member, premise, antecedents, count, consequent);
    }
    for (uint32_t i = 0; i < count; i++)
        disjuncts[i] = formula_flip(modality_apply(graph, modality, antecedents[i]));
    disjuncts[count] = modality_apply(graph, modality, consequent);
    const Theorem theorem = derive_if_consequence(derivation, disjuncts, count + 1, members, size);
    pool_free(scratch);
    return theorem;
}

/* ~X F or X G, from a theorem F -> G. */
static Theorem monotonicity(Derivation *derivation, Modality modality, Theorem implication, Formula f,
                            Formula g) {
    chain_disjunct(derivation, formula_flip(f));
    chain_disjunct(derivation, g);
    chain_implication(derivation, implication);
    return derive_rk(derivation, modality, derive_chain(derivation), &f, 1, g);
}

Theorem derive_common_induction(Derivation *derivation, Group group, Theorem base, Theorem step) {
    Graph *graph = derivation->graph;
    Formula h = NO_FORMULA;
    Formula g = NO_FORMULA;
    formula_match_implies(graph, derived_formula(derivation, base), &h, &g);
    const Theorem common_step = derive_c_nec(derivation, group, step);
    const Theorem induction = derive_axiom(derivation, AXIOM_IND, (Instance){h, .group = group});
    const Theorem invariant = derive_mp(derivation, common_step, induction);
    if (formula_equal(h, g))
        return invariant;
    const Theorem weakening =
        monotonicity(derivation, (Modality){MODALITY_COMMON, .group = group}, base, h, g);
    return DERIVE_PL(derivation, formula_implies(graph, h, formula_common(graph, group, g)), invariant,
                     weakening);
}

Formula derived_right_side(const Derivation *derivation, Theorem equivalence) {
    return formula_left(derivation->graph,
                        formula_right(derivation->graph, derived_formula(derivation, equivalence)));
}

static Formula left_side(const Derivation *derivation, Theorem equivalence) {
    return formula_left(derivation->graph,
                        formula_left(derivation->graph, derived_formula(derivation, equivalence)));
}

Theorem derive_transitivity(Derivation *derivation, Theorem first, Theorem second) {
    if (!theorem_exists(first) || !theorem_exists(second))
        return theorem_exists(first) ? first : second;
    const Formula ends =
        formula_iff(derivation->graph, left_side(derivation, first), derived_right_side(derivation, second));
    return DERIVE_PL(derivation, ends, first, second);
}

/* X F <-> X G, from F <-> G. */
static Theorem replace_body(Derivation *derivation, Modality modality, Theorem equivalence) {
    Graph *graph = derivation->graph;
    const Formula sides[] = {left_side(derivation, equivalence), derived_right_side(derivation, equivalence)};
    Theorem directions[2];
    for (uint32_t i = 0; i < 2; i++) {
        chain_disjunct(derivation, formula_flip(sides[i]));
        chain_disjunct(derivation, sides[1 - i]);
        chain_equivalence(derivation, equivalence);
        directions[i] = derive_rk(derivation, modality, derive_chain(derivation), &sides[i], 1, sides[1 - i]);
    }
    const Formula boxed = formula_iff(graph, modality_apply(graph, modality, sides[0]),
                                      modality_apply(graph, modality, sides[1]));
    return derive_pl(derivation, boxed, directions, 2);
}

Theorem derive_congruence(Derivation *derivation, Formula formula, const Theorem equivalences[2]) {
    Graph *graph = derivation->graph;
    Formula parts[2] = {{0}, {0}};
    Theorem premises[2];
    uint32_t count = 0;
    for (uint32_t i = 0, part_count = formula_parts(graph, formula, parts); i < part_count; i++)
        if (theorem_exists(equivalences[i])) {
            parts[i] = derived_right_side(derivation, equivalences[i]);
            premises[count++] = equivalences[i];
        }
    switch (formula_kind(graph, formula)) {
    case FORMULA_BOX:
    case FORMULA_COMMON: return replace_body(derivation, modality_of(graph, formula), equivalences[0]);
    case FORMULA_ANNOUNCE: {
        Theorem body = NO_THEOREM;
        Theorem announced = NO_THEOREM;
        if (theorem_exists(equivalences[1]))
            body = replace_body(derivation, modality_of(graph, formula), equivalences[1]);
        if (theorem_exists(equivalences[0]))
            announced = derive_ann_re(derivation, equivalences[0], parts[1]);
        return derive_transitivity(derivation, body, announced);
    }
    default:
        return derive_pl(derivation, formula_iff(graph, formula, formula_with_parts(graph, formula, parts)),
                         premises, count);
    }
}
