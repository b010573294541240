/* Instances of a formula: other formulas for its letters and atoms, and other agents and groups. */
#ifndef PALC_FORMULA_SUBSTITUTION_H
#define PALC_FORMULA_SUBSTITUTION_H

#include "base/map.h"
#include "formula/formula.h"

typedef enum { IMAGE_OF_FORMULA, IMAGE_OF_AGENT, IMAGE_OF_GROUP } ImageKind;

typedef struct {
    ImageKind kind;
    uint32_t from, to; /* ids */
} Image;

typedef VEC(Group) Groups;

/* Whatever has no image stays as it is, except that such a group follows its members. */
typedef struct {
    Pool *pool;
    Graph *graph;
    VEC(Image) images;
    /* For these groups, [B]F is taken as a whole, so that B may change its size and order. */
    const Group *wholes;
    uint32_t whole_count;
} Substitution;

/* The image's id, or NONE. */
uint32_t substitution_find(const Substitution *substitution, ImageKind kind, uint32_t from);

/* Gives an image to what has none yet. */
void substitution_bind(Substitution *substitution, ImageKind kind, uint32_t from, uint32_t to);

Agent substitution_agent(const Substitution *substitution, Agent agent);
Group substitution_group(const Substitution *substitution, Group group);

/* Lays the pattern over the target, and binds each letter, atom, agent and group to the first thing that it
 * meets. Mismatches are passed over: the target is an instance just if substitution_apply then gives it. */
void substitution_match(Substitution *substitution, Formula pattern, Formula target);

/* `memo` keeps results from one call to the next, for as long as the images stay the same. */
Formula substitution_apply(const Substitution *substitution, Map *memo, Formula formula);

/* Whether the pattern has a letter, or an agent outside every [B], that has no image. */
bool substitution_is_partial(const Substitution *substitution, Formula pattern);

/* Binds the members of each group to those of its image, in order. Says whether every group now follows its
 * members, in which case a derivation of the pattern carries over step by step. */
bool substitution_align(Substitution *substitution);

/* The same agents and groups, with every letter and atom left alone. */
Substitution substitution_of_agents(const Substitution *substitution);

/* Reads [a]F & [b]F & ... as [B]F, and returns F; or NO_FORMULA. A single box is read so too. */
Formula formula_read_everybody(Pool *pool, Graph *graph, Formula formula, Group *group);

#endif
