#include "core/graph/parallel.h"
#include "core/model/architecture.h"
#include "core/model/cpu/kernels.h"
#include "core/model/networks.h"

#include <hwy/aligned_allocator.h>

#include <algorithm>
#include <bit>

namespace ramify {
namespace {

using kernels::View;

/// The spare buffers of this thread, by the log of their size. The next operator finds one still in the
/// cache, and without the page faults of fresh memory.
using Block = hwy::AlignedFreeUniquePtr<float[]>;
thread_local std::array<std::vector<Block>, 64> spare;

struct Recycle {
    int size_class = 0;
    void operator()(float* buffer) const { spare.at(size_class).emplace_back(buffer); }
};
using Buffer = std::unique_ptr<float, Recycle>;

Buffer take_buffer(std::size_t bytes) {
    const auto size_class = static_cast<int>(std::bit_width(std::max<std::size_t>(bytes, 1024) - 1));
    std::vector<Block>& blocks = spare.at(size_class);
    if (blocks.empty()) {
        blocks.push_back(hwy::AllocateAligned<float>((std::size_t{1} << size_class) / sizeof(float)));
    }
    Buffer buffer(blocks.back().release(), {size_class});
    blocks.pop_back();
    return buffer ? std::move(buffer) : throw std::bad_alloc();
}

class CpuOps {
public:
    struct Tensor : kernels::Picked {
        Buffer owned; ///< Null for a view of another tensor or of an input.
    };

    CpuOps(const Weights& weights, int threads) : next_layer_(weights.begin()), threads_(threads) {}

    /// A window keeps its thread, which should not sit on the memory of one huge graph.
    ~CpuOps() {
        constexpr int first_huge_class = 25;
        std::for_each(spare.begin() + first_huge_class, spare.end(), [](auto& blocks) { blocks.clear(); });
    }

    static Tensor load(const Rows& rows) {
        return {{{const_cast<float*>(rows.values.data()), rows.count(), rows.width, rows.width}}, nullptr};
    }

    static Rows store(const Tensor& x) { return {x.columns, {x.data, x.row(x.rows)}}; }

    Tensor linear(const Tensor& x, int width, const auto&... terms) {
        return layer(x, width, false, terms...);
    }
    Tensor hidden(const Tensor& x, int width, const auto&... terms) {
        return layer(x, width, true, terms...);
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
        return {{{x.data + first, x.rows, count, x.stride}}, nullptr};
    }

    template <class... Others>
    static Tensor concat(const Tensor& first, const Others&... others) {
        Tensor out = allocate(first.rows, (first.columns + ... + others.columns));
        int column = 0;
        for (const Tensor* part : {&first, &others...}) {
            kernels::move_rows(*part, columns(out, column, part->columns), nullptr, false);
            column += part->columns;
        }
        return out;
    }

    /// Copies nothing: whatever reads the result picks the rows as it goes.
    static Tensor gather(Tensor x, const std::vector<int>& rows) {
        x.picks = rows.data();
        x.rows = static_cast<int>(rows.size());
        return x;
    }

    static Tensor scatter(const Tensor& x, const std::vector<int>& rows, int count) {
        Tensor out = allocate(count, x.columns);
        std::fill(out.data, out.row(count), 0.0F);
        kernels::move_rows(x, out, rows.data(), true);
        return out;
    }

    Tensor attend(const Tensor& x, const CoordinateInput& input) const {
        Tensor out = allocate(x.rows, attention::heads * attention::output);
        for (std::size_t graph = 0; graph + 1 < input.graph_starts.size(); ++graph) {
            const int first = input.graph_starts[graph];
            const int count = input.graph_starts[graph + 1] - first;
            for_each_index(attention::heads, threads_for(100.0 * count * count), [&](int head) {
                kernels::attend(x.part(first, count), input.points.row(first).data(), head,
                                out.part(first, count));
            });
        }
        return out;
    }

private:
    static Tensor allocate(int rows, int columns) {
        Buffer buffer = take_buffer(sizeof(float) * rows * columns);
        float* numbers = buffer.get();
        return {{{numbers, rows, columns, columns}}, std::move(buffer)};
    }

    /// Only the largest graphs have operators that are worth starting a thread for.
    int threads_for(double products) const {
        return static_cast<int>(std::clamp(products / 1e7, 1.0, 1.0 * threads_));
    }

    Tensor layer(const Tensor& x, int width, bool activate, const auto&... terms) {
        Tensor out = allocate(x.rows, width);
        const Layer& weights = *next_layer_++;
        const int parts = threads_for(static_cast<double>(x.rows) * x.columns * width);
        const int rows = (x.rows + parts - 1) / parts;
        for_each_index(parts, parts, [&](int part) {
            const std::array<kernels::Picked, sizeof...(terms)> own{terms.part(part * rows, rows)...};
            kernels::linear(x.part(part * rows, rows), weights, own, activate, out.part(part * rows, rows));
        });
        return out;
    }

    Weights::const_iterator next_layer_;
    int threads_;
};

class CpuNetworks final : public Networks {
public:
    CpuNetworks(NetworkWeights weights, int threads) : weights_(std::move(weights)), threads_(threads) {}

    Rows velocities(const CoordinateInput& input) const override {
        CpuOps ops(weights_.coordinates, threads_);
        return CpuOps::store(coordinate_network(ops, input));
    }

    Rows edges(const EdgeInput& input) const override {
        CpuOps ops(weights_.edges, threads_);
        return CpuOps::store(edge_network(ops, input, weights_.label_count));
    }

    std::string device_name() const override {
        return std::string("CPU (") + kernels::instruction_set() + ")";
    }

private:
    NetworkWeights weights_;
    int threads_;
};

} // namespace

std::unique_ptr<Networks> make_cpu_networks(const NetworkWeights& weights, int threads) {
    return std::make_unique<CpuNetworks>(weights, threads);
}

} // namespace ramify
