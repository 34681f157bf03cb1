#include "core/src/query/sweep/sweep_query.hpp"

#include <limits>
#include <tuple>

#include "core/src/base/counts.hpp"
#include "core/src/base/stage_counts.hpp"

namespace graze::sweep {
namespace {

using exact::Transform;

template <class N>
constexpr bool is_exact = std::is_same_v<N, Real>;

template <class N>
N weight_of(const Feature& feature) {
    return feature.kind == Feature::Kind::tip ? root(squared_length(vec<N>(feature.direction()))) : N(1.0);
}

}  // namespace

template <class N>
Transform<N> transform_of(PartOperand operand, Point origin) {
    const auto& inner = operand.part->transform;
    if constexpr (is_exact<N>) {
        if (inner) return exact::converted<N>(exact::posed_part(*operand.pose, inner.get(), origin));
    }
    Transform<N> posed = exact::rotation<N>(operand.pose->turn);
    posed.shift = (vec<N>(operand.pose->at) - vec<N>(origin)) * posed.scale;
    if constexpr (!is_exact<N>) {
        if (inner) return compose(posed, exact::converted<N>(inner->bounded));
    }
    return posed;
}

template <class N>
N offset_of(const shape::Part& part) {
    if (!part.offset || part.offset->is_double) return N(part.approx_offset());
    if constexpr (is_exact<N>) {
        return N(part.offset->exact);
    } else {
        const double approx = part.offset->approx;
        const double rest = quotient(part.offset->exact - exact::Exact(approx), exact::Exact(1.0));
        return N(approx) +
               N(exact::Bounded(rest, std::abs(rest) * 0x1p-49 + std::numeric_limits<double>::min()));
    }
}

template <class N>
const std::array<Transform<N>, 2>& SweepQuery::transforms() const {
    Lazy<N>& cached = std::get<Lazy<N>&>(std::tie(double_doubles_, reals_));
    if (cached.get() != nullptr) return *cached.get();
    return cached.set([&] {
        return std::array{transform_of<N>(operands[0], origin), transform_of<N>(operands[1], origin)};
    });
}

template <class N>
const std::array<Transform<N>, 2>& SweepQuery::common_transforms() const {
    Lazy<N>& cached = std::get<Lazy<N>&>(std::tie(common_double_doubles_, common_reals_));
    if (cached.get() != nullptr) return *cached.get();
    return cached.set([&] {
        const auto& [a, b] = transforms<N>();
        return std::array{magnified(a, b.scale), magnified(b, a.scale)};
    });
}

template <class N>
std::array<PreciseConverter<N>, 2> PreciseConverter<N>::of(const SweepQuery& query,
                                                           const Features& features) {
    ++(is_exact<N> ? exact::stage_counts.exact : exact::stage_counts.bounded);
    exact::count(is_exact<N> ? &exact::Counts::exact_signs : &exact::Counts::bounded_signs);
    const auto& [a, b] = query.transforms<N>();
    const N weight_a = weight_of<N>(features[0]);
    const N weight_b = weight_of<N>(features[1]);
    const auto& [common_a, common_b] = query.common_transforms<N>();
    return {PreciseConverter(a, weight_a, weight_b.is(1) ? common_a : magnified(a, b.scale * weight_b)),
            PreciseConverter(b, weight_b, weight_a.is(1) ? common_b : magnified(b, a.scale * weight_a))};
}

template <class N>
Vec<N> PreciseConverter<N>::input_point(Point point) const {
    const bool is_unturned = magnified_.rotor.x.is(1) && magnified_.rotor.y.is(0);
    return (is_unturned ? vec<N>(point) : turned(vec<N>(point), magnified_.rotor)) + magnified_.shift;
}

template <class N>
Vec<N> PreciseConverter<N>::tip(const Feature& feature) const {
    const Vec<N> outwards = vec<N>(feature.direction()) * N(feature.arc->source.radius);
    return input_point(feature.a) * weight_ + turned(outwards, magnified_.rotor);
}

template <class N>
N PreciseConverter<N>::offset(const SweepQuery& query) const {
    const N both = offset_of<N>(*query.operands[0].part) + offset_of<N>(*query.operands[1].part);
    return both * (magnified_.scale * weight_);
}

template <class N>
Vec<N> PreciseConverter<N>::heading(Direction source, Vec<double> /*unit*/) const {
    return turned(vec<N>(source), own_.rotor);
}

/// An edge along an axis gets a heading of length 1, which keeps the numbers of a grid short.
template <class N>
LineFeature<N> PreciseConverter<N>::edge(const Feature& feature, bool with_length) const {
    const Vec<double> rough = vec<double>(feature.b) - vec<double>(feature.a);
    const auto step = [](double along) {
        return N(static_cast<double>(static_cast<int>(exact::sign(along))));
    };
    const Vec<N> way = vec<N>(feature.b) - vec<N>(feature.a);
    const Vec<N> along = rough.x == 0 || rough.y == 0 ? Vec<N>{step(rough.x), step(rough.y)} : way;
    return {input_point(feature.a), turned(along, own_.rotor),
            dot(along, way) * own_.scale * magnified_.scale,
            with_length ? root(squared_length(along)) * own_.scale : N()};
}

template <class N>
LineFeature<N> PreciseConverter<N>::spoke(const Feature& feature) const {
    const N size = root(squared_length(vec<N>(feature.direction()))) * own_.scale;
    return {input_point(feature.a), heading(feature.direction(), {}),
            length(feature.arc->source.radius) * size, size};
}

template <class N>
Vec<N> PreciseConverter<N>::slide(const RelativeMotion& motion) const {
    return exact_slide<N>(motion) * (magnified_.scale * weight_);
}

template Transform<Real> transform_of(PartOperand operand, Point origin);
template Real offset_of(const shape::Part& part);
template const std::array<Transform<Real>, 2>& SweepQuery::transforms() const;
template const std::array<Transform<DoubleDouble>, 2>& SweepQuery::common_transforms() const;
template const std::array<Transform<DoubleDouble>, 2>& SweepQuery::transforms() const;
template class PreciseConverter<DoubleDouble>;
template class PreciseConverter<Real>;

}  // namespace graze::sweep
