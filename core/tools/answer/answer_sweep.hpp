#pragma once

#include "core/formats/cases/case.hpp"
#include "core/formats/cases/settings.hpp"

namespace graze {

inline SweepAnswer answer_of(const Contact& contact) {
    return {true, contact.time, contact.point, contact.normal};
}

SweepAnswer answer_sweep(const SweepCase& sweep, Tuning tuning);

}  // namespace graze
