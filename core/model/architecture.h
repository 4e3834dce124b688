#pragma once

#include "core/model/inputs.h"

#include <array>
#include <utility>

// The two forward passes, written once over a set of operators. An `Ops` has a matrix type `Tensor` and:
//
//   load(Rows)                 the matrix as a Tensor
//   linear(x, width, y...)     x times the next layer, plus each y; `width` is a multiple of 16
//   hidden(x, width, y...)     silu of the same
//   norm(x)                    each row with mean 0 and variance 1
//   scale(x, factors)          each row times its factor
//   columns(x, first, count)   a view, valid while x lives
//   concat(x...)               side by side
//   gather(x, rows)            those rows of x, to be a y above, or to go into concat or scatter
//   scatter(x, rows, count)    row i of x added into row rows[i] of `count` rows of zeros
//   attend(x, input)           see `attention`
//
// An operator may work in place on a first argument that is moved in. Layers are taken in the order of the
// calls, so no expression may hold two independent calls that take a layer.
namespace ramify {

/// Each head looks at the nodes of the same graph, with logits query·key/√width − sharpness·distance². It
/// returns the weighted means of the values, of √sharpness·offset (3 columns), and of 0.
namespace attention {
inline constexpr std::array sharpness{0.02F, 0.1F, 0.5F, 1.5F, 4.0F, 12.0F};
inline constexpr int heads = static_cast<int>(sharpness.size());
inline constexpr int width = 12;         ///< A head's query, key and value lie side by side, each this wide.
inline constexpr int output = width + 4; ///< Columns returned for each head.
inline constexpr int input = 3 * width * heads;
} // namespace attention

inline constexpr float norm_epsilon = 1e-5F;

/// For each node, the sum of `x` over the arcs that lead to it.
template <class Ops>
auto receive(Ops& ops, typename Ops::Tensor&& x, const std::vector<int>& from, const std::vector<int>& to,
             int nodes) {
    return ops.scatter(ops.gather(std::move(x), from), to, nodes);
}

/// For each node, the mean of `x` over its group.
template <class Ops>
auto group_mean(Ops& ops, const typename Ops::Tensor& x, const Groups& groups) {
    return ops.gather(ops.scale(ops.scatter(x, groups.of_node, groups.share.count()), groups.share),
                      groups.of_node);
}

/// A transformer over the points, whose heads reach over different distances. Returns the velocity of each
/// node in the first three columns.
template <class Ops>
auto coordinate_network(Ops& ops, const CoordinateInput& input) {
    constexpr int blocks = 4;
    constexpr int width = 96;
    constexpr int message = 20;
    const int nodes = input.nodes.count();
    const Arcs& arcs = input.downstream;

    auto state = ops.linear(ops.hidden(ops.load(input.nodes), 2 * width), width);
    for (int block = 0; block < blocks; ++block) {
        const auto sent = ops.linear(ops.norm(state), attention::input + 2 * message);
        const auto heard = ops.concat(
            ops.attend(ops.columns(sent, 0, attention::input), input),
            receive(ops, ops.columns(sent, attention::input, message), arcs.from, arcs.to, nodes),
            receive(ops, ops.columns(sent, attention::input + message, message), arcs.to, arcs.from, nodes));
        state = ops.linear(heard, width, state);
        state = ops.linear(ops.hidden(ops.norm(state), 2 * width), width, state);
    }
    return ops.linear(state, 16);
}

/// Message passing between nodes and candidate pairs. Returns the columns of `edge_output` for each pair.
template <class Ops>
auto edge_network(Ops& ops, const EdgeInput& input, int label_count) {
    constexpr int rounds = 5;
    constexpr int width = 64;
    constexpr int pair_width = 32;
    constexpr int pooled = 16;
    const int nodes = input.nodes.count();
    const Arcs& ends = input.pair_ends;

    auto state = ops.linear(ops.hidden(ops.load(input.nodes), width), width);
    auto pairs = ops.linear(ops.hidden(ops.load(input.pairs), pair_width), pair_width);
    const auto meet = [&](const auto& sent, int first, int count) {
        return ops.hidden(pairs, count, ops.gather(ops.columns(sent, first, count), ends.from),
                          ops.gather(ops.columns(sent, first + count, count), ends.to));
    };
    for (int round = 0; round < rounds; ++round) {
        const auto own = ops.norm(state);
        const auto sent = ops.linear(own, 3 * pair_width + 2 * pooled);
        const auto messages = meet(sent, 0, pair_width);
        pairs = ops.linear(messages, pair_width, pairs);
        const auto heard =
            ops.concat(own,
                       ops.norm(ops.concat(ops.scatter(messages, ends.from, nodes),
                                           ops.scatter(messages, ends.to, nodes))),
                       receive(ops, ops.columns(sent, 2 * pair_width, pair_width), input.links.from,
                               input.links.to, nodes),
                       group_mean(ops, ops.columns(sent, 3 * pair_width, pooled), input.components),
                       group_mean(ops, ops.columns(sent, 3 * pair_width + pooled, pooled), input.graphs));
        state = ops.linear(ops.hidden(heard, 3 * width / 2), width, state);
    }
    const auto sent = ops.linear(ops.norm(state), 2 * width);
    return ops.linear(meet(sent, 0, width), (edge_output::first_label + label_count + 15) / 16 * 16);
}

} // namespace ramify
