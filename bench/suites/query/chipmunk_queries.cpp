#include <array>

#include "bench/suites/query/engine.hpp"
#include "oracle/engines/peers/chipmunk_shapes.hpp"

namespace graze::bench {
namespace {

namespace chipmunk = peers::chipmunk;

cpBB cached_bounds(void* shape) { return static_cast<cpShape*>(shape)->bb; }

/// The index alone, without a cpSpace and its filters.
template <bool IsHash>
class ChipmunkQueries {
public:
    explicit ChipmunkQueries(const QueryCases& cases) {
        constexpr double cell = 4 * QueryCases::radius;
        const int slots = static_cast<int>(4 * cases.bodies.size());
        index_.reset(IsHash ? cpSpaceHashNew(cell, slots, cached_bounds, nullptr)
                            : cpBBTreeNew(cached_bounds, nullptr));
        for (const auto& [shape, pose] : cases.bodies) {
            cpShape& added = *shapes_.emplace_back(chipmunk::shape_of(cases.pool[shape]));
            added.hashid = shapes_.size() - 1;
            chipmunk::update(added, peers::RoundedTransform::of(pose));
            cpSpatialIndexInsert(index_.get(), &added, added.hashid);
        }
        if (!IsHash) cpBBTreeOptimize(index_.get());
    }

    FirstBody ask(const QueryRay& ray) const {
        RaySearch search{chipmunk::vector_of(ray.from), chipmunk::vector_of(ray.at(1))};
        cpSpatialIndexSegmentQuery(index_.get(), &search, search.from, search.to, 1, try_ray, nullptr);
        return search.first;
    }

    BodySet ask(const Box& box) const {
        cpPolyShape rectangle;
        cpBoxShapeInit2(&rectangle, nullptr, cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y), 0);
        BodySet set;
        cpSpatialIndexQuery(index_.get(), &rectangle, chipmunk::update(rectangle.shape, {}), try_box, &set);
        return set;
    }

private:
    struct RaySearch {
        cpVect from;
        cpVect to;
        FirstBody first;
    };

    struct IndexReleaser {
        void operator()(cpSpatialIndex* index) const { cpSpatialIndexFree(index); }
    };

    /// Returns how much of the ray is left. cpShapeSegmentQuery would first ask whether it starts inside.
    static cpFloat try_ray(void* ray, void* body, void* /*data*/) {
        RaySearch& search = *static_cast<RaySearch*>(ray);
        const auto* shape = static_cast<const cpShape*>(body);
        if (IsHash && cpBBSegmentQuery(shape->bb, search.from, search.to) > search.first.time)
            return search.first.time;
        cpSegmentQueryInfo info{nullptr, search.to, cpvzero, 1};
        shape->klass->segmentQuery(shape, search.from, search.to, 0, &info);
        if (info.shape != nullptr && info.alpha < search.first.time)
            search.first = {shape->hashid, info.alpha, {info.normal.x, info.normal.y}};
        return search.first.time;
    }

    static cpCollisionID try_box(void* box, void* body, cpCollisionID id, void* set) {
        const auto* rectangle = static_cast<const cpShape*>(box);
        const auto* shape = static_cast<const cpShape*>(body);
        if (cpBBIntersects(rectangle->bb, shape->bb) == cpFalse) return id;
        std::array<cpContact, CP_MAX_CONTACTS_PER_ARBITER> contacts;
        if (cpBBContainsBB(rectangle->bb, shape->bb) == cpTrue ||
            cpCollide(rectangle, shape, 0, contacts.data()).count > 0)
            static_cast<BodySet*>(set)->add(shape->hashid);
        return id;
    }

    std::vector<chipmunk::Owned> shapes_;
    std::unique_ptr<cpSpatialIndex, IndexReleaser> index_;
};

}  // namespace

void add_chipmunk_queries(QueryEngines& engines) {
    engines.add<ChipmunkQueries<false>>(
        {"chipmunk-tree", Role::peer, "Chipmunk's optimised box tree, and its segment query or cpCollide"});
    engines.add<ChipmunkQueries<true>>(
        {"chipmunk-hash", Role::peer, "Chipmunk's spatial hash, and its segment query or cpCollide"});
}

}  // namespace graze::bench
