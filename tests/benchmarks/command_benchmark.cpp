// Times every command as a whole process and prints a Markdown table. Arguments choose groups of rows; with
// none, all but `train` and `peers` run. RAMIFY_DEVICE is passed as --device.
#include "core/evaluation/completion_score.h"
#include "core/graph/measures.h"
#include "core/graph/parallel.h"
#include "core/io/graph_file.h"
#include "core/io/volume/mask_file.h"
#include "core/mask/draw.h"
#include "core/model/cpu/kernels.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/process.h"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <map>

using namespace ramify;
using namespace ramify::benchmark;

namespace {

/// What the published implementation spends on one graph.
constexpr double circle_gflop = 198;
constexpr double airway_gflop = 3991;

/// The best rate of float32 matrix products on all cores at once, with operands that stay in the cache.
double peak_gflops() {
    constexpr int size = 128;
    constexpr int repeats = 4000;
    const int cores = core_count();
    const auto multiply = [](int /*core*/) {
        const Layer layer{size, size, std::vector((size + 1) * size, 0.5F)};
        std::vector<float> x(3 * size * size, 0.5F);
        std::vector<float> out(x.size());
        for (int repeat = 0; repeat < repeats; ++repeat) {
            kernels::linear({x.data(), 3 * size, size, size}, layer, {}, false,
                            {out.data(), 3 * size, size, size});
        }
    };
    double seconds = std::numeric_limits<double>::max();
    for (int trial = 0; trial < 5; ++trial) {
        seconds =
            std::min(seconds, in_child("products", [&] { for_each_index(cores, cores, multiply); }).seconds);
    }
    return 6e-9 * size * size * size * repeats * cores / seconds;
}

std::string times(double ratio, const char* what) {
    std::array<char, 32> number{};
    std::snprintf(number.data(), number.size(), ratio < 20 ? "%.1fx " : "%.0fx ", ratio);
    return number.data() + std::string(what);
}

Cost row(const std::string& work, const Cost& cost, const std::string& note = "") {
    std::printf("| %s | %.0f | %.0f | %s |\n", work.c_str(), 1000 * cost.seconds, cost.megabytes,
                note.c_str());
    std::fflush(stdout);
    return cost;
}

std::string ramify_with(const std::string& arguments) {
    const char* device = std::getenv("RAMIFY_DEVICE");
    const bool computes = arguments.find("--model") != std::string::npos || arguments.starts_with("train");
    return "'" + (installation_folder() / "bin/ramify").string() + "' " + arguments +
           (computes && device != nullptr ? std::string(" --device ") + device : "");
}

void write_tree(int nodes, const std::string& file) {
    in_child(file, [&] { save_graph(file, branching_tree(nodes)); });
}

void generating() {
    const double rate = peak_gflops();
    std::printf("| The bound's rate: %.0f GFLOP/s | | | |\n", rate);
    for (const auto& [model, count, nodes, gflop] : {std::tuple{"circle-of-willis", 2000, 16, circle_gflop},
                                                     {"airway", 200, 128, airway_gflop},
                                                     {"airway", 1, 128, airway_gflop},
                                                     {"brain-arteries", 200, 100, 0},
                                                     {"airway", 1, 2000, 0}}) {
        const std::string options =
            std::string(model) + " --count " + std::to_string(count) + " --nodes " + std::to_string(nodes);
        const Cost cost = run(ramify_with("generate --seed 71 --out samples --model " + options));
        row("`generate` " + options, cost,
            gflop > 0 ? times(count * gflop / rate / cost.seconds, "faster than the bound") : "");
    }
}

void amending() {
    std::map<std::string, Cost> last;
    for (const int nodes : {128, 500, 5000}) {
        run_once(
            ramify_with("generate --seed 72 --out whole --model airway --nodes " + std::to_string(nodes)));
        in_child("damage", [] {
            Graph graph = load_graph(graph_files_in("whole")[0]).graph;
            save_graph("complete.graphml", with_deletions(graph, 1, 0).graph);
            save_graph("repair.graphml", with_breaks(graph, 1, 0).graph);
            for (Edge& edge : graph.edges) {
                edge = {edge.source, edge.target};
            }
            save_graph("label.graphml", graph);
        });
        for (const std::string command : {"complete", "repair", "label"}) {
            const Cost cost = run(ramify_with(
                std::string(command).append(" --model airway --out new.graphml ").append(command) +
                ".graphml"));
            const Cost before = std::exchange(last[command], cost);
            row("`" + command + "` an airway of " + std::to_string(nodes) + " nodes", cost,
                nodes < 5000 ? ""
                             : times(cost.seconds / before.seconds, "the time, ") +
                                   times(cost.megabytes / before.megabytes, "the memory of 500"));
        }
    }
    run_once(ramify_with("generate --seed 73 --out circles --model circle-of-willis --count 50"));
    row("`evaluate` 50 circles and 100 samples",
        run(ramify_with("evaluate --model circle-of-willis --data circles")));
}

void reading() {
    for (const int edges : {500, 1'000'000}) {
        write_tree(edges + 1, "tree.graphml");
        const std::string size = std::to_string(edges) + " edges";
        row("`info` " + size, run(ramify_with("info tree.graphml")));
        row("`check` " + size, run(ramify_with("check tree.graphml --rules airway")));
        for (const char* ending : {"graphml", "swc", "csv"}) {
            row("`convert` " + size + ", GraphML to " + ending,
                run(ramify_with(std::string("convert tree.graphml copy.") + ending)));
        }
    }
}

/// A generated airway in the voxels of a chest scan.
void write_scan() {
    run_once(ramify_with("generate --seed 74 --out scanned --model airway --nodes 400"));
    in_child("scan", [] {
        const Graph airway = load_graph(graph_files_in("scanned")[0]).graph;
        const auto [low, high] = *measure(airway).bounds;
        Grid grid{.size = {512, 512, 700}, .axes = Vec3(0.68, 0.68, 0.5).asDiagonal()};
        grid.origin = (low + high - grid.axes * grid.size.cast<double>()) / 2;
        Mask mask = draw_graph(airway, {}, grid).mask;
        std::ranges::for_each(mask.runs, [](VoxelRun& run) { run.value = 1; });
        save_mask("scan.nii.gz", {grid, tidied(mask.runs)});
    });
}

void masking() {
    write_scan();
    for (const auto& [work, arguments] :
         {std::pair{"`convert` a 512 × 512 × 700 mask to GraphML", "convert scan.nii.gz scan.graphml"},
          {"`convert` it back", "convert scan.graphml drawn.nii.gz --like scan.nii.gz"},
          {"`repair` the mask into a mask", "repair scan.nii.gz --model airway --out mended.nii.gz"}}) {
        row(work, run(ramify_with(arguments)));
    }
}

void against_scikit_image() {
    write_scan();
    Cost peer = run_once("/usr/bin/python3 -c 'import nibabel, numpy, time, skimage.morphology as m; "
                         "a = numpy.asarray(nibabel.load(\"scan.nii.gz\").dataobj) > 0; t = time.time(); "
                         "m.skeletonize(a, method=\"lee\"); print(time.time() - t)'");
    peer.seconds = std::stod(read_file("out"));
    row("scikit-image thins the mask, reading aside", peer);
    const Cost ours = run(ramify_with("convert scan.nii.gz scan.graphml"));
    row("`convert` the same", ours, times(peer.seconds / ours.seconds, "as fast"));
}

void against_networkx() {
    write_tree(1'000'001, "tree.graphml");
    const Cost ours = run(ramify_with("convert tree.graphml copy.graphml"));
    const Cost peer = row("networkx reads and writes 1000000 edges",
                          run_once("/usr/bin/python3 -c 'import networkx as n; "
                                   "n.write_graphml(n.read_graphml(\"tree.graphml\"), \"copy.graphml\")'"));
    row("`convert` the same", ours,
        times(peer.seconds / ours.seconds, "as fast, in ") +
            times(peer.megabytes / ours.megabytes, "less memory"));
}

void training() {
    const std::string data = " '" RAMIFY_DATA "/airway/";
    const Cost cost = run_once(ramify_with("train" + data + "train' --val" + data +
                                           "val' --rules airway --minutes 2.9 --out new.safetensors"));
    run_once(ramify_with("evaluate --model new.safetensors --count 0 --json --data" + data + "test'"));
    const double f1 = nlohmann::json::parse(read_file("out"))["completion"]["deletions"]["f1"];
    row("`train` airways from nothing", cost, "completion F1 " + std::to_string(f1).substr(0, 5));
}

} // namespace

int main(int argc, char** argv) try {
    const std::multimap<std::string, void (*)()> groups{
        {"generate", generating}, {"amend", amending},         {"files", reading},
        {"files", masking},       {"peers", against_networkx}, {"peers", against_scikit_image},
        {"train", training}};
    std::vector<std::string> chosen(argv + 1, argv + argc);
    if (chosen.empty()) {
        chosen = {"generate", "amend", "files"};
    }
    const Path folder =
        std::filesystem::temp_directory_path() / ("ramify-benchmark-" + std::to_string(getpid()));
    make_folder(folder);
    std::filesystem::current_path(folder);
    std::puts("| Work | ms | Peak MB | |\n|---|---:|---:|---|");
    for (const std::string& name : chosen) {
        if (!groups.contains(name)) {
            throw Error("no group of rows is called " + name);
        }
        for (auto [group, end] = groups.equal_range(name); group != end; ++group) {
            group->second();
        }
    }
    std::filesystem::remove_all(folder);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
