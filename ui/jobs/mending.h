#pragma once

#include "ui/jobs/jobs.h"

// The jobs in which the model works on the document's own graph. None brings back a rejected link.
namespace ramify {

/// Offers the links that it finds. With `draw`, it goes on through a few seeds until they differ from those
/// on offer.
void start_completion(Jobs& jobs, CompleteOptions options);

/// Offers the likeliest link out of a loose fragment, beside the links that are on offer already.
void start_joining(Jobs& jobs, const Violation& fragment, CompleteOptions options);

void start_repair(Jobs& jobs, CompleteOptions options);
void start_labelling(Jobs& jobs);

/// Draws the selected edges anew, and selects what took their place.
void start_regeneration(Jobs& jobs, std::uint64_t seed);

} // namespace ramify
