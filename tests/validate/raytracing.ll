; Tracing rays, ray queries and hit objects. tests/tools/rules_test.py describes the format.

; CASE cs_6_9 the flags of ray queries
FLAGS 33554432
  %flags = add i32 0, 1
  call i32 @dx.op.allocateRayQuery(i32 178, i32 1)
  call i32 @dx.op.allocateRayQuery(i32 178, i32 %flags) ; ERROR: Decl.AllocateRayQueryFlagsAreConst
  call i32 @dx.op.allocateRayQuery2(i32 258, i32 1024, i32 1)
  call i32 @dx.op.allocateRayQuery2(i32 258, i32 0, i32 %flags) ; ERROR: Decl.AllocateRayQuery2FlagsAreConst
  call i32 @dx.op.allocateRayQuery2(i32 258, i32 1024, i32 0) ; ERROR: Decl.AllowOpacityMicromapsExpectedGivenForceOMM2State

; CASE lib_6_9 what is traced
FLAGS 1073741824
%P = type { i32 }
  %payload = alloca %P
  %scene.0 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
  %scene = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %scene.0, %dx.types.ResourceProperties { i32 16, i32 0 })
  %raw.0 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false)
  %raw = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %raw.0, %dx.types.ResourceProperties { i32 11, i32 0 })
  call %dx.types.HitObject @dx.op.hitObject_TraceRay.P(i32 262, %dx.types.Handle %scene, i32 0, i32 1, i32 0, i32 0, i32 0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, %P* %payload)
  call %dx.types.HitObject @dx.op.hitObject_TraceRay.P(i32 262, %dx.types.Handle %raw, i32 0, i32 1, i32 0, i32 0, i32 0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, %P* %payload) ; ERROR: Instr.ResourceKindForTraceRay
  call void @dx.op.traceRay.P(i32 157, %dx.types.Handle %raw, i32 0, i32 1, i32 0, i32 0, i32 0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, %P* %payload) ; WARNING: Strict.HandleClass
ENTRY !{void ()* @main, !"main", null, null, !{i32 8, i32 7}}

; CASE lib_6_9 hit objects
  %hit = call %dx.types.HitObject @dx.op.hitObject_MakeNop(i32 266)
  call void @dx.op.maybeReorderThread(i32 268, %dx.types.HitObject %hit, i32 undef, i32 0)
  call void @dx.op.maybeReorderThread(i32 268, %dx.types.HitObject %hit, i32 undef, i32 1) ; ERROR: Instr.MayReorderThreadUndefCoherenceHintParam
  call void @dx.op.maybeReorderThread(i32 268, %dx.types.HitObject undef, i32 0, i32 0) ; ERROR: Instr.UndefHitObject
  call i32 @dx.op.hitObject_LoadLocalRootTableConstant(i32 288, %dx.types.HitObject %hit, i32 4)
  call i32 @dx.op.hitObject_LoadLocalRootTableConstant(i32 288, %dx.types.HitObject %hit, i32 6) ; ERROR: Instr.ParamMultiple
  call float @dx.op.hitObject_StateVector.f32(i32 275, %dx.types.HitObject %hit, i32 2)
  call float @dx.op.hitObject_StateVector.f32(i32 275, %dx.types.HitObject %hit, i32 3) ; ERROR: Instr.OperandRange
ENTRY !{void ()* @main, !"main", null, null, !{i32 8, i32 7}}
