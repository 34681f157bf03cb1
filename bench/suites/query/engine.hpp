// The engines that keep an index of still bodies, and answer rays and boxes.
#pragma once

#include <cmath>
#include <concepts>
#include <optional>

#include "bench/harness/random.hpp"
#include "bench/suites/contact/judged_answers.hpp"
#include "bench/suites/query/cases.hpp"

namespace graze::bench {

/// What a ray meets first.
struct FirstBody {
    static constexpr std::size_t none = -1;

    std::size_t body = none;
    double time = 1;
    Direction normal;

    /// Near a corner, either edge's normal will do, so those are not compared.
    bool is_near(const FirstBody& other) const {
        return body == other.body && std::abs(time - other.time) <= 1e-4;
    }

    bool operator==(const FirstBody&) const = default;
};

/// Stands for the bodies that a box hits, in any order.
struct BodySet {
    std::uint64_t sum = 0;

    void add(std::size_t body) { sum += scramble(body + 1); }

    bool operator==(const BodySet&) const = default;
};

/// Makes an engine of an `Index`, which is made from the cases, and has `ask(QueryRay)` and `ask(Box)`.
template <class Index, class Answer>
class IndexEngine final : public CaseEngine<QueryCases, Answer> {
public:
    void prepare(const QueryCases& cases) override {
        cases_ = &cases;
        index_.emplace(cases);
    }

    void test(std::span<const std::uint32_t> order, std::span<Answer> answers) override {
        for (const std::uint32_t i : order) {
            if constexpr (std::same_as<Answer, FirstBody>) {
                answers[i] = index_->ask(cases_->rays[i]);
            } else {
                answers[i] = index_->ask(cases_->boxes[i]);
            }
        }
    }

private:
    const QueryCases* cases_ = nullptr;
    std::optional<Index> index_;
};

/// graze comes first in both lists.
struct QueryEngines {
    CaseEngines<QueryCases, FirstBody> rays;
    CaseEngines<QueryCases, BodySet> boxes;

    template <class Index>
    void add(const EngineInfo& info) {
        rays.push_back({info, [] { return std::make_unique<IndexEngine<Index, FirstBody>>(); }});
        boxes.push_back({info, [] { return std::make_unique<IndexEngine<Index, BodySet>>(); }});
    }
};

QueryEngines query_engines();

void add_boost_queries(QueryEngines& engines);
void add_float_queries(QueryEngines& engines);

// Only in a build that has the library.
void add_box2d_queries(QueryEngines& engines);
void add_chipmunk_queries(QueryEngines& engines);
void add_geos_queries(QueryEngines& engines);

}  // namespace graze::bench
