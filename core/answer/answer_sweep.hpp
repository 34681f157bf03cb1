#pragma once

#include "core/model/case.hpp"
#include "core/model/settings.hpp"

namespace graze {

inline SweepAnswer answer_of(const Contact& contact) {
    return {true, contact.time, contact.point, contact.normal};
}

SweepAnswer answer_sweep(const SweepCase& sweep, Tuning tuning);

}  // namespace graze
