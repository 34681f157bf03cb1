// Makes a PairEngine of a library's shapes and pair tests.
#pragma once

#include <utility>
#include <variant>

#include "oracle/engines/peers/peer.hpp"
#include "oracle/engines/peers/rounded_transform.hpp"

namespace graze::peers {

/// `Library` has
///   - `Shape`, a variant of its kinds of shape, and `shape_of(Geometry)`, which may give nothing;
///   - `place_of(RoundedTransform)`, a pose in its own form;
///   - `hits(a, place, b, place)` for every two kinds, in at least one order.
///
/// The kinds are looked at once a call, so the timed loop holds the library's test and nothing else.
template <class Library, class Shape = typename Library::Shape>
class Adapter;

template <class Library, class... Kinds>
class Adapter<Library, std::variant<Kinds...>> final : public PairEngine {
public:
    bool accepts(const Geometry& a, const Geometry& b) const override {
        return library_.shape_of(a) && library_.shape_of(b);
    }

    void prepare(const PairCases& cases) override {
        a_ = pool_of(cases.pool_a);
        b_ = pool_of(cases.pool_b);
        pairs_.clear();
        for (const auto& [a, b, pose_a, pose_b] : cases.pairs) {
            pairs_.push_back({a, b, place_of(pose_a), place_of(pose_b)});
        }
    }

    void test(std::span<const std::uint32_t> order, std::span<char> hit) override {
        const auto test_pools = [&](auto& pool_a, auto& pool_b) {
            for (const std::uint32_t i : order) {
                const PlacedPair& pair = pairs_[i];
                hit[i] = hits(pool_a[pair.a], pair.place_a, pool_b[pair.b], pair.place_b);
            }
        };
        std::visit(test_pools, a_, b_);
    }

private:
    using Pool = std::variant<std::vector<Kinds>...>;
    using Place = decltype(Library::place_of(RoundedTransform{}));

    struct PlacedPair {
        std::uint32_t a;
        std::uint32_t b;
        Place place_a;
        Place place_b;
    };

    static Place place_of(const Pose& pose) { return Library::place_of(RoundedTransform::of(pose)); }

    Pool pool_of(const std::vector<Geometry>& shapes) const {
        const auto gather = [&]<class Kind>(Kind first) -> Pool {
            std::vector<Kind> pool;
            pool.push_back(std::move(first));
            for (const Geometry& shape : std::span(shapes).subspan(1)) {
                pool.push_back(std::get<Kind>(library_.shape_of(shape).value()));
            }
            return pool;
        };
        return std::visit(gather, library_.shape_of(shapes.at(0)).value());
    }

    template <class A, class B>
    bool hits(A& a, const Place& place_a, B& b, const Place& place_b) {
        if constexpr (requires { library_.hits(a, place_a, b, place_b); }) {
            return library_.hits(a, place_a, b, place_b);
        } else {
            return library_.hits(b, place_b, a, place_a);
        }
    }

    Library library_;
    Pool a_;
    Pool b_;
    std::vector<PlacedPair> pairs_;
};

template <class Library>
std::unique_ptr<PairEngine> make_engine() {
    return std::make_unique<Adapter<Library>>();
}

}  // namespace graze::peers
