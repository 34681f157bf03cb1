// Long lists: how they get their memory, and how work on them is shared out.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <vector>

#include "core/src/base/workers.hpp"
#include "core/src/broadphase/reused_list.hpp"

namespace graze::world {

template <class Item>
void make_room(std::vector<Item>& list, std::size_t size) {
    if (size > list.capacity()) list.reserve(broadphase::with_spare(size) + 64);
}

/// Gives back all but a little spare room.
template <class Item>
void trim(std::vector<Item>& list) {
    const std::size_t spare = list.size() / 64 + 64;
    if (list.capacity() <= list.size() + 2 * spare) return;
    std::vector<Item> trimmed;
    trimmed.reserve(list.size() + spare);
    trimmed.assign(std::make_move_iterator(list.begin()), std::make_move_iterator(list.end()));
    list.swap(trimmed);
}

template <class Item>
void resize(std::vector<Item>& list, std::size_t size) {
    make_room(list, size);
    list.resize(size);
}

/// Calls `task(begin, end)` for runs of at most `batch` numbers that together are all those below `count`.
template <class Task>
void in_batches(const broadphase::Workers& workers, std::size_t count, std::size_t batch, const Task& task) {
    workers.run((count + batch - 1) / batch,
                [&](std::size_t i) { task(i * batch, std::min((i + 1) * batch, count)); });
}

/// The same for a pass that spends nanoseconds on an item.
template <class Task>
void in_light_batches(const broadphase::Workers& workers, std::size_t count, Tuning tuning,
                      const Task& task) {
    in_batches(workers.for_items(count, tuning), count, tuning.threshold(4096, 5), task);
}

}  // namespace graze::world
