#include "core/formats/read/features.hpp"

#include "core/formats/read/case_reader.hpp"
#include "core/formats/read/shape_reader.hpp"

namespace graze::io {

bool has_type(const Json& value, std::string_view type) {
    const Json* given = first_member(value, {"type"});
    return given != nullptr && given->is_string() && same_word(read_text(*given), type);
}

Body read_feature(const Json& value) {
    return Members(value).required(
        "geometry", [](const Json& geometry) { return geometry.is_null() ? Body{} : read_body(geometry); });
}

Body read_feature_or_shape(const Json& value) {
    if (has_type(value, "FeatureCollection")) throw InvalidInput(R"("features" is missing)");
    const bool is_feature = first_member(value, {"geometry"}) != nullptr || has_type(value, "Feature");
    return is_feature ? read_feature(value) : read_body(value);
}

std::string name_of_feature(const Json& feature) {
    const Json* properties = first_member(feature, {"properties"});
    for (const std::string_view word : naming_words) {
        for (const Json* owner : {&feature, properties}) {
            const Json* name = owner == nullptr ? nullptr : first_member(*owner, {word});
            if (name != nullptr && name->is_number() && std::isfinite(name->get<double>()))
                return name->dump();
            if (name != nullptr && name->is_string() && !read_text(*name).empty()) return read_text(*name);
        }
    }
    return {};
}

}  // namespace graze::io
