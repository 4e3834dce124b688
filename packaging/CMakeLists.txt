# The component `programs` is what users run; `development` is core/ as a CMake package.
include(CMakePackageConfigHelpers)

foreach(target ramify ramify-gui ramify_torch ramify_vtk)
    if(TARGET ${target})
        set_target_properties(${target} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
        install(TARGETS ${target} COMPONENT programs RUNTIME DESTINATION bin LIBRARY DESTINATION lib)
    endif()
endforeach()
install(DIRECTORY ../models ../resources/rules DESTINATION share/ramify COMPONENT programs PATTERN *.md EXCLUDE)
install(DIRECTORY ../docs ../examples ../models DESTINATION share/doc/ramify COMPONENT programs
    PATTERN *.safetensors EXCLUDE)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE DESTINATION share/doc/ramify COMPONENT programs)

if(TARGET ramify-gui)
    install(FILES desktop/org.ramify.Ramify.desktop DESTINATION share/applications COMPONENT programs)
    install(FILES desktop/org.ramify.Ramify.metainfo.xml DESTINATION share/metainfo COMPONENT programs)
    install(FILES desktop/org.ramify.Ramify.xml DESTINATION share/mime/packages COMPONENT programs)
    install(FILES ../resources/icons/ramify.svg RENAME org.ramify.Ramify.svg
        DESTINATION share/icons/hicolor/scalable/apps COMPONENT programs)
endif()

set_target_properties(ramify_core PROPERTIES EXPORT_NAME core)
install(TARGETS ramify_core EXPORT RamifyTargets ARCHIVE DESTINATION lib COMPONENT development
    INCLUDES DESTINATION include/ramify)
install(DIRECTORY ../core DESTINATION include/ramify COMPONENT development
    FILES_MATCHING PATTERN *.h PATTERN torch EXCLUDE PATTERN vtk EXCLUDE)
install(EXPORT RamifyTargets NAMESPACE Ramify:: DESTINATION lib/cmake/Ramify COMPONENT development)
write_basic_package_version_file(RamifyConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES RamifyConfig.cmake ../core/dependencies.cmake ${CMAKE_CURRENT_BINARY_DIR}/RamifyConfigVersion.cmake
    DESTINATION lib/cmake/Ramify COMPONENT development)
