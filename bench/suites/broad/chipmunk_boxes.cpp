#include <chipmunk/chipmunk.h>

#include "bench/suites/broad/keeping_engine.hpp"
#include "bench/suites/broad/units.hpp"

namespace graze::bench {
namespace {

struct Object {
    cpBB bounds;
    cpVect velocity;
};

cpBB bounds_of(void* object) { return static_cast<Object*>(object)->bounds; }
cpVect velocity_of(void* object) { return static_cast<Object*>(object)->velocity; }

using Index =
    std::unique_ptr<cpSpatialIndex, decltype([](cpSpatialIndex* index) { cpSpatialIndexFree(index); })>;

/// As in a cpSpace, one index holds what rests and another what moves.
class ChipmunkBoxes : public KeepingEngine {
public:
    explicit ChipmunkBoxes(ChipmunkIndex kind) : kind_(kind) {}

private:
    // The sweep has no fast look-up or removal.
    std::size_t most_movers(std::size_t boxes) const override {
        return kind_ == ChipmunkIndex::sweep ? std::lround(std::sqrt(boxes))
                                             : KeepingEngine::most_movers(boxes);
    }

    void find_all(std::span<const Box> boxes) override {
        boxes_ = boxes;
        const bool is_new = !resting_ || moving_ || objects_.size() != boxes.size();
        if (is_new) {
            units_ = Units(boxes);
            objects_.assign(boxes.size(), {});
        }
        for (std::uint32_t i = 0; i < boxes.size(); ++i) update(i);
        if (is_new) {
            moving_.reset();
            resting_ = make_index(boxes.size());
            for (std::uint32_t i = 0; i < boxes.size(); ++i)
                cpSpatialIndexInsert(resting_.get(), &objects_[i], i);
        }
        cpSpatialIndexReindexQuery(resting_.get(), on_candidate, this);
    }

    void change_movers(std::span<const Box> boxes, Positions before, Positions now) override {
        boxes_ = boxes;
        if (!moving_) moving_ = make_index(now.size());
        for (const std::uint32_t stopped : before) {
            if (!is_mover(stopped)) transfer(stopped, moving_, resting_);
        }
        for (const std::uint32_t mover : now) {
            if (!std::ranges::binary_search(before, mover)) transfer(mover, resting_, moving_);
        }
    }

    void find_moved(std::span<const Box> boxes, Positions movers) override {
        boxes_ = boxes;
        for (const std::uint32_t mover : movers) update(mover);
        cpSpatialIndexReindexQuery(moving_.get(), on_candidate, this);
        for (const std::uint32_t mover : movers)
            cpSpatialIndexQuery(resting_.get(), &objects_[mover], objects_[mover].bounds, on_candidate, this);
    }

    Index make_index(std::size_t count) const {
        if (kind_ == ChipmunkIndex::sweep) return Index(cpSweep1DNew(bounds_of, nullptr));
        if (kind_ == ChipmunkIndex::hash)
            return Index(cpSpaceHashNew(cell_size, static_cast<int>(4 * count + 64), bounds_of, nullptr));
        Index tree(cpBBTreeNew(bounds_of, nullptr));
        cpBBTreeSetVelocityFunc(tree.get(), velocity_of);
        return tree;
    }

    void transfer(std::uint32_t position, const Index& from, const Index& to) {
        cpSpatialIndexRemove(from.get(), &objects_[position], position);
        update(position);
        cpSpatialIndexInsert(to.get(), &objects_[position], position);
    }

    void update(std::uint32_t position) {
        const Box box = units_(boxes_[position]);
        Object& object = objects_[position];
        if (kind_ == ChipmunkIndex::tree) {
            const Point step = drift({object.bounds.l, object.bounds.b}, box.min);
            object.velocity = {frames_a_second * step.x, frames_a_second * step.y};
        }
        // The hash numbers its cells with an int, and the sweep misses an exact touch.
        const auto within_cells = [](double at) { return std::clamp(at, -2e9, 2e9); };
        object.bounds = {within_cells(box.min.x), within_cells(box.min.y), within_cells(box.max.x) + 1e-6,
                         within_cells(box.max.y)};
    }

    static cpCollisionID on_candidate(void* a, void* b, cpCollisionID id, void* engine) {
        auto& self = *static_cast<ChipmunkBoxes*>(engine);
        self.propose(self.boxes_, static_cast<Object*>(a) - self.objects_.data(),
                     static_cast<Object*>(b) - self.objects_.data());
        return id;
    }

    static constexpr double cell_size = 2.5;  // In mean box sizes.
    static constexpr double frames_a_second = 60;

    ChipmunkIndex kind_;
    Units units_;
    std::span<const Box> boxes_;
    std::vector<Object> objects_;
    Index resting_;
    Index moving_;
};

}  // namespace

std::unique_ptr<BoxEngine> make_chipmunk_boxes(ChipmunkIndex kind) {
    return std::make_unique<ChipmunkBoxes>(kind);
}

}  // namespace graze::bench
