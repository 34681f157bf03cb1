#pragma once

#include <functional>
#include <optional>

#include "core/io/case_reader.hpp"
#include "core/io/json_parser.hpp"
#include "core/io/json_splitter.hpp"

namespace graze::io {

/// Turns lines of JSON into entries. Features and geometries that follow one another make one scene.
class JsonCases {
public:
    JsonCases(const VisitEntry& visit, Arrival arrival, const Folder& folder);

    void feed(const Line& line) { splitter_.feed(line); }
    void finish();

private:
    void take(const Chunk& chunk);
    void take_case(const Chunk& chunk, const ParsedJson& json);
    void take_loose_shape(const Chunk& chunk, const ParsedJson& json);
    void finish_loose_scene();

    const VisitEntry& visit_;
    const Folder& folder_;
    JsonSplitter splitter_;
    std::size_t count_ = 0;
    std::optional<Entry> loose_scene_;
};

}  // namespace graze::io
