/* Worlds and views: making them from the solver's answer, and finding an old world that meets a request. */
#include "tableau/state.h"

/* The cache only saves work, since views alone make the search finite. So a lookup may give up early. */
enum { MOST_CANDIDATES = 128 };

#define PLACE_BITS 20U
#define PLACE_MASK ((1U << PLACE_BITS) - 1)
#define DIAMOND_BIT 0x80000000U

static uint64_t signature_bit(Literal literal) {
    return (uint64_t)1 << (literal.code * 0x9E3779B1U >> 26U);
}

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
        if (meaning->askable[negative] || (meaning->is_atom && !negative)) {
            vec_push(tableau->pool, &tableau->kept, needed[i]);
            sketch->signature |= signature_bit(needed[i]);
        }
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

void cache_add(Tableau *tableau, Sketch *sketch) {
    for (uint32_t i = 0; i < sketch->literal_count; i++)
        if (meaning_of(tableau, sketch->literals[i])->askable[literal_is_negative(sketch->literals[i])])
            vec_push(tableau->pool, &tableau->occurrences.at[sketch->literals[i].code], sketch);
    for (uint32_t i = 0; i < sketch->view_count; i++)
        if (logic_lists(logic_at(tableau, sketch->views[i]->rank), LISTS_5))
            vec_push(tableau->pool, &sketch->views[i]->holders, sketch);
}

typedef struct {
    const Sketches *candidates;
    uint64_t signature;
    uint32_t count;
} Lookup;

/* Marks in Tableau.places the literals that a candidate must hold. With 5 it will have the view itself, and
 * so what is carried, and with T as well the bodies. */
static Lookup begin_lookup(Tableau *tableau, const View *view) {
    const Logic logic = logic_at(tableau, view->rank);
    const bool cluster = logic_lists(logic, LISTS_5);
    Lookup lookup = {.candidates = cluster ? &view->holders : NULL};
    for (uint32_t i = 0; i < tableau->request.count; i++) {
        const Literal literal = tableau->request.at[i];
        const bool granted = cluster && i < tableau->inherited.count &&
                             (logic == LOGIC_S5 || tableau->inherited.at[i].carried);
        if (granted || tableau->places.at[literal.code] || literal_equal(literal, tableau->truth))
            continue;
        tableau->places.at[literal.code] = 1;
        lookup.signature |= signature_bit(literal);
        lookup.count++;
        const Sketches *holders = &tableau->occurrences.at[literal.code];
        if (!lookup.candidates || holders->count < lookup.candidates->count)
            lookup.candidates = holders;
    }
    return lookup;
}

static bool meets(Tableau *tableau, const Lookup *lookup, const View *view, Sketch *candidate) {
    if (lookup->signature & ~candidate->signature || !sketch_is_alive(tableau, candidate) ||
        (logic_lists(logic_at(tableau, view->rank), LISTS_5) && sketch_view(candidate, view->rank) != view))
        return false;
    uint32_t held = 0;
    for (uint32_t i = 0; i < candidate->literal_count; i++)
        held += tableau->places.at[candidate->literals[i].code];
    tableau->context->work += candidate->literal_count;
    return held == lookup->count;
}

Sketch *cache_find(Tableau *tableau, const View *view) {
    const Lookup lookup = begin_lookup(tableau, view);
    const uint32_t count = lookup.candidates ? lookup.candidates->count : 0;
    Sketch *found = NULL;
    for (uint32_t i = 0; !found && i < count && i < MOST_CANDIDATES; i++)
        if (meets(tableau, &lookup, view, lookup.candidates->at[count - 1 - i]))
            found = lookup.candidates->at[count - 1 - i];
    for (uint32_t i = 0; i < tableau->request.count; i++)
        tableau->places.at[tableau->request.at[i].code] = 0;
    context_work(tableau->context, 8 + 2 * (uint64_t)tableau->request.count);
    tableau->context->stats.tallies[TALLY_CACHE_HITS] += found != NULL;
    return found;
}
