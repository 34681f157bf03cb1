// Flattens checked geometry into parts, and gives each degenerate shape the form of what it has collapsed to.
#include "core/src/shape/prepare/prepare.hpp"

#include <boost/container/small_vector.hpp>

#include "core/src/base/float_mode.hpp"
#include "core/src/base/overloaded.hpp"
#include "core/src/base/validate.hpp"
#include "core/src/shape/prepare/forms.hpp"
#include "core/src/shape/prepare/measures.hpp"
#include "core/src/shape/prepare/polygon_form.hpp"
#include "core/src/shape/prepare/prepare_arc.hpp"
#include "core/src/shape/prepare/prepare_polygon.hpp"

namespace graze {
namespace {

using detail::PreparedShape;
using SharedMount = std::shared_ptr<const exact::Mount>;

/// The length of the farthest corner, or more.
double reach_of(const Box& box) { return std::max(-box.min.x, box.max.x) + std::max(-box.min.y, box.max.y); }

class Flattener {
public:
    explicit Flattener(Tuning tuning) : tuning_(tuning) { shape_.fast_stage = tuning.fast_stage; }

    PreparedShape flatten(const Geometry& geometry) && {
        if (const auto* collection = std::get_if<Collection>(&geometry)) {
            shape_.parts.reserve(collection->members.size());
            shape_.tree.reserve(collection->members.size());
        }
        add(geometry, nullptr);
        shape_.source = geometry;
        if (leaves_.empty()) return std::move(shape_);
        shape_.tree.add_group({leaves_.data(), leaves_.size()});
        shape_.box = shape_.tree.root().box;
        if (shape_.parts.size() == 1 && !shape_.parts.front().mount) shape_.form = shape_.parts.front().form;
        shape_.centred_radius = fast::centred_radius(shape_.form);
        return std::move(shape_);
    }

private:
    void add(const Geometry& geometry, const SharedMount& mount) {
        std::visit([&](const auto& kind) { add_kind(kind, mount); }, geometry);
    }

    void add_kind(const Collection& collection, const SharedMount& mount) {
        for (const auto& [geometry, pose] : collection.members) {
            add(geometry, pose == Pose{} ? mount
                                         : std::make_shared<exact::Mount>(
                                               nested(mount ? *mount : exact::Mount{}, pose)));
        }
    }

    void add_kind(Point point, const SharedMount& mount) { add_part(point, exact::box_around(point), mount); }

    void add_kind(const Segment& segment, const SharedMount& mount) {
        if (segment.a == segment.b) return add_kind(segment.a, mount);
        add_part(segment, exact::box_around(segment.a, segment.b), mount);
    }

    void add_kind(const Arc& arc, const SharedMount& mount) {
        if (arc.radius == 0) return add_kind(arc.center, mount);
        const shape::PreparedArc prepared = prepare::prepare_arc(arc);
        add_part(prepared, prepare::box_of(prepared), mount, prepare::reach_of(arc));
    }

    void add_kind(const Sector& sector, const SharedMount& mount) {
        const shape::PreparedArc arc =
            prepare::prepare_arc({sector.center, sector.radius, sector.from, sector.to});
        const OpenPieces open =
            arc.sweep == shape::Sweep::full ? OpenPieces{.arc = sector.open.arc} : sector.open;
        if (sector.radius > 0) {
            const Box box = exact::merged(prepare::box_of(arc), exact::box_around(sector.center));
            add_part(shape::PreparedSector{arc, open}, box, mount, prepare::reach_of(arc.source));
        } else if (!open.any()) {
            add_kind(sector.center, mount);
        }
    }

    void add_kind(const Circle& circle, const SharedMount& mount) {
        add_kind(Sector{.center = circle.center, .radius = circle.radius, .open = {.arc = circle.open}},
                 mount);
    }

    void add_kind(const Chain& chain, const SharedMount& mount) {
        add_edges(prepare::prepare_chain(chain, tuning_), mount);
    }

    void add_kind(const Polygon& polygon, const SharedMount& mount) {
        add_edges(prepare::prepare_polygon(polygon, tuning_), mount);
    }

    void add_edges(shape::PreparedPolygon&& polygon, const SharedMount& mount) {
        if (polygon.points.empty()) return;
        const Box box = polygon.edges.root().box;
        add_part(std::move(polygon), box, mount);
    }

    void add_part(shape::Primitive&& primitive, const Box& box, const SharedMount& mount) {
        add_part(std::move(primitive), box, mount, reach_of(box));
    }

    void add_part(shape::Primitive&& primitive, Box box, const SharedMount& mount, double reach) {
        double radius = prepare::radius_of(primitive);
        if (mount) {
            radius += prepare::farthest(std::array{point(mount->rough.shift)});
            reach += exact::taxicab(mount->rough.shift);
            box = exact::grown(mount->rough.carry(box), exact::box_slack(reach));
        }
        const auto index = static_cast<std::uint32_t>(shape_.parts.size());
        leaves_.push_back(shape_.tree.add_leaf(box, index, index + 1));
        shape_.reach = std::max(shape_.reach, reach);
        shape_.radius = std::max(shape_.radius, radius + exact::box_slack(radius));
        shape_.pieces += std::min(prepare::pieces_of(primitive), ~shape_.pieces);
        fast::Form form = form_of(primitive, reach);
        shape_.parts.push_back({std::move(primitive), std::move(form), mount, reach});
    }

    fast::Form form_of(const shape::Primitive& primitive, double reach) const {
        if (!tuning_.fast_stage) return {};
        const auto of_polygon = [&](const shape::PreparedPolygon& polygon) {
            return prepare::polygon_form(polygon, reach, tuning_);
        };
        const auto of_figure = [&](const auto& figure) { return prepare::form_of(figure, reach); };
        return std::visit(Overloaded{of_polygon, of_figure}, primitive);
    }

    Tuning tuning_;
    PreparedShape shape_;
    boost::container::small_vector<shape::BoxTree::NodeId, 8> leaves_;
};

}  // namespace

Shape detail::ShapeAccess::prepare(const Geometry& geometry, Tuning tuning) {
    return in_default_float_mode([&] {
        validate(geometry);
        return Shape(std::make_shared<const PreparedShape>(Flattener(tuning).flatten(geometry)));
    });
}

Shape::Shape(const Geometry& geometry) : Shape(geometry, {}) {}

Shape::Shape(const Geometry& geometry, ShapeOptions options)
    : Shape(detail::ShapeAccess::prepare(geometry, {.volumes = options})) {}

}  // namespace graze
