; Sampling, gathering, loading and storing texels, and asking for sizes. tests/tools/rules_test.py describes the format.

; CASE ps_6_0 samples, gathers and levels of detail
%T = type { float }
SRV !{i32 0, %T* undef, !"flat", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
SRV !{i32 1, %T* undef, !"multi", i32 0, i32 1, i32 1, i32 3, i32 0, !{i32 0, i32 9}}
SRV !{i32 2, %T* undef, !"volume", i32 0, i32 2, i32 1, i32 4, i32 0, !{i32 0, i32 9}}
SRV !{i32 3, %T* undef, !"integers", i32 0, i32 3, i32 1, i32 2, i32 0, !{i32 0, i32 4}}
UAV !{i32 0, %T* undef, !"output", i32 0, i32 0, i32 1, i32 2, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
SAMPLER !{i32 0, %T* undef, !"plain", i32 0, i32 0, i32 1, i32 0, null}
SAMPLER !{i32 1, %T* undef, !"compare", i32 0, i32 1, i32 1, i32 1, null}
  %flat = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %multi = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)
  %volume = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 2, i32 2, i1 false)
  %integers = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 3, i32 3, i1 false)
  %output = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %plain = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)
  %compare = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 1, i32 1, i1 false)
  call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 -8, i32 7, i32 undef, float undef)
  call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 -9, i32 0, i32 undef, float undef) ; ERROR: Instr.TextureOffset
  call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 0, i32 8, i32 undef, float undef) ; ERROR: Instr.TextureOffset
  call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 0, i32 undef, i32 undef, float undef) ; ERROR: Instr.ResourceOffsetMiss
  call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 0, i32 0, i32 0, float undef) ; ERROR: Instr.ResourceOffsetTooMany
  call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float undef, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; ERROR: Instr.ResourceCoordinateMiss
  call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float 0.0, float undef, i32 0, i32 0, i32 undef, float undef) ; ERROR: Instr.ResourceCoordinateTooMany
  call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %flat, %dx.types.Handle %compare, float 0.0, float 0.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; ERROR: Instr.SamplerModeForSample
  call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %multi, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; ERROR: Instr.ResourceKindForSample
  call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %output, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; ERROR: Instr.ResourceClassForSamplerGather
  call %dx.types.ResRet.i32 @dx.op.sample.i32(i32 60, %dx.types.Handle %integers, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 0, i32 0, i32 undef, float undef) ; ERROR: Instr.SampleCompType
  call %dx.types.ResRet.f32 @dx.op.sampleBias.f32(i32 61, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 0, i32 0, i32 undef, float -16.0, float undef)
  call %dx.types.ResRet.f32 @dx.op.sampleBias.f32(i32 61, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 0, i32 0, i32 undef, float 16.0, float undef) ; ERROR: Instr.ImmBiasForSampleB
  call %dx.types.ResRet.f32 @dx.op.sampleCmp.f32(i32 64, %dx.types.Handle %flat, %dx.types.Handle %compare, float 0.0, float 0.0, float undef, float undef, i32 0, i32 0, i32 undef, float 0.0, float undef)
  call %dx.types.ResRet.f32 @dx.op.sampleCmp.f32(i32 64, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 0, i32 0, i32 undef, float 0.0, float undef) ; ERROR: Instr.SamplerModeForSampleC
  call %dx.types.ResRet.f32 @dx.op.sampleCmp.f32(i32 64, %dx.types.Handle %volume, %dx.types.Handle %compare, float 0.0, float 0.0, float 0.0, float undef, i32 0, i32 0, i32 0, float 0.0, float undef) ; ERROR: Instr.ResourceKindForSampleC
  call %dx.types.ResRet.f32 @dx.op.textureGather.f32(i32 73, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 0, i32 0, i32 3)
  call %dx.types.ResRet.f32 @dx.op.textureGather.f32(i32 73, %dx.types.Handle %volume, %dx.types.Handle %plain, float 0.0, float 0.0, float 0.0, float undef, i32 0, i32 0, i32 3) ; ERROR: Instr.ResourceKindForGather
  call float @dx.op.calculateLOD.f32(i32 81, %dx.types.Handle %flat, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, i1 true)
  call float @dx.op.calculateLOD.f32(i32 81, %dx.types.Handle %flat, %dx.types.Handle %compare, float 0.0, float 0.0, float undef, i1 true) ; ERROR: Instr.SamplerModeForLOD
  call float @dx.op.calculateLOD.f32(i32 81, %dx.types.Handle %multi, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, i1 true) ; ERROR: Instr.ResourceKindForCalcLOD

; CASE ps_6_8 what later shader models allow
FLAGS 3221225472
  %integers.0 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
  %integers = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %integers.0, %dx.types.ResourceProperties { i32 2, i32 260 })
  %plain.0 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 true, i1 false)
  %plain = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %plain.0, %dx.types.ResourceProperties { i32 14, i32 0 })
  %compare.0 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 true, i1 false)
  %compare = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %compare.0, %dx.types.ResourceProperties { i32 32782, i32 0 })
  call %dx.types.ResRet.i32 @dx.op.sample.i32(i32 60, %dx.types.Handle %integers, %dx.types.Handle %plain, float 0.0, float 0.0, float undef, float undef, i32 -9, i32 8, i32 undef, float undef)
  call float @dx.op.calculateLOD.f32(i32 81, %dx.types.Handle %integers, %dx.types.Handle %compare, float 0.0, float 0.0, float undef, i1 true)

; CASE ps_6_0 loads and stores
%T = type { float }
SRV !{i32 0, %T* undef, !"multi", i32 0, i32 0, i32 1, i32 3, i32 0, !{i32 0, i32 9}}
SRV !{i32 1, %T* undef, !"cube", i32 0, i32 1, i32 1, i32 5, i32 0, !{i32 0, i32 9}}
UAV !{i32 0, %T* undef, !"output", i32 0, i32 0, i32 1, i32 2, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
UAV !{i32 1, %T* undef, !"buffer", i32 0, i32 1, i32 1, i32 10, i1 false, i1 false, i1 false, !{i32 0, i32 9}}
  %multi = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %cube = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)
  %output = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)
  call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %multi, i32 0, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef)
  call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %multi, i32 undef, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef) ; ERROR: Instr.SampleIndexForLoad2DMS
  call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %cube, i32 0, i32 0, i32 0, i32 0, i32 undef, i32 undef, i32 undef) ; ERROR: Instr.ResourceKindForTextureLoad
  call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %output, i32 undef, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef)
  call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %output, i32 0, i32 0, i32 0, i32 undef, i32 undef, i32 undef, i32 undef) ; ERROR: Instr.MipOnUAVLoad
  call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %output, i32 undef, i32 0, i32 0, i32 undef, i32 1, i32 1, i32 undef) ; ERROR: Instr.OffsetOnUAVLoad
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %output, i32 0, i32 0, i32 undef, float 0.0, float 0.0, float 0.0, float 0.0, i8 15)
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %output, i32 0, i32 undef, i32 undef, float 0.0, float 0.0, float 0.0, float 0.0, i8 15) ; WARNING: Suspect.UndefinedOperand
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %buffer, i32 0, i32 undef, i32 undef, float 0.0, float 0.0, float 0.0, float 0.0, i8 15) ; ERROR: Instr.ResourceKindForTextureStore

; CASE ps_6_0 sizes
%T = type { float }
SRV !{i32 0, %T* undef, !"flat", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
SRV !{i32 1, %T* undef, !"buffer", i32 0, i32 1, i32 1, i32 10, i32 0, !{i32 0, i32 9}}
SAMPLER !{i32 0, %T* undef, !"sampler", i32 0, i32 0, i32 1, i32 0, null}
  %flat = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %buffer = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 1, i32 1, i1 false)
  %sampler = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)
  call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %buffer, i32 undef)
  call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %buffer, i32 0) ; ERROR: Instr.MipLevelForGetDimension
  call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %sampler, i32 undef) ; ERROR: Instr.ResourceKindForGetDim
  %sizes = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %flat, i32 0)
  %height = extractvalue %dx.types.Dimensions %sizes, 1
  %depth = extractvalue %dx.types.Dimensions %sizes, 2 ; ERROR: Instr.UndefResultForGetDimension
  %levels = extractvalue %dx.types.Dimensions %sizes, 3
  %either = select i1 true, %dx.types.Dimensions %sizes, %dx.types.Dimensions zeroinitializer ; ERROR: Instr.DxilStructUser

; CASE ps_6_0 sizes with fields that DXIL does not define
%dx.types.Dimensions = type { i32, i32, i32, i32, i32, i32 }
%T = type { float }
SRV !{i32 0, %T* undef, !"flat", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32)
  %flat = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %sizes = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %flat, i32 0) ; WARNING: Strict.Type
  %sixth = extractvalue %dx.types.Dimensions %sizes, 5 ; ERROR: Instr.DxilStructUserOutOfBound

; CASE cs_6_7 a load's second offset needs no flag, though it is a variable
%T = type { float }
SRV !{i32 0, %T* undef, !"t", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
  %bound = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind zeroinitializer, i32 0, i1 false)
  %t = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bound, %dx.types.ResourceProperties { i32 2, i32 265 })
  %x = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %t, i32 0, i32 0, i32 0, i32 undef, i32 0, i32 %x, i32 undef)

; CASE cs_6_7 its first does
FLAGS 0 ; ERROR: Meta.FlagsUsage
%T = type { float }
SRV !{i32 0, %T* undef, !"t", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
  %bound = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind zeroinitializer, i32 0, i1 false)
  %t = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %bound, %dx.types.ResourceProperties { i32 2, i32 265 })
  %x = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %t, i32 0, i32 0, i32 0, i32 undef, i32 %x, i32 0, i32 undef)
