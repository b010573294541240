#include "render/society.h"

#include "render/json.h"

static void print_with(Text *text, const Graph *graph, const Society *society, const char *before_logic,
                       const char *before_agents) {
    text_format(text, "logic %s", logic_name(society->usual));
    for (uint32_t i = 0; i < society->agents.count; i++)
        if (society->logics.at[i] != society->usual)
            text_format(text, "%s%s for %s", before_logic, logic_name(society->logics.at[i]),
                        agent_name(graph, society->agents.at[i]));
    for (uint32_t i = 0; i < society->agents.count; i++)
        text_format(text, "%s%s", i ? ", " : before_agents, agent_name(graph, society->agents.at[i]));
    text_add_char(text, '\n');
}

void society_print(Text *text, const Graph *graph, const Society *society) {
    print_with(text, graph, society, ", ", society->agents.count == 1 ? "; agent " : "; agents ");
}

void society_print_statements(Text *text, const Graph *graph, const Society *society) {
    print_with(text, graph, society, "\nlogic ", "\nagents ");
}

void society_json(Text *text, const Graph *graph, const Society *society) {
    bool mixed = false;
    json_string(text, "logic", logic_name(society->usual));
    json_open(text, "agents", '[');
    for (uint32_t i = 0; i < society->agents.count; i++) {
        json_string(text, NULL, agent_name(graph, society->agents.at[i]));
        mixed = mixed || society->logics.at[i] != society->usual;
    }
    json_close(text, ']');
    if (!mixed)
        return;
    json_open(text, "logics", '{');
    for (uint32_t i = 0; i < society->agents.count; i++)
        json_string(text, agent_name(graph, society->agents.at[i]), logic_name(society->logics.at[i]));
    json_close(text, '}');
}
