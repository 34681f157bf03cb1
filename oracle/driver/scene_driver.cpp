#include "oracle/driver/scene_driver.hpp"

namespace graze::oracle {

bool may_pair(Filter a, Filter b) { return (a.layer & b.mask) != 0 && (b.layer & a.mask) != 0; }

void SceneDriver::apply(const Frame& frame) {
    for (SceneBody& body : bodies_) {
        body.changed = false;
        body.previous_at = body.pose.at;
    }
    for (const Index index : frame.remove) change(index).present = false;
    for (const Body& body : frame.add) add(body);
    for (const Move& move : frame.move) change(move.index).pose = move.pose;
}

void SceneDriver::add(const Body& body) {
    bodies_.push_back({&body.shape.geometry, body.shape.pose, body.filter, body.shape.pose.at});
}

SceneBody& SceneDriver::change(Index index) {
    SceneBody& body = bodies_.at(index);
    body.changed = true;
    return body;
}

}  // namespace graze::oracle
