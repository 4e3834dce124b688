# The .deb, for `cpack --config`, from the tree that package.sh has laid out.
set(CPACK_GENERATOR DEB)
set(CPACK_INSTALLED_DIRECTORIES "$ENV{RAMIFY_TREE};/")
set(CPACK_PACKAGING_INSTALL_PREFIX /)
set(CPACK_PACKAGE_FILE_NAME package) # Of the working folder; DEB-DEFAULT names the file.
set(CPACK_PACKAGE_CONTACT "The Ramify contributors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor and generator for 3D anatomical graphs")
set(CPACK_PACKAGE_DESCRIPTION "Edits, repairs, labels and generates graphs of brain arteries, airways and
neurons with a diffusion model, in a window and on the command line.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE amd64)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_PROVIDES ramify)
set(CPACK_DEBIAN_PACKAGE_CONFLICTS ramify) # The CPU and the CUDA package hold the same paths.
set(CPACK_DEBIAN_PACKAGE_REPLACES ramify)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.34), libgl1, libegl1, libopengl0, libgl1-mesa-dri, libx11-6, \
libx11-xcb1, libxcb1, libxkbcommon0, libxkbcommon-x11-0, libfontconfig1, libfreetype6, libdbus-1-3")
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_THREADS 0)
