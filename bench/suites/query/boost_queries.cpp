#define BOOST_ALLOW_DEPRECATED_HEADERS

#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/geometries/ring.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include "bench/suites/query/posed_rings.hpp"

namespace graze::bench {
namespace {

namespace bg = boost::geometry;

class BoostQueries {
public:
    explicit BoostQueries(const QueryCases& cases) : posed_(cases), rings_(cases.bodies.size()) {
        std::vector<Entry> entries;
        for (std::size_t i = 0; i < rings_.size(); ++i) {
            for (const Point corner : cases.corners_of(i)) rings_[i].push_back(vertex_of(corner));
            rings_[i].push_back(rings_[i].front());
            entries.emplace_back(envelope_of(cases.box_of(i)), i);
        }
        tree_ = Tree(entries);
    }

    FirstBody ask(const QueryRay& ray) const {
        return posed_.first_on(ray, [&](Point from, Point to, const auto& visit) {
            const Box around{{std::min(from.x, to.x), std::min(from.y, to.y)},
                             {std::max(from.x, to.x), std::max(from.y, to.y)}};
            each_near(envelope_of(around), [&](const Entry& entry) { visit(entry.second); });
        });
    }

    BodySet ask(const Box& box) const {
        const Envelope asked = envelope_of(box);
        BodySet set;
        each_near(asked, [&](const Entry& entry) {
            if (bg::covered_by(entry.first, asked) || bg::intersects(rings_[entry.second], asked))
                set.add(entry.second);
        });
        return set;
    }

private:
    using Vertex = bg::model::point<double, 2, bg::cs::cartesian>;
    using Envelope = bg::model::box<Vertex>;
    using Entry = std::pair<Envelope, std::size_t>;
    using Tree = bg::index::rtree<Entry, bg::index::linear<16>>;

    static Vertex vertex_of(Point point) { return {point.x, point.y}; }
    static Envelope envelope_of(const Box& box) { return {vertex_of(box.min), vertex_of(box.max)}; }

    template <class Visit>
    void each_near(const Envelope& envelope, const Visit& visit) const {
        tree_.query(bg::index::intersects(envelope), boost::make_function_output_iterator(visit));
    }

    PosedRings posed_;
    std::vector<bg::model::ring<Vertex, /*ClockWise=*/false>> rings_;
    Tree tree_;
};

}  // namespace

void add_boost_queries(QueryEngines& engines) {
    engines.add<BoostQueries>(
        {"boost", Role::peer,
         "Boost.Geometry's packed R-tree, and intersects. It has no rays, so it finds the "
         "bodies near one piece at a time, and plain code clips the ray"});
}

}  // namespace graze::bench
