; Single elements of signatures. tests/tools/rules_test.py describes the format.

; CASE vs_6_0 names, types and shapes
INPUT !{i32 0, !"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 4, i32 0, i8 0, null}
INPUT !{i32 1, !"BBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBB", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 4, i32 1, i8 0, null} ; ERROR: Meta.SemanticLen
INPUT !{i32 2, !"", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 4, i32 2, i8 0, null} ; ERROR: Meta.SemanticLen
INPUT !{i32 3, !"NOTYPE", i8 0, i8 0, !{i32 0}, i8 0, i32 1, i8 4, i32 3, i8 0, null} ; ERROR: Meta.SignatureCompType
INPUT !{i32 4, !"SMOOTH", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 4, i8 0, null} ; ERROR: Sm.NoInterpMode
INPUT !{i32 5, !"UNPLACED", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 4, i32 -1, i8 -1, null} ; ERROR: Meta.SemanticShouldBeAllocated
INPUT !{i32 6, !"WIDE", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 4, i32 5, i8 1, null} ; ERROR: Meta.SignatureOutOfRange
INPUT !{i32 7, !"FEWINDICES", i8 9, i8 0, !{i32 0}, i8 0, i32 2, i8 4, i32 6, i8 0, null} ; WARNING: Strict.ElementShape
INPUT !{i32 8, !"NOTITSNAME", i8 5, i8 1, !{i32 0}, i8 0, i32 1, i8 1, i32 8, i8 0, null} ; WARNING: Strict.ElementShape
INPUT !{i32 9, !"SV_Depth", i8 9, i8 17, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, null} ; ERROR: Sm.Semantic
INPUT !{i32 10, !"SV_GroupID", i8 5, i8 22, !{i32 0}, i8 0, i32 1, i8 1, i32 -1, i8 -1, null} ; ERROR: Sm.Semantic, Meta.SemaKindValid

; CASE ps_6_0 modes and system values among inputs
INPUT !{i32 0, !"LAST", i8 9, i8 0, !{i32 0}, i8 7, i32 1, i8 4, i32 0, i8 0, null}
INPUT !{i32 1, !"PAST", i8 9, i8 0, !{i32 0}, i8 8, i32 1, i8 4, i32 1, i8 0, null} ; ERROR: Meta.InterpModeValid
INPUT !{i32 2, !"FLAT", i8 5, i8 0, !{i32 0}, i8 1, i32 1, i8 4, i32 2, i8 0, null}
INPUT !{i32 3, !"SMOOTH", i8 5, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 3, i8 0, null} ; ERROR: Meta.IntegerInterpMode
INPUT !{i32 4, !"SV_Position", i8 9, i8 3, !{i32 0}, i8 4, i32 1, i8 3, i32 4, i8 0, null} ; ERROR: Meta.SemanticCompType
INPUT !{i32 5, !"SV_PrimitiveID", i8 5, i8 10, !{i32 1}, i8 1, i32 1, i8 1, i32 5, i8 0, null} ; ERROR: Meta.SemanticIndexMax
INPUT !{i32 6, !"SV_IsFrontFace", i8 5, i8 13, !{i32 0, i32 1}, i8 1, i32 2, i8 1, i32 6, i8 0, null} ; ERROR: Meta.SystemValueRows
INPUT !{i32 7, !"SV_SampleIndex", i8 5, i8 12, !{i32 0}, i8 1, i32 1, i8 1, i32 8, i8 0, null} ; ERROR: Meta.SemanticShouldNotBeAllocated
INPUT !{i32 8, !"STREAMED", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 9, i8 0, !{i32 0, i32 1}} ; ERROR: Sm.StreamIndexRange

; CASE ps_6_1 barycentrics
FLAGS 4194304
INPUT !{i32 0, !"SV_Barycentrics", i8 9, i8 28, !{i32 0}, i8 1, i32 1, i8 3, i32 -1, i8 -1, null} ; ERROR: Meta.BarycentricsInterpolation
INPUT !{i32 1, !"SV_Barycentrics", i8 9, i8 28, !{i32 1}, i8 4, i32 1, i8 2, i32 -1, i8 -1, null} ; ERROR: Meta.BarycentricsFloat3

; CASE ps_6_0 render targets
OUTPUT !{i32 0, !"SV_Target", i8 9, i8 16, !{i32 0}, i8 0, i32 1, i8 4, i32 1, i8 0, null} ; ERROR: Sm.PSTargetIndexMatchesRow
OUTPUT !{i32 1, !"SV_Target", i8 9, i8 16, !{i32 2}, i8 0, i32 1, i8 3, i32 2, i8 1, null} ; ERROR: Sm.PSTargetCol0
OUTPUT !{i32 2, !"SV_Target", i8 9, i8 16, !{i32 3, i32 4}, i8 0, i32 2, i8 4, i32 3, i8 0, null} ; ERROR: Sm.NoPSOutputIdx
OUTPUT !{i32 3, !"SV_Target", i8 9, i8 16, !{i32 7}, i8 0, i32 1, i8 4, i32 7, i8 0, null}
OUTPUT !{i32 4, !"SV_Target", i8 9, i8 16, !{i32 8}, i8 0, i32 1, i8 4, i32 8, i8 0, null} ; ERROR: Meta.SemanticIndexMax

; CASE ms_6_5 primitive outputs
PATCH !{i32 0, !"FLAT", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 4, i32 0, i8 0, null}
PATCH !{i32 1, !"SMOOTH", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 1, i8 0, null} ; ERROR: Sm.ConstantInterpMode

; CASE gs_6_0 streams of points
TAGS i32 1, !{i32 1, i32 1, i32 9, i32 1, i32 1}
OUTPUT !{i32 0, !"LAST", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, !{i32 0, i32 3}}
OUTPUT !{i32 1, !"PAST", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, !{i32 0, i32 4}} ; ERROR: Sm.StreamIndexRange

; CASE gs_6_0 streams of triangles
TAGS i32 1, !{i32 1, i32 3, i32 3, i32 5, i32 1}
OUTPUT !{i32 0, !"FIRST", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, null}
OUTPUT !{i32 1, !"SECOND", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, !{i32 0, i32 1}} ; ERROR: Sm.MultiStreamMustBePoint

; CASE vs_6_0 a packed type, which DXC takes for uint
INPUT !{i32 0, !"A", i8 18, i8 0, !{i32 0}, i8 0, i32 1, i8 1, i32 0, i8 0, null} ; WARNING: Strict.EnumValue

; CASE vs_6_0 a negative start column
INPUT !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 0, i32 1, i8 2, i32 0, i8 -2, null} ; ERROR: Meta.SignatureOutOfRange
