#include "api/pictures.h"

#include "render/json.h"

uint32_t pictures_limit(const Job *job) {
    return job->dot ? MOST_WORLDS_LISTED : job->svg || job->latex || job->pictures ? MOST_WORLDS_DRAWN : 0;
}

void pictures_keep(Run *run, const Figure *figure) {
    if (figure && (run->job->svg || run->job->dot))
        vec_push(run->pool, &run->figures, figure);
    run->undrawn += !figure || !figure_is_drawn(figure);
    run->unlisted += !figure;
}

void pictures_report(Run *run, Text *text, const Figure *figure) {
    if (!figure || !figure_is_drawn(figure))
        return;
    if (run->job->latex)
        figure_tikz(text, figure);
    if (run->job->pictures) {
        Text svg = text_new(run->pool);
        figures_svg(&svg, &figure, 1, false);
        json_string(text, "svg", text_string(&svg));
        pool_drop(run->pool, svg.bytes);
    }
}

static void write_figures(Run *run, const char *path, bool as_svg) {
    const uint32_t missing = as_svg ? run->undrawn : run->unlisted;
    Figures kept = {0};
    Text text = text_new(run->pool);
    for (uint32_t i = 0; i < run->figures.count; i++)
        if (!as_svg || figure_is_drawn(run->figures.at[i]))
            vec_push(run->pool, &kept, run->figures.at[i]);
    if (missing)
        run_warn(run, &(Diagnostic){.message = string_format(
                                        run->pool, "%s leaves out %u model%s of more than %d worlds",
                                        as_svg ? "--svg" : "--dot", missing, missing > 1 ? "s" : "",
                                        as_svg ? MOST_WORLDS_DRAWN : MOST_WORLDS_LISTED)});
    if (kept.count == 0) {
        run_warn(run,
                 &(Diagnostic){.message = string_format(
                                   run->pool, "there is no model to draw, so %s was not written", path)});
        return;
    }
    if (as_svg)
        figures_svg(&text, kept.at, kept.count, true);
    else
        figures_dot(&text, kept.at, kept.count);
    run_write_file(run, path, &text);
}

void pictures_write(Run *run) {
    if (run->job->svg)
        write_figures(run, run->job->svg, true);
    if (run->job->dot)
        write_figures(run, run->job->dot, false);
}
