#include "fuzz/replay/serialization.hpp"

#include <array>
#include <cstring>
#include <stdexcept>

namespace graze::fuzz {
namespace {

/// Walks an outcome once for both directions. `Copy` moves a plain value's bytes out of it or into it.
template <class Copy>
struct Archive {
    Copy copy;

    template <class... Values>
    void all(Values&... values) {
        (one(values), ...);
    }

    void one(Outcome& outcome) {
        all(outcome.subject, outcome.oracle_results.cgal, outcome.oracle_results.boost,
            outcome.oracle_results.objection, outcome.fault, outcome.measurement, outcome.contact,
            outcome.contact_check, outcome.contact_error, outcome.work);
    }
    void one(oracle::ContactCheck& check) {
        auto& [objection, is_undecided, is_withheld, error, tolerance] = check;
        all(objection, is_undecided, is_withheld, error, tolerance);
    }
    void one(oracle::Objection& objection) { all(objection.name, objection.reason); }
    void one(Fault& fault) { all(fault.kind, fault.signature, fault.description); }
    void one(oracle::SceneResult& oracle_result) {
        all(oracle_result.hits, oracle_result.undecided, oracle_result.casts);
    }
    void one(oracle::CastResult& oracle_result) { all(oracle_result.query, oracle_result.candidates); }
    void one(SceneAnswer& answer) {
        all(answer.pairs, answer.found, answer.casts, answer.escapes, answer.walks);
    }
    void one(WalkAnswer& walk) { all(walk.query, walk.at, walk.contacts); }
    void one(oracle::TerrainResult& oracle_result) {
        all(oracle_result.hits, oracle_result.solid, oracle_result.end);
    }
    void one(TerrainAnswer& answer) { all(answer.hits, answer.solid, answer.end); }

    void one(ScenarioAnswer& end) {
        all(end.bodies, end.collisions, end.wall_hits, end.waiting.events, end.waiting.outlines);
    }

    void one(std::vector<bool>& flags) {
        flags.resize(exchange(flags.size()));
        for (auto&& flag : flags) flag = exchange<bool>(flag);
    }

    void one(Mask& mask) {
        const Pixel size = exchange(Pixel{mask.width(), mask.height()});
        if (size != Pixel{mask.width(), mask.height()}) mask = Mask(size.x, size.y);
        for (int y = 0; y < size.y; ++y) {
            for (int column = 0; 64 * column < size.x; ++column)
                mask.set_word(column, y, exchange(mask.word(column, y)));
        }
    }

    template <class Value>
    void one(std::optional<Value>& maybe) {
        if (!exchange(maybe.has_value())) return;
        if (!maybe) maybe.emplace();
        one(*maybe);
    }

    template <class... Kinds>
    void one(std::variant<Kinds...>& either) {
        const std::size_t kind = exchange(either.index());
        if (kind != either.index())
            either = std::array{std::variant<Kinds...>(std::in_place_type<Kinds>)...}.at(kind);
        std::visit([this](auto& value) { this->one(value); }, either);
    }

    template <class Value>
    void one(Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>) {
            copy(&value, sizeof value);
        } else {
            value.resize(exchange(value.size()));
            for (auto& item : value) one(item);
        }
    }

    template <class Plain>
    Plain exchange(Plain value) {
        one(value);
        return value;
    }
};

}  // namespace

std::string packed(Outcome outcome) {
    std::string bytes;
    const auto put = [&](const void* value, std::size_t size) {
        bytes.append(static_cast<const char*>(value), size);
    };
    Archive<decltype(put)>{put}.one(outcome);
    return bytes;
}

Outcome unpacked(std::string_view bytes) {
    const auto take = [&](void* value, std::size_t size) {
        if (size > bytes.size()) throw std::runtime_error("a child process sent half an outcome");
        std::memcpy(value, bytes.data(), size);
        bytes.remove_prefix(size);
    };
    Outcome outcome;
    Archive<decltype(take)>{take}.one(outcome);
    return outcome;
}

}  // namespace graze::fuzz
