/* The pictures of a job: for --svg, --dot, --latex and --pictures. */
#ifndef PALC_API_PICTURES_H
#define PALC_API_PICTURES_H

#include "api/run.h"
#include "draw/formats.h"

/* The most worlds that any output of the job can show; 0 if it wants no picture. */
uint32_t pictures_limit(const Job *job);

/* Adds a figure, or NULL for one that is too large, to the files of --svg and --dot. */
void pictures_keep(Run *run, const Figure *figure);

/* Puts it into a report in LaTeX or JSON, if that is wanted. */
void pictures_report(Run *run, Text *text, const Figure *figure);

void pictures_write(Run *run);

#endif
