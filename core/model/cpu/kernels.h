#pragma once

#include "core/model/weights.h"

#include <cstddef>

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

/// out = x·layer, through silu if `activate`. The layer's outputs are a multiple of 16.
void linear(View x, const Layer& layer, bool activate, View out);

/// In place. The columns of these two are a multiple of 16.
void silu(View x);
void norm(View x, View out);

/// For each i below `count`, copies or adds row from[i] of x to row to[i] of out. A null list means i itself.
void move_rows(View x, const int* from, View out, const int* to, int count, bool add);

/// All heads of `attention` for one graph; `points` has three floats for each row.
void attend(View x, const float* points, View out);

/// The instruction set in use, such as "AVX2".
const char* instruction_set();

} // namespace ramify::kernels
