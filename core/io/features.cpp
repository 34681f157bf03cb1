#include "core/io/features.hpp"

#include "core/io/case_reader.hpp"
#include "core/io/shape_reader.hpp"

namespace graze::io {

Body read_feature(const Json& value, Warnings& warnings) {
    Members feature(value, warnings);
    feature.find("type");
    Body body = feature.required("geometry", [&](const Json& geometry) {
        return geometry.is_null() ? Body{} : read_body(geometry, warnings);
    });
    feature.warn_of_unknown("a feature");
    return body;
}

Body read_feature_or_shape(const Json& value, Warnings& warnings) {
    const Json* type = first_member(value, {"type"});
    if (type != nullptr && type->is_string() && same_word(read_text(*type), "FeatureCollection"))
        throw InvalidInput(R"("features" is missing)");
    const bool is_feature = first_member(value, {"geometry"}) != nullptr ||
                            (type != nullptr && type->is_string() && same_word(read_text(*type), "Feature"));
    return is_feature ? read_feature(value, warnings) : read_body(value, warnings);
}

std::string name_of_feature(const Json& feature) {
    const Json* properties = first_member(feature, {"properties"});
    for (const std::string_view word : naming_words) {
        for (const Json* owner : {&feature, properties}) {
            const Json* name = owner == nullptr ? nullptr : first_member(*owner, {word});
            if (name != nullptr && name->is_number()) return name->dump();
            if (name != nullptr && name->is_string() && !read_text(*name).empty()) return read_text(*name);
        }
    }
    return {};
}

}  // namespace graze::io
