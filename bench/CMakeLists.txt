# One program holds all benchmarks. bench/compare builds it with the peer and prints the table.
dxilkit_require(benchmark benchmark::benchmark)
option(DXILKIT_BENCH_LLVM "Measure LLVM 14 beside us in the benchmarks (needs llvm-14-dev)" OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(dxilkit-bench ${sources})
dxilkit_configure(dxilkit-bench)
target_compile_definitions(dxilkit-bench PRIVATE DXILKIT_SOURCE_DIR="${dxilkit_SOURCE_DIR}")
target_link_libraries(dxilkit-bench PRIVATE dxilkit ${DXILKIT_DEPENDENCIES} benchmark::benchmark)

if(DXILKIT_BENCH_LLVM)
  find_package(LLVM 14.0 REQUIRED CONFIG PATHS /usr/lib/llvm-14)
  file(GLOB peer_sources CONFIGURE_DEPENDS peer/*.cc)
  target_sources(dxilkit-bench PRIVATE ${peer_sources})
  target_include_directories(dxilkit-bench SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
  target_link_libraries(dxilkit-bench PRIVATE LLVM)
endif()

# The pipelines have a program of their own, which is linked a second time with the release to compare with.
set(DXILKIT_BENCH_RELEASE "" CACHE PATH "Where an earlier release is installed, to measure the pipelines beside it")
add_executable(dxilkit-pipelines release/pipelines.cc pass_inputs.cc)
dxilkit_configure(dxilkit-pipelines)
target_link_libraries(dxilkit-pipelines PRIVATE dxilkit ${DXILKIT_DEPENDENCIES} benchmark::benchmark)

if(DXILKIT_BENCH_RELEASE)
  file(GLOB_RECURSE archive ${DXILKIT_BENCH_RELEASE}/libdxilkit.a)
  add_executable(dxilkit-pipelines-before release/pipelines.cc pass_inputs.cc)
  target_compile_features(dxilkit-pipelines-before PRIVATE cxx_std_20)
  target_include_directories(dxilkit-pipelines-before PRIVATE ${DXILKIT_BENCH_RELEASE}/include ${dxilkit_SOURCE_DIR})
  target_link_libraries(dxilkit-pipelines-before PRIVATE ${archive} ${DXILKIT_DEPENDENCIES} absl::flat_hash_map benchmark::benchmark)
endif()
