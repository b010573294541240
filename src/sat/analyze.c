/* Conflict analysis: learning a clause, and finding the assumptions behind a failure. Both log the clauses
 * they resolved, in the order in which unit propagation uses them. */
#include "sat/solver.h"

enum { SEEN = 1, REDUNDANT = 2, ESSENTIAL = 4, CHAINED = 8 };
enum { DEEPEST_MINIMIZATION = 100 };

static void mark(Sat *sat, uint32_t literal, uint8_t bit) {
    Variable *variable = variable_of(sat, literal);
    if (!variable->mark)
        vec_push(sat->pool, &sat->marked, literal);
    variable->mark |= bit;
}

static void begin(Sat *sat) {
    sat->clause.count = sat->chain.count = sat->units.count = sat->positions.count = 0;
}

/* Marks a literal as seen; true if it is new and not fixed at level 0. */
static bool see(Sat *sat, uint32_t literal) {
    const Variable *variable = variable_of(sat, literal);
    if (variable->mark & SEEN)
        return false;
    mark(sat, literal, SEEN);
    if (variable->level == 0)
        vec_push(sat->pool, &sat->units, variable->reason);
    return variable->level > 0;
}

static uint32_t *resolve_with(Sat *sat, uint32_t place) {
    uint32_t *clause = sat->store.at + place;
    clause[CLAUSE_USED] = 1;
    vec_push(sat->pool, &sat->chain, clause[CLAUSE_LOGGED]);
    sat->context->work += clause[CLAUSE_SIZE];
    return clause;
}

/* Logs sat->clause. The chain was collected from the conflict backwards. */
static Clause finish(Sat *sat) {
    while (sat->chain.count)
        vec_push(sat->pool, &sat->units, vec_pop(&sat->chain));
    while (sat->marked.count)
        variable_of(sat, vec_pop(&sat->marked))->mark = 0;
    return sat_log(sat, sat->clause.at, sat->clause.count, &sat->units, NONE);
}

/* Resolves back to the first unique implication point, which becomes the clause's first literal. */
static void resolve_to_first_uip(Sat *sat, uint32_t conflict) {
    vec_push(sat->pool, &sat->clause, NONE);
    uint32_t open = 0;
    uint32_t position = sat->trail.count;
    for (uint32_t place = conflict;;) {
        const uint32_t *clause = resolve_with(sat, place);
        for (uint32_t i = 0; i < clause[CLAUSE_SIZE]; i++) {
            const uint32_t literal = clause[CLAUSE_HEADER + i];
            if (!see(sat, literal))
                continue;
            sat_bump(sat, literal >> 1U);
            if (variable_of(sat, literal)->level == sat->levels.count)
                open++;
            else
                vec_push(sat->pool, &sat->clause, literal);
        }
        do
            position--;
        while (!(variable_of(sat, sat->trail.at[position])->mark & SEEN));
        if (--open == 0)
            break;
        place = variable_of(sat, sat->trail.at[position])->reason;
    }
    sat->clause.at[0] = sat->trail.at[position] ^ 1U;
}

/* Stamps the levels of the clause's literals, and counts them. */
static uint32_t stamp_levels(Sat *sat) {
    uint32_t count = 0;
    vec_fill(sat->pool, &sat->level_stamps, sat->levels.count + 1);
    sat->stamp++;
    for (uint32_t i = 0; i < sat->clause.count; i++) {
        const uint32_t level = variable_of(sat, sat->clause.at[i])->level;
        count += sat->level_stamps.at[level] != sat->stamp && level > sat->assumptions.count;
        sat->level_stamps.at[level] = sat->stamp;
    }
    return count;
}

/* Whether the clause's other literals already force this one to be false. */
// NOLINTNEXTLINE(misc-no-recursion): at most DEEPEST_MINIMIZATION deep
static bool is_redundant(Sat *sat, uint32_t literal, uint32_t depth) {
    const Variable *variable = variable_of(sat, literal);
    if (variable->level == 0 || variable->mark & REDUNDANT || (depth > 0 && variable->mark & SEEN))
        return true;
    if (variable->reason == NONE || variable->mark & ESSENTIAL || depth > DEEPEST_MINIMIZATION ||
        sat->level_stamps.at[variable->level] != sat->stamp)
        return false;
    const uint32_t *clause = sat->store.at + variable->reason;
    bool redundant = true;
    for (uint32_t i = 0; redundant && i < clause[CLAUSE_SIZE]; i++)
        redundant = clause[CLAUSE_HEADER + i] == (literal ^ 1U) ||
                    is_redundant(sat, clause[CLAUSE_HEADER + i], depth + 1);
    mark(sat, literal, redundant ? REDUNDANT : ESSENTIAL);
    return redundant;
}

static void chain_redundant(Sat *sat, uint32_t literal) {
    Variable *variable = variable_of(sat, literal);
    if (variable->level == 0) {
        see(sat, literal);
    } else if ((variable->mark & (REDUNDANT | CHAINED)) == REDUNDANT) {
        variable->mark |= CHAINED;
        vec_push(sat->pool, &sat->positions, variable->position);
    }
}

static void minimize(Sat *sat) {
    uint32_t kept = 1;
    for (uint32_t i = 1; i < sat->clause.count; i++) {
        const uint32_t literal = sat->clause.at[i];
        if (!is_redundant(sat, literal, 0))
            sat->clause.at[kept++] = literal;
        else if (sat->logging)
            chain_redundant(sat, literal);
    }
    sat->clause.count = kept;
    for (uint32_t i = 0; i < sat->positions.count; i++) {
        const uint32_t *clause =
            sat->store.at + variable_of(sat, sat->trail.at[sat->positions.at[i]])->reason;
        for (uint32_t j = 0; j < clause[CLAUSE_SIZE]; j++)
            chain_redundant(sat, clause[CLAUSE_HEADER + j]);
    }
    numbers_sort(sat->positions.at, sat->positions.count);
    while (sat->positions.count)
        resolve_with(sat, variable_of(sat, sat->trail.at[vec_pop(&sat->positions)])->reason);
}

/* Moves the literal of the second highest level to the second place, and returns that level. */
static uint32_t backjump_level(Sat *sat) {
    uint32_t *literals = sat->clause.at;
    uint32_t level = 0;
    for (uint32_t i = 1; i < sat->clause.count; i++) {
        const uint32_t literal = literals[i];
        if (variable_of(sat, literal)->level > level) {
            level = variable_of(sat, literal)->level;
            literals[i] = literals[1];
            literals[1] = literal;
        }
    }
    return level;
}

void sat_learn(Sat *sat, uint32_t conflict) {
    sat->context->stats.tallies[TALLY_CONFLICTS]++;
    begin(sat);
    resolve_to_first_uip(sat, conflict);
    stamp_levels(sat);
    minimize(sat);
    const uint32_t glue = 1 + stamp_levels(sat) + sat->clause.count / 16;
    const uint32_t level = backjump_level(sat);
    const Clause logged = finish(sat);
    sat_backtrack(sat, level);
    sat_assign(sat, sat->clause.at[0], sat_store_clause(sat, &sat->clause, logged, glue));
    sat_decay(sat);
    if (level == 0)
        sat_settle(sat);
}

/* Every decision on the trail is an assumption, and they have made `assumption` false. */
void sat_explain_failure(Sat *sat, uint32_t assumption) {
    begin(sat);
    vec_push(sat->pool, &sat->clause, assumption ^ 1U);
    uint32_t open = see(sat, assumption);
    for (uint32_t position = variable_of(sat, assumption)->position; open > 0; position--) {
        const uint32_t literal = sat->trail.at[position];
        const Variable *variable = variable_of(sat, literal);
        if (!(variable->mark & SEEN))
            continue;
        open--;
        if (variable->reason == NONE) {
            vec_push(sat->pool, &sat->clause, literal ^ 1U);
            continue;
        }
        const uint32_t *clause = resolve_with(sat, variable->reason);
        for (uint32_t i = 0; i < clause[CLAUSE_SIZE]; i++)
            open += see(sat, clause[CLAUSE_HEADER + i]);
    }
    sat->core.count = 0;
    for (uint32_t i = sat->clause.count; i-- > 0;)
        vec_push(sat->pool, &sat->core, (Literal){sat->clause.at[i] ^ 1U});
    sat->core_clause = finish(sat);
}
