#pragma once

#include <memory>
#include <span>

#include "core/formats/cases/case.hpp"

namespace graze::bench {

/// One library's shapes, their boxes and its pair test.
class Narrowphase {
public:
    virtual ~Narrowphase() = default;

    /// Whether the library has such a shape, and can put it up to `reach` from the origin.
    virtual bool accepts(const Geometry& shape, double reach) const = 0;

    /// Takes accepted shapes into the library's own form. They stay where they are until the next call.
    virtual void prepare(std::span<const Geometry> shapes) = 0;

    /// Called after `prepare` where that is not timed. Otherwise an index is built only when a test needs it.
    virtual void build_indexes() {}

    /// Gives a body its shape, which is not empty, and its pose. Returns its box.
    virtual Box place(Index body, std::size_t shape, const Pose& pose) = 0;

    virtual bool hit(Index a, Index b) = 0;
};

std::unique_ptr<Narrowphase> make_box2d_narrowphase();
std::unique_ptr<Narrowphase> make_cgal_narrowphase();
std::unique_ptr<Narrowphase> make_chipmunk_narrowphase();
std::unique_ptr<Narrowphase> make_geos_narrowphase();

/// The entry for a body, in a list that grows to hold it.
template <class Entry>
Entry& entry_for(Index body, std::vector<Entry>& entries) {
    if (body >= entries.size()) entries.resize(body + 1);
    return entries[body];
}

}  // namespace graze::bench
