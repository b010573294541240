/* Reading and writing files for a job. The path `-` is standard input or output. */
#ifndef PALC_CLI_FILES_H
#define PALC_CLI_FILES_H

#include "base/source.h"
#include "base/text.h"

const Source *files_read(Pool *pool, const char *path, Span where);

/* Writes the whole file or leaves it as it was. */
void files_write(Pool *pool, const char *path, const Text *text, const Source *const *inputs,
                 uint32_t input_count);

#endif
