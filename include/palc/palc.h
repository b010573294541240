/* The public interface of the palc library. */
#ifndef PALC_PALC_H
#define PALC_PALC_H

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "0.1.0". */
const char *palc_version(void);

#ifdef __cplusplus
}
#endif

#endif
