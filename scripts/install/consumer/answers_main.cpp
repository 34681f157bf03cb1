// Prints the library's answers to fixed cases of every kind, bit for bit. It does no arithmetic on doubles
// itself, so the output must depend neither on how it was compiled nor on where it runs.
//
// Compilers evaluate a call's arguments in different orders, so no call here has two that roll the dice.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <future>
#include <iostream>
#include <random>
#include <ranges>
#include <string_view>
#include <vector>

#include <graze/graze.hpp>

#ifdef WITH_FILES
#include <graze/recorder.hpp>
#endif

namespace {

using namespace graze;

constexpr Strategy strategies[] = {Strategy::automatic, Strategy::grid, Strategy::brute,
                                   Strategy::strips,    Strategy::sap,  Strategy::tree};

struct Scale {
    std::string_view name;
    int power;     ///< The unit is two to this.
    int fraction;  ///< Random bits below the unit. With none, shapes often just touch.
};

constexpr Scale whole{"whole", 0, 0};
constexpr Scale rounded{"rounded", 0, 40};
constexpr Scale subnormal{"subnormal", -1074, 0};
constexpr Scale scales[] = {whole, rounded, {"huge", 300, 40}, {"tiny", -530, 3}, subnormal};

class Generator {
public:
    explicit Generator(Scale scale) : scale_(scale) {}

    int below(int bound) { return static_cast<int>(random_() % static_cast<unsigned>(bound)); }
    bool coin() { return below(2) == 0; }

    double length(int bound = 9) {
        return scaled(random_() % std::max(std::uint64_t(bound) << scale_.fraction, std::uint64_t{1}));
    }

    double number(int bound = 9) {
        const auto size = std::bit_cast<std::uint64_t>(length(bound));
        return std::bit_cast<double>(size != 0 && coin() ? size | std::uint64_t{1} << 63 : size);
    }

    Point point(int bound = 5) { return {number(bound), number(bound)}; }
    Turn turn() { return coin() ? Turn{} : Turn{units(1 + below(3)), number(3)}; }
    Pose pose(int bound = 5) { return {point(bound), turn()}; }
    double degrees() { return below(720) - 360; }

    Geometry geometry() {
        switch (below(13)) {
            case 0: return point();
            case 1: return Segment{point(), point()};
            case 2: return Circle{{}, length(5), coin()};
            case 3: return Circle{point(), length(5)};
            case 4: return Arc{point(), length(5), direction(), direction()};
            case 5: return Sector{point(), length(5), direction(), direction(), {coin(), coin(), coin()}};
            case 6: return Polygon{{points(3)}};
            case 7: return Polygon{{points(5), points(3)}, coin()};
            case 8: return Chain{points(4)};
            case 9: return Capsule{point(), point(), length(3), coin()};
            case 10: return Buffered{{{{box(), {}}}}, length(2)};
            case 11: return Collection{{{box(), pose()}, {Circle{{}, length(3)}, pose()}, {box(), pose()}}};
            default: return box();
        }
    }

    /// Of enough edges for a tree.
    Polygon comb() {
        Ring ring{{units(60), units(9)}, {0, units(9)}};
        for (int x = 0; x <= 60; ++x) ring.push_back({units(x), length()});
        return {{ring}};
    }

    Polygon box() {
        const Point far{length(6), length(6)};
        return {{{{0, 0}, {far.x, 0}, far, {0, far.y}}}};
    }

    double units(int count) const { return scaled(std::uint64_t(count) << scale_.fraction); }

private:
    double scaled(std::uint64_t steps) const {
        if (steps == 0 || scale_.power == subnormal.power) return std::bit_cast<double>(steps);
        const auto bits = std::bit_cast<std::int64_t>(static_cast<double>(static_cast<std::int64_t>(steps)));
        return std::bit_cast<double>(bits + (scale_.power - scale_.fraction) * (std::int64_t{1} << 52));
    }

    Direction direction() { return Direction::degrees(coin() ? 45 * below(8) : below(360)); }

    Ring points(std::size_t count) {
        Ring ring(count);
        for (Point& corner : ring) corner = point();
        return ring;
    }

    Scale scale_;
    std::mt19937_64 random_{1};
};

template <class... Values>
void put(const Values&... values);

// clang-format off
void show(double number) { std::cout << ' ' << std::hex << std::bit_cast<std::uint64_t>(number) << std::dec; }
void show(std::integral auto number) { std::cout << ' ' << number; }
void show(BodyId body) { put(static_cast<std::uint64_t>(body)); }
void show(Point point) { put(point.x, point.y); }
void show(Direction direction) { put(direction.x, direction.y); }
void show(const Pose& pose) { put(pose.at, pose.turn.p, pose.turn.q); }
void show(const Box& box) { put(box.min, box.max); }
void show(FeatureId id) { put(id.member, id.ring, id.edge); }
void show(const PointPair& pair) { put(pair.on_a, pair.on_b, pair.feature_a, pair.feature_b); }
void show(const Separation& gap) { put(gap.distance, gap.normal, gap.points); }
void show(const ManifoldPoint& end) { put(end.points, end.depth); }
void show(const Penetration& overlap) { put(overlap.depth, overlap.normal, overlap.points, overlap.other_end); }
void show(const Contact& contact) { put(contact.time, contact.point, contact.normal); }
void show(BoxPair pair) { put(pair.first, pair.second); }
void show(const BodyPair& pair) { put(pair.first, pair.second); }
void show(const BodyContact& met) { put(met.bodies, met.contact); }
void show(const CastHit& met) { put(met.body, met.contact); }
void show(const Nearest& nearest) { put(nearest.body, nearest.separation); }
void show(const Escape& escape) { put(escape.depth, escape.normal, escape.free); }
void show(const WalkContact& met) { put(met.body, met.point, met.normal, met.depth); }
void show(Pixel pixel) { put(pixel.x, pixel.y); }
void show(const TerrainHit& met) { put(met.pixel, met.contact); }
void show(const TerrainChange& to) { put(to.rect.x, to.rect.y, to.rect.width, to.rect.height, to.solid); }
// clang-format on

template <class Value>
void show(const std::optional<Value>& value) {
    if (value) return put(*value);
    std::cout << " none";
}

void show(const std::ranges::range auto& values) {
    put(values.size());
    for (const auto& value : values) put(value);
}

template <class... Values>
void put(const Values&... values) {
    (show(values), ...);
}

/// Starts each line with its scale and kind, so that a difference says where it is.
class Cases : Generator {
public:
    explicit Cases(Scale scale) : Generator(scale), name_(scale.name) {}

    void pair(const Shape& b) {
        const Shape a = geometry();
        const Pose of_a = pose();
        const Pose of_b = pose();
        const bool hit = hits(a, of_a, b, of_b);
        line("pair", hit, within(a, of_a, b, of_b, {length(3), coin()}));
        line("distance", distance(a, of_a, b, of_b), separation(a, of_a, b, of_b), a.bounds(of_a));
        if (hit) line("contact", penetration(a, of_a, b, of_b), free_position(a, of_a, b, of_b));
        line("poses", compose(of_a, inverse(of_b)), Pose::degrees({}, number()));
        line("turn", Pose{{}, Turn::radians(number())});

        const Pose start = pose(9);
        const Slide slide{point(20)};
        line("slide", first_contact(a, start, slide, b, of_b), free_position(a, start, slide, b, of_b));
        const Point pivot = point();
        const Swing swing = Swing::degrees(pivot, degrees());
        line("swing", hits_during(a, start, swing, b, of_b), first_contact(a, start, swing, b, of_b),
             straightened_arc_contact(a, start, swing, b, of_b));
    }

    void pairs(int count) {
        for (int i = 0; i < count; ++i) pair(i % 10 == 9 ? Geometry(comb()) : geometry());
    }

    void boxes(Strategy strategy) {
        std::vector<Box> boxes(1500);
        Broadphase broadphase(strategy);
        for (const std::size_t changed : {boxes.size(), std::size_t{50}}) {
            for (std::size_t i = 0; i < changed; ++i) {
                const int x = below(400), y = below(400);
                boxes[i] = {{units(x), units(y)}, {units(x + below(9)), units(y + below(9))}};
            }
            const auto found = broadphase.pairs(boxes);
            std::vector<BoxPair> sorted(found.begin(), found.end());
            std::ranges::sort(sorted);
            line("boxes", sorted);
        }
    }

    World frames(WorldOptions options, std::size_t count, int side) {
        World world(std::move(options));
        std::vector<BodyId> bodies(count);
        for (std::size_t i = 0; i < count; ++i) {
            const Shape shape = geometry();
            bodies[i] = i % 4 == 3 ? world.add_static(shape, pose(side)) : world.add(shape, pose(side));
        }
        for (std::size_t frame = 0; frame < 2; ++frame) {
            const PairChanges changes = world.step();
            line("frame", changes.began, changes.ended);
            for (std::size_t i = frame; i < count; i += 20) world.move(bodies[i], pose(side));
        }
        line("pairs", world.pairs());
        return world;
    }

    void world(Strategy strategy, int side, int queries) {
        World world = frames({strategy, {}}, side * side / 30, side);
        line("within", world.pairs_within({length(3)}));
        for (int i = 0; i < queries; ++i) ask(world, side);

        std::vector<BodyMove> moves;
        for (const BodyId body : world.bodies()) {
            if (!world.is_static(body) && below(8) == 0)
                moves.push_back({body, {point(side), world.pose(body).turn}});
        }
        line("slides", world.slide(moves));
#ifdef WITH_FILES
        Recorder recorder;
        recorder.record(world);
        std::cerr << recorder.json().size() << " bytes recorded\n";
#endif
    }

    void terrain(int count) {
        Terrain ground(150, 140);
        Terrain stamp(70, 9);
        stamp.fill(comb());
        ground.fill(Circle{{2, 2}, 70});
        for (int i = 0; i < count; ++i) {
            const Shape tool = i % 8 == 0 ? Geometry(Circle{{}, length(30)}) : geometry();
            const Pose at{{length(150), length(140)}, turn()};
            const Point corner{static_cast<double>(below(150) - 30), static_cast<double>(below(140))};
            line("paint", coin() ? ground.fill(tool, at) : ground.carve(tool, at));
            line("stamp", ground.stamp(stamp, corner, i % 2 == 0 ? Paint::fill : Paint::carve));
            const Pose start{{length(100), length(100)}, turn()};
            line("terrain", ground.query(tool, start), ground.cast(tool, start, {point(100)}));
        }
        line("solid", ground.solid_count());
    }

private:
    void ask(const World& world, int side) {
        const Shape shape = geometry();
        const Pose at = pose(side);
        const Slide slide{point(side / 2)};
        line("query", world.query(shape, at), world.query_box({{}, {length(side), length(side)}}));
        line("nearest", world.nearest(shape, at));
        std::vector<CastHit> hits;
        world.cast_all(Point{}, at, slide, hits);
        line("cast", world.cast(shape, at, slide), world.free_position(shape, at, slide), hits,
             world.cast(shape, at, Swing::degrees(point(side), 20)));
        line("escape", world.escape(shape, at));
        // Among subnormals all bodies are within rounding of the walker, and a walk takes seconds.
        if (name_ == subnormal.name) return;
        std::vector<WalkContact> contacts;
        const Shape walker = coin() ? Geometry(Circle{{}, units(1)}) : box();
        const Point end = world.walk(walker, at, slide.by, contacts);
        line("walk", end, contacts);
    }

    template <class... Values>
    void line(std::string_view kind, const Values&... values) {
        std::cout << name_ << ' ' << kind;
        put(values...);
        std::cout << '\n';
    }

    std::string_view name_;
};

// Without threads, Emscripten's `async` hangs unless it is told to defer.
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
constexpr std::launch policy = std::launch::deferred;
#else
constexpr std::launch policy = std::launch::async;
#endif

/// New threads flush subnormals if the one that starts them does.
void on_new_threads(std::size_t count, const std::function<void(std::size_t)>& task) {
    for (std::size_t i = 0; i < count; ++i) std::async(policy, task, i).get();
}

}  // namespace

int main() {
    for (const Scale& scale : scales) {
        // The other scales take exact arithmetic throughout, which is slow under an emulator.
        const int rounds = scale.power == 0 ? 25 : 2;
        Cases cases(scale);
        cases.pairs(60 * rounds);
        for (const Strategy strategy : strategies) {
            cases.boxes(strategy);
            cases.world(strategy, scale.power == subnormal.power ? 18 : 50, rounds);
        }
        cases.terrain(4 * rounds);
    }
    Cases(rounded).frames({.parallel = on_new_threads}, 13000, 3000);
}
