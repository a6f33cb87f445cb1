/* Grades a 6x6, then plays it to the end by hints, as a player with pencil marks would.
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

/* Prints the steps to the next digit and carries them out. Returns how many there were. */
static size_t follow_hint(killer_puzzle *puzzle, uint8_t *entries, uint32_t *marks) {
    killer_report *steps;
    check(puzzle, killer_hint(puzzle, entries, CELLS, marks, CELLS, KILLER_HINT_PLACEMENT, &steps));
    size_t count = killer_report_count(steps);
    for (size_t step = 0; step < count; step++) {
        size_t length;
        const int32_t *changes = killer_report_list(steps, step, KILLER_LIST_CHANGES, &length);
        print_nudge(killer_report_parts(steps, step));
        puts(killer_report_text(steps, step));
        check(puzzle, killer_apply_step(puzzle, changes, length, entries, CELLS, marks, CELLS));
    }
    killer_report_free(steps);
    return count;
}

int main(int argc, char **argv) {
    killer_puzzle *puzzle = killer_new_sized(2, 3);
    uint8_t entries[CELLS] = {0};
    uint32_t marks[CELLS] = {0};
    if (argc > 1) check(puzzle, killer_set_language(puzzle, argv[1], strlen(argv[1])));
    add_cages(puzzle);
    print_grade(puzzle);
    do {
        putchar('\n');
    } while (follow_hint(puzzle, entries, marks));
    killer_free(puzzle);
    return 0;
}
