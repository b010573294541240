/* Counting and listing the assignments that satisfy a function. */
#include "base/text.h"
#include "bdd/bdd.h"

enum { WORD_BITS = 32, BILLION = 1000000000 };

/* The nodes of f, each after its branches. `places` gets one more than each one's place in the list. */
static BddList list_nodes(Pool *pool, const Bdds *bdds, Bdd f, uint32_t *places) {
    BddList order = {0};
    Numbers stack = {0};
    for (vec_push(pool, &stack, f.id >> 1U); stack.count;) {
        const uint32_t number = vec_last(&stack);
        const BddNode *node = &bdds->nodes.at[number];
        context_work(bdds->context, 4);
        if (number != 0 && !places[node->high.id >> 1U]) {
            vec_push(pool, &stack, node->high.id >> 1U);
        } else if (number != 0 && !places[node->low.id >> 1U]) {
            vec_push(pool, &stack, node->low.id >> 1U);
        } else {
            vec_push(pool, &order, (Bdd){2 * number});
            places[vec_pop(&stack)] = order.count;
        }
    }
    return order;
}

uint32_t bdd_deepest_level(const Bdds *bdds, const Bdd *list, uint32_t count) {
    Pool *scratch = pool_new(bdds->context);
    uint32_t *places = POOL_ARRAY(scratch, uint32_t, bdds->nodes.count);
    uint32_t deepest = 0;
    for (uint32_t i = 0; i < count; i++) {
        const BddList nodes = list_nodes(scratch, bdds, list[i], places);
        for (uint32_t j = 0; j < nodes.count; j++)
            if (bdd_level(bdds, nodes.at[j]) != NONE && bdd_level(bdds, nodes.at[j]) > deepest)
                deepest = bdd_level(bdds, nodes.at[j]);
    }
    pool_free(scratch);
    return deepest;
}

/* Numbers of many words, the least significant first. */
typedef struct {
    uint32_t *all; /* by place in the list of nodes; the first is 2^variables */
    uint32_t words;
    uint32_t *places;
} Counts;

/* Adds the count of a function, which for a negation is what is left of the whole. */
static void add_count(const Counts *counts, uint32_t *sum, Bdd f) {
    const uint32_t *count = counts->all + (size_t)(counts->places[f.id >> 1U] - 1) * counts->words;
    const bool negated = f.id & 1U;
    uint64_t carry = negated;
    for (uint32_t i = 0; i < counts->words; i++, carry >>= WORD_BITS) {
        carry += (uint64_t)sum[i] + (negated ? (uint64_t)counts->all[i] + (uint32_t)~count[i] : count[i]);
        sum[i] = (uint32_t)carry;
    }
}

static const char *in_decimal(Pool *pool, Pool *scratch, uint32_t *number, uint32_t words) {
    Numbers groups = {0};
    while (words > 0) {
        uint64_t rest = 0;
        context_work(pool_context(pool), words);
        for (uint32_t i = words; i-- > 0; rest %= BILLION) {
            rest = rest << WORD_BITS | number[i];
            number[i] = (uint32_t)(rest / BILLION);
        }
        vec_push(scratch, &groups, (uint32_t)rest);
        while (words > 0 && number[words - 1] == 0)
            words--;
    }
    Text text = text_new(scratch);
    for (uint32_t i = groups.count; i-- > 0;)
        text_format(&text, "%0*u", text.length ? 9 : 1, groups.at[i]);
    return pool_string(pool, text_string(&text), text.length);
}

/* A node has half the assignments of each branch, all counted over every variable. */
const char *bdd_count(Pool *pool, const Bdds *bdds, Bdd f, uint32_t variables) {
    Pool *scratch = pool_new(bdds->context);
    Counts counts = {.words = (variables + 1) / WORD_BITS + 1,
                     .places = POOL_ARRAY(scratch, uint32_t, bdds->nodes.count)};
    const BddList nodes = list_nodes(scratch, bdds, f, counts.places);
    counts.all = POOL_ARRAY(scratch, uint32_t, ((size_t)nodes.count + 1) * counts.words);
    counts.all[variables / WORD_BITS] = 1U << variables % WORD_BITS;
    for (uint32_t i = 1; i < nodes.count; i++) {
        uint32_t *count = counts.all + (size_t)i * counts.words;
        context_work(bdds->context, counts.words);
        add_count(&counts, count, bdds->nodes.at[nodes.at[i].id >> 1U].high);
        add_count(&counts, count, bdds->nodes.at[nodes.at[i].id >> 1U].low);
        for (uint32_t j = 0; j < counts.words; j++)
            count[j] = count[j] >> 1U | (j + 1 < counts.words ? count[j + 1] << (WORD_BITS - 1U) : 0);
    }
    uint32_t *total = counts.all + (size_t)nodes.count * counts.words;
    add_count(&counts, total, f);
    const char *decimal = in_decimal(pool, scratch, total, counts.words);
    pool_free(scratch);
    return decimal;
}

Assignments bdd_assignments(Pool *pool, const Bdds *bdds, Bdd f, const uint32_t *levels, uint32_t count) {
    const Assignments assignments = {
        bdds, levels, count, POOL_ARRAY(pool, bool, count), POOL_ARRAY(pool, Bdd, count + 1), false};
    assignments.path[0] = f;
    return assignments;
}

static bool take(const Assignments *assignments, uint32_t place, bool value) {
    assignments->values[place] = value;
    assignments->path[place + 1] =
        bdd_branch(assignments->bdds, assignments->path[place], assignments->levels[place], value);
    return !bdd_equal(assignments->path[place + 1], BDD_FALSE);
}

bool assignments_next(Assignments *assignments) {
    uint32_t place = assignments->begun ? assignments->count : 0;
    context_work(assignments->bdds->context, 1 + (uint64_t)assignments->count);
    while (place > 0 && (assignments->values[place - 1] || !take(assignments, place - 1, true)))
        place--;
    if ((assignments->begun && place == 0) || bdd_equal(assignments->path[0], BDD_FALSE))
        return false;
    assignments->begun = true;
    for (; place < assignments->count; place++)
        if (!take(assignments, place, false))
            take(assignments, place, true);
    return true;
}
