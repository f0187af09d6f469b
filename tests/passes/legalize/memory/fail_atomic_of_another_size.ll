; PASSES: legalize-memory
@cell = internal addrspace(3) global i64 undef
define i32 @f() {
  %old = atomicrmw add ptr addrspace(3) @cell, i64 1 seq_cst
  %low = load i32, ptr addrspace(3) @cell
  ret i32 %low
}
; OUT: fail_atomic_of_another_size.ll:4:3: error: in function @f: an atomic operation needs an aligned i32, or an object whose accesses are all of its size
