; PASSES: eliminate-bitcasts
%Odd = type { i8* }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %Odd, i32) nounwind readonly
define float @row(%Odd %buffer) {
  %row = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %Odd %buffer, i32 0)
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
; OUT: %dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
; OUT: %Odd = type { i8* }
; OUT: ; Function Attrs: nounwind readonly
; OUT: declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %Odd, i32) #0
; OUT: define float @row(%Odd %buffer) {
; OUT:   %row = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %Odd %buffer, i32 0)
; OUT:   %x.bits = extractvalue %dx.types.CBufRet.i32 %row, 0
; OUT:   %y.bits = extractvalue %dx.types.CBufRet.i32 %row, 1
; OUT:   %count = extractvalue %dx.types.CBufRet.i32 %row, 2
; OUT:   %x = bitcast i32 %x.bits to float
; OUT:   %y = bitcast i32 %y.bits to float
; OUT:   %z = uitofp i32 %count to float
; OUT:   %sum = fadd float %x, %y
; OUT:   %result = fadd float %sum, %z
; OUT:   ret float %result
; OUT: }
; OUT: attributes #0 = { nounwind readonly }
