#include "fuzz/properties/box_invariants.hpp"

#include <gtest/gtest.h>

#include "core/formats/read/case_reader.hpp"

namespace graze::fuzz {
namespace {

/// Boxes 0 and 1 touch, until 1 moves onto 2.
SceneCase three_boxes() {
    return std::get<SceneCase>(io::parse_case(R"j({
        "shapes": ["LINESTRING (0 0, 1 0)", "POINT (1 0)", "POINT (5 0)"],
        "frames": [{"move": [[1, {"at": [4, 0]}]]}]})j")
                                   .problem);
}

TEST(BoxInvariants, AreKeptByEveryStrategy) {
    for (const NamedStrategy& entry : strategies)
        EXPECT_FALSE(check_box_invariants(three_boxes(), Settings{.strategy = entry.strategy})) << entry.name;
}

TEST(BoxInvariants, AreBrokenByPairsThatIgnoreAMove) {
    const BoxPair first_answer{0, 1};
    const BoxPairer stale = [&](auto, auto) { return std::span(&first_answer, 1); };
    EXPECT_EQ(check_box_invariants(three_boxes(), stale).value_or(Fault{}).kind, "boxes-pairs");
}

TEST(BoxInvariants, AreBrokenByAcceptingABadBox) {
    Broadphase broadphase;
    const BoxPairer lenient = [&](auto boxes, auto changed) {
        try {
            return broadphase.pairs(boxes, changed);
        } catch (const InvalidInput&) {
            return std::span<const BoxPair>();
        }
    };
    EXPECT_EQ(check_box_invariants(three_boxes(), lenient).value_or(Fault{}).kind, "boxes-refusal");
}

}  // namespace
}  // namespace graze::fuzz
