#pragma once

#include <Eigen/Core>

#include <cstdint>
#include <random>
#include <span>

namespace ramify {

/// One of the independent streams of a seed.
class Random {
public:
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0) {
        std::seed_seq words{seed, seed >> 32U, stream, stream >> 32U};
        engine.seed(words);
    }

    double uniform(double low = 0, double high = 1) {
        return std::uniform_real_distribution(low, high)(engine);
    }
    bool chance(double probability) { return uniform() < probability; }
    int below(std::size_t count) {
        return std::uniform_int_distribution(0, static_cast<int>(count) - 1)(engine);
    }
    float normal() { return normal_(engine); }
    Eigen::Vector3f normal3() { return Eigen::Vector3f{normal(), normal(), normal()}; }

    /// An index, with a chance in proportion to its weight.
    int weighted(std::span<const double> weights) {
        return std::discrete_distribution(weights.begin(), weights.end())(engine);
    }

    std::mt19937_64 engine;

private:
    std::normal_distribution<float> normal_;
};

} // namespace ramify
