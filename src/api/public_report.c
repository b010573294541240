/* Reading the verdicts back from a JSON report, so that the two can never disagree. The text is what
 * render/json.c wrote: well formed, and with `\u` only for a control character or U+FFFD. */
#include "api/public.h"

#include <stdlib.h>
#include <string.h>

static const char *after_string(const char *c) {
    for (c++; *c && *c != '"'; c++)
        c += c[0] == '\\' && c[1];
    return c + (*c != '\0');
}

/* The item after this one in its array or object, or NULL. */
static const char *next_item(const char *c) {
    size_t depth = 0;
    while (*c && (depth > 0 || !strchr(",]}", *c))) {
        depth += *c == '[' || *c == '{';
        depth -= *c == ']' || *c == '}';
        c = *c == '"' ? after_string(c) : c + 1;
    }
    return *c == ',' ? c + strspn(c, ", \n") : NULL;
}

/* The first item of what opens with this bracket, or NULL. */
static const char *first_item(const char *c, char bracket) {
    return c && *c == bracket && !strchr("]}", c[1]) ? c + 1 : NULL;
}

static const char *find_member(const char *object, const char *key) {
    const size_t length = strlen(key);
    for (const char *c = first_item(object, '{'); c; c = next_item(c))
        if (strncmp(c + 1, key, length) == 0 && c[length + 1] == '"')
            return c + length + strspn(c + length + 1, "\":") + 2;
    return NULL;
}

/* Returns the last character of the escape. */
static const char *add_escape(Text *text, const char *c) {
    char digits[sizeof "fffd"] = {0};
    if (c[1] != 'u') {
        text_add_bytes(text, c[1] == 'n' ? "\n" : c + 1, 1);
        return c + 1;
    }
    const unsigned long code = strtoul(memcpy(digits, c + 2, sizeof digits - 1), NULL, 16);
    if (code < ' ')
        text_add_char(text, (char)code);
    else
        text_add(text, "\xEF\xBF\xBD");
    return c + sizeof digits;
}

/* "" if there is no such string. */
static const char *member_string(Text *scratch, const char *object, const char *key) {
    const char *c = find_member(object, key);
    if (!c || *c != '"')
        return "";
    text_truncate(scratch, 0);
    for (c++; *c && *c != '"'; c++)
        if (*c == '\\')
            c = add_escape(scratch, c);
        else
            text_add_char(scratch, *c);
    return pool_string(scratch->pool, text_string(scratch), scratch->length);
}

NamedVerdicts report_verdicts(Pool *pool, const char *report) {
    NamedVerdicts verdicts = {0};
    Text scratch = text_new(pool);
    for (const char *c = first_item(find_member(report, "results"), '['); c; c = next_item(c)) {
        const char *name = member_string(&scratch, c, "name");
        const char *verdict = member_string(&scratch, c, "verdict");
        if (!verdict[0]) /* a `find` has a count of solutions instead */
            verdict = strcmp(member_string(&scratch, c, "count"), "0") == 0 ? "no solution" : "solved";
        vec_push(pool, &verdicts, (NamedVerdict){name, verdict});
    }
    return verdicts;
}
