// Included before Highway by a file that keeps vectors in structs or arrays. SVE's vectors have no fixed size
// and cannot be kept so, which leaves such a file to NEON.
#pragma once

#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (GRAZE_UNUSED_TARGETS | HWY_SVE)
