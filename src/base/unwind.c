#include "base/unwind.h"

#include <setjmp.h>

void unwind_try(void **way_out, Task *task, void *data) {
    jmp_buf target;
    *way_out = &target;
    if (setjmp(target) == 0)
        task(data);
    *way_out = NULL;
}

void unwind_leave(void *way_out) {
    longjmp(*(jmp_buf *)way_out, 1);
}
