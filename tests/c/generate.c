/* Generating and hardening through the C interface. Buffers are on the heap and of the exact size,
 * so that valgrind sees any overrun. */

#include "check.h"
#include <killer.h>
#include <string.h>

enum { SIDE = 6, CELLS = SIDE * SIDE };

/* The puzzle as JSON, which holds everything. The caller frees it. */
static char *text_of(killer_puzzle *puzzle) {
    size_t length;
    char *text;
    CHECK(killer_write(puzzle, KILLER_FORMAT_JSON, NULL, 0, &length) == KILLER_OK);
    text = malloc(length + 1);
    CHECK(killer_write(puzzle, KILLER_FORMAT_JSON, text, length + 1, &length) == KILLER_OK);
    return text;
}

static int holds(killer_puzzle *puzzle, const char *expected) {
    char *text = text_of(puzzle);
    int same = !strcmp(text, expected);
    free(text);
    return same;
}

static void check_unique(killer_puzzle *puzzle, const uint8_t *solution) {
    uint8_t found[CELLS];
    CHECK(killer_solve_unique(puzzle, found, CELLS) == KILLER_OK);
    CHECK(!memcmp(found, solution, CELLS));
}

static int32_t difficulty_of(killer_puzzle *puzzle) {
    int32_t difficulty;
    double score;
    CHECK(killer_grade(puzzle, &difficulty, &score, NULL, 0) == KILLER_OK);
    return difficulty;
}

/* Each cage has 3 or 4 cells, and its mirror image lies in one cage. */
static void check_cages(killer_puzzle *puzzle) {
    int32_t cells[CELLS][4], cage_of[CELLS], sum;
    size_t sizes[CELLS];
    uint32_t flags;
    int32_t count = killer_get_cage_count(puzzle);

    for (int32_t cage = 0; cage < count; cage++) {
        CHECK(killer_get_cage(puzzle, cage, cells[cage], 4, &sizes[cage], &sum, &flags) == KILLER_OK);
        CHECK(sizes[cage] >= 3);
        for (size_t i = 0; i < sizes[cage]; i++) {
            int32_t cell = cells[cage][i];
            cage_of[cell / SIDE * SIDE + SIDE - 1 - cell % SIDE] = cage;
        }
    }
    for (int32_t cage = 0; cage < count; cage++)
        for (size_t i = 1; i < sizes[cage]; i++)
            CHECK(cage_of[cells[cage][i]] == cage_of[cells[cage][0]]);
}

static void obeys_every_setting(killer_puzzle *puzzle, uint8_t *grid) {
    killer_settings *settings = killer_settings_new();
    uint8_t givens[CELLS];
    int count = 0;

    CHECK(killer_settings_set(settings, KILLER_SETTING_DIFFICULTY, KILLER_DIFFICULTY_EASY) == 0);
    CHECK(killer_settings_set(settings, KILLER_SETTING_SYMMETRY, KILLER_SYMMETRY_MIRROR) == 0);
    CHECK(killer_settings_set(settings, KILLER_SETTING_MIN_CAGE_SIZE, 3) == 0);
    CHECK(killer_settings_set(settings, KILLER_SETTING_MAX_CAGE_SIZE, 4) == 0);
    CHECK(killer_settings_set(settings, KILLER_SETTING_GIVENS, 2) == 0);
    CHECK(killer_generate(puzzle, settings, 1, 0, grid, CELLS) == KILLER_OK);
    check_unique(puzzle, grid);
    check_cages(puzzle);
    CHECK(difficulty_of(puzzle) == KILLER_DIFFICULTY_EASY);
    CHECK(killer_get_diagonals(puzzle) == KILLER_DIAGONAL_MAIN);
    CHECK(killer_get_givens(puzzle, givens, CELLS) == KILLER_OK);
    for (int cell = 0; cell < CELLS; cell++)
        count += givens[cell] != 0;
    CHECK(count == 2);

    CHECK(killer_harden(puzzle, settings, 1, 2000, grid, CELLS) == KILLER_OK);
    check_unique(puzzle, grid);
    check_cages(puzzle);
    killer_settings_free(settings);
}

static void repeats_by_seed_and_index(killer_puzzle *puzzle, uint8_t *grid) {
    char *first;
    CHECK(killer_generate(puzzle, NULL, UINT64_MAX, 2, grid, CELLS) == KILLER_OK);
    CHECK(difficulty_of(puzzle) == KILLER_DIFFICULTY_MEDIUM);
    first = text_of(puzzle);
    CHECK(killer_generate(puzzle, NULL, UINT64_MAX, 3, grid, CELLS) == KILLER_OK);
    CHECK(!holds(puzzle, first));
    CHECK(killer_generate(puzzle, NULL, UINT64_MAX, 2, grid, CELLS) == KILLER_OK);
    CHECK(holds(puzzle, first));
    free(first);
}

static void refuses(killer_puzzle *puzzle, uint8_t *grid, int32_t key, int32_t value,
                    const char *reason) {
    killer_settings *settings = killer_settings_new();
    CHECK(killer_settings_set(settings, key, value) == KILLER_OK);
    CHECK(killer_generate(puzzle, settings, 1, 0, grid, CELLS) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(strstr(killer_error_message(puzzle), reason));
    CHECK(killer_settings_set(settings, -1, 0) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_settings_set(settings, 99, 0) == KILLER_ERROR_BAD_ARGUMENT);
    killer_settings_free(settings);
}

static void fails_without_a_change(killer_puzzle *puzzle, uint8_t *grid) {
    char *before = text_of(puzzle);
    refuses(puzzle, grid, KILLER_SETTING_DIFFICULTY, 0, "KILLER_DIFFICULTY_");
    refuses(puzzle, grid, KILLER_SETTING_SYMMETRY, 99, "KILLER_SYMMETRY_");
    refuses(puzzle, grid, KILLER_SETTING_REQUIRE, 99, "KILLER_TECHNIQUE_");
    refuses(puzzle, grid, KILLER_SETTING_MIN_SCORE, 201, "no score is");
    refuses(puzzle, grid, KILLER_SETTING_MAX_TRIALS, -1, "negative");
    refuses(puzzle, grid, KILLER_SETTING_MIN_CAGE_SIZE, 7, "only 6");
    refuses(puzzle, grid, KILLER_SETTING_MAX_CAGE_SIZE, 1, "above the largest");
    refuses(puzzle, grid, KILLER_SETTING_GIVENS, -1, "negative");
    CHECK(killer_generate(puzzle, NULL, 1, 0, grid, CELLS - 1) == KILLER_ERROR_SMALL_BUFFER);
    CHECK(killer_harden(puzzle, NULL, 1, 100, NULL, CELLS) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_generate(NULL, NULL, 1, 0, grid, CELLS) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_settings_set(NULL, KILLER_SETTING_GIVENS, 0) == KILLER_ERROR_BAD_ARGUMENT);
    killer_settings_free(NULL);
    CHECK(killer_set_guess_budget(puzzle, 1) == KILLER_OK);
    CHECK(killer_generate(puzzle, NULL, 1, 0, grid, CELLS) == KILLER_STOPPED);
    CHECK(holds(puzzle, before));
    free(before);
}

/* Limits outlive the old puzzle, and hardening takes one for its end. */
static void hardens_until_a_limit(killer_puzzle *puzzle, uint8_t *grid) {
    CHECK(killer_set_guess_budget(puzzle, 1000) == KILLER_OK);
    for (int round = 0; round < 2; round++) {
        CHECK(killer_harden(puzzle, NULL, 1, UINT64_MAX, grid, CELLS) == KILLER_OK);
        CHECK(killer_last_guesses(puzzle) == 1000);
        check_unique(puzzle, grid);
    }
}

static void makes_no_hard_4x4(uint8_t *grid) {
    killer_puzzle *tiny = killer_new_sized(2, 2);
    killer_settings *hard = killer_settings_new();
    CHECK(killer_settings_set(hard, KILLER_SETTING_DIFFICULTY, KILLER_DIFFICULTY_HARD) == 0);
    CHECK(killer_harden(tiny, NULL, 1, 100, grid, CELLS) == KILLER_ERROR_UNSUPPORTED);
    if (ROUNDS(1, 0)) {
        CHECK(killer_generate(tiny, hard, 1, 0, grid, CELLS) == KILLER_ERROR_UNATTAINABLE);
        CHECK(killer_get_cage_count(tiny) == 0);
    }
    CHECK(killer_generate(tiny, NULL, 1, 0, grid, CELLS) == KILLER_OK);
    CHECK(difficulty_of(tiny) == KILLER_DIFFICULTY_EASY);
    killer_settings_free(hard);
    killer_free(tiny);
}

static void obeys_wishes_about_the_grade(uint8_t *grid) {
    killer_puzzle *puzzle = killer_new_sized(2, 3);
    killer_settings *settings = killer_settings_new();
    int32_t difficulty;
    double score;
    char *text;

    CHECK(killer_settings_set(settings, KILLER_SETTING_BEGINNER, 1) == 0);
    CHECK(killer_settings_set(settings, KILLER_SETTING_JIGSAW, 1) == 0);
    CHECK(killer_generate(puzzle, settings, 1, 0, grid, CELLS) == KILLER_OK);
    check_unique(puzzle, grid);
    text = text_of(puzzle);
    CHECK(strstr(text, "regions") && strstr(text, "givens"));
    free(text);

    CHECK(killer_settings_set(settings, KILLER_SETTING_BEGINNER, 0) == 0);
    CHECK(killer_settings_set(settings, KILLER_SETTING_MAX_SCORE, 38) == 0);
    CHECK(killer_settings_set(settings, KILLER_SETTING_MIN_SCORE, 36) == 0);
    CHECK(killer_settings_set(settings, KILLER_SETTING_REQUIRE, KILLER_TECHNIQUE_CAGE_SUM) == 0);
    CHECK(killer_settings_set(settings, KILLER_SETTING_FORBID, KILLER_TECHNIQUE_CAGE_SUM) == 0);
    CHECK(killer_settings_set(settings, KILLER_SETTING_FORBID, KILLER_TECHNIQUE_TRIAL) == 0);
    CHECK(killer_generate(puzzle, settings, 1, 0, grid, CELLS) == KILLER_ERROR_BAD_ARGUMENT);
    CHECK(killer_settings_set(settings, KILLER_SETTING_FORBID, 0) == 0);
    CHECK(killer_generate(puzzle, settings, 1, 0, grid, CELLS) == KILLER_OK);
    CHECK(killer_grade(puzzle, &difficulty, &score, NULL, 0) == KILLER_OK);
    CHECK(score >= 36 && score <= 38);
    killer_settings_free(settings);
    killer_free(puzzle);
}

int main(void) {
    killer_puzzle *puzzle = killer_new_sized(2, 3);
    uint8_t *grid = malloc(CELLS);

    CHECK(killer_set_diagonals(puzzle, KILLER_DIAGONAL_MAIN) == KILLER_OK);
    obeys_every_setting(puzzle, grid);
    repeats_by_seed_and_index(puzzle, grid);
    fails_without_a_change(puzzle, grid);
    hardens_until_a_limit(puzzle, grid);
    makes_no_hard_4x4(grid);
    obeys_wishes_about_the_grade(grid);

    free(grid);
    killer_free(puzzle);
    return 0;
}
