; PASSES: legalize-memory
@huge = internal global [4294967296 x i8] zeroinitializer
define ptr @f() {
  ret ptr null
}
; OUT: fail_huge_object.ll:2:1: error: in @huge: an object of 2 GiB or more does not fit 32-bit offsets
