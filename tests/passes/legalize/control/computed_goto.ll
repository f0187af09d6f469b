; PASSES: legalize
@labels = internal constant [2 x ptr] [ptr blockaddress(@jump, %even), ptr blockaddress(@jump, %odd)]
define i32 @jump(i32 %a) {
  %index = and i32 %a, 1
  %slot = getelementptr ptr, ptr @labels, i32 %index
  %label = load ptr, ptr %slot
  indirectbr ptr %label, [label %even, label %odd]
even:
  ret i32 10
odd:
  ret i32 11
}
; OUT: target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
; OUT: target triple = "dxil-ms-dx"
; OUT: @labels = internal constant [2 x i32] [i32 4, i32 8]
; OUT: define i32 @jump(i32 %a) {
; OUT:   %index = and i32 %a, 1
; OUT:   %slot = getelementptr inbounds [2 x i32], [2 x i32]* @labels, i32 0, i32 %index
; OUT:   %label = load i32, i32* %slot, align 4
; OUT:   switch i32 %label, label %even [
; OUT:     i32 8, label %odd
; OUT:   ]
; OUT: even:                                             ; preds = %0
; OUT:   ret i32 10
; OUT: odd:                                              ; preds = %0
; OUT:   ret i32 11
; OUT: }
