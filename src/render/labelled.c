#include "render/labelled.h"

#include <string.h>

enum { LONGEST_FORMULA = 300, WIDEST_COLUMN = 64 };

const char *twig_reason(Pool *pool, const Signs *signs, const Twig *twig) {
    static const char *const names[] = {[MOVE_ANNOUNCEMENT] = "[!]",
                                        [MOVE_COMMON] = "C",
                                        [MOVE_DIAMOND] = "diamond",
                                        [MOVE_BOX] = "box",
                                        [MOVE_T] = "T",
                                        [MOVE_D] = "D",
                                        [MOVE_4] = "axiom 4",
                                        [MOVE_5] = "axiom 5",
                                        [MOVE_CUT] = "cut",
                                        [MOVE_DENIAL] = "the goal, denied"};
    Text text = text_new(pool);
    text_add(&text, twig->negated ? signs->negation : "");
    if (twig->move <= MOVE_XOR)
        text_add_bytes(&text, signs->binary[twig->move] + 1, strlen(signs->binary[twig->move]) - 2);
    else
        text_add(&text, names[twig->move]);
    for (uint32_t i = 0; i < 2 && twig->from[i] != NONE; i++)
        text_format(&text, "%s%u", i ? ", " : " on ", twig->from[i] + 1);
    text_add(&text, twig->old ? "; loops back" : twig->fulfils ? "; fulfils it" : "");
    return text_string(&text);
}

const char *twig_ending(Pool *pool, const Labelled *tableau, const Twig *twig) {
    const uint32_t *because = twig->because;
    switch (twig->ending) {
    case ENDS_IN_CLASH:
        return because[0] == because[1]
                   ? string_format(pool, "closed by %u", because[0] + 1)
                   : string_format(pool, "closed by %u and %u", because[0] + 1, because[1] + 1);
    case ENDS_IN_LOOP:
        return string_format(pool, "closed: w%u loops back to w%u, so %u is never fulfilled", twig->world,
                             tableau->at[because[0]].world, because[0] + 1);
    case ENDS_OPEN: return "open: this branch gives the countermodel";
    case ENDS_UNEXPLORED: return "not explored";
    default: return NULL;
    }
}

static const char *line_text(Pool *pool, const Graph *graph, const Names *names, const Twig *twig) {
    Text text = text_new(pool);
    PrintStyle style = style_for_people(graph);
    style.names = names;
    style.limit = LONGEST_FORMULA;
    if (!formula_exists(twig->formula))
        return string_format(pool, "w%u -%s-> w%u", twig->world, agent_name(graph, twig->agent),
                             twig->target);
    text_format(&text, "w%u: ", twig->world);
    formula_print(&text, graph, twig->formula, style);
    return text_string(&text);
}

void labelled_print(Text *text, const Graph *graph, const Names *names, const Labelled *tableau,
                    uint32_t indent) {
    static const char *const joints[2][4] = {{"+- ", "+- ", "|  ", "   "}, {"├─ ", "└─ ", "│  ", "   "}};
    const char *const *joint = joints[graph->notation.unicode];
    Pool *scratch = pool_new(graph->context);
    const char **margins = POOL_ARRAY(scratch, const char *, tableau->count); /* of what follows a line */
    const char **rows = POOL_ARRAY(scratch, const char *, tableau->count);
    size_t column = 0;
    if (tableau->count == 0)
        text_format(text, "%*s" TABLEAU_TOO_LARGE "\n", (int)indent, "");
    for (uint32_t i = 0; i < tableau->count; i++) {
        const Twig *twig = &tableau->at[i];
        const Numbers siblings = i ? twig_children(scratch, tableau, twig->parent) : (Numbers){0};
        const bool last = siblings.count > 1 && vec_last(&siblings) == i;
        const char *margin = i ? margins[twig->parent] : "";
        margins[i] = siblings.count > 1 ? string_format(scratch, "%s%s", margin, joint[2 + last]) : margin;
        rows[i] = string_format(scratch, "%s%s%u. %s", margin, siblings.count > 1 ? joint[last] : "", i + 1,
                                line_text(scratch, graph, names, twig));
        const size_t width = utf8_width(rows[i], strlen(rows[i]));
        column = width > column && width <= WIDEST_COLUMN ? width : column;
    }
    for (uint32_t i = 0; i < tableau->count; i++) {
        const Twig *twig = &tableau->at[i];
        const size_t width = utf8_width(rows[i], strlen(rows[i]));
        text_format(text, "%*s%s%*s(%s)\n", (int)indent, "", rows[i],
                    (int)(width < column ? column - width : 0) + 3, "",
                    twig_reason(scratch, style_signs(style_for_people(graph)), twig));
        if (twig->ending == ENDS_NOT)
            continue;
        text_format(text, "%*s%s", (int)indent, "", margins[i]);
        text_add_toned(text,
                       twig->ending == ENDS_OPEN         ? TONE_MARKED
                       : twig->ending == ENDS_UNEXPLORED ? TONE_DOUBTFUL
                                                         : TONE_GOOD,
                       twig_ending(scratch, tableau, twig));
        text_add_char(text, '\n');
    }
    pool_free(scratch);
}
