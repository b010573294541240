/* Arithmetic on 64-bit integers, without undefined behaviour. */
#ifndef PALC_THEORY_NUMBERS_H
#define PALC_THEORY_NUMBERS_H

#include "syntax/tree.h"

typedef enum {
    NUMBER_FINE,
    NUMBER_OVERFLOWS,
    NUMBER_DIVIDES_BY_ZERO,
    NUMBER_NEGATIVE_EXPONENT
} NumberTrouble;

/* The operator is one from OP_PLUS to OP_LCM. A quotient rounds down, so a remainder has the divisor's sign.
 */
NumberTrouble number_apply(Operator op, int64_t a, int64_t b, int64_t *result);

#endif
