find_package(GTest REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS support/*.cc)
add_library(dxilkit_test_support STATIC ${sources})
dxilkit_configure(dxilkit_test_support)
target_compile_definitions(dxilkit_test_support PRIVATE DXILKIT_SOURCE_DIR="${dxilkit_SOURCE_DIR}")
target_link_libraries(dxilkit_test_support PUBLIC
  dxilkit_container dxilkit_passes dxilkit_interp dxilkit_bitcode dxilkit_text dxilkit_dxil dxilkit_stream dxilkit_ir
  GTest::gmock GTest::gtest)

# One test program per folder.
foreach(suite ir text dxil interp bitcode passes lower container)
  file(GLOB sources CONFIGURE_DEPENDS ${suite}/*.cc)
  if(sources)
    add_executable(${suite}_test ${sources})
    dxilkit_configure(${suite}_test)
    target_link_libraries(${suite}_test PRIVATE dxilkit_test_support GTest::gtest_main)
    add_test(NAME ${suite} COMMAND ${suite}_test)
  endif()
endforeach()

add_subdirectory(fuzz)
