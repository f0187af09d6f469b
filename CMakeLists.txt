cmake_minimum_required(VERSION 3.21)
project(dxilkit VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "Read, write, edit and run DXIL shaders without LLVM")

option(DXILKIT_BUILD_TOOLS "Build the command-line tools" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_BUILD_TESTS "Build the tests and examples" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_BUILD_BENCH "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_INSTALL "Provide install rules" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_STATIC_TOOLS "Link the tools statically where that is possible" ON)
option(DXILKIT_BUILD_FUZZERS "Link the fuzz targets with libFuzzer (needs clang)" OFF)
option(DXILKIT_UNITY "Compile each folder as one unit: much faster from scratch, slower after a small edit" ON)
option(DXILKIT_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

include(tools/cmake/dependencies.cmake)
include(tools/cmake/targets.cmake)

# The library's objects, compiled once for the static and the shared library. tests/layers_test.cc has the layers.
# Little time is spent in the cold ones, so they are compiled for size.
set(cold ir/transform/importer passes/patch "container/[^/]*$" container/compare container/reflect container/validate
  container/format/input container/format/root_signature container/format/subobjects container/text/annotate)
dxilkit_objects(dxilkit_core FOLDERS ir bitcode EXCEPT ir/dxil ${cold})
dxilkit_objects(dxilkit_shaders FOLDERS ir/dxil passes container EXCEPT ${cold})
dxilkit_objects(dxilkit_cold FOLDERS ir passes container tools/api ONLY ${cold} tools/api EXCEPT tools/api/c_api.cc)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # A whole folder in one unit would otherwise use up the budget for inlining before its hot loops have had their share.
  target_compile_options(dxilkit_core PRIVATE --param=inline-unit-growth=150)
  # These save size. Only the core has loops so tight that padding pays.
  target_compile_options(dxilkit_core PRIVATE -fno-reorder-blocks-and-partition)
  target_compile_options(dxilkit_shaders PRIVATE -fno-align-functions -fno-align-jumps -fno-reorder-blocks-and-partition
    -fno-align-loops -freorder-blocks-algorithm=simple)
  # At -Os it takes the move of an empty std::optional for a read.
  target_compile_options(dxilkit_cold PRIVATE -Wno-maybe-uninitialized)
endif()
dxilkit_optimize_less(-O2 dxilkit_shaders)
dxilkit_optimize_less(-Os dxilkit_cold)
target_compile_definitions(dxilkit_cold PRIVATE DXILKIT_VERSION="${dxilkit_VERSION}")

add_subdirectory(tools)
if(DXILKIT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DXILKIT_BUILD_BENCH)
  add_subdirectory(bench)
endif()
