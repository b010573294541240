/* The search: a depth-first walk of the graph in which a world leads to its views, and a view to a witness
 * for each of its diamonds.
 *
 * A view dies when a diamond has no witness, and takes its worlds with it; their users then look for another.
 * Loops are allowed, so a node may lean on one that is still open. As in Tarjan's algorithm, it stays pending
 * until the oldest node that it leans on is finished. If a node dies that others leaned on, the pending nodes
 * above it are walked again when next met; they keep their witnesses. */
#include "tableau/state.h"

typedef struct {
    Node *node;
    uint32_t cursor;
    uint32_t oldest;  /* the order of the oldest node that it leans on */
    uint32_t pending; /* how many nodes were pending when it was opened */
} Frame;

typedef struct {
    Tableau *tableau;
    VEC(Frame) frames;
    VEC(Node *) pending;
    uint32_t opened;
} Walk;

Tableau *tableau_new(Pool *pool, Graph *graph, const Society *society, bool logging) {
    Tableau *tableau = POOL_NEW(pool, Tableau);
    *tableau = (Tableau){.pool = pool,
                         .context = graph->context,
                         .graph = graph,
                         .society = society,
                         .sat = sat_new(pool, logging),
                         .unfolder = unfolder_new(pool, graph),
                         .modal_literals = POOL_ARRAY(pool, Numbers, society->agents.count)};
    tableau->truth = encode_literal(tableau, TRUE_FORMULA);
    encode_clause(tableau, &tableau->truth, 1, (Origin){.kind = ORIGIN_TRUTH});
    return tableau;
}

static void open_node(Walk *walk, Node *node) {
    node->status = OPEN;
    node->leaned_on = false;
    node->order = ++walk->opened;
    vec_push(walk->tableau->pool, &walk->frames, (Frame){node, 0, node->order, walk->pending.count});
}

static void settle_pending(Walk *walk, const Frame *frame, Status status) {
    while (walk->pending.count > frame->pending)
        vec_pop(&walk->pending)->status = (uint8_t)status;
}

static void lean(Frame *frame, uint32_t order) {
    if (order < frame->oldest)
        frame->oldest = order;
}

static void finish_node(Walk *walk, bool alive) {
    const Frame frame = vec_pop(&walk->frames);
    if (!alive && frame.node->leaned_on) {
        frame.node->status = DEAD;
        settle_pending(walk, &frame, UNSEEN);
    } else if (frame.oldest == frame.node->order) {
        frame.node->status = alive ? CLOSED : DEAD;
        settle_pending(walk, &frame, CLOSED);
    } else {
        frame.node->status = alive ? PENDING : DEAD;
        if (alive)
            vec_push(walk->tableau->pool, &walk->pending, frame.node);
        lean(&vec_last(&walk->frames), frame.oldest);
    }
}

/* Opens a child that is not dead, or else moves past it. */
static void visit(Walk *walk, Node *child) {
    Frame *frame = &vec_last(&walk->frames);
    if (child->status == UNSEEN) {
        open_node(walk, child);
        return;
    }
    if (child->status != CLOSED)
        lean(frame, child->order);
    if (child->status == OPEN)
        child->leaned_on = true;
    frame->cursor++;
}

static void step_world(Walk *walk, Sketch *sketch, uint32_t cursor) {
    if (!sketch_is_alive(walk->tableau, sketch))
        finish_node(walk, false);
    else if (cursor < sketch->view_count)
        visit(walk, &sketch->views[cursor]->node);
    else if (cursor == sketch->view_count && sketch->next)
        visit(walk, &sketch->next->node);
    else
        finish_node(walk, true);
}

/* Gives every ordinary diamond from `first` on a witness before any is explored, since that is the cheapest
 * way for a view to fail, and the requests share most of their assumptions. */
static bool find_ordinary_witnesses(Tableau *tableau, View *view, uint32_t first, uint32_t end) {
    bool begun = false;
    for (uint32_t place = first; place < end; place++) {
        if (sketch_is_alive(tableau, view->witnesses[place]) ||
            is_eventuality(tableau, view_diamond(view, place)))
            continue;
        if (!begun)
            request_from_view(tableau, view);
        begun = true;
        if (!request_witness(tableau, view, place))
            return false;
    }
    return true;
}

static void step_view(Walk *walk, View *view, uint32_t cursor) {
    Tableau *tableau = walk->tableau;
    if (cursor == view->diamond_count) {
        finish_node(walk, true);
        return;
    }
    bool alive =
        find_ordinary_witnesses(tableau, view, cursor, cursor == 0 ? view->diamond_count : cursor + 1);
    if (alive && !sketch_is_alive(tableau, view->witnesses[cursor]))
        alive = eventuality_witness(tableau, view, cursor);
    if (alive) {
        visit(walk, &view->witnesses[cursor]->node);
    } else {
        tableau->deaths++;
        finish_node(walk, false);
    }
}

static void explore(Walk *walk, Sketch *root) {
    for (open_node(walk, &root->node); walk->frames.count;) {
        const Frame frame = vec_last(&walk->frames);
        context_work(walk->tableau->context, 8);
        if (frame.node->is_view)
            step_view(walk, (View *)frame.node, frame.cursor);
        else
            step_world(walk, (Sketch *)frame.node, frame.cursor);
    }
}

bool tableau_satisfy(Tableau *tableau, const Formula *formulas, uint32_t count) {
    Walk walk = {.tableau = tableau};
    do {
        request_begin(tableau, NULL, 0);
        for (uint32_t i = 0; i < count; i++)
            request_add(tableau, encode_literal(tableau, formulas[i]));
        tableau->root = request_solve(tableau) ? graph_sketch(tableau) : NULL;
        if (tableau->root) {
            cache_add(tableau, tableau->root);
            explore(&walk, tableau->root);
        }
    } while (tableau->root && tableau->root->node.status == DEAD);
    pool_drop(tableau->pool, walk.frames.at);
    pool_drop(tableau->pool, walk.pending.at);
    return tableau->root != NULL;
}

bool tableau_blames(const Tableau *tableau, Formula formula) {
    const uint32_t code = encode_find(tableau, formula);
    uint32_t count = 0;
    const Literal *core = sat_core(tableau->sat, &count);
    context_work(tableau->context, count);
    for (uint32_t i = 0; i < count; i++)
        if (core[i].code == code)
            return true;
    return false;
}
