/* Reduced ordered binary decision diagrams with complement edges. Equal functions have equal handles.
 *
 * A variable is known by its level, a smaller one being nearer the root. Levels need not be consecutive.
 * Nothing recurses. Nodes are freed only by bdds_sweep, so a caller chooses when its handles must be marked.
 */
#ifndef PALC_BDD_BDD_H
#define PALC_BDD_BDD_H

#include "base/vec.h"

typedef struct {
    uint32_t id; /* twice a node's number, plus one for its negation */
} Bdd;

typedef VEC(Bdd) BddList;

#define BDD_TRUE ((Bdd){0})
#define BDD_FALSE ((Bdd){1})

typedef struct {
    uint32_t level; /* NONE for the constant */
    Bdd high, low;  /* `high` is never negated */
    uint32_t next;  /* in its bucket, or among the free nodes */
} BddNode;

typedef struct {
    Pool *pool;
    Context *context;
    VEC(BddNode) nodes;
    uint32_t *buckets;
    uint32_t bucket_count, live, free_node, crowded_at;
    struct BddResult *cache; /* as many as there are buckets */
    VEC(struct BddFrame) frames;
    VEC(bool) marks;
    Numbers pending;
} Bdds;

Bdds *bdds_new(Pool *pool);

static inline Bdd bdd_not(Bdd f) {
    return (Bdd){f.id ^ 1U};
}

static inline bool bdd_equal(Bdd f, Bdd g) {
    return f.id == g.id;
}

static inline uint32_t bdd_level(const Bdds *bdds, Bdd f) {
    return bdds->nodes.at[f.id >> 1U].level;
}

/* What f is once the variable has a value. The level must not lie below f's own. */
static inline Bdd bdd_branch(const Bdds *bdds, Bdd f, uint32_t level, bool value) {
    const BddNode *node = &bdds->nodes.at[f.id >> 1U];
    return node->level == level ? (Bdd){(value ? node->high.id : node->low.id) ^ (f.id & 1U)} : f;
}

/* Both branches must lie below the level. */
Bdd bdd_node(Bdds *bdds, uint32_t level, Bdd high, Bdd low);

/* Whether f & g holds for some values of the variables in `cube`, which is their conjunction. */
Bdd bdd_and_exists(Bdds *bdds, Bdd f, Bdd g, Bdd cube);

static inline Bdd bdd_and(Bdds *bdds, Bdd f, Bdd g) {
    return bdd_and_exists(bdds, f, g, BDD_TRUE);
}

static inline Bdd bdd_or(Bdds *bdds, Bdd f, Bdd g) {
    return bdd_not(bdd_and(bdds, bdd_not(f), bdd_not(g)));
}

/* If the variable at this level then `high`, else `low`, wherever those lie. */
Bdd bdd_choose(Bdds *bdds, uint32_t level, Bdd high, Bdd low);

/* Their conjunction, built from the lowest up. */
Bdd bdd_all(Bdds *bdds, const Bdd *list, uint32_t count);

/* The conjunction of the variables. Sorts the levels. */
Bdd bdd_cube(Bdds *bdds, uint32_t *levels, uint32_t count);

/* collect.c */
bool bdds_are_crowded(const Bdds *bdds);
void bdd_mark(Bdds *bdds, Bdd f);
void bdds_sweep(Bdds *bdds); /* frees every node that no marked function uses */
void bdds_rehash(Bdds *bdds, uint32_t bucket_count);

/* count.c */

/* The last level that any of them depends on, or 0. */
uint32_t bdd_deepest_level(const Bdds *bdds, const Bdd *list, uint32_t count);

/* In decimal, how many assignments to so many variables satisfy f, which must depend on no others. */
const char *bdd_count(Pool *pool, const Bdds *bdds, Bdd f, uint32_t variables);

/* Lists the assignments to the levels that satisfy f, which must depend on no others. */
typedef struct {
    const Bdds *bdds;
    const uint32_t *levels; /* ascending */
    uint32_t count;
    bool *values; /* of the assignment in hand, by place among the levels */
    Bdd *path;
    bool begun;
} Assignments;

Assignments bdd_assignments(Pool *pool, const Bdds *bdds, Bdd f, const uint32_t *levels, uint32_t count);
bool assignments_next(Assignments *assignments);

#endif
