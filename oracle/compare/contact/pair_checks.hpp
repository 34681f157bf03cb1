// The contact of two shapes that stand still. Only the members that a claim has are checked.
#pragma once

#include "oracle/compare/contact/verifier.hpp"

namespace graze::oracle {

/// Of shapes that miss. It is held to the error of a distance.
void check_separation(const ContactAnswer& claim, const Placed& a, const Placed& b, Verifier& verifier);

/// Of shapes that hit.
void check_penetration(const ContactAnswer& claim, const Placed& a, const Placed& b, Verifier& verifier);

/// The normal at a point where `a` touches `b`, or where a point would. `velocity` is as for `leans_on_flat`.
void check_normal_at(Vec point, Vec normal, const Placed& a, const Placed& b, const Verifier& verifier,
                     Vec velocity = {});

}  // namespace graze::oracle
