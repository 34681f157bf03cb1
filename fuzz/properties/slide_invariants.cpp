#include "fuzz/properties/slide_invariants.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/tools/answer/answer_scene.hpp"
#include "core/tools/answer/answer_sweep.hpp"
#include "core/tools/answer/vector_target.hpp"
#include "fuzz/input/numbers.hpp"
#include "fuzz/properties/mistake.hpp"
#include "fuzz/properties/world_invariants.hpp"
#include "oracle/driver/scene_driver.hpp"

namespace graze::fuzz {
namespace {

using oracle::SceneBody;

/// Timing a contact costs the oracles far more than finding it.
constexpr std::size_t most_timed_a_frame = 4;

struct Reported {
    IndexPair shapes;
    SweepAnswer contact;
};

/// Nothing if doubles cannot hold it.
std::optional<Point> difference(std::optional<Point> a, std::optional<Point> b) {
    if (!a || !b || !adds_exactly(a->x, -b->x) || !adds_exactly(a->y, -b->y)) return std::nullopt;
    return Point{a->x - b->x, a->y - b->y};
}

/// Holds the contact to the oracles as that of a sweep, as seen from `b`.
std::optional<Fault> mistake_in_contact(const SceneBody& a, const SceneBody& b, SweepAnswer contact) {
    if (a.previous_at == a.pose.at && b.previous_at != b.pose.at) {
        if (contact.normal) contact.normal = {-contact.normal->x, -contact.normal->y};
        return mistake_in_contact(b, a, contact);
    }
    const std::optional<Point> by =
        difference(difference(a.pose.at, a.previous_at), difference(b.pose.at, b.previous_at));
    if (!by) return std::nullopt;
    if (b.previous_at != b.pose.at) contact.point.reset();
    const SweepCase sweep{
        {*a.geometry, {a.previous_at, a.pose.turn}}, {*b.geometry, {b.previous_at, b.pose.turn}}, Slide{*by}};
    const oracle::OracleResults oracle_results = oracle::ask_oracles(sweep, contact);
    if (oracle::judge(contact, oracle_results) != oracle::Verdict::subject_wrong) return std::nullopt;
    return mistake_in(contact, oracle_results);
}

std::optional<Fault> mistake_in_frame(std::vector<Reported> contacts, const oracle::SceneDriver& driver,
                                      std::size_t frame) {
    if (!std::ranges::is_sorted(contacts, {}, [](const Reported& one) { return one.contact.time; })) {
        return Fault{
            .kind = "world-slide-order",
            .description = fmt::format("The contacts of frame {} do not come earliest first.", frame)};
    }
    // The last are the likeliest to be made on the way.
    std::ranges::reverse(contacts);
    contacts.resize(std::min(contacts.size(), most_timed_a_frame));
    for (const auto& [shapes, contact] : contacts) {
        if (const auto fault = mistake_in_contact(driver[shapes[0]], driver[shapes[1]], contact)) {
            return Fault{.kind = "world-slide-contact",
                         .description = fmt::format("Shapes {} and {} in frame {}: {}", shapes[0], shapes[1],
                                                    frame, fault->description)};
        }
    }
    return std::nullopt;
}

SceneCase teleporting(SceneCase scene) {
    for (Frame& frame : scene.frames) frame.continuous = false;
    scene.queries.clear();
    return scene;
}

}  // namespace

std::optional<Fault> check_slide_invariants(const SceneCase& scene, const Settings& settings) {
    if (std::ranges::none_of(scene.frames, &Frame::continuous)) return std::nullopt;
    const broadphase::ForcedVectorTarget target(settings.vector_target);
    std::vector<std::vector<Reported>> contacts(scene.frames.size());
    answer_scene(scene, settings, [&](std::size_t frame, IndexPair shapes, const Contact& contact) {
        contacts[frame].push_back({shapes, answer_of(contact)});
    });
    oracle::SceneDriver driver(scene.shapes);
    for (std::size_t frame = 0; frame < contacts.size(); ++frame) {
        driver.apply(scene.frames[frame]);
        if (auto fault = mistake_in_frame(std::move(contacts[frame]), driver, frame)) return fault;
    }
    return check_world_invariants(scene, settings, answer_scene(teleporting(scene), settings));
}

}  // namespace graze::fuzz
