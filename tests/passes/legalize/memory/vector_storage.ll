; PASSES: scalarize-storage
@points = internal addrspace(3) global [4 x <2 x i32>] undef
define i32 @test(i32 %a, i32 %b) {
  %i = and i32 %a, 3
  %point = getelementptr [4 x <2 x i32>], ptr addrspace(3) @points, i32 0, i32 %i
  store <2 x i32> <i32 5, i32 6>, ptr addrspace(3) %point
  %y = getelementptr <2 x i32>, ptr addrspace(3) %point, i32 0, i32 1
  %value = load i32, ptr addrspace(3) %y
  ret i32 %value
}
; OUT: @points = internal addrspace(3) global [8 x i32] undef
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %i = and i32 %a, 3
; OUT:   %1 = shl i32 %i, 1
; OUT:   %2 = getelementptr inbounds [8 x i32], ptr addrspace(3) @points, i32 0, i32 %1
; OUT:   store i32 5, ptr addrspace(3) %2, align 4
; OUT:   %3 = add i32 %1, 1
; OUT:   %y = getelementptr inbounds [8 x i32], ptr addrspace(3) @points, i32 0, i32 %3
; OUT:   store i32 6, ptr addrspace(3) %y, align 4
; OUT:   %value = load i32, ptr addrspace(3) %y, align 4
; OUT:   ret i32 %value
; OUT: }
