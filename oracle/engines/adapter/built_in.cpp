#include "oracle/engines/adapter/adapted.hpp"

namespace graze::adapter {

const graze_adapter* built_in() {
#ifdef GRAZE_HAS_ADAPTER
    return &graze_user_adapter;
#else
    return nullptr;
#endif
}

}  // namespace graze::adapter
