#include "fuzz/cost/worst_costs.hpp"

#include <bit>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace graze::fuzz {

int size_class(const Work& work) { return static_cast<int>(std::bit_width(work.size.edges)); }

void WorstCosts::add(const Work& work) {
    cpu_seconds_ += work.cpu_seconds;
    Work& worst = worst_[work.claim_number].try_emplace(size_class(work), work).first->second;
    if (work.share() > worst.share()) worst = work;
}

std::string WorstCosts::json() const {
    std::vector<std::string> members;
    for (const auto& [number, by_size] : worst_) {
        std::vector<std::string> points;
        for (const auto& [size, work] : by_size) {
            points.push_back(fmt::format(R"("{}":{{"edges":{},"work":{:.0f},"bound":{:.0f}}})", size,
                                         work.size.edges, work.done(), work.bound()));
        }
        const Claim& claim = claims()[number];
        members.push_back(fmt::format(R"("{}":{{"about":"{}","formula":"{}","worst":{{{}}}}})", claim.name,
                                      claim.about, claim.formula(), fmt::join(points, ",")));
    }
    return fmt::format("{{{}}}", fmt::join(members, ","));
}

}  // namespace graze::fuzz
