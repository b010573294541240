#include "syntax/intohylo.h"

#include "base/ascii.h"
#include "base/text.h"

#include <string.h>

/* Loosest first. Every binary connective groups to the right. */
typedef enum {
    SIGN_BRACKET,
    SIGN_IFF,
    SIGN_IMPLIES,
    SIGN_OR,
    SIGN_AND,
    SIGN_NOT,
    SIGN_BOX,
    SIGN_DIAMOND
} SignKind;

/* A connective that waits for its last operand. */
typedef struct {
    SignKind kind;
    uint32_t position;
    Formula left;
    Agent agent;
} Pending;

typedef struct {
    Pool *pool;
    Graph *graph;
    const Source *source;
    uint32_t position;
    VEC(Pending) pending;
    Text word;
} Reader;

static char peek(Reader *reader) {
    while (ascii_is_space(reader->source->text[reader->position]))
        reader->position++;
    return reader->source->text[reader->position];
}

static bool accept(Reader *reader, const char *sign) {
    const size_t length = strlen(sign);
    if (peek(reader) != sign[0] || strncmp(reader->source->text + reader->position, sign, length) != 0)
        return false;
    reader->position += (uint32_t)length;
    return true;
}

static _Noreturn void expected(Reader *reader, const char *what) {
    const bool at_end = peek(reader) == '\0';
    uint32_t code = 0;
    Span span = {reader->source, reader->position, reader->position};
    context_note(reader->graph->context, "InToHyLo has true, false, atoms, ~, [r1], <r1>, &, |, -> and <->");
    if (at_end) {
        while (span.start > 0 && ascii_is_space(reader->source->text[span.start - 1]))
            span.end = --span.start;
        context_error(reader->graph->context, span, "expected %s, but the text ends", what);
    }
    do
        span.end += utf8_decode(reader->source->text + span.end, &code);
    while (code < 0x80 && ascii_is_alphanumeric((int)code) &&
           ascii_is_alphanumeric(reader->source->text[span.end]));
    context_error(reader->graph->context, span, "expected %s, but found `%s`", what,
                  span_quote(reader->pool, span));
}

/* Empty if no word begins here. */
static const char *peek_word(Reader *reader) {
    const bool begins = ascii_is_letter(peek(reader));
    const char *start = reader->source->text + reader->position;
    size_t length = 0;
    while (begins && (ascii_is_alphanumeric(start[length]) || start[length] == '_'))
        length++;
    text_truncate(&reader->word, 0);
    text_add_bytes(&reader->word, start, length);
    return text_string(&reader->word);
}

static bool accept_word(Reader *reader, const char *word) {
    return strcmp(peek_word(reader), word) == 0 && accept(reader, word);
}

static const char *take_word(Reader *reader, const char *what) {
    const char *word = peek_word(reader);
    if (!word[0] || strcmp(word, "begin") == 0 || strcmp(word, "end") == 0)
        expected(reader, what);
    reader->position += (uint32_t)reader->word.length;
    return word;
}

/* Reads prefixes and opening brackets up to an atom, and returns that. */
static Formula read_operand(Reader *reader) {
    for (char c = peek(reader); c && strchr("(~[<", c); c = peek(reader)) {
        Pending prefix = {c == '(' ? SIGN_BRACKET : SIGN_NOT, .position = reader->position++};
        if (c == '[' || c == '<') {
            prefix.kind = c == '[' ? SIGN_BOX : SIGN_DIAMOND;
            prefix.agent = graph_agent(reader->graph, take_word(reader, "a relation such as r1"));
            if (!accept(reader, c == '[' ? "]" : ">"))
                expected(reader, c == '[' ? "`]`" : "`>`");
        }
        vec_push(reader->pool, &reader->pending, prefix);
    }
    const char *word = take_word(reader, "a formula");
    if (strcmp(word, "true") == 0)
        return TRUE_FORMULA;
    return strcmp(word, "false") == 0 ? FALSE_FORMULA : formula_atom(reader->graph, word);
}

/* Applies the pending connectives that bind more tightly than `kind`. */
static Formula reduce(Reader *reader, Formula operand, SignKind kind) {
    Graph *graph = reader->graph;
    while (reader->pending.count && vec_last(&reader->pending).kind > kind) {
        const Pending top = vec_pop(&reader->pending);
        switch (top.kind) {
        case SIGN_IFF: operand = formula_iff(graph, top.left, operand); break;
        case SIGN_IMPLIES: operand = formula_implies(graph, top.left, operand); break;
        case SIGN_OR: operand = formula_or(graph, top.left, operand); break;
        case SIGN_AND: operand = formula_and(graph, top.left, operand); break;
        case SIGN_NOT: operand = formula_not(graph, operand); break;
        case SIGN_BOX: operand = formula_box(graph, top.agent, operand); break;
        default: operand = formula_diamond(graph, top.agent, operand);
        }
    }
    return operand;
}

/* SIGN_BRACKET if no connective follows. */
static SignKind read_connective(Reader *reader) {
    static const char *const signs[] = {
        [SIGN_IFF] = "<->", [SIGN_IMPLIES] = "->", [SIGN_OR] = "|", [SIGN_AND] = "&"};
    SignKind kind = SIGN_AND;
    while (kind > SIGN_BRACKET && !accept(reader, signs[kind]))
        kind--;
    return kind;
}

Formula intohylo_read(Graph *graph, const Source *source) {
    Pool *pool = pool_new(graph->context);
    Reader reader = {.pool = pool, .graph = graph, .source = source, .word = text_new(pool)};
    const bool framed = accept_word(&reader, "begin");
    Formula formula = read_operand(&reader);
    for (;;) {
        const SignKind kind = read_connective(&reader);
        formula = reduce(&reader, formula, kind);
        if (kind != SIGN_BRACKET) {
            vec_push(pool, &reader.pending, (Pending){kind, .left = formula});
            formula = read_operand(&reader);
        } else if (reader.pending.count == 0) {
            break;
        } else if (accept(&reader, ")")) {
            reader.pending.count--;
        } else {
            const uint32_t opener = vec_last(&reader.pending).position;
            const Place place = span_place((Span){source, opener, opener});
            expected(&reader, string_format(pool, "a connective, or `)` for the `(` at line %u, column %u",
                                            place.line, place.column));
        }
    }
    if (framed && !accept_word(&reader, "end"))
        expected(&reader, "a connective or `end`");
    if (peek(&reader))
        expected(&reader, framed ? "nothing after `end`" : "a connective");
    pool_free(pool);
    return formula;
}
