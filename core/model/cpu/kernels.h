#pragma once

#include "core/model/weights.h"

#include <algorithm>
#include <cstddef>
#include <span>

// The inner loops of the networks, compiled for each family of vector instructions and chosen at run time.
namespace ramify::kernels {

/// A row-major matrix in someone else's memory.
struct View {
    float* data = nullptr;
    int rows = 0;
    int columns = 0;
    int stride = 0;

    float* row(int index) const { return data + static_cast<std::ptrdiff_t>(index) * stride; }
};

/// Rows of a matrix: those that `picks` lists, or all in order if it is null.
struct Picked : View {
    const int* picks = nullptr;

    const float* picked(int index) const { return row(picks != nullptr ? picks[index] : index); }

    /// Up to `most` of the rows, from `first` on.
    Picked part(int first, int most) const {
        const int count = std::clamp(rows - first, 0, most);
        return picks != nullptr ? Picked{{data, count, columns, stride}, picks + first}
                                : Picked{{row(first), count, columns, stride}};
    }
};

/// out = x·layer + the terms, through silu if `activate`. The layer's outputs are a multiple of 16,
/// and `out` has no gaps between its rows.
void linear(View x, const Layer& layer, std::span<const Picked> terms, bool activate, View out);

/// The columns are a multiple of 16.
void norm(View x, View out);

/// Copies or adds row i of x to row to[i] of out. A null list means i itself.
void move_rows(Picked x, View out, const int* to, bool add);

/// One head of `attention` for one graph; `points` has three floats for each row.
void attend(View x, const float* points, int head, View out);

/// The instruction set in use, such as "AVX2".
const char* instruction_set();

} // namespace ramify::kernels
