#include "core/io/volume/mask_file.h"
#include "tests/mask/volume_files.h"
#include "tests/support/graphs.h"

#include <QtTest/QTest>

using namespace ramify;
using namespace ramify::test;

namespace {

const std::array<std::string, 3> encodings{"raw", "gzip", "ascii"};

NiftiStyle draw_style(Random& random) {
    return {random.chance(0.5), random.chance(0.5),  random.chance(0.3),
            random.chance(0.3), 3 + random.below(3), 16 * random.below(3)};
}

QString refusal(const std::string& bytes) {
    return error_of([&] { parse_mask(bytes, "f"); });
}

std::string replaced(std::string text, const std::string& part, const std::string& by) {
    return text.replace(text.find(part), part.size(), by);
}

/// Sets one voxel to 7, in the volume and in the mask that is returned.
Mask change_a_voxel(Volume& volume, Random& random) {
    const Voxel& size = volume.size;
    const int i = random.below(volume.values.size());
    volume.values[i] = 7;
    return {{.size = size}, {{i % size.x(), i / size.x() % size.y(), i / size.x() / size.y(), 1, 7}}};
}

const std::string layered_segmentation =
    "NRRD0004\ntype: unsigned char\ndimension: 4\nspace: left-posterior-superior\nsizes: 2 3 1 1\n"
    "space directions: none (1,0,0) (0,1,0) (0,0,1)\nkinds: list domain domain domain\nencoding: ascii\n"
    "Segment0_ID:=Segment_1\nSegment0_LabelValue:=1\nSegment0_Layer:=0\nSegment0_Name:=BA\n"
    "Segment1_ID:=Segment_2\nSegment1_LabelValue:=1\nSegment1_Layer:=1\nSegment1_Name:=left PCA\n\n";

} // namespace

class VolumeTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private slots:
    void every_kind_of_nifti_file_reads_right() {
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const Volume volume = Volume::draw(random);
            const std::string file = nifti_file(volume, draw_style(random));
            QVERIFY(volume.is_held_by(parse_mask(file, "f")));
            QVERIFY(
                volume.is_held_by(parse_mask(gzipped(file.substr(0, 100)) + gzipped(file.substr(100)), "f")));
            VERIFY_CONTAINS(refusal(file.substr(0, 4 + random.below(file.size() - 4))),
                            "f: the file is cut off");
            const std::string packed = gzipped(file);
            VERIFY_CONTAINS(refusal(packed.substr(0, 1 + random.below(packed.size() - 1))),
                            "f: the file is cut off");
        }
    }

    void every_kind_of_nrrd_file_reads_right() {
        Random random(2);
        for (int trial = 0; trial < 500; ++trial) {
            const Volume volume = Volume::draw(random);
            const std::string& encoding = encodings[trial % 3];
            const std::string file =
                nrrd_file(volume, encoding, std::array{"RAS", "LAS", "LPS"}[random.below(3)]);
            QVERIFY(volume.is_held_by(parse_mask(file, "f")));
            const int spare = encoding == "ascii" ? 4 : 0; // Its last number may lose a digit unseen.
            QVERIFY(refusal(file.substr(0, random.below(file.size() - spare))).startsWith("f:"));
        }
    }

    void rewriting_changes_the_added_voxels_and_no_other_byte() {
        Random random(3);
        for (int trial = 0; trial < 60; ++trial) {
            Volume volume = Volume::draw(random);
            const NiftiStyle style = draw_style(random);
            const std::string& encoding = encodings[trial % 3];
            write_file(scratch_ / "a.nii.gz", gzipped(nifti_file(volume, style)));
            write_file(scratch_ / "a.nrrd", nrrd_file(volume, encoding));
            const Mask added = change_a_voxel(volume, random);
            rewrite_mask(scratch_ / "a.nii.gz", scratch_ / "b.nii", added);
            QCOMPARE(read_file(scratch_ / "b.nii"), nifti_file(volume, style));
            rewrite_mask(scratch_ / "a.nrrd", scratch_ / "a.nrrd", added);
            QCOMPARE(read_file(scratch_ / "a.nrrd"), nrrd_file(volume, encoding));
        }
        VERIFY_CONTAINS(error_of([&] { rewrite_mask(scratch_ / "a.nrrd", scratch_ / "c.nii", {}); }),
                        "must end in .nrrd");
    }

    void a_detached_header_finds_its_voxels_and_gets_a_copy_of_them() {
        Random random(4);
        Volume volume;
        const std::string voxels = "a line\nskip" + volume.voxels();
        write_file(scratch_ / "my voxels.bin", voxels);
        for (const char* skip : {"line skip: 1\nbyte skip: 4\n", "byteskip: -1\n"}) {
            write_file(scratch_ / "d.nhdr", nrrd_header(volume, "raw") + skip + "data file: my voxels.bin\n");
            QVERIFY(volume.is_held_by(read_mask(scratch_ / "d.nhdr")));
        }
        rewrite_mask(scratch_ / "d.nhdr", scratch_ / "e.nhdr", change_a_voxel(volume, random));
        QVERIFY(volume.is_held_by(read_mask(scratch_ / "e.nhdr")));
        QCOMPARE(read_file(scratch_ / "my voxels.bin"), voxels);
        std::filesystem::remove(scratch_ / "e.raw");
        VERIFY_CONTAINS(error_of([&] { read_mask(scratch_ / "e.nhdr"); }),
                        "e.nhdr: its data file e.raw: cannot read");
    }

    void a_saved_mask_reads_back_with_its_grid_and_names() {
        Random random(5);
        for (const char* name : {"s.nii", "s.NII.gz", "s.nrrd"}) {
            Volume volume = Volume::draw(random);
            volume.type = stored_types[4];
            volume.values[0] = random.chance(0.5) ? -5 : 70'000;
            Mask mask = parse_mask(nifti_file(volume), "f");
            mask.names = {{1, "thin"}, {60, "a <name>: größer"}};
            save_mask(scratch_ / name, mask);
            QVERIFY(volume.is_held_by(read_mask(scratch_ / name)));
            QVERIFY(read_mask(scratch_ / name).names == mask.names);
            QVERIFY(read_grid(scratch_ / name).axes.isApprox(mask.grid.axes, 1e-6));
            if (name == std::string("s.nii")) { // Programs that prefer the qform must find the same.
                QVERIFY(
                    volume.is_held_by(parse_mask(read_file(scratch_ / name).replace(254, 1, 1, '\0'), "f")));
            }
        }
    }

    void slicers_layers_become_one_value_for_each_segment() {
        write_file(scratch_ / "l.seg.nrrd", layered_segmentation + "1 1 0 1 0 0");
        Mask mask = read_mask(scratch_ / "l.seg.nrrd");
        QVERIFY((mask.runs == std::vector<VoxelRun>{{0, 0, 0, 1, 1}, {1, 0, 0, 1, 2}}));
        QCOMPARE(values_in(mask)[1].name, "left PCA");
        QCOMPARE(read_mask(scratch_ / "l.seg.nrrd", {parse_values("2")}).voxel_count(), 2);
        mask.runs = {{2, 0, 0, 1, 2}};
        rewrite_mask(scratch_ / "l.seg.nrrd", scratch_ / "m.seg.nrrd", mask);
        QCOMPARE(read_file(scratch_ / "m.seg.nrrd"), layered_segmentation + "1 1 0 1 0 1");
    }

    void a_volume_without_an_orientation_keeps_its_spacing_and_says_so() {
        const Mask mask =
            parse_mask("NRRD0001\r\ntype: int\r\ndimension: 2\r\nsizes: 2 1\r\nspacings: 2 3\r\n"
                       "units: \"um\" \"um\"\r\nencoding: text\r\n\r\n0 1\r\n",
                       "f");
        QCOMPARE(mask.grid.space, "");
        QVERIFY(mask.grid.position({1, 1, 0}).isApprox(Vec3(0.002, 0.003, 0)));
    }

    void a_background_of_nan_is_background() {
        Volume volume{.type = stored_types[8]};
        std::ranges::replace(volume.values, 0, NAN);
        QVERIFY(Volume().is_held_by(parse_mask(nifti_file(volume), "f")));
    }

    void what_is_no_mask_is_refused_with_the_cause() {
        Volume grey{.size = {16, 16, 16}, .values = std::vector<double>(4096)};
        VERIFY_CONTAINS(refusal(nifti_file(grey)), "the mask is empty");
        Random random(6);
        std::ranges::generate(grey.values, [&] { return random.below(200); });
        VERIFY_CONTAINS(refusal(nifti_file(grey)), "grey values");
        grey.type = stored_types[8];
        grey.values[0] = 0.25;
        VERIFY_CONTAINS(refusal(nifti_file(grey)), "threshold it first");
        VERIFY_CONTAINS(refusal(nifti_file({.size = {2048, 2048, 513}})), "2^31");
        VERIFY_CONTAINS(refusal(nifti_file({.spacing = {1, 0, 1}}).replace(252, 1, 1, '\0')), "orientation");
        VERIFY_CONTAINS(refusal(nifti_file({}, {.dimensions = 4}).replace(48, 1, 1, '\3')),
                        "several volumes");
        VERIFY_CONTAINS(refusal(replaced(nifti_file({}), "n+1", "ni1")), "two-file");
        VERIFY_CONTAINS(refusal("<html>"), "neither");
        VERIFY_CONTAINS(refusal(""), "f: the file is empty");
        std::string packed = gzipped(nifti_file({}));
        ++packed[packed.size() - 6];
        VERIFY_CONTAINS(refusal(packed), "damaged");

        const std::string nrrd = nrrd_file({}, "ascii");
        VERIFY_CONTAINS(refusal(replaced(nrrd, "3 2 2", "2048 2048 513")),
                        "f:6: the volume has more than 2^31");
        VERIFY_CONTAINS(refusal(replaced(nrrd, "3 2 2", "3 2")), "f:6: expected 3 numbers, found 2");
        VERIFY_CONTAINS(refusal(replaced(nrrd, "ascii", "bzip2")), "f:9: this encoding");
        VERIFY_CONTAINS(refusal(replaced(nrrd, "type: uchar\n", "")), "no \"type\"");
        VERIFY_CONTAINS(refusal(replaced(nrrd, "\n\n0", "\n\nx")), "\"x\" among the voxels");
        VERIFY_CONTAINS(refusal(nrrd + "1"), "more voxels");
    }
};

QTEST_APPLESS_MAIN(VolumeTest)
#include "volume_test.moc"
