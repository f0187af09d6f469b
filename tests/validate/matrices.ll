; Linear algebra. A type's name spells its component type, rows, columns, use and scope. tests/tools/rules_test.py describes the format.

; CASE cs_6_10 shapes
%dx.types.LinAlgMatrixC9M8N4U0S1 = type { i8* }
%dx.types.LinAlgMatrixC9M8N3U0S1 = type { i8* }
%dx.types.LinAlgMatrixC9M8N128U0S1 = type { i8* }
%dx.types.LinAlgMatrixC9M8N129U0S1 = type { i8* }
%dx.types.LinAlgMatrixC1M8N4U0S1 = type { i8* }
%dx.types.LinAlgMatrixC9M8N4U0S0 = type { i8* }
%dx.types.LinAlgMatrixC9M4N4U0S1 = type { i8* }
!dx.targetTypes = !{!0, !1, !2, !3, !4, !5}
!0 = !{%dx.types.LinAlgMatrixC9M8N4U0S1 undef, i32 9, i32 8, i32 4, i32 0, i32 1}
!1 = !{%dx.types.LinAlgMatrixC9M8N3U0S1 undef, i32 9, i32 8, i32 3, i32 0, i32 1}
!2 = !{%dx.types.LinAlgMatrixC9M8N128U0S1 undef, i32 9, i32 8, i32 128, i32 0, i32 1}
!3 = !{%dx.types.LinAlgMatrixC9M8N129U0S1 undef, i32 9, i32 8, i32 129, i32 0, i32 1}
!4 = !{%dx.types.LinAlgMatrixC1M8N4U0S1 undef, i32 1, i32 8, i32 4, i32 0, i32 1}
!5 = !{%dx.types.LinAlgMatrixC9M8N4U0S0 undef, i32 9, i32 8, i32 4, i32 0, i32 0}
  call %dx.types.LinAlgMatrixC9M8N4U0S1 @dx.op.linAlgFillMatrix.mC9M8N4U0S1.f32(i32 -2147483636, float 0.0)
  call %dx.types.LinAlgMatrixC9M8N3U0S1 @dx.op.linAlgFillMatrix.mC9M8N3U0S1.f32(i32 -2147483636, float 0.0) ; ERROR: Instr.LinAlgIllegalKDim
  call %dx.types.LinAlgMatrixC9M8N128U0S1 @dx.op.linAlgFillMatrix.mC9M8N128U0S1.f32(i32 -2147483636, float 0.0)
  call %dx.types.LinAlgMatrixC9M8N129U0S1 @dx.op.linAlgFillMatrix.mC9M8N129U0S1.f32(i32 -2147483636, float 0.0) ; ERROR: Instr.LinAlgIllegalKDim
  call %dx.types.LinAlgMatrixC1M8N4U0S1 @dx.op.linAlgFillMatrix.mC1M8N4U0S1.f32(i32 -2147483636, float 0.0) ; ERROR: Instr.LinAlgIllegalComponentType
  call %dx.types.LinAlgMatrixC9M8N4U0S0 @dx.op.linAlgFillMatrix.mC9M8N4U0S0.f32(i32 -2147483636, float 0.0) ; ERROR: Instr.LinAlgMatrixScopeMismatch2
  call %dx.types.LinAlgMatrixC9M4N4U0S1 @dx.op.linAlgFillMatrix.mC9M4N4U0S1.f32(i32 -2147483636, float 0.0) ; ERROR: Instr.LinAlgMetadataMissing

; CASE cs_6_10 products
%dx.types.LinAlgMatrixC9M8N4U0S1 = type { i8* }
%dx.types.LinAlgMatrixC9M4N16U1S1 = type { i8* }
%dx.types.LinAlgMatrixC9M8N16U2S1 = type { i8* }
%dx.types.LinAlgMatrixC9M8N16U2S2 = type { i8* }
%dx.types.LinAlgMatrixC9M8N16U1S1 = type { i8* }
%dx.types.LinAlgMatrixC9M8N4U2S1 = type { i8* }
!dx.targetTypes = !{!0, !1, !2, !3, !4, !5}
!0 = !{%dx.types.LinAlgMatrixC9M8N4U0S1 undef, i32 9, i32 8, i32 4, i32 0, i32 1}
!1 = !{%dx.types.LinAlgMatrixC9M4N16U1S1 undef, i32 9, i32 4, i32 16, i32 1, i32 1}
!2 = !{%dx.types.LinAlgMatrixC9M8N16U2S1 undef, i32 9, i32 8, i32 16, i32 2, i32 1}
!3 = !{%dx.types.LinAlgMatrixC9M8N16U2S2 undef, i32 9, i32 8, i32 16, i32 2, i32 2}
!4 = !{%dx.types.LinAlgMatrixC9M8N16U1S1 undef, i32 9, i32 8, i32 16, i32 1, i32 1}
!5 = !{%dx.types.LinAlgMatrixC9M8N4U2S1 undef, i32 9, i32 8, i32 4, i32 2, i32 1}
  call %dx.types.LinAlgMatrixC9M8N16U2S1 @dx.op.linAlgMatrixMultiply.mC9M8N16U2S1.mC9M8N4U0S1.mC9M4N16U1S1(i32 -2147483625, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer, %dx.types.LinAlgMatrixC9M4N16U1S1 zeroinitializer)
  call %dx.types.LinAlgMatrixC9M8N16U2S2 @dx.op.linAlgMatrixMultiply.mC9M8N16U2S2.mC9M8N4U0S1.mC9M4N16U1S1(i32 -2147483625, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer, %dx.types.LinAlgMatrixC9M4N16U1S1 zeroinitializer) ; ERROR: Instr.LinAlgMatrixScopeMustMatch3
  call %dx.types.LinAlgMatrixC9M8N16U2S1 @dx.op.linAlgMatrixMultiply.mC9M8N16U2S1.mC9M8N4U0S1.mC9M8N16U1S1(i32 -2147483625, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer, %dx.types.LinAlgMatrixC9M8N16U1S1 zeroinitializer) ; ERROR: Instr.LinAlgMatrixMatrixKDimMustMatch
  call %dx.types.LinAlgMatrixC9M8N4U2S1 @dx.op.linAlgMatrixMultiply.mC9M8N4U2S1.mC9M8N4U0S1.mC9M4N16U1S1(i32 -2147483625, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer, %dx.types.LinAlgMatrixC9M4N16U1S1 zeroinitializer) ; ERROR: Instr.LinAlgMatrixMatrixResDimMustMatch
  call %dx.types.LinAlgMatrixC9M8N16U2S1 @dx.op.linAlgMatrixMultiply.mC9M8N16U2S1.mC9M8N4U2S1.mC9M4N16U1S1(i32 -2147483625, %dx.types.LinAlgMatrixC9M8N4U2S1 zeroinitializer, %dx.types.LinAlgMatrixC9M4N16U1S1 zeroinitializer) ; ERROR: Instr.LinAlgMatrixUseMismatch
  call %dx.types.LinAlgMatrixC9M8N16U2S1 @dx.op.linAlgMatrixMultiplyAccumulate.mC9M8N16U2S1.mC9M8N4U0S1.mC9M4N16U1S1.mC9M8N16U2S1(i32 -2147483637, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer, %dx.types.LinAlgMatrixC9M4N16U1S1 zeroinitializer, %dx.types.LinAlgMatrixC9M8N16U2S1 zeroinitializer)
  call %dx.types.LinAlgMatrixC9M8N16U2S1 @dx.op.linAlgMatrixMultiplyAccumulate.mC9M8N16U2S1.mC9M8N4U0S1.mC9M4N16U1S1.mC9M8N16U2S2(i32 -2147483637, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer, %dx.types.LinAlgMatrixC9M4N16U1S1 zeroinitializer, %dx.types.LinAlgMatrixC9M8N16U2S2 zeroinitializer) ; ERROR: Instr.LinAlgMatrixScopeMustMatch4

; CASE cs_6_10 sums
%dx.types.LinAlgMatrixC9M8N4U0S1 = type { i8* }
%dx.types.LinAlgMatrixC9M4N16U1S1 = type { i8* }
%dx.types.LinAlgMatrixC9M8N4U2S1 = type { i8* }
%dx.types.LinAlgMatrixC4M8N4U2S1 = type { i8* }
!dx.targetTypes = !{!0, !1, !2, !3}
!0 = !{%dx.types.LinAlgMatrixC9M8N4U0S1 undef, i32 9, i32 8, i32 4, i32 0, i32 1}
!1 = !{%dx.types.LinAlgMatrixC9M4N16U1S1 undef, i32 9, i32 4, i32 16, i32 1, i32 1}
!2 = !{%dx.types.LinAlgMatrixC9M8N4U2S1 undef, i32 9, i32 8, i32 4, i32 2, i32 1}
!3 = !{%dx.types.LinAlgMatrixC4M8N4U2S1 undef, i32 4, i32 8, i32 4, i32 2, i32 1}
  call %dx.types.LinAlgMatrixC9M8N4U2S1 @dx.op.linAlgMatrixAccumulate.mC9M8N4U2S1.mC9M8N4U2S1.mC9M8N4U0S1(i32 -2147483624, %dx.types.LinAlgMatrixC9M8N4U2S1 zeroinitializer, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer)
  call %dx.types.LinAlgMatrixC9M8N4U2S1 @dx.op.linAlgMatrixAccumulate.mC9M8N4U2S1.mC4M8N4U2S1.mC9M8N4U0S1(i32 -2147483624, %dx.types.LinAlgMatrixC4M8N4U2S1 zeroinitializer, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer) ; ERROR: Instr.LinAlgMatrixNotExactMatch
  call %dx.types.LinAlgMatrixC9M8N4U2S1 @dx.op.linAlgMatrixAccumulate.mC9M8N4U2S1.mC9M8N4U2S1.mC9M8N4U2S1(i32 -2147483624, %dx.types.LinAlgMatrixC9M8N4U2S1 zeroinitializer, %dx.types.LinAlgMatrixC9M8N4U2S1 zeroinitializer) ; ERROR: Instr.LinAlgMatrixUseMismatch2
  call %dx.types.LinAlgMatrixC9M8N4U2S1 @dx.op.linAlgMatrixAccumulate.mC9M8N4U2S1.mC9M8N4U2S1.mC9M4N16U1S1(i32 -2147483624, %dx.types.LinAlgMatrixC9M8N4U2S1 zeroinitializer, %dx.types.LinAlgMatrixC9M4N16U1S1 zeroinitializer) ; ERROR: Instr.LinAlgMatrix2PartsMustMatch

; CASE cs_6_10 products with vectors
%dx.types.LinAlgMatrixC9M8N4U0S0 = type { i8* }
%dx.types.LinAlgMatrixC9M8N4U0S1 = type { i8* }
!dx.targetTypes = !{!0, !1}
!0 = !{%dx.types.LinAlgMatrixC9M8N4U0S0 undef, i32 9, i32 8, i32 4, i32 0, i32 0}
!1 = !{%dx.types.LinAlgMatrixC9M8N4U0S1 undef, i32 9, i32 8, i32 4, i32 0, i32 1}
  call <8 x float> @dx.op.linAlgMatVecMul.v8f32.mC9M8N4U0S0.v4f32(i32 -2147483623, %dx.types.LinAlgMatrixC9M8N4U0S0 zeroinitializer, i1 true, <4 x float> zeroinitializer, i32 9)
  call <8 x float> @dx.op.linAlgMatVecMul.v8f32.mC9M8N4U0S1.v4f32(i32 -2147483623, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer, i1 true, <4 x float> zeroinitializer, i32 9) ; ERROR: Instr.LinAlgMatrixScopeMismatch
  call <4 x float> @dx.op.linAlgMatVecMul.v4f32.mC9M8N4U0S0.v4f32(i32 -2147483623, %dx.types.LinAlgMatrixC9M8N4U0S0 zeroinitializer, i1 true, <4 x float> zeroinitializer, i32 9) ; ERROR: Instr.LinAlgMatrixDimVectorMismatch
  call <8 x float> @dx.op.linAlgMatVecMul.v8f32.mC9M8N4U0S0.v8f32(i32 -2147483623, %dx.types.LinAlgMatrixC9M8N4U0S0 zeroinitializer, i1 true, <8 x float> zeroinitializer, i32 9) ; ERROR: Instr.LinAlgMatrixDimKVecKMismatch
  call <8 x float> @dx.op.linAlgMatVecMul.v8f32.mC9M8N4U0S0.v4f32(i32 -2147483623, %dx.types.LinAlgMatrixC9M8N4U0S0 zeroinitializer, i1 false, <4 x float> zeroinitializer, i32 9) ; ERROR: Instr.LinAlgMatrixUnsignedFloatTypeNotAllowed
  call <8 x float> @dx.op.linAlgMatVecMulAdd.v8f32.mC9M8N4U0S0.v4f32.v8f32(i32 -2147483622, %dx.types.LinAlgMatrixC9M8N4U0S0 zeroinitializer, i1 true, <4 x float> zeroinitializer, i32 9, <8 x float> zeroinitializer)
  call <8 x float> @dx.op.linAlgMatVecMulAdd.v8f32.mC9M8N4U0S0.v4f32.v8i32(i32 -2147483622, %dx.types.LinAlgMatrixC9M8N4U0S0 zeroinitializer, i1 true, <4 x float> zeroinitializer, i32 9, <8 x i32> zeroinitializer) ; ERROR: Instr.LinAlgMatrixOutputBiasVecMismatch

; CASE cs_6_10 loads and stores, with offset, stride, layout and alignment
FLAGS 9663676416
%dx.types.LinAlgMatrixC9M8N4U0S0 = type { i8* }
%dx.types.LinAlgMatrixC9M8N4U0S1 = type { i8* }
!dx.targetTypes = !{!0, !1}
!0 = !{%dx.types.LinAlgMatrixC9M8N4U0S0 undef, i32 9, i32 8, i32 4, i32 0, i32 0}
!1 = !{%dx.types.LinAlgMatrixC9M8N4U0S1 undef, i32 9, i32 8, i32 4, i32 0, i32 1}
  %input.0 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
  %input = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %input.0, %dx.types.ResourceProperties { i32 11, i32 0 })
  %output.0 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
  %output = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %output.0, %dx.types.ResourceProperties { i32 4107, i32 0 })
  call %dx.types.LinAlgMatrixC9M8N4U0S0 @dx.op.linAlgMatrixLoadFromDescriptor.mC9M8N4U0S0(i32 -2147483634, %dx.types.Handle %input, i32 0, i32 0, i32 2, i32 128)
  call %dx.types.LinAlgMatrixC9M8N4U0S0 @dx.op.linAlgMatrixLoadFromDescriptor.mC9M8N4U0S0(i32 -2147483634, %dx.types.Handle %input, i32 0, i32 16, i32 2, i32 128) ; ERROR: Instr.LinAlgMatrixLayoutReqStride
  call %dx.types.LinAlgMatrixC9M8N4U0S0 @dx.op.linAlgMatrixLoadFromDescriptor.mC9M8N4U0S0(i32 -2147483634, %dx.types.Handle %input, i32 0, i32 0, i32 2, i32 0) ; ERROR: Instr.ParamMinimumValue
  call %dx.types.LinAlgMatrixC9M8N4U0S0 @dx.op.linAlgMatrixLoadFromDescriptor.mC9M8N4U0S0(i32 -2147483634, %dx.types.Handle %input, i32 0, i32 0, i32 2, i32 64) ; ERROR: Instr.ParamMultiple
  call %dx.types.LinAlgMatrixC9M8N4U0S0 @dx.op.linAlgMatrixLoadFromDescriptor.mC9M8N4U0S0(i32 -2147483634, %dx.types.Handle %output, i32 0, i32 0, i32 2, i32 128) ; ERROR: Instr.LinAlgMatrixLoadThreadRequiresBAB
  call %dx.types.LinAlgMatrixC9M8N4U0S1 @dx.op.linAlgMatrixLoadFromDescriptor.mC9M8N4U0S1(i32 -2147483634, %dx.types.Handle %input, i32 0, i32 0, i32 2, i32 128) ; ERROR: Instr.LinAlgMatrixScopeReqLayout2
  call void @dx.op.linAlgMatrixStoreToDescriptor.mC9M8N4U0S1(i32 -2147483628, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer, %dx.types.Handle %output, i32 0, i32 16, i32 1, i32 128)
  call void @dx.op.linAlgMatrixStoreToDescriptor.mC9M8N4U0S1(i32 -2147483628, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer, %dx.types.Handle %output, i32 0, i32 0, i32 2, i32 128) ; ERROR: Instr.LinAlgMatrixRequiresLayout2
  call void @dx.op.linAlgMatrixStoreToDescriptor.mC9M8N4U0S1(i32 -2147483628, %dx.types.LinAlgMatrixC9M8N4U0S1 zeroinitializer, %dx.types.Handle %input, i32 0, i32 16, i32 1, i32 128) ; ERROR: Instr.LinAlgMatrixRequiresRWBAB

; CASE cs_6_10 the record counts, not the type's name
%Tile = type { i8* }
!dx.targetTypes = !{!0}
!0 = !{%Tile undef, i32 9, i32 8, i32 4, i32 0, i32 1}
  call %Tile @dx.op.linAlgFillMatrix.Tile.f32(i32 -2147483636, float 0.0)
