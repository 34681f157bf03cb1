#include "fuzz/replay/gtest_source.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <graze/error.hpp>

#include "core/src/base/overloaded.hpp"
#include "fuzz/input/buffers.hpp"
#include "fuzz/replay/cpp_source.hpp"
#include "oracle/engines/traits/traits.hpp"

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

Lines declarations(const Placed& a, const Placed& b) {
    return {fmt::format("const Shape a = {};", cpp_source(a.geometry)),
            fmt::format("const Shape b = {};", cpp_source(b.geometry)),
            fmt::format("const Pose pose_a = {};", cpp_source(a.pose)),
            fmt::format("const Pose pose_b = {};", cpp_source(b.pose))};
}

Lines body(const PairCase& pair, bool hit, bool with_contact) {
    const char* expect = hit ? "EXPECT_TRUE" : "EXPECT_FALSE";
    Lines lines = declarations(pair.a, pair.b);
    const char* test = pair.within ? "within" : "hits";
    const std::string clearance = pair.within ? ", " + cpp_source(*pair.within) : "";
    lines.push_back(fmt::format("{}({}(a, pose_a, b, pose_b{}));", expect, test, clearance));
    lines.push_back(fmt::format("{}({}(b, pose_b, a, pose_a{}));", expect, test, clearance));
    if (with_contact) {
        lines.push_back(fmt::format("EXPECT_FALSE({}(a, pose_a, b, pose_b).has_value());",
                                    hit ? "separation" : "penetration"));
        lines.emplace_back(
            "EXPECT_FALSE(hits(a, {free_position(a, pose_a, b, pose_b), pose_a.turn}, b, pose_b));");
    }
    return lines;
}

void expect_time(std::string_view time, const SweepAnswer& truth, Lines& lines) {
    if (truth.time) lines.push_back(fmt::format("EXPECT_NEAR({}, {:.12g}, 1e-9);", time, *truth.time));
}

Lines body(const SweepCase& sweep, const SweepAnswer& truth, bool with_contact) {
    const char* expect = truth.hit ? "EXPECT_TRUE" : "EXPECT_FALSE";
    Lines lines = declarations(sweep.a, sweep.b);
    lines.push_back(fmt::format("const Motion motion = {};", cpp_source(sweep.motion)));
    lines.push_back(fmt::format("{}(hits_during(a, pose_a, motion, b, pose_b));", expect));
    lines.emplace_back("const std::optional<Contact> contact = first_contact(a, pose_a, motion, b, pose_b);");
    lines.push_back(fmt::format("{}(contact.has_value());", expect));
    expect_time("contact.value_or(Contact{}).time", truth, lines);
    if (with_contact && std::holds_alternative<Slide>(sweep.motion) && truth.time > 0.0) {
        lines.emplace_back(
            "const Point at = free_position(a, pose_a, std::get<Slide>(motion), b, pose_b).value();");
        lines.emplace_back("EXPECT_FALSE(hits(a, {at, pose_a.turn}, b, pose_b));");
    }
    return lines;
}

void expect_distance(const oracle::DistanceResult& truth, Lines& lines) {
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

std::string arguments(const Body& body, const std::optional<Motion>& motion = {}) {
    const std::string shape = cpp_source(body.shape.geometry) + ", " + cpp_source(body.shape.pose) +
                              (motion ? ", " + cpp_source(*motion) : "");
    return body.filter == Filter{} ? shape : shape + ", " + cpp_source(body.filter);
}

void add_bodies(const std::vector<Body>& bodies, Lines& lines) {
    for (const Body& body : bodies)
        lines.push_back(fmt::format("id.push_back(world.add({}));", arguments(body)));
}

void expect_pairs(const std::string& call, const PairList& pairs, Lines& lines) {
    Lines listed;
    for (const IndexPair& pair : pairs) listed.push_back(fmt::format("Bodies{{{}}}", fmt::join(pair, ", ")));
    lines.push_back(fmt::format("EXPECT_EQ({}, (Pairs{{{}}}));", call, fmt::join(listed, ", ")));
}

void expect_found(const Body& query, const IndexList& found, Lines& lines) {
    lines.push_back(fmt::format("EXPECT_EQ(numbered(world.query({})), (Bodies{{{}}}));", arguments(query),
                                fmt::join(found, ", ")));
}

void expect_cast(const Query& query, const CastAnswer& truth, Lines& lines) {
    const std::string met = fmt::format("met{}", truth.query);
    lines.push_back(fmt::format("const std::optional<CastHit> {} = world.cast({});", met,
                                arguments(query, query.motion)));
    if (!truth.index) return lines.push_back(fmt::format("EXPECT_FALSE({}.has_value());", met));
    lines.push_back(fmt::format("EXPECT_EQ({}.value_or(CastHit{{}}).body, id[{}]);", met, *truth.index));
    expect_time(met + ".value_or(CastHit{}).contact.time", truth.sweep, lines);
}

/// That an escape or a walk ends where the shape hits nothing.
void expect_free(const Query& query, Lines& lines) {
    const std::string filter = cpp_source(query.filter);
    const std::string at =
        query.walk
            ? fmt::format("world.walk(shape, pose, {}, contacts, {})", cpp_source(Geometry(*query.walk)),
                          filter)
            : fmt::format("world.escape(shape, pose, {}).value_or(Escape{{0, {{}}, pose.at}}).free", filter);
    Lines block{fmt::format("const Shape shape = {};", cpp_source(query.shape.geometry)),
                fmt::format("const Pose pose = {};", cpp_source(query.shape.pose))};
    if (query.walk) block.emplace_back("std::vector<WalkContact> contacts;");
    block.push_back(fmt::format("const Point at = {};", at));
    block.push_back(fmt::format("EXPECT_TRUE(world.query(shape, {{at, pose.turn}}, {}).empty());", filter));
    lines.push_back(fmt::format("{{\n        {}\n    }}", fmt::join(block, "\n        ")));
}

constexpr const char* sliding_helper =
    R"(const auto pairs_on_the_way = [&](const std::vector<BodyMove>& moves) {
        Pairs passed;
        for (const auto& [two, contact] : world.slide(moves)) passed.insert(numbered({two.first, two.second}));
        for (const Bodies& pair : pairs()) {
            if (!passed.contains(pair)) passed.insert(pair);
        }
        return passed;
    };)";

/// A cast's ties go to the least value.
constexpr const char* number_the_values = R"(for (std::size_t i = 0; i < id.size(); ++i) {
        if (world.contains(id[i])) world.set_value(id[i], i);
    })";

/// A world's ids need not be in the order of the case's indices.
constexpr const char* scene_helpers = R"(std::vector<BodyId> id;
    using Bodies = std::multiset<std::ptrdiff_t>;
    using Pairs = std::multiset<Bodies>;
    const auto numbered = [&](const std::vector<BodyId>& bodies) {
        Bodies all;
        for (const BodyId body : bodies) all.insert(std::ranges::find(id, body) - id.begin());
        return all;
    };)";

std::string pairs_helper(const std::optional<Clearance>& within) {
    return fmt::format(R"(const auto pairs = [&] {{
        Pairs all;
        for (const BodyPair pair : world.{}) all.insert(numbered({{pair.first, pair.second}}));
        return all;
    }};)",
                       within ? "pairs_within(" + cpp_source(*within) + ")" : "pairs()");
}

/// With the shapes that a world is given under the scene's clearance.
SceneCase as_asked(const SceneCase& scene) {
    if (!scene.within) return scene;
    if (std::ranges::any_of(scene.frames, &Frame::continuous))
        throw InvalidInput("a continuous frame with a clearance has no call of the library to paste");
    Problem problem = scene;
    oracle::for_each_shape(problem, [](Placed& shape) { shape = closed(std::move(shape)); });
    SceneCase asked = std::get<SceneCase>(std::move(problem));
    for (Query& query : asked.queries) query.shape = kept_clear(std::move(query.shape), *scene.within);
    return asked;
}

void play(const Frame& frame, const PairList& truth, Lines& lines) {
    for (const Index index : frame.remove) lines.push_back(fmt::format("world.remove(id[{}]);", index));
    add_bodies(frame.add, lines);
    Lines slides;
    for (const Move& move : frame.move) {
        const std::string where = fmt::format("id[{}], {}", move.index, cpp_source(move.pose));
        frame.continuous ? slides.push_back("{" + where + "}")
                         : lines.push_back("world.move(" + where + ");");
    }
    expect_pairs(
        frame.continuous ? fmt::format("pairs_on_the_way({{{}}})", fmt::join(slides, ", ")) : "pairs()",
        truth, lines);
}

Lines body(const SceneCase& scene, Strategy strategy, const SceneAnswer& truth) {
    Lines lines{
        strategy == Strategy::automatic
            ? "World world;"
            : fmt::format("World world({{.strategy = Strategy::{}, .parallel = {{}}}});", name_of(strategy)),
        scene_helpers, pairs_helper(scene.within)};
    if (std::ranges::any_of(scene.frames, &Frame::continuous)) lines.emplace_back(sliding_helper);
    play({.add = scene.shapes}, truth.pairs.at(0), lines);
    for (std::size_t i = 0; i < scene.frames.size(); ++i) play(scene.frames[i], truth.pairs.at(i + 1), lines);
    for (std::size_t i = 0; i < scene.queries.size(); ++i) {
        const Query& query = scene.queries[i];
        if (query.asks_what_it_hits()) expect_found(query, truth.found.at(i), lines);
        if (query.escape || query.walk) expect_free(query, lines);
    }
    if (!truth.casts.empty()) lines.emplace_back(number_the_values);
    for (const CastAnswer& cast : truth.casts) expect_cast(scene.queries.at(cast.query), cast, lines);
    return lines;
}

/// Makes a Terrain from rows such as "..##".
constexpr const char* terrain_helper =
    R"(const auto drawn = [](int width, const std::vector<std::string>& rows) {
        std::vector<std::uint8_t> bytes;
        for (const std::string& row : rows) {
            for (const char pixel : row) bytes.insert(bytes.end(), 4, pixel == '#' ? 255 : 0);
        }
        return Terrain(RgbaImage{bytes, width, static_cast<int>(rows.size())});
    };)";

std::string drawn(const Mask& mask) {
    Lines rows(mask.height());
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) rows[y] += mask.is_solid({x, y}) ? '#' : '.';
        rows[y] = '"' + rows[y] + '"';
    }
    return fmt::format("drawn({}, {{{}}})", mask.width(), fmt::join(rows, ", "));
}

Lines body(const TerrainCase& terrain, const TerrainAnswer& truth) {
    Lines lines{terrain_helper, fmt::format("Terrain terrain = {};", drawn(terrain.terrain))};
    const auto name_of = [](Paint mode) { return mode == Paint::fill ? "fill" : "carve"; };
    std::size_t queries = 0;
    const Overloaded line_of{
        [&](const PaintStep& step) {
            return fmt::format("terrain.{}({});", name_of(step.mode), arguments({step.shape}));
        },
        [&](const StampStep& step) {
            return fmt::format("terrain.stamp({}, {}, Paint::{});", drawn(step.stamp),
                               cpp_source(Geometry(step.at)), name_of(step.mode));
        },
        [&](const QueryStep& step) {
            return fmt::format("{}(terrain.{}({}).has_value());",
                               truth.hits.at(queries++) ? "EXPECT_TRUE" : "EXPECT_FALSE",
                               step.motion ? "cast" : "query", arguments({step.shape}, step.motion));
        }};
    for (const Step& step : terrain.steps) lines.push_back(std::visit(line_of, step));
    if (truth.solid) lines.push_back(fmt::format("EXPECT_EQ(terrain.solid_count(), {}U);", *truth.solid));
    return lines;
}

}  // namespace

std::string gtest_source(std::string_view id, const Trial& trial, const Answer& truth,
                         const std::optional<oracle::DistanceResult>& gap) {
    const Overloaded body_of{
        [&](const PairCase& pair) {
            return body(trial.contact ? without_clearance(pair) : pair, std::get<bool>(truth), trial.contact);
        },
        [&](const SweepCase& sweep) { return body(sweep, std::get<SweepAnswer>(truth), trial.contact); },
        [&](const SceneCase& scene) {
            return body(as_asked(scene), trial.settings.strategy, std::get<SceneAnswer>(truth));
        },
        [&](const TerrainCase& terrain) { return body(terrain, std::get<TerrainAnswer>(truth)); },
        [](const ScenarioCase& /*scenario*/) -> Lines {
            throw InvalidInput("a scenario has no calls of the library to paste");
        }};
    Lines lines = std::visit(body_of, trial.problem);
    if (gap) expect_distance(*gap, lines);
    const bool is_tuned = trial.settings.tuning != Tuning{} || trial.settings.threads != 1;
    const char* caveat = "// It was found with threads or internal switches that this test does not set.\n";
    return fmt::format("{}TEST(Regression, {}) {{\n    using namespace graze;\n    {}\n}}\n",
                       is_tuned ? caveat : "", test_name(id), fmt::join(lines, "\n    "));
}

}  // namespace graze::fuzz
