#include "cases.hpp"

using Options = ExactCover::Options;

static ExactCover two_covers() {
    ExactCover problem(3, 1);
    for (const Options &items : {Options{0, 3}, {1, 2}, {0, 1}, {2}, {1, 2, 3}}) {
        problem.add_option(items);
    }
    return problem;
}

CASE(exact_cover) {
    auto problem = two_covers();
    const std::multiset<Options> covers{{0, 1}, {2, 3}};
    CHECK(covers.count(*problem.solve()) == 1 && *problem.count_solutions() == 2);
    for (int round = 0; round < 2; ++round) {
        std::multiset<Options> seen;
        while (const auto cover = problem.next_solution()) seen.insert(*cover);
        CHECK(seen == covers);
        problem.rewind();
    }
    CHECK(ExactCover(1).solve().status() == Status::no_solution);
    ExactCover nothing(0);
    CHECK(nothing.next_solution()->empty() && !nothing.next_solution());
    CHECK(fails(Status::bad_argument, "4", [&] { problem.add_option({4}); }));
    CHECK(fails(Status::bad_argument, "-1", [] { return ExactCover(-1); }));

    const auto moved = std::move(problem);
    CHECK(fails(Status::bad_argument, "after a move", [&] { return problem.solve(); }));
}

CASE(exact_cover_limits) {
    auto problem = two_covers();
    CHECK(problem.count_solutions() && problem.last_guesses() > 0);
    problem.set_guess_budget(0);
    CHECK(problem.count_solutions().stop() == Stop::guess_budget);
    problem.set_guess_budget(std::nullopt);
    problem.set_time_limit(0s);
    CHECK(problem.solve().stop() == Stop::time_limit);
    problem.set_time_limit(std::nullopt);
    problem.set_deadline(std::chrono::steady_clock::now() - 1s);
    CHECK(problem.next_solution().stop() == Stop::time_limit);
    problem.set_deadline(std::nullopt);
    const CancelToken token;
    problem.set_cancel_token(token);
    token.cancel();
    CHECK(problem.solve().stop() == Stop::cancelled);
}
