// Code generated from killer.h by `make wrappers`. DO NOT EDIT.

package libkiller;

/**
 * The constants and functions of killer.h. A handle is a long, text is UTF-8, an array brings its
 * own length and may be null, and any other pointer is an array of one element for a result.
 */
final class Native {
    static final int KILLER_END_OF_TEXT = 4;
    static final int KILLER_NO_SUM = 0;
    static final int KILLER_NO_VALUE = 0;
    static final int KILLER_NO_LIMIT = -1;
    static final int KILLER_LIST_CELLS = 0;
    static final int KILLER_LIST_CAGES = 1;
    static final int KILLER_LIST_HOUSES = 2;
    static final int KILLER_LIST_PLACEMENTS = 3;
    static final int KILLER_LIST_ELIMINATIONS = 4;
    static final int KILLER_LIST_PLACE = 5;
    static final int KILLER_LIST_RULES = 8;
    static final int KILLER_LIST_VALUES = 6;
    static final int KILLER_PARTIAL_MARKS = 256;
    static final int KILLER_BY_TECHNIQUE = 512;
    static final int KILLER_LIST_ROLES = 7;
    static final int KILLER_LIST_CHANGES = 9;
    static final int KILLER_LIST_ENTRIES = 10;
    static final int KILLER_LIST_MARKS = 11;
    static final int KILLER_SETTING_DIFFICULTY = 0;
    static final int KILLER_SETTING_SYMMETRY = 1;
    static final int KILLER_SETTING_MIN_CAGE_SIZE = 2;
    static final int KILLER_SETTING_MAX_CAGE_SIZE = 3;
    static final int KILLER_SETTING_GIVENS = 4;
    static final int KILLER_SETTING_MIN_SCORE = 5;
    static final int KILLER_SETTING_MAX_SCORE = 6;
    static final int KILLER_SETTING_REQUIRE = 7;
    static final int KILLER_SETTING_FORBID = 8;
    static final int KILLER_SETTING_MAX_TRIALS = 9;
    static final int KILLER_SETTING_JIGSAW = 10;
    static final int KILLER_SETTING_BEGINNER = 11;
    static final int KILLER_SETTING_GREATER_THAN = 12;
    static final int KILLER_SETTING_HIDE_SUMS = 13;
    static final int KILLER_REPAIR_UNIQUE = 1;
    static final int KILLER_REPAIR_NO_SOLUTION = 2;
    static final int KILLER_REPAIR_MULTIPLE_SOLUTIONS = 3;
    static final int KILLER_REPAIR_SUGGESTION = 4;
    static final int KILLER_REDUCE_REMOVED = 1;
    static final int KILLER_REDUCE_REDUNDANT = 2;

    private Native() {}

    static long killer_new() {
        Library.load();
        return loaded_new();
    }

    private static native long loaded_new();

    static native int killer_add_cage(long puzzle, int[] cells, int sum);

    static native int killer_solve(long puzzle, byte[] grid);

    static native void killer_free(long puzzle);

    static native byte[] killer_error_message(long puzzle);

    static long killer_new_sized(int box_rows, int box_cols) {
        Library.load();
        return loaded_new_sized(box_rows, box_cols);
    }

    private static native long loaded_new_sized(int box_rows, int box_cols);

    static native long killer_clone(long puzzle);

    static native int killer_add_cage_with(long puzzle, int[] cells, int sum, int flags);

    static native int killer_remove_cage(long puzzle, int cage);

    static native int killer_add_rule(long puzzle, int kind, int[] cells, int value);

    static native int killer_remove_rule(long puzzle, int rule);

    static native int killer_set_cell(long puzzle, int cell, int digit);

    static native int killer_set_regions(long puzzle, int[] regions);

    static native int killer_set_diagonals(long puzzle, int diagonals);

    static native int killer_get_side(long puzzle);

    static native int killer_get_cage_count(long puzzle);

    static native int killer_get_rule_count(long puzzle);

    static native int killer_get_diagonals(long puzzle);

    static native int killer_get_cage(long puzzle, int cage, int[] cells, long[] length, int[] sum, int[] flags);

    static native int killer_get_rule(long puzzle, int rule, int[] kind, int[] cells, long[] length, int[] value);

    static native int killer_get_givens(long puzzle, byte[] grid);

    static native int killer_get_regions(long puzzle, int[] regions);

    static native int killer_solve_unique(long puzzle, byte[] grid);

    static native int killer_solve_twice(long puzzle, byte[] grid, byte[] other);

    static native int killer_count_solutions(long puzzle, long limit, long[] count);

    static native int killer_estimate_solutions(long puzzle, long samples, long seed, double[] count, double[] standard_error);

    static native int killer_next_solution(long puzzle, byte[] grid);

    static native int killer_rewind(long puzzle);

    static native int killer_set_guess_budget(long puzzle, long guesses);

    static native int killer_set_time_limit(long puzzle, long microseconds);

    static native int killer_set_cancel_token(long puzzle, long token);

    static native int killer_set_threads(long puzzle, int threads);

    static native long killer_last_guesses(long puzzle);

    static native long killer_last_microseconds(long puzzle);

    static native int killer_last_stop(long puzzle);

    static long killer_cancel_token_new() {
        Library.load();
        return loaded_cancel_token_new();
    }

    private static native long loaded_cancel_token_new();

    static native void killer_cancel(long token);

    static native void killer_cancel_token_free(long token);

    static native long killer_report_count(long report);

    static native int killer_report_kind(long report, long entry);

    static native byte[] killer_report_text(long report, long entry);

    static native int[] killer_report_list(long report, long entry, int list);

    static native void killer_report_free(long report);

    static native long killer_report_parts(long report, long entry);

    static native byte[] killer_report_key(long report, long entry);

    static native int killer_set_language(long puzzle, byte[] tag);

    static native int killer_set_translation(long puzzle, byte[] text);

    static native int killer_pencil_marks(long puzzle, byte[] entries, int[] sets);

    static native int killer_candidates(long puzzle, int[] sets);

    static native int killer_conflict(long puzzle, long[] report);

    static native int killer_check_entries(long puzzle, byte[] entries, long[] report, int[] finished);

    static native int killer_wrong_entries(long puzzle, byte[] entries, int[] cells, long[] length);

    static native int killer_sum_combinations(long puzzle, int count, int sum, int[] sets, long[] length);

    static native int killer_cage_combinations(long puzzle, int cage, byte[] entries, int[] marks, int[] sets, long[] length);

    static native int killer_parse(long puzzle, byte[] text);

    static native int killer_write(long puzzle, int format, byte[] buffer, long[] length);

    static native int killer_get_info(long puzzle, int field, byte[] buffer, long[] length);

    static native int killer_set_info(long puzzle, int field, byte[] text);

    static native int killer_read(long puzzle, byte[] text, byte[] format, long[] report);

    static long killer_reader_new(byte[] text, byte[] format) {
        Library.load();
        return loaded_reader_new(text, format);
    }

    private static native long loaded_reader_new(byte[] text, byte[] format);

    static native int killer_read_next(long puzzle, long reader, long[] report);

    static native void killer_reader_free(long reader);

    static native int killer_render(long puzzle, int picture, byte[] grid, byte[] text, long[] length);

    static native int killer_render_svg(long puzzle, int look, byte[] caption, byte[] grid, byte[] text, long[] length);

    static native int killer_get_cage_colors(long puzzle, int[] colors, long[] length);

    static native int killer_get_cage_outline(long puzzle, int cage, double inset, double[] corners, long[] length);

    static native int killer_hint(long puzzle, byte[] entries, int[] marks, int mode, long[] report);

    static native int killer_hint_for_cell(long puzzle, byte[] entries, int[] marks, int mode, int cell, long[] report);

    static native int killer_grade(long puzzle, int[] difficulty, double[] score, int[] counts);

    static byte[] killer_technique_name(int technique) {
        Library.load();
        return loaded_technique_name(technique);
    }

    private static native byte[] loaded_technique_name(int technique);

    static byte[] killer_difficulty_name(int difficulty) {
        Library.load();
        return loaded_difficulty_name(difficulty);
    }

    private static native byte[] loaded_difficulty_name(int difficulty);

    static native int killer_apply_step(long puzzle, int[] changes, byte[] entries, int[] marks);

    static native int killer_techniques(long puzzle, long[] report);

    static native int killer_practice(long puzzle, int technique, long[] report);

    static long killer_settings_new() {
        Library.load();
        return loaded_settings_new();
    }

    private static native long loaded_settings_new();

    static native int killer_settings_set(long settings, int key, int value);

    static native void killer_settings_free(long settings);

    static native int killer_generate(long puzzle, long settings, long seed, long index, byte[] grid);

    static native int killer_harden(long puzzle, long settings, long seed, long effort, byte[] grid);

    static native int killer_fill(long puzzle, long settings, long seed, byte[] grid);

    static native int killer_repair(long puzzle, long seed, long[] report);

    static native long killer_report_puzzle(long report, long entry);

    static native int killer_reduce(long puzzle, int difficulty, long seed, long[] report);

    static native int killer_reduce_with(long puzzle, long settings, long seed, long[] report);

    static long killer_cover_new(int primary, int secondary) {
        Library.load();
        return loaded_cover_new(primary, secondary);
    }

    private static native long loaded_cover_new(int primary, int secondary);

    static native void killer_cover_free(long cover);

    static native int killer_cover_add_option(long cover, int[] items);

    static native int killer_cover_solve(long cover, int[] options, long[] length);

    static native int killer_cover_count_solutions(long cover, long limit, long[] count);

    static native int killer_cover_next_solution(long cover, int[] options, long[] length);

    static native int killer_cover_rewind(long cover);

    static native int killer_cover_set_guess_budget(long cover, long guesses);

    static native int killer_cover_set_time_limit(long cover, long microseconds);

    static native int killer_cover_set_cancel_token(long cover, long token);

    static native long killer_cover_last_guesses(long cover);

    static native long killer_cover_last_microseconds(long cover);

    static native int killer_cover_last_stop(long cover);

    static native byte[] killer_cover_error_message(long cover);

    static byte[] killer_status_text(int status) {
        Library.load();
        return loaded_status_text(status);
    }

    private static native byte[] loaded_status_text(int status);

    static byte[] killer_version() {
        Library.load();
        return loaded_version();
    }

    private static native byte[] loaded_version();
}
