#include "fuzz/generate/fitting.hpp"

#include <algorithm>
#include <utility>

#include "fuzz/generate/motions.hpp"
#include "fuzz/generate/shapes.hpp"
#include "fuzz/generate/transforms.hpp"
#include "fuzz/input/buffers.hpp"
#include "oracle/engines/promises/proportions.hpp"

namespace graze::fuzz::generate {
namespace {

using oracle::Trait;

constexpr int most_draws = 300;

/// Brings the larger of two components, of which only the ratio matters, into [1/2, 1].
void normalise(double& x, double& y) {
    const double larger = std::max(std::abs(x), std::abs(y));
    if (larger == 1) return;
    x = std::scalbn(x, -1 - std::ilogb(larger));
    y = std::scalbn(y, -1 - std::ilogb(larger));
}

/// Works the turn into the coordinates.
void unturn(Placed& shape) {
    Turn turn = std::exchange(shape.pose.turn, {});
    if (turn == Turn{}) return;
    normalise(turn.p, turn.q);
    spin(Numbers(shape.geometry), vector_of(turn), norm(turn));
}

void unpose(Placed& shape) {
    unturn(shape);
    shift(shape, std::exchange(shape.pose.at, {}));
}

class Fitter {
public:
    Fitter(const ShapeConstraints& constraints, Choices& choices)
        : constraints_(constraints), choices_(choices) {}

    bool fit(Problem& problem) {
        if (constraints_.limits_numbers() && !is_moderate(Numbers(problem).size())) return false;
        oracle::for_each_shape(problem, [&](Placed& shape) { fit(shape); });
        if (auto* clearance = clearance_of(problem)) fit(*clearance);
        auto* scene = std::get_if<SceneCase>(&problem);
        if (scene != nullptr) fit_staging(*scene);
        if (scene == nullptr && constraints_.shortest_edge > 0) enlarge(problem);
        if (constraints_.limits_numbers()) scale_into_range(Numbers(problem));
        round(Numbers(problem));
        // A scene is too rarely right in all its shapes to be drawn again.
        if (scene != nullptr) replace_misfits(*scene);
        return constraints_.admits(problem);
    }

private:
    bool forbids(Trait trait) const { return !constraints_.traits.has(trait); }

    /// Scaled into the range, a case far larger than it would keep only specks for shapes.
    bool is_moderate(double size) const {
        const bool has_range = constraints_.range < max_magnitude;
        return size >= 0x1p-4 && size <= (has_range ? std::max(constraints_.range, 0x1p12) : 0x1p24);
    }

    void fit(std::optional<Clearance>& clearance) const {
        if (!constraints_.allows_clearances()) clearance.reset();
        if (clearance && constraints_.queries && forbids(Trait::open)) clearance->strict = false;
    }

    /// Until its shortest edge is long enough, if that takes little.
    void enlarge(Problem& problem) const {
        oracle::Proportions all;
        oracle::for_each_shape(problem, [&](const Placed& shape) { all.add(shape.geometry); });
        const double factor = constraints_.shortest_edge / all.shortest_edge;
        if (factor > 1 && all.shortest_edge >= 0x1p-8) scale(Numbers(problem), std::ilogb(factor) + 1);
    }

    void fit(Placed& shape) const {
        if (auto* with_buffer = std::get_if<Buffered>(&shape.geometry)) {
            for (Placed& member : with_buffer->core.members) fit(member);
            if (forbids(Trait::buffer)) shape.geometry = Collection(std::move(with_buffer->core));
        }
        if (auto* collection = std::get_if<Collection>(&shape.geometry)) {
            for (Placed& member : collection->members) fit(member);
            if (forbids(Trait::collection) && collection->members.size() == 1) {
                Placed member = std::move(collection->members.front());
                unpose(member);
                shape.geometry = std::move(member.geometry);
            }
        } else if (forbids(Trait::open)) {
            shape.geometry = closed(Placed{std::move(shape.geometry)}).geometry;
        }
        if (forbids(Trait::turned)) unturn(shape);
        if (forbids(Trait::posed)) unpose(shape);
    }

    void fit_staging(SceneCase& scene) const {
        if (forbids(Trait::frames)) scene.frames.clear();
        if (forbids(Trait::queries)) scene.queries.clear();
        std::erase_if(scene.queries,
                      [&](const Query& query) { return !constraints_.allows(oracle::asks_of(query)); });
        fit_layers(scene.shapes);
        fit_layers(scene.queries);
        for (Frame& frame : scene.frames) {
            frame.continuous = frame.continuous && constraints_.allows(QueryKind::continuous);
            fit_layers(frame.add);
            if (forbids(Trait::posed)) frame.move.clear();
            if (!forbids(Trait::turned)) continue;
            for (Move& move : frame.move) move.pose.turn = {};
        }
    }

    template <class Bodies>
    void fit_layers(Bodies& bodies) const {
        if (!forbids(Trait::layers)) return;
        for (auto& body : bodies) body.filter = {};
    }

    /// Now and then a case is made to fill the range.
    void scale_into_range(const Numbers& numbers) {
        const double size = numbers.size();
        const bool fills = constraints_.range < max_magnitude && choices_.one_in(8);
        if (size > constraints_.range || (fills && size > 0))
            scale(numbers, std::ilogb(constraints_.range) - std::ilogb(size) - 1);
    }

    void round(const Numbers& numbers) const {
        make_valid(numbers);
        if (!constraints_.limits_numbers()) return;
        const std::vector<double*> components = numbers.components();
        for (std::size_t i = 0; i < components.size(); i += 2) {
            const double larger = std::max(std::abs(*components[i]), std::abs(*components[i + 1]));
            if (larger < 0x1p-4 || larger > std::min(constraints_.range, 0x1p10))
                normalise(*components[i], *components[i + 1]);
        }
        for (double* length : numbers.lengths())
            *length = rounded(constraints_.integer ? std::round(*length) : *length);
        for (double* component : components) *component = rounded(*component);
    }

    double rounded(double number) const {
        if (!constraints_.float32 || std::abs(number) > std::numeric_limits<float>::max()) return number;
        return std::abs(number) < std::numeric_limits<float>::min() ? 0 : static_cast<float>(number);
    }

    void replace_misfits(SceneCase& scene) {
        const ShapeConstraints on_bodies = constraints_.on_bodies();
        for (Body& body : scene.shapes) replace(body.shape.geometry, on_bodies);
        for (Frame& frame : scene.frames) {
            for (Body& body : frame.add) replace(body.shape.geometry, on_bodies);
        }
        for (Query& query : scene.queries) {
            if (!constraints_.queries || !oracle::is_ray(query)) replace(query.shape.geometry, constraints_);
        }
    }

    /// Puts a shape of about the same size in place of one that does not fit.
    void replace(Geometry& geometry, const ShapeConstraints& limits) {
        if (limits.admits(geometry)) return;
        double size = Numbers(geometry).size();
        if (size == 0) size = std::min(1.0, limits.range);
        size = std::max(
            size, std::min(limits.range, std::max(limits.integer ? 8.0 : 0, 32 * limits.shortest_edge)));
        for (int tries = 0; tries < 20 && !limits.admits(geometry); ++tries) {
            geometry = stand_in();
            const Numbers numbers(geometry);
            if (numbers.size() > 0) scale(numbers, std::ilogb(size) - std::ilogb(numbers.size()) - 1);
            round(numbers);
        }
    }

    /// A rare kind takes many draws, so a large scene uses the same few again.
    const Geometry& stand_in() {
        constexpr std::size_t enough = 24;
        if (stand_ins_.size() == enough) return stand_ins_[choices_.below(enough)];
        NumberPool pool(choices_, constraints_);
        return stand_ins_.emplace_back(any_fitting_shape(pool));
    }

    const ShapeConstraints& constraints_;
    Choices& choices_;
    std::vector<Geometry> stand_ins_;
};

}  // namespace

Problem fitting(const ShapeConstraints& constraints, Choices& choices, const std::function<Problem()>& draw) {
    Problem problem = draw();
    Fitter fitter(constraints, choices);
    for (int draws = 1; !fitter.fit(problem) && draws < most_draws; ++draws) problem = draw();
    return problem;
}

}  // namespace graze::fuzz::generate
