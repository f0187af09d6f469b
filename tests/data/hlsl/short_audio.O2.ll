; ModuleID = 'short_audio.hlsl'
source_filename = "short_audio.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.2-pc-shadermodel6.2-compute"

@.str = private unnamed_addr constant [8 x i8] c"Samples\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Mixed\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"Peaks\00", align 1

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #0 {
entry:
  %0 = tail call target("dx.RawBuffer", <4 x i16>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i16_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.RawBuffer", <2 x i16>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i16_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %2 = tail call target("dx.RawBuffer", i16, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i16_1_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i16_0_0t(target("dx.RawBuffer", <4 x i16>, 0, 0) %0, i32 %3)
  %5 = load <4 x i16>, ptr %4, align 8, !tbaa !8
  %add.i = add i32 %3, 32
  %6 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i16_0_0t(target("dx.RawBuffer", <4 x i16>, 0, 0) %0, i32 %add.i)
  %7 = load <4 x i16>, ptr %6, align 8, !tbaa !8
  %8 = shufflevector <4 x i16> %5, <4 x i16> poison, <2 x i32> <i32 0, i32 2>
  %conv.i = sext <2 x i16> %8 to <2 x i32>
  %9 = shufflevector <4 x i16> %7, <4 x i16> poison, <2 x i32> <i32 2, i32 0>
  %conv2.i = sext <2 x i16> %9 to <2 x i32>
  %add3.i = add nsw <2 x i32> %conv2.i, %conv.i
  %hlsl.clamp.i = tail call <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32> %add3.i, <2 x i32> splat (i32 -32768), <2 x i32> splat (i32 32767))
  %conv4.i = trunc <2 x i32> %hlsl.clamp.i to <2 x i16>
  %10 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_1_0t(target("dx.RawBuffer", <2 x i16>, 1, 0) %1, i32 %3)
  store <2 x i16> %conv4.i, ptr %10, align 4, !tbaa !8
  %11 = extractelement <2 x i32> %hlsl.clamp.i, i64 1
  %shr.i = lshr i32 %11, 1
  %conv6.i = trunc i32 %shr.i to i16
  %12 = getelementptr inbounds nuw i8, ptr %10, i32 2
  store i16 %conv6.i, ptr %12, align 2
  %13 = extractelement <4 x i16> %5, i64 0
  %14 = tail call i16 @llvm.abs.i16(i16 %13, i1 false)
  %15 = extractelement <4 x i16> %7, i64 2
  %16 = tail call i16 @llvm.abs.i16(i16 %15, i1 false)
  %17 = tail call i16 @llvm.umax.i16(i16 %14, i16 %16)
  %div.i1 = udiv i16 %17, 7
  %conv13.i = uitofp i32 %3 to half
  %18 = bitcast half %conv13.i to i16
  %shr15.i = lshr i16 %18, 4
  %conv18.i = add nuw nsw i16 %div.i1, %shr15.i
  %19 = tail call noundef nonnull align 2 dereferenceable(2) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i16_1_0t(target("dx.RawBuffer", i16, 1, 0) %2, i32 %3)
  store i16 %conv18.i, ptr %19, align 2, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.sclamp.v2i32(<2 x i32>, <2 x i32>, <2 x i32>) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i16>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i16_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i16>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i16_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i16, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i16_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i16_0_0t(target("dx.RawBuffer", <4 x i16>, 0, 0), i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i16_1_0t(target("dx.RawBuffer", <2 x i16>, 1, 0), i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i16_1_0t(target("dx.RawBuffer", i16, 1, 0), i32) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.abs.i16(i16, i1 immarg) #3

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i16 @llvm.umax.i16(i16, i16) #4

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"dx.nativelowprec", i32 1}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!6, !6, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"short", !6, i64 0}
