#include "render/sharing.h"

#include "base/ascii.h"

#include <string.h>

/* In characters, roughly. */
enum { LONGEST_REPEATED = 36, SHORTEST_NAMED = 10, NAME_WIDTH = 4, WIDEST_COUNTED = 2000 };

struct Sharing {
    Pool *pool;
    Glossary *glossary;
    Map uses;   /* by Formula.id, as are the widths */
    Map widths; /* of the formulas that are ready to print */
    Names names;
    Formulas stack;
};

static void take_words(Glossary *glossary, const Interner *names) {
    for (uint32_t i = 0; i < names->entries.count; i++)
        for (const char *rest = interner_string(names, i); *rest;) {
            const size_t length = strcspn(rest, "(), ");
            interner_add(glossary->pool, &glossary->taken->names, rest, length);
            rest += length + (rest[length] != '\0');
        }
}

Glossary *glossary_new(Pool *pool, const Graph *graph, const Names *preferred, PrintStyle style) {
    Glossary *glossary = POOL_NEW(pool, Glossary);
    *glossary = (Glossary){
        .pool = pool, .graph = graph, .preferred = preferred, .taken = lexicon_new(pool), .style = style};
    take_words(glossary, &graph->names);
    take_words(glossary, &graph->agents);
    return glossary;
}

/* The name if it was free, and NULL if not. */
static const char *take_name(Glossary *glossary, const char *name) {
    const uint32_t before = glossary->taken->names.entries.count;
    const uint32_t number = lexicon_name(glossary->taken, name);
    return number == before ? lexicon_text(glossary->taken, number) : NULL;
}

/* The user's name with its arguments joined on, as KB_a for KB(a); NULL unless that is plain ASCII and free.
 */
static const char *adapt_name(Sharing *sharing, const char *name) {
    Text plain = text_new(sharing->pool);
    text_add(&plain, ascii_is_digit(*name) ? "agent" : "");
    for (; *name; name++)
        if (*name == '(' || *name == ',')
            text_add_char(&plain, '_');
        else if (ascii_is_alphanumeric(*name) || *name == '_' || *name == '\'')
            text_add_char(&plain, *name);
        else if (*name != ')' && *name != ' ')
            return NULL;
    return take_name(sharing->glossary, text_string(&plain));
}

static const char *choose_name(Sharing *sharing, Formula formula, uint32_t width) {
    Glossary *glossary = sharing->glossary;
    const char *preferred = names_get(glossary->preferred, formula);
    const char *name = preferred && width >= SHORTEST_NAMED ? adapt_name(sharing, preferred) : NULL;
    while (!name && width > LONGEST_REPEATED && map_get(&sharing->uses, formula.id) > 1)
        name = take_name(glossary, string_format(sharing->pool, "F%u", ++glossary->invented));
    return name;
}

static void count_operands(Sharing *sharing, Formula formula) {
    const Shape shape = formula_shape(sharing->glossary->graph, formula);
    context_work(pool_context(sharing->pool), 8);
    for (uint32_t i = 0; i < shape.count; i++) {
        const uint32_t uses = map_get(&sharing->uses, shape.operands[i].id);
        map_put(sharing->pool, &sharing->uses, shape.operands[i].id, uses == NONE ? 1 : 2);
        if (uses == NONE)
            vec_push(sharing->pool, &sharing->stack, shape.operands[i]);
    }
}

Sharing *sharing_new(Pool *pool, Glossary *glossary, const Formula *formulas, uint32_t count) {
    Sharing *sharing = POOL_NEW(pool, Sharing);
    *sharing = (Sharing){.pool = pool, .glossary = glossary};
    for (uint32_t i = 0; i < count; i++)
        for (count_operands(sharing, formulas[i]); sharing->stack.count;)
            count_operands(sharing, vec_pop(&sharing->stack));
    return sharing;
}

void sharing_print(const Sharing *sharing, Text *text, Formula formula) {
    PrintStyle style = sharing->glossary->style;
    style.names = &sharing->names;
    style.spell_out = true;
    formula_print(text, sharing->glossary->graph, formula, style);
}

/* The formula's width once its operands are ready. Otherwise NONE, and they are scheduled. */
static uint32_t measure(Sharing *sharing, Formula formula) {
    const Graph *graph = sharing->glossary->graph;
    const Shape shape = formula_shape(graph, formula);
    const FormulaKind kind = formula_kind(graph, formula);
    uint32_t width = kind == FORMULA_ATOM || kind == FORMULA_LETTER
                         ? (uint32_t)strlen(formula_name(graph, formula))
                     : shape.kind == SHAPE_NOT ? 1
                                               : 4;
    for (uint32_t i = shape.count; i-- > 0;) {
        const uint32_t part = map_get(&sharing->widths, shape.operands[i].id);
        if (part == NONE)
            vec_push(sharing->pool, &sharing->stack, shape.operands[i]);
        width = part == NONE || width == NONE   ? NONE
                : width + part < WIDEST_COUNTED ? width + part
                                                : WIDEST_COUNTED;
    }
    return width;
}

static void define(Sharing *sharing, Text *text, Formula formula, const char *name, uint32_t indent) {
    text_add_spaces(text, indent);
    text_add(text, "let ");
    const Signs *signs = style_signs(sharing->glossary->style);
    (signs->spell ? signs->spell : text_add)(text, name);
    text_add(text, " = ");
    sharing_print(sharing, text, formula);
    text_add_char(text, '\n');
}

void sharing_define(Sharing *sharing, Text *text, Formula formula, uint32_t indent, bool lasting) {
    Glossary *glossary = sharing->glossary;
    for (measure(sharing, formula); sharing->stack.count;) {
        const Formula top = vec_last(&sharing->stack);
        context_work(pool_context(sharing->pool), 8);
        if (map_has(&sharing->widths, top.id)) {
            sharing->stack.count--;
            continue;
        }
        const char *name = names_get(&glossary->lasting, top);
        const uint32_t width = name ? NAME_WIDTH : measure(sharing, top);
        if (width == NONE)
            continue;
        if (!name && formula_shape(glossary->graph, top).kind != SHAPE_LEAF) {
            name = choose_name(sharing, top, width);
            if (name)
                define(sharing, text, top, name, indent);
            if (name && lasting)
                names_put(glossary->pool, &glossary->lasting, top, name);
        }
        if (name)
            names_put(sharing->pool, &sharing->names, top, name);
        map_put(sharing->pool, &sharing->widths, top.id, name ? NAME_WIDTH : width);
    }
}
