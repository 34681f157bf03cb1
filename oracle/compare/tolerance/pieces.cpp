#include "oracle/compare/tolerance/pieces.hpp"

#include "core/src/base/overloaded.hpp"
#include "oracle/distance/outline.hpp"

namespace graze::oracle::tolerance {
namespace {

using gap::Ratio;

/// A piece before it is on the grid, with an outline for each path.
struct Traced {
    Piece piece;
    std::vector<gap::Outline> outlines;
};

bool is_full_turn(const std::vector<gap::Bow>& bows) {
    if (bows.size() != 2) return false;
    const gap::Xy& from = bows.front().cone.first;
    const gap::Xy& to = bows.back().cone.last;
    return outer(from, to) == 0 && inner(from, to) > 0;
}

Piece blank_piece(const Geometry& geometry) {
    const auto area = [](bool open) { return Piece{.is_area = true, .is_loop = true, .is_open = open}; };
    return std::visit(Overloaded{[&](const Polygon& polygon) { return area(polygon.open); },
                                 [&](const Circle& circle) { return area(circle.open); },
                                 [&](const Sector& sector) { return area(sector.open.any()); },
                                 [](const auto& /*curve*/) { return Piece{}; }},
                      geometry);
}

class Tracer {
public:
    explicit Tracer(Ratio steps) : steps_(std::move(steps)) {}

    std::vector<Traced> trace(const Placed& shape) {
        std::vector<Traced> all;
        add(shape, all);
        return all;
    }

    /// How many bits the largest coordinate of anything traced has.
    int bits() const { return static_cast<int>(mpz_sizeinbase(gap::whole(extent_).get_mpz_t(), 2)); }

private:
    void add(const Placed& shape, std::vector<Traced>& all) {
        poses_.push_back(shape.pose);
        if (const auto* collection = std::get_if<Collection>(&shape.geometry)) {
            for (const Placed& member : collection->members) add(member, all);
        } else if (const auto* polygon = std::get_if<Polygon>(&shape.geometry)) {
            all.push_back({blank_piece(shape.geometry)});
            for (const Ring& ring : polygon->rings) all.back().outlines.push_back(outline(Polygon{{ring}}));
        } else {
            all.push_back({blank_piece(shape.geometry), {outline(shape.geometry)}});
        }
        poses_.pop_back();
    }

    gap::Outline outline(Geometry geometry) {
        for (std::size_t depth = poses_.size(); depth-- > 0;)
            geometry = Collection{{Placed{std::move(geometry), poses_[depth]}}};
        gap::Outline traced = gap::outline_of({std::move(geometry)}, steps_);
        for (const gap::Edge& edge : traced.edges) {
            cover(edge.start, 0);
            cover(edge.end, 0);
        }
        for (const gap::Bow& bow : traced.bows) cover(bow.center, bow.radius);
        return traced;
    }

    void cover(const gap::Xy& center, const Ratio& radius) {
        extent_ = std::max<Ratio>({extent_, abs(center.x) + radius, abs(center.y) + radius});
    }

    Ratio steps_;
    Ratio extent_;
    std::vector<Pose> poses_;
};

struct Grid {
    int coarser;

    Steps steps(const Ratio& fine) const { return gap::Whole(gap::whole(fine) >> coarser).get_si(); }
    Spot spot(const gap::Xy& fine) const { return {steps(fine.x), steps(fine.y)}; }

    Path path(const gap::Outline& outline) const {
        Path links;
        for (const gap::Bow& bow : outline.bows) {
            links.push_back(
                chord(spot(bow.chord.start), spot(bow.chord.end), {spot(bow.center), steps(bow.radius)}));
        }
        if (links.empty()) {
            for (const gap::Edge& edge : outline.edges) links.push_back({spot(edge.start), spot(edge.end)});
        } else if (!outline.edges.empty() && !is_full_turn(outline.bows)) {
            const Spot center = spot(outline.bows.front().center);
            links.insert(links.end(), {{links.back().end, center}, {center, links.front().start}});
        }
        return links;
    }

    std::vector<Piece> pieces(std::vector<Traced> all) const {
        std::vector<Piece> placed;
        for (auto& [piece, outlines] : all) {
            for (const gap::Outline& outline : outlines) {
                if (!outline.empty()) piece.paths.push_back(path(outline));
                piece.is_loop = piece.is_loop || is_full_turn(outline.bows);
            }
            placed.push_back(std::move(piece));
        }
        return placed;
    }
};

}  // namespace

Pieces pieces_of(const PairCase& pair, double tolerance) {
    const Ratio steps = gap::steps_for(std::max(gap::size_of(pair.a), gap::size_of(pair.b)));
    Tracer tracer(steps);
    std::vector<Traced> a = tracer.trace(pair.a);
    std::vector<Traced> b = tracer.trace(pair.b);
    const Grid grid{std::max(0, tracer.bits() - grid_bits)};
    const Ratio across = Ratio(3) << (grid_bits + grid.coarser);
    return {grid.pieces(std::move(a)), grid.pieces(std::move(b)),
            grid.steps(std::min<Ratio>(Ratio(tolerance) * steps, across)) + 1};
}

}  // namespace graze::oracle::tolerance
