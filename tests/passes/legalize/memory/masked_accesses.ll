; PASSES: expand-masked-accesses
; The store has the form of LLVM 21, with its alignment as an argument.
@words = internal global [2 x i32] [i32 5, i32 6]
declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr, <2 x i1>, <2 x i32>)
declare void @llvm.masked.store.v2i32.p0(<2 x i32>, ptr, i32, <2 x i1>)
define i32 @test(i32 %a, i32 %b) {
  %bits = trunc i32 %a to i2
  %mask = bitcast i2 %bits to <2 x i1>
  call void @llvm.masked.store.v2i32.p0(<2 x i32> <i32 7, i32 8>, ptr @words, i32 4, <2 x i1> %mask)
  %v = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr align 4 @words, <2 x i1> <i1 false, i1 true>, <2 x i32> zeroinitializer)
  %r = extractelement <2 x i32> %v, i32 1
  ret i32 %r
}
; OUT: @words = internal global [2 x i32] [i32 5, i32 6]
; OUT: define i32 @test(i32 %a, i32 %b) {
; OUT:   %bits = trunc i32 %a to i2
; OUT:   %mask = bitcast i2 %bits to <2 x i1>
; OUT:   %1 = extractelement <2 x i1> %mask, i32 0
; OUT:   br i1 %1, label %2, label %3
; OUT: ; <label>:2                                       ; preds = %0
; OUT:   store i32 7, ptr @words, align 4
; OUT:   br label %3
; OUT: ; <label>:3                                       ; preds = %2, %0
; OUT:   %4 = extractelement <2 x i1> %mask, i32 1
; OUT:   br i1 %4, label %5, label %6
; OUT: ; <label>:5                                       ; preds = %3
; OUT:   store i32 8, ptr getelementptr (i8, ptr @words, i32 4), align 4
; OUT:   br label %6
; OUT: ; <label>:6                                       ; preds = %5, %3
; OUT:   %7 = load i32, ptr getelementptr (i8, ptr @words, i32 4), align 4
; OUT:   %8 = insertelement <2 x i32> zeroinitializer, i32 %7, i32 1
; OUT:   %r = extractelement <2 x i32> %8, i32 1
; OUT:   ret i32 %r
; OUT: }
