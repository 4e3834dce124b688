# cmake -DENVIRONMENT=DIR -DSTAGE=DIR -P bundle.cmake
# Makes the installation in STAGE independent of the build environment: copies in the libraries that it loads,
# with their licences.
cmake_minimum_required(VERSION 3.25)

set(plugins
    iconengines/libqsvgicon.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforms/libqoffscreen.so
    platforms/libqxcb.so
    platformthemes/libqxdgdesktopportal.so
    renderers/libopenglrenderer.so
    xcbglintegrations/libqxcb-egl-integration.so
    xcbglintegrations/libqxcb-glx-integration.so)
list(TRANSFORM plugins PREPEND ${ENVIRONMENT}/lib/qt6/plugins/)

# These belong with the host's drivers, fonts and keyboard tables. The .deb depends on them.
set(from_host
    "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|util|cuda|nvidia-ml)\\.so"
    "^lib(GL|EGL|GLX|OpenGL|GLdispatch|drm)\\.so"
    "^lib(X11|X11-xcb|xcb|xkbcommon|xkbcommon-x11|fontconfig|freetype|dbus-1)\\.so")

file(GLOB programs ${STAGE}/bin/*)
file(GLOB modules ${STAGE}/lib/*.so)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${modules} ${plugins}
    RESOLVED_DEPENDENCIES_VAR libraries PRE_EXCLUDE_REGEXES ${from_host})

set(files)
foreach(library ${libraries})
    # Some lie in folders of their own, behind links. Here all lie in lib/, once, with links for other names.
    file(REAL_PATH ${library} real)
    cmake_path(GET library FILENAME name)
    cmake_path(GET real FILENAME real_name)
    file(COPY ${real} DESTINATION ${STAGE}/lib)
    if(NOT name STREQUAL real_name)
        file(CREATE_LINK ${real_name} ${STAGE}/lib/${name} SYMBOLIC)
    endif()
    list(APPEND files ${real})
endforeach()
foreach(plugin ${plugins})
    cmake_path(RELATIVE_PATH plugin BASE_DIRECTORY ${ENVIRONMENT} OUTPUT_VARIABLE place)
    cmake_path(GET place PARENT_PATH folder)
    file(COPY ${plugin} DESTINATION ${STAGE}/${folder})
endforeach()
file(WRITE ${STAGE}/bin/qt.conf "[Paths]\nPrefix = ..\nPlugins = lib/qt6/plugins\n")

# An RPATH, unlike a RUNPATH, also serves the libraries' own libraries, and comes before LD_LIBRARY_PATH.
execute_process(COMMAND ${ENVIRONMENT}/bin/patchelf --force-rpath --set-rpath "$ORIGIN/../lib" ${programs} ${modules}
    COMMAND_ERROR_IS_FATAL ANY)

include(${CMAKE_CURRENT_LIST_DIR}/notices.cmake)
write_notices(${STAGE}/share/doc/ramify ${files})
