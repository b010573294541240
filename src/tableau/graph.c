/* Worlds and views: making them from the solver's answer, and telling whether they are alive. */
#include "tableau/state.h"

#define PLACE_BITS 20U
#define PLACE_MASK ((1U << PLACE_BITS) - 1)
#define DIAMOND_BIT 0x80000000U

static uint32_t literal_depth(const Tableau *tableau, Literal literal) {
    return formula_node(tableau->graph, meaning_of(tableau, literal)->formula)->depth;
}

/* The literals, or if need be a copy that has the deepest diamonds first. Past 2^20 diamonds or a depth of
 * 2^12 the order is only rough. */
static const Literal *deepest_first(Tableau *tableau, const Literal *literals, uint32_t boxes,
                                    uint32_t count) {
    bool ordered = true;
    for (uint32_t i = boxes + 1; ordered && i < count; i++)
        ordered = literal_depth(tableau, literals[i - 1]) >= literal_depth(tableau, literals[i]);
    if (ordered || count - boxes > PLACE_MASK)
        return literals;
    Literal *copy = pool_copy(tableau->pool, literals, count, sizeof *literals);
    for (uint32_t i = boxes; i < count; i++)
        copy[i].code = ~literal_depth(tableau, literals[i]) << PLACE_BITS | (i - boxes);
    numbers_sort(&copy[boxes].code, count - boxes);
    for (uint32_t i = boxes; i < count; i++)
        copy[i] = literals[boxes + (copy[i].code & PLACE_MASK)];
    return copy;
}

static void add_view(const Tableau *tableau, Sketch *sketch, View *view) {
    const uint32_t depth = literal_depth(tableau, view_diamond(view, 0));
    uint32_t place = sketch->view_count++;
    for (; place > 0 && literal_depth(tableau, view_diamond(sketch->views[place - 1], 0)) < depth; place--)
        sketch->views[place] = sketch->views[place - 1];
    sketch->views[place] = view;
}

/* The view with these literals, whose diamonds are marked; NULL if it has no diamond and so asks nothing. */
static View *view_for(Tableau *tableau, uint32_t rank, Numbers *literals) {
    uint32_t boxes = 0;
    for (uint32_t i = 0; i < literals->count; i++)
        boxes += !(literals->at[i] & DIAMOND_BIT);
    if (boxes == literals->count)
        return NULL;
    numbers_sort(literals->at, literals->count);
    for (uint32_t i = boxes; i < literals->count; i++)
        literals->at[i] &= ~DIAMOND_BIT;
    const uint32_t number =
        interner_add(tableau->pool, &tableau->view_keys, literals->at, literals->count * sizeof(uint32_t));
    if (number == tableau->views.count) {
        View *view = POOL_NEW(tableau->pool, View);
        *view = (View){.node.is_view = true,
                       .rank = rank,
                       .box_count = boxes,
                       .diamond_count = literals->count - boxes,
                       .literals = deepest_first(tableau, tableau->view_keys.entries.at[number].bytes, boxes,
                                                 literals->count),
                       .witnesses = POOL_ARRAY(tableau->pool, Sketch *, literals->count - boxes)};
        vec_push(tableau->pool, &tableau->views, view);
    }
    if (tableau->views.at[number]->node.status == DEAD)
        context_bug(tableau->context, "the search came back to a world that it had ruled out");
    return tableau->views.at[number];
}

Sketch *graph_sketch(Tableau *tableau) {
    Sketch *sketch = POOL_NEW(tableau->pool, Sketch);
    sketch->alive_after = tableau->deaths;
    tableau->context->stats.tallies[TALLY_WORLDS]++;
    uint32_t count = 0;
    const Literal *needed = sat_needed(tableau->sat, &count);
    context_work(tableau->context, 16 + 4 * (uint64_t)count);
    tableau->kept.count = tableau->ranks.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Meaning *meaning = meaning_of(tableau, needed[i]);
        const bool negative = literal_is_negative(needed[i]);
        if (meaning->askable[negative] || (meaning->is_atom && !negative))
            vec_push(tableau->pool, &tableau->kept, needed[i]);
        if (meaning->rank == NONE)
            continue;
        Numbers *modal = &tableau->modal_literals[meaning->rank];
        if (modal->count == 0)
            vec_push(tableau->pool, &tableau->ranks, meaning->rank);
        vec_push(tableau->pool, modal, needed[i].code | (negative ? DIAMOND_BIT : 0));
    }
    sketch->literals = pool_copy(tableau->pool, tableau->kept.at, tableau->kept.count, sizeof(Literal));
    sketch->literal_count = tableau->kept.count;
    sketch->views = POOL_ARRAY(tableau->pool, View *, tableau->ranks.count);
    for (uint32_t i = 0; i < tableau->ranks.count; i++) {
        Numbers *modal = &tableau->modal_literals[tableau->ranks.at[i]];
        View *view = view_for(tableau, tableau->ranks.at[i], modal);
        if (view)
            add_view(tableau, sketch, view);
        modal->count = 0;
    }
    return sketch;
}

View *sketch_view(const Sketch *sketch, uint32_t rank) {
    for (uint32_t i = 0; i < sketch->view_count; i++)
        if (sketch->views[i]->rank == rank)
            return sketch->views[i];
    return NULL;
}

static bool has_dead_view(const Sketch *sketch) {
    for (uint32_t i = 0; i < sketch->view_count; i++)
        if (sketch->views[i]->node.status == DEAD)
            return true;
    return false;
}

/* A world is doomed if it, or a world further along its path, has a dead view. */
bool sketch_is_alive(const Tableau *tableau, Sketch *sketch) {
    const Sketch *end = sketch;
    while (end && !end->doomed && end->alive_after != tableau->deaths && end->node.status != CLOSED &&
           !has_dead_view(end))
        end = end->next;
    const bool doomed =
        end && (end->doomed || (end->alive_after != tableau->deaths && end->node.status != CLOSED));
    for (Sketch *link = sketch; link != end; link = link->next) {
        link->doomed = doomed;
        link->alive_after = tableau->deaths;
    }
    return sketch && !doomed;
}
