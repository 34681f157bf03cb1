// The shapes of the baseline `float`: single precision, eight edges to a vector, and nothing checked.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include <graze/geometry.hpp>

namespace graze::bench::floats {

inline constexpr int lane_count = 8;
using Lanes = float __attribute__((vector_size(lane_count * sizeof(float))));

/// `T` is a float, or Lanes.
template <class T>
struct Xy {
    T x;
    T y;
};

template <class T>
struct Edge {
    Xy<T> start;
    Xy<T> along;
};

template <class T>
struct OrientedBox {
    Xy<T> center;
    Xy<T> axis;
    Xy<T> half;  ///< Along the axis, and across it.
};

using Vec = Xy<float>;
using Segment = Edge<float>;

struct Transform {
    Vec at;
    Vec axis;  ///< The cosine and the sine.
};

// A point and a disc lie at the origin of their pose, as in most games.
struct Point {
    Vec at;
};

struct Disc {
    Vec center;
    float radius;
};

struct Arc {
    Vec center;
    float radius;
    Vec middle;      ///< A unit vector.
    float cos_half;  ///< Of half its angle.
    float sin_half;
};

struct Sector {
    Arc arc;
};

/// Counter-clockwise. The last edge fills the spare lanes.
struct alignas(sizeof(Lanes)) Convex {
    Edge<Lanes> edges;
    Lanes offsets;  ///< The cross product of each edge's start and direction.
};

/// One ring, in a kept tree with eight children a node.
struct Polygon {
    struct alignas(sizeof(Lanes)) Leaf : Edge<Lanes> {};
    struct alignas(sizeof(Lanes)) Node : OrientedBox<Lanes> {};

    OrientedBox<float> box;
    std::vector<Leaf> leaves;
    std::vector<std::vector<Node>> levels;  ///< From the parents of the leaves to the root.
};

using Shape = std::variant<Point, Disc, Segment, Arc, Sector, Convex, Polygon>;

struct Body {
    const Shape* shape;
    Transform pose;
};

inline Vec rounded(double x, double y) { return {static_cast<float>(x), static_cast<float>(y)}; }

/// For the spare lanes of a node. Nothing meets it.
inline constexpr OrientedBox<float> nowhere{{0, 0}, {1, 0}, {-1e18F, -1e18F}};

void set_lane(OrientedBox<Lanes>& boxes, std::size_t lane, const OrientedBox<float>& box);

Transform transform_of(const Pose& pose);

/// The ring is convex, counter-clockwise and has up to eight corners.
Convex convex_of(const Ring& ring);

/// Nothing if the baseline has no such shape.
std::optional<Shape> shape_of(const Geometry& geometry);

/// It must have them all.
std::vector<Shape> shapes_of(std::span<const Geometry> geometries);

}  // namespace graze::bench::floats
