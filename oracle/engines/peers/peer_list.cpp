// The peers of scripts/cmake/peers.cmake. It defines GRAZE_PEERS as `box2d_peer, geos_peer, ...` for those
// that this build has, and GRAZE_MISSING_PEERS as the string "chipmunk, ..." for the others.
#include <array>

#include "oracle/engines/peers/peer.hpp"

namespace graze::peers {

using DescribePeer = Peer();
DescribePeer GRAZE_PEERS;

std::span<const Peer> available() {
    static const std::vector<Peer> peers = [] {
        std::vector<Peer> all;
        for (DescribePeer* describe : std::array{GRAZE_PEERS}) all.push_back(describe());
        return all;
    }();
    return peers;
}

std::span<const PeerSubject> subjects() {
    static const std::vector<PeerSubject> peer_subjects = [] {
        std::vector<PeerSubject> all;
        for (const Peer& peer : available()) {
            if (peer.subject) all.push_back(*peer.subject);
        }
        return all;
    }();
    return peer_subjects;
}

std::vector<std::pair<std::string, std::string>> builds() {
    std::vector<std::pair<std::string, std::string>> all;
    for (const Peer& peer : available()) all.emplace_back(peer.name, peer.build);
    return all;
}

std::string missing() { return GRAZE_MISSING_PEERS; }

bool is_missing(std::string_view name) {
    return !name.empty() &&
           (", " + missing() + ",").find(", " + std::string(name) + ",") != std::string::npos;
}

}  // namespace graze::peers
