#include "bench/cli/scenes.hpp"

#include <filesystem>
#include <set>

#include <fmt/format.h>

#include "bench/suites/broad/workloads.hpp"
#include "bench/suites/frame/benchmarks.hpp"
#include "bench/suites/frame/workloads.hpp"
#include "core/formats/write/case_writer.hpp"
#include "core/tools/cli/command.hpp"

namespace graze::bench {
namespace {

class Names {
public:
    Names() {
        for (const FrameWorkload& workload : frame_workloads()) taken_.emplace(workload.name);
        for (const BoxWorkload& workload : box_workloads()) taken_.emplace(workload.name);
    }

    std::string claim(const std::filesystem::path& file) {
        std::string stem = file.stem();
        const bool is_utf8 = io::quoted(stem).find("\uFFFD") == std::string::npos;
        const auto unfit = [&](unsigned char letter) {
            return letter < ' ' || letter == 0x7F || (letter > 0x7F && !is_utf8);
        };
        std::ranges::replace_if(stem, unfit, '_');
        if (stem.ends_with(unprepared_suffix)) stem += '_';
        std::string name = stem;
        for (int copy = 2; !taken_.insert(name).second; ++copy) {
            name = fmt::format("{}-{}", stem, copy);
        }
        return name;
    }

private:
    std::set<std::string> taken_;
};

std::optional<UserScene> largest_scene(const std::string& file, bool& bad_input) {
    std::optional<UserScene> largest;
    std::size_t count = 0;
    std::size_t line = 0;
    const std::size_t bad = cli::for_each_case({file}, false, [&](Case&& read, const cli::Source& source) {
        auto* scene = std::get_if<SceneCase>(&read.problem);
        if (!scene) return;
        ++count;
        if (largest && bodies_in(*scene) <= bodies_in(largest->scene)) return;
        largest = {.scene = std::move(*scene)};
        line = source.line;
    });
    if (!largest && bad == 0) {
        fmt::print(stderr,
                   "{}: there is no scene to time. A scene is a case with \"shapes\", a "
                   "FeatureCollection, "
                   "or lines of WKT.\n",
                   cli::printable(file));
    }
    if (count > 1)
        largest->remark = fmt::format("The largest of the file's {} scenes, on line {}. ", count, line);
    bad_input |= !largest || bad > 0;
    return largest;
}

}  // namespace

UserScenes read_scenes(const std::vector<std::string>& files) {
    UserScenes read;
    Names names;
    for (std::size_t i = 0; i < files.size(); ++i) {
        std::optional<UserScene> scene = largest_scene(files[i], read.bad_input);
        if (!scene) continue;
        scene->file = i;
        scene->path = files[i];
        scene->name = names.claim(files[i]);
        read.scenes.push_back(std::move(*scene));
    }
    return read;
}

}  // namespace graze::bench
