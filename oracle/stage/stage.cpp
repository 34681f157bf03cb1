#include "oracle/stage/stage.hpp"

namespace graze::oracle {

bool may_pair(Filter a, Filter b) { return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0; }

void Stage::apply(const Frame& frame) {
    for (Actor& actor : actors_) actor.changed = false;
    for (const Index index : frame.remove) change(index).present = false;
    add(frame.add);
    for (const Move& move : frame.move) change(move.index).pose = move.pose;
}

void Stage::add(const std::vector<Body>& bodies) {
    for (const Body& body : bodies) actors_.push_back({&body.shape.geometry, body.shape.pose, body.filter});
}

Stage::Actor& Stage::change(Index index) {
    Actor& actor = actors_.at(index);
    actor.changed = true;
    return actor;
}

}  // namespace graze::oracle
