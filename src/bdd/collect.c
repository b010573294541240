/* Garbage collection, by mark and sweep. Nodes never move. */
#include "bdd/bdd.h"

bool bdds_are_crowded(const Bdds *bdds) {
    return bdds->live >= bdds->crowded_at;
}

void bdd_mark(Bdds *bdds, Bdd f) {
    vec_fill(bdds->pool, &bdds->marks, bdds->nodes.count);
    for (vec_push(bdds->pool, &bdds->pending, f.id >> 1U); bdds->pending.count;) {
        const uint32_t number = vec_pop(&bdds->pending);
        context_work(bdds->context, 1);
        if (number == 0 || bdds->marks.at[number])
            continue;
        bdds->marks.at[number] = true;
        vec_push(bdds->pool, &bdds->pending, bdds->nodes.at[number].high.id >> 1U);
        vec_push(bdds->pool, &bdds->pending, bdds->nodes.at[number].low.id >> 1U);
    }
}

void bdds_sweep(Bdds *bdds) {
    vec_fill(bdds->pool, &bdds->marks, bdds->nodes.count);
    bdds->live = bdds->free_node = 0;
    for (uint32_t number = bdds->nodes.count; number-- > 1;) {
        if (bdds->marks.at[number]) {
            bdds->live++;
        } else {
            bdds->nodes.at[number] = (BddNode){NONE, .next = bdds->free_node};
            bdds->free_node = number;
        }
    }
    bdds->marks.count = 0;
    if (bdds->live > bdds->crowded_at / 2)
        bdds->crowded_at = 2 * bdds->live;
    bdds_rehash(bdds, bdds->bucket_count);
}
