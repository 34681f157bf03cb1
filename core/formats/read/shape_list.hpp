#pragma once

#include <string>
#include <vector>

#include "core/formats/read/entry.hpp"
#include "core/formats/read/json_values.hpp"

namespace graze::io {

/// The `features` or `shapes` of a case. Each is read as soon as it is parsed, since its JSON takes ten times
/// the memory. Only later members may show whether the list counts, so an error is kept until it is asked
/// for.
class ShapeList {
public:
    enum class Of { features, shapes };

    explicit ShapeList(Of kind) : kind_(kind) {}

    /// The name of the case's member.
    const char* member() const { return kind_ == Of::features ? "features" : "shapes"; }

    void add(const Json& element);

    /// Returns the shapes, and gives their names and approximations to the entry. Throws InvalidInput if the
    /// member is no array, or for its first bad element.
    std::vector<Body> take(Members& of_case, Entry& entry);

private:
    Of kind_;
    std::vector<Body> bodies_;
    std::vector<std::string> names_;
    std::vector<Approximation> approximations_;
    std::string error_;
};

struct ShapeLists {
    ShapeList features{ShapeList::Of::features};
    ShapeList shapes{ShapeList::Of::shapes};

    /// Null for any other member.
    ShapeList* find(std::string_view member);
};

}  // namespace graze::io
