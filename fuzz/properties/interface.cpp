#include "fuzz/properties/interface.hpp"

#include <array>
#include <cfenv>

#ifdef __SSE2__
#include <pmmintrin.h>
#endif

#include "core/tools/answer/vector_target.hpp"
#include "fuzz/input/buffers.hpp"
#include "fuzz/properties/edit_invariants.hpp"
#include "fuzz/properties/limit_invariants.hpp"
#include "fuzz/properties/number_invariants.hpp"
#include "fuzz/properties/pose_invariants.hpp"
#include "fuzz/properties/refusal.hpp"
#include "fuzz/properties/require.hpp"
#include "fuzz/properties/shape_invariants.hpp"

namespace graze::fuzz {
namespace {

/// While it lives, this thread rounds in one direction or, if that is to nearest, flushes subnormals.
class OtherFloatMode {
public:
    explicit OtherFloatMode(int rounding) {
        std::fegetenv(&saved_);
        std::fesetround(rounding);
#ifdef __SSE2__
        if (rounding == FE_TONEAREST) _mm_setcsr(_mm_getcsr() | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
#endif
    }
    OtherFloatMode(const OtherFloatMode&) = delete;
    OtherFloatMode& operator=(const OtherFloatMode&) = delete;
    ~OtherFloatMode() { std::fesetenv(&saved_); }

private:
    std::fenv_t saved_;
};

/// A setting chooses the mode, so that shrinking keeps it.
void check_float_mode(Trial trial, const Outcome& outcome) {
    // The suite makes a buffer of a clearance outside the library, and so in the caller's mode.
    if (const auto* within = clearance_of(trial.problem); within != nullptr && *within) return;
    constexpr std::array roundings{FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    const oracle::Subject library = oracle::Subject::library();
    std::optional<Answer> answer;
    std::optional<Distance> distance;
    std::optional<ContactAnswer> contact;
    {
        const OtherFloatMode mode(
            roundings.at(static_cast<std::size_t>(trial.settings.tuning.volumes.inner) % roundings.size()));
        answer = library(trial.problem, trial.settings);
        if (outcome.measurement)
            distance = library.measure(std::get<PairCase>(trial.problem), trial.settings);
        if (outcome.contact) contact = library.contact(trial.problem, trial.settings);
    }
    require(answer == outcome.subject && contact == outcome.contact &&
                (!outcome.measurement || distance == outcome.measurement->subject),
            "law-float-mode", "The answer changes when the caller flushes subnormals or rounds another way.");
}

}  // namespace

std::optional<Fault> check_interface(const Trial& trial, const Outcome& outcome) {
    return fault_in([&] {
        check_float_mode(trial, outcome);
        const broadphase::ForcedVectorTarget target(trial.settings.vector_target);
        if (const auto* pair = std::get_if<PairCase>(&trial.problem)) {
            check_poses(*pair);
            check_shapes(*pair, trial.settings.tuning);
            // An exception takes as long as a whole pair, so refusals go with the slower targets.
            if (trial.distance) check_refusals(*pair);
            if (trial.distance) check_number_types(*pair);
        }
        if (const auto* sweep = std::get_if<SweepCase>(&trial.problem))
            check_shapes(*sweep, trial.settings.tuning);
        if (const auto* scene = std::get_if<SceneCase>(&trial.problem)) {
            check_edits(*scene, trial.settings);
            check_pair_limit(*scene, trial.settings);
        }
    });
}

}  // namespace graze::fuzz
