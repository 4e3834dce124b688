#pragma once

#include "core/io/volume/nifti.h"
#include "core/io/volume/nrrd.h"
#include "core/io/volume/voxels.h"
#include "core/model/model_file.h"

// Small files that are read without an error, and that use as much of each format as they can.
namespace ramify::fuzz {

inline std::vector<std::string> graphml_seeds() {
    return {R"(<?xml version="1.0" encoding="utf-8"?><!DOCTYPE graphml>
<graphml><key id="x" for="node" attr.name="X" attr.type="double"/><key id="y" for="all"><default>2</default></key>
<key id="z" for="node" attr.name="pos_z"/><key id="r" for="node" attr.name="radius"/><key id="space" for="graph"/>
<key id="l" for="edge" attr.name="label" attr.type="long"/><key id="a" for="edge" attr.name="radius_avg"/>
<key id="link_confidence" for="edge"/>
<graph><data key="space">ras</data><!-- a comment -->
<edge id="e" source="a" target="b&amp;"><data key="l">3</data><data key="a">0.5</data></edge>
<node id="a"><data key="x">1e1</data><data key="z">1<![CDATA[2]]></data><data key="r"><shape/></data></node>
<node id='b&#38;'><data key="x">-1.5</data><data key="z">+0</data><data key="r">1</data></node>
<edge source="a" target="a"><data key="l">NaN</data><data key="link_confidence">1</data></edge>
</graph></graphml>)"};
}

inline std::vector<std::string> swc_seeds() {
    return {"# ramify unit: um\n# ramify space: LPS\n# ramify type 12: vein\n1 1 0 0 0 4 -1\r\n"
            "3.0\t12 1 2 3.5 NA 2.0 # tip\n2 3 1e1 -2 +3 0.25 1 more\n4,7,5,5,5,1,8\n5;2;1;1;1;1;2\n"};
}

inline std::vector<std::string> table_seeds() {
    return {"id,x (mm),y,z,space,note\n1,0.5,1,2,RAS,\"a,\"\"b\"\"\"\n2,3,4,5,RAS,'=1\n\f"
            "source,target,label,radius,id\n1,2.0,3,0.5,e\n2,2,,NA,\n",
            "\xEF\xBB\xBFsep=;\r\nA title\r\nid;pos_x;pos_y;radius;\r\n0;1,5;2;1;\r\n;;;\r\n1;3;4,25\r\n\f"
            "# \tnode1id\tnode2id\tavgRadiusAvg\tlength\n0\t0\t1\t1,5\t2,5\n"};
}

inline std::vector<std::string> markups_seeds() {
    return {R"({"markups": [{"type": "Curve", "name": "a", "coordinateSystem": "RAS", "coordinateUnits": "mm",
"controlPoints": [{"position": [0, 0, 0]}, {"position": [1, 2, 3.5]}, {"positionStatus": "undefined"}],
"measurements": [{"name": "Radius", "controlPointValues": [1, 2, null]}]}, {"type": "Fiducial"},
{"type": "ClosedCurve", "coordinateUnits": ["mm", "UCUM", "millimeter"],
"controlPoints": [{"position": [0, 0, 0]}, {"position": [4, 0, 0]}, {"position": [0, 4, 0]}]}]})"};
}

inline std::vector<std::string> rule_seeds() {
    return {R"({"format": "ramify-rules", "version": 1, "name": "n", /* a comment */
"labels": [{"name": "a", "color": "#0072b2", "numbers": [1, 3], "source": true, "aliases": ["c"]},
{"name": "b", "least_radius": 1.5}], "omega": [[0, 1], [1, 0]],
"structure": {"acyclic": true, "max_degree": 3, "connected": false, "one_piece_per_label": true}})"};
}

inline std::vector<std::string> model_seeds() {
    Safetensors file = pack({.anatomy = {"mm", "LPS", 2, {{"a", 1, 2}}, {{{{{0}, 2}, {{0, 0}, 1}}, 1}}}});
    file.metadata["rules"] = rule_seeds()[0];
    file.matrices["edges.0"] = {2, 1, {0.5F, -1}};
    return {file.serialise()};
}

inline Mask small_mask() {
    return {{.size = {3, 2, 2}, .origin = {1, 2, 3}}, {{0, 0, 0, 2, 1}, {1, 1, 1, 1, 300}}, {{300, "vein"}}};
}

inline std::string with_voxels(const std::string& header, bool gzip) {
    ByteWriter writer(gzip);
    writer.write(header);
    write_voxels(small_mask(), type_for(small_mask()), writer);
    return std::move(writer).finish();
}

inline std::vector<std::string> nifti_seeds() {
    const std::string header = nifti_header_for(small_mask(), type_for(small_mask()));
    return {with_voxels(header, false), with_voxels(header, true)};
}

inline std::vector<std::string> nrrd_seeds() {
    return {
        nrrd_header_for(small_mask(), type_for(small_mask())) + with_voxels("", true),
        "NRRD0004\n# a comment\ntype: float\ndimension: 3\nsizes: 2 2 1\nspacings: 1 2 0.5\nencoding: ascii\n"
        "line skip: 1\n\nskipped\n0 1.0 2 0\n",
        "NRRD0005\ntype: unsigned char\ndimension: 4\nspace: RAS\nsizes: 2 2 1 1\nendian: big\n"
        "space directions: none (1,0,0) (0,1,0) (0,0,1)\nkinds: list domain domain domain\nencoding: raw\n"
        "byte skip: -1\nspace origin: "
        "(1,2,3)\nSegment0_ID:=a\nSegment1_ID:=b\nSegment0_Name:=a\nSegment0_LabelValue:=1\nSegment0_Layer:="
        "0\n"
        "Segment1_Name:=b\nSegment1_LabelValue:=1\nSegment1_Layer:=1\n\n\1\1\1\1"};
}

} // namespace ramify::fuzz
