#include "fuzz/properties/mechanics.hpp"

#include <complex>
#include <limits>

#include "core/sim/units.hpp"

namespace graze::fuzz {
namespace {

/// Its range holds the square of any double.
using Real = long double;
using Vector = std::complex<Real>;

constexpr Real relative_drift = 1e-12L;
constexpr Real least_double = std::numeric_limits<double>::denorm_min();

Vector vector_of(Point point) { return {point.x, point.y}; }

struct Totals {
    Vector momentum;
    Real momenta = 0;  ///< The sum of their lengths.
    Real energy = 0;
    Real mass = 0;

    void add(Real weight, Point velocity) {
        momentum += weight * vector_of(velocity);
        momenta += weight * std::abs(vector_of(velocity));
        energy += weight * std::norm(vector_of(velocity));
        mass += weight;
    }
};

class StepCheck {
public:
    StepCheck(const ScenarioCase& scenario, const RunSnapshot& before,
              const std::optional<sim::Bounce>& bounce, const RunSnapshot& after)
        : scenario_(scenario), before_(before), after_(after), bounce_(bounce), gap_(sim::gap_of(scenario)) {
        for (std::uint32_t i = 0; i < before.bodies.size(); ++i) {
            if (!has_bounced(i)) continue;
            const Real mass = scenario.mass == MassRule::generation ? was(i).generation : 1;
            in_.add(mass, was(i).velocity);
            out_.add(mass, is(i).velocity);
        }
    }

    [[nodiscard]] std::optional<Fault> violation() const {
        if (!counts_tally()) return fault("miscount", "The counts and the generations do not add up.");
        for (std::uint32_t i = 0; i < before_.bodies.size(); ++i) {
            if (!has_coasted(i)) return fault("stray", "A body is not where its velocity takes it.");
            if (!has_bounced(i) && is(i).velocity != was(i).velocity)
                return fault("stray", "A body changes course without a bounce.");
        }
        // Subnormal velocities have too few digits for the tolerance.
        if (!(std::abs(out_.energy - in_.energy) <=
              relative_drift * in_.energy + 16 * least_double * (in_.momenta + out_.momenta)))
            return fault("energy", "A bounce changes the energy.");
        if (!is_collision()) return std::nullopt;
        if (!(std::abs(out_.momentum - in_.momentum) <=
              relative_drift * in_.momenta + 4 * least_double * in_.mass))
            return fault("momentum", "A collision changes the momentum.");
        if (scenario_.body == BodyKind::face && !pushes_along_centres())
            return fault("wrong-normal", "Two discs do not push each other straight apart.");
        return std::nullopt;
    }

private:
    const BodyState& was(std::uint32_t i) const { return before_.bodies[i].state; }
    const BodyState& is(std::uint32_t i) const { return after_.bodies[i].state; }
    bool is_collision() const { return bounce_ && bounce_->other; }
    bool has_bounced(std::uint32_t i) const { return bounce_ && (i == bounce_->body || i == bounce_->other); }

    bool counts_tally() const {
        std::uint64_t generations = 0;
        for (std::uint32_t i = 0; i < after_.bodies.size(); ++i) {
            const std::uint64_t old = i < before_.bodies.size() ? was(i).generation : 1;
            if (is(i).generation != old + (is_collision() && has_bounced(i) ? 1 : 0)) return false;
            if (after_.bodies[i].outline > is(i).generation) return false;
            generations += is(i).generation;
        }
        return generations == after_.bodies.size() + 2 * after_.answer.collisions &&
               after_.answer.wall_hits == before_.answer.wall_hits + (bounce_ && !bounce_->other ? 1 : 0);
    }

    /// As far as the rounded times can tell.
    bool has_coasted(std::uint32_t i) const {
        const Vector velocity = vector_of(was(i).velocity);
        const Vector way = velocity * (Real{after_.time} - before_.time);
        const Real blur = std::abs(velocity) * (0x1p-51L * after_.time + 2 * least_double);
        return std::abs(vector_of(is(i).at) - vector_of(was(i).at) - way) <= gap_ + blur;
    }

    bool pushes_along_centres() const {
        const std::uint32_t a = bounce_->body;
        const Vector apart = vector_of(is(a).at) - vector_of(is(*bounce_->other).at);
        const Vector push =
            (vector_of(is(a).velocity) - vector_of(was(a).velocity)) / (apart / std::abs(apart));
        // At a graze, the stop may be as far from the contact as a chord that is a gap deep is long.
        const Real slant = 1e-9L + 4 * std::sqrt(gap_ / std::abs(apart));
        const Real allowed = slant * std::abs(push) + relative_drift * in_.momenta + 4 * least_double;
        return push.real() >= -allowed && std::abs(push.imag()) <= allowed;
    }

    const ScenarioCase& scenario_;
    const RunSnapshot& before_;
    const RunSnapshot& after_;
    std::optional<sim::Bounce> bounce_;
    Real gap_;
    Totals in_;
    Totals out_;
};

}  // namespace

std::optional<Fault> check_mechanics(const ScenarioCase& scenario, const RunSnapshot& before,
                                     const std::optional<sim::Bounce>& bounce, const RunSnapshot& after) {
    return StepCheck(scenario, before, bounce, after).violation();
}

}  // namespace graze::fuzz
