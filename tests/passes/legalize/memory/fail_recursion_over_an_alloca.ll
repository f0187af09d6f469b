; PASSES: resolve-pointers
; Each call needs a cell of its own, which one variable cannot give.
define internal void @descend(ptr %outer) {
  %cell = alloca i32
  store i32 1, ptr %outer
  call void @descend(ptr %cell)
  ret void
}
; OUT: fail_recursion_over_an_alloca.ll:6:3: error: in function @descend: the call of @descend is recursive, which DXIL forbids: @descend calls @descend
