/* base/unwind.h by JavaScript's exceptions, since wasi-libc has no setjmp. */
#include "base/unwind.h"

#include "web/exports.h"
#include "web/imports.h"

typedef struct {
    Task *task;
    void *data;
} Attempt;

void web_attempt(void *attempt) {
    const Attempt *what = attempt;
    what->task(what->data);
}

/* An exception leaves the stack pointer where it was thrown. `attempt` gives this function a frame, so its
 * return puts the pointer back. */
void unwind_try(void **way_out, Task *task, void *data) {
    Attempt attempt = {task, data};
    *way_out = &attempt;
    page_try(&attempt);
    *way_out = NULL;
}

void unwind_leave(void *way_out) {
    page_leave(way_out);
}
