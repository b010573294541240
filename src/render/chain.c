#include "render/chain.h"

#include "render/json.h"
#include "render/latex.h"

#include <string.h>

enum { LONGEST_LINE = 400 };

/* A link's formula, in three pieces. */
typedef struct {
    const char *before, *marked, *after;
} Pieces;

static const char *printed(Pool *pool, const Graph *graph, Formula formula, PrintStyle style) {
    Text text = text_new(pool);
    formula_print(&text, graph, formula, style);
    return text_string(&text);
}

static Pieces pieces_of(Pool *pool, const Graph *graph, const Chain *chain, const ChainLink *link,
                        PrintStyle style) {
    const char *marked = printed(pool, graph, link->rewrite.before, style);
    PrintedParts parts = {0};
    style.parts = &parts;
    const char *context = printed(pool, graph, link->context, style);
    for (uint32_t i = 0; i < parts.count; i++)
        if (formula_equal(parts.at[i].formula, chain->hole))
            return (Pieces){pool_string(pool, context, parts.at[i].start), marked, context + parts.at[i].end};
    return (Pieces){context, marked, ""};
}

bool chain_is_readable(Pool *pool, const Graph *graph, const Chain *chain, Formula result) {
    const PrintStyle style = {.limit = LONGEST_LINE};
    bool readable = chain->whole && strlen(printed(pool, graph, result, style)) <= LONGEST_LINE;
    for (uint32_t i = 0; readable && i < chain->links.count; i++) {
        const Pieces pieces = pieces_of(pool, graph, chain, &chain->links.at[i], style);
        readable = strlen(pieces.before) + strlen(pieces.marked) + strlen(pieces.after) <= LONGEST_LINE;
    }
    return readable;
}

void chain_print(Text *text, const Graph *graph, const Chain *chain, Formula result) {
    const PrintStyle style = style_for_people(graph);
    const char *sign = style_signs(style)->binary[SHAPE_IFF - SHAPE_AND];
    const size_t margin = 1 + utf8_width(sign, strlen(sign));
    for (uint32_t i = 0; i < chain->links.count; i++) {
        const Pieces pieces = pieces_of(text->pool, graph, chain, &chain->links.at[i], style);
        text_format(text, "%*s%s%s", i ? 1 : (int)margin, "", i ? sign : "", pieces.before);
        text_add_toned(text, TONE_MARKED, pieces.marked);
        text_format(text, "%s\n", pieces.after);
        text_add_spaces(text, margin + utf8_width(pieces.before, strlen(pieces.before)));
        for (size_t j = utf8_width(pieces.marked, strlen(pieces.marked)); j > 0; j--)
            text_add_char(text, '^');
        text_format(text, " %s\n", axiom_facts(chain->links.at[i].rewrite.axiom)->name);
    }
    if (chain->links.count)
        text_format(text, " %s%s\n", sign, printed(text->pool, graph, result, style));
}

/* The part is marked by colour and by corners, since an underline could not be broken across lines. */
void chain_latex(Text *text, const Graph *graph, const Chain *chain, Formula result) {
    const PrintStyle style = latex_style(graph);
    latex_begin_steps(text);
    for (uint32_t i = 0; i <= chain->links.count; i++) {
        const Pieces pieces = i < chain->links.count
                                  ? pieces_of(text->pool, graph, chain, &chain->links.at[i], style)
                                  : (Pieces){0};
        const char *math =
            pieces.marked
                ? string_format(text->pool, "%s\\begingroup\\color{blue}\\llcorner %s\\lrcorner\\endgroup %s",
                                pieces.before, pieces.marked, pieces.after)
                : printed(text->pool, graph, result, style);
        latex_step(text, i ? "↔" : "", math,
                   i ? axiom_facts(chain->links.at[i - 1].rewrite.axiom)->name : "");
    }
    latex_end_steps(text);
}

void chain_json(Text *text, const Graph *graph, const Chain *chain) {
    json_open(text, "chain", '[');
    for (uint32_t i = 0; i < chain->links.count; i++) {
        const Pieces pieces = pieces_of(text->pool, graph, chain, &chain->links.at[i], (PrintStyle){0});
        json_open(text, NULL, '{');
        json_string(text, "axiom", axiom_facts(chain->links.at[i].rewrite.axiom)->name);
        json_string(text, "before", pieces.before);
        json_string(text, "part", pieces.marked);
        json_string(text, "after", pieces.after);
        json_close(text, '}');
    }
    json_close(text, ']');
}
