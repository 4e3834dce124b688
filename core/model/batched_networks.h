#pragma once

#include "core/model/networks.h"

namespace ramify {

/// Joins the calls that arrive from many threads while `device` is busy into one call, so that a GPU gets
/// many graphs at a time from samplers that each know of one. When `device` throws std::bad_alloc, the batch
/// is halved, and stays that small; a single graph that does not fit is an Error.
std::unique_ptr<Networks> make_batched(std::unique_ptr<Networks> device);

} // namespace ramify
