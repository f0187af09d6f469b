; ModuleID = 'kinds.hlsl'
source_filename = "kinds.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.3-pc-shadermodel6.3-library"

%__cblayout_Mod = type <{ float, i32 }>
%struct.Tint = type { <3 x float>, [4 x i8], float }

@Mod.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Mod) poison
@peak = external hidden local_unnamed_addr addrspace(2) global float, align 4
@pick = external hidden local_unnamed_addr addrspace(2) global i32, align 4
@Mod.str = private unnamed_addr constant [4 x i8] c"Mod\00", align 1
@_ZL5tints.0 = internal unnamed_addr global target("dx.RawBuffer", %struct.Tint, 0, 0) poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"tints\00", align 1
@_ZL5twice = internal global float 0.000000e+00, align 4
@_ZL5steps = internal unnamed_addr constant [4 x float] [float 1.250000e-01, float 2.500000e-01, float 5.000000e-01, float 7.500000e-01], align 4
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @_GLOBAL__sub_I_kinds.hlsl, ptr null }]

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Mod) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Modst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define noundef nofpclass(nan inf) <4 x float> @_Z6TintedDv4_f(<4 x float> noundef nofpclass(nan inf) %color) local_unnamed_addr #1 {
entry:
  %0 = load i32, ptr addrspace(2) @pick, align 4, !tbaa !4
  %1 = load target("dx.RawBuffer", %struct.Tint, 0, 0), ptr @_ZL5tints.0, align 4, !tbaa !8
  %2 = tail call noundef nonnull align 1 dereferenceable(20) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Tints_0_0t(target("dx.RawBuffer", %struct.Tint, 0, 0) %1, i32 %0)
  %3 = load <3 x float>, ptr %2, align 1, !tbaa !10
  %weight = getelementptr inbounds nuw i8, ptr %2, i32 16
  %4 = shufflevector <3 x float> %3, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit8 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %4, %color
  %5 = load float, ptr %weight, align 1, !tbaa !11
  %vecinit9 = insertelement <4 x float> %vecinit8, float %5, i64 3
  ret <4 x float> %vecinit9
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define noundef nofpclass(nan inf) <4 x float> @_Z7DoubledDv4_f(<4 x float> noundef nofpclass(nan inf) %color) local_unnamed_addr #2 {
entry:
  %0 = load float, ptr @_ZL5twice, align 4, !tbaa !14
  %splat.splatinsert = insertelement <4 x float> poison, float %0, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat, %color
  ret <4 x float> %mul
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define noundef nofpclass(nan inf) <4 x float> @_Z7SteppedDv4_f(<4 x float> noundef nofpclass(nan inf) %color) local_unnamed_addr #2 {
entry:
  %0 = load i32, ptr addrspace(2) @pick, align 4, !tbaa !4
  %and = and i32 %0, 3
  %arrayidx = getelementptr inbounds nuw float, ptr @_ZL5steps, i32 %and
  %1 = load float, ptr %arrayidx, align 4, !tbaa !14
  %splat.splatinsert = insertelement <4 x float> poison, float %1, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %add = fadd reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat, %color
  ret <4 x float> %add
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define noundef nofpclass(nan inf) <4 x float> @_Z6LoopedDv4_f(<4 x float> noundef nofpclass(nan inf) %color) local_unnamed_addr #2 {
entry:
  %0 = load i32, ptr addrspace(2) @pick, align 4, !tbaa !4
  %cmp3.not = icmp eq i32 %0, 0
  br i1 %cmp3.not, label %for.cond.cleanup, label %for.body

for.cond.cleanup:                                 ; preds = %for.body, %entry
  %color.addr.0.lcssa = phi <4 x float> [ %color, %entry ], [ %add, %for.body ]
  ret <4 x float> %color.addr.0.lcssa

for.body:                                         ; preds = %entry, %for.body
  %i.05 = phi i32 [ %inc, %for.body ], [ 0, %entry ]
  %color.addr.04 = phi <4 x float> [ %add, %for.body ], [ %color, %entry ]
  %add = fadd reassoc nnan ninf nsz arcp afn <4 x float> %color.addr.04, splat (float 1.000000e+00)
  %inc = add nuw i32 %i.05, 1
  %exitcond.not = icmp eq i32 %inc, %0
  br i1 %exitcond.not, label %for.cond.cleanup, label %for.body, !llvm.loop !15
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <4 x float> @_ZN4Tone7NegatedEDv4_f(<4 x float> noundef nofpclass(nan inf) %color) local_unnamed_addr #3 {
entry:
  %fneg = fneg reassoc nnan ninf nsz arcp afn <4 x float> %color
  ret <4 x float> %fneg
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <4 x float> @_Z3TwoDv4_ff(<4 x float> noundef nofpclass(nan inf) %color, float noundef nofpclass(nan inf) %more) local_unnamed_addr #3 {
entry:
  %splat.splatinsert = insertelement <4 x float> poison, float %more, i64 0
  %splat.splat = shufflevector <4 x float> %splat.splatinsert, <4 x float> poison, <4 x i32> zeroinitializer
  %add = fadd reassoc nnan ninf nsz arcp afn <4 x float> %splat.splat, %color
  ret <4 x float> %add
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define noundef nofpclass(nan inf) <2 x float> @_Z6NarrowDv2_f(<2 x float> noundef nofpclass(nan inf) %color) local_unnamed_addr #3 {
entry:
  %0 = shufflevector <2 x float> %color, <2 x float> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x float> %0
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Tint, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Tints_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare ptr @llvm.invariant.start.p0(i64 immarg, ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Tints_0_0t(target("dx.RawBuffer", %struct.Tint, 0, 0), i32) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define internal void @_GLOBAL__sub_I_kinds.hlsl() #5 {
entry:
  %Mod.cb_h.i = tail call target("dx.CBuffer", %__cblayout_Mod) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Modst(i32 50, i32 13, i32 1, i32 0, ptr nonnull @Mod.str)
  store target("dx.CBuffer", %__cblayout_Mod) %Mod.cb_h.i, ptr @Mod.cb, align 4
  %0 = tail call target("dx.RawBuffer", %struct.Tint, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Tints_0_0t(i32 0, i32 9, i32 1, i32 0, ptr nonnull @.str)
  store target("dx.RawBuffer", %struct.Tint, 0, 0) %0, ptr @_ZL5tints.0, align 4, !tbaa !8
  %1 = load float, ptr addrspace(2) @peak, align 4, !tbaa !14
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %1, 2.000000e+00
  store float %mul.i, ptr @_ZL5twice, align 4, !tbaa !14
  %2 = tail call ptr @llvm.invariant.start.p0(i64 4, ptr nonnull @_ZL5twice)
  ret void
}

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Mod.cb, ptr addrspace(2) @peak, ptr addrspace(2) @pick}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !6, i64 0}
!9 = !{!"_ZTSN4hlsl16StructuredBufferI4TintEE", !6, i64 0}
!10 = !{!6, !6, i64 0}
!11 = !{!12, !13, i64 16}
!12 = !{!"_ZTS4Tint", !6, i64 0, !13, i64 16}
!13 = !{!"float", !6, i64 0}
!14 = !{!13, !13, i64 0}
!15 = distinct !{!15, !16}
!16 = !{!"llvm.loop.mustprogress"}
