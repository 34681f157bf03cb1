#include "oracle/engines/peers/missing.hpp"

namespace graze::peers {

std::string missing() { return GRAZE_MISSING_PEERS; }

}  // namespace graze::peers
