; PASSES: split-memory-accesses
define void @f(ptr %p) {
  %all = load [100000000 x i32], ptr %p
  ret void
}
; OUT: the code that split-memory-accesses would add exceeds the limit max_pass_growth (4194304)
