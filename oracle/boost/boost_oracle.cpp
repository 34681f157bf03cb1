// The only translation unit of this oracle, since Boost.Geometry's headers take long to compile.
#include "oracle/boost/boost_oracle.hpp"

#include "oracle/boost/mover.hpp"
#include "oracle/driver/play.hpp"

namespace graze::oracle {
namespace by_boost {
namespace {

bool has_points(const Shape* shape) { return shape != nullptr && !shape->figures.empty(); }

struct BoostEngine {
    using Shape = by_boost::Shape;
    using Mover = by_boost::Mover;

    static Shape convert(const Geometry& geometry, const Pose& pose) {
        return by_boost::convert(geometry, pose);
    }

    static bool hits(const Shape& a, const Shape& b) { return shapes_hit(a, b); }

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

SceneOpinion ask_boost(const SceneCase& scene, std::span<const CastAnswer> hints) {
    return play<by_boost::BoostEngine>(scene, hints);
}

SweepOpinion ask_boost(const SweepCase& sweep, std::optional<double> hint) {
    return play<by_boost::BoostEngine>(sweep, hint);
}

TerrainOpinion ask_boost(const TerrainCase& terrain) {
    return play_pixels(terrain, test_of<by_boost::BoostEngine>);
}

}  // namespace graze::oracle
