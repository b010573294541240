/* Errors and warnings, for people and for programs. */
#ifndef PALC_RENDER_DIAGNOSTIC_H
#define PALC_RENDER_DIAGNOSTIC_H

#include "base/source.h"
#include "base/text.h"

/* `file:line:column: severity: message`, then the line with a caret under the span, then the note. */
void diagnostic_print(Text *text, const char *severity, const Diagnostic *diagnostic);

/* The members file, line, column, message and perhaps note, for an object that is open. */
void diagnostic_json(Text *text, const Diagnostic *diagnostic);

/* A member that lists them. */
void diagnostics_json(Text *text, const char *key, const Diagnostic *diagnostics, uint32_t count);

#endif
