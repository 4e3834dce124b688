#include "core/io/graph_file.h"
#include "core/io/volume/mask_file.h"
#include "tests/mask/shapes.h"
#include "tests/support/program.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

class MaskRepairTest : public QObject, Program {
    Q_OBJECT

    const Mask broken_ = mask_of({{{0, 0, 35}, {0, 0, 0}, 2.5, 255},
                                  {{0, 0, -9}, {0, 0, -35}, 2.5, 255},
                                  {{20, 20, 0}, {20, 20, 0}, 1, 255}},
                                 Vec3::Ones());

private slots:
    void initTestCase() {
        make_folder(scratch_ / "in");
        save_mask(scratch_ / "in/a.nii", broken_);
    }

    void repair_adds_the_bridge_and_changes_nothing_else() {
        const Outcome outcome = ramify("repair in/a.nii --model airway --out new/a.nii");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out, "new/a.nii: drew 1 link");
        VERIFY_CONTAINS(outcome.out, "not in the mask: dropped 1 small fragment");
        const Mask mended = read_mask(scratch_ / "new/a.nii");
        QCOMPARE(betti(graph_of(mended, {})), std::pair(2, 0));
        const std::string before = read_file(scratch_ / "in/a.nii");
        const std::string after = read_file(scratch_ / "new/a.nii");
        QCOMPARE(after.size(), before.size());
        std::int64_t changed = 0;
        for (std::size_t i = 0; i < before.size(); ++i) {
            changed += before[i] == after[i] ? 0 : 1;
        }
        QCOMPARE(changed, mended.voxel_count() - broken_.voxel_count());
        QCOMPARE(values_in(mended).size(), 1);
    }

    void a_folder_of_masks_gives_a_folder_of_masks() {
        QCOMPARE(ramify("repair in --model airway --out folder").status, 0);
        QCOMPARE_GT(read_mask(scratch_ / "folder/a.nii").voxel_count(), broken_.voxel_count());
    }

    void a_link_never_takes_the_voxels_of_another_structure() {
        const Mask two = mask_of({{{0, 0, 35}, {0, 0, 0}, 2.5, 1},
                                  {{0, 0, -9}, {0, 0, -35}, 2.5, 1},
                                  {{-9, 0, -4}, {9, 0, -4}, 0.5, 2}},
                                 Vec3::Ones());
        save_mask(scratch_ / "two.nii", two);
        const Outcome outcome = ramify("repair two.nii --values 1 --model airway --out two.nii");
        VERIFY_CONTAINS(outcome.out, "drew 1 link");
        VERIFY_CONTAINS(outcome.messages, "of other values, which are kept");
        QCOMPARE(values_in(read_mask(scratch_ / "two.nii")).at(1).voxels, values_in(two).at(1).voxels);
    }

    void a_lossy_output_never_replaces_its_input() {
        const std::string before = read_file(scratch_ / "in/a.nii");
        QCOMPARE(ramify("convert in/a.nii g.csv").status, 0);
        for (const char* command :
             {"label in/a.nii --model airway --out in/a.nii", "convert g_nodes.csv g.csv",
              "complete g.csv --model airway --out g_edges.csv"}) {
            VERIFY_CONTAINS(ramify(command).messages, "this is the input");
        }
        QVERIFY(read_file(scratch_ / "in/a.nii") == before);
    }

    void labels_and_their_absence_outlast_a_volume() {
        for (const char* file : {"named.nii", "named.nrrd"}) {
            for (const char* second : {"", "vein"}) {
                const Graph graph{.nodes = {{"a", {0, 0, 0}}, {"b", {20, 0, 0}}, {"c", {20, 20, 0}}},
                                  .edges = {{0, 1, "vein", 1}, {1, 2, second, 1}}};
                save_graph(scratch_ / file, graph);
                const auto labels = branch_labels(load_graph(scratch_ / file).graph);
                QCOMPARE(std::set(labels.begin(), labels.end()), (std::set<std::string>{"vein", second}));
            }
        }
    }

    void another_format_is_refused_and_nothing_is_written() {
        const Outcome outcome = ramify("repair in/a.nii --model airway --out other/a.nrrd");
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.messages, "must end in .nii or .nii.gz");
        QVERIFY(!std::filesystem::exists(scratch_ / "other"));
    }
};

QTEST_APPLESS_MAIN(MaskRepairTest)
#include "mask_repair_test.moc"
