#include "core/sampling/mismatch.h"

#include "core/graph/error.h"
#include "core/sampling/prediction.h"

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

std::string orientation_hint(const Anatomy& anatomy) {
    return "Is it turned or mirrored" +
           (anatomy.space.empty() ? "?"
                                  : ", or not in " + anatomy.space + " and without a `space` that says so?");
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
            return std::string("The labels lie the wrong way along ") + "xyz"[axis] + ". " +
                   orientation_hint(anatomy);
        }
    }
    return std::nullopt;
}

/// How unsure the labeller is of a skeleton with no labels: the mean of −log(chance of its best guess).
double doubt(const Denoiser& denoiser, const Skeleton& skeleton, const EdgeQuestion& question) {
    const Rows answer = predict(denoiser, skeleton, question).rows;
    double sum = 0;
    for (int link = 0; link < skeleton.link_count(); ++link) {
        sum -= std::log(
            std::ranges::max(label_chances(answer.row(link), denoiser.model().anatomy.label_count())));
    }
    return sum / skeleton.link_count();
}

/// A graph without labels has no landmarks, but the labeller is much surer of it once it is the right way up.
std::optional<std::string> better_when_turned(const Denoiser& denoiser, const Graph& view,
                                              const Frame& frame) {
    constexpr double notable_doubt = 0.05;
    constexpr double much_surer = 4;
    constexpr int most_nodes = 1000;
    if (view.edges.size() < 8 || view.node_count() > most_nodes ||
        std::ranges::any_of(view.edges, [](const Edge& edge) { return !edge.label.empty(); })) {
        return std::nullopt;
    }
    const Skeleton given = to_skeleton(view, frame, std::vector(view.edges.size(), none));
    const EdgeQuestion question{candidate_pairs(given.points)};
    const double as_given = doubt(denoiser, given, question);
    // Half turns about each axis, and quarter turns about x, which trade "up is z" for "up is y".
    const std::array<Eigen::Matrix3f, 5> turns{
        Point(-1, -1, 1).asDiagonal(), Point(-1, 1, -1).asDiagonal(), Point(1, -1, -1).asDiagonal(),
        Eigen::Matrix3f{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}, Eigen::Matrix3f{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}};
    const auto much_better = [&](const Eigen::Matrix3f& turn) {
        Skeleton turned = given;
        for (Point& point : turned.points) {
            point = turn * point;
        }
        return much_surer * doubt(denoiser, turned, question) < as_given;
    };
    if (as_given < notable_doubt || std::ranges::none_of(turns, much_better)) {
        return std::nullopt;
    }
    return "The model recognises the graph far better when it is turned. " +
           orientation_hint(denoiser.model().anatomy);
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

void require_deletion_noise(const Model& model) {
    if (model.edge_noise != EdgeNoise::deletion) {
        throw Error("this model was trained with uniform noise, so it can only generate");
    }
}

std::vector<std::string> mismatches(const Graph& view, const Denoiser& denoiser, const RuleSet& rules) {
    const Anatomy& anatomy = denoiser.model().anatomy;
    if (view.node_count() < 2) {
        return {};
    }
    const Frame frame = Frame::around(view, anatomy.space);
    std::vector<std::string> found;
    for (const auto& sentence :
         {foreign_labels(view, rules), wrong_size(view, frame, anatomy),
          wrong_orientation(view, frame, anatomy, rules), better_when_turned(denoiser, view, frame),
          unusual_node_count(view.node_count(), anatomy, 2)}) {
        if (sentence) {
            found.push_back(*sentence);
        }
    }
    return found;
}

} // namespace ramify
