#include "fuzz/replay/gtest_source.hpp"

#include <fmt/format.h>

#include "fuzz/replay/cpp_source.hpp"

namespace graze::fuzz {
namespace {

using Lines = std::vector<std::string>;

std::string test_name(std::string_view id) {
    std::string name = "Case";
    bool starts_word = true;
    for (const unsigned char letter : id) {
        const bool is_kept = std::isalnum(letter) != 0;
        if (is_kept) name += static_cast<char>(starts_word ? std::toupper(letter) : letter);
        starts_word = !is_kept;
    }
    return name;
}

Lines body(const PairCase& pair, bool hit) {
    const char* expect = hit ? "EXPECT_TRUE" : "EXPECT_FALSE";
    return {fmt::format("const Shape a = {};", cpp_source(pair.a.geometry)),
            fmt::format("const Shape b = {};", cpp_source(pair.b.geometry)),
            fmt::format("const Pose pose_a = {};", cpp_source(pair.a.pose)),
            fmt::format("const Pose pose_b = {};", cpp_source(pair.b.pose)),
            fmt::format("{}(hits(a, pose_a, b, pose_b));", expect),
            fmt::format("{}(hits(b, pose_b, a, pose_a));", expect)};
}

void expect_distance(const oracle::GapOpinion& truth, Lines& lines) {
    lines.emplace_back("const std::optional<double> gap = distance(a, pose_a, b, pose_b);");
    lines.emplace_back("EXPECT_EQ(gap, distance(b, pose_b, a, pose_a));");
    if (!truth.distance) {
        lines.emplace_back("EXPECT_FALSE(gap.has_value());");
    } else if (*truth.distance == 0) {
        lines.emplace_back("EXPECT_EQ(gap, 0.0);");
    } else {
        lines.push_back(truth.possible.least > 0 ? fmt::format("EXPECT_GE(gap, {});", truth.possible.least)
                                                 : "EXPECT_GT(gap, 0.0);");
        lines.push_back(fmt::format("EXPECT_LE(gap, {});", truth.possible.most));
    }
}

std::string arguments(const Body& body) {
    const std::string shape = cpp_source(body.shape.geometry) + ", " + cpp_source(body.shape.pose);
    return body.filter == Filter{} ? shape : shape + ", " + cpp_source(body.filter);
}

void add_bodies(const std::vector<Body>& bodies, Lines& lines) {
    for (const Body& body : bodies)
        lines.push_back(fmt::format("id.push_back(world.add({}));", arguments(body)));
}

void expect_pairs(const PairList& pairs, Lines& lines) {
    Lines listed;
    for (const IndexPair& pair : pairs) listed.push_back(fmt::format("Bodies{{{}}}", fmt::join(pair, ", ")));
    lines.push_back(fmt::format("EXPECT_EQ(pairs(), (Pairs{{{}}}));", fmt::join(listed, ", ")));
}

void expect_found(const Body& query, const IndexList& found, Lines& lines) {
    lines.push_back(fmt::format("EXPECT_EQ(numbered(world.query({})), (Bodies{{{}}}));", arguments(query),
                                fmt::join(found, ", ")));
}

/// A world's ids need not be in the order of the case's indices.
constexpr const char* scene_helpers = R"(std::vector<BodyId> id;
    using Bodies = std::multiset<std::ptrdiff_t>;
    using Pairs = std::multiset<Bodies>;
    const auto numbered = [&](const std::vector<BodyId>& bodies) {
        Bodies all;
        for (const BodyId body : bodies) all.insert(std::ranges::find(id, body) - id.begin());
        return all;
    };
    const auto pairs = [&] {
        Pairs all;
        for (const BodyPair pair : world.pairs()) all.insert(numbered({pair.first, pair.second}));
        return all;
    };)";

void apply(const Frame& frame, Lines& lines) {
    for (const Index index : frame.remove) lines.push_back(fmt::format("world.remove(id[{}]);", index));
    add_bodies(frame.add, lines);
    for (const Move& move : frame.move) {
        lines.push_back(fmt::format("world.move(id[{}], {});", move.index, cpp_source(move.pose)));
    }
}

Lines body(const SceneCase& scene, Strategy strategy, const SceneAnswer& truth) {
    Lines lines{
        strategy == Strategy::automatic
            ? "World world;"
            : fmt::format("World world({{.strategy = Strategy::{}, .parallel = {{}}}});", name_of(strategy)),
        scene_helpers};
    add_bodies(scene.shapes, lines);
    expect_pairs(truth.pairs.at(0), lines);
    for (std::size_t i = 0; i < scene.frames.size(); ++i) {
        apply(scene.frames[i], lines);
        expect_pairs(truth.pairs.at(i + 1), lines);
    }
    for (std::size_t i = 0; i < scene.queries.size(); ++i)
        expect_found(scene.queries[i], truth.found.at(i), lines);
    return lines;
}

}  // namespace

std::string gtest_source(std::string_view id, const Trial& trial, const Answer& truth,
                         const std::optional<oracle::GapOpinion>& gap) {
    const auto* pair = std::get_if<PairCase>(&trial.problem);
    Lines lines = pair != nullptr ? body(*pair, std::get<bool>(truth))
                                  : body(std::get<SceneCase>(trial.problem), trial.settings.strategy,
                                         std::get<SceneAnswer>(truth));
    if (gap) expect_distance(*gap, lines);
    const bool is_tuned = trial.settings.tuning != Tuning{} || trial.settings.threads != 1;
    const char* caveat = "// It was found with threads or internal switches that this test does not set.\n";
    return fmt::format("{}TEST(Regression, {}) {{\n    using namespace graze;\n    {}\n}}\n",
                       is_tuned ? caveat : "", test_name(id), fmt::join(lines, "\n    "));
}

}  // namespace graze::fuzz
