#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <graze/manifold.hpp>
#include <graze/motion.hpp>
#include <graze/options.hpp>
#include <graze/predicate.hpp>
#include <graze/shape.hpp>

namespace graze {

namespace detail {
class WorldState;
}

/// Names one body of one world and its copies. A world never gives an id out twice, and BodyId{} never at
/// all.
enum class BodyId : std::uint64_t {};

/// Two bodies that hit, the lesser id first. Pairs compare by their ids alone, and `auto [a, b] = pair` gives
/// the ids.
struct BodyPair {
    BodyId first;
    BodyId second;

    /// Each body's `World::value` when the list was returned or, if it was gone by then, when it was removed.
    std::uint64_t first_value = 0;
    std::uint64_t second_value = 0;

    constexpr bool operator==(const BodyPair& other) const {
        return first == other.first && second == other.second;
    }
    constexpr std::strong_ordering operator<=>(const BodyPair& other) const {
        return first != other.first ? first <=> other.first : second <=> other.second;
    }

    template <std::size_t I>
    constexpr BodyId& get() {
        return I == 0 ? first : second;
    }
    template <std::size_t I>
    constexpr const BodyId& get() const {
        return I == 0 ? first : second;
    }
};

/// How the pairs at the end of a frame differ from those at the end of the one before. Both lists are sorted.
struct PairChanges {
    std::span<const BodyPair> began;
    std::span<const BodyPair>
        ended;  ///< Also those of bodies that were removed, with their old ids and values.
};

struct BodyMove {
    BodyId body;
    Pose pose;
};

/// When two bodies first hit in a continuous frame. The normal points from the second to the first.
struct BodyContact {
    BodyPair bodies;
    Contact contact;

    bool operator==(const BodyContact&) const = default;
};

/// The body that a cast meets first. The normal points from it to the cast shape.
struct CastHit {
    BodyId body;
    Contact contact;

    bool operator==(const CastHit&) const = default;
};

/// The body that is nearest to a shape. The shape is `a` of the separation, and the body `b`.
struct Nearest {
    BodyId body;
    std::optional<Separation> separation;  ///< Nothing if the two hit.

    [[nodiscard]] double distance() const { return separation ? separation->distance : 0; }

    bool operator==(const Nearest&) const = default;
};

/// The shortest way out of all the bodies that a shape hits, which enters no other.
struct Escape {
    double depth = 0;
    Direction normal;
    Point free;  ///< An `at` for the shape's pose, at which it hits nothing.

    bool operator==(const Escape&) const = default;
};

/// A body that a walk met. The normal points from it to the walker.
struct WalkContact {
    BodyId body;
    Point point;
    Direction normal;
    double depth = 0;  ///< How far the walker was pushed out, if it started in a hit.

    bool operator==(const WalkContact&) const = default;
};

/// Which of the bodies that its Filter allows a query may find. It is asked in no set order, also about
/// bodies that are only near, and may call the world's const functions.
using BodyPredicate = Predicate<BodyId>;

struct WorldOptions {
    Strategy strategy = Strategy::automatic;
    ParallelLoop parallel;  ///< Shares out the work of a large frame. May be empty.
};

/// Shapes with poses, and the pairs among them that hit.
///
/// A call that throws InvalidInput changes nothing. It does so for a bad pose, for the id of a body that is
/// not there, and for a frame with more pairs to report than `max_pairs` in broadphase.hpp.
///
/// Threads may share a world while all of them call only its const functions. Those take no lock, and the
/// ones that fill a vector of the caller's, or give one result, allocate nothing once they are warm.
///
/// A list that is returned as a span stays as it is until the same function is called again, or the world is
/// assigned to or destroyed. So a loop over one may add, change and remove bodies.
class World {
public:
    explicit World(WorldOptions options = {});

    /// A copy is independent, and answers the same calls with the same ids, pairs and events. Assign one back
    /// to roll back.
    World(const World& other);
    World& operator=(const World& other);
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    BodyId add(const Shape& shape, const Pose& pose = {}, Filter filter = {});

    /// Adds a body that never pairs with another static one, such as a tile. In all else it is like any body:
    /// queries and casts find it, and it may be moved.
    BodyId add_static(const Shape& shape, const Pose& pose = {}, Filter filter = {});
    void remove(BodyId body);

    /// Replaces the body's pose. Any distance costs the same, and nothing on the way is met.
    void move(BodyId body, const Pose& pose);

    /// As `move` for each in turn, but none is made if one is bad. It is quickest for dynamic bodies in the
    /// order of their ids.
    void move(std::span<const BodyMove> moves);

    /// Moves bodies continuously: they take their new turns at once, and then slide together from where they
    /// are to their new places. Nothing stops them on the way. Of several moves of one body, the last counts.
    ///
    /// Returns the pairs with one of these bodies that hit at any moment and that the filters allow, earliest
    /// first, and at one time by id. To `step` and `pairs` it is like `move`.
    std::span<const BodyContact> slide(std::span<const BodyMove> moves);

    /// Whether the body was added and has not been removed.
    [[nodiscard]] bool contains(BodyId body) const;
    [[nodiscard]] bool is_static(BodyId body) const;
    [[nodiscard]] Pose pose(BodyId body) const;
    [[nodiscard]] Shape shape(BodyId body) const;
    [[nodiscard]] Filter filter(BodyId body) const;

    /// The body keeps its id, so a pair that hits before and after neither ends nor begins.
    void set_shape(BodyId body, const Shape& shape);
    void set_filter(BodyId body, Filter filter);

    /// How many bodies there are.
    [[nodiscard]] std::size_t size() const;

    /// All of them, sorted. Here and below, the form that takes a vector replaces its contents.
    [[nodiscard]] std::vector<BodyId> bodies() const;
    void bodies(std::vector<BodyId>& found) const;

    /// A number of the caller's own, such as an entity's index or a pointer. It is 0 until it is set. Pairs
    /// carry it too, where it outlasts the body's removal.
    [[nodiscard]] std::uint64_t value(BodyId body) const;
    void set_value(BodyId body, std::uint64_t value);

    /// Ends a frame, and tells which pairs began and ended since the last call; in the first, all begin.
    ///
    /// Over many frames, the cost is about that of the bodies that were added, removed or moved, and their
    /// pairs.
    PairChanges step();

    /// Every pair that hits now and that the filters allow, sorted. It ends no frame, and costs a pass over
    /// the list more than `step` does.
    [[nodiscard]] std::span<const BodyPair> pairs();

    /// The bodies that a shape would pair with if it were added, sorted.
    [[nodiscard]] std::vector<BodyId> query(const Shape& shape, const Pose& pose = {}, Filter filter = {},
                                            BodyPredicate accepts = {}) const;
    void query(const Shape& shape, const Pose& pose, std::vector<BodyId>& found, Filter filter = {},
               BodyPredicate accepts = {}) const;

    /// As `query` with the closed rectangle, and as exact. Throws InvalidInput for a box with min above max
    /// or a number out of range.
    [[nodiscard]] std::vector<BodyId> query_box(const Box& box, Filter filter = {},
                                                BodyPredicate accepts = {}) const;
    void query_box(const Box& box, std::vector<BodyId>& found, Filter filter = {},
                   BodyPredicate accepts = {}) const;

    /// A body that the shape hits, or else the one at the least `distance` from it. Of several, the one with
    /// the least `value`, and then the least id. Nothing if the shape is empty, or there is no body to find.
    [[nodiscard]] std::optional<Nearest> nearest(const Shape& shape, const Pose& pose = {},
                                                 Filter filter = {}, BodyPredicate accepts = {}) const;

    /// The same among the bodies that are `within` the clearance. It looks no farther.
    [[nodiscard]] std::optional<Nearest> nearest_within(const Shape& shape, const Pose& pose,
                                                        Clearance clearance, Filter filter = {},
                                                        BodyPredicate accepts = {}) const;

    /// The first of the bodies that a moving shape would pair with; a ray is the slide of a Point. Of several
    /// that it meets at the very same moment, the one with the least `value`, and then the least id.
    /// The normal is that of their union, so a seam in a flat floor is flat. `accepts` is asked once a body
    /// at most.
    ///
    /// It costs what lies near the path up to there. Also throws InvalidInput for a bad motion.
    [[nodiscard]] std::optional<CastHit> cast(const Shape& shape, const Pose& pose, const Motion& motion,
                                              Filter filter = {}, BodyPredicate accepts = {}) const;

    /// Replaces `hits` with all the bodies that `cast` chooses from, in the order in which it would.
    void cast_all(const Shape& shape, const Pose& pose, const Motion& motion, std::vector<CastHit>& hits,
                  Filter filter = {}, BodyPredicate accepts = {}) const;

    /// Where the slide of a `cast` should stop, as `graze::free_position` gives it for one shape: the shape
    /// slides there without hitting any of those bodies. Nothing if it starts in a hit, or never hits.
    [[nodiscard]] std::optional<Point> free_position(const Shape& shape, const Pose& pose, const Slide& slide,
                                                     Filter filter = {}, BodyPredicate accepts = {}) const;

    /// Every pair that the filters allow and that is `within` the clearance, sorted.
    [[nodiscard]] std::span<const BodyPair> pairs_within(Clearance clearance);

    /// As `penetration` and `free_position`, against the union of the bodies, so that seams between tiles do
    /// not show. Nothing if the shape hits none of them.
    [[nodiscard]] std::optional<Escape> escape(const Shape& shape, const Pose& pose, Filter filter = {},
                                               BodyPredicate accepts = {}) const;

    /// Moves a shape as a game moves a character: by a vector, and along whatever it meets by the part of the
    /// rest that does not point into that. One that starts in a hit escapes first. No body is moved.
    ///
    /// Returns the new `at`, where it hits nothing and to which it slid without a hit, and replaces
    /// `contacts` with what it met, in order. A body whose contact `blocks` rejects is left out of this walk,
    /// as for a one-way platform.
    [[nodiscard]] Point walk(const Shape& shape, const Pose& pose, Point by,
                             std::vector<WalkContact>& contacts, Filter filter = {},
                             Predicate<const WalkContact&> blocks = {}) const;

private:
    friend class detail::WorldState;
    explicit World(std::unique_ptr<detail::WorldState> state);

    std::unique_ptr<detail::WorldState> state_;
};

}  // namespace graze

template <>
struct std::tuple_size<graze::BodyPair> : std::integral_constant<std::size_t, 2> {};

template <std::size_t I>
struct std::tuple_element<I, graze::BodyPair> {
    using type = graze::BodyId;
};
