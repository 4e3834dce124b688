#pragma once

#include "core/sampling/sampler.h"

#include <map>

namespace ramify::test {

inline const Denoiser& shipped(const std::string& name) {
    static std::map<std::string, Denoiser> loaded;
    if (!loaded.contains(name)) {
        loaded.emplace(name, Denoiser(load_model(name), Device::cpu));
    }
    return loaded.at(name);
}

inline Graph sample_of(const std::string& name, const GenerateOptions& options = {}) {
    return generate(shipped(name), shipped(name).model().rules, options).graph;
}

inline Watcher recorder(Trajectory& trajectory) {
    return {.on_start = [&](const Graph& start) { trajectory.start = start; },
            .on_step = [&](const Step& step, double /*progress*/) { trajectory.steps.push_back(step); }};
}

inline long count_of(Rule rule, const Graph& graph, const RuleSet& rules) {
    return std::ranges::count(check(graph, rules), rule, &Violation::rule);
}

} // namespace ramify::test
