# Clang, for linting and fuzzing. `./run` installs it into .env-clang/, apart from the rest because Qt pins an
# older LLVM, whose clang-tidy takes three times as long.
name: ramify-clang
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22
  - clang-22
