#include "fuzz/targets/session.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static graze::fuzz::Session session("simulate");
    session.judge({data, size});
    return 0;
}
