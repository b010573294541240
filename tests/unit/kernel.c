#include "check/system.h"
#include "derive/propositional.h"
#include "support/harness.h"
#include "support/toy.h"

static Formula scheme(const char *text) {
    return load_text(string_format(pool, "agents a, b\nschematic F, G, H\nlet B = {a, b}\ngoal g: %s", text))
        ->goals.at[0]
        .claim;
}

static Instance placeholders(void) {
    const Society *society = make_society(2, LOGIC_K);
    return (Instance){scheme("F"), scheme("G"), scheme("H"), society->agents.at[0],
                      graph_group(graph, society->agents.at, 2)};
}

static Derivation *derivation_in(Logic logic) {
    return derivation_new(pool, graph, make_society(2, logic), false);
}

static Theorem tautology(Derivation *derivation, const char *text) {
    return derive_pl(derivation, scheme(text), NULL, 0);
}

static const System *default_system(void) {
    const char *text = shipped_system_text("default");
    return system_load(pool, graph, "default", source_new(pool, "default.pal", text, strlen(text)), NULL,
                       NULL);
}

static const char *stated(const char *name) {
    const System *system = default_system();
    return system->entries.at[system_find(pool, system, name)->at[0]].statement;
}

START_TEST(the_text_of_the_axioms_is_the_kernel) {
    const System *system = default_system();
    uint32_t listed = 0;
    for (uint32_t i = 0; i < system->entries.count; i++) {
        listed += system->entries.at[i].written != NULL;
        ck_assert_str_eq(system->entries.at[i].name, rule_name(system->entries.at[i].rule));
    }
    ck_assert_uint_eq(listed, RULE_TAUT);
    ck_assert_str_eq(shipped_system_text("default"), get_file("axioms/default.pal"));
    for (Axiom axiom = 0; axiom < AXIOM_COUNT; axiom++) {
        Kernel *kernel = derivation_in(axiom == AXIOM_D ? LOGIC_KD : LOGIC_S5)->kernel;
        Instance instance = placeholders();
        instance.g = axiom == AXIOM_ANN_ATOM ? scheme("p") : instance.g;
        const Formula text = scheme(stated(axiom_facts(axiom)->name));
        ck_assert_uint_eq(theorem_formula(kernel, kernel_axiom(kernel, axiom, instance)).id, text.id);
    }
}
END_TEST

/* The kernel has no hypotheses, so each rule is tried on an instance whose premises are theorems. */
static void assert_rule(const Derivation *derivation, const char *name, const char *letters,
                        Theorem conclusion, const Theorem *premises) {
    const char *statement = stated(name) + strlen("from ");
    const char *infer = strstr(statement, " infer ");
    const Goal *goal =
        load_text(string_format(pool, "agents a, b\nlet B = {a, b}\n%s\nassume %.*s\ngoal g: %s", letters,
                                (int)(infer - statement), statement, infer + strlen(" infer ")))
            ->goals.at;
    for (uint32_t i = 0; i < goal->premise_count; i++)
        ck_assert_uint_eq(derived_formula(derivation, premises[i]).id, goal->premises[i].formula.id);
    ck_assert_uint_eq(derived_formula(derivation, conclusion).id, goal->body.id);
}

START_TEST(the_text_of_the_rules_is_the_kernel) {
    Derivation *d = derivation_in(LOGIC_K);
    const Instance blank = placeholders();
    const char *letters = "let F = p -> p  let G = q | ~q  let H = r";
    const Theorem both[] = {tautology(d, "p -> p"), tautology(d, "(p -> p) -> q | ~q")};
    assert_rule(d, "MP", letters, derive_mp(d, both[0], both[1]), both);
    assert_rule(d, "Nec", letters, derive_nec(d, blank.agent, both[0]), both);
    assert_rule(d, "CNec", letters, derive_c_nec(d, blank.group, both[0]), both);
    assert_rule(d, "AnnNec", letters, derive_ann_nec(d, scheme("q | ~q"), both[0]), both);
    const Theorem same = tautology(d, "(p -> p) <-> q | ~q");
    assert_rule(d, "AnnRE", letters, derive_ann_re(d, same, scheme("r")), &same);
    const Theorem induction[] = {tautology(d, "r & ~r -> [p!]q"), tautology(d, "r & ~r & p -> [B](r & ~r)")};
    assert_rule(d, "AnnC", "let F = p  let G = q  let H = r & ~r",
                derive_ann_c(d, blank.group, induction[0], induction[1]), induction);
}
END_TEST

START_TEST(every_axiom_that_it_grants_is_true_on_fitting_models) {
    seed_random(_i);
    for (int round = 0; round < 300; round++) {
        const Society *society = random_society(2);
        Kernel *kernel = kernel_new(pool, graph, society);
        Instance instance = {.agent = society->agents.at[random_below(2)], .group = random_group(society)};
        instance.f = random_formula(society, 2);
        instance.g = random_formula(society, random_below(3));
        instance.h = random_formula(society, 2);
        const Theorem theorem = kernel_axiom(kernel, (Axiom)_i, instance);
        const Toy toy = toy_random(society, 1 + random_below(5));
        ck_assert(!theorem_exists(theorem) ||
                  toy_truth(&toy, theorem_formula(kernel, theorem)) == toy_worlds(&toy));
    }
}
END_TEST

static void assert_refused(const Kernel *kernel, Theorem theorem, const char *reason) {
    ck_assert(!theorem_exists(theorem));
    assert_contains(kernel_refusal(kernel), reason);
}

START_TEST(axioms_have_side_conditions) {
    for (int i = 0; i < 8; i++) {
        Kernel *kernel = derivation_in(all_logics[i])->kernel;
        for (Axiom axiom = AXIOM_T; axiom <= AXIOM_5; axiom++) {
            static const char *const lists[] = {"K", "KD", "KT", "K4", "KT4", "K45", "KD45", "KT45"};
            ck_assert(theorem_exists(kernel_axiom(kernel, axiom, placeholders())) ==
                      (strstr(lists[i], axiom_facts(axiom)->name) != NULL));
        }
    }
    Kernel *kernel = derivation_in(LOGIC_S5)->kernel;
    const Formula p = scheme("p");
    assert_refused(kernel,
                   kernel_axiom(kernel, AXIOM_T, (Instance){p, .agent = graph_agent(graph, "stranger")}),
                   "does not list");
    assert_refused(kernel, kernel_axiom(kernel, AXIOM_ANN_ATOM, placeholders()), "only for an atom");
    assert_refused(kernel, kernel_axiom(kernel, AXIOM_ANN_ATOM, (Instance){p, .g = scheme("[a]p")}),
                   "only for an atom");
    assert_refused(kernel, kernel_axiom(kernel, AXIOM_COUNT, placeholders()), "no such axiom");
    assert_refused(kernel, kernel_axiom(kernel, AXIOM_K, (Instance){.f = p}), "no formula");
    assert_refused(kernel, kernel_axiom(kernel, AXIOM_T, (Instance){.f = {1U << 30U}}), "no formula");
    assert_refused(kernel, kernel_axiom(kernel, AXIOM_T, (Instance){p, .agent = {99}}), "no such agent");
    assert_refused(kernel, kernel_axiom(kernel, AXIOM_MIX, (Instance){p, .group = {99}}), "no such group");
}
END_TEST

START_TEST(nothing_that_rests_on_d_is_announced) {
    Derivation *d = derivation_in(LOGIC_KD45);
    const Instance blank = placeholders();
    const Theorem serial = derive_axiom(d, AXIOM_D, (Instance){TRUE_FORMULA, .agent = blank.agent});
    const Theorem possible =
        DERIVE_PL(d, scheme("<a>true"), serial, derive_nec(d, blank.agent, tautology(d, "true")));
    const Theorem base = DERIVE_PL(d, scheme("~<a>true -> [p!]q"), possible);
    const Theorem step = DERIVE_PL(d, scheme("~<a>true & p -> [B]~<a>true"), possible);
    const Theorem heirs[] = {serial,
                             possible,
                             derive_nec(d, blank.agent, possible),
                             derive_c_nec(d, blank.group, possible),
                             derive_ann_re(d, DERIVE_PL(d, scheme("true <-> <a>true"), possible), blank.h),
                             derive_ann_c(d, blank.group, base, step)};
    for (uint32_t i = 0; i < COUNT_OF(heirs); i++)
        assert_refused(d->kernel, kernel_necessitate_announcement(d->kernel, blank.f, heirs[i]),
                       "rests on D");
}
END_TEST

START_TEST(rules_need_their_premises) {
    Derivation *d = derivation_in(LOGIC_S5);
    Kernel *kernel = d->kernel;
    const Instance blank = placeholders();
    const Theorem clause =
        kernel_consequence(kernel, (Formula[]){blank.f, formula_flip(blank.f)}, 2, NULL, 0);
    ck_assert(theorem_exists(clause));
    const Theorem wrong[] = {NO_THEOREM, {9999}, clause};
    for (uint32_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_refused(kernel, kernel_necessitate(kernel, blank.agent, wrong[i]), "Nec needs");
        assert_refused(kernel, kernel_necessitate_common(kernel, blank.group, wrong[i]), "CNec needs");
        assert_refused(kernel, kernel_necessitate_announcement(kernel, blank.f, wrong[i]), "AnnNec needs");
        assert_refused(kernel, kernel_replace_announcement(kernel, wrong[i], blank.f), "AnnRE needs");
        assert_refused(kernel, kernel_announcement_induction(kernel, blank.group, wrong[i], wrong[i]),
                       "H -> [F!]G");
    }
    assert_refused(kernel, kernel_replace_announcement(kernel, tautology(d, "(p -> p) & (q -> q)"), blank.f),
                   "AnnRE needs");
    const Theorem step = tautology(d, "false & p -> [a]false");
    assert_refused(kernel,
                   kernel_announcement_induction(kernel, blank.group, tautology(d, "false -> [a]q"), step),
                   "H -> [F!]G");
    assert_refused(kernel,
                   kernel_announcement_induction(kernel, blank.group, tautology(d, "false -> [p!]q"), step),
                   "H & F -> [B]H");
}
END_TEST

START_TEST(a_propositional_step_needs_hints_that_clash) {
    Kernel *kernel = derivation_in(LOGIC_S5)->kernel;
    const Formula wanted = scheme("p & q -> ~~p");
    const Hint hints[] = {hint_gate(wanted), hint_gate(scheme("p & q"))};
    ck_assert(theorem_exists(kernel_consequence(kernel, &wanted, 1, hints, 2)));
    assert_refused(kernel, kernel_consequence(kernel, &wanted, 1, hints, 1), "no contradiction");
    assert_refused(kernel, kernel_consequence(kernel, &wanted, 1, (Hint[]){hints[1], hints[0]}, 2),
                   "no contradiction");
    assert_refused(kernel, kernel_consequence(kernel, NULL, 0, hints, 2), "no contradiction");
    assert_refused(kernel, kernel_consequence(kernel, &wanted, 1, (Hint[]){hint_gate(scheme("[p!]q"))}, 1),
                   "neither");
    assert_refused(kernel, kernel_consequence(kernel, &wanted, 1, (Hint[]){hint_theorem((Theorem){9999})}, 1),
                   "neither");
    assert_refused(kernel, kernel_consequence(kernel, &NO_FORMULA, 1, NULL, 0), "no formula");
}
END_TEST

START_TEST(random_hints_prove_only_truths) {
    const Society *society = make_society(1, LOGIC_K);
    Kernel *kernel = kernel_new(pool, graph, society);
    Formula formulas[40] = {TRUE_FORMULA, scheme("p"), scheme("q"), scheme("r")};
    for (uint32_t i = 4; i < COUNT_OF(formulas); i++) {
        const Formula left = formulas[random_below(i)];
        formulas[i] = i % 2 ? formula_not(graph, left) : formula_and(graph, left, formulas[random_below(i)]);
    }
    const Toy valuations = {8, .true_at = {0xF0, 0xCC, 0xAA}};
    for (int round = 0; round < 30000; round++) {
        const Formula disjuncts[] = {formulas[random_below(40)], formula_flip(formulas[random_below(40)])};
        Hint hints[12];
        for (uint32_t i = 0; i < COUNT_OF(hints); i++)
            hints[i] = random_below(3) || !kernel_theorem_count(kernel)
                           ? hint_gate(formulas[4 + 2 * random_below(18)])
                           : hint_theorem((Theorem){1 + random_below(kernel_theorem_count(kernel))});
        if (theorem_exists(kernel_consequence(kernel, disjuncts, 2, hints, COUNT_OF(hints))))
            ck_assert_uint_eq(toy_truth(&valuations, disjuncts[0]) | toy_truth(&valuations, disjuncts[1]),
                              0xFF);
    }
    ck_assert_uint_gt(kernel_theorem_count(kernel), 1000);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_text_of_the_axioms_is_the_kernel);
    tcase_add_test(tests, the_text_of_the_rules_is_the_kernel);
    tcase_add_loop_test(tests, every_axiom_that_it_grants_is_true_on_fitting_models, 0, AXIOM_COUNT);
    tcase_add_test(tests, axioms_have_side_conditions);
    tcase_add_test(tests, nothing_that_rests_on_d_is_announced);
    tcase_add_test(tests, rules_need_their_premises);
    tcase_add_test(tests, a_propositional_step_needs_hints_that_clash);
    tcase_add_test(tests, random_hints_prove_only_truths);
}
