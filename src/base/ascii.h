/* Classes of ASCII characters. Unlike those of <ctype.h>, they do not follow the locale of a program that
 * links palc. */
#ifndef PALC_BASE_ASCII_H
#define PALC_BASE_ASCII_H

#include <stdbool.h>

static inline bool ascii_is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool ascii_is_lower(int c) {
    return c >= 'a' && c <= 'z';
}

static inline bool ascii_is_upper(int c) {
    return c >= 'A' && c <= 'Z';
}

static inline bool ascii_is_letter(int c) {
    return ascii_is_lower(c) || ascii_is_upper(c);
}

static inline bool ascii_is_alphanumeric(int c) {
    return ascii_is_letter(c) || ascii_is_digit(c);
}

static inline bool ascii_is_space(int c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline int ascii_lower(int c) {
    return ascii_is_upper(c) ? c - 'A' + 'a' : c;
}

#endif
