// The entry of every libFuzzer program. CMake compiles it once for each GRAZE_FUZZ_TARGET.
#include "fuzz/targets/session.hpp"
#include "fuzz/targets/target.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static graze::fuzz::Session session(GRAZE_FUZZ_TARGET);
    static const bool is_text = graze::fuzz::reads_text(GRAZE_FUZZ_TARGET);
    if (is_text) {
        session.read({reinterpret_cast<const char*>(data), size});
    } else {
        session.judge({data, size});
    }
    return 0;
}
