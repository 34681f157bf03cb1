// Decides when a body is jammed: when it bounces too often for the run to end in fair time.
#pragma once

#include <algorithm>
#include <cstdint>

#include "core/sim/fine.hpp"

namespace graze::sim {

/// Each body's pace is taken once a lap of up to 1,024 bounces. The bodies that have run a lap share the
/// limit, but each gets a 256th of it at least.
class Stamina {
public:
    struct Record {
        std::uint64_t bounces = 0;
        Fine lap_start;
    };

    explicit Stamina(std::uint64_t limit)
        : limit_(limit), lap_(std::clamp<std::uint64_t>(limit / 64, 1, 1024)) {}

    /// Counts a bounce, and tells whether the body, at its pace, would use up its share by `horizon`.
    bool is_spent_by(Record& record, Fine now, Fine horizon) {
        if (++record.bounces % lap_ != 0) return false;
        if (record.bounces == lap_) sharers_ = std::min<std::uint64_t>(sharers_ + 1, 256);
        const double lap_time = (now - record.lap_start).rounded;
        record.lap_start = now;
        const double left = static_cast<double>(limit_) / sharers_ - record.bounces;
        return lap_ * (horizon - now).rounded >= left * lap_time;
    }

private:
    std::uint64_t limit_;
    std::uint64_t lap_;
    std::uint64_t sharers_ = 0;
};

}  // namespace graze::sim
