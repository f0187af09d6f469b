; The records of resources. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 views
FLAGS 16
%T = type { <4 x float> }
%Wide = type { <4 x double> }
SRV !{i32 0, %T* undef, !"texture", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
SRV !{i32 1, %T* undef, !"sampler", i32 0, i32 1, i32 1, i32 14, i32 0, !{i32 0, i32 9}} ; ERROR: Sm.InvalidResourceKind
SRV !{i32 2, %T* undef, !"multisampled", i32 0, i32 2, i32 1, i32 3, i32 4, !{i32 0, i32 9}}
SRV !{i32 3, %T* undef, !"plain", i32 0, i32 3, i32 1, i32 2, i32 4, !{i32 0, i32 9}} ; ERROR: Sm.SampleCountOnlyOn2DMS
SRV !{i32 4, %T* undef, !"bools", i32 0, i32 4, i32 1, i32 2, i32 0, !{i32 0, i32 1}} ; ERROR: Sm.InvalidResourceCompType
SRV !{i32 5, %Wide* undef, !"wide", i32 0, i32 5, i32 1, i32 10, i32 0, !{i32 0, i32 10}} ; ERROR: Meta.TextureType
SRV !{i32 6, %T* undef, !"longest", i32 0, i32 6, i32 1, i32 12, i32 0, !{i32 1, i32 2048}}
SRV !{i32 7, %T* undef, !"long", i32 0, i32 7, i32 1, i32 12, i32 0, !{i32 1, i32 2052}} ; ERROR: Meta.StructBufAlignmentOutOfBound
SRV !{i32 8, %T* undef, !"odd", i32 0, i32 8, i32 1, i32 12, i32 0, !{i32 1, i32 6}} ; ERROR: Meta.StructBufAlignment

; CASE cs_6_5 UAVs, whose flags are coherent, counter and rasterizer-ordered
FLAGS 262160
%T = type { float }
UAV !{i32 0, %T* undef, !"cube", i32 0, i32 0, i32 1, i32 5, i1 false, i1 false, i1 false, !{i32 0, i32 9}} ; ERROR: Sm.InvalidTextureKindOnUAV
UAV !{i32 1, %T* undef, !"ordered", i32 0, i32 1, i32 1, i32 2, i1 false, i1 false, i1 true, !{i32 0, i32 9}} ; ERROR: Sm.ROVOnlyInPS
UAV !{i32 2, %T* undef, !"counted", i32 0, i32 2, i32 1, i32 12, i1 false, i1 true, i1 false, !{i32 1, i32 4}}
UAV !{i32 3, %T* undef, !"typed", i32 0, i32 3, i32 1, i32 10, i1 false, i1 true, i1 false, !{i32 0, i32 9}} ; ERROR: Sm.CounterOnlyOnStructBuf
UAV !{i32 4, %T* undef, !"coherent", i32 0, i32 4, i32 1, i32 12, i1 true, i1 true, i1 false, !{i32 1, i32 4}} ; ERROR: Meta.CoherenceNotOnAppendConsume
UAV !{i32 5, %T* undef, !"regions", i32 0, i32 5, i32 1, i32 17, i1 false, i1 false, i1 false, !{i32 2, i32 1}}
UAV !{i32 6, %T* undef, !"feedback", i32 0, i32 6, i32 1, i32 17, i1 false, i1 false, i1 false, !{i32 2, i32 2}} ; ERROR: Sm.InvalidSamplerFeedbackType
UAV !{i32 7, %T* undef, !"reordered", i32 0, i32 7, i32 1, i32 11, i1 false, i1 false, i1 false, !{i32 4, i1 true}} ; ERROR: Instr.ReorderCoherentRequiresSM69

; CASE ps_6_9 where those UAVs are allowed
FLAGS 262160
%T = type { float }
UAV !{i32 0, %T* undef, !"ordered", i32 0, i32 0, i32 1, i32 2, i1 false, i1 false, i1 true, !{i32 0, i32 9}}
UAV !{i32 1, %T* undef, !"reordered", i32 0, i32 1, i32 1, i32 11, i1 false, i1 false, i1 false, !{i32 4, i1 true}}

; CASE cs_6_0 samplers
%T = type { i32 }
SAMPLER !{i32 0, %T* undef, !"mono", i32 0, i32 0, i32 1, i32 2, null}
SAMPLER !{i32 1, %T* undef, !"invalid", i32 0, i32 1, i32 1, i32 3, null} ; ERROR: Meta.ValidSamplerMode
SAMPLER !{i32 2, %T* undef, !"unknown", i32 0, i32 2, i32 1, i32 4, null} ; WARNING: Strict.EnumValue

; CASE cs_6_0 ids and registers
%T = type { float }
SRV !{i32 0, [4 x %T]* undef, !"four", i32 0, i32 0, i32 4, i32 2, i32 0, !{i32 0, i32 9}}
SRV !{i32 1, %T* undef, !"inside", i32 0, i32 3, i32 1, i32 2, i32 0, !{i32 0, i32 9}} ; ERROR: Sm.ResourceRangeOverlap
SRV !{i32 2, %T* undef, !"after", i32 0, i32 4, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
SRV !{i32 4, %T* undef, !"skips", i32 0, i32 5, i32 1, i32 2, i32 0, !{i32 0, i32 9}} ; ERROR: Meta.DenseResIDs
CBUFFER !{i32 0, %T* undef, !"constants", i32 0, i32 0, i32 1, i32 4, null}
UAV !{i32 0, %T* undef, !"unbound", i32 0, i32 -1, i32 1, i32 2, i1 false, i1 false, i1 false, !{i32 0, i32 9}} ; WARNING: Strict.RegisterRange

; CASE ps_6_5 a feedback type of which DXC sees only the lowest byte
%F = type { i32 }
UAV !{i32 0, %F* undef, !"", i32 0, i32 0, i32 1, i32 17, i1 false, i1 false, i1 false, !{i32 2, i32 256}} ; WARNING: Strict.EnumValue
