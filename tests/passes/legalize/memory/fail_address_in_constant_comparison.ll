; PASSES: legalize-memory
@one = internal global i32 1
@two = internal global i32 2
define i32 @f(i1 %flag) {
  %at = select i1 %flag, ptr @one, ptr @two
  %value = load i32, ptr %at
  %order = zext i1 icmp ult (ptr @one, ptr @two) to i32
  ret i32 %order
}
; OUT: fail_address_in_constant_comparison.ll:2:1: error: in @one: a constant uses the address of this variable in a way that has no offset
