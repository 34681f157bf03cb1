#pragma once

#include <memory>
#include <span>
#include <vector>

#include "bench/broad/engine.hpp"
#include "bench/frame/script.hpp"
#include "bench/race/digest.hpp"

namespace graze::bench {

class FrameEngine {
public:
    virtual ~FrameEngine() = default;

    /// Takes the shapes into the engine's own form. A restart follows.
    virtual void prepare(std::span<const Geometry> shapes) = 0;

    virtual void apply(const Step& step) = 0;
    virtual void find_pairs() = 0;

    /// Of the pairs last found, by the bodies' numbers. Not timed.
    virtual Digest digest() const = 0;
};

using FrameEngines = std::vector<Engine<FrameEngine>>;

FrameEngines frame_engines();

/// A peer's broadphase that feeds graze's pair test.
std::unique_ptr<FrameEngine> make_hybrid(std::unique_ptr<BoxEngine> broadphase);

}  // namespace graze::bench
