/* The few things that ISO C cannot do. */
#ifndef PALC_CLI_PLATFORM_H
#define PALC_CLI_PLATFORM_H

#include "base/pool.h"

bool platform_exists(const char *path);

/* Whether the path itself is an ordinary file, and not a link, a folder, a device or a pipe. */
bool platform_is_plain_file(const char *path);

/* The path with its links followed, or as it is if it leads to no file. */
const char *platform_link_target(Pool *pool, const char *path);

/* The running program's path, free of links, or NULL if the system does not tell. */
const char *platform_executable(Pool *pool);

bool platform_same_file(const char *path, const char *other);

/* Makes a closed pipe or a file size limit an error of the write, not the end of the process. */
void platform_survive_failed_writes(void);

/* Whether standard error, or else standard output, is a terminal that can redraw a line. */
bool platform_is_terminal(bool errors);

/* After this, the first Ctrl-C only makes platform_was_interrupted true. A second ends the process. */
void platform_catch_interrupt(void);
bool platform_was_interrupted(void);

#endif
