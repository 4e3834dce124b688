# Everything that builds and tests Ramify. `./run` installs it into .env/.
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
  - patchelf
  - libtorch=2.10.*=cpu_generic*
  - libblas=*=*openblas
  # The osmesa build brings its own Mesa, which blanks the view.
  - vtk-base=9.3.1=qt_*
  - zlib
  - eigen=5
  - libboost-devel=1.88
  - cli11
  - nlohmann_json
  - pugixml
  - nanoflann
  - qhull
  - libhwy
  - benchmark
  - rapidcheck
