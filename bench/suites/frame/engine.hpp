#pragma once

#include <memory>
#include <span>
#include <vector>

#include "bench/suites/broad/engine.hpp"
#include "bench/suites/frame/narrowphase.hpp"
#include "bench/suites/frame/sequence.hpp"

namespace graze::bench {

class FrameEngine {
public:
    virtual ~FrameEngine() = default;

    /// Whether the engine has all the sequence's shapes.
    virtual bool accepts(const Sequence& /*sequence*/) const { return true; }

    /// Called first, if the sequence has one, which outlives the engine. An engine that has clearances may
    /// ask for this one, and pass over the buffered shapes that it is given next.
    virtual void ask(const Within& /*within*/) {}

    /// Called first, with the sequence whose steps will be applied. Only the baseline `float` may use it.
    virtual void look_ahead(const Sequence& /*sequence*/) {}

    /// Takes the shapes into the engine's own form. They stay where they are, and a restart follows.
    virtual void prepare(std::span<const Geometry> shapes) = 0;

    /// Called after `prepare` where that is not timed, for an engine that would put work off until a test.
    virtual void build_indexes() {}

    /// After a restart no pair may be remembered: all are found and tested afresh.
    virtual void apply(const Step& step) = 0;
    virtual void find_pairs() = 0;

    // Of the pairs last found. Not timed.
    virtual PairList pairs() const = 0;  ///< By the bodies' numbers, in any order.
    virtual std::optional<CandidateCounts> candidate_counts() const { return std::nullopt; }
};

using FrameEngines = std::vector<Engine<FrameEngine>>;

FrameEngines frame_engines();

/// All engines, with a reason to skip those that lack the sequence's shapes. If no peer has them, the
/// baselines stand in.
std::vector<EngineInfo> infos_for(const Sequence& sequence, const FrameEngines& engines);

/// Why a ratio against these peers stays out of the summary, if they are stand-ins. Else empty.
std::string stand_in_note(const std::vector<EngineInfo>& engine_infos);

/// One library's broadphase in front of another's pair test, or its own.
std::unique_ptr<FrameEngine> make_hybrid(std::unique_ptr<BoxEngine> broadphase,
                                         std::unique_ptr<Narrowphase> narrowphase);

}  // namespace graze::bench
