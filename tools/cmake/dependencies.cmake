# Each dependency is the host project's if it has one, else the installed one, else fetched. To build without a network,
# -DFETCHCONTENT_SOURCE_DIR_ABSL=FOLDER and the like name sources that are at hand.
include(FetchContent)

set(DXILKIT_absl_URL https://github.com/abseil/abseil-cpp/archive/refs/tags/20260526.0.tar.gz CACHE STRING "")
set(DXILKIT_fmt_URL https://github.com/fmtlib/fmt/archive/12.2.0.tar.gz CACHE STRING "")
set(DXILKIT_CLI11_URL https://github.com/CLIUtils/CLI11/archive/v2.7.2.tar.gz CACHE STRING "")
set(DXILKIT_GTest_URL https://github.com/google/googletest/archive/refs/tags/v1.17.0.tar.gz CACHE STRING "")
set(DXILKIT_benchmark_URL https://github.com/google/benchmark/archive/v1.9.5.tar.gz CACHE STRING "")
set(DXILKIT_stb_URL https://github.com/nothings/stb/archive/8b5f1f37b5b75829fc72d38e7b5d4bcbf8a26d55.tar.gz CACHE STRING "")
mark_as_advanced(DXILKIT_stb_URL DXILKIT_absl_URL DXILKIT_fmt_URL DXILKIT_CLI11_URL DXILKIT_GTest_URL DXILKIT_benchmark_URL)

set(DXILKIT_absl_SHA256 6e1aee535473414164bf83e4ebc40240dec71a4701f8a642d906e95bea1aea0c)
set(DXILKIT_fmt_SHA256 8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0)
set(DXILKIT_CLI11_SHA256 46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da)
set(DXILKIT_GTest_SHA256 65fab701d9829d38cb77c14acdc431d2108bfdbf8979e40eb8ae567edf10b27c)
set(DXILKIT_benchmark_SHA256 9631341c82bac4a288bef951f8b26b41f69021794184ece969f8473977eaa340)
set(DXILKIT_stb_SHA256 c47cf5abe21e1d620afccd159c23fe71dfa86eb270015a7646a4f79e9bfd5503)

# Sets `source` and `binary` to its folders.
macro(dxilkit_unpack package)
  message(STATUS "dxilkit: ${package} is not installed, so it is built from source")
  if(POLICY CMP0135)
    cmake_policy(SET CMP0135 NEW)
  endif()
  # With no project in SOURCE_SUBDIR it only unpacks, and the caller can leave out what we do not link.
  FetchContent_Declare(${package} URL ${DXILKIT_${package}_URL} URL_HASH SHA256=${DXILKIT_${package}_SHA256}
                       SOURCE_SUBDIR no-project)
  FetchContent_MakeAvailable(${package})
  FetchContent_GetProperties(${package} SOURCE_DIR source BINARY_DIR binary)
endmacro()

# A function, so that these settings do not reach a host project.
function(dxilkit_fetch package)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  # Abseil's types depend on the standard, so it must be ours.
  set(CMAKE_CXX_STANDARD 20)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(ABSL_PROPAGATE_CXX_STD ON)
  set(gtest_force_shared_crt ON)
  foreach(option BUILD_SHARED_LIBS BUILD_TESTING FMT_INSTALL FMT_MODULE INSTALL_GTEST BENCHMARK_ENABLE_TESTING
                 BENCHMARK_ENABLE_INSTALL BENCHMARK_ENABLE_WERROR)
    set(${option} OFF)
  endforeach()
  dxilkit_unpack(${package})
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.25)
    set(system SYSTEM)
  endif()
  add_subdirectory(${source} ${binary} EXCLUDE_FROM_ALL ${system})
endfunction()

# `target` is one that the package provides.
macro(dxilkit_require package target)
  if(NOT TARGET ${target})
    find_package(${package} QUIET)
  endif()
  if(NOT TARGET ${target})
    dxilkit_fetch(${package})
  endif()
endmacro()

# It is only headers, and this sets DXILKIT_STB_FOLDER.
function(dxilkit_require_stb)
  find_path(DXILKIT_STB_FOLDER stb_image.h PATH_SUFFIXES stb)
  if(NOT DXILKIT_STB_FOLDER)
    dxilkit_unpack(stb)
    set(DXILKIT_STB_FOLDER ${source} PARENT_SCOPE)
  endif()
endfunction()

dxilkit_require(absl absl::status)
dxilkit_require(fmt fmt::fmt)
get_target_property(absl_is_installed absl::status IMPORTED)
get_target_property(fmt_is_installed fmt::fmt IMPORTED)
