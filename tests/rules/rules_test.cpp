#include "core/graph/measures.h"
#include "core/io/rule_file.h"
#include "core/model/random.h"
#include "core/rules/projector.h"
#include "tests/support/graphs.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

/// The paper's Equation 1, spelled out: the sum, over each node and each two of its edges, of the norm of
/// (one-hot ⊗ one-hot) ⊙ Omega. Zero for a valid graph.
double equation_one(const Graph& graph, const Eigen::MatrixXd& omega) {
    const auto one_hot = [&](const Edge& edge, int node) {
        Eigen::VectorXd vector = Eigen::VectorXd::Zero(omega.rows());
        if ((edge.source == node || edge.target == node) && !edge.label.empty()) {
            vector[edge.label[0] - 'a'] = 1;
        }
        return vector;
    };
    double sum = 0;
    for (int node = 0; node < graph.node_count(); ++node) {
        for (const Edge& i : graph.edges) {
            for (const Edge& j : graph.edges) {
                sum += &i == &j
                           ? 0
                           : (one_hot(i, node) * one_hot(j, node).transpose()).cwiseProduct(omega).norm();
            }
        }
    }
    return sum;
}

int degree_of(const Graph& graph, int node) {
    int degree = 0;
    for (const Edge& edge : graph.edges) {
        degree += (edge.source == node ? 1 : 0) + (edge.target == node ? 1 : 0);
    }
    return degree;
}

/// Random rules, and a random graph that may break them already.
struct Case {
    RuleSet rules;
    Eigen::MatrixXd omega;
    Graph graph;

    explicit Case(Random& random) : graph(graph_of(2 + random.below(8), {})) {
        const int labels = 1 + random.below(5);
        const double density = random.uniform();
        omega = Eigen::MatrixXd::Zero(labels, labels);
        for (int a = 0; a < labels; ++a) {
            rules.labels.push_back({std::string(1, static_cast<char>('a' + a))});
            for (int b = 0; b <= a; ++b) {
                const bool forbidden = random.chance(a == b ? density / 4 : density);
                rules.omega.set(a, b, forbidden);
                omega(a, b) = omega(b, a) = forbidden ? 1 : 0;
            }
        }
        rules.structure.acyclic = random.chance(0.4);
        if (random.chance(0.3)) {
            rules.structure.max_degree = 1 + random.below(4);
        }
        for (int edges = random.below(4); edges > 0; --edges) {
            graph.edges.push_back({node(random), node(random), name(label(random))});
        }
    }

    int node(Random& random) const { return random.below(graph.nodes.size()); }
    int label(Random& random) const { return random.below(rules.labels.size() + 1) - 1; }
    std::string name(int label) const { return label == none ? "" : rules.labels[label].name; }

    /// The rule that adding the edge would break, found by trying it.
    std::optional<Rule> broken_by(const Edge& edge) const {
        Graph after = graph;
        after.edges.push_back(edge);
        if (rules.structure.acyclic && measure(after).cycles > measure(graph).cycles) {
            return Rule::cycle;
        }
        if (std::max(degree_of(after, edge.source), degree_of(after, edge.target)) >
            rules.structure.max_degree.value_or(1000)) {
            return Rule::degree;
        }
        return equation_one(after, omega) > equation_one(graph, omega) ? std::optional(Rule::omega)
                                                                       : std::nullopt;
    }
};

std::vector<std::string> problems(const Graph& graph, const RuleSet& rules) {
    std::vector<std::string> lines;
    for (const Violation& violation : check(graph, rules)) {
        lines.push_back(describe(graph, violation));
    }
    return lines;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void projector_and_checker_agree_with_equation_one() {
        Random random(1);
        int relabelled = 0;
        int rejected = 0;
        for (int trial = 0; trial < 400; ++trial) {
            Case given(random);
            Projector projector(given.graph, given.rules);
            for (int proposal = 0; proposal < 12; ++proposal) {
                const int source = given.node(random);
                const int target = given.node(random);
                const int k = random.below(5);
                const auto draws = projector.propose(source, target, k, [&] { return given.label(random); });
                for (const Draw& draw : draws) {
                    const std::optional<Rule> expected =
                        given.broken_by({source, target, given.name(draw.label)});
                    QCOMPARE(draw.conflict ? std::optional(draw.conflict->rule) : std::nullopt, expected);
                    const bool goes_on = expected == Rule::omega && &draw - draws.data() < k;
                    QCOMPARE(&draw != &draws.back(), goes_on);
                    if (expected == Rule::omega) {
                        const Edge& culprit = given.graph.edges[draw.conflict->edge];
                        QVERIFY(degree_of({.edges = {culprit}}, source) +
                                    degree_of({.edges = {culprit}}, target) >
                                0);
                        QCOMPARE(given.omega(draw.label, culprit.label[0] - 'a'), 1.0);
                    }
                }
                if (draws.back().conflict) {
                    ++rejected;
                } else {
                    given.graph.edges.push_back({source, target, given.name(draws.back().label)});
                    relabelled += draws.size() > 1 ? 1 : 0;
                }
                QCOMPARE(std::ranges::count(check(given.graph, given.rules), Rule::omega, &Violation::rule) >
                             0,
                         equation_one(given.graph, given.omega) > 0);
            }
        }
        QVERIFY(relabelled > 100 && rejected > 100);
    }

    void a_cycle_is_blamed_on_an_edge_that_lies_on_it() {
        const RuleSet rules;
        const Projector projector(graph_of(5, {{0, 4, ""}, {0, 1, ""}, {1, 2, ""}}), rules);
        QCOMPARE(projector.first_edge_towards(0, 2), 1);
        QCOMPARE(projector.first_edge_towards(0, 3), none);
    }

    void artery_rules_name_each_problem() {
        const Graph graph =
            graph_of(8, {{0, 1, "BA"}, {1, 2, "L-ACA"}, {1, 3, "L-PCA"}, {4, 5, "L-PCA"}, {0, 6, "stent"}});
        QCOMPARE(problems(graph, load_rules("circle-of-willis")),
                 (std::vector<std::string>{
                     "BA n0–n1 may not meet L-ACA n1–n2 at n1", "L-PCA n1–n3 may not meet L-ACA n1–n2 at n1",
                     "The fragment with L-PCA n4–n5 is not connected to a source",
                     "Node n7 is not connected to a source", "L-PCA n4–n5 is apart from the rest of L-PCA"}));
    }

    void airway_rules_name_each_problem() {
        RuleSet rules = load_rules("airway");
        rules.structure.max_degree = 2;
        const Graph graph = graph_of(4, {{0, 1, "trunk"}, {1, 2, "thick"}, {2, 1, "thick"}});
        QCOMPARE(problems(graph, rules),
                 (std::vector<std::string>{"thick n2–n1 closes a cycle", "Node n1 has 3 edges, too many",
                                           "Node n3 is not connected to the rest"}));
    }

    void labels_are_found_in_any_case_and_by_number() {
        const RuleSet rules = load_rules("circle-of-willis");
        QCOMPARE(rules.labels[rules.find("l-pcom")].name, "L-Pcom");
        QCOMPARE(rules.labels[rules.find("10.0")].name, "Acom");
        QCOMPARE(rules.find("15"), rules.find("13"));
        QCOMPARE(rules.find("14"), none);
        QCOMPARE(rules.find(""), none);
    }

    void presets_allow_the_documented_pairs() {
        for (const auto& [name, expected] :
             {std::pair{"circle-of-willis", 23}, {"brain-arteries", 28}, {"airway", 3}}) {
            const RuleSet rules = load_rules(name);
            int allowed = 0;
            for (int a = 0; a < rules.label_count(); ++a) {
                QVERIFY(!rules.omega.forbids(a, a));
                for (int b = 0; b < a; ++b) {
                    allowed += rules.omega.forbids(a, b) ? 0 : 1;
                }
            }
            QCOMPARE(allowed, expected);
        }
    }
};

QTEST_APPLESS_MAIN(RulesTest)
#include "rules_test.moc"
