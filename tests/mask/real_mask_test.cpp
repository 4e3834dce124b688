#include "core/io/graph_file.h"
#include "core/io/volume/mask_file.h"
#include "core/sampling/repair.h"
#include "tests/mask/damage.h"
#include "tests/mask/shapes.h"
#include "tests/support/models.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

/// Real segmentations. The figures that it prints are those of docs/masks.md.
class RealMaskTest : public QObject {
    Q_OBJECT

    const Path data_ = RAMIFY_DATA;

    Mask mask(const QString& name) const {
        return read_mask(data_ / "masks" / (name.toStdString() + ".nii.gz"));
    }

    static const RuleSet& rules(const std::string& model) { return shipped(model).model().rules; }

    static void airway_rows() {
        QTest::addColumn<QString>("listed");
        QTest::newRow("airway-aeropath1") << "train/aeropath1-expert";
        QTest::newRow("airway-medmpd1-ras") << "test/medmpd1";
        QTest::newRow("airway-medrad3-thick-slices") << "test/medrad3";
    }

    /// The share of the branches whose label the model gives back.
    static double restored_share(const Graph& labelled, const Graph& restored) {
        const JunctionView view = junction_view(labelled);
        const auto is_right = [&](const std::vector<int>& chain) {
            const int middle = chain[chain.size() / 2];
            return labelled.edges[middle].label == restored.edges[middle].label;
        };
        return 1.0 * std::ranges::count_if(view.original_edges, is_right) / view.graph.edge_count();
    }

private slots:
    void initTestCase() {
        if (!std::filesystem::exists(data_)) {
            QSKIP("the data sets are not at " RAMIFY_DATA);
        }
    }

    void an_airway_has_the_listed_ends_and_becomes_one_valid_tree_data() { airway_rows(); }

    void an_airway_has_the_listed_ends_and_becomes_one_valid_tree() {
        QFETCH(QString, listed);
        const Graph traced = graph_of(mask(QTest::currentDataTag()), {});
        const std::vector<Vec3> ends = nodes_of_degree(traced, 1);
        const std::vector<Vec3> listed_ends =
            nodes_of_degree(load_graph(data_ / "airway" / (listed.toStdString() + ".graphml")).graph, 1);
        const double true_share = share_near(ends, listed_ends, 4);
        const double found_share = share_near(listed_ends, ends, 4);
        qInfo("%.3f of the ends are listed, %.3f of the listed are found", true_share, found_share);
        QCOMPARE_GE(std::min(true_share, found_share), 0.8);

        const Graph labelled = label(shipped(airway_name), rules(airway_name), traced).graph;
        const Graph tree = repair(shipped(airway_name), rules(airway_name), labelled, {}).graph;
        QCOMPARE(betti(tree), std::pair(1, 0));
        QVERIFY(check(tree, rules(airway_name)).empty());
    }

    void erased_gaps_are_mended_data() { airway_rows(); }

    void erased_gaps_are_mended() {
        const Mask whole = mask(QTest::currentDataTag());
        Matches matches;
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Damage damage(whole, 20, 5, seed);
            QCOMPARE(damage.gaps.size(), 20);
            const Graph traced = graph_of(damage.mask, rules(airway_name));
            matches += damage.score(repair(shipped(airway_name), rules(airway_name), traced, {}).graph);
        }
        qInfo("F1 %.3f: %d right, %d wrong, %d missed", matches.f1(), matches.right, matches.wrong,
              matches.missed);
        QCOMPARE_GE(matches.f1(), 0.85);
        QEXPECT_FAIL("airway-medrad3-thick-slices", "In coarse voxels an island looks like a stub", Continue);
        QCOMPARE_GE(matches.f1(), 0.9);
    }

    void a_circle_has_all_its_labels_and_gets_them_back_data() {
        QTest::addColumn<QStringList>("names");
        QTest::newRow("whole scans") << QStringList{"ct_001", "ct_002", "ct_004", "ct_005",
                                                    "ct_006", "ct_007", "ct_008"};
        QTest::newRow("tight crops") << QStringList{"ct_roi_014", "mr_roi_003"};
    }

    void a_circle_has_all_its_labels_and_gets_them_back() {
        QFETCH(QStringList, names);
        double restored = 0;
        for (const QString& name : names) {
            const Mask volume = mask("topcow_" + name);
            const Graph traced = graph_of(volume, rules(circle_name));
            for (const auto& [value, label] : labels_for(volume, rules(circle_name))) {
                QVERIFY2(rules(circle_name).find(label) != none && branch_labels(traced).contains(label),
                         label.c_str());
            }
            Graph bare = traced;
            std::ranges::for_each(bare.edges, [](Edge& edge) { edge.label.clear(); });
            const Sample labelled = label(shipped(circle_name), rules(circle_name), bare);
            QVERIFY2(labelled.warnings.empty(),
                     labelled.warnings.empty() ? "" : labelled.warnings[0].c_str());
            restored += restored_share(traced, labelled.graph) / names.size();
        }
        qInfo("%.3f of the branches get their label back", restored);
        QCOMPARE_GE(restored, 0.9);
    }

    void a_broken_carotid_is_flagged_and_a_missing_a1_is_not_invented() {
        const Graph traced = graph_of(mask("topcow_mr_roi_003"), rules(circle_name));
        QVERIFY(std::ranges::any_of(check(traced, rules(circle_name)), [&](const Violation& violation) {
            return violation.rule == Rule::one_piece && traced.edges[violation.edges[0]].label == "L-ICA";
        }));
        const Graph completed = complete(shipped(circle_name), rules(circle_name), traced, {}).graph;
        std::set<int> carotid;
        for (const Edge& edge : completed.edges) {
            if (edge.label == "L-ICA" || edge.label == "L-MCA") {
                carotid.insert({edge.source, edge.target});
            }
        }
        for (const Edge& edge : completed.edges) {
            QVERIFY(edge.label != "L-ACA" ||
                    !(carotid.contains(edge.source) || carotid.contains(edge.target)));
        }
    }
};

QTEST_APPLESS_MAIN(RealMaskTest)
#include "real_mask_test.moc"
