#include "support/harness.h"
#include "support/json.h"

static Outcome query(const char *queries) {
    put_file(
        "in.smcdel.txt",
        string_format(pool, "-- three bits\nVARS 3, 1, 2 LAW ~(1 & 2 & 3)\nOBS a: 1 b: 2 c:\n%s\n", queries));
    return PALC("solve", "in.smcdel.txt", "--json");
}

/* A formula, and the states where it is true. */
static const char *const extensions[][2] = {
    {"1 | 2 & 3", "[[2, 3], [1, 3]]"},
    {"1 & 2 | 3", "[[1, 2], [3], [2, 3], [1, 3]]"},
    {"1 -> 2 -> 3", "[[1], [3], [2, 3], [1, 3]]"},
    {"K a 1 & 2", "[]"},
    {"a knows that 1 & 2", "[[1, 2]]"},
    {"XOR(1, 2, 3)", "[[2], [1], [3]]"},
    {"ONEOF(1, 2) & 3", "[[2, 3], [1, 3]]"},
    {"(a, b) distknow that ~3", "[[1, 2]]"},
    {"a, b comknow that 1", "[]"},
    {"<! 1 & 2> c knows that ~3", "[[1, 2]]"},
    {"3 & [?! 3] a, b, c comknow that 3", "[[3], [2, 3], [1, 3]]"},
    {"<a ! 3> (a knows that 3 & ~(b knows that 3) & c knows that (a knows whether 3))",
     "[[3], [2, 3], [1, 3]]"},
    {"Forall 3 (1 & 2) | (1 & 3)", "[[1, 2]]"},
    {"1 & 2 & Exists 3 3", "[[1, 2]]"},
};

START_TEST(has_its_extension) {
    assert_contains(query(string_format(pool, "WHERE? %s", extensions[_i][0])).output,
                    string_format(pool, "\"solutions\": %s,", extensions[_i][1]));
}
END_TEST

START_TEST(an_update_holds_for_later_queries) {
    const Outcome outcome =
        query("VALID? c knows that 3\nTRUE? {1} a knows that 1\nUPDATE! 3\nVALID? c knows that 3");
    const Json report = json_read(outcome.output);
    const Json wanted = json_read("{\"worlds\": [\"7\", \"3\"], \"results\": [{\"verdict\": \"not valid\"}, "
                                  "{\"verdict\": \"valid\"}, {\"verdict\": \"valid\"}]}");
    json_assert_holds(&report, &wanted);
    ck_assert_int_eq(outcome.status, 1);
}
END_TEST

START_TEST(its_answers_are_derived_too) {
    query("TRUE? {1} a knows that 1\nWHERE? <! 1 | 2> b knows that 1\nUPDATE! 3\nVALID? [?! 1] a, c comknow "
          "whether 1");
    ck_assert_int_eq(PALC("solve", "in.smcdel.txt", "--proof", "out.pal").status, 0);
    ck_assert_str_eq(PALC("check", "out.pal", "--against", "in.smcdel.txt").output,
                     "goal1: accepted\nfind1: accepted\ngoal2: accepted\n");
}
END_TEST

static const char *const mistakes[][2] = {
    {"TRUE? {1, 2, 3} 1", "4:1: error: this state is not one of the model's"},
    {"TRUE? {1, 1} 1", "4:11: error: the atom 1 is listed twice"},
    {"a: 2", "4:1: error: the agent a is listed twice"},
    {"VALID? 4", "4:8: error: the atom 4 is not in VARS"},
    {"VALID? d knows that 1", "4:8: error: "},
    {"VALID? (1 & 2", "4:14: error: expected"},
};

START_TEST(is_refused) {
    const Outcome outcome = query(mistakes[_i][0]);
    assert_contains(outcome.diagnostics, mistakes[_i][1]);
    ck_assert_int_eq(outcome.status, 2);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, has_its_extension, 0, COUNT_OF(extensions));
    tcase_add_test(tests, an_update_holds_for_later_queries);
    tcase_add_test(tests, its_answers_are_derived_too);
    tcase_add_loop_test(tests, is_refused, 0, COUNT_OF(mistakes));
}
