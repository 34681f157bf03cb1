#pragma once

#include <optional>

#include "core/src/query/contact/touch.hpp"
#include "core/src/query/sweep/relative_motion.hpp"
#include "core/src/world/neighbourhood.hpp"

namespace graze::world {

using Vector = exact::Vec<double>;

/// Two unit normals with a greater dot product than this are taken for one.
inline constexpr double same_normal = 1 - 0x1p-25;

/// How many touches at one place get exact sweeps. Shapes that are smaller than the tolerance, as they are
/// far enough out, touch with every edge.
inline constexpr int most_tested_touches = 32;

/// A surface that a walker touches.
struct Surface : contact::Touch {
    BodyId body;

    WalkContact contact() const { return {body, point, {normal.x + 0.0, normal.y + 0.0}}; }

    /// Unless it is there already.
    void add_to(std::vector<WalkContact>& contacts, double depth = 0) const;

    bool is_upright() const { return normal.x == 0 || normal.y == 0; }
};

/// A shape among the bodies of a world, and the exact tests of where it can go. It never moves into a hit.
class Walker {
public:
    using Blocks = Predicate<const WalkContact&>;

    /// For a shape that is not empty. It is out of any hit at once, and adds the surfaces that pushed it to
    /// `contacts`.
    Walker(const PosedShape& shape, const Bodies& bodies, const BodyIndex& index, Blocks blocks,
           std::vector<WalkContact>& contacts);

    Vector at() const { return exact::vec<double>(shape_.pose.at); }

    /// Finds the surfaces here, without those that seams hide or the caller rejects.
    std::span<const Surface> find_surfaces();

    // As of the last `find_surfaces`.
    double tolerance() const { return tolerance_; }
    double size() const { return size_; }

    /// The gap that it keeps where rounding could close a smaller one.
    double clearance() const { return tolerance_ / 8; }

    /// The first contact on the way from one place to another, which is exactly whether there is one.
    std::optional<CastHit> first_contact(Vector from, Vector to) const;

    /// One of this body that is touched here, even if it was taken for hidden.
    std::optional<Surface> touched_face(BodyId body, Predicate<const contact::Touch&> is_wanted) const;

    /// Asks the caller about a body that is in the way although none of its surfaces was found.
    bool rejects(const WalkContact& contact);

    /// Slides straight there, if nothing is in the way.
    bool try_slide(Vector to);

    /// For a step that a body stops. If only the rounding of the step's end does that, goes to a double
    /// near that end, or else at least half way.
    bool try_exact_step(Vector step, BodyId body);

    /// For a place to which the way is known to be free.
    void place(Vector to) { shape_.pose.at = point(to); }

private:
    /// Whether a body has not been rejected.
    struct IsAccepted {
        const Walker& walker;
        bool operator()(BodyId body) const {
            return std::ranges::find(walker.rejected_, body) == walker.rejected_.end();
        }
    };

    std::optional<CastHit> first_contact(Vector from, const sweep::RelativeMotion& motion) const;
    void escape_hits(std::vector<WalkContact>& contacts);
    void gather();
    bool is_hidden(const contact::Touch& touch) const;
    void mark_far_sides();
    bool hits_near(Vector place) const;
    bool rejects_a_body();

    PosedShape shape_;
    Blocks blocks_;
    RecycledVector<BodyId> rejected_;
    IsAccepted counts_{*this};
    BodySelection selection_;
    Neighbourhood around_;
    bool is_gathered_ = false;
    Vector gathered_at_;
    RecycledVector<contact::Touch> touches_;
    RecycledVector<Surface> surfaces_;
    double tolerance_ = 0;
    double size_ = 0;
};

}  // namespace graze::world
