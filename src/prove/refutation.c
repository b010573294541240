#include "prove/refutation.h"

#include "formula/print.h"
#include "model/print.h"

enum { MOST_WORLDS_SHOWN = 100 };

void refutation_print(Text *text, const Graph *graph, const Decision *decision, uint32_t indent) {
    const uint32_t worlds = decision->countermodel->world_count;
    text_add_spaces(text, indent);
    for (uint32_t i = 0; i < decision->letters.count; i++) {
        text_format(text, "%s%s := ", i ? ", " : "refuted with ",
                    formula_name(graph, decision->letters.at[i]));
        formula_print(text, graph, decision->images.at[i], style_for_people(graph));
    }
    if (decision->letters.count)
        text_format(text, "\n%*sinstance: %s\n%*s", (int)indent, "",
                    formula_quote(text->pool, graph, NULL, decision->refuted), (int)indent, "");
    if (worlds > MOST_WORLDS_SHOWN) {
        text_format(text, "the countermodel has %u worlds; --json lists them\n", worlds);
        return;
    }
    text_format(text, "countermodel, false at w%u:\n", decision->countermodel->actual.id);
    model_print(text, graph, decision->countermodel, indent);
}
