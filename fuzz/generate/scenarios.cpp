#include "fuzz/generate/scenarios.hpp"

#include <algorithm>

#include "core/sim/plane.hpp"
#include "fuzz/generate/plane.hpp"

namespace graze::fuzz::generate {
namespace {

/// Lays out bodies of radius 1, with speeds of a few radii a second.
class ScenarioBuilder {
public:
    explicit ScenarioBuilder(Choices& choices) : choices_(choices), is_whole_(choices.one_in(2)) {}

    ScenarioCase build() {
        scenario_.body = choices_.weighted<BodyKind>(
            {{3, BodyKind::face}, {2, BodyKind::square}, {2, BodyKind::triangle}, {3, BodyKind::cluster}});
        scenario_.mass = choices_.pick({MassRule::equal, MassRule::generation});
        scenario_.duration = number(0, choices_.pick({4, 4, 12, 40}));
        scenario_.box = {number(5, 20), number(5, 20)};
        choices_.is_directed() && choices_.one_in(16) ? convoy() : lay_out();
        while (choices_.one_in(3)) resize();
        while (choices_.one_in(4)) add_late_body();
        return scenario_;
    }

private:
    void lay_out() {
        switch (choices_.below(6)) {
            case 0: return scatter();
            case 1: return graze();
            case 2: return touching_row();
            case 3: return pack();
            case 4: return converge();
            default: return fountain();
        }
    }

    double number(int least, int most) {
        return is_whole_ ? choices_.between(least, most) : least + (most - least) * choices_.fraction();
    }

    /// Of any size, and often of about the gap's or a skin's.
    double hair() {
        switch (choices_.below(4)) {
            case 0: return 0;
            case 1: return std::ldexp(choices_.between(1, 24), -43);
            case 2: return std::ldexp(1, -choices_.between(30, 52));
            default: return std::ldexp(1, -choices_.between(0, 30));
        }
    }

    double signed_hair() {
        const double size = hair();
        return size * choices_.sign();
    }

    /// Between the centres of two unturned bodies that touch side by side.
    double width() const {
        if (scenario_.body == BodyKind::square) return std::sqrt(2.0);
        return scenario_.body == BodyKind::triangle ? std::sqrt(3.0) : 2;
    }

    Point velocity() { return choices_.one_in(6) ? Point{} : Point{number(-4, 4), number(-4, 4)}; }
    double any_time() { return scenario_.duration * number(0, 8) / 8; }
    Point middle() const { return scenario_.box * 0.5; }

    Point anywhere() {
        return {number(1, static_cast<int>(std::max(scenario_.box.x - 1, 1.0))),
                number(1, static_cast<int>(std::max(scenario_.box.y - 1, 1.0)))};
    }

    Point any_way() {
        return sim::heading(sim::normalised(Turn::degrees(is_whole_ ? 15 * number(0, 23) : number(0, 360))));
    }

    void add(Point at, Point speed, double time = 0) {
        const double degrees = choices_.one_in(2) ? 0 : 15 * number(0, 23);
        scenario_.events.push_back({time, Spawn{at, speed, Turn::degrees(degrees)}});
    }

    void scatter() {
        for (int left = choices_.between(1, 9); left > 0; --left) {
            const Point at = anywhere();
            add(at, velocity());
        }
    }

    void graze() {
        const Point way = choices_.one_in(2) ? Point{1, 0} : any_way();
        const Point aside = Point{-way.y, way.x} * (width() + signed_hair());
        const Point shared = choices_.one_in(2) ? Point{} : velocity();
        scenario_.box = scenario_.box + Point{6, 6};
        add(middle(), shared);
        const double run_up = number(0, 3);
        add(middle() + aside - way * run_up, shared + way + aside * signed_hair());
    }

    void touching_row() {
        const int count = choices_.between(2, 6);
        const double pitch = width() + hair();
        const double lead = choices_.one_in(2) ? hair() : 3;
        scenario_.box = {lead + count * pitch + hair(), choices_.one_in(2) ? 2 + hair() : 6};
        for (int i = 0; i < count; ++i) {
            const double speed = i == 0 || choices_.one_in(4) ? number(-4, 4) : 0;
            add({(i + 0.5) * pitch + (i > 0 ? lead : 0), middle().y},
                {speed, choices_.one_in(8) ? hair() : 0});
        }
    }

    void pack() {
        const int columns = choices_.between(1, 3);
        const int rows = choices_.between(1, 3);
        const double pitch = width() + hair();
        scenario_.box = {columns * pitch, rows * pitch};
        for (int column = 0; column < columns; ++column) {
            for (int row = 0; row < rows; ++row) add(Point{column + 0.5, row + 0.5} * pitch, velocity());
        }
    }

    void converge() {
        scenario_.box = {12, 12};
        if (choices_.one_in(2)) add(middle(), {});
        for (int left = choices_.between(2, 6); left > 0; --left) {
            const Point way = choices_.one_in(2)
                                  ? any_way()
                                  : choices_.pick<Point>({{1, 0}, {-1, 0}, {0, 1}, {1, 1}, {-1, -1}});
            add(middle() - way * (4 + signed_hair()), way * 2);
        }
    }

    void fountain() {
        const Point spot = anywhere();
        for (int left = choices_.between(2, 8); left > 0; --left) {
            const Point at = spot + Point{signed_hair(), 0};
            const Point speed = velocity();
            add(at, speed, choices_.one_in(2) ? 0 : any_time());
        }
    }

    /// Enough bodies go far enough together for the kinetic tree, and others cross their way.
    void convoy() {
        const Point speed = Point{number(1, 4), number(0, 4)} * (100 / std::max(scenario_.duration, 1.0));
        const double pitch = 2 + choices_.pick({hair(), 1.0});
        for (int i = 0; i < 16; ++i) {
            const int row = i / 4;
            add(Point{2 + pitch * (i % 4), 2 + pitch * row},
                speed + Point{0, choices_.one_in(8) ? hair() : 0});
        }
        scenario_.box = Point{20, 20} + speed * (scenario_.duration * choices_.pick({0.99, 2.0}));
        while (choices_.one_in(2)) {
            const double meets = scenario_.duration * number(24, 32) / 32;
            const double appears = choices_.pick({0.0, meets});
            const Point own = velocity();
            add(Point{number(0, 12), number(0, 12)} + speed * meets - own * (meets - appears), own, appears);
        }
    }

    void add_late_body() {
        const Point at = anywhere();
        const Point speed = velocity();
        add(at, speed, any_time());
    }

    void resize() {
        // One draw a statement: compilers differ in the order in which they evaluate arguments.
        const double wanted = scenario_.box.x + number(-6, 6);
        const double least_width = 2 + hair();
        const Point box{std::max(wanted, least_width), std::max(scenario_.box.y + number(-6, 6), 2.0)};
        scenario_.events.push_back({any_time(), Resize{box}});
    }

    Choices& choices_;
    bool is_whole_;
    ScenarioCase scenario_;
};

template <class Edit>
void edit_spawns(ScenarioCase& scenario, const Edit& edit) {
    for (ScenarioEvent& event : scenario.events) {
        if (auto* spawn = std::get_if<Spawn>(&event.change)) edit(*spawn);
    }
}

template <class Edit>
void edit_boxes(ScenarioCase& scenario, const Edit& edit) {
    edit(scenario.box);
    for (ScenarioEvent& event : scenario.events) {
        if (auto* resize = std::get_if<Resize>(&event.change)) edit(resize->box);
    }
}

template <class Edit>
void edit_times(ScenarioCase& scenario, const Edit& edit) {
    edit(scenario.duration);
    for (ScenarioEvent& event : scenario.events) edit(event.time);
}

/// Into the far corner of a vast box, where places are coarse.
void move_far(ScenarioCase& scenario, Point by) {
    edit_boxes(scenario, [&](Point& box) { box = box + by; });
    edit_spawns(scenario, [&](Spawn& spawn) { spawn.at = spawn.at + by; });
}

double within_range(double number) { return std::clamp(number, -max_magnitude, max_magnitude); }

Point scaled(Point point, double factor) {
    return {within_range(point.x * factor), within_range(point.y * factor)};
}

void rescale(ScenarioCase& scenario, double lengths, double times) {
    scenario.radius *= lengths;
    edit_boxes(scenario, [&](Point& box) { box = scaled(box, lengths); });
    edit_times(scenario, [&](double& time) { time = within_range(time * times); });
    edit_spawns(scenario, [&](Spawn& spawn) {
        spawn.at = scaled(spawn.at, lengths);
        spawn.velocity = scaled(spawn.velocity, within_range(lengths / times));
    });
}

double power_of_two(Choices& choices, int least, int most) {
    return std::ldexp(1, choices.between(least, most));
}

void stretch(ScenarioCase& scenario, Choices& choices) {
    if (choices.one_in(8)) move_far(scenario, {power_of_two(choices, 4, 60), choices.one_in(2) ? 0 : 1e6});
    if (choices.one_in(12)) {
        const double delay = power_of_two(choices, 0, 54);
        edit_times(scenario, [&](double& time) { time += delay; });
    }
    if (choices.one_in(8)) {
        edit_spawns(scenario, [&](Spawn& spawn) {
            if (choices.one_in(2)) spawn.velocity = spawn.velocity * power_of_two(choices, -70, 70);
        });
    }
    if (choices.one_in(4)) {
        const double lengths = choices.one_in(2) ? choices.pick({0.1, 0.3, 7.0, 1e-320, 1e97})
                                                 : power_of_two(choices, -1074, 325);
        const double times = choices.one_in(2) ? lengths : lengths * power_of_two(choices, -300, 300);
        rescale(scenario, lengths, std::clamp(times, std::numeric_limits<double>::denorm_min(), 1e97));
    }
    if (choices.one_in(40)) scenario.radius *= power_of_two(choices, -80, -1);
}

}  // namespace

ScenarioCase any_scenario(Choices& choices) {
    ScenarioCase scenario = ScenarioBuilder(choices).build();
    stretch(scenario, choices);
    return scenario;
}

}  // namespace graze::fuzz::generate
