#include "fuzz/targets/session.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static graze::fuzz::Session session("parse");
    session.read({reinterpret_cast<const char*>(data), size});
    return 0;
}
