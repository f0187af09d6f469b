; PASSES: eliminate-bitcasts
%dx.types.Handle = type { i8* }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) nounwind readonly
define float @row(%dx.types.Handle %buffer) {
  %row = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %buffer, i32 0)
  %x.bits = extractvalue %dx.types.CBufRet.i32 %row, 0
  %y.bits = extractvalue %dx.types.CBufRet.i32 %row, 1
  %count = extractvalue %dx.types.CBufRet.i32 %row, 2
  %x = bitcast i32 %x.bits to float
  %y = bitcast i32 %y.bits to float
  %z = uitofp i32 %count to float
  %sum = fadd float %x, %y
  %result = fadd float %sum, %z
  ret float %result
}
; OUT: %dx.types.Handle = type { i8* }
; OUT: %dx.types.CBufRet.f32 = type { float, float, float, float }
; OUT: define float @row(%dx.types.Handle %buffer) {
; OUT:   %row = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %buffer, i32 0)
; OUT:   %x.bits = extractvalue %dx.types.CBufRet.f32 %row, 0
; OUT:   %y.bits = extractvalue %dx.types.CBufRet.f32 %row, 1
; OUT:   %count = extractvalue %dx.types.CBufRet.f32 %row, 2
; OUT:   %1 = bitcast float %count to i32
; OUT:   %z = uitofp i32 %1 to float
; OUT:   %sum = fadd float %x.bits, %y.bits
; OUT:   %result = fadd float %sum, %z
; OUT:   ret float %result
; OUT: }
; OUT: ; Function Attrs: nounwind readonly
; OUT: declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #0
; OUT: attributes #0 = { nounwind readonly }
