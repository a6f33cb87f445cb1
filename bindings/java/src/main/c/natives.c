/* Code generated from killer.h by `make wrappers`. DO NOT EDIT. */

#include "glue.h"

JNIEXPORT jlong JNICALL Java_libkiller_Native_loaded_1new(
    JNIEnv *env, jclass owner) {
    (void)owner;
    FIND(function, killer_new);
    killer_puzzle *result = 0;
    if (!failed(env)) result = function();
    return (jlong)(intptr_t)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1add_1cage(
    JNIEnv *env, jclass owner, jlong puzzle, jintArray cells, jint sum) {
    (void)owner;
    FIND(function, killer_add_cage);
    span cells_span = borrow_ints(env, cells);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, cells_span.data, cells_span.length, (int32_t)sum);
    release_ints(env, cells, cells_span, JNI_ABORT);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1solve(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray grid) {
    (void)owner;
    FIND(function, killer_solve);
    span grid_span = borrow_bytes(env, grid);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, grid_span.data, grid_span.length);
    release_bytes(env, grid, grid_span, 0);
    return (jint)result;
}

JNIEXPORT void JNICALL Java_libkiller_Native_killer_1free(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_free);
    if (!failed(env)) function((killer_puzzle *)(intptr_t)puzzle);
}

JNIEXPORT jbyteArray JNICALL Java_libkiller_Native_killer_1error_1message(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_error_message);
    const char *result = 0;
    if (!failed(env)) result = function((const killer_puzzle *)(intptr_t)puzzle);
    return new_text(env, result);
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_loaded_1new_1sized(
    JNIEnv *env, jclass owner, jint box_rows, jint box_cols) {
    (void)owner;
    FIND(function, killer_new_sized);
    killer_puzzle *result = 0;
    if (!failed(env)) result = function((int32_t)box_rows, (int32_t)box_cols);
    return (jlong)(intptr_t)result;
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_killer_1clone(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_clone);
    killer_puzzle *result = 0;
    if (!failed(env)) result = function((const killer_puzzle *)(intptr_t)puzzle);
    return (jlong)(intptr_t)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1add_1cage_1with(
    JNIEnv *env, jclass owner, jlong puzzle, jintArray cells, jint sum, jint flags) {
    (void)owner;
    FIND(function, killer_add_cage_with);
    span cells_span = borrow_ints(env, cells);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, cells_span.data, cells_span.length, (int32_t)sum, (uint32_t)flags);
    release_ints(env, cells, cells_span, JNI_ABORT);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1remove_1cage(
    JNIEnv *env, jclass owner, jlong puzzle, jint cage) {
    (void)owner;
    FIND(function, killer_remove_cage);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)cage);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1add_1rule(
    JNIEnv *env, jclass owner, jlong puzzle, jint kind, jintArray cells, jint value) {
    (void)owner;
    FIND(function, killer_add_rule);
    span cells_span = borrow_ints(env, cells);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)kind, cells_span.data, cells_span.length, (int32_t)value);
    release_ints(env, cells, cells_span, JNI_ABORT);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1remove_1rule(
    JNIEnv *env, jclass owner, jlong puzzle, jint rule) {
    (void)owner;
    FIND(function, killer_remove_rule);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)rule);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1set_1cell(
    JNIEnv *env, jclass owner, jlong puzzle, jint cell, jint digit) {
    (void)owner;
    FIND(function, killer_set_cell);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)cell, (int32_t)digit);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1set_1regions(
    JNIEnv *env, jclass owner, jlong puzzle, jintArray regions) {
    (void)owner;
    FIND(function, killer_set_regions);
    span regions_span = borrow_ints(env, regions);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, regions_span.data, regions_span.length);
    release_ints(env, regions, regions_span, JNI_ABORT);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1set_1diagonals(
    JNIEnv *env, jclass owner, jlong puzzle, jint diagonals) {
    (void)owner;
    FIND(function, killer_set_diagonals);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (uint32_t)diagonals);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1side(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_get_side);
    int32_t result = 0;
    if (!failed(env)) result = function((const killer_puzzle *)(intptr_t)puzzle);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1cage_1count(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_get_cage_count);
    int32_t result = 0;
    if (!failed(env)) result = function((const killer_puzzle *)(intptr_t)puzzle);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1rule_1count(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_get_rule_count);
    int32_t result = 0;
    if (!failed(env)) result = function((const killer_puzzle *)(intptr_t)puzzle);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1diagonals(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_get_diagonals);
    uint32_t result = 0;
    if (!failed(env)) result = function((const killer_puzzle *)(intptr_t)puzzle);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1cage(
    JNIEnv *env, jclass owner, jlong puzzle, jint cage, jintArray cells, jlongArray length, jintArray sum, jintArray flags) {
    (void)owner;
    FIND(function, killer_get_cage);
    span cells_span = borrow_ints(env, cells);
    size_t length_value = 0;
    int32_t sum_value = 0;
    uint32_t flags_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)cage, cells_span.data, cells_span.length, &length_value, &sum_value, &flags_value);
    release_ints(env, cells, cells_span, 0);
    store_long(env, length, (jlong)length_value);
    store_int(env, sum, (jint)sum_value);
    store_int(env, flags, (jint)flags_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1rule(
    JNIEnv *env, jclass owner, jlong puzzle, jint rule, jintArray kind, jintArray cells, jlongArray length, jintArray value) {
    (void)owner;
    FIND(function, killer_get_rule);
    int32_t kind_value = 0;
    span cells_span = borrow_ints(env, cells);
    size_t length_value = 0;
    int32_t value_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)rule, &kind_value, cells_span.data, cells_span.length, &length_value, &value_value);
    store_int(env, kind, (jint)kind_value);
    release_ints(env, cells, cells_span, 0);
    store_long(env, length, (jlong)length_value);
    store_int(env, value, (jint)value_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1givens(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray grid) {
    (void)owner;
    FIND(function, killer_get_givens);
    span grid_span = borrow_bytes(env, grid);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, grid_span.data, grid_span.length);
    release_bytes(env, grid, grid_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1regions(
    JNIEnv *env, jclass owner, jlong puzzle, jintArray regions) {
    (void)owner;
    FIND(function, killer_get_regions);
    span regions_span = borrow_ints(env, regions);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, regions_span.data, regions_span.length);
    release_ints(env, regions, regions_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1solve_1unique(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray grid) {
    (void)owner;
    FIND(function, killer_solve_unique);
    span grid_span = borrow_bytes(env, grid);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, grid_span.data, grid_span.length);
    release_bytes(env, grid, grid_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1solve_1twice(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray grid, jbyteArray other) {
    (void)owner;
    FIND(function, killer_solve_twice);
    span grid_span = borrow_bytes(env, grid);
    span other_span = borrow_bytes(env, other);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, grid_span.data, other_span.data, shorter(other_span.length, grid_span.length));
    release_bytes(env, grid, grid_span, 0);
    release_bytes(env, other, other_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1count_1solutions(
    JNIEnv *env, jclass owner, jlong puzzle, jlong limit, jlongArray count) {
    (void)owner;
    FIND(function, killer_count_solutions);
    uint64_t count_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (uint64_t)limit, &count_value);
    store_long(env, count, (jlong)count_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1estimate_1solutions(
    JNIEnv *env, jclass owner, jlong puzzle, jlong samples, jlong seed, jdoubleArray count, jdoubleArray standard_error) {
    (void)owner;
    FIND(function, killer_estimate_solutions);
    double count_value = 0;
    double standard_error_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (uint64_t)samples, (uint64_t)seed, &count_value, &standard_error_value);
    store_double(env, count, (jdouble)count_value);
    store_double(env, standard_error, (jdouble)standard_error_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1next_1solution(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray grid) {
    (void)owner;
    FIND(function, killer_next_solution);
    span grid_span = borrow_bytes(env, grid);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, grid_span.data, grid_span.length);
    release_bytes(env, grid, grid_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1rewind(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_rewind);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1set_1guess_1budget(
    JNIEnv *env, jclass owner, jlong puzzle, jlong guesses) {
    (void)owner;
    FIND(function, killer_set_guess_budget);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int64_t)guesses);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1set_1time_1limit(
    JNIEnv *env, jclass owner, jlong puzzle, jlong microseconds) {
    (void)owner;
    FIND(function, killer_set_time_limit);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int64_t)microseconds);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1set_1cancel_1token(
    JNIEnv *env, jclass owner, jlong puzzle, jlong token) {
    (void)owner;
    FIND(function, killer_set_cancel_token);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (const killer_cancel_token *)(intptr_t)token);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1set_1threads(
    JNIEnv *env, jclass owner, jlong puzzle, jint threads) {
    (void)owner;
    FIND(function, killer_set_threads);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)threads);
    return (jint)result;
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_killer_1last_1guesses(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_last_guesses);
    uint64_t result = 0;
    if (!failed(env)) result = function((const killer_puzzle *)(intptr_t)puzzle);
    return (jlong)result;
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_killer_1last_1microseconds(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_last_microseconds);
    uint64_t result = 0;
    if (!failed(env)) result = function((const killer_puzzle *)(intptr_t)puzzle);
    return (jlong)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1last_1stop(
    JNIEnv *env, jclass owner, jlong puzzle) {
    (void)owner;
    FIND(function, killer_last_stop);
    int32_t result = 0;
    if (!failed(env)) result = function((const killer_puzzle *)(intptr_t)puzzle);
    return (jint)result;
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_loaded_1cancel_1token_1new(
    JNIEnv *env, jclass owner) {
    (void)owner;
    FIND(function, killer_cancel_token_new);
    killer_cancel_token *result = 0;
    if (!failed(env)) result = function();
    return (jlong)(intptr_t)result;
}

JNIEXPORT void JNICALL Java_libkiller_Native_killer_1cancel(
    JNIEnv *env, jclass owner, jlong token) {
    (void)owner;
    FIND(function, killer_cancel);
    if (!failed(env)) function((const killer_cancel_token *)(intptr_t)token);
}

JNIEXPORT void JNICALL Java_libkiller_Native_killer_1cancel_1token_1free(
    JNIEnv *env, jclass owner, jlong token) {
    (void)owner;
    FIND(function, killer_cancel_token_free);
    if (!failed(env)) function((killer_cancel_token *)(intptr_t)token);
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_killer_1report_1count(
    JNIEnv *env, jclass owner, jlong report) {
    (void)owner;
    FIND(function, killer_report_count);
    size_t result = 0;
    if (!failed(env)) result = function((const killer_report *)(intptr_t)report);
    return (jlong)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1report_1kind(
    JNIEnv *env, jclass owner, jlong report, jlong entry) {
    (void)owner;
    FIND(function, killer_report_kind);
    int32_t result = 0;
    if (!failed(env)) result = function((const killer_report *)(intptr_t)report, (size_t)entry);
    return (jint)result;
}

JNIEXPORT jbyteArray JNICALL Java_libkiller_Native_killer_1report_1text(
    JNIEnv *env, jclass owner, jlong report, jlong entry) {
    (void)owner;
    FIND(function, killer_report_text);
    const char *result = 0;
    if (!failed(env)) result = function((const killer_report *)(intptr_t)report, (size_t)entry);
    return new_text(env, result);
}

JNIEXPORT jintArray JNICALL Java_libkiller_Native_killer_1report_1list(
    JNIEnv *env, jclass owner, jlong report, jlong entry, jint list) {
    (void)owner;
    FIND(function, killer_report_list);
    size_t length = 0;
    const int32_t *result = 0;
    if (!failed(env)) result = function((const killer_report *)(intptr_t)report, (size_t)entry, (int32_t)list, &length);
    return new_ints(env, result, length);
}

JNIEXPORT void JNICALL Java_libkiller_Native_killer_1report_1free(
    JNIEnv *env, jclass owner, jlong report) {
    (void)owner;
    FIND(function, killer_report_free);
    if (!failed(env)) function((killer_report *)(intptr_t)report);
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_killer_1report_1parts(
    JNIEnv *env, jclass owner, jlong report, jlong entry) {
    (void)owner;
    FIND(function, killer_report_parts);
    const killer_report *result = 0;
    if (!failed(env)) result = function((const killer_report *)(intptr_t)report, (size_t)entry);
    return (jlong)(intptr_t)result;
}

JNIEXPORT jbyteArray JNICALL Java_libkiller_Native_killer_1report_1key(
    JNIEnv *env, jclass owner, jlong report, jlong entry) {
    (void)owner;
    FIND(function, killer_report_key);
    const char *result = 0;
    if (!failed(env)) result = function((const killer_report *)(intptr_t)report, (size_t)entry);
    return new_text(env, result);
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1set_1language(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray tag) {
    (void)owner;
    FIND(function, killer_set_language);
    span tag_span = borrow_bytes(env, tag);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, tag_span.data, tag_span.length);
    release_bytes(env, tag, tag_span, JNI_ABORT);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1set_1translation(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray text) {
    (void)owner;
    FIND(function, killer_set_translation);
    span text_span = borrow_bytes(env, text);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, text_span.data, text_span.length);
    release_bytes(env, text, text_span, JNI_ABORT);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1pencil_1marks(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray entries, jintArray sets) {
    (void)owner;
    FIND(function, killer_pencil_marks);
    span entries_span = borrow_bytes(env, entries);
    span sets_span = borrow_ints(env, sets);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, entries_span.data, entries_span.length, sets_span.data, sets_span.length);
    release_bytes(env, entries, entries_span, JNI_ABORT);
    release_ints(env, sets, sets_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1candidates(
    JNIEnv *env, jclass owner, jlong puzzle, jintArray sets) {
    (void)owner;
    FIND(function, killer_candidates);
    span sets_span = borrow_ints(env, sets);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, sets_span.data, sets_span.length);
    release_ints(env, sets, sets_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1conflict(
    JNIEnv *env, jclass owner, jlong puzzle, jlongArray report) {
    (void)owner;
    FIND(function, killer_conflict);
    killer_report *report_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, &report_value);
    store_long(env, report, (jlong)(intptr_t)report_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1check_1entries(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray entries, jlongArray report, jintArray finished) {
    (void)owner;
    FIND(function, killer_check_entries);
    span entries_span = borrow_bytes(env, entries);
    killer_report *report_value = 0;
    int32_t finished_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, entries_span.data, entries_span.length, &report_value, &finished_value);
    release_bytes(env, entries, entries_span, JNI_ABORT);
    store_long(env, report, (jlong)(intptr_t)report_value);
    store_int(env, finished, (jint)finished_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1wrong_1entries(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray entries, jintArray cells, jlongArray length) {
    (void)owner;
    FIND(function, killer_wrong_entries);
    span entries_span = borrow_bytes(env, entries);
    span cells_span = borrow_ints(env, cells);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, entries_span.data, entries_span.length, cells_span.data, cells_span.length, &length_value);
    release_bytes(env, entries, entries_span, JNI_ABORT);
    release_ints(env, cells, cells_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1sum_1combinations(
    JNIEnv *env, jclass owner, jlong puzzle, jint count, jint sum, jintArray sets, jlongArray length) {
    (void)owner;
    FIND(function, killer_sum_combinations);
    span sets_span = borrow_ints(env, sets);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)count, (int32_t)sum, sets_span.data, sets_span.length, &length_value);
    release_ints(env, sets, sets_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1cage_1combinations(
    JNIEnv *env, jclass owner, jlong puzzle, jint cage, jbyteArray entries, jintArray marks, jintArray sets, jlongArray length) {
    (void)owner;
    FIND(function, killer_cage_combinations);
    span entries_span = borrow_bytes(env, entries);
    span marks_span = borrow_ints(env, marks);
    span sets_span = borrow_ints(env, sets);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)cage, entries_span.data, entries_span.length, marks_span.data, marks_span.length, sets_span.data, sets_span.length, &length_value);
    release_bytes(env, entries, entries_span, JNI_ABORT);
    release_ints(env, marks, marks_span, JNI_ABORT);
    release_ints(env, sets, sets_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1parse(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray text) {
    (void)owner;
    FIND(function, killer_parse);
    span text_span = borrow_bytes(env, text);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, text_span.data, text_span.length);
    release_bytes(env, text, text_span, JNI_ABORT);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1write(
    JNIEnv *env, jclass owner, jlong puzzle, jint format, jbyteArray buffer, jlongArray length) {
    (void)owner;
    FIND(function, killer_write);
    span buffer_span = borrow_bytes(env, buffer);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)format, buffer_span.data, buffer_span.length, &length_value);
    release_bytes(env, buffer, buffer_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1info(
    JNIEnv *env, jclass owner, jlong puzzle, jint field, jbyteArray buffer, jlongArray length) {
    (void)owner;
    FIND(function, killer_get_info);
    span buffer_span = borrow_bytes(env, buffer);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)field, buffer_span.data, buffer_span.length, &length_value);
    release_bytes(env, buffer, buffer_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1set_1info(
    JNIEnv *env, jclass owner, jlong puzzle, jint field, jbyteArray text) {
    (void)owner;
    FIND(function, killer_set_info);
    span text_span = borrow_bytes(env, text);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)field, text_span.data, text_span.length);
    release_bytes(env, text, text_span, JNI_ABORT);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1read(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray text, jbyteArray format, jlongArray report) {
    (void)owner;
    FIND(function, killer_read);
    span text_span = borrow_bytes(env, text);
    span format_span = borrow_bytes(env, format);
    killer_report *report_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, text_span.data, text_span.length, format_span.data, format_span.length, &report_value);
    release_bytes(env, text, text_span, JNI_ABORT);
    release_bytes(env, format, format_span, JNI_ABORT);
    store_long(env, report, (jlong)(intptr_t)report_value);
    return (jint)result;
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_loaded_1reader_1new(
    JNIEnv *env, jclass owner, jbyteArray text, jbyteArray format) {
    (void)owner;
    FIND(function, killer_reader_new);
    span text_span = borrow_bytes(env, text);
    span format_span = borrow_bytes(env, format);
    killer_reader *result = 0;
    if (!failed(env)) result = function(text_span.data, text_span.length, format_span.data, format_span.length);
    release_bytes(env, text, text_span, JNI_ABORT);
    release_bytes(env, format, format_span, JNI_ABORT);
    return (jlong)(intptr_t)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1read_1next(
    JNIEnv *env, jclass owner, jlong puzzle, jlong reader, jlongArray report) {
    (void)owner;
    FIND(function, killer_read_next);
    killer_report *report_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (killer_reader *)(intptr_t)reader, &report_value);
    store_long(env, report, (jlong)(intptr_t)report_value);
    return (jint)result;
}

JNIEXPORT void JNICALL Java_libkiller_Native_killer_1reader_1free(
    JNIEnv *env, jclass owner, jlong reader) {
    (void)owner;
    FIND(function, killer_reader_free);
    if (!failed(env)) function((killer_reader *)(intptr_t)reader);
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1render(
    JNIEnv *env, jclass owner, jlong puzzle, jint picture, jbyteArray grid, jbyteArray text, jlongArray length) {
    (void)owner;
    FIND(function, killer_render);
    span grid_span = borrow_bytes(env, grid);
    span text_span = borrow_bytes(env, text);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)picture, grid_span.data, grid_span.length, text_span.data, text_span.length, &length_value);
    release_bytes(env, grid, grid_span, JNI_ABORT);
    release_bytes(env, text, text_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1render_1svg(
    JNIEnv *env, jclass owner, jlong puzzle, jint look, jbyteArray caption, jbyteArray grid, jbyteArray text, jlongArray length) {
    (void)owner;
    FIND(function, killer_render_svg);
    span caption_span = borrow_bytes(env, caption);
    span grid_span = borrow_bytes(env, grid);
    span text_span = borrow_bytes(env, text);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (uint32_t)look, caption_span.data, caption_span.length, grid_span.data, grid_span.length, text_span.data, text_span.length, &length_value);
    release_bytes(env, caption, caption_span, JNI_ABORT);
    release_bytes(env, grid, grid_span, JNI_ABORT);
    release_bytes(env, text, text_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1cage_1colors(
    JNIEnv *env, jclass owner, jlong puzzle, jintArray colors, jlongArray length) {
    (void)owner;
    FIND(function, killer_get_cage_colors);
    span colors_span = borrow_ints(env, colors);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, colors_span.data, colors_span.length, &length_value);
    release_ints(env, colors, colors_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1get_1cage_1outline(
    JNIEnv *env, jclass owner, jlong puzzle, jint cage, jdouble inset, jdoubleArray corners, jlongArray length) {
    (void)owner;
    FIND(function, killer_get_cage_outline);
    span corners_span = borrow_doubles(env, corners);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)cage, (double)inset, corners_span.data, corners_span.length, &length_value);
    release_doubles(env, corners, corners_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1hint(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray entries, jintArray marks, jint mode, jlongArray report) {
    (void)owner;
    FIND(function, killer_hint);
    span entries_span = borrow_bytes(env, entries);
    span marks_span = borrow_ints(env, marks);
    killer_report *report_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, entries_span.data, entries_span.length, marks_span.data, marks_span.length, (int32_t)mode, &report_value);
    release_bytes(env, entries, entries_span, JNI_ABORT);
    release_ints(env, marks, marks_span, JNI_ABORT);
    store_long(env, report, (jlong)(intptr_t)report_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1hint_1for_1cell(
    JNIEnv *env, jclass owner, jlong puzzle, jbyteArray entries, jintArray marks, jint mode, jint cell, jlongArray report) {
    (void)owner;
    FIND(function, killer_hint_for_cell);
    span entries_span = borrow_bytes(env, entries);
    span marks_span = borrow_ints(env, marks);
    killer_report *report_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, entries_span.data, entries_span.length, marks_span.data, marks_span.length, (int32_t)mode, (int32_t)cell, &report_value);
    release_bytes(env, entries, entries_span, JNI_ABORT);
    release_ints(env, marks, marks_span, JNI_ABORT);
    store_long(env, report, (jlong)(intptr_t)report_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1grade(
    JNIEnv *env, jclass owner, jlong puzzle, jintArray difficulty, jdoubleArray score, jintArray counts) {
    (void)owner;
    FIND(function, killer_grade);
    int32_t difficulty_value = 0;
    double score_value = 0;
    span counts_span = borrow_ints(env, counts);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, &difficulty_value, &score_value, counts_span.data, counts_span.length);
    store_int(env, difficulty, (jint)difficulty_value);
    store_double(env, score, (jdouble)score_value);
    release_ints(env, counts, counts_span, 0);
    return (jint)result;
}

JNIEXPORT jbyteArray JNICALL Java_libkiller_Native_loaded_1technique_1name(
    JNIEnv *env, jclass owner, jint technique) {
    (void)owner;
    FIND(function, killer_technique_name);
    const char *result = 0;
    if (!failed(env)) result = function((int32_t)technique);
    return new_text(env, result);
}

JNIEXPORT jbyteArray JNICALL Java_libkiller_Native_loaded_1difficulty_1name(
    JNIEnv *env, jclass owner, jint difficulty) {
    (void)owner;
    FIND(function, killer_difficulty_name);
    const char *result = 0;
    if (!failed(env)) result = function((int32_t)difficulty);
    return new_text(env, result);
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1apply_1step(
    JNIEnv *env, jclass owner, jlong puzzle, jintArray changes, jbyteArray entries, jintArray marks) {
    (void)owner;
    FIND(function, killer_apply_step);
    span changes_span = borrow_ints(env, changes);
    span entries_span = borrow_bytes(env, entries);
    span marks_span = borrow_ints(env, marks);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, changes_span.data, changes_span.length, entries_span.data, entries_span.length, marks_span.data, marks_span.length);
    release_ints(env, changes, changes_span, JNI_ABORT);
    release_bytes(env, entries, entries_span, 0);
    release_ints(env, marks, marks_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1techniques(
    JNIEnv *env, jclass owner, jlong puzzle, jlongArray report) {
    (void)owner;
    FIND(function, killer_techniques);
    killer_report *report_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, &report_value);
    store_long(env, report, (jlong)(intptr_t)report_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1practice(
    JNIEnv *env, jclass owner, jlong puzzle, jint technique, jlongArray report) {
    (void)owner;
    FIND(function, killer_practice);
    killer_report *report_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)technique, &report_value);
    store_long(env, report, (jlong)(intptr_t)report_value);
    return (jint)result;
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_loaded_1settings_1new(
    JNIEnv *env, jclass owner) {
    (void)owner;
    FIND(function, killer_settings_new);
    killer_settings *result = 0;
    if (!failed(env)) result = function();
    return (jlong)(intptr_t)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1settings_1set(
    JNIEnv *env, jclass owner, jlong settings, jint key, jint value) {
    (void)owner;
    FIND(function, killer_settings_set);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_settings *)(intptr_t)settings, (int32_t)key, (int32_t)value);
    return (jint)result;
}

JNIEXPORT void JNICALL Java_libkiller_Native_killer_1settings_1free(
    JNIEnv *env, jclass owner, jlong settings) {
    (void)owner;
    FIND(function, killer_settings_free);
    if (!failed(env)) function((killer_settings *)(intptr_t)settings);
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1generate(
    JNIEnv *env, jclass owner, jlong puzzle, jlong settings, jlong seed, jlong index, jbyteArray grid) {
    (void)owner;
    FIND(function, killer_generate);
    span grid_span = borrow_bytes(env, grid);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (const killer_settings *)(intptr_t)settings, (uint64_t)seed, (uint64_t)index, grid_span.data, grid_span.length);
    release_bytes(env, grid, grid_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1harden(
    JNIEnv *env, jclass owner, jlong puzzle, jlong settings, jlong seed, jlong effort, jbyteArray grid) {
    (void)owner;
    FIND(function, killer_harden);
    span grid_span = borrow_bytes(env, grid);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (const killer_settings *)(intptr_t)settings, (uint64_t)seed, (uint64_t)effort, grid_span.data, grid_span.length);
    release_bytes(env, grid, grid_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1fill(
    JNIEnv *env, jclass owner, jlong puzzle, jlong settings, jlong seed, jbyteArray grid) {
    (void)owner;
    FIND(function, killer_fill);
    span grid_span = borrow_bytes(env, grid);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (const killer_settings *)(intptr_t)settings, (uint64_t)seed, grid_span.data, grid_span.length);
    release_bytes(env, grid, grid_span, 0);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1repair(
    JNIEnv *env, jclass owner, jlong puzzle, jlong seed, jlongArray report) {
    (void)owner;
    FIND(function, killer_repair);
    killer_report *report_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (uint64_t)seed, &report_value);
    store_long(env, report, (jlong)(intptr_t)report_value);
    return (jint)result;
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_killer_1report_1puzzle(
    JNIEnv *env, jclass owner, jlong report, jlong entry) {
    (void)owner;
    FIND(function, killer_report_puzzle);
    killer_puzzle *result = 0;
    if (!failed(env)) result = function((const killer_report *)(intptr_t)report, (size_t)entry);
    return (jlong)(intptr_t)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1reduce(
    JNIEnv *env, jclass owner, jlong puzzle, jint difficulty, jlong seed, jlongArray report) {
    (void)owner;
    FIND(function, killer_reduce);
    killer_report *report_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (int32_t)difficulty, (uint64_t)seed, &report_value);
    store_long(env, report, (jlong)(intptr_t)report_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1reduce_1with(
    JNIEnv *env, jclass owner, jlong puzzle, jlong settings, jlong seed, jlongArray report) {
    (void)owner;
    FIND(function, killer_reduce_with);
    killer_report *report_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_puzzle *)(intptr_t)puzzle, (const killer_settings *)(intptr_t)settings, (uint64_t)seed, &report_value);
    store_long(env, report, (jlong)(intptr_t)report_value);
    return (jint)result;
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_loaded_1cover_1new(
    JNIEnv *env, jclass owner, jint primary, jint secondary) {
    (void)owner;
    FIND(function, killer_cover_new);
    killer_cover *result = 0;
    if (!failed(env)) result = function((int32_t)primary, (int32_t)secondary);
    return (jlong)(intptr_t)result;
}

JNIEXPORT void JNICALL Java_libkiller_Native_killer_1cover_1free(
    JNIEnv *env, jclass owner, jlong cover) {
    (void)owner;
    FIND(function, killer_cover_free);
    if (!failed(env)) function((killer_cover *)(intptr_t)cover);
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1cover_1add_1option(
    JNIEnv *env, jclass owner, jlong cover, jintArray items) {
    (void)owner;
    FIND(function, killer_cover_add_option);
    span items_span = borrow_ints(env, items);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_cover *)(intptr_t)cover, items_span.data, items_span.length);
    release_ints(env, items, items_span, JNI_ABORT);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1cover_1solve(
    JNIEnv *env, jclass owner, jlong cover, jintArray options, jlongArray length) {
    (void)owner;
    FIND(function, killer_cover_solve);
    span options_span = borrow_ints(env, options);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_cover *)(intptr_t)cover, options_span.data, options_span.length, &length_value);
    release_ints(env, options, options_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1cover_1count_1solutions(
    JNIEnv *env, jclass owner, jlong cover, jlong limit, jlongArray count) {
    (void)owner;
    FIND(function, killer_cover_count_solutions);
    uint64_t count_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_cover *)(intptr_t)cover, (uint64_t)limit, &count_value);
    store_long(env, count, (jlong)count_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1cover_1next_1solution(
    JNIEnv *env, jclass owner, jlong cover, jintArray options, jlongArray length) {
    (void)owner;
    FIND(function, killer_cover_next_solution);
    span options_span = borrow_ints(env, options);
    size_t length_value = 0;
    killer_status result = 0;
    if (!failed(env)) result = function((killer_cover *)(intptr_t)cover, options_span.data, options_span.length, &length_value);
    release_ints(env, options, options_span, 0);
    store_long(env, length, (jlong)length_value);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1cover_1rewind(
    JNIEnv *env, jclass owner, jlong cover) {
    (void)owner;
    FIND(function, killer_cover_rewind);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_cover *)(intptr_t)cover);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1cover_1set_1guess_1budget(
    JNIEnv *env, jclass owner, jlong cover, jlong guesses) {
    (void)owner;
    FIND(function, killer_cover_set_guess_budget);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_cover *)(intptr_t)cover, (int64_t)guesses);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1cover_1set_1time_1limit(
    JNIEnv *env, jclass owner, jlong cover, jlong microseconds) {
    (void)owner;
    FIND(function, killer_cover_set_time_limit);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_cover *)(intptr_t)cover, (int64_t)microseconds);
    return (jint)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1cover_1set_1cancel_1token(
    JNIEnv *env, jclass owner, jlong cover, jlong token) {
    (void)owner;
    FIND(function, killer_cover_set_cancel_token);
    killer_status result = 0;
    if (!failed(env)) result = function((killer_cover *)(intptr_t)cover, (const killer_cancel_token *)(intptr_t)token);
    return (jint)result;
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_killer_1cover_1last_1guesses(
    JNIEnv *env, jclass owner, jlong cover) {
    (void)owner;
    FIND(function, killer_cover_last_guesses);
    uint64_t result = 0;
    if (!failed(env)) result = function((const killer_cover *)(intptr_t)cover);
    return (jlong)result;
}

JNIEXPORT jlong JNICALL Java_libkiller_Native_killer_1cover_1last_1microseconds(
    JNIEnv *env, jclass owner, jlong cover) {
    (void)owner;
    FIND(function, killer_cover_last_microseconds);
    uint64_t result = 0;
    if (!failed(env)) result = function((const killer_cover *)(intptr_t)cover);
    return (jlong)result;
}

JNIEXPORT jint JNICALL Java_libkiller_Native_killer_1cover_1last_1stop(
    JNIEnv *env, jclass owner, jlong cover) {
    (void)owner;
    FIND(function, killer_cover_last_stop);
    int32_t result = 0;
    if (!failed(env)) result = function((const killer_cover *)(intptr_t)cover);
    return (jint)result;
}

JNIEXPORT jbyteArray JNICALL Java_libkiller_Native_killer_1cover_1error_1message(
    JNIEnv *env, jclass owner, jlong cover) {
    (void)owner;
    FIND(function, killer_cover_error_message);
    const char *result = 0;
    if (!failed(env)) result = function((const killer_cover *)(intptr_t)cover);
    return new_text(env, result);
}

JNIEXPORT jbyteArray JNICALL Java_libkiller_Native_loaded_1status_1text(
    JNIEnv *env, jclass owner, jint status) {
    (void)owner;
    FIND(function, killer_status_text);
    const char *result = 0;
    if (!failed(env)) result = function((killer_status)status);
    return new_text(env, result);
}

JNIEXPORT jbyteArray JNICALL Java_libkiller_Native_loaded_1version(
    JNIEnv *env, jclass owner) {
    (void)owner;
    FIND(function, killer_version);
    const char *result = 0;
    if (!failed(env)) result = function();
    return new_text(env, result);
}
