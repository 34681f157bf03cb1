#include "oracle/driver/stage.hpp"

namespace graze::oracle {

bool may_pair(Filter a, Filter b) { return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0; }

void Stage::apply(const Frame& frame) {
    for (Actor& actor : actors_) {
        actor.changed = false;
        actor.came_from = actor.pose.at;
    }
    for (const Index index : frame.remove) change(index).present = false;
    for (const Body& body : frame.add) add(body);
    for (const Move& move : frame.move) change(move.index).pose = move.pose;
}

void Stage::add(const Body& body) {
    actors_.push_back({&body.shape.geometry, body.shape.pose, body.filter, body.shape.pose.at});
}

Stage::Actor& Stage::change(Index index) {
    Actor& actor = actors_.at(index);
    actor.changed = true;
    return actor;
}

}  // namespace graze::oracle
