#include "bench/suites/broad/engine.hpp"
#include "oracle/engines/adapter/adapted.hpp"

namespace graze::bench {
namespace {

class AdapterBoxes : public BoxEngine {
public:
    explicit AdapterBoxes(const graze_adapter& adapter) : broadphase_(adapter) {}

    std::span<const BoxPair> pairs(std::span<const Box> boxes, const Changes& changes) override {
        return broadphase_.pairs(boxes, changes);
    }

private:
    adapter::Broadphase broadphase_;
};

}  // namespace

void add_adapter(BoxEngines& engines) {
    const graze_adapter* user = adapter::built_in();
    if (user == nullptr || !adapter::has_broadphase(*user)) return;
    engines.push_back({{"adapter", Role::peer, adapter::about(*user)},
                       [user] { return std::make_unique<AdapterBoxes>(*user); }});
}

}  // namespace graze::bench
