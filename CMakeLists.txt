cmake_minimum_required(VERSION 3.21)
project(dxilkit VERSION 1.1.0 LANGUAGES C CXX
        DESCRIPTION "Read, write, edit and run DXIL shaders without LLVM")

option(DXILKIT_BUILD_TOOLS "Build the command-line tools" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_BUILD_TESTS "Build the tests and examples" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_BUILD_BENCH "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(DXILKIT_BUILD_PYTHON "Build the extension of the Python package (needs nanobind)" OFF)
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

# There g++ trusts an inline function to spare the registers that its own copy spares, but the linker may take a copy
# that was optimized otherwise.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-fno-ipa-ra)
endif()

include(tools/cmake/dependencies.cmake)
include(tools/cmake/targets.cmake)
include(tools/cmake/objects.cmake)

add_subdirectory(tools)
if(DXILKIT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(DXILKIT_BUILD_BENCH)
  add_subdirectory(bench)
endif()
