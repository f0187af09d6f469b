; PASSES: expand-intrinsics
define i32 @integers(i32 %a, i32 %b, <2 x i32> %v) {
  %least = call i32 @llvm.umin.i32(i32 %a, i32 %b)
  %rotated = call i32 @llvm.fshl.i32(i32 %least, i32 %least, i32 7)
  %clamped = call i32 @llvm.usub.sat.i32(i32 %rotated, i32 %b)
  %total = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %v)
  %pair = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %clamped, i32 %total)
  %carry = extractvalue { i32, i1 } %pair, 1
  call void @llvm.assume(i1 %carry)
  %sum = extractvalue { i32, i1 } %pair, 0
  ret i32 %sum
}
define float @needs_an_operation(float %x) {
  %size = call float @llvm.fabs.f32(float %x)
  %root = call float @llvm.sqrt.f32(float %size)
  ret float %root
}
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.usub.sat.i32(i32, i32)
declare i32 @llvm.vector.reduce.add.v2i32(<2 x i32>)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare void @llvm.assume(i1)
declare float @llvm.fabs.f32(float)
declare float @llvm.sqrt.f32(float)
define i32 @caller(i32 %a, i32 %b) {
  %first = insertelement <2 x i32> undef, i32 %b, i32 0
  %both = insertelement <2 x i32> %first, i32 -4, i32 1
  %result = call i32 @integers(i32 %a, i32 %b, <2 x i32> %both)
  ret i32 %result
}
; OUT: define i32 @integers(i32 %a, i32 %b, <2 x i32> %v) {
; OUT:   %1 = icmp ult i32 %a, %b
; OUT:   %least = select i1 %1, i32 %a, i32 %b
; OUT:   %2 = shl i32 %least, 7
; OUT:   %3 = lshr i32 %least, 1
; OUT:   %4 = lshr i32 %least, 25
; OUT:   %rotated = or i32 %2, %4
; OUT:   %5 = sub i32 %rotated, %b
; OUT:   %6 = icmp ult i32 %rotated, %b
; OUT:   %clamped = select i1 %6, i32 0, i32 %5
; OUT:   %7 = extractelement <2 x i32> %v, i32 0
; OUT:   %8 = extractelement <2 x i32> %v, i32 1
; OUT:   %total = add i32 %7, %8
; OUT:   %9 = add i32 %clamped, %total
; OUT:   %10 = icmp ult i32 %9, %clamped
; OUT:   %11 = insertvalue { i32, i1 } undef, i32 %9, 0
; OUT:   %pair = insertvalue { i32, i1 } %11, i1 %10, 1
; OUT:   %carry = extractvalue { i32, i1 } %pair, 1
; OUT:   %sum = extractvalue { i32, i1 } %pair, 0
; OUT:   ret i32 %sum
; OUT: }
; OUT: define float @needs_an_operation(float %x) {
; OUT:   %1 = bitcast float %x to i32
; OUT:   %2 = and i32 %1, 2147483647
; OUT:   %size = bitcast i32 %2 to float
; OUT:   %root = call float @llvm.sqrt.f32(float %size)
; OUT:   ret float %root
; OUT: }
; OUT: declare float @llvm.sqrt.f32(float)
; OUT: define i32 @caller(i32 %a, i32 %b) {
; OUT:   %first = insertelement <2 x i32> undef, i32 %b, i32 0
; OUT:   %both = insertelement <2 x i32> %first, i32 -4, i32 1
; OUT:   %result = call i32 @integers(i32 %a, i32 %b, <2 x i32> %both)
; OUT:   ret i32 %result
; OUT: }
