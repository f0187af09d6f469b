; ModuleID = 'wide_typed.hlsl'
source_filename = "wide_typed.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.2-pc-shadermodel6.2-compute"

%__cblayout_Mixed = type <{ <4 x half>, i16, i16, float, double, i64 }>

@.str = private unnamed_addr constant [8 x i8] c"Doubles\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"Halves\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"Longs\00", align 1
@.str.6 = private unnamed_addr constant [7 x i8] c"Shorts\00", align 1
@.str.8 = private unnamed_addr constant [7 x i8] c"Picked\00", align 1
@Mixed.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Mixed) poison
@Low = external hidden local_unnamed_addr addrspace(2) global i16, align 2
@High = external hidden local_unnamed_addr addrspace(2) global i16, align 2
@Fallback = external hidden local_unnamed_addr addrspace(2) global double, align 8
@Base = external hidden local_unnamed_addr addrspace(2) global i64, align 8
@Mixed.str = private unnamed_addr constant [6 x i8] c"Mixed\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Mixed) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Mixedst(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
entry:
  %0 = tail call target("dx.TypedBuffer", <4 x half>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f16_1_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %1 = tail call target("dx.TypedBuffer", i64, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i64_1_0_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %2 = tail call target("dx.TypedBuffer", <2 x i16>, 1, 0, 1) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2i16_1_0_1t(i32 0, i32 3, i32 1, i32 0, ptr nonnull @.str.6)
  %Mixed.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Mixed) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Mixedst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Mixed.str)
  store target("dx.CBuffer", %__cblayout_Mixed) %Mixed.cb_h.i.i, ptr @Mixed.cb, align 4
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %conv.i = uitofp i32 %3 to half
  %vecinit1.i = insertelement <4 x half> <half poison, half 0xH4000, half poison, half poison>, half %conv.i, i64 0
  %4 = load i16, ptr addrspace(2) @Low, align 2, !tbaa !9
  %5 = and i16 %4, 15
  %conv3.i = uitofp nneg i16 %5 to half
  %vecinit4.i = insertelement <4 x half> %vecinit1.i, half %conv3.i, i64 2
  %6 = load i16, ptr addrspace(2) @High, align 2, !tbaa !9
  %7 = and i16 %6, 31
  %conv7.i = uitofp nneg i16 %7 to half
  %vecinit8.i = insertelement <4 x half> %vecinit4.i, half %conv7.i, i64 3
  %8 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f16_1_0_0t(target("dx.TypedBuffer", <4 x half>, 1, 0, 0) %0, i32 %3)
  store <4 x half> %vecinit8.i, ptr %8, align 8, !tbaa !11
  %add.i = add i32 %3, 16
  %9 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f16_1_0_0t(target("dx.TypedBuffer", <4 x half>, 1, 0, 0) %0, i32 %add.i)
  %10 = getelementptr inbounds nuw i8, ptr %9, i32 4
  store half 0xH4200, ptr %10, align 4
  %11 = load i64, ptr addrspace(2) @Base, align 8, !tbaa !12
  %conv10.i = zext i32 %3 to i64
  %add11.i = add i64 %11, %conv10.i
  %12 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i64_1_0_0t(target("dx.TypedBuffer", i64, 1, 0, 0) %1, i32 %3)
  store i64 %add11.i, ptr %12, align 8, !tbaa !12
  %conv13.i = trunc i32 %3 to i16
  %vecinit15.i = insertelement <2 x i16> <i16 poison, i16 -3>, i16 %conv13.i, i64 0
  %13 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2i16_1_0_1t(target("dx.TypedBuffer", <2 x i16>, 1, 0, 1) %2, i32 %3)
  store <2 x i16> %vecinit15.i, ptr %13, align 4, !tbaa !11
  %and17.i = and i32 %3, 1
  %tobool.not.i = icmp eq i32 %and17.i, 0
  br i1 %tobool.not.i, label %cond.false.i, label %cond.true.i

cond.true.i:                                      ; preds = %entry
  %14 = load double, ptr addrspace(2) @Fallback, align 8, !tbaa !14
  br label %_Z4mainDv3_j.exit

cond.false.i:                                     ; preds = %entry
  %15 = tail call target("dx.TypedBuffer", <2 x double>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f64_0_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %16 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f64_0_0_0t(target("dx.TypedBuffer", <2 x double>, 0, 0, 0) %15, i32 %3)
  %17 = getelementptr inbounds nuw i8, ptr %16, i32 8
  %18 = load double, ptr %17, align 8
  br label %_Z4mainDv3_j.exit

_Z4mainDv3_j.exit:                                ; preds = %cond.true.i, %cond.false.i
  %cond.i = phi reassoc nnan ninf nsz arcp afn double [ %14, %cond.true.i ], [ %18, %cond.false.i ]
  %19 = tail call target("dx.TypedBuffer", double, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f64_1_0_0t(i32 0, i32 4, i32 1, i32 0, ptr nonnull @.str.8)
  %20 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f64_1_0_0t(target("dx.TypedBuffer", double, 1, 0, 0) %19, i32 %3)
  store double %cond.i, ptr %20, align 8, !tbaa !14
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x double>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2f64_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x half>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f16_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", i64, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_i64_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x i16>, 1, 0, 1) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v2i16_1_0_1t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", double, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_f64_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f16_1_0_0t(target("dx.TypedBuffer", <4 x half>, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_i64_1_0_0t(target("dx.TypedBuffer", i64, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2i16_1_0_1t(target("dx.TypedBuffer", <2 x i16>, 1, 0, 1), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_f64_1_0_0t(target("dx.TypedBuffer", double, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f64_0_0_0t(target("dx.TypedBuffer", <2 x double>, 0, 0, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="8,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1, !2}
!dx.valver = !{!3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = distinct !{ptr @Mixed.cb, null, ptr addrspace(2) @Low, ptr addrspace(2) @High, null, ptr addrspace(2) @Fallback, ptr addrspace(2) @Base}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, !"dx.nativelowprec", i32 1}
!3 = !{i32 1, i32 8}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"short", !7, i64 0}
!11 = !{!7, !7, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"long", !7, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"double", !7, i64 0}
