# The installed headers lie in the layers that own them.
set(DXILKIT_PUBLIC_FOLDERS ir/support/include ir/interp/shader/include container/include tools/api/include)
list(TRANSFORM DXILKIT_PUBLIC_FOLDERS PREPEND ${dxilkit_SOURCE_DIR}/)

set(DXILKIT_DEPENDENCIES
  absl::status absl::statusor absl::strings absl::span absl::hash absl::inlined_vector
  absl::cleanup absl::function_ref absl::int128 fmt::fmt)

# Most of a file's compile time goes into the same headers, so a target's files in one folder form one unit. Names in
# unnamed namespaces must therefore be unique within their folder.
function(dxilkit_group_by_folder target)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cc$")
  list(LENGTH sources count)
  if(NOT DXILKIT_UNITY OR count LESS 3)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${dxilkit_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Settings shared by all of our targets. They are per target, so a project that embeds us keeps its own flags.
function(dxilkit_configure target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${dxilkit_SOURCE_DIR} ${DXILKIT_PUBLIC_FOLDERS})
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  dxilkit_group_by_folder(${target})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj /permissive- /Zc:preprocessor $<$<BOOL:${DXILKIT_WERROR}>:/WX>)
  else()
    # Contraction would make folded and interpreted floats depend on the host.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
      -ffunction-sections -fdata-sections $<$<BOOL:${DXILKIT_WERROR}>:-Werror>)
  endif()
  if(MINGW)
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
  elseif(MSVC)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # It reports an overlap in every `"text" + std::string`.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# A C99 program that uses the shared library.
function(dxilkit_c_program target)
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -pedantic $<$<BOOL:${DXILKIT_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    # A sanitized library needs the C++ half of the sanitizers' runtime.
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  endif()
  target_link_libraries(${target} PRIVATE dxilkit::shared)
endfunction()

# Release builds use -O3. Away from the hot loops that only costs code size and compile time.
function(dxilkit_optimize_less level)
  if(NOT MSVC)
    foreach(target ${ARGN})
      target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
    endforeach()
  endif()
endfunction()

# Without a unity build, the same headers are most of each file's compile time.
function(dxilkit_precompile target)
  if(NOT DXILKIT_UNITY)
    target_precompile_headers(${target} PRIVATE <algorithm> <functional> <map> <memory> <optional> <span> <string>
      <vector> <absl/container/inlined_vector.h> <absl/functional/function_ref.h> <absl/status/statusor.h>
      <fmt/format.h> ${ARGN})
  endif()
endfunction()

# The source files at any depth in FOLDERS whose paths start with none of the patterns EXCEPT, and one of ONLY if given.
function(dxilkit_objects target)
  cmake_parse_arguments(ARG "" "" "FOLDERS;EXCEPT;ONLY" ${ARGN})
  list(TRANSFORM ARG_FOLDERS APPEND /*.cc)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${dxilkit_SOURCE_DIR} ${ARG_FOLDERS})
  # One pattern at a time, as an expression may have only nine groups.
  foreach(pattern ${ARG_EXCEPT})
    list(FILTER sources EXCLUDE REGEX "^${pattern}")
  endforeach()
  if(ARG_ONLY)
    set(unwanted ${sources})
    foreach(pattern ${ARG_ONLY})
      list(FILTER unwanted EXCLUDE REGEX "^${pattern}")
    endforeach()
    list(REMOVE_ITEM sources "" ${unwanted})
  endif()
  add_library(${target} OBJECT ${sources})
  dxilkit_configure(${target})
  dxilkit_precompile(${target})
  target_link_libraries(${target} PRIVATE ${DXILKIT_DEPENDENCIES})
endfunction()
