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
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# Settings shared by all of our targets. They are per target, so a project that embeds us keeps its own flags.
function(dxilkit_configure target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${dxilkit_SOURCE_DIR} ${dxilkit_SOURCE_DIR}/tools/api/include)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  dxilkit_group_by_folder(${target})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj $<$<BOOL:${DXILKIT_WERROR}>:/WX>)
  else()
    # Contraction would make folded and interpreted floats depend on the host.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
      -ffunction-sections -fdata-sections $<$<BOOL:${DXILKIT_WERROR}>:-Werror>)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # It reports an overlap in every `"text" + std::string`.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Release builds use -O3. Away from the hot loops that only costs code size and compile time.
function(dxilkit_optimize_less level)
  if(NOT MSVC)
    foreach(target ${ARGN})
      target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${level}>)
    endforeach()
  endif()
endfunction()

set(DXILKIT_DEPENDENCIES
  absl::status absl::statusor absl::strings absl::span absl::hash absl::inlined_vector
  absl::function_ref absl::int128 fmt::fmt)

# A layer is every source file of one folder, or with RECURSE of its subfolders too.
function(dxilkit_layer name folder)
  cmake_parse_arguments(LAYER RECURSE "" USES ${ARGN})
  set(glob GLOB)
  if(LAYER_RECURSE)
    set(glob GLOB_RECURSE)
  endif()
  file(${glob} sources CONFIGURE_DEPENDS ${dxilkit_SOURCE_DIR}/${folder}/*.cc)
  if(NOT sources)
    add_library(dxilkit_${name} INTERFACE)
    return()
  endif()
  add_library(dxilkit_${name} STATIC ${sources})
  dxilkit_configure(dxilkit_${name})
  set_property(GLOBAL APPEND PROPERTY DXILKIT_LAYERS dxilkit_${name})
  list(TRANSFORM LAYER_USES PREPEND dxilkit_)
  target_link_libraries(dxilkit_${name} PUBLIC ${LAYER_USES} ${DXILKIT_DEPENDENCIES})
endfunction()
