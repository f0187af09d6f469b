# Installing, and the packages that CPack makes of that.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dxilkit)

install(TARGETS dxilkit dxilkit_shared EXPORT dxilkit)
if(DXILKIT_TOOLS)
  install(TARGETS ${DXILKIT_TOOLS})
endif()
foreach(folder ${DXILKIT_PUBLIC_FOLDERS})
  install(DIRECTORY ${folder}/ TYPE INCLUDE)
endforeach()
install(FILES ${dxilkit_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${dxilkit_SOURCE_DIR}/docs TYPE DOC)

install(EXPORT dxilkit NAMESPACE dxilkit:: FILE dxilkit-targets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(dxilkit-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/dxilkit-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/dxilkit-config-version.cmake
        DESTINATION ${package_folder})

# pkg-config: `dxilkit` is the C API and `dxilkit-cpp` the C++ one. Both find the prefix from their own place.
file(RELATIVE_PATH pc_to_prefix /prefix/${CMAKE_INSTALL_LIBDIR}/pkgconfig /prefix)
set(pc_requires ${DXILKIT_DEPENDENCIES})
list(TRANSFORM pc_requires REPLACE fmt::fmt fmt)
list(TRANSFORM pc_requires REPLACE :: _)
list(JOIN pc_requires " " pc_requires)
foreach(name dxilkit dxilkit-cpp)
  configure_file(cmake/${name}.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endforeach()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "dxilkit maintainers")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6, libstdc++6, libabsl-dev, libfmt-dev")
  include(CPack)
endif()
