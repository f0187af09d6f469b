; PASSES: legalize-memory
@left = internal addrspace(3) global [2 x i32] [i32 1, i32 2]
@right = internal addrspace(3) global [3 x i32] [i32 3, i32 4, i32 5]
define i32 @test(i32 %a, i32 %b) {
  %less = icmp ult i32 %a, %b
  %side = select i1 %less, ptr addrspace(3) @left, ptr addrspace(3) @right
  %at = getelementptr i32, ptr addrspace(3) %side, i32 1
  %value = load i32, ptr addrspace(3) %at
  ret i32 %value
}
; OUT: @left.merged = internal addrspace(3) global [5 x i32] [i32 1, i32 2, i32 3, i32 4, i32 5], align 8
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %less = icmp ult i32 %a, %b
; OUT:   %side = select i1 %less, i32 0, i32 2
; OUT:   %1 = add i32 %side, 1
; OUT:   %2 = getelementptr inbounds [5 x i32], ptr addrspace(3) @left.merged, i32 0, i32 %1
; OUT:   %value = load i32, ptr addrspace(3) %2, align 4
; OUT:   ret i32 %value
; OUT: }
