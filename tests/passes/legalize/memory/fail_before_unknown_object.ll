; PASSES: legalize-memory
define i32 @f(ptr %p) {
  %before = getelementptr i32, ptr %p, i32 -1
  %value = load i32, ptr %before
  ret i32 %value
}
; OUT: fail_before_unknown_object.ll:4:3: error: in function @f: the access lies before a pointer whose object is unknown
