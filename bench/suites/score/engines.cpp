#include "bench/suites/score/engines.hpp"

#include <algorithm>

#include "bench/suites/contact/engine.hpp"
#include "bench/suites/frame/graze_narrowphase.hpp"
#include "bench/suites/frame/naive_world.hpp"
#include "bench/suites/pair/graze_pairs.hpp"
#include "bench/suites/pair/naive_pairs.hpp"
#include "bench/suites/score/commands.hpp"
#include "bench/suites/sweep/engine.hpp"
#include "oracle/engines/adapter/adapted.hpp"

namespace graze::bench {
namespace {

using Problems = std::vector<Problem>;

const peers::PeerSubject* peer_named(std::string_view name) {
    const std::span<const peers::PeerSubject> all = peers::subjects();
    const auto found = std::ranges::find(all, name, &peers::PeerSubject::name);
    return found != all.end() ? &*found : nullptr;
}

/// `reply_of(problem, given)` reads what the prepared engine gave for a case.
template <class Given, class Prepared, class ReplyOf>
Attempt attempt_with(const std::shared_ptr<Prepared>& engine, const Problems& cases,
                     const ReplyOf& reply_of) {
    const std::vector<std::uint32_t> order = shuffled_passes(cases.size(), 4);
    std::vector<Given> given(cases.size());
    engine->test(std::span(order).first(cases.size()), given);
    Attempt attempt{.pass = [engine, order, given]() mutable { engine->test(order, given); },
                    .iterations_a_pass = order.size()};
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (io::Reply reply = reply_of(cases[i], given[i]); reply.answer)
            attempt.answers.push_back({cases[i], std::move(reply)});
    }
    return attempt;
}

peers::PairCases pooled(const Problems& cases) {
    peers::PairCases pool;
    for (const Problem& problem : cases) {
        const auto& pair = std::get<PairCase>(problem);
        const auto place = static_cast<std::uint32_t>(pool.pairs.size());
        pool.pool_a.push_back(pair.a.geometry);
        pool.pool_b.push_back(pair.b.geometry);
        pool.pairs.push_back({place, place, pair.a.pose, pair.b.pose});
    }
    return pool;
}

Attempt attempt_hits(const std::shared_ptr<PairEngine>& engine, Problems cases) {
    std::erase_if(cases, [&](const Problem& problem) {
        const auto& pair = std::get<PairCase>(problem);
        return !engine->accepts(pair.a.geometry, pair.b.geometry);
    });
    if (cases.empty()) return {};
    engine->prepare(pooled(cases));
    return attempt_with<char>(engine, cases, [](const Problem& /*pair*/, char hit) {
        return hit == 0 || hit == 1 ? io::Reply{Answer{hit == 1}} : io::Reply{};
    });
}

Attempt attempt_gaps(const std::shared_ptr<GapEngine>& engine, QueryKind ask, const Problems& cases) {
    engine->prepare(pooled(cases));
    return attempt_with<Gap>(engine, cases, [ask](const Problem& /*pair*/, const Gap& gap) {
        const bool is_found = gap.length != Gap{}.length;
        if (ask == QueryKind::distance) {
            const double distance = is_found ? gap.length : 0;
            return io::Reply{Answer{distance == 0}, Distance{distance}};
        }
        if (!is_found || gap.length > 0) return io::Reply{Answer{false}};
        return io::Reply{Answer{true}, std::nullopt,
                         ContactAnswer{.depth = -gap.length, .normal = gap.normal}};
    });
}

[[maybe_unused]] Attempt attempt_rays(const std::shared_ptr<RayEngine>& engine, const Problems& cases) {
    engine->prepare(cases);
    return attempt_with<SweepAnswer>(
        engine, cases, [](const Problem& /*ray*/, const SweepAnswer& met) { return io::Reply{Answer{met}}; });
}

/// The engine of the group `sweep` keeps only a yes or a no, so the subject of its name makes the same call
/// for the rest.
Attempt attempt_slides(const std::string& name, const Problems& cases) {
    SweepCases pool;
    for (const Problem& problem : cases) {
        const auto& [a, b, motion] = std::get<SweepCase>(problem);
        const auto place = static_cast<std::uint32_t>(pool.pool.size());
        pool.pool.insert(pool.pool.end(), {a.geometry, b.geometry});
        pool.sweeps.push_back({place, place + 1, a.pose, b.pose, motion});
    }
    const std::shared_ptr<SweepEngine> engine = make_engine(slide_engines(), name);
    engine->prepare(pool);
    const oracle::Subject subject = oracle::subject_named(name);
    return attempt_with<char>(
        engine, cases, [&](const Problem& sweep, char /*hit*/) { return io::Reply{subject(sweep, {})}; });
}

/// Only the first scene is timed, as it is of a command.
Attempt attempt_scenes(const Engine<FrameEngine>& entry, const Problems& cases) {
    Attempt attempt;
    for (const Problem& problem : cases) {
        const auto& scene = std::get<SceneCase>(problem);
        const auto sequence = std::make_shared<const Sequence>(sequence_of(scene, scene.frames.size()));
        const std::shared_ptr<FrameEngine> engine = entry.make();
        if (!engine->accepts(*sequence)) continue;
        engine->prepare(sequence->shapes);
        engine->build_indexes();
        SceneAnswer answer;
        for (const Step& step : sequence->loop) {
            engine->apply(step);
            engine->find_pairs();
            PairList& pairs = answer.pairs.emplace_back(engine->pairs());
            for (IndexPair& pair : pairs) std::ranges::sort(pair);
            std::ranges::sort(pairs);
        }
        attempt.answers.push_back({problem, {Answer{std::move(answer)}}});
        if (attempt.pass) continue;
        attempt.iterations_a_pass = sequence->loop.size();
        attempt.pass = [sequence, engine] {
            for (const Step& step : sequence->loop) {
                engine->apply(step);
                engine->find_pairs();
            }
        };
    }
    return attempt;
}

std::vector<ScoredEngine> hit_engines() {
    std::vector<ScoredEngine> all;
    const auto add = [&](std::string_view name, const auto& make) {
        all.push_back(
            {std::string(name), [make](const Problems& cases) { return attempt_hits(make(), cases); }});
    };
    add("graze", [] { return std::make_unique<GrazePairs>(); });
    for (const peers::PeerSubject& peer : peers::subjects()) add(peer.name, peer.make);
    add("naive", naive_pair_engine().make);
    if (const graze_adapter* user = adapter::built_in(); user != nullptr && adapter::has_pair_test(*user))
        add("adapter", [user] { return adapter::make_pair_engine(*user); });
    return all;
}

std::vector<ScoredEngine> measuring_engines(QueryKind ask) {
    std::vector<ScoredEngine> all;
    for (const auto& engine :
         gap_engines(ask == QueryKind::depth ? GapQuestion::polygons_depth : GapQuestion::nearest)) {
        if (engine.info.role == Role::baseline) continue;  // `float` takes only the benchmark's polygons.
        all.push_back({engine.info.name, [make = engine.make, ask](const Problems& cases) {
                           return attempt_gaps(make(), ask, cases);
                       }});
    }
    return all;
}

std::vector<ScoredEngine> casting_engines([[maybe_unused]] QueryKind ask) {
    std::vector<ScoredEngine> all{
        {"graze", [](const Problems& cases) { return attempt_slides("graze", cases); }}};
#ifdef GRAZE_HAS_BOX2D
    all.push_back({"box2d", [ask](const Problems& cases) {
                       return ask == QueryKind::ray ? attempt_rays(make_box2d_rays(), cases)
                                                    : attempt_slides("box2d", cases);
                   }});
#endif
#ifdef GRAZE_HAS_CHIPMUNK
    if (ask == QueryKind::ray)
        all.push_back(
            {"chipmunk", [](const Problems& cases) { return attempt_rays(make_chipmunk_rays(), cases); }});
#endif
    return all;
}

/// Each library with its own pair test. An adapter's broadphase gets graze's.
std::vector<ScoredEngine> scene_engines() {
    FrameEngines engines = frame_engines();
    std::erase_if(engines, [](const Engine<FrameEngine>& engine) {
        return engine.info.name != "graze" && peer_named(engine.info.name) == nullptr;
    });
    engines.push_back(naive_frame_engine());
    BoxEngines users;
    add_adapter(users);
    for (const Engine<BoxEngine>& user : users)
        engines.push_back(
            {user.info, [user] { return make_hybrid(user.make(), std::make_unique<GrazeNarrowphase>()); }});
    std::vector<ScoredEngine> all;
    for (const Engine<FrameEngine>& engine : engines)
        all.push_back(
            {engine.info.name, [engine](const Problems& cases) { return attempt_scenes(engine, cases); }});
    return all;
}

std::vector<ScoredEngine> linked_engines(QueryKind ask) {
    if (ask == QueryKind::hit) return hit_engines();
    if (ask == QueryKind::scene) return scene_engines();
    return ask == QueryKind::distance || ask == QueryKind::depth ? measuring_engines(ask)
                                                                 : casting_engines(ask);
}

}  // namespace

std::vector<ScoredEngine> scored_engines(QueryKind ask, const TimedCommands& commands) {
    std::vector<ScoredEngine> all = linked_engines(ask);
    for (ScoredEngine& engine : all) {
        if (const peers::PeerSubject* peer = peer_named(engine.name))
            engine.promises = {.tolerance = peer->skin, .shapes = {.range = peer->reach}};
    }
    for (const std::shared_ptr<const TimedCommand>& command : commands) {
        if (!command->promises.shapes.allows(ask)) continue;
        all.push_back({command->name,
                       [command, ask](const Problems& cases) { return attempt_by(*command, ask, cases); },
                       command->promises, command});
    }
    return all;
}

}  // namespace graze::bench
