; PASSES: eliminate-bitcasts
define float @loop(float %step, i1 %c) {
entry:
  br label %again
again:
  %bits = phi i32 [ 1065353216, %entry ], [ %next.bits, %again ]
  %value = bitcast i32 %bits to float
  %next = fadd float %value, %step
  %next.bits = bitcast float %next to i32
  br i1 %c, label %again, label %done
done:
  %result = bitcast i32 %next.bits to float
  ret float %result
}
define float @no_gain(i32 %a, i32 %b, i1 %c) {
  %bits = select i1 %c, i32 %a, i32 %b
  %result = bitcast i32 %bits to float
  ret float %result
}
define float @array(float %x, i32 %i) {
  %words = alloca [2 x i32]
  %word = getelementptr [2 x i32], [2 x i32]* %words, i32 0, i32 %i
  %bits = bitcast float %x to i32
  store i32 %bits, i32* %word
  %loaded = load i32, i32* %word
  %result = bitcast i32 %loaded to float
  ret float %result
}
define float @cast_pointer(float* %p) {
  %word = bitcast float* %p to i32*
  %loaded = load i32, i32* %word
  %result = bitcast i32 %loaded to float
  ret float %result
}
; OUT: define float @loop(float %step, i1 %c) {
; OUT: entry:
; OUT:   br label %again
; OUT: again:                                            ; preds = %again, %entry
; OUT:   %bits = phi float [ 1.000000e+00, %entry ], [ %next, %again ]
; OUT:   %next = fadd float %bits, %step
; OUT:   br i1 %c, label %again, label %done
; OUT: done:                                             ; preds = %again
; OUT:   ret float %next
; OUT: }
; OUT: define float @no_gain(i32 %a, i32 %b, i1 %c) {
; OUT:   %bits = select i1 %c, i32 %a, i32 %b
; OUT:   %result = bitcast i32 %bits to float
; OUT:   ret float %result
; OUT: }
; OUT: define float @array(float %x, i32 %i) {
; OUT:   %words = alloca [2 x float]
; OUT:   %word = getelementptr [2 x float], [2 x float]* %words, i32 0, i32 %i
; OUT:   store float %x, float* %word
; OUT:   %loaded = load float, float* %word
; OUT:   ret float %loaded
; OUT: }
; OUT: define float @cast_pointer(float* %p) {
; OUT:   %loaded = load float, float* %p
; OUT:   ret float %loaded
; OUT: }
