# Both libraries hold the same objects. Only c/ is compiled for each, since the shared one exports its functions.
file(GLOB c_api CONFIGURE_DEPENDS c/*.cc)
set(objects $<TARGET_OBJECTS:dxilkit_core> $<TARGET_OBJECTS:dxilkit_shaders> $<TARGET_OBJECTS:dxilkit_cold>)

# The static library: the C++ and C APIs.
add_library(dxilkit STATIC ${c_api} ${objects})
dxilkit_configure(dxilkit)
target_compile_features(dxilkit PUBLIC cxx_std_20)
target_link_libraries(dxilkit PUBLIC absl::status absl::statusor PRIVATE ${DXILKIT_DEPENDENCIES})

# The shared library: the C API alone.
add_library(dxilkit_shared SHARED ${c_api} ${objects})
target_link_libraries(dxilkit_shared PRIVATE ${DXILKIT_DEPENDENCIES})
dxilkit_configure(dxilkit_shared)
target_compile_definitions(dxilkit_shared PRIVATE DXILKIT_EXPORTS)
if(NOT DXILKIT_INSTALL)
  set_target_properties(dxilkit_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
set_target_properties(dxilkit_shared PROPERTIES OUTPUT_NAME dxilkit ARCHIVE_OUTPUT_NAME dxilkit_import EXPORT_NAME shared
                      VERSION ${dxilkit_VERSION} SOVERSION ${dxilkit_VERSION_MAJOR})
if(MINGW)
  # The names that MSVC gives them.
  set_target_properties(dxilkit_shared PROPERTIES PREFIX "" IMPORT_PREFIX "" IMPORT_SUFFIX .lib)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Hidden visibility alone would still export instances of the standard library's templates.
  target_link_options(dxilkit_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                      LINKER:--gc-sections LINKER:--as-needed)
  # Packed, the relocations of our tables take a fortieth of the room. An older glibc could not load them.
  include(CheckCXXSourceCompiles)
  check_cxx_source_compiles("#include <cstdlib>\nstatic_assert(__GLIBC_PREREQ(2, 36));\nint main() {}" DXILKIT_HAS_RELR)
  if(DXILKIT_HAS_RELR)
    target_link_options(dxilkit_shared PRIVATE $<$<CONFIG:Release>:LINKER:-z,pack-relative-relocs>)
  endif()
endif()

dxilkit_optimize_less(-Os dxilkit dxilkit_shared)
foreach(library dxilkit dxilkit_shared)
  target_compile_options(${library} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  target_include_directories(${library} INTERFACE
    "$<BUILD_INTERFACE:${DXILKIT_PUBLIC_FOLDERS}>" $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
add_library(dxilkit::dxilkit ALIAS dxilkit)
add_library(dxilkit::shared ALIAS dxilkit_shared)
