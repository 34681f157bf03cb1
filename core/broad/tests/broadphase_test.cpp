#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <random>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/broad/pair_finder.hpp"
#include "core/broad/vector_target.hpp"

namespace graze::broad {
namespace {

using Random = std::mt19937_64;
using Layout = std::function<Box(Random&)>;

double uniform(Random& random, double high) {
    return std::uniform_real_distribution<double>(0, high)(random);
}
double whole(Random& random, unsigned below) { return static_cast<double>(random() % below); }
Box box_at(double x, double y, double width, double height) { return {{x, y}, {x + width, y + height}}; }
Box scattered(Random& random, double size = 1) {
    return box_at(uniform(random, 50), uniform(random, 50), size, size);
}

Box mapped(const Box& box, double scale, double shift) {
    const auto map = [&](Point p) { return Point{p.x * scale + shift, p.y * scale + shift}; };
    return {map(box.min), map(box.max)};
}

std::map<std::string, Layout> layouts() {
    return {
        {"uniform", [](Random& r) { return scattered(r); }},
        {"tiles", [](Random& r) { return box_at(whole(r, 40) - 20, whole(r, 40) - 20, 1, 1); }},
        {"points", [](Random& r) { return box_at(whole(r, 30), whole(r, 30), 0, 0); }},
        {"one line", [](Random& r) { return box_at(uniform(r, 900), 3, 1, 0); }},
        {"pile", [](Random& r) { return r() % 4 == 0 ? box_at(1, 1, 0, 0) : scattered(r); }},
        {"sizes", [](Random& r) { return mapped(scattered(r, 1e-5 / std::pow(uniform(r, 1), 3)), 1, 0); }},
        {"needles",
         [](Random& r) {
             return box_at(uniform(r, 999), uniform(r, 999), 300 * whole(r, 2), 300 * whole(r, 2));
         }},
        {"islands", [](Random& r) { return mapped(scattered(r), 1, 1e9 * whole(r, 3)); }},
        {"every scale",
         [](Random& r) {
             return mapped(scattered(r, 9), std::ldexp(1, 100 * static_cast<int>(r() % 14) - 1000), 0);
         }},
        {"clump", [](Random& r) { return mapped(scattered(r, 2), r() % 2 == 0 ? 1 : 1e-9, 0); }},
        {"subnormal", [](Random& r) { return mapped(scattered(r), 0x1p-1070, 0); }},
        {"giants",
         [](Random& r) {
             return r() % 99 == 0 ? Box{{-1e100, -1e100}, {1e100, uniform(r, 9)}} : scattered(r);
         }},
    };
}

std::vector<BoxPair> sorted_pairs(detail::PairFinder& finder, const std::vector<Box>& boxes) {
    const std::span<const BoxPair> found = finder.pairs(boxes);
    std::vector<BoxPair> pairs(found.begin(), found.end());
    std::ranges::sort(pairs);
    return pairs;
}

void expect_same_as_brute(const std::vector<Box>& boxes, const std::vector<Finder>& finders) {
    const std::vector<BoxPair> expected = sorted_pairs(*make_brute(), boxes);
    EXPECT_TRUE(boxes.size() < 1000 || expected.size() > 100) << "the layout must have pairs to find";
    for (const std::string& target : vector_targets()) {
        const ForcedVectorTarget forced(target);
        for (const Finder& finder : finders) EXPECT_TRUE(sorted_pairs(*finder, boxes) == expected) << target;
    }
}

TEST(Broadphase, EveryStrategyMatchesBruteForceOnEveryVectorTarget) {
    std::vector<Finder> finders;
    for (const NamedStrategy& entry : strategies) {
        if (entry.strategy == Strategy::brute) continue;
        for (const bool low : {false, true})
            finders.push_back(make_finder(entry.strategy, {.low_thresholds = low}));
    }
    Random random(1);
    for (const auto& [name, layout] : layouts()) {
        for (const std::size_t count : {1200, 0, 1, 2, 70}) {
            SCOPED_TRACE(name + " of " + std::to_string(count));
            std::vector<Box> boxes(count);
            for (Box& box : boxes) box = layout(random);
            expect_same_as_brute(boxes, finders);
        }
    }
}

TEST(Broadphase, TouchingCountsAndOneDoubleApartDoesNot) {
    const std::vector<Box> boxes{{{0, 0}, {1, 1}}, {{1, 1}, {2, 2}}, {{std::nextafter(2.0, 3), 0}, {3, 2}}};
    for (const NamedStrategy& entry : strategies) {
        EXPECT_THAT(sorted_pairs(*make_finder(entry.strategy, {}), boxes),
                    testing::ElementsAre(BoxPair{0, 1}));
    }
}

TEST(Broadphase, ABadBoxIsRefusedByNumber) {
    const auto pairing = [](Box bad) {
        return [bad] { return Broadphase().pairs(std::vector{Box{}, bad}).size(); };
    };
    using testing::HasSubstr;
    EXPECT_THAT(pairing({{0, 1}, {1, 0}}),
                testing::ThrowsMessage<InvalidInput>(HasSubstr("box 1: its min is above")));
    EXPECT_THAT(pairing({{0, 0}, {NAN, 1}}), testing::ThrowsMessage<InvalidInput>(HasSubstr("box 1: NaN")));
}

}  // namespace
}  // namespace graze::broad
