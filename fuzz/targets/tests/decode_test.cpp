#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <set>

#include "core/formats/read/case_reader.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/tools/answer/answer.hpp"
#include "fuzz/generate/choices.hpp"
#include "fuzz/generate/large.hpp"
#include "fuzz/generate/pairs.hpp"
#include "fuzz/generate/scenes.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/targets/target.hpp"

namespace graze::fuzz {
namespace {

std::vector<std::uint8_t> random_bytes(std::uint64_t seed) {
    Choices choices(seed);
    std::vector<std::uint8_t> bytes(choices.between(4, 40));
    for (std::uint8_t& byte : bytes) byte = choices.below(256);
    return bytes;
}

template <char... Mark>
std::vector<std::uint8_t> marked_bytes(std::uint64_t seed) {
    std::vector<std::uint8_t> bytes = random_bytes(seed);
    bytes.resize(5);
    bytes.insert(bytes.end(), {Mark...});
    return bytes;
}

constexpr auto buffer_bytes = marked_bytes<'b', 'u', 'f'>;
constexpr auto lattice_bytes = marked_bytes<'l', 'a', 't'>;
constexpr auto directed_bytes = marked_bytes<'d', 'i', 'r'>;

std::string json_of(const Problem& problem) { return io::to_json(Case{{"case"}, problem}); }

/// The reader refuses whatever is invalid.
void expect_valid(const Trial& trial) {
    const std::string json = json_of(trial.problem);
    EXPECT_TRUE(io::parse_case(json).problem == trial.problem) << json;
}

TEST(Decode, AnyBytesGiveAValidCase) {
    for (const auto& bytes : {std::vector<std::uint8_t>{}, std::vector<std::uint8_t>(4096, 0xFF)}) {
        expect_valid(decode("pair", bytes));
        expect_valid(decode("scene", bytes));
    }
    for (int seed = 0; seed < 5000; ++seed) expect_valid(decode("pair", random_bytes(seed)));
    for (int seed = 0; seed < 1000; ++seed) expect_valid(decode("distance", random_bytes(seed)));
    for (int seed = 0; seed < 300; ++seed) expect_valid(decode("scene", random_bytes(seed)));
    for (int seed = 0; seed < 1000; ++seed) expect_valid(decode("sweep", random_bytes(seed)));
    for (int seed = 0; seed < 1000; ++seed) expect_valid(decode("contact", random_bytes(seed)));
    for (const char* target : {"pair", "distance", "sweep", "scene", "terrain"}) {
        for (int seed = 0; seed < 200; ++seed) expect_valid(decode(target, buffer_bytes(seed)));
    }
}

std::uint64_t digest_of(const char* target, int count, decltype(&random_bytes) bytes_of = random_bytes) {
    std::uint64_t digest = 0;
    for (int seed = 0; seed < count; ++seed) {
        for (const char letter : json_of(decode(target, bytes_of(seed)).problem))
            digest = digest * 1099511628211 + static_cast<unsigned char>(letter);
    }
    return digest;
}

// A change to the generators changes what the seed corpus means. fuzz/README.md says how to make a new one.
TEST(Decode, BytesMeanTheSamePairsEverywhere) {
    EXPECT_EQ(digest_of("pair", 900), 4814255299927080712U);
    EXPECT_EQ(digest_of("distance", 300), 6515002492686897532U);
}

TEST(Decode, BytesMeanTheSameScenesEverywhere) { EXPECT_EQ(digest_of("scene", 100), 7501112284784971631U); }

TEST(Decode, BytesMeanTheSameSweepsEverywhere) { EXPECT_EQ(digest_of("sweep", 300), 8711772529817377364U); }

TEST(Decode, BytesMeanTheSameContactsAndBuffersEverywhere) {
    EXPECT_EQ(digest_of("contact", 900), 11899971633303376237U);
    EXPECT_EQ(digest_of("pair", 300, buffer_bytes), 13249284805997277416U);
    EXPECT_EQ(digest_of("scene", 50, buffer_bytes), 813344747985957298U);
    EXPECT_EQ(digest_of("sweep", 100, buffer_bytes), 3516730483894535930U);
    EXPECT_EQ(digest_of("terrain", 50, buffer_bytes), 17810764957609983772U);
}

TEST(Decode, BytesMeanTheSameValidLatticeCasesEverywhere) {
    std::uint64_t digest = 0;
    for (const char* target : {"pair", "scene", "sweep", "terrain", "contact"}) {
        for (int seed = 0; seed < 100; ++seed) expect_valid(decode(target, lattice_bytes(seed)));
        digest ^= digest_of(target, 100, lattice_bytes);
    }
    EXPECT_EQ(digest, 9805036297016259442U);
}

TEST(Decode, BytesMeanTheSameValidDirectedCasesEverywhere) {
    std::uint64_t digest = 0;
    for (const char* target : {"pair", "distance", "scene", "sweep", "terrain", "contact", "simulate"}) {
        for (int seed = 0; seed < 400; ++seed) expect_valid(decode(target, directed_bytes(seed)));
        digest ^= digest_of(target, 400, directed_bytes);
    }
    EXPECT_EQ(digest, 2071724500186881815U);
}

TEST(Decode, AnotherEngineGetsBuffersOnlyIfTheyAreNamed) {
    const auto with_buffers = [](const char* target, const char* subject, const char* shapes) {
        int count = 0;
        for (int seed = 0; seed < 40; ++seed) {
            const Trial trial =
                decode(target, buffer_bytes(seed), {.shapes = ShapeConstraints::of(shapes)}, subject);
            count += oracle::traits_of(trial.problem).has(oracle::Trait::buffer) ? 1 : 0;
        }
        return count;
    };
    for (const char* target : {"pair", "scene", "sweep", "terrain", "contact"}) {
        SCOPED_TRACE(target);
        EXPECT_GT(with_buffers(target, "graze", ""), 10);
        EXPECT_EQ(with_buffers(target, "graze", "unbuffered"), 0);
        EXPECT_EQ(with_buffers(target, "exec:engine", ""), 0);
        EXPECT_GT(with_buffers(target, "exec:engine", "buffer"), 5);
    }
}

TEST(Decode, PairsLieExactlyOnTheirClearance) {
    int ties = 0;
    for (int seed = 0; seed < 600; ++seed) {
        auto pair = std::get<PairCase>(decode("pair", buffer_bytes(seed)).problem);
        if (!pair.within || pair.within->distance == 0) continue;
        const Answer before = answer(pair);
        pair.within->strict = !pair.within->strict;
        ties += answer(pair) != before ? 1 : 0;
    }
    EXPECT_GE(ties, 10);
}

TEST(Decode, OverlapsHaveEveryRelativeDepth) {
    std::map<int, int> by_three_decades;
    for (int seed = 0; seed < 1500; ++seed) {
        Trial trial = decode("contact", random_bytes(seed));
        const auto* pair = std::get_if<PairCase>(&trial.problem);
        const double depth = pair != nullptr ? measure_contact(*pair).depth.value_or(0) : 0;
        if (depth > 0)
            ++by_three_decades[static_cast<int>(std::log10(Numbers(trial.problem).size() / depth) / 3)];
    }
    for (int thousands = 0; thousands < 5; ++thousands)
        EXPECT_GE(by_three_decades[thousands], 5) << thousands;
}

TEST(Choices, ALaterByteChangesOneChoice) {
    const std::vector<std::uint8_t> seed{1, 2, 3, 4, 5, 6, 7, 8};
    const std::vector<std::uint8_t> edited{1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 9};
    Choices before(seed);
    Choices after(edited);
    for (int i = 0; i < 20; ++i) EXPECT_EQ(before.below(1000) != after.below(1000), i == 2);
}

TEST(Decode, PairsSpanTheRangeOfDoubles) {
    std::set<int> exponents;
    for (int seed = 0; seed < 3000; ++seed) {
        Trial trial = decode("pair", random_bytes(seed));
        if (const double size = Numbers(trial.problem).size(); size > 0) exponents.insert(std::ilogb(size));
    }
    EXPECT_LT(*exponents.begin(), -1060);
    EXPECT_EQ(*exponents.rbegin(), std::ilogb(max_magnitude));
    EXPECT_GT(exponents.size(), 250U);
}

/// Whether it has a subnormal radius and a length of 1/16 or more.
bool has_subnormal_radius_among_ordinary(Problem problem) {
    const Numbers numbers(problem);
    const auto is_subnormal = [](const double* radius) { return std::fpclassify(*radius) == FP_SUBNORMAL; };
    return numbers.size() >= 0x1p-4 && std::ranges::any_of(numbers.radii, is_subnormal);
}

TEST(Decode, EveryTargetMixesMagnitudes) {
    for (const char* target : {"pair", "distance", "sweep", "scene", "terrain", "contact"}) {
        int marked = 0;
        int mixed = 0;
        for (int seed = 0; seed < 2000; ++seed) {
            std::vector<std::uint8_t> bytes = random_bytes(seed);
            Choices::mark_some(bytes);
            if (!Choices(bytes).mixes_magnitudes()) continue;
            const Trial trial = decode(target, bytes, {});
            expect_valid(trial);
            ++marked;
            mixed += has_subnormal_radius_among_ordinary(trial.problem) ? 1 : 0;
        }
        EXPECT_NEAR(marked, 220, 60) << target;
        EXPECT_GE(mixed, 3) << target;
    }
}

TEST(Decode, PairsMissByEveryRelativeScale) {
    std::map<int, int> by_decade;
    for (int seed = 0; seed < 3000; ++seed) {
        auto pair = std::get<PairCase>(decode("pair", random_bytes(seed)).problem);
        const double gap = measure(pair).value_or(0);
        if (gap > 0) ++by_decade[static_cast<int>(std::log10(Numbers(pair).size()) - std::log10(gap))];
    }
    for (int decade = 3; decade <= 16; ++decade) EXPECT_GE(by_decade[decade], 10) << decade;
}

TEST(Decode, PairsCrowdAroundTheRangeGuards) {
    std::map<int, int> sizes;
    std::map<int, int> turns;
    for (int seed = 0; seed < 5000; ++seed) {
        auto pair = std::get<PairCase>(decode("pair", random_bytes(seed)).problem);
        ++sizes[std::ilogb(Numbers(pair).size())];
        ++turns[std::ilogb(std::hypot(pair.a.pose.turn.p, pair.a.pose.turn.q))];
    }
    for (const int exponent : {-41, -40, 39, 40}) EXPECT_GE(sizes[exponent], 10) << exponent;
    for (const int exponent : {-101, -100, 99, 100}) EXPECT_GE(turns[exponent], 3) << exponent;
}

TEST(Decode, ScenesHaveEveryFeatureAndSetting) {
    std::set<std::string> seen;
    const auto note = [&](const char* feature, bool present) {
        if (present) seen.insert(feature);
    };
    for (int seed = 0; seed < 300; ++seed) {
        const Trial trial = decode("scene", random_bytes(seed));
        const Settings& settings = trial.settings;
        const auto& scene = std::get<SceneCase>(trial.problem);
        seen.emplace(name_of(settings.strategy));
        note("threads", settings.threads > 1);
        note("no fast stage", !settings.tuning.fast_stage);
        note("low thresholds", settings.tuning.low_thresholds);
        note("none", scene.shapes.empty());
        note("hundreds", scene.shapes.size() > 100);
        note("queries", !scene.queries.empty());
        for (const Body& body : scene.shapes) note("layers", body.filter != Filter{});
        for (const Body& body : scene.shapes) note("empty", body.shape.geometry == Geometry{});
        for (const Frame& frame : scene.frames) {
            note("all at once", !frame.remove.empty() && !frame.add.empty() && !frame.move.empty());
        }
    }
    std::set<std::string> wanted{"threads", "no fast stage", "low thresholds", "none",       "hundreds",
                                 "queries", "layers",        "empty",          "all at once"};
    for (const NamedStrategy& strategy : strategies) wanted.emplace(strategy.name);
    EXPECT_EQ(seen, wanted);
}

TEST(Large, CasesHaveTheSizeAskedFor) {
    Choices choices(1);
    const SceneCase scene = generate::large_scene(choices, 2000);
    EXPECT_GE(scene.shapes.size(), 2000U);
    EXPECT_EQ(scene.frames.front().move.size(), scene.shapes.size());
    expect_valid({scene});

    Trial pair = large_trial(1, 1);
    EXPECT_GE(Numbers(pair.problem).points.size(), 20'000U);
    expect_valid(pair);
}

}  // namespace
}  // namespace graze::fuzz
