#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace graze::broadphase {

/// The instruction sets that this build can use on this machine, best first.
std::vector<std::string> vector_targets();

/// While it lives, the whole process uses one instruction set. For tests and fuzzers, on one thread at a
/// time.
class ForcedVectorTarget {
public:
    /// An empty name forces nothing. One that is not in `vector_targets()` throws InvalidInput.
    explicit ForcedVectorTarget(std::string_view name);
    ForcedVectorTarget(const ForcedVectorTarget&) = delete;
    ForcedVectorTarget& operator=(const ForcedVectorTarget&) = delete;
    ~ForcedVectorTarget();

private:
    bool forced_ = false;
};

}  // namespace graze::broadphase
