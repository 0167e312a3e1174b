# What the packages for Windows and macOS share. They bring Qt with them, and are for people without a compiler.

set(MAZEWRIGHT_LICENCE_FOLDERS "" CACHE STRING
    "For each library that a package brings with it, a folder of that name with its licence")

# Installs the manual, the samples and all licences into `folder`.
function(mazewright_install_documents folder)
    cmake_path(SET licences NORMALIZE ${folder}/licences)
    install(DIRECTORY docs resources/samples DESTINATION ${folder})
    install(FILES README.md DESTINATION ${folder})
    install(FILES LICENSE DESTINATION ${licences} RENAME Mazewright.txt)
    configure_file(packaging/licences/README.txt.in licences/README.txt @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/licences/README.txt packaging/licences/GPL-3.0.txt
        packaging/licences/LGPL-2.1.txt packaging/licences/LGPL-3.0.txt DESTINATION ${licences})
    foreach(library IN LISTS MAZEWRIGHT_LICENCE_FOLDERS)
        cmake_path(GET library FILENAME name)
        file(GLOB texts LIST_DIRECTORIES false ${library}/*)
        # Homebrew keeps them among a package's other papers.
        list(FILTER texts EXCLUDE REGEX "([.]json|/(README|ChangeLog|CHANGE|NEWS|TODO)[^/]*)$")
        install(FILES ${texts} DESTINATION ${licences}/${name})
    endforeach()
endfunction()

set(CPACK_PACKAGE_NAME Mazewright)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} programs /)
