; PASSES: legalize-memory
define i8 @f(ptr %p) {
  %byte = load i8, ptr %p
  ret i8 %byte
}
; OUT: fail_byte_of_unknown_object.ll:3:3: error: in function @f: part of a word cannot be accessed through a pointer whose object is unknown
