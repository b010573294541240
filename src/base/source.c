#include "base/source.h"

#include "base/text.h"

#include <string.h>

enum { LONGEST_QUOTE = 72, QUOTE_END = 30 };

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

/* Whether the next eight bytes are all ASCII, and none is zero. */
static bool are_plain(const char *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return !((word | (word - 0x0101010101010101ULL)) & 0x8080808080808080ULL);
}

static void require_text(Context *context, const Source *source) {
    const char *text = source->text;
    for (uint32_t i = 0; i < source->length;) {
        if (source->length - i >= sizeof(uint64_t) && are_plain(text + i)) {
            i += sizeof(uint64_t);
            continue;
        }
        uint32_t code = 0;
        const uint32_t size = utf8_decode(text + i, &code);
        if (size == 0 || code == 0) {
            context_note(context, "save it as plain text in UTF-8");
            context_error(context, (Span){source, i, i + 1},
                          "this is not UTF-8 text: it holds the byte 0x%02X", (unsigned char)text[i]);
        }
        i += size;
    }
}

/* Returns the length of the copy. */
static uint32_t copy_lines(char *text, const char *bytes, const char *end) {
    char *out = text;
    bytes += end - bytes >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    while (bytes < end) {
        const char *stop = memchr(bytes, '\r', (size_t)(end - bytes));
        const size_t run = (size_t)((stop ? stop : end) - bytes);
        memcpy(out, bytes, run);
        out += run;
        bytes += run + (stop != NULL);
        if (stop && (bytes == end || *bytes != '\n'))
            *out++ = '\n';
    }
    return (uint32_t)(out - text);
}

const Source *source_new(Pool *pool, const char *name, const char *bytes, size_t length) {
    if (length > INT32_MAX)
        context_error(pool_context(pool), (Span){0}, "%s is larger than the limit of 2 GiB", name);
    char *text = pool_alloc(pool, length + 1, 1);
    const uint32_t kept = copy_lines(text, bytes, bytes + length);
    uint32_t lines = 1;
    for (const char *end = memchr(text, '\n', kept); end;
         end = memchr(end + 1, '\n', kept - (size_t)(end + 1 - text)))
        lines++;
    uint32_t *starts = POOL_ARRAY(pool, uint32_t, lines);
    for (uint32_t line = 1; line < lines; line++)
        starts[line] =
            1 + (uint32_t)((char *)memchr(text + starts[line - 1], '\n', kept - starts[line - 1]) - text);
    Source *source = POOL_NEW(pool, Source);
    *source = (Source){pool_string(pool, name, strlen(name)), text, kept, starts, lines};
    require_text(pool_context(pool), source);
    return source;
}

Place span_place(Span span) {
    if (!span.source)
        return (Place){0, 0};
    uint32_t low = 0;
    for (uint32_t high = span.source->line_count; high - low > 1;) {
        const uint32_t middle = low + (high - low) / 2;
        if (span.source->line_starts[middle] <= span.start)
            low = middle;
        else
            high = middle;
    }
    Place place = {low + 1, 1};
    for (uint32_t i = span.source->line_starts[low]; i < span.start; i++)
        place.column += !continues_character(span.source->text[i]);
    return place;
}

Diagnostic *diagnostic_copy(Pool *pool, const Diagnostic *diagnostic) {
    Diagnostic *copy = POOL_NEW(pool, Diagnostic);
    copy->span = diagnostic->span;
    copy->message = pool_string(pool, diagnostic->message, strlen(diagnostic->message));
    copy->note = diagnostic->note ? pool_string(pool, diagnostic->note, strlen(diagnostic->note)) : NULL;
    return copy;
}

const char *span_quote(Pool *pool, Span span) {
    Text text = text_new(pool);
    bool in_comment = false;
    for (uint32_t i = span.start; i < span.end; i++) {
        const char c = span.source->text[i];
        in_comment = c == '#' || (in_comment && c != '\n');
        if (!in_comment && (unsigned char)c > ' ')
            text_add_char(&text, c);
        else if (text.length && text.bytes[text.length - 1] != ' ')
            text_add_char(&text, ' ');
    }
    if (text.length <= LONGEST_QUOTE)
        return text_string(&text);
    size_t head = QUOTE_END;
    size_t tail = text.length - QUOTE_END;
    while (continues_character(text.bytes[head]))
        head--;
    while (continues_character(text.bytes[tail]))
        tail++;
    return string_format(pool, "%.*s ... %s", (int)head, text.bytes, text.bytes + tail);
}
