#pragma once

#include <compare>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <graze/options.hpp>
#include <graze/shape.hpp>

namespace graze {

namespace detail {
class WorldState;
}

/// Names one body of one world. An id is never given out twice, and BodyId{} never at all.
enum class BodyId : std::uint64_t {};

/// Two bodies that hit, the lesser id first.
struct BodyPair {
    BodyId first;
    BodyId second;

    auto operator<=>(const BodyPair&) const = default;
};

struct WorldOptions {
    Strategy strategy = Strategy::automatic;
    ParallelLoop parallel;  ///< Shares out the pair tests of a large frame. May be empty.
};

/// Shapes with poses, and the pairs among them that hit.
///
/// A call that throws InvalidInput (for a bad pose, or the id of a body that is not there) changes nothing.
class World {
public:
    explicit World(WorldOptions options = {});
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    BodyId add(const Shape& shape, const Pose& pose = {}, Filter filter = {});
    void remove(BodyId body);

    /// Replaces the body's pose. Any distance costs the same, and nothing on the way is met.
    void move(BodyId body, const Pose& pose);

    /// Every pair that hits now and that the filters allow, sorted. Valid until the next call of `pairs`.
    [[nodiscard]] std::span<const BodyPair> pairs();

    /// The bodies that a shape would pair with if it were added, sorted.
    [[nodiscard]] std::vector<BodyId> query(const Shape& shape, const Pose& pose = {},
                                            Filter filter = {}) const;

private:
    friend class detail::WorldState;
    explicit World(std::unique_ptr<detail::WorldState> state);

    std::unique_ptr<detail::WorldState> state_;
};

}  // namespace graze
