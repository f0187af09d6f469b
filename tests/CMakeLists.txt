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
    dxilkit_optimize_less(-O0 ${suite}_test)
    target_link_libraries(${suite}_test PRIVATE dxilkit_test_support GTest::gtest_main)
    add_test(NAME ${suite} COMMAND ${suite}_test)
  endif()
endforeach()

add_subdirectory(fuzz)

# These see the library as its users do.
file(GLOB sources CONFIGURE_DEPENDS api/*.cc)
add_executable(api_test ${sources} support/files.cc)
add_executable(threads_test api/threads/threads_test.cc support/files.cc)
file(GLOB sources CONFIGURE_DEPENDS release/*.cc)
add_executable(release_test ${sources} support/files.cc)
add_executable(release_c_test release/c_api_1.c)
target_link_libraries(release_c_test PRIVATE dxilkit::shared)
add_test(NAME release_c COMMAND release_c_test ${dxilkit_SOURCE_DIR}/tests/data/edits/grade-1.dxil)
foreach(suite api threads release)
  dxilkit_configure(${suite}_test)
  dxilkit_optimize_less(-O0 ${suite}_test)
  target_compile_definitions(${suite}_test PRIVATE DXILKIT_SOURCE_DIR="${dxilkit_SOURCE_DIR}")
  target_link_libraries(${suite}_test PRIVATE dxilkit::dxilkit fmt::fmt GTest::gmock GTest::gtest_main)
  add_test(NAME ${suite} COMMAND ${suite}_test)
endforeach()

# Each public header compiles alone, with only what an installation holds.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${dxilkit_SOURCE_DIR}/tools/api/include ${dxilkit_SOURCE_DIR}/tools/api/include/dxilkit/*.h)
add_library(public_headers OBJECT)
target_link_libraries(public_headers PRIVATE dxilkit::dxilkit)
foreach(header dxilkit.h ${headers})
  file(CONFIGURE OUTPUT alone/${header}.cc CONTENT "#include <${header}>\n")
  target_sources(public_headers PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/alone/${header}.cc)
endforeach()

find_package(Python3 REQUIRED COMPONENTS Interpreter)
if(DXILKIT_BUILD_TOOLS)
  file(GLOB scripts CONFIGURE_DEPENDS tools/*_test.py)
  foreach(script ${scripts})
    get_filename_component(name ${script} NAME_WE)
    string(REPLACE _test "" name ${name})
    add_test(NAME tools.${name} COMMAND Python3::Interpreter -B ${script})
    set_tests_properties(tools.${name} PROPERTIES ENVIRONMENT
      "DXILKIT_BIN=$<TARGET_FILE_DIR:dxil-dis>;DXILKIT_LIBRARY=$<TARGET_FILE:dxilkit_shared>;DXILKIT_FLAGS=${CMAKE_CXX_FLAGS};DXILKIT_CONFIG=$<CONFIG>")
  endforeach()
endif()
