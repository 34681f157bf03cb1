// Flattens checked geometry into parts, and gives each degenerate shape the form of what it has collapsed to.
#include "core/src/shape/prepare/prepare.hpp"

#include <boost/container/small_vector.hpp>

#include "core/src/base/counts.hpp"
#include "core/src/base/float_mode.hpp"
#include "core/src/base/overloaded.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/shape/packed.hpp"
#include "core/src/shape/prepare/arena_size.hpp"
#include "core/src/shape/prepare/forms.hpp"
#include "core/src/shape/prepare/measures.hpp"
#include "core/src/shape/prepare/pack_ring.hpp"
#include "core/src/shape/prepare/polygon_form.hpp"
#include "core/src/shape/prepare/prepare_arc.hpp"
#include "core/src/shape/prepare/prepare_polygon.hpp"
#include "core/src/shape/prepare/slanted_box.hpp"
#include "core/src/shape/source.hpp"

namespace graze {
namespace {

using detail::PreparedShape;
using SharedTransform = std::shared_ptr<const exact::PartTransform>;
using SharedOffset = std::shared_ptr<const shape::Offset>;

/// The offset below one more buffer. Only the outermost can be open.
SharedOffset widened(const SharedOffset& outer, double radius, bool open) {
    if (radius == 0) return outer;
    if (!outer)
        return std::make_shared<shape::Offset>(shape::Offset{radius, exact::Exact(radius), true, open});
    const exact::Exact sum = outer->exact + exact::Exact(radius);
    const double approx = quotient(sum, exact::Exact(1.0));
    const bool is_double = (sum - exact::Exact(approx)).sign() == exact::Sign::zero;
    return std::make_shared<shape::Offset>(shape::Offset{approx, sum, is_double, outer->open});
}

/// What the buffers above a member do to it.
struct Enclosure {
    bool closes = false;
    bool is_empty = false;
    SharedOffset offset;
};

/// What the parts and their tree take of an arena.
constexpr std::size_t bytes_for_list(std::size_t parts) {
    return Arena::bytes_for<shape::Part>(parts) +
           Arena::bytes_for<shape::BoxTree::Node>(shape::BoxTree::nodes_for(parts));
}

/// For a shape of this one part. A buffer leaves it no figure, but adds to the inradius.
filter::Form form_of_whole(const shape::Part& part) {
    if (!part.offset) return part.form;
    const double offset = std::min(part.offset->approx, filter::Form::most_size) * (1 - 0x1p-21);
    return {.inradius = static_cast<float>(part.core_form->inradius + offset)};
}

/// Fills a shape and its list. The caller has to destroy the parts.
class Flattener {
public:
    Flattener(PreparedShape& shape, shape::PartList& list, std::size_t most_parts, Tuning tuning,
              Arena& arena)
        : tuning_(tuning),
          shape_(shape),
          list_(list),
          arena_(arena),
          parts_(arena.take<shape::Part>(most_parts)) {
        shape_.fast_stage = tuning.fast_stage;
        list_.tree.restart(arena.take<shape::BoxTree::Node>(shape::BoxTree::nodes_for(most_parts)), tuning);
    }

    /// Returns the slanted box, if it has one.
    template <class Source>
    shape::OrientedBox flatten(const Source& source) && {
        add(source, nullptr);
        if (leaves_.empty()) return {};
        list_.tree.add_group({leaves_.data(), leaves_.size()});
        shape_.box = list_.tree.root().box;
        if (leaves_.size() == 1 && !parts_->transform) shape_.form = form_of_whole(*parts_);
        shape_.centred_radius = filter::centred_radius(shape_.form);
        // Without the fast stage too: a walk's rounding goes by the bodies whose boxes are near.
        const std::optional<shape::OrientedBox> slanted = prepare::slanted_box(shape_, list_.parts);
        shape_.is_slanted = slanted.has_value();
        return slanted.value_or(shape::OrientedBox{});
    }

private:
    void add(const Polygon& polygon, const SharedTransform& transform) { add_kind(polygon, transform); }

    void add(const Geometry& geometry, const SharedTransform& transform) {
        std::visit([&](const auto& kind) { add_kind(kind, transform); }, geometry);
        if (!std::holds_alternative<Collection>(geometry) && !std::holds_alternative<Buffered>(geometry))
            ++member_;
    }

    void add_kind(const Collection& collection, const SharedTransform& transform) {
        for (const auto& [geometry, pose] : collection.members) {
            add(geometry, pose == Pose{}
                              ? transform
                              : std::make_shared<exact::PartTransform>(
                                    nested(transform ? *transform : exact::PartTransform{}, pose, tuning_)));
        }
    }

    /// An open buffer of radius 0 is empty, but its members keep their numbers.
    void add_kind(const Buffered& shape, const SharedTransform& transform) {
        add_within(below_buffer(shape.radius, shape.open), shape.core, transform);
    }

    Enclosure below_buffer(double radius, bool open) const {
        return {.closes = true,
                .is_empty = enclosure_.is_empty || (open && radius == 0),
                .offset = widened(enclosure_.offset, radius, open && !enclosure_.closes)};
    }

    template <class Kind>
    void add_within(Enclosure enclosure, const Kind& kind, const SharedTransform& transform) {
        std::swap(enclosure, enclosure_);
        add_kind(kind, transform);
        enclosure_ = std::move(enclosure);
    }

    /// With a buffer it is a disc, unless no double holds the radius.
    void add_kind(Point point, const SharedTransform& transform) {
        if (const SharedOffset offset = enclosure_.offset; offset && offset->is_double) {
            return add_within({.is_empty = enclosure_.is_empty}, Circle{point, offset->approx, offset->open},
                              transform);
        }
        add_part(point, exact::box_around(point), transform);
    }

    void add_kind(const Segment& segment, const SharedTransform& transform) {
        if (segment.a == segment.b) return add_kind(segment.a, transform);
        add_part(segment, exact::box_around(segment.a, segment.b), transform);
    }

    void add_kind(const Arc& arc, const SharedTransform& transform) {
        if (arc.radius == 0) return add_kind(arc.center, transform);
        const shape::PreparedArc prepared = prepare::prepare_arc(arc);
        list_.arc_radius = std::max(list_.arc_radius, arc.radius);
        add_part(prepared, prepare::box_of(prepared), transform, prepare::reach_of(arc));
    }

    void add_kind(const Sector& sector, const SharedTransform& transform) {
        const shape::PreparedArc arc =
            prepare::prepare_arc({sector.center, sector.radius, sector.from, sector.to});
        const OpenPieces open =
            arc.angle == shape::ArcAngle::full ? OpenPieces{.arc = sector.open.arc} : sector.open;
        if (sector.radius > 0 && arc.angle == shape::ArcAngle::full && enclosure_.offset) {
            add_within(below_buffer(sector.radius, false), sector.center, transform);
        } else if (sector.radius > 0) {
            const Box box = exact::merged(prepare::box_of(arc), exact::box_around(sector.center));
            add_part(shape::PreparedSector{arc, enclosure_.closes ? OpenPieces{} : open}, box, transform,
                     prepare::reach_of(arc.source));
        } else if (!open.any()) {
            add_kind(sector.center, transform);
        }
    }

    void add_kind(const Circle& circle, const SharedTransform& transform) {
        add_kind(Sector{.center = circle.center, .radius = circle.radius, .open = {.arc = circle.open}},
                 transform);
    }

    void add_kind(const Chain& chain, const SharedTransform& transform) {
        add_edges(prepare::prepare_chain(chain, tuning_, arena_), transform);
    }

    void add_kind(const Polygon& polygon, const SharedTransform& transform) {
        add_edges(prepare::prepare_polygon(polygon, tuning_, arena_), transform);
    }

    void add_edges(shape::PreparedPolygon&& polygon, const SharedTransform& transform) {
        if (polygon.points.empty()) return;
        if (enclosure_.closes) polygon.open = false;
        const Box box = polygon.edges.root().box;
        add_part(std::move(polygon), box, transform);
    }

    void add_part(shape::Primitive&& primitive, const Box& box, const SharedTransform& transform) {
        add_part(std::move(primitive), box, transform, prepare::reach_of(box));
    }

    void add_part(shape::Primitive&& primitive, Box box, const SharedTransform& transform, double reach) {
        if (enclosure_.is_empty) return;
        double radius = prepare::radius_of(primitive);
        if (enclosure_.offset) {
            radius += enclosure_.offset->approx;
            reach += 2 * enclosure_.offset->approx;
            box = exact::grown(box, enclosure_.offset->approx + exact::box_slack(reach));
        }
        if (transform) {
            radius += prepare::farthest(std::array{point(transform->approx.shift)});
            reach += exact::taxicab(transform->approx.shift);
            box = exact::grown(transform->approx.carry(box), exact::box_slack(reach));
        }
        exact::count_steps(100 + 25 * std::uint64_t{prepare::pieces_of(primitive)});
        const auto index = static_cast<std::uint32_t>(leaves_.size());
        leaves_.push_back(list_.tree.add_leaf(box, index, index + 1));
        shape_.reach = std::max(shape_.reach, reach);
        shape_.radius = std::max(shape_.radius, radius + exact::box_slack(radius));
        shape_.pieces += std::min(prepare::pieces_of(primitive), ~shape_.pieces);
        shape::Part& part = *new (parts_ + index) shape::Part;
        list_.parts = {parts_, index + 1};
        part.form = form_of(primitive, reach);
        part.primitive = std::move(primitive);
        part.transform = transform;
        part.reach = reach;
        part.offset = enclosure_.offset;
        part.member = member_;
        if (part.offset)
            part.core_form = new (arena_.take<filter::Form>()) filter::Form(std::exchange(part.form, {}));
    }

    filter::Form form_of(const shape::Primitive& primitive, double reach) const {
        if (!tuning_.fast_stage) return {};
        const auto of_polygon = [&](const shape::PreparedPolygon& polygon) {
            return prepare::polygon_form(polygon, reach, tuning_, arena_);
        };
        const auto of_figure = [&](const auto& figure) { return prepare::form_of(figure, reach); };
        return std::visit(Overloaded{of_polygon, of_figure}, primitive);
    }

    Tuning tuning_;
    Enclosure enclosure_;
    std::uint32_t member_ = 0;
    PreparedShape& shape_;
    shape::PartList& list_;
    Arena& arena_;
    shape::Part* parts_;
    boost::container::small_vector<shape::BoxTree::NodeId, 8> leaves_;
};

using Prepared = std::shared_ptr<const PreparedShape>;

template <class Source>
Prepared general_shape(const Source& source, Geometry structure, Tuning tuning) {
    const prepare::ArenaSize room = prepare::room_for(source, tuning);
    auto general = std::make_shared<shape::GeneralShape>();
    general->structure = std::move(structure);
    general->arena.reserve(bytes_for_list(room.most_parts) + room.bytes);
    general->slanted =
        Flattener(*general, general->list, room.most_parts, tuning, general->arena).flatten(source);
    return general;
}

/// For a point, segment, arc, sector or circle. Null if it is empty.
Prepared pack_figure(const Geometry& figure) {
    alignas(Arena::alignment) std::array<std::byte, bytes_for_list(1)> room;
    Arena arena(room);
    shape::PartList list;
    auto packed = std::make_shared<shape::PackedFigure>();
    packed->slanted = Flattener(*packed, list, 1, {}, arena).flatten(figure);
    if (list.parts.empty()) return nullptr;
    packed->primitive = list.parts.front().primitive;
    std::destroy_at(list.parts.data());
    return packed;
}

/// Null unless it is small enough.
Prepared packed_shape(const Geometry& geometry) {
    const Overloaded pack{
        [](const Polygon& polygon) { return prepare::pack_ring(polygon); },
        // Files often hold every polygon as a MultiPolygon.
        [](const Collection& collection) {
            const bool is_plain = collection.members.size() == 1 && collection.members.front().pose == Pose{};
            const Polygon* polygon =
                is_plain ? std::get_if<Polygon>(&collection.members.front().geometry) : nullptr;
            return polygon != nullptr ? prepare::pack_ring(*polygon) : nullptr;
        },
        [](const Chain& /*chain*/) { return Prepared(); },
        [](const Buffered& /*shape*/) { return Prepared(); },
        [&](const auto& /*figure*/) { return pack_figure(geometry); },
    };
    return std::visit(pack, geometry);
}

}  // namespace

Shape detail::ShapeAccess::prepare(const Geometry& geometry, Tuning tuning) {
    return Shape(in_default_float_mode([&] {
        validate(geometry);
        if (Prepared packed = tuning == Tuning{} ? packed_shape(geometry) : nullptr) return packed;
        return general_shape(geometry, shape::without_points(geometry), tuning);
    }));
}

Prepared Shape::prepare(const Polygon& polygon) {
    return in_default_float_mode([&] {
        validate_rings(polygon);
        if (Prepared packed = prepare::pack_ring(polygon)) return packed;
        return general_shape(polygon, Polygon{}, {});
    });
}

Shape::Shape(const Geometry& geometry) : Shape(geometry, {}) {}

Shape::Shape(const Geometry& geometry, ShapeOptions options)
    : Shape(detail::ShapeAccess::prepare(geometry, {.volumes = options})) {}

}  // namespace graze
