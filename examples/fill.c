/* From a drawing of cages to a "zero" killer: find the sums, then remove the cages it can spare. */

#include <killer.h>
#include <stdio.h>
#include <string.h>

static const char LAYOUT[] = "aabbcc\n"
                             "addecf\n"
                             "ggheef\n"
                             "ijhkkf\n"
                             "ijhlll\n"
                             "mmhnnn\n";

static killer_status show(killer_puzzle *puzzle) {
    char text[8192];
    size_t length;
    killer_status status =
        killer_render(puzzle, KILLER_PICTURE_TEXT, NULL, 0, text, sizeof text, &length);
    if (status == KILLER_OK) puts(text);
    return status;
}

int main(void) {
    killer_puzzle *puzzle = killer_new();
    killer_report *report = NULL;
    uint8_t solution[36];
    const uint64_t seed = 1;

    killer_status status = killer_read(puzzle, LAYOUT, strlen(LAYOUT), "layout", 6, NULL);
    if (status == KILLER_OK) status = killer_fill(puzzle, NULL, seed, solution, sizeof solution);
    if (status == KILLER_OK) status = show(puzzle);
    if (status == KILLER_OK) status = killer_reduce(puzzle, KILLER_DIFFICULTY_HARD, seed, &report);
    if (status == KILLER_OK) status = show(puzzle);
    if (status != KILLER_OK) fprintf(stderr, "%s\n", killer_error_message(puzzle));

    killer_report_free(report);
    killer_free(puzzle);
    return status != KILLER_OK;
}
