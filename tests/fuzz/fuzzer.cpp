#include "tests/fuzz/targets.h"

#include <cstdlib>

// libFuzzer's entry points. RAMIFY_FUZZ names the target, and the first argument is its corpus folder.
namespace {

const ramify::fuzz::Target* target = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    using namespace ramify;
    const char* name = std::getenv("RAMIFY_FUZZ");
    target = std::ranges::find(fuzz::targets, name == nullptr ? "" : name, &fuzz::Target::name);
    fuzz::require(target != fuzz::targets.end(), "RAMIFY_FUZZ names a target");
    if (*argc > 1 && std::filesystem::is_directory((*argv)[1])) {
        for (int number = 0; const std::string& seed : target->seeds()) {
            write_file(Path((*argv)[1]) / ("seed" + std::to_string(number++)), seed);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    target->accepts({data, size});
    return 0;
}
