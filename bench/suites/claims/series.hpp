// The naive method's claims of cost, each as inputs that grow.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "bench/suites/frame/sequence.hpp"
#include "oracle/engines/peers/peer.hpp"

namespace graze::bench::claims {

/// Pairs to test, or frames to play.
using Input = std::variant<peers::PairCases, Sequence>;

/// What grows along a series.
struct Axis {
    std::string name;
    std::vector<std::size_t> sizes;
    std::size_t largest_quick = 0;
};

struct Series {
    std::string claim;
    std::string workload;
    std::string about;
    Axis axis;
    int exponent = 0;  ///< The claim is a cost of at most the size to this power.
    std::function<Input(std::size_t size)> input;

    std::string name() const { return "claims/" + claim + "-" + workload; }
};

/// The powers of four from `least` to 65,536.
Axis edges_from(std::size_t least);

std::vector<Series> pair_series();   ///< C1 to C4.
std::vector<Series> frame_series();  ///< C5 to C7.
std::vector<Series> all_series();

}  // namespace graze::bench::claims
