// Other people's engines that are linked into this program.
#pragma once

#include "oracle/engines/adapter/graze_adapter.h"
#include "oracle/engines/peers/promises.hpp"
#include "oracle/engines/subjects/subject.hpp"

namespace graze::oracle {

/// It abstains outside the promise. In a scene it tests the pairs whose boxes overlap.
Subject peer_subject(const peers::Promise& promise);

Subject adapter_subject(const graze_adapter& adapter);

}  // namespace graze::oracle
