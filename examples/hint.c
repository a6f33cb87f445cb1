/* Grades a 6x6, then plays it to the end by hints, as a player without pencil marks would.
 * An argument, such as zh-Hans, chooses the language. */

#include <killer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CELLS = 36, TECHNIQUES = 64 };

/* A letter per cage, and the sum for each letter. */
static const char LAYOUT[] = "aabbbc"
                             "deeffc"
                             "dghhfc"
                             "ggiijj"
                             "kllimm"
                             "kknnnm";
static const int32_t SUMS[] = {5, 14, 12, 7, 9, 8, 11, 7, 13, 4, 14, 3, 12, 7};

static void check(killer_puzzle *puzzle, killer_status status) {
    if (status != KILLER_OK) {
        fprintf(stderr, "%s\n", killer_error_message(puzzle));
        exit(1);
    }
}

static void add_cages(killer_puzzle *puzzle) {
    for (size_t cage = 0; cage < sizeof SUMS / sizeof *SUMS; cage++) {
        int32_t cells[CELLS];
        size_t count = 0;
        for (int32_t cell = 0; cell < CELLS; cell++) {
            if (LAYOUT[cell] == (char)('a' + cage)) cells[count++] = cell;
        }
        check(puzzle, killer_add_cage(puzzle, cells, count, SUMS[cage]));
    }
}

static void print_grade(killer_puzzle *puzzle) {
    int32_t difficulty;
    double score;
    uint32_t counts[TECHNIQUES];
    check(puzzle, killer_grade(puzzle, &difficulty, &score, counts, TECHNIQUES));
    printf("%s, score %.2f\n", killer_difficulty_name(difficulty), score);
    for (int32_t technique = 0; technique < TECHNIQUES; technique++) {
        if (counts[technique] > 0) {
            printf("%4u %s\n", (unsigned)counts[technique], killer_technique_name(technique));
        }
    }
}

/* A step's parts are its messages. The nudge is what to show first. */
static void print_nudge(const killer_report *messages) {
    for (size_t message = 0; message < killer_report_count(messages); message++) {
        if (killer_report_kind(messages, message) == KILLER_DEPTH_NUDGE) {
            printf("(%s) ", killer_report_text(messages, message));
        }
    }
}

/* Prints the steps to the next digit and enters it. Returns 0 if there was none to enter. */
static int follow_hint(killer_puzzle *puzzle, uint8_t *entries) {
    killer_report *steps;
    int entered = 0;
    check(puzzle, killer_hint(puzzle, entries, CELLS, NULL, 0, KILLER_HINT_PLACEMENT, &steps));
    for (size_t step = 0; step < killer_report_count(steps); step++) {
        size_t length;
        const int32_t *placed = killer_report_list(steps, step, KILLER_LIST_PLACEMENTS, &length);
        print_nudge(killer_report_parts(steps, step));
        puts(killer_report_text(steps, step));
        for (size_t i = 0; i < length; i += 2) {
            entries[placed[i]] = (uint8_t)placed[i + 1];
            entered = 1;
        }
    }
    killer_report_free(steps);
    return entered;
}

int main(int argc, char **argv) {
    killer_puzzle *puzzle = killer_new_sized(2, 3);
    uint8_t entries[CELLS] = {0};
    if (argc > 1) check(puzzle, killer_set_language(puzzle, argv[1], strlen(argv[1])));
    add_cages(puzzle);
    print_grade(puzzle);
    do {
        putchar('\n');
    } while (follow_hint(puzzle, entries));
    killer_free(puzzle);
    return 0;
}
