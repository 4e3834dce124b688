# Installs Ramify under a path with a space, then builds the example against it and runs it.
set(scratch "${BUILD}/example test")
file(REMOVE_RECURSE ${scratch})
function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output ${output} PARENT_SCOPE)
endfunction()

run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/prefix)
run(${CMAKE_COMMAND} -E env "CMAKE_PREFIX_PATH=${scratch}/prefix:${LIBRARIES}"
    ${CMAKE_COMMAND} -S ${EXAMPLE} -B ${scratch}/build -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${COMPILER})
run(${CMAKE_COMMAND} --build ${scratch}/build)

run(${scratch}/prefix/bin/ramify generate --model circle-of-willis --out ${scratch})
file(READ ${scratch}/seed0_00000.graphml graph)
string(REGEX REPLACE "<edge [^>]*>[^<]*<data[^>]*>L-MCA</data>[^/]*/data>[^<]*</edge>" "" broken "${graph}")
file(WRITE ${scratch}/broken.graphml "${broken}")
run(${scratch}/build/complete circle-of-willis ${scratch}/broken.graphml ${scratch}/mended.graphml)
if(NOT output MATCHES "^1 new edges")
    message(FATAL_ERROR "The example did not restore the one deleted edge: ${output}")
endif()
file(REMOVE_RECURSE ${scratch})
