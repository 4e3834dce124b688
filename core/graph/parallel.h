#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace ramify {

inline int core_count() {
    return static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
}

/// Calls `work` for each index below `count`, on up to this many threads. The first exception ends the rest
/// early and is thrown on.
inline void for_each_index(int count, int threads, const std::function<void(int)>& work) {
    std::atomic<long> next = 0;
    const auto drain = [&] {
        try {
            for (long index = next++; index < count; index = next++) {
                work(static_cast<int>(index));
            }
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> others;
    for (int thread = 1; thread < std::min(threads, count); ++thread) {
        others.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace ramify
