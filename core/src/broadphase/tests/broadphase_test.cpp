#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/formats/cases/settings.hpp"
#include "core/src/broadphase/broadphase_state.hpp"
#include "core/src/broadphase/tests/layouts.hpp"
#include "core/tools/answer/vector_target.hpp"

namespace graze::broadphase {
namespace {

using detail::BroadphaseState;
using Index = BroadphaseState::Index;
using layouts::Layout;
using layouts::Random;
using Positions = std::vector<std::uint32_t>;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

/// Stands for a list of pairs in any order. One that is missing, extra, repeated or reversed changes it.
std::pair<std::size_t, std::uint64_t> digest(std::span<const BoxPair> pairs) {
    std::uint64_t sum = 0;
    for (const BoxPair *pair = pairs.data(), *end = pair + pairs.size(); pair != end; ++pair) {
        const std::uint64_t bits = (std::uint64_t{pair->first} << 32 | pair->second) * 0x9E3779B97F4A7C15;
        sum += (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9 >> 7;
    }
    return {pairs.size(), sum};
}

/// Tasks must not depend on their order.
void backwards(std::size_t count, const std::function<void(std::size_t)>& task) {
    while (count > 0) task(--count);
}

/// Every strategy in every setting, each kept from frame to frame.
class Field {
public:
    explicit Field(const std::vector<Tuning>& tunings) {
        for (const NamedStrategy& entry : strategies) {
            if (entry.strategy == Strategy::brute) continue;
            for (const Tuning tuning : tunings) {
                const std::string name = std::string(entry.name) + (tuning.low_thresholds ? ", low" : "");
                states_.try_emplace(name, entry.strategy, tuning, ParallelLoop());
                states_.try_emplace(name + ", in tasks", entry.strategy, tuning, backwards);
            }
        }
    }

    void expect(std::span<const BoxPair> right, std::span<const Box> boxes,
                const Positions* changed = nullptr) {
        const auto expected = digest(right);
        for (auto& [name, state] : states_) {
            EXPECT_EQ(digest(changed ? state.pairs(boxes, *changed) : state.pairs(boxes)), expected) << name;
            ++frames_by[state.index()];
        }
    }

    std::map<Index, std::size_t> frames_by;

private:
    std::map<std::string, BroadphaseState> states_;
};

const Tuning low{.low_thresholds = true};

TEST(Broadphase, EveryStrategyMatchesBruteForceOnEveryVectorTarget) {
    Field field({Tuning(), low});
    const Finder brute = make_brute({}, {});
    Random random(1);
    for (const Layout& layout : layouts::all()) {
        for (const std::size_t count : {0, 1, 2, 33, 70, 300}) {
            const std::vector<Box> boxes = layout.boxes(random, count);
            const std::span<const BoxPair> right = *brute->pairs(boxes, max_pairs);
            EXPECT_TRUE(count < 300 || right.size() > 30) << layout.name << " must have pairs to find";
            for (const std::string& target : vector_targets()) {
                SCOPED_TRACE(layout.name + " of " + std::to_string(count) + " on " + target);
                const ForcedVectorTarget forced(target);
                field.expect(right, boxes);
            }
        }
    }
}

// Each layout meets the plan and the order that the one before left behind. The targets take turns.
TEST(Broadphase, LargeFramesMatchBruteForce) {
    Field field({Tuning()});
    const Finder brute = make_brute({}, {});
    const std::vector<std::string> targets = vector_targets();
    Random random(2);
    std::size_t turn = 0;
    for (const Layout& layout : layouts::all()) {
        if (layout.crowded) continue;
        const std::string& target = targets[turn % targets.size()];
        const std::vector<Box> boxes = layout.boxes(random, turn == 0       ? 35'000
                                                            : turn % 3 == 0 ? 12'500
                                                                            : 4'000);
        ++turn;
        SCOPED_TRACE(layout.name + " on " + target);
        const ForcedVectorTarget forced(target);
        field.expect(*brute->pairs(boxes, max_pairs), boxes);
    }
}

/// Changes a few boxes, often the same ones again; now and then many, or the length of the list.
Positions play_frame(Random& random, const Layout& layout, std::vector<Box>& boxes) {
    if (random() % 50 == 0) boxes.resize(boxes.size() + random() % 9 - 4, boxes.front());
    const std::size_t among = random() % 3 == 0 ? boxes.size() : 8;
    Positions changed(random() % 25 == 0 ? random() % boxes.size() : random() % 4);
    for (std::uint32_t& position : changed) {
        Box& box = boxes[position = random() % among];
        const Box other = boxes[random() % boxes.size()];
        box = random() % 3 == 0 ? Box{other.max, other.max}
                                : layout.box(random, static_cast<double>(boxes.size()));
    }
    return changed;
}

TEST(Broadphase, ToldWhatChangedItMatchesBruteForceOverManyFrames) {
    Field field({Tuning(), low});
    const Finder brute = make_brute({}, {});
    const std::vector<std::string> targets = vector_targets();
    Random random(3);
    for (const Layout& layout : layouts::all()) {
        std::vector<Box> boxes = layout.boxes(random, layout.crowded ? 60 : 300);
        field.expect(*brute->pairs(boxes, max_pairs), boxes);
        for (std::size_t frame = 0; frame < 60; ++frame) {
            SCOPED_TRACE(layout.name + ", frame " + std::to_string(frame));
            const ForcedVectorTarget forced(targets[frame % targets.size()]);
            const Positions changed = play_frame(random, layout, boxes);
            field.expect(*brute->pairs(boxes, max_pairs), boxes, &changed);
        }
    }
    EXPECT_GT(field.frames_by[Index::grid], 2000);
    EXPECT_GT(field.frames_by[Index::tree], 2000);
}

// In time every box has changed, and none twice running. Half way, one box outgrows the cells for a frame.
TEST(Broadphase, BoxesThatComeToRestReturnToTheGrid) {
    const Finder brute = make_brute({}, {});
    Random random(7);
    for (const std::size_t kind : {0, 1, 2}) {
        const Layout layout = layouts::all()[kind];
        BroadphaseState state(Strategy::automatic, {}, {});
        std::vector<Box> boxes = layout.boxes(random, 2000);
        std::size_t frames_by_grid = 0;
        for (std::uint32_t frame = 0; frame < 60; ++frame) {
            Positions changed{0};
            boxes[0] = layouts::box_at(0, 0, frame == 30 ? 900 : 1, 1);
            for (std::uint32_t position = 1 + frame % 20; position < boxes.size(); position += 20) {
                boxes[position] = layout.box(random, 2000);
                changed.push_back(position);
            }
            ASSERT_EQ(digest(state.pairs(boxes, changed)), digest(*brute->pairs(boxes, max_pairs)))
                << layout.name << ", frame " << frame;
            frames_by_grid += state.index() == Index::grid ? 1 : 0;
        }
        EXPECT_GT(frames_by_grid, 50) << layout.name;
    }
}

TEST(GridPlan, NearbyCellsHaveDifferentBuckets) {
    const std::vector<Box> one(1);
    for (std::size_t boxes = 1; boxes < 200'000'000; boxes *= 2) {
        const GridPlan plan = with_buckets(plan_grid({one, {}}, std::nullopt, {}), boxes / 16);
        std::set<std::uint32_t> buckets;
        for (std::uint32_t i = 0; i < 17 * 17; ++i) buckets.insert(plan.bucket(plan.cell(i % 17, i / 17)));
        EXPECT_EQ(buckets.size(), 17 * 17) << plan.bucket_count;
    }
}

TEST(Broadphase, DriftingBoxesMatchBruteForce) {
    Field field({Tuning(), low});
    const Finder brute = make_brute({}, {});
    Random random(4);
    std::vector<Box> boxes = layouts::all().front().boxes(random, 500);
    for (int frame = 0; frame < 100; ++frame) {
        // The scene also spreads, and leaves the range that it was planned for.
        for (Box& box : boxes) box = layouts::mapped(box, 1.01, {layouts::below(random, 0.1), 0.5});
        field.expect(*brute->pairs(boxes, max_pairs), boxes);
    }
}

TEST(Broadphase, TouchingCountsAndOneDoubleApartDoesNot) {
    const std::vector<Box> boxes{{{0, 0}, {1, 1}}, {{1, 1}, {2, 2}}, {{std::nextafter(2.0, 3), 0}, {3, 2}}};
    for (const NamedStrategy& entry : strategies) {
        Broadphase broadphase(entry.strategy);
        EXPECT_EQ(digest(broadphase.pairs(boxes)), digest(std::vector{BoxPair{0, 1}})) << entry.name;
    }
}

TEST(Broadphase, ABadBoxIsRefusedByNumberWhereverItIsAndNothingIsLost) {
    Random random(5);
    const std::vector<Box> good = layouts::all().front().boxes(random, 601);
    const auto right = digest(*make_brute({}, {})->pairs(good, max_pairs));
    const std::pair<Box, std::string> faults[] = {{{{0, 1}, {1, 0}}, "its min is above"},
                                                  {{{1, 0}, {0, 1}}, "its min is above"},
                                                  {{{0, 0}, {NAN, 1}}, "NaN"},
                                                  {{{0, -1e101}, {1, 1}}, ""},
                                                  {{{0, 0}, {1, INFINITY}}, ""}};
    const std::vector<std::string> targets = vector_targets();
    for (const NamedStrategy& entry : strategies) {
        Broadphase broadphase(entry.strategy);
        for (const std::uint32_t position : {0, 1, 254, 255, 256, 599, 600}) {
            for (const auto& [bad, why] : faults) {
                const ForcedVectorTarget forced(targets[random() % targets.size()]);
                std::vector<Box> boxes = good;
                boxes[position] = bad;
                const Positions changed{position};
                const auto refused =
                    ThrowsMessage<InvalidInput>(HasSubstr("box " + std::to_string(position) + ": " + why));
                EXPECT_THAT([&] { return broadphase.pairs(boxes).size(); }, refused);
                for (int frame = 0; frame < 4; ++frame)
                    EXPECT_EQ(digest(broadphase.pairs(good, changed)), right);
                EXPECT_THAT([&] { return broadphase.pairs(boxes, changed).size(); }, refused);
                EXPECT_EQ(digest(broadphase.pairs(good, {})), right);
            }
        }
    }
}

TEST(Broadphase, AChangedPositionMustBeInTheList) {
    const std::vector<Box> boxes(2);
    EXPECT_THAT(
        [&] {
            return Broadphase().pairs(boxes, Positions{0, 2}).size();
        },
        ThrowsMessage<InvalidInput>(HasSubstr("box 2 is listed as changed, but there are only 2")));
}

Positions found_in(const BoxIndex& index, const Box& asked) {
    Positions found;
    index.tree().find(asked, [&](std::uint32_t position) { found.push_back(position); });
    return found;
}

TEST(BoxIndex, FindsExactlyTheBoxesThatAreLeft) {
    const std::vector<Box> boxes{{{0, 0}, {1, 1}}, {{1, 1}, {2, 2}}, {{2, 2}, {3, 3}}};
    CurveOrder order({});
    BoxIndex index;
    EXPECT_TRUE(found_in(index, boxes[0]).empty());
    index.build(boxes, order);
    index.erase(std::ranges::find(index.positions(), 1U) - index.positions().begin());
    EXPECT_THAT(found_in(index, {{1, 1}, {std::nextafter(2.0, 0), 2}}), ElementsAre(0));
}

TEST(BoxIndex, PacksWhatIsLeftWithWhatWasAdded) {
    const auto box_at = [](std::uint32_t position) { return Box{{1.0 * position, 0}, {1.0 * position, 1}}; };
    CurveOrder order({});
    BoxIndex index;
    for (const std::uint32_t position : {70, 30, 50}) index.add(position);
    index.pack(order, box_at);
    index.erase(std::ranges::find(index.positions(), 30U) - index.positions().begin());
    for (const std::uint32_t position : {40, 90}) index.add(position);
    index.pack(order, box_at);

    EXPECT_THAT(found_in(index, {{0, 0}, {80, 0}}), testing::UnorderedElementsAre(40, 50, 70));
}

TEST(BoxIndex, OneLookUpAgreesWithABatch) {
    Random random(6);
    CurveOrder order({});
    BoxIndex index;
    BoxIndex::BatchScratch search;
    for (const Layout& layout : layouts::all()) {
        index.build(layout.boxes(random, 5000), order);
        const std::vector<Box> asked = layout.boxes(random, layout.crowded ? 3 : 200);
        ReusedList<BoxPair> batch;
        index.find(asked, search, batch);
        std::vector<BoxPair> singly;
        for (std::uint32_t i = 0; i < asked.size(); ++i) {
            for (const std::uint32_t position : found_in(index, asked[i])) singly.push_back({i, position});
        }
        EXPECT_EQ(digest(batch.items()), digest(singly)) << layout.name;
    }
}

}  // namespace
}  // namespace graze::broadphase
