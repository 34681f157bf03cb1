#include "oracle/engines/subjects/foreign.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "core/formats/read/case_reader.hpp"
#include "core/tools/answer/answer.hpp"
#include "oracle/engines/adapter/adapted.hpp"

extern "C" const graze_adapter graze_example_adapter;

namespace graze::oracle {
namespace {

const char* const square = "POLYGON ((0 0, 4 0, 4 4, 0 4))";

Problem pair_of(const char* a, const char* b) { return PairCase{io::parse_shape(a), io::parse_shape(b)}; }

Problem teleports() {
    return io::parse_case(R"json({
        "shapes": ["POLYGON ((0 0, 4 0, 4 4, 0 4))", "POINT (1 1)", "POINT EMPTY", {"wkt": "POINT (2 2)", "mask": 0}],
        "frames": [{"move": [[1, {"at": [9, 9]}]]}, {"add": ["POINT (3 3)"]}, {"remove": [4], "move": [[1, {}]]}],
        "queries": [{"shape": "POINT (1 1)"}]})json")
        .problem;
}

TEST(PeerSubjects, AnswerWhatTheyPromiseAndAbstainOnTheRest) {
    const Problem scene = SceneCase{{{io::parse_shape(square)}, {{Point{1, 1}}}, {{Point{9, 9}}}}};
    for (const peers::PeerSubject& peer : peers::subjects()) {
        SCOPED_TRACE(peer.name);
        const Subject subject = subject_named(peer.name);
        for (const Problem& fair :
             {pair_of(square, "LINESTRING (1 1, 9 2)"), pair_of(square, "POINT (5 1)"), scene})
            EXPECT_EQ(subject(fair, {}), answer(fair));
        for (const char* unfair : {R"({"type": "Arc", "center": [0, 0], "radius": 1})", "POINT (1e99 0)",
                                   "POLYGON ((0 0, 4 4, 4 0, 0 4))",
                                   R"json({"wkt": "POLYGON ((0 0, 4 0, 0 4))", "open": true})json"}) {
            EXPECT_EQ(subject(pair_of(square, unfair), {}), std::nullopt) << unfair;
        }
    }
}

TEST(ForeignSubjects, TakeABufferOrAClearanceOrAbstain) {
    const Placed box = io::parse_shape(square);
    const Placed near{Segment{{7, 8}, {9, 9}}};  // 5 from a corner.
    std::vector<std::pair<std::string, Subject>> subjects{
        {"naive", subject_named("naive")}, {"adapter", adapter_subject(graze_example_adapter)}};
    for (const peers::PeerSubject& peer : peers::subjects())
        subjects.emplace_back(peer.name, subject_named(peer.name));
    for (const auto& [name, subject] : subjects) {
        SCOPED_TRACE(name);
        const bool has_buffers = name == "box2d" || name == "chipmunk" || name == "geos";
        for (const double reach : {4.9, 5.1}) {
            const auto said = has_buffers ? std::optional(Answer(reach > 5)) : std::nullopt;
            EXPECT_EQ(subject(PairCase{box, near, Clearance{reach}}, {}), said);
            EXPECT_EQ(
                subject(PairCase{{buffered(box.geometry, 2)}, {buffered(near.geometry, reach - 2)}}, {}),
                said);
        }
        EXPECT_EQ(subject(PairCase{box, near, Clearance{5, /*strict=*/true}}, {}), std::nullopt);
        EXPECT_EQ(subject(SceneCase{.shapes = {{box}, {near}}, .within = Clearance{6}}, {}), std::nullopt);
        EXPECT_EQ(subject(SceneCase{.shapes = {{box}}, .queries = {{{box}, {}, /*escape=*/true}}}, {}),
                  std::nullopt);
    }
}

/// GEOS 3.11 gets this case wrong, and 3.14 right.
bool may_be_fixed(const Case& stored) {
    const auto is_old_geos = [](const peers::Peer& peer) { return peer.build.starts_with("GEOS 3.11."); };
    return stored.id.text == "geos-mixed-collection" && std::ranges::none_of(peers::available(), is_old_geos);
}

TEST(PeerSubjects, StillGetTheirCorpusWrongAndGrazeGetsItRight) {
    for (const peers::PeerSubject& peer : peers::subjects()) {
        std::ifstream file(std::filesystem::path(GRAZE_SOURCE_DIR) / "fuzz/corpus/peers" /
                           (std::string(peer.name) + ".jsonl"));
        int cases = 0;
        io::read_cases(file, [&](io::Entry&& entry) {
            const Case& stored = entry.parsed.value();
            SCOPED_TRACE(stored.id.text);
            EXPECT_EQ(answer(stored.problem), Answer(stored.expected.hit.value()));
            if (may_be_fixed(stored)) return;
            EXPECT_EQ(subject_named(peer.name)(stored.problem, {}), Answer(!stored.expected.hit.value()));
            ++cases;
        });
        EXPECT_GT(cases, 0) << peer.name;
    }
}

// A ray misses an edge that it runs along, and cpCollide alone makes a hit of these triangles.
TEST(PeerSubjects, AreNotBlamedForCallsThatTheirUsersDoNotMake) {
    for (const peers::PeerSubject& peer : peers::subjects()) {
        for (const Problem& fair : {pair_of("LINESTRING (0 0, 0 1)", "LINESTRING (0 0, 0 1)"),
                                    pair_of("LINESTRING (0 1, 0 0)", "LINESTRING (0 -1, 0 0)"),
                                    pair_of("POLYGON ((0 0, 0 1, -1 0))", "POLYGON ((1 0, 2 0, 1 -1))")})
            EXPECT_EQ(subject_named(peer.name)(fair, {}), answer(fair)) << peer.name;
    }
}

TEST(Adapter, TheExampleAnswersPairsAndScenes) {
    const Subject subject = adapter_subject(graze_example_adapter);
    const char* const reflex = R"({"type": "Sector", "center": [0, 0], "radius": 5, "from": 90, "to": 0,
                                   "pose": {"at": [1, 0], "turn": [1, 1]}})";
    const char* const frame = "POLYGON ((0 0, 9 0, 9 9, 0 9, 0 0), (3 3, 6 3, 6 6, 3 6))";
    for (const Problem& problem : {pair_of(reflex, "POINT (2 2)"), pair_of(reflex, "POINT (-1 2)"),
                                   pair_of(frame, "POINT (4 4)"), pair_of(frame, "POINT (1 4)")}) {
        EXPECT_EQ(subject(problem, {}), answer(problem));
    }
    EXPECT_EQ(subject(teleports(), {}), answer(teleports()));
    EXPECT_EQ(subject(pair_of(square, square), {}), std::nullopt);
    EXPECT_FALSE(adapter::make_pair_engine(graze_example_adapter)->accepts(Segment{}, Point{}));
}

TEST(Adapter, ABroadphaseAloneAnswersScenesAndItsSpuriousPairsShow) {
    graze_adapter boxes_only = graze_example_adapter;
    boxes_only.hits = nullptr;
    EXPECT_EQ(adapter_subject(boxes_only)(pair_of(square, square), {}), std::nullopt);
    EXPECT_EQ(adapter_subject(boxes_only)(teleports(), {}), answer(teleports()));

    boxes_only.find_pairs = [](void*, const graze_box*, std::size_t, const std::uint32_t*, std::size_t,
                               graze_report* report, void* context) {
        report(context, 1, 0);
        report(context, 0, 99);
    };
    const auto said = std::get<SceneAnswer>(adapter_subject(boxes_only)(teleports(), {}).value());
    EXPECT_EQ(said.pairs[1].size(), 2);
    EXPECT_EQ(said.pairs[1].front(), (IndexPair{0, 1}));
}

}  // namespace
}  // namespace graze::oracle
