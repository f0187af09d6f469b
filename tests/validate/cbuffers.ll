; The type and layout of constant buffers. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 type and size
%T = type { float }
CBUFFER !{i32 0, %T* undef, !"largest", i32 0, i32 0, i32 1, i32 65536, null}
CBUFFER !{i32 1, %T* undef, !"large", i32 0, i32 1, i32 1, i32 65537, null} ; ERROR: Sm.CBufferSize
CBUFFER !{i32 2, float* undef, !"number", i32 0, i32 2, i32 1, i32 4, null} ; ERROR: Sm.CBufferTemplateTypeMustBeStruct
CBUFFER !{i32 3, [2 x %T]* undef, !"array", i32 0, i32 3, i32 2, i32 4, null}
CBUFFER !{i32 4, { %T }* undef, !"nested", i32 0, i32 5, i32 2, i32 4, null} ; ERROR: Sm.CBufferTemplateTypeMustBeStruct

; CASE cs_6_0 offsets of fields
%Sound = type { float, [2 x float] }
%Askew = type { float, [2 x float] }
%Short = type { float, float }
%Shared = type { <2 x float>, float }
CBUFFER !{i32 0, %Sound* undef, !"sound", i32 0, i32 0, i32 1, i32 36, null}
CBUFFER !{i32 1, %Askew* undef, !"askew", i32 0, i32 1, i32 1, i32 36, null} ; ERROR: Sm.CBufferArrayOffsetAlignment
CBUFFER !{i32 2, %Short* undef, !"short", i32 0, i32 2, i32 1, i32 7, null} ; ERROR: Sm.CBufferElementOverflow
CBUFFER !{i32 3, %Shared* undef, !"shared", i32 0, i32 3, i32 1, i32 8, null} ; ERROR: Sm.CBufferOffsetOverlap
!dx.typeAnnotations = !{!0}
!0 = !{i32 0, %Sound undef, !{i32 36, !1, !3}, %Askew undef, !{i32 36, !1, !2}, %Short undef, !{i32 7, !1, !2}, %Shared undef, !{i32 8, !1, !2}}
!1 = !{i32 6, !"first", i32 3, i32 0, i32 7, i32 9}
!2 = !{i32 6, !"near", i32 3, i32 4, i32 7, i32 9}
!3 = !{i32 6, !"far", i32 3, i32 16, i32 7, i32 9}

; CASE cs_6_0 a field with no offset, in a struct that is not the first
%Inner = type { float, float }
%Outer = type { %Inner }
CBUFFER !{i32 0, %Outer* undef, !"outer", i32 0, i32 0, i32 1, i32 24, null} ; ERROR: Sm.CBufferOffsetOverlap
!dx.typeAnnotations = !{!0}
!0 = !{i32 0, %Inner undef, !{i32 8, !1, !2}, %Outer undef, !{i32 24, !3}}
!1 = !{i32 6, !"placed", i32 3, i32 0, i32 7, i32 9}
!2 = !{i32 6, !"unplaced", i32 7, i32 9}
!3 = !{i32 6, !"inner", i32 3, i32 16}

; CASE cs_6_0 a constant buffer that is marked as a tbuffer
%T = type { float }
CBUFFER !{i32 0, %T* undef, !"", i32 0, i32 0, i32 1, i32 4, !{i32 0, i1 true}} ; WARNING: Strict.EnumValue
  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)
  call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %h, i32 0) ; ERROR: Instr.CBufferClassForCBufferHandle
