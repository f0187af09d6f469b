# Settings shared by all of our targets. They are per target, so a project that embeds us keeps its own flags.
function(dxilkit_configure target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${dxilkit_SOURCE_DIR} ${dxilkit_SOURCE_DIR}/tools/api/include)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${DXILKIT_WERROR}>:/WX>)
  else()
    # Contraction would make folded and interpreted floats depend on the host.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
      -ffunction-sections -fdata-sections $<$<BOOL:${DXILKIT_WERROR}>:-Werror>)
  endif()
endfunction()

set(DXILKIT_DEPENDENCIES
  absl::status absl::statusor absl::strings absl::span absl::flat_hash_map absl::flat_hash_set absl::inlined_vector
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
