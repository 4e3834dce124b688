# write_notices(FOLDER FILES...) lists the environment's packages that FILES come from, and those whose code is
# compiled into the programs, and copies their licences.
function(write_notices folder)
    set(compiled_in cli11 eigen libboost-headers nanoflann nlohmann_json)
    file(REAL_PATH ${ENVIRONMENT} prefix)
    set(table "")
    file(GLOB records ${ENVIRONMENT}/conda-meta/*.json)
    foreach(record ${records})
        file(READ ${record} json)
        string(REGEX REPLACE "^.*/(.+)-([^-]+)-[^-]+\\.json$" "\\1;\\2" name_and_version ${record})
        list(POP_FRONT name_and_version name version)
        list(FIND compiled_in ${name} found)
        foreach(file ${ARGN})
            if(found EQUAL -1)
                cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${prefix})
                string(FIND "${json}" "\"${file}\"" found)
            endif()
        endforeach()
        if(found EQUAL -1)
            continue()
        endif()
        string(JSON licence GET "${json}" license)
        string(JSON unpacked GET "${json}" extracted_package_dir)
        if(NOT EXISTS ${unpacked})
            message(FATAL_ERROR "The licence of ${name} was cleaned from the package cache; delete .env and try again")
        endif()
        file(GLOB texts ${unpacked}/info/licenses/*)
        file(COPY ${texts} DESTINATION ${folder}/licenses/${name})
        string(APPEND table "| ${name} | ${version} | ${licence} |\n")
    endforeach()
    file(WRITE ${folder}/THIRD-PARTY-NOTICES.md "# Third-party notices

Ramify comes with these unmodified builds from conda-forge. Their licence texts are in licenses/, and conda-forge's
recipe of each name says where its source is. Those under the LGPL, Qt among them, are shared libraries in lib/, which
you may replace. The models' cards in share/ramify/models credit the data that they were trained on.

| Package | Version | Licence |
|---|---|---|
${table}")
endfunction()
