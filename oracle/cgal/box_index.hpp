// Finds the boxes that touch a given one.
#pragma once

#if __has_include(<CGAL/AABB_traits_3.h>)
#include <CGAL/AABB_traits_3.h>
#define GRAZE_AABB_TRAITS CGAL::AABB_traits_3
#else  // Its name before CGAL 6.
#include <CGAL/AABB_traits.h>
#define GRAZE_AABB_TRAITS CGAL::AABB_traits
#endif
#include <CGAL/AABB_tree.h>
#include <CGAL/Simple_cartesian.h>
#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <vector>

#include "oracle/cgal/plane.hpp"

namespace graze::oracle::by_cgal {

class BoxIndex {
public:
    using Numbers = boost::container::small_vector<std::size_t, 32>;

    BoxIndex() = default;

    template <class Item>
    explicit BoxIndex(const std::vector<Item>& items) {
        leaves_.reserve(items.size());
        for (const Item& item : items) {
            leaves_.push_back({item.bounds, leaves_.size()});
            bounds_ += item.bounds;
        }
        if (leaves_.size() > most_without_tree)
            tree_ = std::make_unique<Tree>(leaves_.data(), leaves_.data() + leaves_.size());
    }

    /// Around all items. With none, it overlaps nothing.
    const Bounds& bounds() const { return bounds_; }

    /// The numbers of the items whose bounds touch `window`, in no order.
    Numbers near(const Bounds& window) const {
        Numbers found;
        if (tree_) {
            tree_->all_intersected_primitives(flat(window), std::back_inserter(found));
            return found;
        }
        for (const Leaf& leaf : leaves_) {
            if (CGAL::do_overlap(leaf.bounds, window)) found.push_back(leaf.number);
        }
        return found;
    }

private:
    static constexpr std::size_t most_without_tree = 64;

    // CGAL's tree is three-dimensional, so boxes lie in the plane z = 0. It only compares their doubles.
    using Space = CGAL::Simple_cartesian<double>;

    static CGAL::Bbox_3 flat(const Bounds& box) {
        return {box.xmin(), box.ymin(), 0, box.xmax(), box.ymax(), 0};
    }

    struct Leaf {
        Bounds bounds;
        std::size_t number;
    };

    struct Primitive {
        using Id = std::size_t;
        using Point = Space::Point_3;
        using Datum = Space::Iso_cuboid_3;

        explicit Primitive(const Leaf* source) : leaf(*source) {}

        Id id() const { return leaf.number; }
        Datum datum() const { return flat(leaf.bounds); }
        Point reference_point() const { return {leaf.bounds.xmin(), leaf.bounds.ymin(), 0}; }

        Leaf leaf;
    };

    using Tree = CGAL::AABB_tree<GRAZE_AABB_TRAITS<Space, Primitive>>;

    boost::container::small_vector<Leaf, 4> leaves_;
    Bounds bounds_;
    std::unique_ptr<Tree> tree_;
};

}  // namespace graze::oracle::by_cgal
