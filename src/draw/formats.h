/* Figures as SVG, DOT and TikZ. Whatever the user wrote stays text in each. */
#ifndef PALC_DRAW_FORMATS_H
#define PALC_DRAW_FORMATS_H

#include "draw/figure.h"

/* One <svg> element, with the figures one below another. All must be drawn. */
void figures_svg(Text *text, const Figure *const *figures, uint32_t count, bool captions);

/* One graph, with a cluster for each figure. */
void figures_dot(Text *text, const Figure *const *figures, uint32_t count);

/* A picture that fits the line, with its key. It must be drawn. */
void figure_tikz(Text *text, const Figure *figure);

#endif
