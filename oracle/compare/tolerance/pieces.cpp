#include "oracle/compare/tolerance/pieces.hpp"

#include "core/src/base/overloaded.hpp"
#include "oracle/distance/outline.hpp"

namespace graze::oracle::tolerance {
namespace {

using by_gmp::Ratio;

/// A piece before it is on the grid, with an outline for each path.
struct Traced {
    Piece piece;
    std::vector<by_gmp::Outline> outlines;
};

bool is_full_turn(const std::vector<by_gmp::ArcEdge>& arcs) {
    if (arcs.size() != 2) return false;
    const by_gmp::Xy& from = arcs.front().cone.first;
    const by_gmp::Xy& to = arcs.back().cone.last;
    return cross(from, to) == 0 && dot(from, to) > 0;
}

Piece blank_piece(const Geometry& geometry) {
    const auto area = [](bool open) { return Piece{.is_area = true, .is_loop = true, .is_open = open}; };
    return std::visit(Overloaded{[&](const Polygon& polygon) { return area(polygon.open); },
                                 [&](const Circle& circle) { return area(circle.open); },
                                 [&](const Sector& sector) { return area(sector.open.any()); },
                                 [](const auto& /*curve*/) { return Piece{}; }},
                      geometry);
}

class PieceBuilder {
public:
    explicit PieceBuilder(Ratio steps) : steps_(std::move(steps)) {}

    std::vector<Traced> trace(const Placed& shape) {
        std::vector<Traced> all;
        add(shape, all);
        return all;
    }

    /// How many bits the largest coordinate of anything traced has.
    int bits() const { return static_cast<int>(mpz_sizeinbase(by_gmp::whole(extent_).get_mpz_t(), 2)); }

private:
    void add(const Placed& shape, std::vector<Traced>& all) {
        poses_.push_back(shape.pose);
        if (const auto* collection = std::get_if<Collection>(&shape.geometry)) {
            for (const Placed& member : collection->members) add(member, all);
        } else if (const auto* buffer = std::get_if<Buffered>(&shape.geometry)) {
            if (buffer->radius > 0 || !buffer->open) add({buffer->core}, all);
        } else if (const auto* polygon = std::get_if<Polygon>(&shape.geometry)) {
            all.push_back({blank_piece(shape.geometry)});
            for (const Ring& ring : polygon->rings) all.back().outlines.push_back(outline(Polygon{{ring}}));
        } else {
            all.push_back({blank_piece(shape.geometry), {outline(shape.geometry)}});
        }
        poses_.pop_back();
    }

    by_gmp::Outline outline(Geometry geometry) {
        for (std::size_t depth = poses_.size(); depth-- > 0;)
            geometry = Collection{{Placed{std::move(geometry), poses_[depth]}}};
        by_gmp::Outline traced = by_gmp::outline_of({std::move(geometry)}, steps_);
        for (const by_gmp::Edge& edge : traced.edges) {
            cover(edge.start, 0);
            cover(edge.end, 0);
        }
        for (const by_gmp::ArcEdge& arc : traced.arcs) cover(arc.center, arc.radius);
        return traced;
    }

    void cover(const by_gmp::Xy& center, const Ratio& radius) {
        extent_ = std::max<Ratio>({extent_, abs(center.x) + radius, abs(center.y) + radius});
    }

    Ratio steps_;
    Ratio extent_;
    std::vector<Pose> poses_;
};

struct Grid {
    int coarser;

    Steps steps(const Ratio& fine) const { return by_gmp::Whole(by_gmp::whole(fine) >> coarser).get_si(); }
    GridPoint point(const by_gmp::Xy& fine) const { return {steps(fine.x), steps(fine.y)}; }

    EdgeChain path(const by_gmp::Outline& outline) const {
        EdgeChain edges;
        for (const by_gmp::ArcEdge& arc : outline.arcs) {
            edges.push_back(
                chord(point(arc.chord.start), point(arc.chord.end), {point(arc.center), steps(arc.radius)}));
        }
        if (edges.empty()) {
            for (const by_gmp::Edge& edge : outline.edges)
                edges.push_back({point(edge.start), point(edge.end)});
        } else if (!outline.edges.empty() && !is_full_turn(outline.arcs)) {
            const GridPoint center = point(outline.arcs.front().center);
            edges.insert(edges.end(), {{edges.back().end, center}, {center, edges.front().start}});
        }
        return edges;
    }

    std::vector<Piece> pieces(std::vector<Traced> all) const {
        std::vector<Piece> placed;
        for (auto& [piece, outlines] : all) {
            for (const by_gmp::Outline& outline : outlines) {
                if (!outline.empty()) piece.paths.push_back(path(outline));
                piece.is_loop = piece.is_loop || is_full_turn(outline.arcs);
            }
            placed.push_back(std::move(piece));
        }
        return placed;
    }
};

}  // namespace

Pieces pieces_of(const PairCase& pair, double tolerance) {
    const Ratio steps = by_gmp::steps_for(std::max(largest_length(pair.a), largest_length(pair.b)));
    PieceBuilder builder(steps);
    std::vector<Traced> a = builder.trace(pair.a);
    std::vector<Traced> b = builder.trace(pair.b);
    const Grid grid{std::max(0, builder.bits() - grid_bits)};
    const Ratio across = Ratio(3) << (grid_bits + grid.coarser);
    return {grid.pieces(std::move(a)), grid.pieces(std::move(b)),
            grid.steps(std::min<Ratio>(Ratio(tolerance) * steps, across)) + 1};
}

}  // namespace graze::oracle::tolerance
