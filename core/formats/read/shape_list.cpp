#include "core/formats/read/shape_list.hpp"

#include <utility>

#include "core/formats/read/features.hpp"
#include "core/formats/read/json_approximations.hpp"
#include "core/formats/read/shape_reader.hpp"

namespace graze::io {

void ShapeList::add(const Json& element) {
    if (!error_.empty()) return;
    const bool is_feature = kind_ == Of::features;
    const auto index = static_cast<Index>(bodies_.size());
    try {
        bodies_.push_back(at_place(is_feature ? "feature" : "shape", index,
                                   [&] { return is_feature ? read_feature(element) : read_body(element); }));
        if (is_feature) names_.push_back(name_of_feature(element));
        if (const double error = approximation_in(element); error > 0)
            approximations_.push_back({index, error});
    } catch (const InvalidInput& error) {
        error_ = error.what();
    }
}

std::vector<Body> ShapeList::take(Members& of_case, Entry& entry) {
    of_case.required(member(), [](const Json& list) {
        if (!list.is_array()) wrong_form(list, "an array");
    });
    if (!error_.empty()) throw InvalidInput(error_);
    entry.names = std::move(names_);
    for (const auto& [index, error] : approximations_) entry.note_approximation(index, error);
    return std::move(bodies_);
}

ShapeList* ShapeLists::find(std::string_view member) {
    if (same_word(member, features.member())) return &features;
    return same_word(member, shapes.member()) ? &shapes : nullptr;
}

}  // namespace graze::io
