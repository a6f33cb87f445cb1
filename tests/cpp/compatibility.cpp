#include "cases.hpp"

#include <type_traits>

// Uses that release 0.1.0 allowed and its own tests lack. They must compile without a warning.
CASE(released_uses) {
    constexpr Settings settings{Difficulty::easy, Symmetry::mirror, 2, 4, 0};
    static_assert(settings.givens == 0 && std::is_trivially_copyable_v<Settings>);
    const Step step{Technique::trial, "text", {}, {}, {}, {}, {}};
    CHECK(step.messages.empty());

    auto puzzle = small();
    const auto [cells, sum, flags] = puzzle.cage(0);
    CHECK(cells.size() == 2 && sum == 5 && flags == CageFlags::none);
    void (Puzzle::*const rewind)() = &Puzzle::rewind;
    (puzzle.*rewind)();
    killer_set_time_limit(puzzle.native_handle(), 0);
    CHECK(puzzle.solve().status() == Status::stopped);
}
