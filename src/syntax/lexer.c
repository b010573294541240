#include "syntax/lexer.h"

#include "base/nearest.h"
#include "formula/greek.h"

#include <string.h>

typedef struct {
    const char *text;
    TokenKind kind;
    const char *name; /* for TOKEN_NAME: how the name begins */
} Sign;

/* Beside those of lone_sign. Where one begins another, the longer comes first. */
static const Sign signs[] = {

    {"->", TOKEN_IMPLIES, 0},   {"&&", TOKEN_AND, 0},        {"..", TOKEN_RANGE, 0},
    {"||", TOKEN_OR, 0},        {"<->", TOKEN_IFF, 0},       {"<=>", TOKEN_IFF, 0},
    {"<=", TOKEN_AT_MOST, 0},   {"<", TOKEN_LESS, 0},        {">=", TOKEN_AT_LEAST, 0},
    {">", TOKEN_GREATER, 0},    {"!=", TOKEN_UNEQUAL, 0},    {"!", TOKEN_BANG, 0},
    {"{", TOKEN_OPEN_BRACE, 0}, {"}", TOKEN_CLOSE_BRACE, 0}, {"=>", TOKEN_IMPLIES, 0},
    {"=", TOKEN_EQUAL, 0},      {"*", TOKEN_STAR, 0},        {"+", TOKEN_PLUS, 0},
    {"-", TOKEN_MINUS, 0},      {"/\\", TOKEN_AND, 0},       {"\\/", TOKEN_OR, 0},
    {"/", TOKEN_SLASH, 0},      {"^", TOKEN_CARET, 0},       {"?", TOKEN_QUESTION, 0},
    {":", TOKEN_COLON, 0},      {";", TOKEN_SEMICOLON, 0},   {"¬", TOKEN_NOT, 0},
    {"∧", TOKEN_AND, 0},        {"∨", TOKEN_OR, 0},          {"→", TOKEN_IMPLIES, 0},
    {"⊃", TOKEN_IMPLIES, 0},    {"⇒", TOKEN_IMPLIES, 0},     {"↔", TOKEN_IFF, 0},
    {"≡", TOKEN_IFF, 0},        {"⇔", TOKEN_IFF, 0},         {"⊤", TOKEN_TRUE, 0},
    {"⊥", TOKEN_FALSE, 0},      {"⟨", TOKEN_OPEN_ANGLE, 0},  {"⟩", TOKEN_CLOSE_ANGLE, 0},
    {"⊢", TOKEN_TURNSTILE, 0},  {"∀", TOKEN_FORALL, 0},      {"∃", TOKEN_EXISTS, 0},
    {"∈", TOKEN_ELEMENT, 0},    {"≠", TOKEN_UNEQUAL, 0},     {"≤", TOKEN_AT_MOST, 0},
    {"≥", TOKEN_AT_LEAST, 0},   {"□", TOKEN_NAME, "□"},      {"◻", TOKEN_NAME, "□"},
    {"◇", TOKEN_NAME, "◇"},     {"◊", TOKEN_NAME, "◇"},      {"\\hat{K}", TOKEN_NAME, "K̂"}};

static const Sign commands[] = {{"\\top", TOKEN_TRUE, 0},
                                {"\\bot", TOKEN_FALSE, 0},
                                {"\\neg", TOKEN_NOT, 0},
                                {"\\lnot", TOKEN_NOT, 0},
                                {"\\land", TOKEN_AND, 0},
                                {"\\wedge", TOKEN_AND, 0},
                                {"\\lor", TOKEN_OR, 0},
                                {"\\vee", TOKEN_OR, 0},
                                {"\\to", TOKEN_IMPLIES, 0},
                                {"\\rightarrow", TOKEN_IMPLIES, 0},
                                {"\\leftrightarrow", TOKEN_IFF, 0},
                                {"\\vdash", TOKEN_TURNSTILE, 0},
                                {"\\Box", TOKEN_NAME, "□"},
                                {"\\Diamond", TOKEN_NAME, "◇"}};

static bool is_digit(uint32_t code) {
    return code >= '0' && code <= '9';
}

static bool is_ascii_letter(uint32_t code) {
    return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

static bool is_space(uint32_t code) {
    return code == ' ' || (code >= '\t' && code <= '\f') || code == 0xA0 ||
           (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x205F || code == 0x3000 ||
           code == 0xFEFF;
}

/* Letters of any script: all but the blocks of Unicode that hold punctuation and signs. */
static bool is_letter(uint32_t code) {
    static const uint32_t others[][2] = {
        {0xD7, 0xD7},     {0xF7, 0xF7},     {0x2C2, 0x2FF},   {0x37E, 0x37E},     {0x2000, 0x207F},
        {0x20A0, 0x2BFF}, {0x2E00, 0x2E7F}, {0x3000, 0x3004}, {0x3008, 0x3020},   {0xE000, 0xF8FF},
        {0xFE00, 0xFE6F}, {0xFEFF, 0xFF65}, {0xFFE0, 0xFFFF}, {0x1D000, 0x1D7FF}, {0x1F000, 0x1FFFF}};
    if (code < 0xC0)
        return is_ascii_letter(code) || code == '_';
    for (uint32_t i = 0; i < COUNT_OF(others); i++)
        if (code >= others[i][0] && code <= others[i][1])
            return false;
    return true;
}

static uint32_t peek_character(const Lexer *lexer, uint32_t *size) {
    const char *here = lexer->source->text + lexer->position;
    uint32_t code = (unsigned char)*here;
    *size = code < 0x80 ? 1 : utf8_decode(here, &code);
    return code;
}

static void skip_blanks(Lexer *lexer, Token *token) {
    const char *text = lexer->source->text;
    for (uint32_t size = 0;; lexer->position += size) {
        const uint32_t code = peek_character(lexer, &size);
        if (code == '#')
            size = (uint32_t)strcspn(text + lexer->position, "\n");
        else if (!is_space(code))
            return;
        token->starts_line = token->starts_line || code == '\n';
        token->glued = false;
    }
}

/* Reads the rest of a name that begins as `head` does. */
static uint32_t read_name(Lexer *lexer, const char *head, bool more) {
    Lexicon *lexicon = lexer->lexicon;
    Text *spelling = &lexicon->spelling;
    const char *start = lexer->source->text + lexer->position;
    const unsigned char *end = (const unsigned char *)start;
    while (is_ascii_letter(*end) || is_digit(*end) || *end == '_' || *end == '\'')
        end++;
    if (!head[0] && *end < 0x80) { /* it is spelt as it stands */
        const size_t length = (size_t)((const char *)end - start);
        lexer->position += (uint32_t)length;
        return interner_add(lexicon->pool, &lexicon->names, start, length);
    }
    text_truncate(spelling, 0);
    text_add(spelling, head);
    for (uint32_t size = 0; more; lexer->position += size) {
        const uint32_t code = peek_character(lexer, &size);
        if (!is_letter(code) && !is_digit(code) && code != '\'')
            break;
        text_add_bytes(spelling, greek_usual_form(lexer->source->text + lexer->position), size);
    }
    return interner_add(lexicon->pool, &lexicon->names, spelling->bytes, spelling->length);
}

static void read_word(Lexer *lexer, Token *token) {
    static const TokenKind reserved[] = {TOKEN_TRUE, TOKEN_FALSE,  TOKEN_NOT,    TOKEN_AND, TOKEN_OR,
                                         TOKEN_XOR,  TOKEN_FORALL, TOKEN_EXISTS, TOKEN_IF,  TOKEN_KNOWS};
    token->name = read_name(lexer, "", true);
    const char *text = lexicon_text(lexer->lexicon, token->name);
    if (is_digit((unsigned char)text[0]))
        token->kind = text[strspn(text, "0123456789")] ? TOKEN_LABEL : TOKEN_NUMBER;
    else if (token->name >= WORD_TRUE && token->name < WORD_COUNT)
        token->kind = (uint8_t)reserved[token->name - WORD_TRUE];
    else
        token->kind = TOKEN_NAME;
}

static void accept_sign(Lexer *lexer, Token *token, const Sign *sign) {
    lexer->position += sign->text[1] ? (uint32_t)strlen(sign->text) : 1;
    token->kind = (uint8_t)sign->kind;
    if (sign->name)
        token->name = read_name(lexer, sign->name, lexer->source->text[lexer->position] == '_');
}

static void read_command(Lexer *lexer, Token *token) {
    const char *text = lexer->source->text + lexer->position;
    uint32_t length = 1;
    while (is_ascii_letter((unsigned char)text[length]))
        length++;
    for (uint32_t i = 0; i < COUNT_OF(commands); i++)
        if (strlen(commands[i].text) == length && memcmp(commands[i].text, text, length) == 0) {
            accept_sign(lexer, token, &commands[i]);
            return;
        }
    lexer->position += length;
    const char *letter = greek_from_command(text + 1, length - 1);
    if (letter) {
        token->kind = TOKEN_NAME;
        token->name = read_name(lexer, letter, true);
    }
}

static bool begins_with(const char *text, const char *head) {
    while (*head && *head == *text)
        head++, text++;
    return !*head;
}

static void read_sign(Lexer *lexer, Token *token, uint32_t size) {
    const char *text = lexer->source->text + lexer->position;
    for (uint32_t i = 0; i < COUNT_OF(signs); i++)
        if (signs[i].text[0] == text[0] && begins_with(text, signs[i].text)) {
            accept_sign(lexer, token, &signs[i]);
            return;
        }
    if (text[0] == '\\') {
        read_command(lexer, token);
    } else if (text[0] == '"') {
        const uint32_t length = 1 + (uint32_t)strcspn(text + 1, "\"\n");
        token->kind = text[length] == '"' ? TOKEN_STRING : TOKEN_BAD;
        lexer->position += length + (text[length] == '"');
    } else {
        lexer->position += size;
    }
}

/* The commonest signs, where no longer one can begin so; else TOKEN_END. */
static TokenKind lone_sign(const char *text) {
    switch (text[0]) {
    case '(': return TOKEN_OPEN_ROUND;
    case ')': return TOKEN_CLOSE_ROUND;
    case '[': return TOKEN_OPEN_SQUARE;
    case ']': return TOKEN_CLOSE_SQUARE;
    case '~': return TOKEN_NOT;
    case ',': return TOKEN_COMMA;
    case '&': return text[1] == '&' ? TOKEN_END : TOKEN_AND;
    case '|': return text[1] == '|' ? TOKEN_END : TOKEN_OR;
    case '.': return text[1] == '.' ? TOKEN_END : TOKEN_DOT;
    default: return TOKEN_END;
    }
}

Token lexer_next(Lexer *lexer) {
    Token token = {.kind = TOKEN_BAD, .starts_line = lexer->position == 0, .glued = true, .name = NONE};
    const uint32_t before = lexer->position;
    const char *text = lexer->source->text;
    for (; text[lexer->position] == ' '; lexer->position++)
        token.glued = false;
    if (text[lexer->position] <= '#' || (unsigned char)text[lexer->position] >= 0x80)
        skip_blanks(lexer, &token);
    token.start = lexer->position;
    const TokenKind sign = lone_sign(text + lexer->position);
    if (sign != TOKEN_END) {
        token.kind = (uint8_t)sign;
        token.end = ++lexer->position;
        return token;
    }
    uint32_t size = 0;
    const uint32_t code = peek_character(lexer, &size);
    if (code == 0)
        token.kind = TOKEN_END;
    else if (is_letter(code) || is_digit(code))
        read_word(lexer, &token);
    else
        read_sign(lexer, &token, size);
    token.end = lexer->position;
    context_work(pool_context(lexer->lexicon->pool), 4 + (uint64_t)(token.end - before));
    return token;
}

void lexer_complain(const Lexer *lexer, Token token) {
    Context *context = pool_context(lexer->lexicon->pool);
    const Span span = {lexer->source, token.start, token.end};
    const char *text = span_quote(lexer->lexicon->pool, span);
    uint32_t code = 0;
    utf8_decode(lexer->source->text + token.start, &code);
    if (code == '"') {
        context_note(context, "close it with \" on the same line");
        context_error(context, span, "this text in quotes has no end");
    }
    if (code == '\\') {
        Nearest nearest = nearest_to(text);
        for (uint32_t i = 0; i < COUNT_OF(commands); i++)
            nearest_consider(&nearest, commands[i].text);
        if (nearest.best)
            context_note(context, "did you mean `%s`?", nearest.best);
        else
            context_note(context,
                         "the connectives are ~ & | -> <->, or \\neg \\land \\lor \\to \\leftrightarrow");
        context_error(context, span, "unknown LaTeX command `%s`", text);
    }
    context_note(context, "%s",
                 code == '%' ? "a remainder is `x mod 2`, and # starts a comment"
                             : "the connectives are ~ & | -> <->, and # starts a comment");
    if (code < ' ' || (code >= 0x7F && code < 0xA0))
        context_error(context, span, "the control character U+%04X has no meaning here", code);
    context_error(context, span, "the character `%s` (U+%04X) has no meaning here", text, code);
}
