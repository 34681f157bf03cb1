#include "oracle/engines/subjects/foreign.hpp"

#include "oracle/engines/adapter/adapted.hpp"
#include "oracle/engines/subjects/assembly.hpp"

namespace graze::oracle {

Subject peer_subject(const peers::PeerSubject& peer) {
    return Subject::foreign([&peer](const Problem& problem, const Settings&) -> std::optional<Answer> {
        if (!peer.covers(problem)) return std::nullopt;
        if (const auto* sweep = std::get_if<SweepCase>(&problem); sweep != nullptr && peer.sweep != nullptr)
            return peer.sweep(*sweep);
        const std::unique_ptr<peers::PairEngine> engine = peer.make();
        return answer_with({[&](const PairCase& pair) { return peers::ask(*engine, pair); }}, problem);
    });
}

Subject adapter_subject(const graze_adapter& adapter) {
    return Subject::foreign([&adapter](const Problem& problem, const Settings&) -> std::optional<Answer> {
        Assembly engine;
        if (adapter::has_pair_test(adapter))
            engine.hits = [&](const PairCase& pair) { return adapter::hits(adapter, pair); };
        std::optional<adapter::Broadphase> broadphase;
        if (adapter::has_broadphase(adapter)) {
            engine.box_pairs = [&](std::span<const Box> boxes, const MovedBoxes& moved) {
                return (broadphase ? *broadphase : broadphase.emplace(adapter)).pairs(boxes, moved);
            };
        }
        return engine.hits || engine.box_pairs ? answer_with(engine, problem) : std::nullopt;
    });
}

}  // namespace graze::oracle
