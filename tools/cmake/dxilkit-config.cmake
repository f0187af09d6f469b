# Provides dxilkit::dxilkit (static; the C++ and C APIs) and dxilkit::shared (the C API).
include(CMakeFindDependencyMacro)
# A project in C alone can use only the shared library, which needs neither.
if(CMAKE_CXX_COMPILER_LOADED)
  find_dependency(absl)
  find_dependency(fmt)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/dxilkit-targets.cmake)
