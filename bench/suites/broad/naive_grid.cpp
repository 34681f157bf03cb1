#include "bench/suites/broad/engine.hpp"
#include "oracle/engines/naive/grid.hpp"

namespace graze::bench {
namespace {

class NaiveGrid : public BoxEngine {
public:
    std::span<const BoxPair> pairs(std::span<const Box> boxes, const Changes& /*changes*/) override {
        return grid_.pairs(boxes);
    }

private:
    naive::Grid grid_;
};

}  // namespace

std::unique_ptr<BoxEngine> make_naive_grid() { return std::make_unique<NaiveGrid>(); }

}  // namespace graze::bench
