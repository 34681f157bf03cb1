#include "fuzz/generate/decode.hpp"
#include "fuzz/targets/session.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const graze::fuzz::Trial trial = graze::fuzz::decode_distance({data, size});
    static graze::fuzz::Session session("distance");
    session.judge(trial);
    return 0;
}
