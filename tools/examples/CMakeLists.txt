foreach(example build_pixel_shader count_invocations custom_pass)
  add_executable(${example} ${example}.cc)
  dxilkit_configure(${example})
  dxilkit_optimize_less(-O0 ${example})
  target_link_libraries(${example} PRIVATE dxilkit::dxilkit)
endforeach()

add_executable(rebind rebind.c)
dxilkit_c_program(rebind)
