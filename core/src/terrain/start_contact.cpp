#include "core/src/terrain/start_contact.hpp"

#include <graze/terrain.hpp>

#include "core/src/base/recycling.hpp"
#include "core/src/query/contact/start_contact.hpp"
#include "core/src/query/sweep/first_event.hpp"
#include "core/src/terrain/block.hpp"
#include "core/src/terrain/placing.hpp"

namespace graze::terrain {

Contact start_contact(const PixelStore& store, const detail::PreparedShape& shape, const Pose& pose,
                      const Slide& slide) {
    const Rect rect = squares_at(placed(shape.box, shape, pose), store.bounds());
    const sweep::RelativeMotion motion(slide);
    RecycledVector<contact::Operand> pixels;
    const auto gather = [&](const auto& self, const std::array<Block, 4>& blocks) -> void {
        for (const Block& block : blocks) {
            if (pixels.size() > max_start_pixels || !may_have_solid(store, block, rect)) continue;
            const contact::Operand square{&block.square(), block.pose()};
            const auto event = sweep::first_event(motion, {shape, pose}, {*square.shape, square.pose}, 0);
            if (!event || !event->is_start()) continue;
            block.level == 0 ? pixels.push_back(square) : self(self, block.quarters());
        }
    };
    gather(gather, blocks_over(rect));
    return pixels.size() > max_start_pixels ? Contact{} : contact::start_contact({&shape, pose}, pixels);
}

}  // namespace graze::terrain
