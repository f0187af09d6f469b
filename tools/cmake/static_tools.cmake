# Sets DXILKIT_TOOL_LIBRARIES. Loading a shared abseil takes several times as long as a small shader does, so the tools
# link statically where the system's packages allow it.
set(DXILKIT_TOOL_LIBRARIES dxilkit fmt::fmt)
get_target_property(absl_kind absl::status TYPE)
if(NOT DXILKIT_STATIC_TOOLS OR NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT absl_kind STREQUAL SHARED_LIBRARY
   OR CMAKE_CXX_FLAGS MATCHES -fsanitize)
  return()
endif()

# Debian's CMake package knows only abseil's shared libraries, though the archives lie beside them.
find_package(PkgConfig)
if(PKG_CONFIG_FOUND)
  list(TRANSFORM DXILKIT_DEPENDENCIES REPLACE :: _ OUTPUT_VARIABLE absl_modules)
  list(FILTER absl_modules INCLUDE REGEX ^absl_)
  pkg_check_modules(DXILKIT_ABSL QUIET ${absl_modules})
  find_library(DXILKIT_ABSL_ARCHIVE libabsl_status.a HINTS ${DXILKIT_ABSL_LIBRARY_DIRS})
endif()
if(NOT DXILKIT_ABSL_FOUND OR NOT DXILKIT_ABSL_ARCHIVE)
  message(STATUS "dxilkit: abseil's archives or pkg-config are missing, so the tools link dynamically")
  return()
endif()

if(fmt_VERSION VERSION_GREATER_EQUAL 9 AND fmt_VERSION VERSION_LESS 10)
  add_library(dxilkit_fmt STATIC cmake/fmt_archive.cc)
  dxilkit_configure(dxilkit_fmt)
  target_include_directories(dxilkit_fmt SYSTEM PUBLIC $<TARGET_PROPERTY:fmt::fmt,INTERFACE_INCLUDE_DIRECTORIES>)
  set(DXILKIT_TOOL_LIBRARIES $<TARGET_FILE:dxilkit> dxilkit_fmt ${DXILKIT_ABSL_STATIC_LDFLAGS} -static -Wl,--gc-sections)
else()
  message(STATUS "dxilkit: fmt ${fmt_VERSION} is not the one that fmt_archive.cc knows, so the tools link dynamically")
endif()
