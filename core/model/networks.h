#pragma once

#include "core/model/inputs.h"
#include "core/model/weights.h"

#include <memory>
#include <string>

namespace ramify {

/// A model's two networks on some device. Safe to call from many threads.
class Networks {
public:
    virtual ~Networks() = default;

    /// See coordinate_network().
    virtual Rows velocities(const CoordinateInput& input) const = 0;

    /// See edge_network().
    virtual Rows edges(const EdgeInput& input) const = 0;

    virtual std::string device_name() const = 0;

    /// How many threads should call at once to keep the device busy, on a machine with this many cores.
    virtual int callers(int cores) const { return cores; }
};

/// Runs with the best vector instructions of this processor, and without LibTorch. Graphs of thousands of
/// nodes use up to `threads` threads; the result does not depend on how many.
std::unique_ptr<Networks> make_cpu_networks(const NetworkWeights& weights, int threads = 1);

} // namespace ramify
