/* Makes four puzzles to a publisher's wishes, and prints each as a line of JSON. */

#include <killer.h>
#include <stdio.h>

/* Frees the settings. */
static int make(killer_settings *settings) {
    killer_puzzle *puzzle = killer_new();
    uint8_t solution[81];
    char json[4096];
    size_t length;

    killer_status status = killer_generate(puzzle, settings, 1, 0, solution, sizeof solution);
    if (status == KILLER_OK)
        status = killer_write(puzzle, KILLER_FORMAT_JSON, json, sizeof json, &length);
    if (status == KILLER_OK) puts(json);
    else fprintf(stderr, "%s\n", killer_error_message(puzzle));

    killer_free(puzzle);
    killer_settings_free(settings);
    return status != KILLER_OK;
}

int main(void) {
    killer_settings *beginner = killer_settings_new();
    killer_settings_set(beginner, KILLER_SETTING_BEGINNER, 1);

    killer_settings *jigsaw = killer_settings_new();
    killer_settings_set(jigsaw, KILLER_SETTING_JIGSAW, 1);
    killer_settings_set(jigsaw, KILLER_SETTING_MIN_SCORE, 40);
    killer_settings_set(jigsaw, KILLER_SETTING_MAX_SCORE, 45);

    killer_settings *lesson = killer_settings_new();
    killer_settings_set(lesson, KILLER_SETTING_DIFFICULTY, KILLER_DIFFICULTY_HARD);
    killer_settings_set(lesson, KILLER_SETTING_REQUIRE, KILLER_TECHNIQUE_NAKED_SUBSET);
    killer_settings_set(lesson, KILLER_SETTING_FORBID, KILLER_TECHNIQUE_HIDDEN_SUBSET);

    killer_settings *finale = killer_settings_new();
    killer_settings_set(finale, KILLER_SETTING_DIFFICULTY, KILLER_DIFFICULTY_EXTREME);
    killer_settings_set(finale, KILLER_SETTING_MAX_TRIALS, 2);
    killer_settings_set(finale, KILLER_SETTING_SYMMETRY, KILLER_SYMMETRY_MIRROR_DIAGONAL);

    return make(beginner) | make(jigsaw) | make(lesson) | make(finale);
}
