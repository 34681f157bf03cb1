#include "core/formats/read/json_approximations.hpp"

#include "core/formats/read/wkt_reader.hpp"

namespace graze::io {

double approximation_in(const Json& value) {
    if (value.is_string())
        return mentions(read_text(value), "CurvePolygon") ? read_wkt(read_text(value)).error : 0;
    // A feature's other members may hold anything.
    if (const Json* geometry = first_member(value, {"geometry"})) return approximation_in(*geometry);
    if (!value.is_structured()) return 0;
    double error = 0;
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (value.is_array() ||
            is_one_of(item.key(), {"wkt", "geometries", "add", "shape", "fill", "carve", "query"}))
            error = std::max(error, approximation_in(*item));
    }
    return error;
}

void note_approximations(const Json& value, bool has_features, Entry& entry) {
    const auto note = [&](Words members) {
        for (const std::string_view name : members) {
            const Json* member = first_member(value, {name});
            if (const double error = member == nullptr ? 0 : approximation_in(*member); error > 0)
                entry.warn(std::string(name) + ": " + approximation_in_words(error));
        }
    };
    note({"frames", "queries"});
    if (!has_features) note({"a", "b", "steps"});
}

}  // namespace graze::io
