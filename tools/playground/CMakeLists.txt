# The C API as WebAssembly, inside one script. build.mjs puts that into the page.
file(CONFIGURE OUTPUT empty.cc CONTENT "")
add_executable(dxilkit_wasm ${CMAKE_CURRENT_BINARY_DIR}/empty.cc)
target_link_libraries(dxilkit_wasm PRIVATE dxilkit)
set(functions disassemble assemble validate sign options_create options_set options_destroy
  result_status result_data result_size result_message result_destroy)
list(TRANSFORM functions PREPEND _dxilkit_)
list(JOIN functions , functions)
# A link above -O1 needs a newer Binaryen than conda-forge's Emscripten has.
target_link_options(dxilkit_wasm PRIVATE -O1 -Wno-version-check --no-entry -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=loadDxilkit
  -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sEXPORTED_FUNCTIONS=_malloc,_free,${functions} -sEXPORTED_RUNTIME_METHODS=HEAPU8)

# Debian's abseil asks for libatomic, which WebAssembly neither has nor needs.
function(dxilkit_drop_libatomic folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target ${targets})
    get_property(libraries TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
    list(FILTER libraries EXCLUDE REGEX "-latomic|--(push|pop)-state")
    set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES ${libraries})
  endforeach()
  get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(child ${children})
    dxilkit_drop_libatomic(${child})
  endforeach()
endfunction()
if(FETCHCONTENT_SOURCE_DIR_ABSL)
  dxilkit_drop_libatomic(${dxilkit_BINARY_DIR}/_deps/absl-build)
endif()
