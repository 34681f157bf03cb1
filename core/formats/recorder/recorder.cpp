// A recorder compares the world with its own last view of it. So a world pays nothing for being recordable.
#include <graze/recorder.hpp>

#include <algorithm>
#include <optional>
#include <vector>

#include "core/formats/recorder/static_layers.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/src/base/float_mode.hpp"
#include "core/src/shape/source.hpp"
#include "core/src/world/world_state.hpp"

namespace graze {

class detail::Recording {
public:
    void record(const world::Bodies& bodies) { add(changes(bodies)); }

    std::span<const BodyContact> slide(World& world, std::span<const BodyMove> moves) {
        const world::Bodies& bodies = WorldState::of(world).bodies;
        Frame before = changes(bodies);
        if (!started_ || before != Frame{}) add(std::move(before));

        const std::span<const BodyContact> contacts = world.slide(moves);
        Frame during = changes(bodies);
        during.continuous = true;
        add(std::move(during));
        return contacts;
    }

    Index index(BodyId id) const {
        const world::Slot slot = world::slot_of(id);
        if (slot < seen_.size() && seen_[slot] && seen_[slot]->id == id) return seen_[slot]->index;
        throw InvalidInput("this body was not in the world when it was last recorded");
    }

    SceneCase scene() const {
        SceneCase scene = scene_;
        if (!layers_.has_statics()) return scene;
        auto type = types_.begin();
        const auto encode = [&](std::vector<Body>& added) {
            for (Body& body : added) body.filter = layers_.encoded(body.filter, *type++);
        };
        encode(scene.shapes);
        for (Frame& frame : scene.frames) encode(frame.add);
        return scene;
    }

private:
    struct RecordedBody : world::PosedShape {
        BodyId id;
        Index index;
    };

    Frame changes(const world::Bodies& bodies) {
        layers_.include(bodies);
        seen_.resize(std::max<std::size_t>(seen_.size(), bodies.slot_count()));
        Frame frame;
        for (world::Slot slot = 0; slot < seen_.size(); ++slot) {
            const bool taken = slot < bodies.slot_count() && bodies.position(slot) != world::none;
            follow(seen_[slot], taken ? &bodies.in(slot) : nullptr, bodies, frame);
        }
        return frame;
    }

    void add(Frame&& frame) {
        if (std::exchange(started_, true)) {
            scene_.frames.push_back(std::move(frame));
        } else {
            scene_.shapes = std::move(frame.add);
        }
    }

    /// The id alone would do, but for a game that starts a new world and goes on recording.
    bool is_same_body(const RecordedBody& seen, const world::Body& body, const world::Bodies& bodies) const {
        return seen.id == body.id && types_[seen.index] == bodies.type(body.id) &&
               &seen.prepared() == &body.prepared() && seen.filter == body.filter;
    }

    /// Adds what became of one slot to the frame.
    void follow(std::optional<RecordedBody>& seen, const world::Body* body, const world::Bodies& bodies,
                Frame& frame) {
        if (seen && (body == nullptr || !is_same_body(*seen, *body, bodies))) {
            frame.remove.push_back(seen->index);
            seen.reset();
        }
        if (body == nullptr) return;
        if (!seen) {
            frame.add.push_back({{shape::source_of(body->prepared()), body->pose}, body->filter});
            seen = RecordedBody{*body, body->id, static_cast<Index>(types_.size())};
            types_.push_back(bodies.type(body->id));
        } else if (seen->pose != body->pose) {
            frame.move.push_back({seen->index, body->pose});
            seen->pose = body->pose;
        }
    }

    SceneCase scene_;
    bool started_ = false;
    std::vector<world::BodyType> types_;  ///< By index.
    StaticLayers layers_;
    std::vector<std::optional<RecordedBody>> seen_;  ///< By slot.
};

Recorder::Recorder() : recording_(std::make_unique<detail::Recording>()) {}
Recorder::Recorder(Recorder&&) noexcept = default;
Recorder& Recorder::operator=(Recorder&&) noexcept = default;
Recorder::~Recorder() = default;

void Recorder::record(const World& world) {
    in_default_float_mode([&] { recording_->record(detail::WorldState::of(world).bodies); });
}

std::span<const BodyContact> Recorder::slide(World& world, std::span<const BodyMove> moves) {
    return in_default_float_mode([&] { return recording_->slide(world, moves); });
}

std::uint32_t Recorder::index(BodyId body) const { return recording_->index(body); }

std::string Recorder::json(std::string_view id) const {
    return in_default_float_mode([&] {
        return io::to_json(Case{{std::string(id)}, recording_->scene()}) + '\n';
    });
}

}  // namespace graze
