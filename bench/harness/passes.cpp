#include "bench/harness/passes.hpp"

#include <numeric>

#include "bench/harness/random.hpp"

namespace graze::bench {

std::vector<std::uint32_t> shuffled_passes(std::size_t cases, std::size_t passes) {
    Random random(cases);
    std::vector<std::uint32_t> pass(cases);
    std::iota(pass.begin(), pass.end(), 0);
    std::vector<std::uint32_t> order;
    for (std::size_t i = 0; i < passes; ++i) {
        random.shuffle(pass);
        order.insert(order.end(), pass.begin(), pass.end());
    }
    return order;
}

}  // namespace graze::bench
