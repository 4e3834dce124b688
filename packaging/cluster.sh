#!/usr/bin/env bash
# cluster.sh [CMAKE OPTIONS]: builds `ramify` without Qt and VTK into build-cluster/, holds LibTorch against the CPU
# kernels, and runs the benchmark. Name LibTorch and the other libraries with -DCMAKE_PREFIX_PATH.
# RAMIFY_DEVICE is cuda where there is a GPU, else cpu. RAMIFY_BENCHMARK lists groups of rows; set it empty for none.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build-cluster
export RAMIFY_DEVICE=${RAMIFY_DEVICE:-$(nvidia-smi -L >/dev/null 2>&1 && echo cuda || echo cpu)}
read -ra groups <<<"${RAMIFY_BENCHMARK-generate amend}"

cmake -S "$root" -B "$build" -DRAMIFY_WINDOW=OFF -DRAMIFY_VTK=OFF -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF "$@"
cmake --build "$build" --parallel "$(nproc)"
"$build/checks/compare_devices" "$RAMIFY_DEVICE"
((${#groups[@]} == 0)) || "$build/checks/command_benchmark" "${groups[@]}"
