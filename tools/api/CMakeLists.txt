# The static library: the C++ and C APIs and every layer, in one archive.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
get_property(layers GLOBAL PROPERTY DXILKIT_LAYERS)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
# On its own, so that a C++ program does not link it, and the shared library can take its own copy.
set_source_files_properties(c_api.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(dxilkit STATIC ${sources} ${objects})
dxilkit_configure(dxilkit)
target_compile_definitions(dxilkit PRIVATE DXILKIT_VERSION="${dxilkit_VERSION}")
target_compile_features(dxilkit PUBLIC cxx_std_20)
target_link_libraries(dxilkit PUBLIC absl::status absl::statusor PRIVATE ${DXILKIT_DEPENDENCIES})

# The shared library: the C API alone.
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT MSVC)
  # It is compiled apart, for size everywhere but in reading, writing, parsing and printing.
  function(sources_of variable)
    foreach(layer ${ARGN})
      get_target_property(layer_sources dxilkit_${layer} SOURCES)
      list(FILTER layer_sources EXCLUDE REGEX /Unity/)
      list(APPEND ${variable} ${layer_sources})
    endforeach()
    set(${variable} ${${variable}} PARENT_SCOPE)
  endfunction()
  sources_of(hot_sources support text stream bitcode)
  sources_of(cold_sources ir dxil passes container)
  list(FILTER sources EXCLUDE REGEX /compute.cc$)
  add_library(dxilkit_shared_core OBJECT EXCLUDE_FROM_ALL ${hot_sources})
  add_library(dxilkit_shared SHARED ${sources} ${cold_sources})
  dxilkit_configure(dxilkit_shared_core)
  target_link_libraries(dxilkit_shared_core PRIVATE ${DXILKIT_DEPENDENCIES})
  target_link_libraries(dxilkit_shared PRIVATE dxilkit_shared_core ${DXILKIT_DEPENDENCIES})
  target_compile_definitions(dxilkit_shared PRIVATE DXILKIT_VERSION="${dxilkit_VERSION}")
  dxilkit_optimize_less(-O2 dxilkit_shared_core)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # The hot loops mark what they need inlined.
    target_compile_options(dxilkit_shared_core PRIVATE -fno-inline-functions -fno-reorder-blocks-and-partition
      -freorder-blocks-algorithm=simple -fno-tree-vectorize -fno-align-functions -fno-align-jumps -fno-align-labels)
  endif()
  dxilkit_optimize_less(-Os dxilkit_shared)
else()
  add_library(dxilkit_shared SHARED c_api.cc)
  target_link_libraries(dxilkit_shared PRIVATE dxilkit)
endif()
dxilkit_configure(dxilkit_shared)
target_compile_definitions(dxilkit_shared PRIVATE DXILKIT_EXPORTS)
if(NOT DXILKIT_INSTALL)
  set_target_properties(dxilkit_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
set_target_properties(dxilkit_shared PROPERTIES OUTPUT_NAME dxilkit ARCHIVE_OUTPUT_NAME dxilkit_import EXPORT_NAME shared
                      VERSION ${dxilkit_VERSION} SOVERSION ${dxilkit_VERSION_MAJOR})
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # Hidden visibility alone would still export instances of the standard library's templates.
  target_link_options(dxilkit_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map
                      LINKER:--gc-sections LINKER:--as-needed)
  include(CheckLinkerFlag)
  check_linker_flag(CXX LINKER:--fatal-warnings,-z,pack-relative-relocs DXILKIT_CAN_PACK_RELOCATIONS)
  if(DXILKIT_CAN_PACK_RELOCATIONS)
    target_link_options(dxilkit_shared PRIVATE LINKER:-z,pack-relative-relocs)
  endif()
endif()

dxilkit_optimize_less(-O2 dxilkit)

foreach(library dxilkit dxilkit_shared)
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
add_library(dxilkit::dxilkit ALIAS dxilkit)
add_library(dxilkit::shared ALIAS dxilkit_shared)
