# Everything that builds, tests and lints Ramify. `./run` installs it into .env/.
name: ramify
channels:
  - conda-forge
  - nodefaults
dependencies:
  # A newer qt6-main links with this Qt3D and then aborts at start: move both together.
  - qt6-main=6.7.2
  - qt6-3d=6.7.2
  - libgl-devel
  - libegl-devel
  - libopengl-devel
  - cxx-compiler
  - gxx=15
  - binutils
  - cmake=4
  - ninja
  - ccache
  - libtorch=2.10.*=cpu_generic*
  - libblas=*=*openblas
  - eigen=5
  - libboost-devel=1.88
  - cli11
  - nlohmann_json
  - pugixml
  - nanoflann
  - qhull
  - libhwy
  - clang-tools=19
  - clang-format=19
  - clang-19
