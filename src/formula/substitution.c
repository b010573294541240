#include "formula/substitution.h"

enum { SMALL_PATTERN = 64 };

uint32_t substitution_find(const Substitution *substitution, ImageKind kind, uint32_t from) {
    context_work(substitution->graph->context, 1 + substitution->images.count / 4);
    for (uint32_t i = 0; i < substitution->images.count; i++)
        if (substitution->images.at[i].from == from && substitution->images.at[i].kind == kind)
            return substitution->images.at[i].to;
    return NONE;
}

void substitution_bind(Substitution *substitution, ImageKind kind, uint32_t from, uint32_t to) {
    if (substitution_find(substitution, kind, from) == NONE)
        vec_push(substitution->pool, &substitution->images, (Image){kind, from, to});
}

Agent substitution_agent(const Substitution *substitution, Agent agent) {
    const uint32_t image = substitution_find(substitution, IMAGE_OF_AGENT, agent.id);
    return image == NONE ? agent : (Agent){image};
}

static Group follow_members(const Substitution *substitution, Group group) {
    const uint32_t size = group_size(substitution->graph, group);
    Agent *members = POOL_ARRAY(substitution->pool, Agent, size);
    for (uint32_t i = 0; i < size; i++)
        members[i] = substitution_agent(substitution, group_members(substitution->graph, group)[i]);
    return graph_group(substitution->graph, members, size);
}

Group substitution_group(const Substitution *substitution, Group group) {
    const uint32_t image = substitution_find(substitution, IMAGE_OF_GROUP, group.id);
    return image == NONE ? follow_members(substitution, group) : (Group){image};
}

Formula formula_read_everybody(Pool *pool, Graph *graph, Formula formula, Group *group) {
    uint32_t count = 1;
    for (Formula rest = formula; formula_kind(graph, rest) == FORMULA_AND; rest = formula_left(graph, rest))
        count++;
    context_work(graph->context, count);
    Agent *agents = POOL_ARRAY(pool, Agent, count);
    Formula body = NO_FORMULA;
    for (uint32_t i = count; i-- > 0; formula = formula_left(graph, formula)) {
        const Formula box = i > 0 ? formula_right(graph, formula) : formula;
        if (formula_kind(graph, box) != FORMULA_BOX ||
            (formula_exists(body) && !formula_equal(body, formula_body(graph, box))))
            return NO_FORMULA;
        body = formula_body(graph, box);
        agents[i] = formula_agent(graph, box);
    }
    *group = graph_group(graph, agents, count);
    return body;
}

static bool is_everybody(const Graph *graph, Formula formula, Group group, Formula body) {
    for (uint32_t i = group_size(graph, group); i-- > 0; formula = formula_left(graph, formula)) {
        if (i > 0 && formula_kind(graph, formula) != FORMULA_AND)
            return false;
        const Formula box = i > 0 ? formula_right(graph, formula) : formula;
        if (formula_kind(graph, box) != FORMULA_BOX || !formula_equal(formula_body(graph, box), body) ||
            formula_agent(graph, box).id != group_members(graph, group)[i].id)
            return false;
    }
    return true;
}

/* Like formula_parts, but [B]F has the one part F. `whole` is then B, and otherwise has the id NONE. */
static uint32_t pattern_parts(const Substitution *substitution, Formula pattern, Formula parts[2],
                              Group *whole) {
    const Graph *graph = substitution->graph;
    const uint32_t count = formula_parts(graph, pattern, parts);
    whole->id = NONE;
    if (formula_kind(graph, pattern) != FORMULA_AND || formula_kind(graph, parts[1]) != FORMULA_BOX)
        return count;
    for (uint32_t i = 0; i < substitution->whole_count; i++)
        if (is_everybody(graph, pattern, substitution->wholes[i], formula_body(graph, parts[1]))) {
            *whole = substitution->wholes[i];
            parts[0] = formula_body(graph, parts[1]);
            return 1;
        }
    return count;
}

/* Binds what the pattern begins with. Returns how many pairs of parts are to be matched in turn. */
static uint32_t match_top(Substitution *substitution, Formula pattern, Formula target, Formula parts[2][2]) {
    Graph *graph = substitution->graph;
    const FormulaKind kind = formula_kind(graph, pattern);
    Group whole;
    const uint32_t count = pattern_parts(substitution, pattern, parts[0], &whole);
    if (whole.id != NONE) {
        Group image;
        parts[1][0] = formula_read_everybody(substitution->pool, graph, target, &image);
        if (formula_exists(parts[1][0]))
            substitution_bind(substitution, IMAGE_OF_GROUP, whole.id, image.id);
        return formula_exists(parts[1][0]);
    }
    if (kind == FORMULA_ATOM || kind == FORMULA_LETTER)
        substitution_bind(substitution, IMAGE_OF_FORMULA, pattern.id, target.id);
    if (kind != formula_kind(graph, target))
        return 0;
    if (kind == FORMULA_BOX)
        substitution_bind(substitution, IMAGE_OF_AGENT, formula_agent(graph, pattern).id,
                          formula_agent(graph, target).id);
    if (kind == FORMULA_COMMON)
        substitution_bind(substitution, IMAGE_OF_GROUP, formula_group(graph, pattern).id,
                          formula_group(graph, target).id);
    formula_parts(graph, target, parts[1]);
    return count;
}

void substitution_match(Substitution *substitution, Formula pattern, Formula target) {
    Pool *pool = substitution->pool;
    Formulas stack = {0};
    Map seen = {0};
    vec_reserve(pool, &stack, SMALL_PATTERN);
    vec_push(pool, &stack, pattern);
    vec_push(pool, &stack, target);
    for (uint32_t visits = 0; stack.count; visits++) {
        target = vec_pop(&stack);
        pattern = vec_pop(&stack);
        context_work(substitution->graph->context, 4);
        if (visits > SMALL_PATTERN && !map_add(pool, &seen, map_key(pattern.id, target.id)))
            continue;
        Formula parts[2][2] = {{{0}, {0}}, {{0}, {0}}};
        for (uint32_t i = match_top(substitution, pattern, target, parts); i-- > 0;) {
            vec_push(pool, &stack, parts[0][i]);
            vec_push(pool, &stack, parts[1][i]);
        }
    }
    pool_drop(pool, stack.at);
}

static Formula rebuild(const Substitution *substitution, Formula formula, const Formula parts[2],
                       Group whole) {
    Graph *graph = substitution->graph;
    if (whole.id != NONE)
        return formula_everybody(graph, substitution_group(substitution, whole), parts[0]);
    switch (formula_kind(graph, formula)) {
    case FORMULA_ATOM:
    case FORMULA_LETTER: {
        const uint32_t image = substitution_find(substitution, IMAGE_OF_FORMULA, formula.id);
        return image == NONE ? formula : (Formula){image};
    }
    case FORMULA_BOX:
        return formula_box(graph, substitution_agent(substitution, formula_agent(graph, formula)), parts[0]);
    case FORMULA_COMMON:
        return formula_common(graph, substitution_group(substitution, formula_group(graph, formula)),
                              parts[0]);
    default: return formula_with_parts(graph, formula, parts);
    }
}

Formula substitution_apply(const Substitution *substitution, Map *memo, Formula formula) {
    Pool *pool = substitution->pool;
    if (map_has(memo, formula.id))
        return (Formula){map_get(memo, formula.id)};
    Formulas stack = {0};
    for (vec_push(pool, &stack, formula); stack.count;) {
        const Formula top = vec_last(&stack);
        const uint32_t height = stack.count;
        Formula parts[2] = {{0}, {0}};
        Group whole;
        context_work(substitution->graph->context, 8);
        for (uint32_t i = pattern_parts(substitution, top, parts, &whole); i-- > 0;) {
            const uint32_t image = map_get(memo, parts[i].id);
            if (image == NONE)
                vec_push(pool, &stack, parts[i]);
            parts[i].id = image;
        }
        if (stack.count == height)
            map_put(pool, memo, vec_pop(&stack).id, rebuild(substitution, top, parts, whole).id);
    }
    pool_drop(pool, stack.at);
    return (Formula){map_get(memo, formula.id)};
}

bool substitution_is_partial(const Substitution *substitution, Formula pattern) {
    const Graph *graph = substitution->graph;
    Formulas stack = {0};
    Map seen = {0};
    for (vec_push(substitution->pool, &stack, pattern); stack.count;) {
        const Formula top = vec_pop(&stack);
        const FormulaKind kind = formula_kind(graph, top);
        Formula parts[2];
        Group group;
        for (uint32_t i = pattern_parts(substitution, top, parts, &group); i-- > 0;)
            if (map_add(substitution->pool, &seen, parts[i].id))
                vec_push(substitution->pool, &stack, parts[i]);
        if (kind == FORMULA_COMMON)
            group = formula_group(graph, top);
        if ((group.id != NONE && substitution_find(substitution, IMAGE_OF_GROUP, group.id) == NONE) ||
            ((kind == FORMULA_LETTER || kind == FORMULA_ATOM) &&
             substitution_find(substitution, IMAGE_OF_FORMULA, top.id) == NONE) ||
            (kind == FORMULA_BOX &&
             substitution_find(substitution, IMAGE_OF_AGENT, formula_agent(graph, top).id) == NONE))
            return true;
    }
    return false;
}

bool substitution_align(Substitution *substitution) {
    const Graph *graph = substitution->graph;
    const uint32_t count = substitution->images.count;
    bool aligned = true;
    for (uint32_t i = 0; aligned && i < count; i++) {
        const Image image = substitution->images.at[i];
        if (image.kind != IMAGE_OF_GROUP)
            continue;
        const uint32_t size = group_size(graph, (Group){image.from});
        aligned = size == group_size(graph, (Group){image.to});
        for (uint32_t j = 0; aligned && j < size; j++)
            substitution_bind(substitution, IMAGE_OF_AGENT, group_members(graph, (Group){image.from})[j].id,
                              group_members(graph, (Group){image.to})[j].id);
        aligned = aligned && follow_members(substitution, (Group){image.from}).id == image.to;
    }
    if (!aligned)
        substitution->images.count = count;
    return aligned;
}

Substitution substitution_of_agents(const Substitution *substitution) {
    Substitution agents = {substitution->pool, substitution->graph, .wholes = substitution->wholes,
                           .whole_count = substitution->whole_count};
    for (uint32_t i = 0; i < substitution->images.count; i++)
        if (substitution->images.at[i].kind != IMAGE_OF_FORMULA)
            vec_push(agents.pool, &agents.images, substitution->images.at[i]);
    return agents;
}
