#pragma once

#include "core/model/architecture.h"
#include "core/model/weights.h"

#include <ATen/ATen.h>

#include <map>

namespace ramify {

/// The operators of architecture.h in LibTorch, for one forward pass over one input.
class TorchOps {
public:
    using Tensor = at::Tensor;

    /// Each layer is a matrix with the bias as its last row.
    explicit TorchOps(const std::vector<Tensor>& layers)
        : next_layer_(layers.begin()), device_(layers[0].device()) {}

    static Tensor upload(const std::vector<float>& values, int width, at::Device device) {
        return at::tensor(values).view({-1, width}).to(device);
    }

    static std::vector<float> download(const Tensor& x) {
        const Tensor here = x.detach().cpu().contiguous();
        return {here.const_data_ptr<float>(), here.const_data_ptr<float>() + here.numel()};
    }

    Tensor load(const Rows& rows) const { return upload(rows.values, rows.width, device_); }

    /// A list of the input's, sent to the device once.
    const Tensor& indices(const std::vector<int>& list) {
        Tensor& known = indices_[&list];
        if (!known.defined()) {
            known = at::tensor(list).to(device_, at::kLong);
        }
        return known;
    }

    Tensor linear(const Tensor& x, int /*width*/, const auto&... terms) {
        const auto parts = (next_layer_++)->split_with_sizes({x.size(1), 1});
        Tensor sum = at::addmm(parts[1], x, parts[0]);
        (sum.add_(terms), ...);
        return sum;
    }

    Tensor hidden(const Tensor& x, int width, const auto&... terms) {
        return at::silu(linear(x, width, terms...));
    }
    static Tensor norm(const Tensor& x) { return at::layer_norm(x, x.size(1), {}, {}, norm_epsilon); }
    Tensor scale(const Tensor& x, const Rows& factors) const { return x * load(factors); }
    static Tensor columns(const Tensor& x, int first, int count) { return x.narrow(1, first, count); }
    static Tensor concat(const auto&... parts) { return at::cat({parts...}, 1); }
    Tensor gather(const Tensor& x, const std::vector<int>& rows) {
        return x.contiguous().index_select(0, indices(rows));
    }

    Tensor scatter(const Tensor& x, const std::vector<int>& rows, int count) {
        return at::zeros({count, x.size(1)}, x.options()).index_add_(0, indices(rows), x);
    }

    /// −|p − q|² is 2p·q − |q|² up to a constant for each p, so the distance rides in four more columns and
    /// LibTorch's fused attention applies.
    Tensor attend(const Tensor& x, const CoordinateInput& input) {
        if (padding_.rows.empty()) {
            padding_ = pad(input);
        }
        const auto parts = by_head(gather(x, padding_.rows), 3 * attention::width).chunk(3, 3);
        const Tensor mixed = at::scaled_dot_product_attention(
            at::cat({parts[0] / std::sqrt(attention::width), padding_.query}, 3),
            at::cat({parts[1], padding_.key}, 3), at::cat({parts[2], padding_.value}, 3), {}, 0, false, 1.0);
        const Tensor relative = mixed - at::constant_pad_nd(padding_.value, {attention::width, 0});
        return gather(relative.transpose(1, 2).reshape({-1, attention::heads * attention::output}),
                      padding_.slots);
    }

private:
    /// The graphs of an input, each filled up to the size of the largest.
    struct Padding {
        std::vector<int> rows;  ///< The node in each slot; any node in the spare ones.
        std::vector<int> slots; ///< The slot of each node.
        Tensor query;           ///< The geometric columns: graph, head, slot, 4.
        Tensor key;
        Tensor value;
    };

    Tensor by_head(const Tensor& x, int width) const {
        return x.view({padding_.value.size(0), -1, attention::heads, width}).transpose(1, 2);
    }

    Padding pad(const CoordinateInput& input) const {
        const std::vector<int>& starts = input.graph_starts;
        const auto graphs = std::ssize(starts) - 1;
        int largest = 0;
        for (int graph = 0; graph < graphs; ++graph) {
            largest = std::max(largest, starts[graph + 1] - starts[graph]);
        }
        Padding padding;
        Rows spare{1};
        for (int graph = 0; graph < graphs; ++graph) {
            for (int node = starts[graph]; node < starts[graph] + largest; ++node) {
                const bool real = node < starts[graph + 1];
                if (real) {
                    padding.slots.push_back(static_cast<int>(padding.rows.size()));
                }
                padding.rows.push_back(real ? node : 0);
                spare.values.push_back(real ? 0 : 1e4F);
            }
        }
        const Tensor reach = at::tensor(attention::sharpness).sqrt().view({1, -1, 1, 1}).to(device_);
        const Tensor points =
            reach *
            load(input.points).index_select(0, at::tensor(padding.rows).to(device_)).view({graphs, 1, -1, 3});
        const Tensor far = points.square().sum(3, true) + load(spare).view({graphs, 1, -1, 1});
        padding.query = at::constant_pad_nd(2 * points, {0, 1}, 1);
        padding.key = at::cat({points, -far}, 3);
        padding.value = at::constant_pad_nd(points, {0, 1});
        return padding;
    }

    std::vector<Tensor>::const_iterator next_layer_;
    at::Device device_;
    std::map<const std::vector<int>*, Tensor> indices_;
    Padding padding_;
};

} // namespace ramify
