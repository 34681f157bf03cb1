// Other people's engines that are linked into this program.
#pragma once

#include "oracle/engines/adapter/graze_adapter.h"
#include "oracle/engines/peers/peer.hpp"
#include "oracle/engines/subjects/subject.hpp"

namespace graze::oracle {

/// It abstains on what the peer does not cover. In a scene it tests the pairs whose boxes overlap.
Subject peer_subject(const peers::PeerSubject& peer);

Subject adapter_subject(const graze_adapter& adapter);

}  // namespace graze::oracle
