#include "core/sampling/mismatch.h"

#include "core/model/skeleton.h"

#include <boost/algorithm/string/join.hpp>

namespace ramify {
namespace {

std::optional<std::string> foreign_labels(const Graph& view, const RuleSet& rules) {
    constexpr std::size_t most_named = 5;
    std::vector<std::string> unknown = unknown_labels(view, rules);
    if (unknown.empty()) {
        return std::nullopt;
    }
    if (unknown.size() > most_named) {
        unknown.resize(most_named);
        unknown.emplace_back("…");
    }
    return "The rules do not know these labels: " + boost::join(unknown, ", ") +
           ". Is this the right model for this anatomy?";
}

std::optional<std::string> wrong_size(const Graph& view, const Frame& frame, const Anatomy& anatomy) {
    constexpr double tolerance = 2.5;
    const double ratio = frame.size / anatomy.size;
    const bool other_unit = !view.unit.empty() && view.unit != anatomy.unit;
    if (other_unit || (ratio < tolerance && ratio > 1 / tolerance)) {
        return std::nullopt;
    }
    return "The graph is about " + std::to_string(std::lround(std::max(ratio, 1 / ratio))) + " times " +
           (ratio > 1 ? "larger" : "smaller") +
           " than the model's anatomy. Is it another anatomy, a part of one" +
           (anatomy.unit.empty() ? "" : ", or not in " + anatomy.unit) + "?";
}

/// Compares where each label lies with where the model expects it.
std::optional<std::string> wrong_orientation(const Graph& view, const Frame& frame, const Anatomy& anatomy,
                                             const RuleSet& rules) {
    const Skeleton skeleton = to_skeleton(view, frame, model_labels(view, anatomy, rules));
    std::vector<Vec3> sums(anatomy.labels.size(), Vec3::Zero());
    std::vector<int> counts(anatomy.labels.size());
    for (const Skeleton::Link& link : skeleton.links) {
        if (link.label != none) {
            sums[link.label] +=
                (skeleton.points[link.source] + skeleton.points[link.target]).cast<double>() / 2;
            ++counts[link.label];
        }
    }
    Vec3 agreement = Vec3::Zero();
    Vec3 expected = Vec3::Zero();
    for (int label = 0; label < anatomy.label_count(); ++label) {
        if (counts[label] > 0) {
            agreement += (sums[label] / counts[label]).cwiseProduct(anatomy.labels[label].centre);
            expected += anatomy.labels[label].centre.cwiseAbs2();
        }
    }
    for (int axis = 0; axis < 3; ++axis) {
        // Along an axis on which the labels hardly differ, they cannot tell which way is which.
        if (expected[axis] > 1 && agreement[axis] < 0.1 * expected[axis]) {
            return std::string("The labels lie the wrong way along ") + "xyz"[axis] +
                   ". Is the graph turned or mirrored" +
                   (anatomy.space.empty()
                        ? "?"
                        : ", or its space not given? The model reads it as " + anatomy.space + ".");
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string> unusual_node_count(int nodes, const Anatomy& anatomy, double tolerance) {
    const auto [fewest, most] = anatomy.node_range();
    if (nodes * tolerance >= fewest && nodes <= most * tolerance) {
        return std::nullopt;
    }
    return "The model was trained on graphs of " + std::to_string(fewest) + " to " + std::to_string(most) +
           " junctions and ends, not " + std::to_string(nodes) + ", so the result may not be anatomical.";
}

std::vector<std::string> mismatches(const Graph& view, const Anatomy& anatomy, const RuleSet& rules) {
    if (view.node_count() < 2) {
        return {};
    }
    const Frame frame = Frame::around(view, anatomy.space);
    std::vector<std::string> found;
    for (const auto& sentence : {foreign_labels(view, rules), wrong_size(view, frame, anatomy),
                                 wrong_orientation(view, frame, anatomy, rules),
                                 unusual_node_count(view.node_count(), anatomy, 2)}) {
        if (sentence) {
            found.push_back(*sentence);
        }
    }
    return found;
}

} // namespace ramify
