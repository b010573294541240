#include "theory/numbers.h"

static NumberTrouble multiply(int64_t a, int64_t b, int64_t *result) {
    const bool small = a >= INT32_MIN && a <= INT32_MAX && b >= INT32_MIN && b <= INT32_MAX;
    if (!small && (a > 0 ? (b > 0 ? a > INT64_MAX / b : b < INT64_MIN / a)
                         : (b > 0 ? a < INT64_MIN / b : a != 0 && b < INT64_MAX / a)))
        return NUMBER_OVERFLOWS;
    *result = a * b;
    return NUMBER_FINE;
}

static NumberTrouble power(int64_t base, int64_t exponent, int64_t *result) {
    if (exponent < 0)
        return NUMBER_NEGATIVE_EXPONENT;
    for (*result = 1; exponent > 0; exponent /= 2)
        if ((exponent % 2 && multiply(*result, base, result)) ||
            (exponent > 1 && multiply(base, base, &base)))
            return NUMBER_OVERFLOWS;
    return NUMBER_FINE;
}

static NumberTrouble divide(Operator op, int64_t a, int64_t b, int64_t *result) {
    if (b == 0)
        return NUMBER_DIVIDES_BY_ZERO;
    if (b == -1)
        return multiply(a, op == OP_MOD ? 0 : -1, result);
    const bool adjust = a % b != 0 && (a < 0) != (b < 0);
    *result = op == OP_MOD ? a % b + (adjust ? b : 0) : a / b - adjust;
    return NUMBER_FINE;
}

static NumberTrouble magnitude(int64_t a, int64_t *result) {
    return multiply(a, a < 0 ? -1 : 1, result);
}

static NumberTrouble common_divisor(int64_t a, int64_t b, int64_t *result) {
    while (b != 0) {
        const int64_t rest = b == -1 ? 0 : a % b;
        a = b;
        b = rest;
    }
    return magnitude(a, result);
}

static NumberTrouble common_multiple(int64_t a, int64_t b, int64_t *result) {
    if (common_divisor(a, b, result) || (*result && multiply(a / *result, b, result)))
        return NUMBER_OVERFLOWS;
    return magnitude(*result, result);
}

NumberTrouble number_apply(Operator op, int64_t a, int64_t b, int64_t *result) {
    *result = 0;
    switch (op) {
    case OP_PLUS:
        if (b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b)
            return NUMBER_OVERFLOWS;
        *result = a + b;
        return NUMBER_FINE;
    case OP_MINUS:
        if (b < 0 ? a > INT64_MAX + b : a < INT64_MIN + b)
            return NUMBER_OVERFLOWS;
        *result = a - b;
        return NUMBER_FINE;
    case OP_TIMES: return multiply(a, b, result);
    case OP_POWER: return power(a, b, result);
    case OP_MIN: *result = a < b ? a : b; return NUMBER_FINE;
    case OP_MAX: *result = a > b ? a : b; return NUMBER_FINE;
    case OP_GCD: return common_divisor(a, b, result);
    case OP_LCM: return common_multiple(a, b, result);
    default: return divide(op, a, b, result);
    }
}
