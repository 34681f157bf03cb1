#pragma once

#include <cstddef>
#include <cstdint>

namespace graze::fuzz {

/// How libFuzzer varies an input that is read as Choices. Its own mutations would mostly change bytes that no
/// choice reads, and so judge the same case again. Returns the new size.
std::size_t mutate_choices(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned int seed);

}  // namespace graze::fuzz
