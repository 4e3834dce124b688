#include "app/cli/batch.h"
#include "app/cli/console.h"
#include "app/cli/report.h"
#include "core/io/rule_file.h"
#include "core/rules/violations.h"

namespace ramify::cli {
namespace {

Json check_file(const Path& file, const RuleSet& rules, const MaskOptions& mask) {
    const Graph graph = load_and_warn(file, {rules, mask});
    Json violations = Json::array();
    for (const Violation& violation : check(graph, rules)) {
        violations.push_back({{"rule", name_of(violation.rule)},
                              {"node", graph.nodes[violation.node].id},
                              {"edges", violation.edges},
                              {"message", describe(graph, violation)}});
    }
    return {{"file", file.string()},
            {"valid", violations.empty()},
            {"violations", violations},
            {"unknown_labels", unknown_labels(graph, rules)}};
}

} // namespace

Status Check::run() const {
    const RuleSet rule_set = load_rules(rules);
    const std::vector<Path> files = input_files(in);
    std::vector<Json> reports(files.size());
    const bool all_good = for_each_file(files, Compute().threads, [&](int index) {
        reports[index] = check_file(files[index], rule_set, mask);
    });
    std::erase(reports, Json());
    const auto valid =
        std::ranges::count_if(reports, [](const Json& report) { return report["valid"] == true; });

    if (json && is_folder(in)) {
        print(std::cout, reports, true);
    } else if (json && all_good) {
        print(std::cout, reports[0], true);
    } else if (!reports.empty()) {
        for (const Json& report : reports) {
            for (const Json& violation : report["violations"]) {
                std::cout << report["file"].get<std::string>() << ": " << violation["rule"].get<std::string>()
                          << ": " << violation["message"].get<std::string>() << '\n';
            }
        }
        std::cout << valid << " of " << counted(reports.size(), "graph") << " valid\n";
    }
    if (!all_good) {
        return bad_input;
    }
    return valid == std::ssize(reports) ? done : rules_violated;
}

} // namespace ramify::cli
