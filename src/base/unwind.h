/* Leaving a task from any depth. WebAssembly has no setjmp, so the page's build has its own version of this.
 */
#ifndef PALC_BASE_UNWIND_H
#define PALC_BASE_UNWIND_H

#include "base/context.h"

/* Runs the task until it returns or calls unwind_leave. Meanwhile `*way_out` holds what that needs. */
void unwind_try(void **way_out, Task *task, void *data);

_Noreturn void unwind_leave(void *way_out);

#endif
