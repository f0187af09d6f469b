; PASSES: legalize-memory
define i32 @f(i32 %address) {
  %at = inttoptr i32 %address to ptr
  %value = load i32, ptr %at
  ret i32 %value
}
; OUT: fail_pointer_from_nowhere.ll:4:3: error: in function @f: the pointer is made from an integer, and no object's address is ever taken
