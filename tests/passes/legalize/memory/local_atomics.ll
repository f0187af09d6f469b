; PASSES: expand-local-atomics
@shared = internal addrspace(3) global i32 0
define i32 @test(i32 %a, i32 %b) {
  %own = alloca i32
  store i32 %a, ptr %own
  %old = atomicrmw umax ptr %own, i32 %b seq_cst
  %pair = cmpxchg ptr %own, i32 %a, i32 9 seq_cst seq_cst
  %kept = atomicrmw add ptr addrspace(3) @shared, i32 %old seq_cst
  %now = load i32, ptr %own
  ret i32 %now
}
; OUT: @shared = internal addrspace(3) global i32 0
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %own = alloca i32
; OUT:   store i32 %a, ptr %own
; OUT:   %old = load i32, ptr %own, align 4
; OUT:   %1 = icmp ugt i32 %old, %b
; OUT:   %2 = select i1 %1, i32 %old, i32 %b
; OUT:   store i32 %2, ptr %own, align 4
; OUT:   %3 = load i32, ptr %own, align 4
; OUT:   %4 = icmp eq i32 %3, %a
; OUT:   %5 = select i1 %4, i32 9, i32 %3
; OUT:   store i32 %5, ptr %own, align 4
; OUT:   %6 = insertvalue { i32, i1 } undef, i32 %3, 0
; OUT:   %pair = insertvalue { i32, i1 } %6, i1 %4, 1
; OUT:   %kept = atomicrmw add ptr addrspace(3) @shared, i32 %old seq_cst
; OUT:   %now = load i32, ptr %own
; OUT:   ret i32 %now
; OUT: }
