#include "render/speller.h"

#include "render/sharing.h"

enum { LONGEST_IN_FULL = 2000 };

Spelt spell_formulas(Pool *pool, const Graph *graph, const Names *preferred, const Formulas *formulas,
                     PrintStyle style) {
    Spelt spelt = {"", POOL_ARRAY(pool, const char *, formulas->count)};
    PrintStyle limited = style;
    limited.limit = LONGEST_IN_FULL;
    bool short_enough = true;
    for (uint32_t i = 0; short_enough && i < formulas->count; i++) {
        Text text = text_new(pool);
        formula_print(&text, graph, formulas->at[i], limited);
        spelt.texts[i] = text_string(&text);
        short_enough = text.length <= LONGEST_IN_FULL;
    }
    if (short_enough)
        return spelt;
    Sharing *sharing =
        sharing_new(pool, glossary_new(pool, graph, preferred, style), formulas->at, formulas->count);
    Text definitions = text_new(pool);
    for (uint32_t i = 0; i < formulas->count; i++) {
        Text text = text_new(pool);
        sharing_define(sharing, &definitions, formulas->at[i], 0, false);
        sharing_print(sharing, &text, formulas->at[i]);
        spelt.texts[i] = text_string(&text);
    }
    spelt.definitions = text_string(&definitions);
    return spelt;
}
