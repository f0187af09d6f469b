; PASSES: inline
%pair = type { i32, i32 }
define internal i32 @clobber(ptr byval(%pair) %copy) {
  store i32 0, ptr %copy
  ret i32 1
}
define internal i32 @magnitude(i32 %x) {
entry:
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %flip, label %keep
flip:
  %flipped = sub i32 0, %x
  ret i32 %flipped
keep:
  ret i32 %x
}
define i32 @test(i32 %a, i32 %b) {
  %original = alloca %pair
  store i32 %a, ptr %original
  %one = call i32 @clobber(ptr byval(%pair) %original)
  %kept = load i32, ptr %original
  %result = call i32 @magnitude(i32 %kept)
  ret i32 %result
}
; OUT: %pair = type { i32, i32 }
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %1 = alloca %pair, align 4
; OUT:   %original = alloca %pair
; OUT:   store i32 %a, ptr %original
; OUT:   call void @llvm.memcpy.p0.p0.i32(ptr %1, ptr %original, i32 8, i1 false)
; OUT:   store i32 0, ptr %1
; OUT:   %kept = load i32, ptr %original
; OUT:   %2 = icmp slt i32 %kept, 0
; OUT:   br i1 %2, label %3, label %5
; OUT: ; <label>:3                                       ; preds = %0
; OUT:   %4 = sub i32 0, %kept
; OUT:   br label %6
; OUT: ; <label>:5                                       ; preds = %0
; OUT:   br label %6
; OUT: ; <label>:6                                       ; preds = %5, %3
; OUT:   %result = phi i32 [ %4, %3 ], [ %kept, %5 ]
; OUT:   ret i32 %result
; OUT: }
; OUT: ; Function Attrs: nounwind
; OUT: declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1) #0
; OUT: attributes #0 = { nounwind }
