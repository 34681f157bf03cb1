#include <fmt/format.h>

#include "core/formats/read/problem_readers.hpp"
#include "core/formats/read/shape_reader.hpp"

namespace graze::io {
namespace {

/// Follows which indices are in the scene as its frames are read.
class PresentIndices {
public:
    explicit PresentIndices(std::size_t shapes) : present_(shapes, true) {}

    void add(std::size_t shapes) { present_.resize(present_.size() + shapes, true); }

    Index read_index(const Json& value) const {
        const Index index = read_uint32(value);
        if (index >= present_.size()) {
            throw InvalidInput(
                fmt::format("index {} is not in the scene, which has had {} shape{}, counted from 0", index,
                            present_.size(), present_.size() == 1 ? "" : "s"));
        }
        if (!present_[index])
            throw InvalidInput(fmt::format("index {} is not in the scene: it was removed", index));
        return index;
    }

    Index read_removal(const Json& value) {
        const Index index = read_index(value);
        present_[index] = false;
        return index;
    }

private:
    std::vector<bool> present_;
};

Move read_move(const Json& value, const PresentIndices& present) {
    if (!value.is_array() || value.size() != 2) wrong_form(value, "[index, pose]");
    return {present.read_index(value[0]), at_place("pose", [&] { return read_pose(value[1]); })};
}

Frame read_frame(const Json& value, PresentIndices& present) {
    Members members(value, {"remove", "add", "move", "continuous"});
    Frame frame{.continuous = members.optional("continuous", read_bool).value_or(false)};
    frame.remove =
        members.list("remove", "removal", [&](const Json& index) { return present.read_removal(index); });
    frame.add = members.list("add", "added shape", read_body);
    present.add(frame.add.size());
    frame.move = members.list("move", "move", [&](const Json& move) { return read_move(move, present); });
    return frame;
}

Query read_query(const Json& value) {
    Members members(value, {"shape", "motion", "escape", "walk"});
    const auto read_step = [](const Json& step) { return read_two_numbers(step, "a vector, [dx, dy]"); };
    Query query{members.required("shape", read_body), members.optional("motion", read_motion),
                members.optional("escape", read_bool).value_or(false), members.optional("walk", read_step)};
    if (std::ranges::count(std::array{query.motion.has_value(), query.escape, query.walk.has_value()}, true) >
        1)
        throw InvalidInput(
            R"(it may have only one of "motion", "escape" and "walk"; ask each in a query of its own)");
    return query;
}

IndexPair read_index_pair(const Json& value) {
    if (!value.is_array() || value.size() != 2) wrong_form(value, "two indices, [i, j]");
    const Index i = read_uint32(value[0]);
    const Index j = read_uint32(value[1]);
    return {std::min(i, j), std::max(i, j)};
}

/// A set, so its order in the file does not matter.
PairList read_pair_list(const Json& value) {
    PairList list = read_list(value, "entry", read_index_pair);
    std::ranges::sort(list);
    return list;
}

void require_length(const Json& value, std::size_t count, const char* rule) {
    if (value.is_array() && value.size() != count)
        throw InvalidInput(fmt::format("it has {} lists but needs {}: {}", value.size(), count, rule));
}

}  // namespace

Expectation read_scene_answer(Members& members, const char* name_of_pairs, const SceneCase& scene,
                              Unknown unknown) {
    Expectation expected;
    expected.pairs = members.optional(name_of_pairs, [&](const Json& value) {
        require_length(value, scene.frames.size() + 1, "one for the start and one after each frame");
        return read_list(value, "list", read_pair_list);
    });
    expected.found = members.optional("found", [&](const Json& value) {
        require_length(value, scene.queries.size(), "one a query");
        return read_list(value, "list", [&, next = std::size_t{0}](const Json& entry) mutable {
            const std::size_t query = next++;
            return read_found(entry, scene.queries[query], query, unknown, expected);
        });
    });
    return expected;
}

void read_scene(std::vector<Body> first_shapes, Members& members, Case& result) {
    PresentIndices present(first_shapes.size());
    SceneCase scene{std::move(first_shapes)};
    scene.frames =
        members.list("frames", "frame", [&](const Json& frame) { return read_frame(frame, present); });
    scene.queries = members.list("queries", "query", read_query);
    result.expected = read_scene_answer(members, "expect", scene, Unknown::refused);
    result.problem = std::move(scene);
}

}  // namespace graze::io
