#include "core/model/architecture.h"
#include "core/model/cpu/kernels.h"
#include "core/model/networks.h"

#include <algorithm>
#include <memory_resource>

namespace ramify {
namespace {

using kernels::View;

/// Hands a buffer back to this thread's pool, where the next operator finds it still in the cache.
struct Recycle {
    static constexpr std::size_t alignment = 64;

    static std::pmr::memory_resource& pool() {
        thread_local std::pmr::unsynchronized_pool_resource resource(
            {.max_blocks_per_chunk = 4, .largest_required_pool_block = 1U << 22U});
        return resource;
    }

    std::size_t bytes = 0;
    void operator()(float* buffer) const { pool().deallocate(buffer, bytes, alignment); }
};

class CpuOps {
public:
    struct Tensor : View {
        std::unique_ptr<float, Recycle> owned; ///< Null for a view of another tensor or of an input.
    };

    explicit CpuOps(const Weights& weights) : next_layer_(weights.begin()) {}

    static Tensor load(const Rows& rows) {
        return {{const_cast<float*>(rows.values.data()), rows.count(), rows.width, rows.width}, nullptr};
    }

    static Rows store(const Tensor& x) { return {x.columns, {x.data, x.row(x.rows)}}; }

    Tensor linear(const Tensor& x, int width, bool activate = false) {
        Tensor out = allocate(x.rows, width);
        kernels::linear(x, *next_layer_++, activate, out);
        return out;
    }

    Tensor hidden(const Tensor& x, int width) { return linear(x, width, true); }

    static Tensor silu(Tensor x) {
        kernels::silu(x);
        return x;
    }

    static Tensor add(Tensor x, const Tensor& y) {
        kernels::move_rows(y, nullptr, x, nullptr, x.rows, true);
        return x;
    }

    static Tensor norm(const Tensor& x) {
        Tensor out = allocate(x.rows, x.columns);
        kernels::norm(x, out);
        return out;
    }

    static Tensor scale(Tensor x, const Rows& factors) {
        for (int r = 0; r < x.rows; ++r) {
            for (float& value : std::span(x.row(r), x.columns)) {
                value *= factors.values[r];
            }
        }
        return x;
    }

    static Tensor columns(const View& x, int first, int count) {
        return {{x.data + first, x.rows, count, x.stride}, nullptr};
    }

    template <class... Others>
    static Tensor concat(const Tensor& first, const Others&... others) {
        Tensor out = allocate(first.rows, (first.columns + ... + others.columns));
        int column = 0;
        for (const Tensor* part : {&first, &others...}) {
            kernels::move_rows(*part, nullptr, columns(out, column, part->columns), nullptr, out.rows, false);
            column += part->columns;
        }
        return out;
    }

    static Tensor gather(const Tensor& x, const std::vector<int>& rows) {
        Tensor out = allocate(static_cast<int>(rows.size()), x.columns);
        kernels::move_rows(x, rows.data(), out, nullptr, out.rows, false);
        return out;
    }

    static Tensor scatter(const Tensor& x, const std::vector<int>& rows, int count) {
        Tensor out = allocate(count, x.columns);
        std::fill(out.data, out.row(count), 0.0F);
        kernels::move_rows(x, nullptr, out, rows.data(), x.rows, true);
        return out;
    }

    static Tensor attend(const Tensor& x, const CoordinateInput& input) {
        Tensor out = allocate(x.rows, attention::heads * attention::output);
        for (std::size_t graph = 0; graph + 1 < input.graph_starts.size(); ++graph) {
            const int first = input.graph_starts[graph];
            const int count = input.graph_starts[graph + 1] - first;
            kernels::attend({x.row(first), count, x.columns, x.stride}, input.points.row(first).data(),
                            {out.row(first), count, out.columns, out.stride});
        }
        return out;
    }

private:
    static Tensor allocate(int rows, int columns) {
        const std::size_t bytes = std::bit_ceil(sizeof(float) * std::max(rows, 16) * columns);
        auto* data = static_cast<float*>(Recycle::pool().allocate(bytes, Recycle::alignment));
        return {{data, rows, columns, columns}, {data, Recycle{bytes}}};
    }

    Weights::const_iterator next_layer_;
};

class CpuNetworks final : public Networks {
public:
    explicit CpuNetworks(NetworkWeights weights) : weights_(std::move(weights)) {}

    Rows velocities(const CoordinateInput& input) const override {
        CpuOps ops(weights_.coordinates);
        return CpuOps::store(coordinate_network(ops, input));
    }

    Rows edges(const EdgeInput& input) const override {
        CpuOps ops(weights_.edges);
        return CpuOps::store(edge_network(ops, input, weights_.label_count));
    }

    std::string device_name() const override {
        return std::string("CPU (") + kernels::instruction_set() + ")";
    }

private:
    NetworkWeights weights_;
};

} // namespace

std::unique_ptr<Networks> make_cpu_networks(const NetworkWeights& weights) {
    return std::make_unique<CpuNetworks>(weights);
}

} // namespace ramify
