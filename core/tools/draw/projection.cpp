#include "core/tools/draw/projection.hpp"

#include <algorithm>
#include <array>

#include "core/tools/draw/approach.hpp"
#include "core/tools/draw/big_float.hpp"
#include "core/tools/draw/buried.hpp"
#include "core/tools/draw/outliner.hpp"
#include "core/tools/draw/window.hpp"

namespace graze::draw {
namespace {

template <class Number>
class Outlines {
public:
    explicit Outlines(std::span<const Placed> shapes) {
        for (const Placed& shape : shapes) {
            all.push_back(Outliner<Number>::outline(shape.geometry, shape.pose));
            include(extent_, all.back());
            magnitude_ = std::max(magnitude_, all.back().magnitude);
        }
    }

    Extent<Number> extent() const { return extent_.value_or(Extent<Number>{}); }

    /// Lengths below this may be rounding errors, given so many trusted bits.
    Number resolution(int bits) const {
        using std::ldexp;
        return ldexp(Number(magnitude_ > 0 ? magnitude_ : 1), -bits);
    }

    std::vector<Outline<Number>> all;

private:
    std::optional<Extent<Number>> extent_;
    double magnitude_ = 0;
};

/// Leaves room for the errors of 200 nested poses.
constexpr int trusted_wide_bits = wide_bits - 64;

bool has_open_border(const Outline<BigFloat>& outline) {
    return std::ranges::any_of(outline.parts, [](const auto& part) { return part.border == Border::dashed; });
}

/// In the order of PairFigure.
std::array<Placed, 4> shapes_of(const PairCase& pair, const std::optional<Point>& free) {
    const Placed freed = free ? Placed{pair.a.geometry, {*free, pair.a.pose.turn}} : Placed{};
    if (!pair.within) return {pair.a, pair.b, {}, freed};
    return {closed(pair.a), closed(pair.b), kept_clear(pair.a, *pair.within), freed};
}

/// A pair in wide floats, and where it is nearest.
class MeasuredPair {
public:
    explicit MeasuredPair(const PairCase& pair, const std::optional<Point>& free = {})
        : has_clearance_(pair.within.has_value()),
          outlines_(shapes_of(pair, free)),
          resolution_(outlines_.resolution(trusted_wide_bits)),
          search_(first(), second(), resolution_) {}

    std::optional<Nearness> nearness() const {
        if (!search_.best()) return std::nullopt;
        Nearness result{
            .distance = static_cast<long double>(distance()),
            .place = {denoised(contact().x), denoised(contact().y)},
            .is_only_a_margin = has_clearance_ || std::ranges::any_of(outlines_.all, has_open_border)};
        if (is_inside_a_buffer()) return Nearness{.kind = Nearness::Kind::buried};
        if (search_.was_cut_short()) result.kind = Nearness::Kind::at_most;
        if (search_.touches()) {
            result.kind = Nearness::Kind::touch;
            result.distance = std::pow(10.0L, std::ceil(std::log10(static_cast<long double>(resolution_))));
        }
        return result;
    }

    PairPictures pictures(const PairLayout& layout) const {
        const BigFloat span = outlines_.extent().longer_side();
        const bool needs_inset =
            search_.best() && span > resolution_ && distance() * 50 < span && !is_inside_a_buffer();
        const auto window =
            Window<BigFloat>::around(shown_extent(), needs_inset ? layout.beside_inset : layout.alone);
        PairPictures result{window.picture(outlines_.all), nearness()};
        if (needs_inset) result.inset = inset(window.pixel(contact()), layout.inset);
        return result;
    }

private:
    const Outline<BigFloat>& first() const {
        return outlines_.all[has_clearance_ ? figure_clearance : figure_a];
    }
    const Outline<BigFloat>& second() const { return outlines_.all[figure_b]; }

    bool is_inside_a_buffer() const {
        const ClosestApproach<BigFloat>& best = *search_.best();
        return is_buried(best.on_other, *best.other, resolution_) ||
               is_buried(best.on_one, best.other == &first() ? second() : first(), resolution_);
    }

    Vec<BigFloat> contact() const { return midpoint(search_.best()->on_one, search_.best()->on_other); }

    BigFloat distance() const {
        const BigFloat& square = search_.best()->square;
        return search_.touches() ? BigFloat(0) : square * inverse_root(square);
    }

    long double denoised(const BigFloat& number) const {
        return abs(number) > resolution_ ? static_cast<long double>(number) : 0;
    }

    Extent<BigFloat> shown_extent() const {
        const Extent<BigFloat> extent = outlines_.extent();
        return extent.longer_side() > resolution_ ? extent : Extent<BigFloat>{extent.min, extent.min};
    }

    /// A touch has no distance to fill the inset, and is shown a few last digits of the smaller shape wide.
    BigFloat inset_width() const {
        if (!search_.touches()) return distance() * 5;
        BigFloat smaller = outlines_.extent().longer_side();
        for (const Outline<BigFloat>& outline : outlines_.all) {
            const BigFloat side = extent_of(outline).value_or(Extent<BigFloat>{}).longer_side();
            if (side > resolution_) smaller = std::min(smaller, side);
        }
        return std::max(ldexp(smaller, -50), resolution_);
    }

    Inset inset(Pixel in_overview, Size size) const {
        const Window<BigFloat> window(size, contact(), inset_width() / size.width);
        return {window.picture(outlines_.all),
                in_overview,
                {window.pixel(search_.best()->on_one), window.pixel(search_.best()->on_other)}};
    }

    bool has_clearance_;
    Outlines<BigFloat> outlines_;
    BigFloat resolution_;
    ApproachSearch<BigFloat> search_;
};

}  // namespace

Sweep sweep_of(Direction from, Direction to) {
    if (from == to) return Sweep::full;
    // Products of two doubles are exact here, so these signs are too.
    const auto start = vec<BigFloat>(from);
    const auto end = vec<BigFloat>(to);
    if (dot(start, end) <= 0) return Sweep::between;
    const BigFloat turn = cross(start, end);
    if (turn == 0) return Sweep::full;
    return turn > 0 ? Sweep::under_a_quarter : Sweep::over_three_quarters;
}

Picture overview(std::span<const Placed> shapes, Size size) {
    const Outlines<long double> quick(shapes);
    if (quick.extent().longer_side() > quick.resolution(32)) {
        return Window<long double>::around(quick.extent(), size).picture(quick.all);
    }
    // The shapes are tiny for their distance from an origin.
    const Outlines<BigFloat> careful(shapes);
    return Window<BigFloat>::around(careful.extent(), size).picture(careful.all);
}

Picture view_of(const Box& box, std::span<const Placed> shapes, Size size) {
    const Outlines<BigFloat> outlines(shapes);
    return Window<BigFloat>::around({vec<BigFloat>(box.min), vec<BigFloat>(box.max)}, size)
        .picture(outlines.all);
}

std::optional<Nearness> nearness_of(const PairCase& pair) { return MeasuredPair(pair).nearness(); }

PairPictures pair_pictures(const PairCase& pair, const PairLayout& layout, const std::optional<Point>& free) {
    return MeasuredPair(pair, free).pictures(layout);
}

}  // namespace graze::draw
