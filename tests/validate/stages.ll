; The state that an entry has for its stage. In a library, tag 8 names the stage. tests/tools/rules_test.py describes the format.

; CASE lib_6_5 thread groups
ENTRY !{void ()* @widest, !"widest", null, null, !{i32 8, i32 5, i32 4, !{i32 1024, i32 1, i32 1}}}
ENTRY !{void ()* @wide, !"wide", null, null, !{i32 8, i32 5, i32 4, !{i32 1025, i32 1, i32 1}}} ; ERROR: Sm.ThreadGroupChannelRange, Sm.MaxTheadGroup
ENTRY !{void ()* @deepest, !"deepest", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 64}}}
ENTRY !{void ()* @deep, !"deep", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 65}}} ; ERROR: Sm.ThreadGroupChannelRange
ENTRY !{void ()* @empty, !"empty", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 0, i32 1}}} ; ERROR: Sm.ThreadGroupChannelRange
ENTRY !{void ()* @many, !"many", null, null, !{i32 8, i32 5, i32 4, !{i32 41, i32 25, i32 1}}} ; ERROR: Sm.MaxTheadGroup
ENTRY !{void ()* @mesh, !"mesh", null, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 128}, i32 3, i32 1, i32 2, i32 0}}}
ENTRY !{void ()* @crowd, !"crowd", null, null, !{i32 8, i32 13, i32 9, !{!{i32 43, i32 3, i32 1}, i32 3, i32 1, i32 2, i32 0}}} ; ERROR: Sm.MaxTheadGroup

; CASE lib_6_5 only the last record of a function counts
ENTRY !{void ()* @twice, !"first", null, null, !{i32 8, i32 5, i32 4, !{i32 1025, i32 1, i32 1}}} ; WARNING: Strict.StageState
ENTRY !{void ()* @twice, !"last", null, null, !{i32 8, i32 5, i32 4, !{i32 8, i32 1, i32 1}}}

; CASE lib_6_8 the least, greatest and preferred wave size
ENTRY !{void ()* @sound, !"sound", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 23, !{i32 4, i32 128, i32 128}}}
ENTRY !{void ()* @small, !"small", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 23, !{i32 2, i32 0, i32 0}}} ; ERROR: Sm.WaveSizeValue
ENTRY !{void ()* @odd, !"odd", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 23, !{i32 4, i32 48, i32 0}}} ; ERROR: Sm.WaveSizeValue
ENTRY !{void ()* @bottomless, !"bottomless", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 23, !{i32 0, i32 32, i32 0}}} ; ERROR: Sm.WaveSizeAllZeroWhenUndefined
ENTRY !{void ()* @topless, !"topless", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 23, !{i32 16, i32 0, i32 16}}} ; ERROR: Sm.WaveSizeMaxAndPreferredZeroWhenNoRange
ENTRY !{void ()* @falling, !"falling", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 23, !{i32 32, i32 16, i32 0}}} ; ERROR: Sm.WaveSizeMaxGreaterThanMin
ENTRY !{void ()* @outside, !"outside", null, null, !{i32 8, i32 5, i32 4, !{i32 1, i32 1, i32 1}, i32 23, !{i32 16, i32 32, i32 64}}} ; ERROR: Sm.WaveSizePreferredInRange
ENTRY !{void ()* @pixel, !"pixel", null, null, !{i32 8, i32 0, i32 23, !{i32 16, i32 32, i32 0}}} ; ERROR: Sm.WaveSizeOnComputeOrNode

; CASE lib_6_3 geometry: primitive, vertices, stream mask, topology and instances
ENTRY !{void ()* @most, !"most", null, null, !{i32 8, i32 2, i32 1, !{i32 39, i32 1024, i32 1, i32 5, i32 32}}}
ENTRY !{void ()* @vertices, !"vertices", null, null, !{i32 8, i32 2, i32 1, !{i32 1, i32 1025, i32 1, i32 1, i32 1}}} ; ERROR: Sm.GSOutputVertexCountRange
ENTRY !{void ()* @instances, !"instances", null, null, !{i32 8, i32 2, i32 1, !{i32 1, i32 1, i32 1, i32 1, i32 33}}} ; ERROR: Sm.GSInstanceCountRange
ENTRY !{void ()* @never, !"never", null, null, !{i32 8, i32 2, i32 1, !{i32 1, i32 1, i32 1, i32 1, i32 0}}} ; ERROR: Sm.GSInstanceCountRange
ENTRY !{void ()* @primitive, !"primitive", null, null, !{i32 8, i32 2, i32 1, !{i32 4, i32 1, i32 1, i32 1, i32 1}}} ; ERROR: Sm.GSValidInputPrimitive
ENTRY !{void ()* @list, !"list", null, null, !{i32 8, i32 2, i32 1, !{i32 1, i32 1, i32 1, i32 2, i32 1}}} ; ERROR: Sm.GSValidOutputPrimitiveTopology
ENTRY !{void ()* @streamless, !"streamless", null, null, !{i32 8, i32 2, i32 1, !{i32 1, i32 1, i32 0, i32 1, i32 1}}} ; ERROR: Sm.GSValidOutputPrimitiveTopology
ENTRY !{void ()* @fullest, !"fullest", !0, null, !{i32 8, i32 2, i32 1, !{i32 1, i32 256, i32 1, i32 1, i32 1}}}
ENTRY !{void ()* @full, !"full", !0, null, !{i32 8, i32 2, i32 1, !{i32 1, i32 257, i32 1, i32 1, i32 1}}} ; ERROR: Sm.GSTotalOutputVertexDataRange
!0 = !{null, !{!{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, null}}, null}

; CASE lib_6_3 domain: the domain and its control points
ENTRY !{void ()* @most, !"most", null, null, !{i32 8, i32 4, i32 2, !{i32 3, i32 32}}}
ENTRY !{void ()* @points, !"points", null, null, !{i32 8, i32 4, i32 2, !{i32 3, i32 33}}} ; ERROR: Sm.DSInputControlPointCountRange
ENTRY !{void ()* @domain, !"domain", null, null, !{i32 8, i32 4, i32 2, !{i32 4, i32 3}}} ; ERROR: Sm.ValidDomain
ENTRY !{void ()* @stateless, !"stateless", null, null, !{i32 8, i32 4}} ; ERROR: Sm.ValidDomain ; WARNING: Strict.StageState
ENTRY !{void ()* @vertex, !"vertex", null, null, !{i32 8, i32 1, i32 2, !{i32 3, i32 4}}} ; WARNING: Strict.StageState

; CASE hs_6_0 hull: control points in and out, domain, partitioning, primitive and factor, each at its greatest
define void @patch() {
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 1.0)
  ret void
}
PATCH !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1}, i8 0, i32 2, i8 1, i32 0, i8 3, null}
TAGS i32 3, !{void ()* @patch, i32 32, i32 32, i32 1, i32 4, i32 2, float 64.0}

; CASE hs_6_0 too much of each
define void @patch() {
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 1.0)
  ret void
}
PATCH !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1}, i8 0, i32 2, i8 1, i32 0, i8 3, null}
TAGS i32 3, !{void ()* @patch, i32 33, i32 33, i32 1, i32 1, i32 2, float 65.0} ; ERROR: Sm.HSInputControlPointCountRange, Sm.OutputControlPointCountRange, Meta.MaxTessFactor

; CASE hs_6_0 too little of each
INPUT !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 4, i32 0, i8 0, null}
define void @patch() {
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 1.0)
  ret void
}
PATCH !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1}, i8 0, i32 2, i8 1, i32 0, i8 3, null}
TAGS i32 3, !{void ()* @patch, i32 0, i32 0, i32 1, i32 0, i32 0, float 0.5} ; ERROR: Sm.ZeroHSInputControlPointWithInput, Sm.OutputControlPointCountRange, Meta.TessellatorPartition, Meta.TessellatorOutputPrimitive, Meta.MaxTessFactor

; CASE hs_6_0 triangles from isolines
define void @patch() {
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 1.0)
  ret void
}
PATCH !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1}, i8 0, i32 2, i8 1, i32 0, i8 3, null}
TAGS i32 3, !{void ()* @patch, i32 3, i32 3, i32 1, i32 1, i32 3, float 64.0} ; ERROR: Sm.IsoLineOutputPrimitiveMismatch

; CASE hs_6_0 lines from triangles, and no factors
TAGS i32 3, !{void ()* @patch, i32 3, i32 3, i32 2, i32 1, i32 2, float 64.0} ; ERROR: Sm.TriOutputPrimitiveMismatch, Sm.TessFactorForDomain

; CASE ds_6_0 a triangle with the factors of a quad
PATCH !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1, i32 2, i32 3}, i8 0, i32 4, i8 1, i32 0, i8 3, null} ; ERROR: Sm.TessFactorSizeMatchDomain
PATCH !{i32 1, !"SV_InsideTessFactor", i8 9, i8 26, !{i32 0, i32 1}, i8 0, i32 2, i8 1, i32 4, i8 3, null} ; ERROR: Sm.InsideTessFactorSizeMatchDomain

; CASE hs_6_0 control points that pass through
declare void @main() ; ERROR: Decl.DxilFnExtern
OUTPUT !{i32 0, !"A", i8 9, i8 0, !{i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15, i32 16, i32 17, i32 18, i32 19, i32 20, i32 21, i32 22, i32 23, i32 24, i32 25, i32 26, i32 27, i32 28, i32 29, i32 30, i32 31}, i8 2, i32 32, i8 4, i32 0, i8 0, null}
define void @patch() {
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float 1.0)
  ret void
}
PATCH !{i32 0, !"SV_TessFactor", i8 9, i8 25, !{i32 0, i32 1}, i8 0, i32 2, i8 1, i32 0, i8 3, null}
TAGS i32 3, !{void ()* @patch, i32 31, i32 32, i32 1, i32 1, i32 2, float 64.0} ; ERROR: Sm.HullPassThruControlPointCountMatch, Sm.OutputControlPointsTotalScalars

; CASE lib_6_5 mesh: threads, vertices, primitives, topology and payload
ENTRY !{void ()* @most, !"most", null, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 256, i32 256, i32 2, i32 0}}}
ENTRY !{void ()* @vertices, !"vertices", null, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 257, i32 1, i32 2, i32 0}}} ; ERROR: Sm.MeshShaderMaxVertexCount
ENTRY !{void ()* @primitives, !"primitives", null, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 257, i32 2, i32 0}}} ; ERROR: Sm.MeshShaderMaxPrimitiveCount
ENTRY !{void ()* @topology, !"topology", null, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 1, i32 3, i32 0}}} ; WARNING: Strict.EnumValue
ENTRY !{void ()* @fullest, !"fullest", !{null, !{!0}, null}, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 256, i32 1, i32 2, i32 15360}}}
ENTRY !{void ()* @payload, !"payload", !{null, !{!0}, null}, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 256, i32 1, i32 2, i32 15361}}} ; ERROR: Sm.MeshShaderInOutSize
ENTRY !{void ()* @outputs, !"outputs", !{null, !{!0}, !{!1}}, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 256, i32 1, i32 2, i32 0}}} ; ERROR: Sm.MeshShaderOutputSize
!0 = !{i32 0, !"A", i8 9, i8 0, !{i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7}, i8 2, i32 8, i8 4, i32 0, i8 0, null}
!1 = !{i32 0, !"B", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 0, i8 0, null}

; CASE lib_6_5 the rows of a mesh's outputs
ENTRY !{void ()* @most, !"most", !{null, !{!0}, !{!0}}, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 1, i32 2, i32 0}}}
ENTRY !{void ()* @together, !"together", !{null, !{!0}, !{!1}}, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 1, i32 2, i32 0}}} ; ERROR: Sm.MeshTotalSigRowCount
ENTRY !{void ()* @vertices, !"vertices", !{null, !{!2}, null}, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 1, i32 2, i32 0}}} ; ERROR: Sm.MeshVSigRowCount, Sm.MeshTotalSigRowCount
ENTRY !{void ()* @primitives, !"primitives", !{null, null, !{!2}}, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 1, i32 2, i32 0}}} ; ERROR: Sm.MeshPSigRowCount, Sm.MeshTotalSigRowCount
!0 = !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 15, i8 0, null}
!1 = !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 16, i8 0, null}
!2 = !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 1, i32 1, i8 1, i32 32, i8 0, null} ; ERROR: Meta.SignatureOutOfRange

; CASE lib_6_8 nodes: tag 13 is the launch type, and tag 20 the inputs
ENTRY !{void ()* @sound, !"sound", null, null, !{i32 8, i32 15, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}, i32 20, !{!0}}}
ENTRY !{void ()* @two, !"two", null, null, !{i32 8, i32 15, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}, i32 20, !{!0, !0}}} ; ERROR: Decl.MultipleNodeInputs
ENTRY !{void ()* @coalescing, !"coalescing", null, null, !{i32 8, i32 15, i32 13, i32 2, i32 4, !{i32 1, i32 1, i32 1}, i32 20, !{!0}}} ; ERROR: Decl.NodeLaunchInputType
ENTRY !{void ()* @launch, !"launch", null, null, !{i32 8, i32 15, i32 13, i32 4, i32 4, !{i32 1, i32 1, i32 1}}} ; WARNING: Strict.EnumValue
ENTRY !{void ()* @compute, !"compute", null, null, !{i32 8, i32 5, i32 13, i32 1, i32 4, !{i32 1, i32 1, i32 1}}} ; ERROR: Meta.ComputeWithNode
!0 = !{i32 1, i32 33, i32 2, !{i32 0, i32 4, i32 2, i32 4}}

; CASE lib_6_6 what is left unstated
ENTRY !{void ()* @bare, !"bare", null, null, null} ; ERROR: Sm.IncompatibleStage
ENTRY !{void ()* @stageless, !"stageless", null, null, !{}} ; WARNING: Strict.StageState
ENTRY !{void ()* @mesh, !"mesh", null, null, !{i32 8, i32 13, i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 1, i32 0, i32 0}}} ; WARNING: Suspect.StageState
ENTRY !{void ()* @geometry, !"geometry", null, null, !{i32 8, i32 2, i32 1, !{i32 0, i32 3, i32 1, i32 1, i32 1}}} ; WARNING: Suspect.StageState

; CASE ms_6_5 a payload size that wraps around
OUTPUT !{i32 0, !"A", i8 9, i8 0, !{i32 0}, i8 2, i32 1, i8 1, i32 0, i8 0, null}
TAGS i32 9, !{!{i32 1, i32 1, i32 1}, i32 3, i32 1, i32 2, i32 -1} ; WARNING: Strict.PayloadSize

; CASE lib_6_7 a launch type, which calls for shader model 6.8
define void @pixel() { ; ERROR: Sm.IncompatibleShaderModel
  ret void
}
ENTRY !{void ()* @pixel, !"pixel", null, null, !{i32 8, i32 0, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}}} ; ERROR: Sm.IncompatibleOperation ; WARNING: Strict.StageState

; CASE lib_6_8 a launch type in another stage
ENTRY !{void ()* @domain, !"domain", null, null, !{i32 8, i32 4, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}}} ; WARNING: Strict.StageState
ENTRY !{void ()* @geometry, !"geometry", null, null, !{i32 8, i32 2, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}}} ; WARNING: Strict.StageState
ENTRY !{void ()* @ray, !"ray", null, null, !{i32 8, i32 7, i32 13, i32 3, i32 4, !{i32 1, i32 1, i32 1}}} ; WARNING: Strict.StageState

; CASE vs_6_0 the size of a ray's payload in another stage
TAGS i32 6, i32 16 ; WARNING: Strict.StageState

; CASE ps_6_0 the same where DXC takes it for early depth
TAGS i32 6, i32 16 ; ERROR: Meta.FlagsUsage

; CASE lib_6_3 early depth, which DXC writes over a payload's size
%P = type { i32 }
ENTRY !{void (%P*)* @miss, !"miss", null, null, !{i32 8, i32 11, i32 6, i32 4, i32 0, i64 8}} ; ERROR: Sm.RayShaderPayloadSize ; WARNING: Strict.StageState
define void @miss(%P* %payload) { ret void }
