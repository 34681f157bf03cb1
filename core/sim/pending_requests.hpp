// Adds, resizes and new parts that have no room yet.
//
// Each is filed under one body that blocks it, and is tried again only when that body has cleared it.
#pragma once

#include <compare>
#include <map>
#include <variant>
#include <vector>

#include "core/sim/lazy_predictions.hpp"
#include "core/sim/state.hpp"

namespace graze::sim {

struct Request {
    enum class Kind { scripted, growth };

    Kind kind = Kind::scripted;
    std::size_t number = 0;  ///< The event's place in time, or the body.

    /// Of several that find room at once, the least gets it.
    auto operator<=>(const Request&) const = default;
};

/// A part that needs a part of the body to leave.
struct BlockingPart {
    Trajectory trajectory;
    Part wanted;
    Part obstacle;
};

/// Something carried by the body that needs to come within walls.
struct OutsideWalls {
    Walls walls;
    Box extent;
};

struct Blocker {
    BodyIndex body = 0;
    std::variant<BlockingPart, OutsideWalls> cause;
};

class PendingRequests {
public:
    PendingRequests(State& state, LazyPredictions& lazy, std::size_t bodies)
        : state_(state), lazy_(lazy), queues_(bodies) {}

    /// What keeps a part that goes along the trajectory from being there now, other than walls and its owner.
    std::optional<Blocker> blocking_body(const Trajectory& trajectory, const Part& wanted,
                                         std::optional<BodyIndex> owner);

    /// Of the bodies that these walls do not hold now, one that takes longest to come in.
    [[nodiscard]] std::optional<Blocker> body_outside(const Walls& walls) const;

    void add(Request request, const Blocker& blocker);
    void cancel(Request request);

    /// After the body has changed course.
    void reschedule(BodyIndex body);

    /// When the body may first stop blocking a request.
    [[nodiscard]] DoubleDouble next_retry(BodyIndex body) const;

    /// Takes out the requests that the body may no longer block, sorted.
    std::vector<Request> take_due(BodyIndex body);

private:
    struct Entry {
        Request request;
        Blocker blocker;
        DoubleDouble due;
        DoubleDouble
            nearly_due;  ///< Earlier by more than rounding, so that rounding does not decide who is first.
    };

    void schedule(Entry& entry);

    State& state_;
    LazyPredictions& lazy_;
    std::vector<std::vector<Entry>> queues_;  ///< By body.
    std::map<Request, BodyIndex> blocked_by_;
};

}  // namespace graze::sim
