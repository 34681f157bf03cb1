#include "core/formats/write/case_writer.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/src/base/sole_core.hpp"

namespace graze::io {
namespace {

bool has_open_boundary(const Geometry& plain) {
    if (const auto* sector = std::get_if<Sector>(&plain)) return sector->open.any();
    if (const auto* circle = std::get_if<Circle>(&plain)) return circle->open;
    const auto* polygon = std::get_if<Polygon>(&plain);
    return polygon != nullptr && polygon->open;
}

/// Builds one line of JSON. `add` takes raw text and values alike, so each writer reads like its output.
class Writer {
public:
    /// The entries of a scene's `found`.
    struct QueryResults {
        const std::vector<IndexList>& lists;
        const std::vector<CastAnswer>& casts;
        const std::vector<EscapeAnswer>& escapes;
        const std::vector<WalkAnswer>& walks;
    };

    /// The members that follow a sweep's `hit` or a cast's `index`, each with a comma after it.
    struct ContactOf {
        const SweepAnswer& sweep;
    };

    template <class... Pieces>
    Writer& add(const Pieces&... pieces) {
        (write(pieces), ...);
        return *this;
    }

    /// A member with a comma after it, if it has a value.
    template <class Value>
    Writer& given(const char* name, const std::optional<Value>& value) {
        return value ? add("\"", name, "\":", *value, ",") : *this;
    }

    /// Ends a run of items that each brought their own comma.
    Writer& close(const char* bracket) {
        if (text_.ends_with(',')) text_.pop_back();
        return add(bracket);
    }

    std::string take() { return std::move(text_); }

private:
    void write(const char* raw) { text_ += raw; }
    void write(const std::string& raw) { text_ += raw; }
    void write(bool value) { text_ += value ? "true" : "false"; }
    void write(std::uint32_t value) { text_ += std::to_string(value); }
    void write(std::uint64_t value) { text_ += std::to_string(value); }

    // JSON readers take "-0" for an integer, and lose its sign.
    void write(double value) {
        if (value == 0 && std::signbit(value)) return write("-0.0");
        fmt::format_to(std::back_inserter(text_), "{}", value);
    }

    template <class Item>
    void write(const std::vector<Item>& items) {
        const char* separator = "";
        write("[");
        for (const Item& item : items) add(std::exchange(separator, ","), item);
        write("]");
    }

    template <class Item>
    void write(const std::array<Item, 2>& pair) {
        add("[", pair[0], ",", pair[1], "]");
    }

    void write(const Distance& distance) { distance ? write(*distance) : write("null"); }
    void write(Point point) { add("[", point.x, ",", point.y, "]"); }
    void write(Direction direction) { write(Point{direction.x, direction.y}); }
    void write(const CaseId& id) { write(id.is_number ? id.text : io::quoted(id.text)); }

    void write(const Pose& pose) {
        write("{");
        if (pose.at != Point{}) add(R"("at":)", pose.at, ",");
        if (pose.turn != Turn{}) add(R"("turn":[)", pose.turn.p, ",", pose.turn.q, "],");
        close("}");
    }

    void write(const Motion& motion) {
        if (const auto* slide = std::get_if<Slide>(&motion)) {
            add(R"({"by":)", slide->by, "}");
        } else if (const auto& swing = std::get<Swing>(motion);
                   swing.is_full_turn() && swing.is_clockwise()) {
            add(R"({"about":)", swing.about, R"(,"degrees":-360})");
        } else {
            add(R"({"about":)", swing.about, R"(,"turn":[)", swing.turn.p, ",", swing.turn.q, "]}");
        }
    }

    void write(ContactOf contact) {
        const auto& [hit, time, point, normal, free] = contact.sweep;
        given("time", time).given("point", point).given("normal", normal).given("free", free);
        if (time == 0.0 && !point && !normal) write(R"("point":null,"normal":null,)");
    }

    void write(FeatureId id) {
        add(R"({"member":)", id.member, R"(,"ring":)", id.ring, R"(,"edge":)", id.edge, "}");
    }

    void write(const ContactAnswer::End& end) {
        add(R"({"points":)", end.points, R"(,"depth":)", end.depth, ",");
        given("features", end.features).close("}");
    }

    /// Its members but `distance`, each with a comma after it.
    void write(const ContactAnswer& contact) {
        given("depth", contact.depth).given("normal", contact.normal).given("points", contact.points);
        given("free", contact.free).given("features", contact.features).given("other_end", contact.other_end);
    }

    void write(const CastAnswer& cast) {
        if (!cast.sweep.hit) return write("null");
        add("{").given("index", cast.index).add(ContactOf{cast.sweep}).close("}");
    }

    void write(const EscapeAnswer& escape) {
        if (!escape.hit) return write("null");
        add("{").given("depth", escape.depth).given("normal", escape.normal);
        given("free", escape.free).close("}");
    }

    void write(const WalkAnswer::Met& met) {
        add(R"({"index":)", met.index, ",").given("point", met.point).given("normal", met.normal).close("}");
    }

    void write(const WalkAnswer& walk) {
        add("{").given("at", walk.at).given("contacts", walk.contacts).close("}");
    }

    /// Writes the answer to that query, if it is among these.
    template <class Entry>
    bool write_answer_to(std::size_t query, const std::vector<Entry>& answers) {
        const auto found = std::ranges::lower_bound(answers, query, {}, &Entry::query);
        if (found == answers.end() || found->query != query) return false;
        write(*found);
        return true;
    }

    void write(QueryResults found) {
        write("[");
        for (std::size_t query = 0; query < found.lists.size(); ++query) {
            if (!write_answer_to(query, found.casts) && !write_answer_to(query, found.escapes) &&
                !write_answer_to(query, found.walks))
                write(found.lists[query]);
            write(",");
        }
        close("]");
    }

    void members(Point point) { add(R"("type":"Point","coordinates":)", point); }
    void members(const Segment& segment) { members(Chain{{segment.a, segment.b}}); }
    void members(const Chain& chain) { add(R"("type":"LineString","coordinates":)", chain.points); }
    void members(const Collection& all) { add(R"("type":"GeometryCollection","geometries":)", all.members); }

    void members(const Polygon& polygon) {
        add(R"("type":"Polygon","coordinates":)", polygon.rings, polygon.open ? R"(,"open":true)" : "");
    }

    void members(const Circle& circle) {
        add(R"("type":"Circle","center":)", circle.center, R"(,"radius":)", circle.radius,
            circle.open ? R"(,"open":true)" : "");
    }

    /// Beside `buffer`, `open` is the buffer's, so an open core goes into a collection.
    void members(const Buffered& shape) {
        if (const Geometry* core = sole_core(shape); core != nullptr && !has_open_boundary(*core)) {
            std::visit([this](const auto& kind) { this->members(kind); }, *core);
        } else {
            members(shape.core);
        }
        add(R"(,"buffer":)", shape.radius, shape.open ? R"(,"open":true)" : "");
    }

    template <class Curve>
    void curve(const char* type, const Curve& curve) {
        add(R"("type":")", type, R"(","center":)", curve.center, R"(,"radius":)", curve.radius, R"(,"from":)",
            curve.from, R"(,"to":)", curve.to);
    }

    void members(const Arc& arc) { curve("Arc", arc); }

    void members(const Sector& sector) {
        curve("Sector", sector);
        const auto [from, to, arc] = sector.open;
        if (from && to && arc) return write(R"(,"open":true)");
        if (!sector.open.any()) return;
        add(R"(,"open":[)", from ? R"("from",)" : "", to ? R"("to",)" : "", arc ? R"("arc")" : "");
        close("]");
    }

    void shape(const Placed& placed, Filter filter) {
        write("{");
        std::visit([this](const auto& kind) { this->members(kind); }, placed.geometry);
        if (placed.pose != Pose{}) add(R"(,"pose":)", placed.pose);
        if (filter.layer != Filter{}.layer) add(R"(,"layer":)", filter.layer);
        if (filter.mask != Filter{}.mask) add(R"(,"mask":)", filter.mask);
        write("}");
    }

    void write(const Placed& placed) { shape(placed, {}); }
    void write(const Body& body) { shape(body.shape, body.filter); }
    void write(const Move& move) { add("[", move.index, ",", move.pose, "]"); }

    void write(const Frame& frame) {
        write("{");
        if (!frame.remove.empty()) add(R"("remove":)", frame.remove, ",");
        if (!frame.add.empty()) add(R"("add":)", frame.add, ",");
        if (!frame.move.empty()) add(R"("move":)", frame.move, ",");
        if (frame.continuous) write(R"("continuous":true)");
        close("}");
    }

    void write(const Query& query) {
        add(R"({"shape":)", static_cast<const Body&>(query));
        if (query.motion) add(R"(,"motion":)", *query.motion);
        if (query.escape) write(R"(,"escape":true)");
        if (query.walk) add(R"(,"walk":)", *query.walk);
        write("}");
    }

    void write(const std::optional<Clearance>& within) {
        if (within) add(R"(,"within":)", within->distance, within->strict ? R"(,"strict":true)" : "");
    }

    void members(const PairCase& pair) { add(R"("a":)", pair.a, R"(,"b":)", pair.b, pair.within); }

    void members(const SweepCase& sweep) {
        add(R"("a":)", sweep.a, R"(,"b":)", sweep.b, R"(,"motion":)", sweep.motion);
    }

    void members(const SceneCase& scene) {
        add(R"("shapes":)", scene.shapes, scene.within);
        if (!scene.frames.empty()) add(R"(,"frames":)", scene.frames);
        if (!scene.queries.empty()) add(R"(,"queries":)", scene.queries);
    }

    void write(const Mask& mask) {
        if (mask.solid_count() == 0)
            return write(fmt::format(R"({{"size":[{},{}]}})", mask.width(), mask.height()));
        write(R"({"rows":[)");
        for (int y = 0; y < mask.height(); ++y) {
            write("\"");
            for (int x = 0; x < mask.width(); ++x) text_ += mask.is_solid({x, y}) ? '#' : '.';
            write("\",");
        }
        close("]}");
    }

    void members(const PaintStep& step) {
        add(step.mode == Paint::fill ? R"("fill":)" : R"("carve":)", step.shape);
    }

    void members(const StampStep& step) {
        add(R"("stamp":)", step.stamp, R"(,"at":)", step.at,
            step.mode == Paint::carve ? R"(,"mode":"carve")" : "");
    }

    void members(const QueryStep& step) {
        add(R"("query":)", step.shape);
        if (step.motion) add(R"(,"motion":)", *step.motion);
    }

    void write(const Step& step) {
        write("{");
        std::visit([this](const auto& kind) { this->members(kind); }, step);
        write("}");
    }

    void members(const TerrainCase& terrain) {
        add(R"("terrain":)", terrain.terrain, R"(,"steps":)", terrain.steps);
    }

    void members(const Resize& resize) { add(R"("resize":)", resize.box); }

    void members(const Spawn& spawn) {
        add(R"("add":{"at":)", spawn.at, R"(,"velocity":)", spawn.velocity);
        if (spawn.turn != Turn{}) add(R"(,"turn":)", Point{spawn.turn.p, spawn.turn.q});
        write("}");
    }

    void write(const ScenarioEvent& event) {
        add(R"({"time":)", event.time, ",");
        std::visit([this](const auto& kind) { this->members(kind); }, event.change);
        write("}");
    }

    void members(const ScenarioCase& scenario) {
        constexpr std::array bodies{"face", "square", "triangle", "cluster"};
        add(R"("box":)", scenario.box, R"(,"duration":)", scenario.duration, R"(,"body":")",
            bodies.at(static_cast<std::size_t>(scenario.body)), R"(","radius":)", scenario.radius,
            R"(,"mass":)", scenario.mass == MassRule::equal ? R"("equal")" : R"("generation")",
            R"(,"events":)", scenario.events);
    }

    void write(const BodyState& body) {
        add(R"({"at":)", body.at, R"(,"velocity":)", body.velocity, R"(,"generation":)", body.generation,
            "}");
    }

    /// Its members, each with a comma after it.
    void write(const ScenarioAnswer& end) {
        add(R"("bodies":)", end.bodies, R"(,"collisions":)", end.collisions, R"(,"wall_hits":)",
            end.wall_hits, ",");
        if (end.waiting != Waiting{})
            add(R"("waiting":{"events":)", end.waiting.events, R"(,"outlines":)", end.waiting.outlines, "},");
    }

    void write(const Case& whole) {
        add(R"({"id":)", whole.id, ",");
        std::visit([this](const auto& problem) { this->members(problem); }, whole.problem);
        if (whole.expected.hit) add(R"(,"expect":)", *whole.expected.hit);
        if (whole.expected.pairs) add(R"(,"expect":)", *whole.expected.pairs);
        if (whole.expected.terrain.hits) add(R"(,"expect":)", *whole.expected.terrain.hits);
        if (whole.expected.terrain.solid) add(R"(,"solid":)", *whole.expected.terrain.solid);
        if (const Expectation& said = whole.expected; said.found)
            add(R"(,"found":)", QueryResults{*said.found, said.casts, said.escapes, said.walks});
        if (whole.expected.time) add(R"(,"time":)", *whole.expected.time);
        if (whole.expected.distance) add(R"(,"distance":)", *whole.expected.distance);
        if (whole.expected.depth) add(R"(,"depth":)", *whole.expected.depth);
        if (whole.expected.normal) add(R"(,"normal":)", *whole.expected.normal);
        if (!whole.note.empty()) add(R"(,"note":)", io::quoted(whole.note));
        if (!whole.finding.empty()) add(R"(,"finding":)", whole.finding);
        write("}");
    }

    std::string text_;
};

}  // namespace

std::string to_json(const Case& whole) { return Writer().add(whole).take(); }
std::string to_json(const Placed& shape) { return Writer().add(shape).take(); }
std::string to_json(const Motion& motion) { return Writer().add(motion).take(); }
std::string to_json(const CaseId& id) { return Writer().add(id).take(); }

std::string expect_json(const Answer& answer) {
    if (const bool* hit = std::get_if<bool>(&answer)) return Writer().add(*hit).take();
    if (const auto* sweep = std::get_if<SweepAnswer>(&answer)) return Writer().add(sweep->hit).take();
    if (const auto* terrain = std::get_if<TerrainAnswer>(&answer)) return Writer().add(terrain->hits).take();
    if (const auto* end = std::get_if<ScenarioAnswer>(&answer))
        return Writer().add("{", *end).close("}").take();
    return Writer().add(std::get<SceneAnswer>(answer).pairs).take();
}

std::string found_json(const SceneAnswer& answer) {
    return Writer()
        .add(Writer::QueryResults{answer.found, answer.casts, answer.escapes, answer.walks})
        .take();
}

std::string distance_json(const Distance& distance) { return Writer().add(distance).take(); }

std::string contact_json(const ContactAnswer& contact) {
    return Writer().add("{").given("distance", contact.distance).add(contact).close("}").take();
}

std::string answer_json(const CaseId& id, const Answer& answer, const std::optional<Distance>& distance,
                        const std::optional<ContactAnswer>& contact) {
    const auto* scene = std::get_if<SceneAnswer>(&answer);
    const auto* terrain = std::get_if<TerrainAnswer>(&answer);
    Writer writer;
    writer.add(R"({"id":)", id, ",");
    if (const auto* end = std::get_if<ScenarioAnswer>(&answer)) return writer.add(*end).close("}").take();
    writer.add(scene != nullptr     ? R"("pairs":)"
               : terrain != nullptr ? R"("hits":)"
                                    : R"("hit":)",
               expect_json(answer));
    if (terrain != nullptr && terrain->solid) writer.add(R"(,"solid":)", *terrain->solid);
    if (scene != nullptr && !scene->found.empty()) writer.add(R"(,"found":)", found_json(*scene));
    if (const auto* sweep = std::get_if<SweepAnswer>(&answer)) writer.add(",", Writer::ContactOf{*sweep});
    if (distance) {
        writer.add(R"(,"distance":)", *distance);
    } else if (contact && answer == Answer(false)) {
        writer.add(R"(,"distance":)", contact->distance);
    }
    if (contact) writer.add(",", *contact);
    return writer.close("}").take();
}

std::string quoted(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace graze::io
