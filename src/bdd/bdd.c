/* Making nodes, and the one operation from which the others are made. */
#include "bdd/bdd.h"

#include "base/map.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_BUCKETS = 1 << 9, FIRST_CROWD = 1 << 20, MOST_NODES = 1 << 30 };

typedef struct BddResult {
    Bdd f, g, cube, result; /* all zero if empty: a question that is never stored */
} BddResult;

typedef enum { AWAITS_HIGH, AWAITS_LOW, AWAITS_BOTH } Awaiting;

typedef struct BddFrame {
    Bdd f, g, cube, high;
    uint32_t level;
    Awaiting awaits;
} BddFrame;

static uint32_t hash_three(const Bdds *bdds, uint32_t a, uint32_t b, uint32_t c) {
    return hash_number(map_key(a, b) + c * 0x9E3779B97F4A7C15ULL) & (bdds->bucket_count - 1);
}

void bdds_rehash(Bdds *bdds, uint32_t bucket_count) {
    bdds->buckets = pool_resize(bdds->pool, bdds->buckets, bucket_count, sizeof *bdds->buckets);
    bdds->cache = pool_resize(bdds->pool, bdds->cache, bucket_count, sizeof *bdds->cache);
    bdds->bucket_count = bucket_count;
    memset(bdds->buckets, 0, bucket_count * sizeof *bdds->buckets);
    memset(bdds->cache, 0, bucket_count * sizeof *bdds->cache);
    for (uint32_t number = 1; number < bdds->nodes.count; number++) {
        BddNode *node = &bdds->nodes.at[number];
        if (node->level == NONE)
            continue;
        uint32_t *bucket = &bdds->buckets[hash_three(bdds, node->high.id, node->low.id, node->level)];
        node->next = *bucket;
        *bucket = number;
    }
}

Bdds *bdds_new(Pool *pool) {
    Bdds *bdds = POOL_NEW(pool, Bdds);
    *bdds = (Bdds){pool, pool_context(pool), .crowded_at = FIRST_CROWD};
    vec_push(pool, &bdds->nodes, (BddNode){.level = NONE});
    bdds_rehash(bdds, FIRST_BUCKETS);
    return bdds;
}

Bdd bdd_node(Bdds *bdds, uint32_t level, Bdd high, Bdd low) {
    if (bdd_equal(high, low))
        return high;
    if (bdds->live >= bdds->bucket_count)
        bdds_rehash(bdds, bdds->bucket_count * 2);
    const uint32_t sign = high.id & 1U;
    const BddNode wanted = {level, {high.id ^ sign}, {low.id ^ sign}, 0};
    uint32_t *bucket = &bdds->buckets[hash_three(bdds, wanted.high.id, wanted.low.id, level)];
    for (uint32_t number = *bucket; number; number = bdds->nodes.at[number].next) {
        const BddNode *node = &bdds->nodes.at[number];
        if (node->level == level && bdd_equal(node->high, wanted.high) && bdd_equal(node->low, wanted.low))
            return (Bdd){2 * number + sign};
    }
    if (bdds->nodes.count >= MOST_NODES)
        context_fail(bdds->context, FAILURE_MEMORY);
    if (!bdds->free_node)
        vec_push(bdds->pool, &bdds->nodes, wanted);
    const uint32_t number = bdds->free_node ? bdds->free_node : bdds->nodes.count - 1;
    bdds->free_node = bdds->nodes.at[number].next;
    bdds->nodes.at[number] = wanted;
    bdds->nodes.at[number].next = *bucket;
    bdds->live++;
    *bucket = number;
    return (Bdd){2 * number + sign};
}

/* Answers at once, or opens a frame and returns false. */
static bool ask(Bdds *bdds, Bdd f, Bdd g, Bdd cube, Bdd *result) {
    *result = BDD_FALSE;
    if (f.id == BDD_FALSE.id || g.id == BDD_FALSE.id || f.id == bdd_not(g).id)
        return true;
    if (f.id >= g.id) {
        const Bdd larger = f;
        f = f.id == g.id ? BDD_TRUE : g;
        g = larger;
    }
    const uint32_t level = bdd_level(bdds, f) < bdd_level(bdds, g) ? bdd_level(bdds, f) : bdd_level(bdds, g);
    *result = g;
    if (level == NONE)
        return true;
    while (bdd_level(bdds, cube) < level)
        cube = bdds->nodes.at[cube.id >> 1U].high;
    if (f.id == BDD_TRUE.id && cube.id == BDD_TRUE.id)
        return true;
    const BddResult *known = &bdds->cache[hash_three(bdds, f.id, g.id, cube.id)];
    *result = known->result;
    if (known->f.id == f.id && known->g.id == g.id && known->cube.id == cube.id)
        return true;
    context_work(bdds->context, 8);
    vec_push(bdds->pool, &bdds->frames, (BddFrame){f, g, cube, .level = level, .awaits = AWAITS_HIGH});
    return false;
}

static bool ask_branch(Bdds *bdds, BddFrame frame, bool value, Bdd *result) {
    return ask(bdds, bdd_branch(bdds, frame.f, frame.level, value),
               bdd_branch(bdds, frame.g, frame.level, value), bdd_branch(bdds, frame.cube, frame.level, true),
               result);
}

Bdd bdd_and_exists(Bdds *bdds, Bdd f, Bdd g, Bdd cube) {
    Bdd result = BDD_FALSE;
    bdds->frames.count = 0;
    for (bool answered = ask(bdds, f, g, cube, &result); bdds->frames.count;) {
        BddFrame *frame = &vec_last(&bdds->frames);
        const bool quantified = bdd_level(bdds, frame->cube) == frame->level;
        if (!answered) {
            answered = ask_branch(bdds, *frame, true, &result);
        } else if (frame->awaits == AWAITS_HIGH && !(quantified && result.id == BDD_TRUE.id)) {
            frame->high = result;
            frame->awaits = AWAITS_LOW;
            answered = ask_branch(bdds, *frame, false, &result);
        } else if (frame->awaits == AWAITS_LOW && quantified) {
            frame->awaits = AWAITS_BOTH;
            answered = ask(bdds, bdd_not(frame->high), bdd_not(result), BDD_TRUE, &result);
        } else {
            if (frame->awaits != AWAITS_HIGH)
                result = quantified ? bdd_not(result) : bdd_node(bdds, frame->level, frame->high, result);
            bdds->cache[hash_three(bdds, frame->f.id, frame->g.id, frame->cube.id)] =
                (BddResult){frame->f, frame->g, frame->cube, result};
            bdds->frames.count--;
        }
    }
    return result;
}

Bdd bdd_choose(Bdds *bdds, uint32_t level, Bdd high, Bdd low) {
    if (level < bdd_level(bdds, high) && level < bdd_level(bdds, low))
        return bdd_node(bdds, level, high, low);
    const Bdd variable = bdd_node(bdds, level, BDD_TRUE, BDD_FALSE);
    const Bdd yes = bdd_and(bdds, variable, high);
    return bdd_or(bdds, yes, bdd_and(bdds, bdd_not(variable), low));
}

static int compare_keys(const void *left, const void *right) {
    return (*(const uint64_t *)left > *(const uint64_t *)right) -
           (*(const uint64_t *)left < *(const uint64_t *)right);
}

/* f & rest. A literal above the rest takes just one node. */
static Bdd put_above(Bdds *bdds, Bdd f, Bdd rest) {
    const uint32_t level = bdd_level(bdds, f);
    const Bdd high = bdd_branch(bdds, f, level, true);
    const Bdd low = bdd_branch(bdds, f, level, false);
    if (level >= bdd_level(bdds, rest) || (high.id | low.id) > BDD_FALSE.id)
        return bdd_and(bdds, f, rest);
    context_work(bdds->context, 4);
    return bdd_equal(high, BDD_TRUE) ? bdd_node(bdds, level, rest, BDD_FALSE)
                                     : bdd_node(bdds, level, BDD_FALSE, rest);
}

Bdd bdd_all(Bdds *bdds, const Bdd *list, uint32_t count) {
    bool sorted = true;
    for (uint32_t i = 1; sorted && i < count; i++)
        sorted = bdd_level(bdds, list[i - 1]) <= bdd_level(bdds, list[i]);
    uint64_t *keys = sorted ? NULL : pool_resize(bdds->pool, NULL, count, sizeof *keys);
    for (uint32_t i = 0; keys && i < count; i++)
        keys[i] = map_key(bdd_level(bdds, list[i]), i);
    if (keys)
        qsort(keys, count, sizeof *keys, compare_keys);
    Bdd all = BDD_TRUE;
    for (uint32_t i = count; i-- > 0;)
        all = put_above(bdds, list[keys ? (uint32_t)keys[i] : i], all);
    pool_drop(bdds->pool, keys);
    return all;
}

Bdd bdd_cube(Bdds *bdds, uint32_t *levels, uint32_t count) {
    Bdd cube = BDD_TRUE;
    for (uint32_t i = numbers_sort_unique(levels, count); i-- > 0;)
        cube = bdd_node(bdds, levels[i], cube, BDD_FALSE);
    return cube;
}
