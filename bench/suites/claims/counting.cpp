#include "bench/suites/claims/counting.hpp"

#include "bench/suites/claims/series_runner.hpp"
#include "bench/suites/counts/tally.hpp"

namespace graze::bench::claims {

double tests_an_iteration(const Input& input, std::string_view engine) {
    const std::unique_ptr<SeriesRunner> runner = make_series_runner(input, engine);
    const bool has_frames = std::holds_alternative<Sequence>(input);
    if (has_frames) runner->step();

    // Pairs cost the same every time. Frames differ, but a large one is its own average.
    const std::size_t most_steps = has_frames ? 8 : 1;
    double tests = 0;
    std::size_t steps = 0;
    for (; steps < most_steps && tests < 1e6; ++steps) {
        const exact::Counts spent = spent_on([&] { runner->step(); });
        tests += spent.primitive_tests() + spent.body_boxes + spent.pair_tests + spent.reused_answers;
    }
    return tests / (steps * runner->iterations_a_step());
}

}  // namespace graze::bench::claims
