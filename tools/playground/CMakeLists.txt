# The C API as WebAssembly, inside one script. build.mjs puts that into the page.
add_executable(dxilkit_wasm ${dxilkit_SOURCE_DIR}/tools/api/c/files.cc)
dxilkit_configure(dxilkit_wasm)
target_link_libraries(dxilkit_wasm PRIVATE dxilkit ${DXILKIT_DEPENDENCIES})
set(functions disassemble assemble validate sign options_create options_set options_destroy
  result_status result_data result_size result_message result_destroy)
list(TRANSFORM functions PREPEND _dxilkit_)
list(JOIN functions , functions)
target_link_options(dxilkit_wasm PRIVATE --no-entry -sSINGLE_FILE -sMODULARIZE -sEXPORT_NAME=loadDxilkit
  -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sEXPORTED_FUNCTIONS=_malloc,_free,${functions} -sEXPORTED_RUNTIME_METHODS=HEAPU8)
