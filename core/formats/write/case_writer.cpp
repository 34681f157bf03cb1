#include "core/formats/write/case_writer.hpp"

#include <iterator>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace graze::io {
namespace {

/// Builds one line of JSON. `add` takes raw text and values alike, so each writer reads like its output.
class Writer {
public:
    /// The entries of a scene's `found`.
    struct Found {
        const std::vector<IndexList>& lists;
        const std::vector<CastAnswer>& casts;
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

    void write(const Distance& distance) { distance ? write(*distance) : write("null"); }
    void write(const IndexPair& pair) { add("[", pair[0], ",", pair[1], "]"); }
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
        const auto& [hit, time, point, normal] = contact.sweep;
        if (time) add(R"("time":)", *time, ",");
        if (point) add(R"("point":)", *point, ",");
        if (normal) add(R"("normal":)", *normal, ",");
        if (time == 0.0 && !point && !normal) write(R"("point":null,"normal":null,)");
    }

    void write(const CastAnswer& cast) {
        if (!cast.sweep.hit) return write("null");
        write("{");
        if (cast.index) add(R"("index":)", *cast.index, ",");
        add(ContactOf{cast.sweep}).close("}");
    }

    void write(Found found) {
        write("[");
        auto cast = found.casts.begin();
        for (std::size_t query = 0; query < found.lists.size(); ++query) {
            cast != found.casts.end() && cast->query == query ? add(*cast++, ",")
                                                              : add(found.lists[query], ",");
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
        write("}");
    }

    void members(const PairCase& pair) { add(R"("a":)", pair.a, R"(,"b":)", pair.b); }

    void members(const SweepCase& sweep) {
        add(R"("a":)", sweep.a, R"(,"b":)", sweep.b, R"(,"motion":)", sweep.motion);
    }

    void members(const SceneCase& scene) {
        add(R"("shapes":)", scene.shapes);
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

    void members(const Entrance& entrance) {
        add(R"("add":{"at":)", entrance.at, R"(,"velocity":)", entrance.velocity);
        if (entrance.turn != Turn{}) add(R"(,"turn":)", Point{entrance.turn.p, entrance.turn.q});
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
        if (whole.expected.found) add(R"(,"found":)", Found{*whole.expected.found, whole.expected.casts});
        if (whole.expected.time) add(R"(,"time":)", *whole.expected.time);
        if (whole.expected.distance) add(R"(,"distance":)", *whole.expected.distance);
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
    return Writer().add(Writer::Found{answer.found, answer.casts}).take();
}

std::string distance_json(const Distance& distance) { return Writer().add(distance).take(); }

std::string answer_json(const CaseId& id, const Answer& answer, const std::optional<Distance>& distance) {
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
    if (distance) writer.add(R"(,"distance":)", *distance);
    return writer.close("}").take();
}

std::string quoted(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace graze::io
