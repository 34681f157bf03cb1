#pragma once

#include <string>

namespace graze::fuzz {

/// Why an item cannot run.
enum class RefusalCause {
    none,
    machine,  ///< It needs a vector target or a sanitizer that this machine cannot have.
    shapes,   ///< It is outside the shapes.
    format,   ///< This release cannot read it.
    subject,  ///< Its subject is not built in.
    build,    ///< The sanitized build failed, or gave no report.
    abstention,
    unjudged,  ///< Nothing can judge the answer.
};

struct Refusal {
    RefusalCause cause = RefusalCause::none;
    std::string reason;
};

}  // namespace graze::fuzz
