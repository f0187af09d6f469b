cmake_minimum_required(VERSION 3.21)
project(dxilkit VERSION 1.0.0 LANGUAGES C CXX
        DESCRIPTION "Read, write, edit and run DXIL shaders without LLVM")

option(DXILKIT_BUILD_TOOLS "Build the command-line tools" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_BUILD_TESTS "Build the tests and examples" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_BUILD_BENCH "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_INSTALL "Provide install rules" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_STATIC_TOOLS "Link the tools statically where that is possible" ON)
option(DXILKIT_BUILD_FUZZERS "Link the fuzz targets with libFuzzer (needs clang)" OFF)
option(DXILKIT_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()

find_package(absl REQUIRED)
find_package(fmt REQUIRED)

include(tools/cmake/targets.cmake)

# One target per layer; a layer may use only those it names.
dxilkit_layer(support   ir/support)
dxilkit_layer(ir        ir                  USES support)
dxilkit_layer(text      ir/text             USES ir)
dxilkit_layer(dxil      ir/dxil             USES ir RECURSE)
dxilkit_layer(interp    ir/interp           USES ir dxil RECURSE)
dxilkit_layer(stream    bitcode/stream      USES support)
dxilkit_layer(bitcode   bitcode             USES stream ir)
dxilkit_layer(passes    passes              USES ir dxil RECURSE)
dxilkit_layer(container container           USES text bitcode passes RECURSE)

add_subdirectory(tools)
if(DXILKIT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DXILKIT_BUILD_BENCH)
  add_subdirectory(bench)
endif()
