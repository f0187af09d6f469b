; ModuleID = 'resource_arrays.hlsl'
source_filename = "resource_arrays.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%struct.Targets = type { [2 x %"class.hlsl::RWStructuredBuffer"], i32 }

@pool.str = private unnamed_addr constant [5 x i8] c"pool\00", align 1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden void @_Z3putA2_N4hlsl18RWStructuredBufferIjEEjj(ptr noundef readonly byval([2 x %"class.hlsl::RWStructuredBuffer"]) align 4 captures(none) %some, i32 noundef %which, i32 noundef %at) local_unnamed_addr #0 {
entry:
  %add = add i32 %at, 30
  %arrayidx = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %some, i32 %which
  %0 = load target("dx.RawBuffer", i32, 1, 0), ptr %arrayidx, align 4, !tbaa !7
  %1 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %at)
  store i32 %add, ptr %1, align 4, !tbaa !3
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
entry:
  %some.i = alloca [2 x %"class.hlsl::RWStructuredBuffer"], align 8
  %targets.i = alloca %struct.Targets, align 1
  %0 = tail call i32 @llvm.dx.thread.id(i32 0)
  %1 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 2, i32 3, i32 0, ptr nonnull @pool.str)
  store target("dx.RawBuffer", i32, 1, 0) %1, ptr %some.i, align 8
  %2 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 2, i32 3, i32 2, ptr nonnull @pool.str)
  %arrayidx2.i = getelementptr inbounds nuw i8, ptr %some.i, i32 8
  store target("dx.RawBuffer", i32, 1, 0) %2, ptr %arrayidx2.i, align 8
  %add.i = add i32 %0, 8
  %and.i = and i32 %0, 1
  %arrayidx4.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %some.i, i32 %and.i
  %3 = load target("dx.RawBuffer", i32, 1, 0), ptr %arrayidx4.i, align 8
  %4 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %3, i32 %0)
  store i32 %add.i, ptr %4, align 4, !tbaa !3
  %shr.i = lshr i32 %0, 1
  %add6.i = add i32 %0, 4
  %add.i.i = add i32 %0, 34
  %arrayidx.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %some.i, i32 %shr.i
  %5 = load target("dx.RawBuffer", i32, 1, 0), ptr %arrayidx.i.i, align 8
  %6 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %5, i32 %add6.i)
  store i32 %add.i.i, ptr %6, align 4, !tbaa !3
  call void @llvm.lifetime.start.p0(ptr nonnull %targets.i) #5
  %7 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 2, i32 3, i32 1, ptr nonnull @pool.str)
  store target("dx.RawBuffer", i32, 1, 0) %7, ptr %targets.i, align 4, !tbaa !7
  %arrayidx12.i = getelementptr inbounds nuw i8, ptr %targets.i, i32 8
  store target("dx.RawBuffer", i32, 1, 0) %1, ptr %arrayidx12.i, align 4, !tbaa !7
  %add14.i = add i32 %0, 1
  %arrayidx17.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %targets.i, i32 %and.i
  %8 = load target("dx.RawBuffer", i32, 1, 0), ptr %arrayidx17.i, align 4, !tbaa !7
  %9 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %8, i32 %add.i)
  store i32 %add14.i, ptr %9, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %targets.i) #5
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #4

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(write, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!llvm.ident = !{!2}
!llvm.errno.tbaa = !{!3}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4, !4, i64 0}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C++ TBAA"}
!7 = !{!8, !5, i64 0}
!8 = !{!"_ZTSN4hlsl18RWStructuredBufferIjEE", !5, i64 0, !5, i64 4}
