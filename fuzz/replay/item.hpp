#pragma once

#include <string>

#include "fuzz/finding/finding.hpp"

namespace graze::fuzz {

/// One thing to replay. A plain case or a raw input is held as a finding that records no fault.
struct Item {
    std::string file;
    Finding finding;
    std::string line;         ///< As it is stored, with any members that this release does not know.
    std::string unsupported;  ///< Why this release cannot read it, if so.
    std::string error;        ///< Why it is bad input, if so, and where.
    bool id_is_number = false;

    CaseId id() const { return {finding.id, id_is_number}; }
    bool records_fault() const { return !finding.fault.kind.empty(); }
    const Trial* trial() const { return std::get_if<Trial>(&finding.input); }
};

}  // namespace graze::fuzz
