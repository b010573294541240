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

/* Makes `axiom` and `rule` begin statements, as they do in an axiom system. An axiom's body is its formula; a
 * rule's is a list of its premises and then its conclusion. With `= NAME` either has that text and no body.
 */
void parser_read_system(Parser *parser);

Statement parser_statement(Parser *parser);

/* After an error, skips to the next line that begins a statement. In a derivation, that is past its end. */
void parser_recover(Parser *parser, bool in_proof);

/* The next line of the model that `opening` began. */
ModelLine parser_model_line(Parser *parser, Span opening);

/* The text from `start` on as one expression, or as a list of them. The tree lasts as long as the pool. */
const Expr *parser_whole(Parser *parser, uint32_t start, bool list);

typedef enum { PROOF_STEP, PROOF_LET, PROOF_END } ProofItem;

/* What comes next in a derivation: for PROOF_STEP call parser_step, and for PROOF_LET parser_statement.
 * `opening` is the word `proof`, or has no source if the steps are bare. */
ProofItem parser_proof_item(Parser *parser, Span opening);

/* Fills in the label first. After an error, parser_proof_item goes on with the next step. */
void parser_step(Parser *parser, StepSyntax *step);

/* The tree of a step's formula that came in postfix order. */
const Expr *parser_step_tree(Parser *parser);

#endif
