#include "fuzz/cost/meter.hpp"

#include <unistd.h>

#include <cstring>
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "core/formats/write/case_writer.hpp"
#include "core/tools/process/program.hpp"
#include "oracle/engines/subjects/piped_process.hpp"
#include "oracle/engines/subjects/subject.hpp"

namespace graze::fuzz {

std::optional<std::filesystem::path> meter_program() {
    std::error_code unreadable;
    const std::filesystem::path own = process::programs_folder();
    const bool has_adapter = own.parent_path().string().ends_with("-adapter");
    for (const auto& folder :
         {own, own / (has_adapter ? "../../release-adapter/bin" : "../../release/bin")}) {
        if (std::filesystem::exists(folder / "graze-work", unreadable)) return folder / "graze-work";
    }
    return std::nullopt;
}

std::optional<Work> measure_work(const Trial& trial, std::string_view subject) {
    if (!counts_work(subject)) return std::nullopt;
    static std::unique_ptr<oracle::PipedProcess> meter;
    if (!meter) {
        meter = std::make_unique<oracle::PipedProcess>(
            [program = meter_program().value_or("")] { execl(program.c_str(), program.c_str(), nullptr); });
    }
    const std::string request = fmt::format("{} {:d} {:d} {}\n", subject, trial.distance, trial.contact,
                                            io::to_json(Case{.problem = trial.problem}));
    std::optional<Work> work;
    for (std::string_view unsent = request; meter->output.size() < sizeof work; meter->exchange(unsent)) {
        if (!meter->status()) continue;
        const auto ended = std::move(meter);
        throw oracle::SubjectFailure(
            "crash", fmt::format("graze-work ends with status {}.", *ended->status()), ended->log);
    }
    std::memcpy(static_cast<void*>(&work), std::exchange(meter->output, {}).data(), sizeof work);
    return work;
}

}  // namespace graze::fuzz
