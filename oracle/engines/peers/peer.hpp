// Other libraries' pair tests, behind one interface that both a benchmark and a judge can drive.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/formats/cases/case.hpp"

namespace graze::peers {

/// Two shapes, by their places in a pool, and their poses.
struct PosedPair {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    Pose pose_a;
    Pose pose_b;
};

/// A pool holds shapes of one kind, and at least one. The shapes with more edges belong in `pool_b`, since an
/// engine without poses carries `a` into the frame of `b`.
struct PairCases {
    std::vector<Geometry> pool_a;
    std::vector<Geometry> pool_b;
    std::vector<PosedPair> pairs;
};

/// Takes many tests a call, so that no engine pays for this interface.
class PairEngine {
public:
    virtual ~PairEngine() = default;

    /// Whether the engine has shapes like these.
    virtual bool accepts(const Geometry& a, const Geometry& b) const = 0;

    /// Takes shapes that it accepts, and their poses, into the engine's own forms. Not timed.
    virtual void prepare(const PairCases& cases) = 0;

    /// Sets `hit[i]` for each pair `i` in `order`.
    virtual void test(std::span<const std::uint32_t> order, std::span<char> hit) = 0;
};

/// The engine's answer to one case, or nothing if it lacks the shapes.
std::optional<bool> ask(PairEngine& engine, const PairCase& pair);

struct Peer {
    std::string_view name;
    std::string_view about;
    std::unique_ptr<PairEngine> (*make)();
};

/// Those that this build has.
std::span<const Peer> available();

// For speed: each library's fastest calls, with the indexes and shortcuts that an expert would add.
std::unique_ptr<PairEngine> make_box2d();
std::unique_ptr<PairEngine> make_chipmunk();
std::unique_ptr<PairEngine> make_geos();
std::unique_ptr<PairEngine> make_boost();
std::unique_ptr<PairEngine> make_cgal();

// For blame: only the calls that each library's manual gives, so that every mistake is its own.
std::unique_ptr<PairEngine> make_box2d_subject();
std::unique_ptr<PairEngine> make_chipmunk_subject();
std::unique_ptr<PairEngine> make_geos_subject();
std::unique_ptr<PairEngine> make_boost_subject();

}  // namespace graze::peers
