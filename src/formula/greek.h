/* The Greek letters, which stand for any formula, and their names in LaTeX. */
#ifndef PALC_FORMULA_GREEK_H
#define PALC_FORMULA_GREEK_H

#include <stdbool.h>
#include <stddef.h>

/* The letter that `\command` types, or NULL. */
const char *greek_from_command(const char *command, size_t length);

/* The usual form of a letter that has two, such as φ for ϕ, which is as long. Otherwise `text` itself. */
const char *greek_usual_form(const char *text);

/* The command that types the first character of `name`, which takes two bytes; or NULL. */
const char *greek_command(const char *name);

/* Whether the name is one Greek letter, with perhaps digits, primes, a subscript or indices after it. */
bool greek_is_letter(const char *name);

#endif
