#include "core/io/branch_table.h"

#include "core/graph/branch_measures.h"
#include "core/io/csv.h"

namespace ramify {

std::string branch_table(const Graph& graph) {
    CsvWriter table;
    for (const char* name :
         {"branch", "label", "from", "to", "length", "chord", "tortuosity", "radius", "unit", "generation",
          "strahler", "angle", "parent", "piece", "terminal", "edges"}) {
        table.text(name);
    }
    table.end_row();
    int number = 0;
    for (const BranchMeasures& branch : measure_branches(graph)) {
        table.number(number++).text(branch.label);
        table.text(graph.nodes[branch.from].id).text(graph.nodes[branch.to].id);
        table.number(branch.length).number(branch.chord).number(branch.tortuosity());
        table.number(branch.radius).text(graph.unit);
        table.number(branch.generation).number(branch.strahler).number(branch.angle);
        table.number(branch.parent == none ? std::nullopt : std::optional<double>(branch.parent));
        table.number(branch.piece).number(branch.terminal ? 1 : 0).number(branch.edges).end_row();
    }
    return table.str();
}

} // namespace ramify
