; ModuleID = 'unbound_resources.hlsl'
source_filename = "unbound_resources.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

%__cblayout_Settings = type <{ float }>

@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Pairs\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"Found\00", align 1
@.str.6 = private unnamed_addr constant [7 x i8] c"Scaled\00", align 1
@Settings.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Settings) poison
@Scale = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read)
define hidden noundef range(i32 4, -2147483643) i32 @_Z6searchN4hlsl16StructuredBufferIjEEj(ptr dead_on_return noundef readonly captures(none) %table, i32 noundef %key) local_unnamed_addr #1 {
entry:
  %0 = load target("dx.RawBuffer", i32, 0, 0), ptr %table, align 4, !tbaa !8, !noalias !10
  %1 = tail call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0), !noalias !10
  %cmp11.not = icmp eq i32 %1, 0
  br i1 %cmp11.not, label %while.end, label %while.body

while.body:                                       ; preds = %entry, %while.body
  %low.013 = phi i32 [ %low.1, %while.body ], [ 0, %entry ]
  %high.012 = phi i32 [ %high.1, %while.body ], [ %1, %entry ]
  %add = add i32 %low.013, %high.012
  %div10 = lshr i32 %add, 1
  %2 = tail call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %div10)
  %3 = load i32, ptr %2, align 4, !tbaa !4
  %cmp2 = icmp ult i32 %3, %key
  %add3 = add nuw i32 %div10, 1
  %high.1 = select i1 %cmp2, i32 %high.012, i32 %div10
  %low.1 = select i1 %cmp2, i32 %add3, i32 %low.013
  %cmp = icmp ult i32 %low.1, %high.1
  br i1 %cmp, label %while.body, label %while.end.loopexit, !llvm.loop !14

while.end.loopexit:                               ; preds = %while.body
  %4 = add nuw i32 %low.1, 4
  br label %while.end

while.end:                                        ; preds = %while.end.loopexit, %entry
  %low.0.lcssa = phi i32 [ 4, %entry ], [ %4, %while.end.loopexit ]
  ret i32 %low.0.lcssa
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden void @_Z3putN4hlsl18RWStructuredBufferIjEEjj(ptr dead_on_return noundef readonly captures(none) %target, i32 noundef %at, i32 noundef %value) local_unnamed_addr #2 {
entry:
  %0 = load target("dx.RawBuffer", i32, 1, 0), ptr %target, align 4, !tbaa !16
  %1 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %at)
  store i32 %value, ptr %1, align 4, !tbaa !4
  ret void
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: read, target_mem0: read, target_mem1: read)
define void @main() local_unnamed_addr #3 {
entry:
  %0 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %Settings.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Settingsst(i32 5, i32 0, i32 1, i32 0, ptr nonnull @Settings.str)
  store target("dx.CBuffer", %__cblayout_Settings) %Settings.cb_h.i.i, ptr @Settings.cb, align 4
  %1 = tail call i32 @llvm.dx.thread.id(i32 0)
  %2 = tail call i32 @llvm.dx.thread.id(i32 1)
  %3 = tail call i32 @llvm.dx.thread.id(i32 2)
  %mul.i = shl i32 %2, 3
  %add.i = add i32 %mul.i, %1
  %mul1.i = shl i32 %3, 4
  %add2.i = add i32 %add.i, %mul1.i
  %mul4.i = mul i32 %add2.i, 2000
  %4 = tail call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0), !noalias !18
  %cmp.i.i3.not = icmp eq i32 %4, 0
  br i1 %cmp.i.i3.not, label %_Z4mainDv3_j.exit, label %while.body.i.i

while.body.i.i:                                   ; preds = %entry, %while.body.i.i
  %low.0.i.i5 = phi i32 [ %low.1.i.i, %while.body.i.i ], [ 0, %entry ]
  %high.0.i.i4 = phi i32 [ %high.1.i.i, %while.body.i.i ], [ %4, %entry ]
  %add.i.i = add i32 %low.0.i.i5, %high.0.i.i4
  %div10.i.i = lshr i32 %add.i.i, 1
  %5 = tail call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %div10.i.i)
  %6 = load i32, ptr %5, align 4, !tbaa !4
  %cmp2.i.i = icmp ult i32 %6, %mul4.i
  %add3.i.i = add nuw i32 %div10.i.i, 1
  %high.1.i.i = select i1 %cmp2.i.i, i32 %high.0.i.i4, i32 %div10.i.i
  %low.1.i.i = select i1 %cmp2.i.i, i32 %add3.i.i, i32 %low.0.i.i5
  %cmp.i.i = icmp ult i32 %low.1.i.i, %high.1.i.i
  br i1 %cmp.i.i, label %while.body.i.i, label %_Z4mainDv3_j.exit.loopexit, !llvm.loop !14

_Z4mainDv3_j.exit.loopexit:                       ; preds = %while.body.i.i
  %7 = add nuw i32 %low.1.i.i, 4
  br label %_Z4mainDv3_j.exit

_Z4mainDv3_j.exit:                                ; preds = %_Z4mainDv3_j.exit.loopexit, %entry
  %low.0.i.i.lcssa = phi i32 [ 4, %entry ], [ %7, %_Z4mainDv3_j.exit.loopexit ]
  %8 = tail call target("dx.TypedBuffer", <2 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_1_0_0t(i32 4, i32 0, i32 1, i32 0, ptr nonnull @.str.6)
  %9 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32 2, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %10 = tail call target("dx.TypedBuffer", <2 x float>, 0, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_0_0_0t(i32 1, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %11 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %9, i32 %add2.i)
  store i32 %low.0.i.i.lcssa, ptr %11, align 4, !tbaa !4
  %12 = tail call i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %10), !noalias !22
  %13 = tail call ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %10, i32 %add2.i)
  %14 = load <2 x float>, ptr %13, align 8, !tbaa !25
  %15 = load float, ptr addrspace(2) @Scale, align 4, !tbaa !26
  %splat.splatinsert.i = insertelement <2 x float> poison, float %15, i64 0
  %splat.splat.i = shufflevector <2 x float> %splat.splatinsert.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat.i, %14
  %add7.i = add i32 %12, %add2.i
  %16 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %10, i32 %add7.i)
  %17 = load <2 x float>, ptr %16, align 8, !tbaa !25
  %conv.i = uitofp i32 %12 to float
  %splat.splatinsert10.i = insertelement <2 x float> poison, float %conv.i, i64 0
  %splat.splat11.i = shufflevector <2 x float> %splat.splatinsert10.i, <2 x float> poison, <2 x i32> zeroinitializer
  %add9.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %17, %splat.splat11.i
  %add12.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %add9.i, %mul6.i
  %18 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_1_0_0t(target("dx.TypedBuffer", <2 x float>, 1, 0, 0) %8, i32 %add2.i)
  store <2 x float> %add12.i, ptr %18, align 8, !tbaa !25
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x float>, 0, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_1_0_0t(target("dx.TypedBuffer", <2 x float>, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: read, target_mem0: read, target_mem1: read) "hlsl.numthreads"="4,2,2" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Settings.cb, ptr addrspace(2) @Scale}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!9, !6, i64 0}
!9 = !{!"_ZTSN4hlsl16StructuredBufferIjEE", !6, i64 0}
!10 = !{!11, !13}
!11 = distinct !{!11, !12, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %numStructs"}
!12 = distinct !{!12, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_"}
!13 = distinct !{!13, !12, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %stride"}
!14 = distinct !{!14, !15}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!17, !6, i64 0}
!17 = !{!"_ZTSN4hlsl18RWStructuredBufferIjEE", !6, i64 0, !6, i64 4}
!18 = !{!19, !21}
!19 = distinct !{!19, !20, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %numStructs"}
!20 = distinct !{!20, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_"}
!21 = distinct !{!21, !20, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %stride"}
!22 = !{!23}
!23 = distinct !{!23, !24, !"_ZN4hlsl6BufferIDv2_fE13GetDimensionsERj: %dim"}
!24 = distinct !{!24, !"_ZN4hlsl6BufferIDv2_fE13GetDimensionsERj"}
!25 = !{!6, !6, i64 0}
!26 = !{!27, !27, i64 0}
!27 = !{!"float", !6, i64 0}
