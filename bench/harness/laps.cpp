#include "bench/harness/laps.hpp"

#include <numeric>

#include "bench/harness/random.hpp"

namespace graze::bench {

std::vector<std::uint32_t> shuffled_laps(std::size_t cases, std::size_t laps) {
    Random random(cases);
    std::vector<std::uint32_t> lap(cases);
    std::iota(lap.begin(), lap.end(), 0);
    std::vector<std::uint32_t> order;
    for (std::size_t i = 0; i < laps; ++i) {
        random.shuffle(lap);
        order.insert(order.end(), lap.begin(), lap.end());
    }
    return order;
}

}  // namespace graze::bench
