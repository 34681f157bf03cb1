// A libFuzzer target that keeps the real targets' files, and misbehaves when an input names a way to.
// A misbehaviour named in TOY_FIXED no longer happens; the one in TOY_LATER comes on the 50th input.
#include <sys/stat.h>
#include <unistd.h>

#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

void* volatile sink = nullptr;
int cases = 0;

const char* variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

void write(const char* folder, const char* line) {
    char place[8192];
    std::snprintf(place, sizeof place, "%s/%s", variable("GRAZE_FUZZ_OUT"), folder);
    mkdir(place, 0777);
    char draft[8192];
    char path[8192];
    std::snprintf(draft, sizeof draft, "%s/.%d", place, getpid());
    std::snprintf(path, sizeof path, "%s/%d.json", place, getpid());
    std::FILE* file = std::fopen(draft, "w");
    if (file == nullptr || std::fputs(line, file) < 0 || std::fclose(file) != 0) std::_Exit(3);
    std::rename(draft, path);
}

void write_counts() {
    char line[200];
    std::snprintf(line, sizeof line, R"({"version":1,"cases":%d,"cpu_seconds":1,"unchecked":%d})", cases,
                  *variable("TOY_ABSTAINS") != '\0' ? cases : 0);
    write("stats", line);
}

void write_fault() {
    char line[1000];
    std::snprintf(line, sizeof line,
                  R"({"id":"large","a":"wrong and long","finding":{"version":1,"target":"pair",)"
                  R"("kind":"false-hit","signature":"pair/false-hit/compound","subject":"%s"}})",
                  variable("GRAZE_SUBJECT"));
    write("faults", line);
}

[[gnu::noinline]] void crash() { std::abort(); }

[[gnu::noinline]] void overflow() {
    volatile int most = INT_MAX;
    most = most + 1;
}

[[gnu::noinline]] void leak() {
    sink = std::malloc(10);
    sink = nullptr;
}

[[gnu::noinline]] void use_after_free() {
    sink = std::malloc(10);
    std::free(sink);
    cases += *static_cast<volatile char*>(sink) * 0;
}

void misbehave(const char* way) {
    const auto is = [&](const char* name) { return std::strcmp(way, name) == 0; };
    if (is(variable("TOY_FIXED"))) return;
    if (is("wrong")) write_fault();
    if (is("crash")) crash();
    if (is("overflow")) overflow();
    if (is("leak")) leak();
    if (is("stale")) use_after_free();
    if (is("memory")) sink = std::malloc(std::size_t{3} << 30U);
    if (is("full")) std::_Exit(3);
    if (is("vanish")) std::_Exit(9);
    for (int i = 0; is("slow") && i < 30; ++i) usleep(100'000);
    while (is("hang")) pause();
}

/// As a sanitizer's runtime that cannot lay out its memory.
[[gnu::constructor]] void die_at_start() {
    if (*variable("TOY_DIES_AT_START") == '\0') return;
    std::fputs("==1==ERROR: AddressSanitizer: SEGV on unknown address\n", stderr);
    std::_Exit(1);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (++cases == 1) std::atexit(write_counts);
    if (cases % 40 == 1 && cases < 100) write_counts();
    // Once, and so not because of the input. libFuzzer saves an empty one.
    if (*variable("TOY_DIES_ONCE") != '\0' && mkdir(variable("TOY_DIES_ONCE"), 0777) == 0) crash();
    if (cases == 50) misbehave(variable("TOY_LATER"));

    // Only an input of exactly this length names a way, and the mutator makes none.
    char way[17] = {};
    if (size == 16) std::memcpy(way, data, size);
    misbehave(way);
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t /*size*/, std::size_t /*most*/,
                                               unsigned int seed) {
    data[0] = static_cast<std::uint8_t>(seed);
    return 1;
}
