#include "oracle/engines/promises/numbers.hpp"

#include <algorithm>
#include <cmath>

#include "core/src/base/overloaded.hpp"

namespace graze::oracle {

std::vector<double*> Numbers::lengths() const {
    std::vector<double*> all = radii;
    for (Point* point : points) all.insert(all.end(), {&point->x, &point->y});
    return all;
}

std::vector<double*> Numbers::components() const {
    std::vector<double*> all;
    for (Direction* direction : directions) all.insert(all.end(), {&direction->x, &direction->y});
    for (Turn* turn : turns) all.insert(all.end(), {&turn->p, &turn->q});
    return all;
}

double Numbers::size() const {
    double greatest = 0;
    for (const double* length : lengths()) greatest = std::max(greatest, std::abs(*length));
    return greatest;
}

void Numbers::gather(Pose& pose) {
    points.push_back(&pose.at);
    turns.push_back(&pose.turn);
}

void Numbers::gather(Geometry& geometry) {
    const auto gather_all = [&](std::vector<Point>& corners) {
        for (Point& corner : corners) points.push_back(&corner);
    };
    const auto gather_round = [&](auto& round) {
        points.push_back(&round.center);
        radii.push_back(&round.radius);
        if constexpr (requires { round.from; }) directions.insert(directions.end(), {&round.from, &round.to});
    };
    std::visit(Overloaded{[&](Point& point) { points.push_back(&point); },
                          [&](Segment& segment) {
                              points.insert(points.end(), {&segment.a, &segment.b});
                          },
                          [&](Chain& chain) { gather_all(chain.points); },
                          [&](Polygon& polygon) { std::ranges::for_each(polygon.rings, gather_all); },
                          [&](Collection& collection) {
                              for (Placed& member : collection.members) gather(member);
                          },
                          [&](Buffered& shape) {
                              for (Placed& member : shape.core.members) gather(member);
                              radii.push_back(&shape.radius);
                          },
                          gather_round},
               geometry);
}

void Numbers::gather(Placed& shape) {
    gather(shape.geometry);
    gather(shape.pose);
}

void Numbers::gather(std::vector<Body>& bodies) {
    for (Body& body : bodies) gather(body.shape);
}

void Numbers::gather(std::optional<Clearance>& clearance) {
    if (clearance) radii.push_back(&clearance->distance);
}

void Numbers::gather(PairCase& pair) {
    gather(pair.a);
    gather(pair.b);
    gather(pair.within);
}

void Numbers::gather(Motion& motion) {
    if (auto* slide = std::get_if<Slide>(&motion)) return points.push_back(&slide->by);
    auto& swing = std::get<Swing>(motion);
    points.push_back(&swing.about);
    turns.push_back(&swing.turn);
}

void Numbers::gather(SweepCase& sweep) {
    gather(sweep.a);
    gather(sweep.b);
    gather(sweep.motion);
}

void Numbers::gather(SceneCase& scene) {
    gather(scene.shapes);
    for (Frame& frame : scene.frames) {
        gather(frame.add);
        for (Move& move : frame.move) gather(move.pose);
    }
    for (Query& query : scene.queries) {
        gather(query.shape);
        if (query.motion) gather(*query.motion);
        if (query.walk) points.push_back(&*query.walk);
    }
    gather(scene.within);
}

void Numbers::gather(TerrainCase& terrain) {
    for (Step& step : terrain.steps) {
        if (Placed* shape = shape_of_step(step)) gather(*shape);
        if (auto* query = std::get_if<QueryStep>(&step); query != nullptr && query->motion)
            gather(*query->motion);
    }
}

void Numbers::gather(ScenarioCase& scenario) {
    points.push_back(&scenario.box);
    radii.push_back(&scenario.radius);
    for (ScenarioEvent& event : scenario.events) {
        if (auto* spawn = std::get_if<Spawn>(&event.change)) {
            points.insert(points.end(), {&spawn->at, &spawn->velocity});
            turns.push_back(&spawn->turn);
        } else {
            points.push_back(&std::get<Resize>(event.change).box);
        }
    }
}

void Numbers::gather(Problem& problem) {
    std::visit([this](auto& kind) { this->gather(kind); }, problem);
}

}  // namespace graze::oracle
