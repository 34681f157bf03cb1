// Prints the library's answers bit for bit, at an ordinary scale and among subnormals. It does no arithmetic
// on doubles itself, so the output must not depend on how it was compiled.
#include <bit>
#include <cstdint>
#include <iostream>
#include <random>
#include <thread>
#include <vector>

#include <graze/graze.hpp>

#ifdef WITH_FILES
#include <graze/recorder.hpp>
#endif

namespace {

using namespace graze;

/// Small whole multiples of a unit, so that shapes often just touch.
class Dice {
public:
    explicit Dice(bool subnormal) : subnormal_(subnormal) {}

    double number(unsigned below = 9) {
        const std::uint64_t steps = random_() % below;
        return subnormal_ ? std::bit_cast<double>(steps) : static_cast<double>(steps);
    }

    Point point(unsigned below = 9) { return {number(below), number(below)}; }
    Pose pose() { return {point(), {subnormal_ ? std::bit_cast<double>(std::uint64_t{2}) : 2, number(3)}}; }

    Shape shape() {
        switch (random_() % 6) {
            case 0: return point();
            case 1: return Segment{point(), point()};
            case 2: return Circle{{}, number(), random_() % 2 == 0};
            case 3: return Arc{point(), number(), {1, 0}, {-3, 4}};
            case 4: return Sector{point(), number(), {0, 1}, {1, 1}};
            default: return Polygon{{{point(), point(), point(), point()}}};
        }
    }

private:
    bool subnormal_;
    std::mt19937_64 random_{1};
};

void show(double number) { std::cout << ' ' << std::bit_cast<std::uint64_t>(number); }

void show(const std::optional<Contact>& contact) {
    show(contact ? contact->time : -1);
    if (!contact || !contact->point) return;
    for (const double number : {contact->point->x, contact->point->y, contact->normal->x, contact->normal->y})
        show(number);
}

void show_pair(Dice& dice) {
    const Shape a = dice.shape();
    const Shape b = dice.shape();
    const Pose of_a = dice.pose();
    const Pose of_b = dice.pose();
    std::cout << "pair " << hits(a, of_a, b, of_b);
    show(distance(a, of_a, b, of_b).value_or(-1));
    show(first_contact(a, of_a, Slide{dice.point()}, b, of_b));
    std::cout << ' ' << hits_during(a, of_a, Swing::degrees(dice.point(), 100), b, of_b);
    show(Turn::degrees(dice.number()).q);
    std::cout << '\n';
}

/// New threads flush subnormals if the one that starts them does.
void on_new_threads(std::size_t count, const std::function<void(std::size_t)>& task) {
    for (std::size_t i = 0; i < count; ++i) std::thread(task, i).join();
}

void show_world(Dice& dice) {
    constexpr unsigned side = 3000;
    World world({.parallel = on_new_threads});
    std::vector<BodyId> bodies(13000);
    for (BodyId& body : bodies) {
        const Shape shape = dice.shape();
        body = world.add(shape, {dice.point(side)});
    }
    for (int frame = 0; frame < 3; ++frame) {
        std::cout << "world " << world.pairs().size() << ' ' << world.step().ended.size() << '\n';
        for (std::size_t i = 0; i < 500; ++i) world.move(bodies[i], {dice.point(side)});
    }
    std::cout << "query " << world.query(Circle{{}, dice.number(side)}).size();
    const auto met = world.cast(Point{}, {}, Slide{dice.point(side)});
    show(met ? std::optional(met->contact) : std::nullopt);
    std::cout << '\n';
#ifdef WITH_FILES
    Recorder recorder;
    recorder.record(world);
    std::cerr << recorder.json().size() << " bytes recorded\n";
#endif
}

void show_boxes(Dice& dice) {
    std::vector<Box> boxes(200);
    for (Box& box : boxes) box.min = box.max = dice.point();
    std::cout << "boxes " << Broadphase().pairs(boxes).size() << '\n';
}

void show_terrain(Dice& dice) {
    Terrain ground(4, 4);
    ground.fill(Circle{{2, 2}, 9});
    std::cout << "terrain";
    for (int i = 0; i < 20; ++i) {
        const Pose half_turn{{}, {0, 1}};
        std::cout << ' ' << ground.query(dice.point(2), half_turn).has_value();
    }
    std::cout << '\n';
}

}  // namespace

int main() {
    for (const bool subnormal : {false, true}) {
        Dice dice(subnormal);
        for (int i = 0; i < 100; ++i) show_pair(dice);
        show_world(dice);
        show_boxes(dice);
        show_terrain(dice);
    }
}
