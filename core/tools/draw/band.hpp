// The points within a distance of a contour.
//
// Each is in the strip beside an edge, or in the wedge outside a corner. One path goes round all of those
// counter-clockwise: it keeps to the right of the contour, there and back, and passes through a corner on its
// inner side. The path may cross itself, and the band is where its winding number is not zero.
#pragma once

#include "core/tools/draw/arcs.hpp"

namespace graze::draw {

template <class Number>
class Band {
public:
    /// Adds one or two closed contours.
    static void add(const Contour<Number>& core, const Number& radius,
                    std::vector<Contour<Number>>& contours) {
        std::vector<EdgeSide> there = sides_of(core);
        if (there.empty())
            return contours.push_back(along<Number>({core.front().at, radius}, {1, 0}, {1, 0}, Sweep::full));
        std::vector<EdgeSide> back;
        back.reserve(there.size());
        for (auto side = there.rbegin(); side != there.rend(); ++side) back.push_back(side->reversed());
        if (core.front().at == core.back().at) {
            contours.push_back(Band(radius).around(back));
        } else {
            there.insert(there.end(), back.begin(), back.end());
        }
        contours.push_back(Band(radius).around(there));
    }

private:
    using V = Vec<Number>;

    /// The right side of an edge, with the unit normals at its ends.
    struct EdgeSide {
        const Vertex<Number>*from, *to;
        V first, last;
        const Rim<Number>* rim = nullptr;
        bool faces_center = false;

        EdgeSide reversed() const { return {to, from, V{} - last, V{} - first, rim, !faces_center}; }
    };

    explicit Band(Number radius) : radius_(std::move(radius)) {}

    static std::vector<EdgeSide> sides_of(const Contour<Number>& core) {
        const auto unit = [](const V& v) { return with_length(v, Number(1)); };
        std::vector<EdgeSide> sides;
        for (std::size_t i = 1; i < core.size(); ++i) {
            const Vertex<Number>& from = core[i - 1];
            const Vertex<Number>& to = core[i];
            if (from.at == to.at) continue;
            // Rounding may have put an end of a tiny arc on its centre.
            if (const auto* rim = from.rim.get(); rim && from.at != rim->center && to.at != rim->center) {
                sides.push_back({&from, &to, unit(from.at - rim->center), unit(to.at - rim->center), rim});
            } else {
                const V normal = unit({to.at.y - from.at.y, from.at.x - to.at.x});
                sides.push_back({&from, &to, normal, normal});
            }
        }
        return sides;
    }

    Contour<Number> around(const std::vector<EdgeSide>& sides) {
        for (std::size_t i = 0; i < sides.size(); ++i) {
            follow(sides[i]);
            turn(*sides[i].to, sides[i].last, sides[(i + 1) % sides.size()].first);
        }
        path_.push_back({path_.front().at, nullptr, false});
        return std::move(path_);
    }

    void follow(const EdgeSide& side) {
        path_.push_back({side.from->at + side.first * radius_, nullptr, side.from->is_corner});
        if (side.rim == nullptr) return;
        const Rim<Number> offset{side.rim->center,
                                 side.rim->radius + (side.faces_center ? -radius_ : radius_)};
        if (offset.radius > 0) {
            path_.back().rim = std::make_shared<const Rim<Number>>(offset);
        } else {
            pass_through(offset.center);
        }
    }

    void turn(const Vertex<Number>& corner, const V& from, const V& to) {
        if (from == to) return;
        if (cross(from, to) < 0) {
            path_.push_back({corner.at + from * radius_, nullptr, corner.is_corner});
            return pass_through(corner.at);
        }
        const Sweep sweep = dot(from, to) > 0 ? Sweep::under_a_quarter : Sweep::between;
        const Contour<Number> arc = along<Number>({corner.at, radius_}, from, to, sweep);
        path_.insert(path_.end(), arc.begin(), arc.end() - 1);
    }

    void pass_through(const V& inside) {
        path_.back().is_inner = true;
        path_.push_back({inside, nullptr, false, true});
    }

    Number radius_;
    Contour<Number> path_;
};

}  // namespace graze::draw
