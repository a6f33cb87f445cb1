/* What the C tests share. */

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition)                                                                           \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition);                \
            exit(1);                                                                               \
        }                                                                                          \
    } while (0)

/* The exit status of a test that was skipped, as in Automake. */
#define SKIPPED 77

/* The value of an environment variable that a test needs. Without it the test ends here and says
 * that it was skipped, but where CI is set it fails. */
static inline const char *need_setting(const char *test, const char *name) {
    const char *value = getenv(name), *ci = getenv("CI");
    if (value && *value) return value;
    if (ci && *ci) {
        fprintf(stderr, "%s is missing, and CI may skip nothing\n", name);
        exit(1);
    }
    fprintf(stderr, "skipped: %s needs %s\n", test, name);
    exit(SKIPPED);
}

/* Fewer rounds under valgrind or a sanitizer. */
#define ROUNDS(usual, quick) (getenv("KILLER_QUICK") ? (quick) : (usual))

#endif
