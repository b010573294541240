/* Reads a .pal text one statement at a time, so that a long derivation never exists as one tree. Nothing
 * recurses on the depth of the input. A mistake raises a located input error. */
#ifndef PALC_SYNTAX_PARSER_H
#define PALC_SYNTAX_PARSER_H

#include "syntax/lexer.h"
#include "syntax/tree.h"

typedef struct Parser Parser;

/* The trees of definitions and premises last as long as the pool; any other only until the parser's next
 * call. */
Parser *parser_new(Pool *pool, Lexicon *lexicon, const Source *source);
void parser_free(Parser *parser);

Statement parser_statement(Parser *parser);

/* The text from `start` on as one expression, or as a list of them. The tree lasts as long as the pool. */
const Expr *parser_whole(Parser *parser, uint32_t start, bool list);

typedef enum { PROOF_STEP, PROOF_LET, PROOF_END } ProofItem;

/* What comes next in a derivation: for PROOF_STEP call parser_step, and for PROOF_LET parser_statement.
 * `opening` is the word `proof`, or has no source if the steps are bare. */
ProofItem parser_proof_item(Parser *parser, Span opening);

/* Fills in the label first. After an error, parser_proof_item goes on with the next step. */
void parser_step(Parser *parser, StepSyntax *step);

#endif
