; PASSES: legalize-memory
@shared = internal addrspace(3) global i32 undef
define i32 @f(i1 %flag) {
  %own = alloca i32
  %at = select i1 %flag, ptr %own, ptr addrspacecast (ptr addrspace(3) @shared to ptr)
  %value = load i32, ptr %at
  ret i32 %value
}
; OUT: fail_two_address_spaces.ll:4:3: error: in function @f: one pointer may reach this object and one in another address space
