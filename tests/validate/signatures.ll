; How the elements of a signature go together. tests/tools/rules_test.py describes the format.

; CASE ps_6_0 repeats
INPUT !{i32 0, !"COLOR", i8 9, i8 0, !{i32 0, i32 1}, i8 2, i32 2, i8 4, i32 0, i8 0, null}
INPUT !{i32 1, !"color", i8 9, i8 0, !{i32 1}, i8 2, i32 1, i8 4, i32 2, i8 0, null} ; ERROR: Meta.NoSemanticOverlap
INPUT !{i32 2, !"COLOR", i8 9, i8 0, !{i32 2}, i8 2, i32 1, i8 4, i32 3, i8 0, null}
INPUT !{i32 3, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 4, i8 0, null}
INPUT !{i32 4, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 5, i8 0, null} ; ERROR: Meta.NoSemanticOverlap, Meta.DuplicateSysValue
INPUT !{i32 6, !"SKIPS", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 6, i8 0, null} ; WARNING: Strict.ElementShape

; CASE ps_6_0 packing
INPUT !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 2, i32 0, i8 0, null}
INPUT !{i32 1, !"OVER", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 1, null} ; ERROR: Meta.SignatureOverlap
INPUT !{i32 2, !"BESIDE", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 2, null}
INPUT !{i32 3, !"FLAT", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 0, i8 3, null} ; ERROR: Meta.InterpModeInOneRow
INPUT !{i32 4, !"ARRAY", i8 5, i8 0, !{i32 0, i32 1}, i8 1, i32 2, i8 1, i32 1, i8 0, null}
INPUT !{i32 5, !"SV_PrimitiveID", i8 5, i8 10, !{i32 0}, i8 1, i32 1, i8 1, i32 1, i8 1, null} ; ERROR: Meta.SignatureIndexConflict
INPUT !{i32 6, !"SV_IsFrontFace", i8 5, i8 13, !{i32 0}, i8 1, i32 1, i8 1, i32 3, i8 0, null}
INPUT !{i32 7, !"AFTER", i8 5, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 3, i8 1, null} ; ERROR: Meta.SignatureIllegalComponentOrder
INPUT !{i32 8, !"LAST", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 31, i8 0, null}
INPUT !{i32 9, !"PAST", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 32, i8 0, null} ; ERROR: Meta.SignatureOutOfRange

; CASE ps_6_2 native halves beside floats
FLAGS 8388640
INPUT !{i32 0, !"FLOAT", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 0, null}
INPUT !{i32 1, !"HALF", i8 8, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 1, null} ; ERROR: Meta.SignatureDataWidth
  %half = fadd half 1.0, 1.0

; CASE ps_6_0 clip and cull distances
INPUT !{i32 0, !"SV_ClipDistance", i8 9, i8 6, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, null}
INPUT !{i32 1, !"SV_CullDistance", i8 9, i8 7, !{i32 0}, i8 2, i32 1, i8 4, i32 1, i8 0, null}
INPUT !{i32 2, !"SV_ClipDistance", i8 9, i8 6, !{i32 1}, i8 2, i32 1, i8 1, i32 2, i8 0, null} ; ERROR: Meta.ClipCullMaxRows, Meta.ClipCullMaxComponents

; CASE ps_6_1 barycentrics twice with perspective
FLAGS 4194304
INPUT !{i32 0, !"SV_Barycentrics", i8 9, i8 28, !{i32 0}, i8 2, i32 1, i8 3, i32 -1, i8 -1, null}
INPUT !{i32 1, !"SV_Barycentrics", i8 9, i8 28, !{i32 1}, i8 3, i32 1, i8 3, i32 -1, i8 -1, null} ; ERROR: Meta.BarycentricsTwoPerspectives

; CASE ps_6_0 the outputs of a pixel shader
INPUT !{i32 0, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 4, i32 0, i8 0, null} ; ERROR: Sm.PSConsistentInterp
OUTPUT !{i32 0, !"SV_DepthLessEqual", i8 9, i8 18, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}
OUTPUT !{i32 1, !"SV_Depth", i8 9, i8 17, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, null} ; ERROR: Sm.PSMultipleDepthSemantic
OUTPUT !{i32 2, !"COLOR", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 4, i32 0, i8 0, null} ; ERROR: Sm.PSOutputSemantic, Sm.Semantic
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 0.0)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float 0.0)

; CASE ps_6_0 conservative depth with the position at the centroid
INPUT !{i32 0, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 5, i32 1, i8 4, i32 0, i8 0, null}
OUTPUT !{i32 0, !"SV_DepthLessEqual", i8 9, i8 18, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float 0.0)

; CASE ps_6_1 a row is left for the view id
FLAGS 2097152
INPUT !{i32 0, !"A", i8 9, i8 0, !{i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30}, i8 2, i32 31, i8 1, i32 0, i8 0, null}
  call i32 @dx.op.viewID.i32(i32 138)

; CASE ps_6_1 no row is left for the view id
FLAGS 2097152 ; ERROR: Sm.ViewIDNeedsSlot
INPUT !{i32 0, !"A", i8 9, i8 0, !{i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31}, i8 2, i32 32, i8 1, i32 0, i8 0, null}
  call i32 @dx.op.viewID.i32(i32 138)

; CASE cs_6_0 a compute shader
TAGS i32 4, !{i32 1, i32 1, i32 1} ; ERROR: Sm.CSNoSignatures
INPUT !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 4, i32 0, i8 0, null}

; CASE lib_6_3 a raytracing shader
ENTRY !{void ()* @main, !"main", !{!{!0}, null, null}, null, !{i32 8, i32 7}} ; ERROR: Sm.RayShaderSignatures
!0 = !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 4, i32 0, i8 0, null}
