# The extension of the Python package, and its stubs. pyproject.toml at the top builds the wheel.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_native NB_STATIC code.cc reflection.cc run.cc shader.cc)
dxilkit_configure(_native)
target_include_directories(_native SYSTEM PRIVATE ${NB_DIR}/include ${Python_INCLUDE_DIRS})
target_link_libraries(_native PRIVATE dxilkit)
nanobind_add_stub(dxilkit_python MODULE _native OUTPUT _native.pyi PYTHON_PATH $<TARGET_FILE_DIR:_native> DEPENDS _native)

install(TARGETS _native LIBRARY DESTINATION dxilkit COMPONENT python)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/_native.pyi DESTINATION dxilkit COMPONENT python)
