// Each edge flips the pixels to its right in every row that it crosses, which is the even-odd rule.
//
// That is done for the rounded polygon. Sliding its corners to their true places moves no edge by a margin,
// so only the centres within a margin of an edge can change sides.
#include <bit>

#include "core/src/terrain/brush.hpp"
#include "core/src/terrain/words.hpp"

namespace graze::terrain {
namespace {

class ApproxEdge {
public:
    ApproxEdge(const PosedPart& posed, Point from, Point to)
        : low_(posed.place(from)),
          high_(posed.place(to)),
          margin_(posed.margin(exact::taxicab(vec<double>(from)) + exact::taxicab(vec<double>(to)))) {
        if (low_.y > high_.y) std::swap(low_, high_);
        const Vec<double> way = high_ - low_;
        // The way is at most the extent and the margin 2⁻⁴⁴ of it, so a slope stays below 2⁴⁵.
        const bool is_level = way.y <= margin_;
        slope_ = is_level ? 0 : way.x / way.y;
        spread_ = margin_ + (is_level ? std::abs(way.x) : margin_ * std::abs(slope_));
        left_ = std::min(low_.x, high_.x) - margin_;
        right_ = std::max(low_.x, high_.x) + margin_;
    }

    /// Edges that share a corner agree on which of them has its row.
    Interval rows_crossed(Interval rows) const {
        return {rows.first_after(low_.y), rows.first_after(high_.y)};
    }

    Interval rows_near(Interval rows) const {
        return {rows.first_after(low_.y - margin_), rows.first_after(high_.y + margin_)};
    }

    /// The centres of a row that are near it. Most often there are none, and the run tells only where it
    /// crosses.
    Interval pixels_near(Interval pixels, int y) const {
        const double x = low_.x + (y + 0.5 - low_.y) * slope_;
        return {pixels.first_after(std::max(x - spread_, left_)),
                pixels.first_after(std::min(x + spread_, right_))};
    }

private:
    Vec<double> low_;
    Vec<double> high_;
    double margin_;
    double slope_;
    double spread_;  ///< How far along a row the margin reaches.
    double left_;
    double right_;
};

/// A polygon's inside over one rectangle, to be stamped there.
class Stencil {
public:
    explicit Stencil(const Rect& rect) : rect_(rect), inside_(rect.x.size(), rect.y.size()) {}

    /// Marks only where each flip begins.
    void add(const ApproxEdge& edge) {
        const Interval crossed = edge.rows_crossed(rect_.y);
        const Interval rows = edge.rows_near(rect_.y);
        exact::count(&exact::Counts::pieces, 1 + rows.size());
        for (int y = rows.begin; y < rows.end; ++y) {
            const Interval near = edge.pixels_near(rect_.x, y);
            const int x = near.begin - rect_.x.begin;
            if (crossed.holds(y) && near.begin < rect_.x.end)
                inside_.column(x >> tile_level)[y - rect_.y.begin] ^= ~Word{0} << (x & (tile_side - 1));
            if (!near.empty()) doubts().paint({x, x + near.size()}, y - rect_.y.begin, Paint::fill);
        }
    }

    void paint(const Brush& brush) {
        carry_flips_to_the_right();
        if (doubts_) for_each_doubt([&](Interval run, int y) { inside_.paint(run, y, Paint::carve); });
        paint_stamp(brush.store, inside_, {rect_.x.begin, rect_.y.begin}, rect_, brush.mode);
        if (!doubts_) return;
        for_each_doubt([&](Interval run, int y) {
            brush.settle({run.begin + rect_.x.begin, run.end + rect_.x.begin}, y + rect_.y.begin);
        });
    }

private:
    Bitmap& doubts() { return doubts_ ? *doubts_ : doubts_.emplace(rect_.x.size(), rect_.y.size()); }

    /// It leaves bits beyond the width, which stamping cuts off.
    void carry_flips_to_the_right() {
        const int rows = rect_.y.size();
        for (int column = 1; column < inside_.columns(); ++column) {
            const Word* before = inside_.column(column - 1);
            Word* words = inside_.column(column);
            for (int y = 0; y < rows; ++y) words[y] ^= Word{0} - (before[y] >> (tile_side - 1));
        }
    }

    /// The first pixel from `x` on that is, or is not, in doubt.
    int next(bool is_doubtful, int x, int y) const {
        for (int column = x >> tile_level; column < doubts_->columns(); ++column) {
            const Word word = doubts_->column(column)[y];
            const Word wanted = (is_doubtful ? word : ~word) & bits_of({x, rect_.x.size()}, column);
            if (wanted != 0) return column * tile_side + std::countr_zero(wanted);
        }
        return rect_.x.size();
    }

    template <class Visit>
    void for_each_doubt(const Visit& visit) const {
        for (int y = 0; y < rect_.y.size(); ++y) {
            for (Interval run{next(true, 0, y)}; run.begin < rect_.x.size();
                 run.begin = next(true, run.end, y)) {
                run.end = next(false, run.begin, y);
                visit(run, y);
            }
        }
    }

    Rect rect_;
    Bitmap inside_;
    std::optional<Bitmap> doubts_;
};

}  // namespace

void paint_segment(const Brush& brush, const Segment& segment) {
    const ApproxEdge edge(brush.posed, segment.a, segment.b);
    const Interval rows = edge.rows_near(brush.rect.y);
    for (int y = rows.begin; y < rows.end; ++y) brush.settle(edge.pixels_near(brush.rect.x, y), y);
}

void paint_polygon(const Brush& brush, const shape::PreparedPolygon& polygon, Tuning tuning) {
    if (!polygon.filled)
        return for_each_edge(polygon, [&](Point a, Point b) { paint_segment(brush, {a, b}); });
    const auto most_pixels = static_cast<int>(tuning.threshold(1 << 26, 1 << 8));
    const int most_rows = 1 + most_pixels / brush.rect.x.size();
    for (int top = brush.rect.y.begin; top < brush.rect.y.end; top += most_rows) {
        Stencil stencil({brush.rect.x, brush.rect.y & Interval{top, top + most_rows}});
        for_each_edge(polygon, [&](Point a, Point b) { stencil.add({brush.posed, a, b}); });
        stencil.paint(brush);
    }
}

}  // namespace graze::terrain
