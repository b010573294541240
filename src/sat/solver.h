/* The solver's state, shared by the files of sat/. */
#ifndef PALC_SAT_SOLVER_H
#define PALC_SAT_SOLVER_H

#include "sat/sat.h"

/* A stored clause is these words of Sat.store, then its literals. The first two literals are watched. */
enum { CLAUSE_SIZE, CLAUSE_LOGGED, CLAUSE_GLUE, CLAUSE_USED, CLAUSE_RESUME, CLAUSE_HEADER };

/* The glue of a clause that is never deleted, and of one that is about to be. */
enum { GLUE_PERMANENT = 0, GLUE_GARBAGE = INT32_MAX };

/* A need is these words of Sat.needs, then its literals. */
enum { NEED_NEXT, NEED_SIZE, NEED_CHEAP /* NONE if all are needed */, NEED_HEADER };

typedef struct {
    uint32_t blocker; /* a literal of the clause: while it is true, the clause needs no visit */
    uint32_t clause;  /* twice its place in the store, plus one if it is binary */
} Watch;

typedef VEC(Watch) Watches;

typedef struct {
    uint32_t level, position; /* on the trail */
    uint32_t reason;          /* the clause that forced it, or NONE; at level 0, its unit clause in the log */
    uint32_t needed_for, tag;
    uint32_t heap_place, bumped_in; /* the last call in which it took part in a conflict */
    uint32_t first_need[2], last_need[2];
    double activity;
    uint8_t mark, phase;
} Variable;

/* A need for one of several options, not yet met. */
typedef struct {
    uint32_t need, needed_for;
} Choice;

/* How far things had come when a decision level was opened. */
typedef struct {
    uint32_t trail, needed, needed_done, choices, choices_done, wishes_done;
} Level;

typedef struct {
    uint32_t first, literal_count, antecedent_count, origin;
} Logged;

struct Sat {
    Pool *pool;
    Context *context;
    VEC(Variable) variables;
    VEC(int8_t) values; /* by literal: 1 true, -1 false */
    VEC(bool) is_needed;
    VEC(Watches) watches; /* may outnumber the literals after a reset */
    Numbers store, learned;
    Numbers trail;
    uint32_t propagated, units_logged;
    VEC(Level) levels;
    Literals assumptions, core;
    Clause core_clause;
    bool refuted; /* the clauses contradict each other, as core_clause says */

    Numbers needs;
    Literals needed;
    VEC(Choice) choices;
    uint32_t needed_done, choices_done, wishes_done;
    const Literal *wishes;
    uint32_t wish_count, shunned;
    uint32_t wish_conflicts; /* since this call first turned to its wishes; NONE until then */

    Numbers heap;
    double bump;
    uint32_t calls, learned_limit;

    Numbers clause, chain, units, marked, positions, level_stamps; /* scratch for analysis */
    uint32_t stamp;

    bool logging;
    VEC(Logged) log;
    Numbers log_words;
};

static inline Variable *variable_of(const Sat *sat, uint32_t literal) {
    return &sat->variables.at[literal >> 1U];
}

/* The trail always has room for every variable. */
static inline void sat_assign(Sat *sat, uint32_t literal, uint32_t reason) {
    Variable *variable = variable_of(sat, literal);
    variable->level = sat->levels.count;
    variable->position = sat->trail.count;
    variable->reason = reason;
    sat->values.at[literal] = 1;
    sat->values.at[literal ^ 1U] = -1;
    sat->trail.at[sat->trail.count++] = literal;
}

/* trail.c */
void sat_open_level(Sat *sat);
void sat_backtrack(Sat *sat, uint32_t level);
uint32_t sat_propagate(Sat *sat); /* a false clause, or NONE */

/* clauses.c */
uint32_t sat_store_clause(Sat *sat, const Numbers *literals, Clause logged, uint32_t glue);
void sat_settle(Sat *sat); /* propagates at level 0 */
void sat_reduce(Sat *sat);

/* analyze.c */
void sat_learn(Sat *sat, uint32_t conflict);
void sat_explain_failure(Sat *sat, uint32_t assumption);

/* activity.c */
void sat_bump(Sat *sat, uint32_t variable);
void sat_decay(Sat *sat);
void sat_heap_insert(Sat *sat, uint32_t variable);
void sat_heap_clear(Sat *sat);
uint32_t sat_active_decision(Sat *sat); /* or NONE */

/* frontier.c */
void sat_frontier_restore(Sat *sat, const Level *level);
uint32_t sat_frontier_decision(Sat *sat); /* NONE once every need is met */

/* log.c */
Clause sat_log(Sat *sat, const uint32_t *literals, uint32_t count, const Numbers *antecedents,
               uint32_t origin);

#endif
