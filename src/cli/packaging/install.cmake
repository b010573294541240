# The public libraries, what `cmake --install` copies, and the packages of `cpack`.
include(CMakePackageConfigHelpers)
set(package_files ${PROJECT_BINARY_DIR}/packaging)
file(MAKE_DIRECTORY ${package_files})

# Both libraries reuse the objects of libpalc, in which all but the functions of palc.h are hidden.
add_library(palc-shared SHARED $<TARGET_OBJECTS:libpalc>)
add_dependencies(palc-shared libpalc)
set_target_properties(palc-shared PROPERTIES EXPORT_NAME palc VERSION ${PROJECT_VERSION} SOVERSION 0)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  target_link_options(palc-shared PRIVATE -fno-lto)
endif()
set(public_libraries palc-shared)

# An archive hides nothing, so its objects are first joined into one, whose hidden symbols are made local.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY AND CMAKE_LINKER)
  add_custom_command(OUTPUT ${package_files}/palc.o
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:libpalc> -o ${package_files}/joined.o
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden -R .gnu.lto_* -R .gnu.debuglto_*
      ${package_files}/joined.o ${package_files}/palc.o
    DEPENDS libpalc COMMENT "Hiding the static library's own symbols" VERBATIM)
  add_library(palc-static STATIC ${package_files}/palc.o)
  set_target_properties(palc-static PROPERTIES EXPORT_NAME static)
  list(APPEND public_libraries palc-static)
endif()

foreach(library IN LISTS public_libraries)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME palc LINKER_LANGUAGE C)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()

# No installed file depends on the prefix, so the tree can be moved.
file(RELATIVE_PATH include_from_lib ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/palc.pc.in ${package_files}/palc.pc @ONLY)
write_basic_package_version_file(${package_files}/palc-config-version.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS palc)
install(TARGETS ${public_libraries} EXPORT palc)
install(EXPORT palc NAMESPACE palc:: FILE palc-targets.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/palc)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/palc-config.cmake ${package_files}/palc-config-version.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/palc)
install(FILES ${package_files}/palc.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES include/palc/palc.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/palc)
install(FILES docs/palc.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/completion.bash RENAME palc
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY axioms proofs DESTINATION ${CMAKE_INSTALL_DATADIR}/palc FILES_MATCHING PATTERN *.pal)
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} FILES_MATCHING PATTERN *.md PATTERN *.svg)

set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_VENDOR palc)
set(CPACK_PACKAGE_CONTACT palc)
set(CPACK_PACKAGE_FILE_NAME palc-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION "palc decides public announcement logic with common knowledge, checks written
derivations, and solves epistemic puzzles. This package has the command, the C
library, the axiom systems and the proof library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
find_program(PALC_DPKG dpkg)
find_program(PALC_DPKG_SHLIBDEPS dpkg-shlibdeps)
find_program(PALC_FILE file)
mark_as_advanced(PALC_DPKG PALC_DPKG_SHLIBDEPS PALC_FILE)
if(PALC_DPKG AND PALC_FILE)
  list(APPEND CPACK_GENERATOR DEB)
endif()
if(PALC_DPKG_SHLIBDEPS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
else()
  set(CPACK_DEBIAN_PACKAGE_DEPENDS libc6)
endif()
include(CPack)
