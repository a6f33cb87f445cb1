/* Makes a hard puzzle with symmetric cages, and draws it and its solution: ./generate [SEED] */

#include <killer.h>
#include <stdio.h>
#include <stdlib.h>

static void check(killer_puzzle *puzzle, killer_status status) {
    if (status != KILLER_OK) {
        fprintf(stderr, "%s\n", killer_error_message(puzzle));
        exit(1);
    }
}

int main(int argc, char **argv) {
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    killer_puzzle *puzzle = killer_new(); /* The new puzzle takes this one's size and boxes. */
    killer_settings *settings = killer_settings_new();
    uint8_t solution[81];
    static char picture[16384];
    size_t length;

    killer_settings_set(settings, KILLER_SETTING_DIFFICULTY, KILLER_DIFFICULTY_HARD);
    check(puzzle, killer_generate(puzzle, settings, seed, 0, solution, sizeof solution));

    check(puzzle,
          killer_render(puzzle, KILLER_PICTURE_TEXT, NULL, 0, picture, sizeof picture, &length));
    fputs(picture, stdout);
    for (int cell = 0; cell < 81; cell++)
        printf("%d%c", solution[cell], cell % 9 == 8 ? '\n' : ' ');

    killer_settings_free(settings);
    killer_free(puzzle);
    return 0;
}
