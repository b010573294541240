#include "formula/logic.h"

#include "base/text.h"

static const struct {
    const char *name;
    Logic logic;
} spellings[] = {{"K", LOGIC_K},   {"KD", LOGIC_KD},   {"T", LOGIC_T},       {"K4", LOGIC_K4},
                 {"S4", LOGIC_S4}, {"K45", LOGIC_K45}, {"KD45", LOGIC_KD45}, {"S5", LOGIC_S5},
                 {"D", LOGIC_KD},  {"KT", LOGIC_T}};

const char *logic_name(Logic logic) {
    uint32_t i = 0;
    while (i + 1 < COUNT_OF(spellings) && spellings[i].logic != logic)
        i++;
    return spellings[i].name;
}

bool logic_from_name(const char *name, Logic *logic) {
    for (uint32_t i = 0; i < COUNT_OF(spellings); i++)
        if (string_equal_ignoring_case(name, spellings[i].name)) {
            *logic = spellings[i].logic;
            return true;
        }
    return false;
}

void society_add(Pool *pool, Society *society, Agent agent, Logic logic) {
    const uint32_t rank = society_rank(society, agent);
    if (rank != NONE) {
        society->logics.at[rank] = logic;
        return;
    }
    vec_fill(pool, &society->ranks, agent.id + 1);
    vec_reserve(pool, &society->logics, society->agents.count + 1);
    vec_push(pool, &society->agents, agent);
    vec_push(pool, &society->logics, logic);
    society->ranks.at[agent.id] = society->agents.count;
}

Society *society_copy(Pool *pool, const Society *society) {
    Society *copy = POOL_NEW(pool, Society);
    copy->usual = society->usual;
    for (uint32_t i = 0; i < society->agents.count; i++)
        society_add(pool, copy, society->agents.at[i], society->logics.at[i]);
    return copy;
}

bool society_equal(const Society *a, const Society *b) {
    if (a->usual != b->usual || a->agents.count != b->agents.count)
        return false;
    for (uint32_t i = 0; i < a->agents.count; i++)
        if (a->agents.at[i].id != b->agents.at[i].id || a->logics.at[i] != b->logics.at[i])
            return false;
    return true;
}
