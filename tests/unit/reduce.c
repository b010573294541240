#include "reduce/reduce.h"
#include "formula/walk.h"
#include "model/evaluate.h"
#include "reduce/unfold.h"
#include "support/harness.h"
#include "support/toy.h"

START_TEST(keeps_truth_and_leaves_only_what_cannot_go) {
    seed_random(_i);
    for (int round = 0; round < 150; round++) {
        const Society *society = random_society(2);
        const Formula said = random_formula(society, 2);
        const Formula formula = formula_announce(graph, said, random_formula(society, 5));
        Derivation *derivation = derivation_new(pool, graph, society, false);
        const Reduction reduction = reduce_formula(pool, derivation, formula);
        const Formulas left = formula_occurrences(pool, graph, reduction.result, FORMULA_ANNOUNCE);
        for (uint32_t i = 0; i < left.count; i++)
            ck_assert_int_eq(formula_kind(graph, formula_body(graph, left.at[i])), FORMULA_COMMON);
        Unfolder *unfolder = unfolder_new(pool, graph);
        const Formula unfolded = unfold_formula(unfolder, formula);
        ck_assert_uint_eq(derived_formula(derivation, unfold_derive(unfolder, derivation, formula)).id,
                          formula_iff(graph, formula, unfolded).id);
        const Toy toy = toy_random(society, 1 + random_below(5));
        const Model *model = toy_to_model(&toy, society);
        for (World world = {0}; world.id < toy.size; world.id++) {
            const bool truth = toy_truth(&toy, formula) >> world.id & 1U;
            ck_assert(model_satisfies(model, graph, world, reduction.result) == truth);
            ck_assert(model_satisfies(model, graph, world, unfolded) == truth);
        }
    }
}
END_TEST

START_TEST(names_the_axiom_of_each_rewrite) {
    ck_assert_str_eq(PALC("reduce", "[p!]~[a]q", "--steps").output,
                     "p -> ~(p -> [a](p -> q))\n"
                     "  AnnNot   [p!]~[a]q  ==>  p -> ~[p!][a]q\n"
                     "  AnnK     [p!][a]q  ==>  p -> [a][p!]q\n"
                     "  AnnAtom  [p!]q  ==>  p -> q\n");
}
END_TEST

START_TEST(says_what_has_no_reduction) {
    const Outcome outcome = PALC("reduce", "[p!][q!][*]r");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.output, "  [p & (p -> q)!][{a,b}*]r has no reduction");
    assert_contains(PALC("reduce", "[p!]φ", "--json").output, "\"irreducible\": [\"[p!]φ\"]");
}
END_TEST

START_TEST(a_large_result_is_printed_with_definitions) {
    const Outcome outcome = PALC("reduce", "proofs/nested.pal", "--set", "n=60", "--goal", "implies_p");
    ck_assert_uint_lt(strlen(outcome.output), 50000);
    const char *claim = strstr(outcome.output, "implies_p: ");
    put_file("out.pal",
             string_format(pool, "%.*sgoal %s", (int)(claim - outcome.output), outcome.output, claim));
    ck_assert_int_eq(PALC("prove", "out.pal", "--quiet").status, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, keeps_truth_and_leaves_only_what_cannot_go, 0, 4);
    tcase_add_test(tests, names_the_axiom_of_each_rewrite);
    tcase_add_test(tests, says_what_has_no_reduction);
    tcase_add_test(tests, a_large_result_is_printed_with_definitions);
}
