; PASSES: widen-memory
@words = internal addrspace(3) global [2 x i32] zeroinitializer
define i32 @test(i32 %a, i32 %b) {
  %i = and i32 %a, 7
  %at = getelementptr i8, ptr addrspace(3) @words, i32 %i
  store i8 -3, ptr addrspace(3) %at
  %word = load i32, ptr addrspace(3) @words
  ret i32 %word
}
; OUT: @words = internal addrspace(3) global [2 x i32] zeroinitializer
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %i = and i32 %a, 7
; OUT:   %1 = and i32 %i, 3
; OUT:   %2 = shl i32 %1, 3
; OUT:   %3 = shl i32 253, %2
; OUT:   %4 = shl i32 255, %2
; OUT:   %5 = ashr i32 %i, 2
; OUT:   %6 = getelementptr inbounds [2 x i32], ptr addrspace(3) @words, i32 0, i32 %5
; OUT:   %7 = xor i32 %4, -1
; OUT:   %8 = atomicrmw and ptr addrspace(3) %6, i32 %7 seq_cst
; OUT:   %9 = atomicrmw or ptr addrspace(3) %6, i32 %3 seq_cst
; OUT:   %word = load i32, ptr addrspace(3) getelementptr inbounds ([2 x i32], ptr addrspace(3) @words, i32 0, i32 0), align 4
; OUT:   ret i32 %word
; OUT: }
