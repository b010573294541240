/* BDDs over six variables, against truth tables. */
#include "bdd/bdd.h"
#include "support/harness.h"

enum { VARIABLES = 6, KEPT = 24, GAP = 5 };

typedef struct {
    Bdd bdd;
    uint64_t table;
} Function;

static uint64_t table_of(const Bdds *bdds, Bdd f) {
    uint64_t table = 0;
    for (uint32_t row = 0; row < 64; row++) {
        Bdd rest = f;
        for (uint32_t i = 0; i < VARIABLES; i++)
            rest = bdd_branch(bdds, rest, GAP * i, row >> i & 1U);
        table |= (uint64_t)bdd_equal(rest, BDD_TRUE) << row;
    }
    return table;
}

static uint64_t table_exists(uint64_t table, uint32_t variable) {
    uint64_t result = 0;
    for (uint32_t row = 0; row < 64; row++)
        result |= ((table >> row | table >> (row ^ 1U << variable)) & 1U) << row;
    return result;
}

static Function combine(Bdds *bdds, Function f, Function g) {
    const uint32_t first = random_below(VARIABLES);
    const uint32_t second = (first + 1 + random_below(VARIABLES - 1)) % VARIABLES;
    const uint64_t variable = table_of(bdds, bdd_node(bdds, GAP * first, BDD_TRUE, BDD_FALSE));
    switch (random_below(6)) {
    case 0: return (Function){bdd_and(bdds, f.bdd, bdd_not(g.bdd)), f.table & ~g.table};
    case 1: return (Function){bdd_or(bdds, f.bdd, g.bdd), f.table | g.table};
    case 2:
        return (Function){
            bdd_and_exists(bdds, f.bdd, g.bdd, bdd_cube(bdds, (uint32_t[]){GAP * first, GAP * second}, 2)),
            table_exists(table_exists(f.table & g.table, first), second)};
    default:
        return (Function){bdd_choose(bdds, GAP * first, f.bdd, bdd_not(g.bdd)),
                          (variable & f.table) | (~variable & ~g.table)};
    }
}

START_TEST(operations_match_truth_tables_across_collections) {
    Bdds *bdds = bdds_new(pool);
    Function kept[KEPT];
    for (uint32_t i = 0; i < KEPT; i++)
        kept[i] = (Function){BDD_TRUE, UINT64_MAX};
    for (uint32_t round = 1; round <= 20000; round++) {
        const Function f = kept[random_below(KEPT)];
        const Function made = combine(bdds, f, kept[random_below(KEPT)]);
        bool right = table_of(bdds, made.bdd) == made.table;
        for (uint32_t i = 0; i < KEPT; i++)
            right = right && bdd_equal(kept[i].bdd, made.bdd) == (kept[i].table == made.table);
        ck_assert(right);
        kept[random_below(KEPT)] = made;
        if (round % 100 != 0)
            continue;
        ck_assert_str_eq(bdd_count(pool, bdds, made.bdd, VARIABLES),
                         string_format(pool, "%d", __builtin_popcountll(made.table)));
        for (uint32_t i = 0; i < KEPT; i++)
            bdd_mark(bdds, kept[i].bdd);
        bdds_sweep(bdds);
        ck_assert_uint_le(bdds->live, (size_t)KEPT * 32);
    }
}
END_TEST

START_TEST(counts_are_exact_past_64_bits) {
    Bdds *bdds = bdds_new(pool);
    uint32_t levels[100];
    for (uint32_t i = 0; i < COUNT_OF(levels); i++)
        levels[i] = i;
    ck_assert_str_eq(bdd_count(pool, bdds, bdd_not(bdd_cube(bdds, levels, COUNT_OF(levels))), 100),
                     "1267650600228229401496703205375");
    ck_assert_str_eq(bdd_count(pool, bdds, BDD_FALSE, 100), "0");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, operations_match_truth_tables_across_collections);
    tcase_add_test(tests, counts_are_exact_past_64_bits);
}
