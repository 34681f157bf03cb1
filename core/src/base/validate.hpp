// What makes plain data meaningless. Each check throws InvalidInput.
#pragma once

#include <cmath>
#include <string>

#include <graze/error.hpp>
#include <graze/geometry.hpp>

namespace graze {

inline constexpr int max_nesting = 200;

inline std::string too_deep() {
    return "collections nest deeper than the limit of " + std::to_string(max_nesting);
}

/// False for NaN.
inline bool in_range(double number) { return std::abs(number) <= max_magnitude; }
inline bool in_range(Point point) { return in_range(point.x) && in_range(point.y); }

inline bool is_valid(const Pose& pose) {
    const auto [p, q] = pose.turn;
    return in_range(pose.at) && in_range(p) && in_range(q) && (p != 0 || q != 0);
}

void validate(double number);
void validate(const Pose& pose);
void validate(const Geometry& geometry);
void validate_rings(const Polygon& polygon);
void validate(Clearance clearance);

/// Throws for what `is_valid` refused, unless that took a turn of subnormals for zero as they were flushed.
void recheck(const Pose& pose);

inline const Pose& checked(const Pose& pose) {
    if (!is_valid(pose)) [[unlikely]]
        recheck(pose);
    return pose;
}

/// Runs `work`, and puts `place()` in front of the message of any InvalidInput from it. Nested places read
/// from the outside in: "shape b: member 1: the radius is negative".
template <class Place, class Work>
decltype(auto) at_place(Place place, Work work) {
    try {
        return work();
    } catch (const InvalidInput& error) {
        throw InvalidInput(std::string(place()) + ": " + error.what());
    }
}

template <class Work>
decltype(auto) at_place(const char* name, Work work) {
    return at_place([&] { return name; }, work);
}

template <class Work>
decltype(auto) at_place(const char* name, std::size_t number, Work work) {
    return at_place([&] { return name + (' ' + std::to_string(number)); }, work);
}

}  // namespace graze
