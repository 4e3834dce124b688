#pragma once

#include "ui/panels/fact_table.h"
#include "ui/panels/plot.h"

namespace ramify {

class Document;
struct Graph;

/// The attributes of the one thing that is selected, or what several have in common. Quick at any size.
Facts facts_of_selection(const Document& document);

struct Inspection {
    Facts facts;
    std::vector<Series> histograms; ///< In the order of histogram_titles().
};

/// Walks the whole graph, so it belongs in the background.
Inspection inspect(const Graph& graph);

QStringList histogram_titles();

} // namespace ramify
