/* A line on the terminal that says what palc is doing, once it has been silent for a second; and Ctrl-C. */
#ifndef PALC_CLI_PROGRESS_H
#define PALC_CLI_PROGRESS_H

#include "base/context.h"

typedef struct {
    bool on_terminal, showing;
    double began, due;
} Progress;

/* Makes itself the context's watcher. */
void progress_begin(Progress *progress, Context *context);

/* Clears the line, before anything else is printed. */
void progress_erase(Progress *progress);

#endif
