#include <core/io/graph_file.h>
#include <core/io/installation.h>
#include <core/model/model_file.h>
#include <core/sampling/sampler.h>

#include <iostream>

int main(int argc, char** argv) try {
    if (argc != 4) {
        throw ramify::Error("usage: complete MODEL IN OUT");
    }
    ramify::use_installation(RAMIFY_PREFIX);
    const ramify::Denoiser denoiser(ramify::load_model(argv[1]), ramify::Device::cpu);
    const ramify::Graph broken = ramify::load_graph(argv[2]).graph;
    const ramify::Graph mended = ramify::complete(denoiser, denoiser.model().rules, broken, {}).graph;
    ramify::save_graph(argv[3], mended);
    std::cout << mended.edge_count() - broken.edge_count() << " new edges\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
