/* What page/engine.js calls, beside malloc. An instance of the module runs one command line. */
#ifndef PALC_WEB_EXPORTS_H
#define PALC_WEB_EXPORTS_H

/* Like main: the first argument is the program's name, and the result is the exit status. */
int web_run(int count, const char *const *arguments);

/* Runs the task that page_try was given. */
void web_attempt(void *attempt);

#endif
