/* A tutorial: for each technique that a puzzle needs, the easiest first, it explains the technique,
 * sets up a position that calls for it, and shows the step. An argument names a .po file. */

#include <killer.h>
#include <stdio.h>
#include <stdlib.h>

enum { CELLS = 81, LONGEST_FILE = 1 << 20 };

static void check(killer_puzzle *puzzle, killer_status status) {
    if (status != KILLER_OK) {
        fprintf(stderr, "%s\n", killer_error_message(puzzle));
        exit(1);
    }
}

static void load_translation(killer_puzzle *puzzle, const char *path) {
    static char text[LONGEST_FILE + 1];
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    size_t length = fread(text, 1, sizeof text, file);
    fclose(file);
    check(puzzle, killer_set_translation(puzzle, text, length));
}

/* An app would draw the position here, and let the player try before showing the step. */
static void show_step(killer_puzzle *puzzle, const killer_report *positions, int32_t technique) {
    size_t length;
    const int32_t *digits = killer_report_list(positions, 0, KILLER_LIST_ENTRIES, &length);
    const int32_t *sets = killer_report_list(positions, 0, KILLER_LIST_MARKS, &length);
    uint8_t entries[CELLS];
    uint32_t marks[CELLS];
    for (size_t cell = 0; cell < CELLS; cell++) {
        entries[cell] = (uint8_t)digits[cell];
        marks[cell] = (uint32_t)sets[cell];
    }

    killer_report *steps;
    int32_t mode = KILLER_BY_TECHNIQUE + technique;
    check(puzzle, killer_hint(puzzle, entries, CELLS, marks, CELLS, mode, &steps));
    printf("  %s\n\n", killer_report_text(steps, 0));
    killer_report_free(steps);
}

int main(int argc, char **argv) {
    killer_puzzle *puzzle = killer_new();
    uint8_t solution[CELLS];
    killer_report *lessons, *positions;
    if (argc > 1) load_translation(puzzle, argv[1]);
    check(puzzle, killer_generate(puzzle, NULL, 1, 0, solution, CELLS));

    check(puzzle, killer_techniques(puzzle, &lessons));
    for (size_t lesson = 0; lesson < killer_report_count(lessons); lesson++) {
        int32_t technique = killer_report_kind(lessons, lesson);
        check(puzzle, killer_practice(puzzle, technique, &positions));
        if (killer_report_count(positions) > 0) {
            puts(killer_report_text(lessons, lesson));
            printf("  %s\n", killer_report_text(killer_report_parts(lessons, lesson), 0));
            show_step(puzzle, positions, technique);
        }
        killer_report_free(positions);
    }
    killer_report_free(lessons);
    killer_free(puzzle);
    return 0;
}
