// The only translation unit of this oracle, since Boost.Geometry's headers take long to compile.
#include "oracle/boost/boost_oracle.hpp"

#include "oracle/boost/cells.hpp"
#include "oracle/boost/convert.hpp"
#include "oracle/stage/play.hpp"

namespace graze::oracle {
namespace by_boost {

static bool hits(const Straight& a, const Straight& b) {
    if (b.open && !a.open) return hits(b, a);
    if (!closures_meet(a, b)) return false;
    if (!a.open) return true;
    if (b.filled && insides_meet(a, b)) return true;
    // A closed polygon holds even those edges that have none of its inside beside them.
    return !b.open && any_edge_near(b, a.bounds, [&](const Edge& edge) { return enters(edge, a); });
}

static bool hits(const Straight& straight, const Round& round) {
    return closure_meets(straight, round) && (!straight.open || inside_meets(straight, round));
}

static bool hits(const Round& round, const Straight& straight) { return hits(straight, round); }

namespace {

bool has_points(const Shape* shape) { return shape != nullptr && !shape->figures.empty(); }

struct BoostEngine {
    using Shape = by_boost::Shape;

    static Shape convert(const Geometry& geometry, const Pose& pose) {
        return by_boost::convert(geometry, pose);
    }

    static bool hits(const Shape& a, const Shape& b) {
        if (!has_points(&b)) return false;
        const auto figures_hit = [](const auto& first, const auto& second) {
            return by_boost::hits(first, second);
        };
        for (const std::size_t i : a.tree.near(b.tree.bounds())) {
            for (const std::size_t j : b.tree.near(bounds_of(a.figures[i]))) {
                if (std::visit(figures_hit, a.figures[i], b.figures[j])) return true;
            }
        }
        return false;
    }

    static void near_pairs(const std::vector<const Shape*>& some, const std::vector<const Shape*>& others,
                           const std::function<void(Index, Index)>& visit) {
        std::vector<BoxTree::Entry> entries;
        for (Index j = 0; j < others.size(); ++j) {
            if (has_points(others[j])) entries.emplace_back(others[j]->tree.bounds(), j);
        }
        const BoxTree tree(entries);
        for (Index i = 0; i < some.size(); ++i) {
            if (!has_points(some[i])) continue;
            for (const std::size_t j : tree.near(some[i]->tree.bounds())) visit(i, static_cast<Index>(j));
        }
    }
};

}  // namespace
}  // namespace by_boost

PairOpinion ask_boost(const PairCase& pair) { return play<by_boost::BoostEngine>(pair); }

SceneOpinion ask_boost(const SceneCase& scene) {
    return std::get<SceneOpinion>(certain(play<by_boost::BoostEngine>(scene)));
}

}  // namespace graze::oracle
