/* A short cut for the steps of long derivations. A formula made only of names, the connectives, [a], <a> and
 * [F!] is put in postfix order, without a tree. Anything else is left to the full parser, as is every error.
 */
#include "syntax/cursor.h"

#include <string.h>

typedef struct {
    Parser *parser;
    const Token *next, *end;
    PlainItem *items, *waiting; /* the output, and the operators and brackets that are open */
    uint32_t count, height;
} Plain;

/* No keyword, nothing that could spell a modality, and no call. */
static bool is_plain_name(const Parser *parser, const Token *token) {
    if (token->kind != TOKEN_NAME || token->name < WORD_COUNT ||
        (token[1].kind == TOKEN_OPEN_ROUND && token[1].glued))
        return false;
    const unsigned char first = (unsigned char)lexicon_text(parser->lexicon, token->name)[0];
    return first < 0xE0 && (!strchr("KMECD", first) || lexicon_is_claimed(parser->lexicon, token->name));
}

static void wait(Plain *plain, PlainKind kind, const Token *token, uint32_t length) {
    plain->waiting[plain->height++] = (PlainItem){kind, *token};
    plain->next += length;
}

/* Takes the prefixes and opening brackets before a name, and the name. */
static bool take_operand(Plain *plain) {
    while (plain->next < plain->end) {
        const Token *token = plain->next;
        const bool square = token->kind == TOKEN_OPEN_SQUARE;
        if (token->kind == TOKEN_NOT) {
            wait(plain, PLAIN_NOT, token, 1);
        } else if (token->kind == TOKEN_OPEN_ROUND) {
            wait(plain, PLAIN_ROUND, token, 1);
        } else if (!square && token->kind != TOKEN_LESS) {
            plain->items[plain->count++] = (PlainItem){PLAIN_NAME, *plain->next++};
            return is_plain_name(plain->parser, token);
        } else if ((is_plain_name(plain->parser, token + 1) || token[1].kind == TOKEN_NUMBER) &&
                   token[2].kind == (square ? TOKEN_CLOSE_SQUARE : TOKEN_GREATER)) {
            wait(plain, square ? PLAIN_BOX : PLAIN_DIAMOND, token + 1, 3);
        } else if (square) {
            wait(plain, PLAIN_SQUARE, token, 1);
        } else {
            return false;
        }
    }
    return false;
}

/* Emits the waiting operators that bind at least as tightly as this one. */
static void release(Plain *plain, PlainKind loosest) {
    while (plain->height && plain->waiting[plain->height - 1].kind <= loosest)
        plain->items[plain->count++] = plain->waiting[--plain->height];
}

static bool top_is(const Plain *plain, PlainKind kind) {
    return plain->height && plain->waiting[plain->height - 1].kind == kind;
}

/* Takes closing brackets and then an operator. False if none follows that it knows. */
static bool take_operator(Plain *plain) {
    for (; plain->next < plain->end && plain->next->kind == TOKEN_CLOSE_ROUND;
         plain->next++, plain->height--) {
        release(plain, PLAIN_IFF);
        if (!top_is(plain, PLAIN_ROUND))
            return false;
    }
    const Token *token = plain->next;
    if (token->kind == TOKEN_BANG && token[1].kind == TOKEN_CLOSE_SQUARE) {
        release(plain, PLAIN_IFF);
        if (!top_is(plain, PLAIN_SQUARE))
            return false;
        plain->height--;
        wait(plain, PLAIN_ANNOUNCE, token, 2);
        return true;
    }
    if (token->kind < TOKEN_AND || token->kind > TOKEN_IFF)
        return false;
    const PlainKind kind = (PlainKind)(PLAIN_AND + (token->kind - TOKEN_AND));
    release(plain, kind >= PLAIN_IMPLIES ? (PlainKind)(kind - 1) : kind);
    if (kind == PLAIN_IFF && top_is(plain, PLAIN_IFF))
        return false;
    wait(plain, kind, token, 1);
    return true;
}

/* It looks a few tokens past the step's end, so they are read first. */
bool parser_plain_formula(Parser *parser, StepSyntax *step) {
    const uint32_t room = parser->limit - parser->next + 1;
    const uint32_t limit = parser->limit;
    parser->limit = NONE;
    parser_peek(parser, room + 2);
    parser->limit = limit;
    vec_reserve(parser->pool, &parser->plain, 2 * (size_t)room);
    const Token *first = parser->tokens.at + parser->next;
    const Token *end = parser->tokens.at + limit;
    Plain plain = {parser, first, end, parser->plain.at, .waiting = parser->plain.at + room};
    do
        if (!take_operand(&plain))
            return false;
    while (take_operator(&plain));
    release(&plain, PLAIN_IFF);
    if (plain.height || plain.next >= end || !is_mention(*plain.next) ||
        (plain.next->name < WORD_COUNT && plain.next->name != WORD_BY))
        return false;
    step->span = (Span){parser->lexer.source, first->start, plain.next[-1].end};
    step->plain = plain.items;
    step->plain_count = plain.count;
    parser->previous = plain.next[-1];
    parser->next += (uint32_t)(plain.next - first);
    return true;
}
