#include "core/model/cpu/kernels.h"

#include "core/model/architecture.h"

#include <algorithm>
#include <cmath>

// Highway compiles this file once for each instruction set. Those left out add nothing that is used here, or
// have vectors of unknown size, which cannot be kept in arrays.
#define HWY_DISABLED_TARGETS                                                                                 \
    (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR | HWY_AVX10_2 | HWY_ALL_SVE)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/model/cpu/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace ramify::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<float, 16> floats;
constexpr int lanes = static_cast<int>(hn::MaxLanes(floats));
using Vector = hn::Vec<decltype(floats)>;

// As many sums as fit in the registers: 32 with AVX-512, 16 without.
constexpr int tile_rows = 6;
constexpr int tile_vectors = lanes == 16 ? 4 : 2;

HWY_INLINE Vector silu_of(Vector x) {
    const Vector decay = hn::Exp(floats, hn::Min(hn::Neg(x), hn::Set(floats, 80)));
    return hn::Div(x, hn::Add(hn::Set(floats, 1), decay));
}

/// A tile of out = x·weights + bias. Rows past the end of x repeat its last row and are not stored.
template <int Vectors>
HWY_INLINE void product_tile(View x, View weights, const float* bias, View out, int row, int column) {
    Vector sums[tile_rows][Vectors];
    const float* inputs[tile_rows];
#pragma GCC unroll 8
    for (int r = 0; r < tile_rows; ++r) {
        inputs[r] = x.row(std::min(row + r, x.rows - 1));
#pragma GCC unroll 4
        for (int v = 0; v < Vectors; ++v) {
            sums[r][v] = bias != nullptr ? hn::LoadU(floats, bias + column + v * lanes) : hn::Zero(floats);
        }
    }
    for (int k = 0; k < x.columns; ++k) {
#pragma GCC unroll 8
        for (int r = 0; r < tile_rows; ++r) {
            const Vector input = hn::Set(floats, inputs[r][k]);
#pragma GCC unroll 4
            for (int v = 0; v < Vectors; ++v) {
                sums[r][v] =
                    hn::MulAdd(input, hn::LoadU(floats, weights.row(k) + column + v * lanes), sums[r][v]);
            }
        }
    }
#pragma GCC unroll 8
    for (int r = 0; r < tile_rows; ++r) {
#pragma GCC unroll 4
        for (int v = 0; v < Vectors; ++v) {
            if (row + r < x.rows) {
                hn::StoreU(sums[r][v], floats, out.row(row + r) + column + v * lanes);
            }
        }
    }
}

/// Covers the columns from `column` on with the widest tiles that fit.
template <int Vectors = tile_vectors>
void product(View x, View weights, const float* bias, View out, int column = 0) {
    for (; column + Vectors * lanes <= out.columns; column += Vectors * lanes) {
        for (int row = 0; row < x.rows; row += tile_rows) {
            product_tile<Vectors>(x, weights, bias, out, row, column);
        }
    }
    if constexpr (Vectors > 1) {
        product<Vectors / 2>(x, weights, bias, out, column);
    }
}

HWY_INLINE void add_row(const float* source, float* target, int columns) {
    int c = 0;
    for (; c + lanes <= columns; c += lanes) {
        hn::StoreU(hn::Add(hn::LoadU(floats, source + c), hn::LoadU(floats, target + c)), floats, target + c);
    }
    for (; c < columns; ++c) {
        target[c] += source[c];
    }
}

View rows_of(View x, int first, int most) {
    return Picked{x}.part(first, most);
}

/// Replaces logits by exp(logit − largest) and returns their sum.
float exponentiate(float* logits, int count) {
    Vector largest = hn::LoadU(floats, logits);
    for (int c = lanes; c < count; c += lanes) {
        largest = hn::Max(largest, hn::LoadU(floats, logits + c));
    }
    largest = hn::MaxOfLanes(floats, largest);
    Vector sum = hn::Zero(floats);
    for (int c = 0; c < count; c += lanes) {
        // The floor keeps denormal numbers, which are slow, out of the product that follows.
        const Vector weight =
            hn::Exp(floats, hn::Max(hn::Sub(hn::LoadU(floats, logits + c), largest), hn::Set(floats, -40)));
        hn::StoreU(weight, floats, logits + c);
        sum = hn::Add(sum, weight);
    }
    return hn::ReduceSum(floats, sum);
}

/// −|p − q|² is 2p·q − |q|² up to a constant for each p, so the distance rides in four more columns.
void attend_head(View x, const float* points, int head, View out) {
    constexpr int width = attention::width;
    constexpr int wide = attention::output;
    constexpr int block = 4 * tile_rows;
    const int padded = (x.rows + 15) / 16 * 16;
    thread_local std::vector<float> scratch;
    scratch.assign(static_cast<std::size_t>(padded) * (3 * wide + block), 0);
    const View queries{scratch.data(), x.rows, wide, wide};
    const View values{queries.row(padded), x.rows, wide, wide};
    const View keys{values.row(padded), wide, padded, padded};
    const float reach = std::sqrt(attention::sharpness.at(head));
    std::fill(keys.row(wide - 1) + x.rows, keys.row(wide), -1e30F);
    for (int node = 0; node < x.rows; ++node) {
        const float* own = x.row(node) + 3 * width * head;
        for (int c = 0; c < width; ++c) {
            queries.row(node)[c] = own[c] / std::sqrt(float{width});
            keys.row(c)[node] = own[width + c];
            values.row(node)[c] = own[2 * width + c];
        }
        for (int axis = 0; axis < 3; ++axis) {
            const float position = reach * points[3 * node + axis];
            queries.row(node)[width + axis] = 2 * position;
            keys.row(width + axis)[node] = position;
            keys.row(wide - 1)[node] -= position * position;
            values.row(node)[width + axis] = position;
        }
        queries.row(node)[wide - 1] = 1;
    }
    for (int first = 0; first < x.rows; first += block) {
        const View asking = rows_of(queries, first, block);
        const View logits{keys.row(wide), asking.rows, padded, padded};
        const View result{out.row(first) + head * wide, asking.rows, wide, out.stride};
        product(asking, keys, nullptr, logits);
        std::array<float, block> sums{};
        for (int r = 0; r < asking.rows; ++r) {
            sums[r] = exponentiate(logits.row(r), padded);
        }
        product({logits.data, asking.rows, x.rows, padded}, values, nullptr, result);
        for (int r = 0; r < asking.rows; ++r) {
            for (int c = 0; c < wide; c += lanes) {
                hn::StoreU(hn::Div(hn::LoadU(floats, result.row(r) + c), hn::Set(floats, sums[r])), floats,
                           result.row(r) + c);
            }
            for (int c = width; c < wide; ++c) {
                result.row(r)[c] -= values.row(first + r)[c];
            }
        }
    }
}

} // namespace

void run_linear(View x, const Layer& layer, std::span<const Picked> terms, bool activate, View out) {
    const View weights{const_cast<float*>(layer.values.data()), layer.inputs, layer.outputs, layer.outputs};
    constexpr int block = 8 * tile_rows; // Few enough rows to stay in the first-level cache.
    for (int first = 0; first < x.rows; first += block) {
        const View part = rows_of(out, first, block);
        product(rows_of(x, first, block), weights, weights.row(layer.inputs), part);
        for (const Picked& term : terms) {
            for (int r = 0; r < part.rows; ++r) {
                add_row(term.picked(first + r), part.row(r), part.columns);
            }
        }
        for (int i = 0; activate && i < part.rows * part.columns; i += lanes) {
            hn::StoreU(silu_of(hn::LoadU(floats, part.data + i)), floats, part.data + i);
        }
    }
}

void run_norm(View x, View out) {
    for (int r = 0; r < x.rows; ++r) {
        Vector sum = hn::Zero(floats);
        for (int c = 0; c < x.columns; c += lanes) {
            sum = hn::Add(sum, hn::LoadU(floats, x.row(r) + c));
        }
        const Vector mean = hn::Set(floats, hn::ReduceSum(floats, sum) / x.columns);
        Vector squares = hn::Zero(floats);
        for (int c = 0; c < x.columns; c += lanes) {
            const Vector centred = hn::Sub(hn::LoadU(floats, x.row(r) + c), mean);
            squares = hn::MulAdd(centred, centred, squares);
        }
        const Vector factor =
            hn::Set(floats, 1 / std::sqrt(hn::ReduceSum(floats, squares) / x.columns + norm_epsilon));
        for (int c = 0; c < x.columns; c += lanes) {
            hn::StoreU(hn::Mul(hn::Sub(hn::LoadU(floats, x.row(r) + c), mean), factor), floats,
                       out.row(r) + c);
        }
    }
}

void run_move_rows(Picked x, View out, const int* to, bool add) {
    for (int i = 0; i < x.rows; ++i) {
        float* target = out.row(to != nullptr ? to[i] : i);
        if (add) {
            add_row(x.picked(i), target, x.columns);
        } else {
            std::copy_n(x.picked(i), x.columns, target);
        }
    }
}

void run_attend(View x, const float* points, int head, View out) {
    attend_head(x, points, head, out);
}

const char* target_name() {
    return HWY_TARGET == HWY_AVX3 ? "AVX-512" : hwy::TargetName(HWY_TARGET);
}

} // namespace ramify::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ramify::kernels {

HWY_EXPORT(run_linear);

HWY_EXPORT(run_norm);
HWY_EXPORT(run_move_rows);
HWY_EXPORT(run_attend);
HWY_EXPORT(target_name);

void linear(View x, const Layer& layer, std::span<const Picked> terms, bool activate, View out) {
    HWY_DYNAMIC_DISPATCH(run_linear)(x, layer, terms, activate, out);
}

void norm(View x, View out) {
    HWY_DYNAMIC_DISPATCH(run_norm)(x, out);
}

void move_rows(Picked x, View out, const int* to, bool add) {
    HWY_DYNAMIC_DISPATCH(run_move_rows)(x, out, to, add);
}

void attend(View x, const float* points, int head, View out) {
    HWY_DYNAMIC_DISPATCH(run_attend)(x, points, head, out);
}

const char* instruction_set() {
    return HWY_DYNAMIC_DISPATCH(target_name)();
}

} // namespace ramify::kernels
#endif
