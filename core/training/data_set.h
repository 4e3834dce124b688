#pragma once

#include "core/io/files.h"
#include "core/model/skeleton.h"

#include <functional>

namespace ramify {

using Notify = std::function<void(const std::string&)>;

/// The junction view of one file.
struct Subject {
    Path path;
    Graph graph;

    /// The file's name up to its first '-'. Scans of one person stay on one side of a split.
    std::string person() const;
};

/// Reads a folder, without isolated nodes and self-loops. Tells `notify` of each file that it skips, and why.
/// Throws Error if none is left.
std::vector<Subject> load_subjects(const Path& folder, const std::optional<RuleSet>& rules,
                                   const Notify& notify);

/// Moves about a tenth of the people out of `subjects` and returns them. Needs two people to move any.
std::vector<Subject> hold_out(std::vector<Subject>& subjects);

/// The labels that occur, an Omega that forbids the pairs that never meet, and the structure that all share.
RuleSet propose_rules(const std::vector<Subject>& subjects);

/// All of the anatomy but the censuses. Throws Error for labels that `rules` lacks and for mixed units.
Anatomy survey(const std::vector<Subject>& subjects, const RuleSet& rules);

/// Centred, and all scaled alike by the anatomy's size. Leaves out graphs with a label that the anatomy
/// lacks.
std::vector<Skeleton> to_skeletons(const std::vector<Subject>& subjects, const Anatomy& anatomy,
                                   const RuleSet& rules);

} // namespace ramify
