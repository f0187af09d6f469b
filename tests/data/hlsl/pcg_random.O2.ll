; ModuleID = 'pcg_random.hlsl'
source_filename = "pcg_random.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.3-pc-shadermodel6.3-compute"

@.str = private unnamed_addr constant [6 x i8] c"Seeds\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"States\00", align 1
@_ZL5state = internal unnamed_addr global i64 0, align 8

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden noundef i32 @_Z4nextv() local_unnamed_addr #0 {
entry:
  %0 = load i64, ptr @_ZL5state, align 8, !tbaa !7
  %mul = mul i64 %0, 6364136223846793005
  %add = add i64 %mul, 1442695040888963407
  store i64 %add, ptr @_ZL5state, align 8, !tbaa !7
  %1 = lshr i64 %0, 45
  %2 = lshr i64 %0, 27
  %shr1 = xor i64 %1, %2
  %conv = trunc i64 %shr1 to i32
  %shr2 = lshr i64 %0, 59
  %conv3 = trunc nuw nsw i64 %shr2 to i32
  %or = tail call i32 @llvm.fshr.i32(i32 %conv, i32 %conv, i32 %conv3)
  ret i32 %or
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
entry:
  %0 = tail call target("dx.RawBuffer", i64, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call i32 @llvm.dx.thread.id(i32 0)
  %.fr = freeze i32 %1
  %2 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_0_0t(target("dx.RawBuffer", i64, 0, 0) %0, i32 %.fr)
  %3 = load i64, ptr %2, align 8, !tbaa !7
  %4 = urem i32 %.fr, 5
  %5 = add nuw nsw i32 %4, 1
  %wide.trip.count = zext nneg i32 %5 to i64
  br label %for.body.i

for.body.i:                                       ; preds = %entry, %for.body.i
  %indvars.iv = phi i64 [ 0, %entry ], [ %indvars.iv.next, %for.body.i ]
  %sum.0.i3 = phi i64 [ 0, %entry ], [ %add3.i, %for.body.i ]
  %add.i.i12 = phi i64 [ %3, %entry ], [ %add.i.i, %for.body.i ]
  %mul.i.i = mul i64 %add.i.i12, 6364136223846793005
  %add.i.i = add i64 %mul.i.i, 1442695040888963407
  %6 = lshr i64 %add.i.i12, 45
  %7 = lshr i64 %add.i.i12, 27
  %shr1.i.i = xor i64 %6, %7
  %conv.i.i = trunc i64 %shr1.i.i to i32
  %shr2.i.i = lshr i64 %add.i.i12, 59
  %conv3.i.i = trunc nuw nsw i64 %shr2.i.i to i32
  %or.i.i = tail call noundef i32 @llvm.fshr.i32(i32 %conv.i.i, i32 %conv.i.i, i32 %conv3.i.i)
  %conv.i = zext i32 %or.i.i to i64
  %mul.i = mul nuw nsw i64 %conv.i, 1000
  %8 = add nuw nsw i64 %indvars.iv, 3
  %div.i = udiv i64 %mul.i, %8
  %add3.i = add i64 %div.i, %sum.0.i3
  %indvars.iv.next = add nuw nsw i64 %indvars.iv, 1
  %exitcond.not = icmp eq i64 %indvars.iv.next, %wide.trip.count
  br i1 %exitcond.not, label %_Z4mainDv3_j.exit, label %for.body.i, !llvm.loop !9

_Z4mainDv3_j.exit:                                ; preds = %for.body.i
  %9 = tail call target("dx.RawBuffer", <2 x i64>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i64_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  store i64 %add.i.i, ptr @_ZL5state, align 8, !tbaa !7
  %vecinit.i = insertelement <2 x i64> poison, i64 %add.i.i, i64 0
  %shr.i = lshr i64 %add.i.i, 24
  %elt.max.i = tail call i64 @llvm.umax.i64(i64 %add3.i, i64 %shr.i)
  %rem4.i = urem i64 %elt.max.i, 1000003
  %vecinit5.i = insertelement <2 x i64> %vecinit.i, i64 %rem4.i, i64 1
  %10 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i64_1_0t(target("dx.RawBuffer", <2 x i64>, 1, 0) %9, i32 %.fr)
  store <2 x i64> %vecinit5.i, ptr %10, align 16, !tbaa !11
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i64 @llvm.umax.i64(i64, i64) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i64, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i64_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i64>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i64_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i64_0_0t(target("dx.RawBuffer", i64, 0, 0), i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i64_1_0t(target("dx.RawBuffer", <2 x i64>, 1, 0), i32) #4

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.fshr.i32(i32, i32, i32) #5

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!7 = !{!8, !8, i64 0}
!8 = !{!"long", !5, i64 0}
!9 = distinct !{!9, !10}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!5, !5, i64 0}
