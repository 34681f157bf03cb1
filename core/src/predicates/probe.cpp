// Each `leaving` gives the sign that a probe meets as it leaves a spot on both its path and another curve.
// The direction of the path decides; where they are tangent, their bends; where they are one curve, the step
// aside.
#include "core/src/predicates/probe.hpp"

namespace graze::exact {
namespace {

Sign leaving(const Line& line, const Line& path, const Probe& probe) {
    const Sign across = veer(line.heading, path.heading);
    if (across != Sign::zero) return across * probe.step;
    return agreement(line.heading, path.heading) * probe.aside;
}

/// The path runs at right angles to its radius, and bends towards its centre.
Sign leaving(const Line& line, const Round& path, const Probe& probe) {
    const Sign across = ahead(Line{path.center, line.heading}, probe.spot);
    if (across != Sign::zero) return across * probe.step;
    return side(line, path.center);
}

/// A line goes inwards while the centre is still ahead. A tangent stays outside.
Sign leaving(const Round& circle, const Line& path, const Probe& probe) {
    const Sign outwards = ahead(Line{circle.center, path.heading}, probe.spot);
    if (outwards != Sign::zero) return -outwards * probe.step;
    return Sign::negative;
}

/// The path leaves the circle left of the line of centres, and enters it on the right. A tangent path is
/// inside only if its centre is, and it is the smaller.
Sign leaving(const Round& circle, const Round& path, const Probe& probe) {
    const Sign outwards = side(path.center, circle.center, probe.spot);
    if (outwards != Sign::zero) return -outwards * probe.step;
    if (depth(circle, path.center) != Sign::positive) return Sign::negative;
    const Sign roomier = compare(circle.radius, path.radius);
    return roomier == Sign::zero ? probe.aside : roomier;
}

template <class Curve>
Sign sign_near(const Curve& curve, Sign at_spot, const Probe& probe) {
    if (at_spot != Sign::zero || probe.step == Sign::zero) return at_spot;
    return std::visit([&](const auto& path) { return leaving(curve, path, probe); }, probe.path);
}

}  // namespace

Sign side(const Line& line, const Probe& probe) { return sign_near(line, side(line, probe.spot), probe); }
Sign depth(const Round& circle, const Probe& probe) {
    return sign_near(circle, depth(circle, probe.spot), probe);
}

Sign ahead(const Line& line, const Probe& probe) {
    const Sign at_spot = ahead(line, probe.spot);
    if (at_spot != Sign::zero || probe.step == Sign::zero) return at_spot;
    // It has moved and is still on the line, so its path is straight.
    return agreement(line.heading, std::get<Line>(probe.path).heading) * probe.step;
}

}  // namespace graze::exact
