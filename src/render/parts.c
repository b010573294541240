#include "render/parts.h"

#include "model/evaluate.h"
#include "render/json.h"

enum { LONGEST = 1000 };

static int64_t characters_in(const char *bytes, uint32_t length) {
    int64_t count = 0;
    for (uint32_t i = 0; i < length; i++)
        count += !utf8_continues(bytes[i]);
    return count;
}

void parts_json(Text *text, const Graph *graph, const Names *names, const Model *model, Formula formula) {
    Pool *scratch = pool_new(graph->context);
    Text printed = text_new(scratch);
    PrintedParts parts = {0};
    PrintStyle style = style_for_people(graph);
    style.names = names;
    style.spell_out = true;
    style.limit = LONGEST;
    style.parts = &parts;
    formula_print(&printed, graph, formula, style);
    if (printed.length <= LONGEST) {
        json_open(text, "claim", '{');
        json_string(text, "text", text_string(&printed));
        json_open(text, "parts", '[');
        for (uint32_t i = 0; i < parts.count; i++) {
            json_open(text, NULL, '{');
            json_number(text, "start", characters_in(printed.bytes, parts.at[i].start));
            json_number(text, "end", characters_in(printed.bytes, parts.at[i].end));
            json_open(text, "true_at", '[');
            for (World world = {0}; world.id < model->world_count; world.id++)
                if (model_satisfies(model, graph, world, parts.at[i].formula))
                    json_string(text, NULL, string_format(scratch, "w%u", world.id));
            json_close(text, ']');
            json_close(text, '}');
        }
        json_close(text, ']');
        json_close(text, '}');
    }
    pool_free(scratch);
}
