// Adds, resizes and new parts that have no room yet.
//
// Each waits behind one body that is in its way, and is looked at again only when that body gets out of it.
#pragma once

#include <compare>
#include <map>
#include <variant>
#include <vector>

#include "core/sim/arena.hpp"

namespace graze::sim {

struct Wish {
    enum class Kind { scripted, growth };

    Kind kind = Kind::scripted;
    std::size_t number = 0;  ///< The event's place in time, or the body.

    /// Of several that find room at once, the least gets it.
    auto operator<=>(const Wish&) const = default;
};

/// A part that needs a part of the body to leave.
struct Overlap {
    Path path;
    Part wanted;
    Part obstacle;
};

/// Something carried by the body that needs to come within walls.
struct Overhang {
    Walls walls;
    Box extent;
};

struct Hindrance {
    Number body = 0;
    std::variant<Overlap, Overhang> cause;
};

class WaitingRoom {
public:
    WaitingRoom(Arena& arena, std::size_t bodies) : arena_(arena), queues_(bodies) {}

    /// What keeps a part that goes along the path from being there now, other than walls and its owner.
    std::optional<Hindrance> body_in_the_way(const Path& path, const Part& wanted,
                                             std::optional<Number> owner);

    /// Of the bodies that these walls do not hold now, one that takes longest to come in.
    [[nodiscard]] std::optional<Hindrance> body_outside(const Walls& walls) const;

    void add(Wish wish, const Hindrance& hindrance);
    void cancel(Wish wish);

    /// After the body has changed course.
    void reckon_again(Number body);

    /// When the body may first get out of something's way.
    [[nodiscard]] Fine opening(Number body) const;

    /// Takes out what the body may be out of the way of by now, sorted.
    std::vector<Wish> take_due(Number body);

private:
    struct Wait {
        Wish wish;
        Hindrance hindrance;
        Fine due;
        Fine nearly_due;  ///< Earlier by more than rounding, so that rounding does not decide who is first.
    };

    void reckon(Wait& wait);

    Arena& arena_;
    std::vector<std::vector<Wait>> queues_;  ///< By body.
    std::map<Wish, Number> waits_behind_;
};

}  // namespace graze::sim
