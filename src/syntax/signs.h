/* The spellings of the connectives, in Unicode and LaTeX, for lexer.c. */
#ifndef PALC_SYNTAX_SIGNS_H
#define PALC_SYNTAX_SIGNS_H

#include "syntax/lexer.h"

typedef struct {
    const char *text;
    TokenKind kind;
    const char *name; /* for TOKEN_NAME: how the name begins */
} Sign;

/* The sign that the text begins with, or NULL. */
const Sign *sign_at(const char *text);

/* The length of LaTeX that only sets spacing or size, such as `$`, `\,` or `\left`; else 0. `separates` says
 * whether it stands for a space. */
uint32_t latex_filler(const char *text, bool *separates);

/* The length of a command that only sets a font, with its opening brace, as in `\mathit{`; else 0. */
uint32_t latex_font(const char *text);

#endif
