#include "cases.hpp"

#include <type_traits>

static_assert(std::is_nothrow_move_constructible_v<Puzzle>);
static_assert(std::is_nothrow_move_assignable_v<Puzzle>);
static_assert(std::is_nothrow_move_constructible_v<CancelToken>);
static_assert(!std::is_copy_constructible_v<Puzzle> && !std::is_copy_constructible_v<CancelToken>);

// C++ has no closing: a move is what leaves a handle empty.
CASE(close) {
    auto first = small();
    auto second = std::move(first);
    CHECK(*second.solve() == small_solution);
    CHECK(fails(Status::bad_argument, "after a move", [&] { return first.solve(); }));
    CHECK(fails(Status::bad_argument, "after a move", [&] { return first.side(); }));
    CHECK(fails(Status::bad_argument, "after a move", [&] { return first.clone(); }));
    first = loose();
    CHECK(*first.count_solutions() == 3);

    CancelToken token;
    const CancelToken moved = std::move(token);
    CHECK(fails(Status::bad_argument, "after a move", [&] { token.cancel(); }));
    CHECK(fails(Status::bad_argument, "after a move", [&] { first.set_cancel_token(token); }));
}

// The leak checker judges this one.
CASE(many_handles) {
    std::vector<Puzzle> kept;
    for (int i = 0; i < 20'000; ++i) {
        auto puzzle = small();
        puzzle.set_cancel_token(CancelToken());
        CHECK(*puzzle.solve() == small_solution);
        if (i % 2 == 0) kept.push_back(std::move(puzzle));
        if (kept.size() == 100) kept.clear();
    }
}
