; ModuleID = 'series.hlsl'
source_filename = "series.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Sums\00", align 1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #0 {
entry:
  %0 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call i32 @llvm.dx.thread.id(i32 0)
  %2 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %1)
  %3 = load i32, ptr %2, align 4, !tbaa !3
  %.frozen = freeze i32 %3
  %4 = udiv i32 %.frozen, 50
  %5 = mul i32 %4, 50
  %rem.i.decomposed = sub i32 %.frozen, %5
  %cmp.i1.not = icmp eq i32 %rem.i.decomposed, 0
  br i1 %cmp.i1.not, label %for.cond.cleanup.i, label %for.body.i.preheader

for.body.i.preheader:                             ; preds = %entry
  %6 = mul nuw i32 %4, 50
  %7 = xor i32 %6, -1
  %8 = add i32 %3, %7
  %9 = zext i32 %8 to i33
  %10 = add i32 %3, -2
  %11 = sub i32 %10, %6
  %12 = zext i32 %11 to i33
  %13 = mul i33 %9, %12
  %14 = lshr i33 %13, 1
  %15 = trunc nuw i33 %14 to i32
  %16 = add i32 %3, %15
  %17 = xor i32 %6, -1
  %18 = add i32 %16, %17
  %19 = add i32 %3, -3
  %20 = sub i32 %19, %6
  %21 = zext i32 %20 to i33
  %22 = mul i33 %13, %21
  %23 = lshr i33 %22, 1
  %24 = trunc nuw i33 %23 to i32
  %25 = mul i32 %24, 1431655766
  %26 = add i32 %3, %25
  %27 = mul i32 %15, 3
  %28 = add i32 %26, %27
  %29 = xor i32 %6, -1
  %30 = add i32 %28, %29
  %31 = mul i32 %15, 7
  %32 = mul i32 %3, 6
  %33 = add i32 %31, %32
  %34 = shl i32 %24, 2
  %35 = add i32 %33, %34
  %36 = zext i32 %8 to i35
  %37 = zext i32 %11 to i35
  %38 = mul i35 %36, %37
  %39 = zext i32 %20 to i35
  %40 = mul i35 %38, %39
  %41 = add i32 %3, -4
  %42 = sub i32 %41, %6
  %43 = zext i32 %42 to i35
  %44 = mul i35 %40, %43
  %sh.diff = lshr i35 %44, 2
  %tr.sh.diff = trunc i35 %sh.diff to i32
  %45 = and i32 %tr.sh.diff, -2
  %46 = add i32 %35, %45
  %47 = add i32 %46, -1
  %.neg = mul i32 %4, -300
  %48 = add i32 %.neg, %47
  br label %for.cond.cleanup.i

for.cond.cleanup.i:                               ; preds = %for.body.i.preheader, %entry
  %b.0.i.lcssa = phi i32 [ 0, %entry ], [ %30, %for.body.i.preheader ]
  %c.0.i.lcssa = phi i32 [ 0, %entry ], [ %48, %for.body.i.preheader ]
  %a.0.i.lcssa = phi i32 [ 0, %entry ], [ %18, %for.body.i.preheader ]
  %add6.i = add nuw nsw i32 %rem.i.decomposed, 1
  %add7.i = add i32 %1, 1
  %49 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %add7.i)
  %50 = load i32, ptr %49, align 4, !tbaa !3
  %add9.i = add i32 %50, 1
  %cmp10.not.i8 = icmp eq i32 %add9.i, 0
  br i1 %cmp10.not.i8, label %_Z4mainDv3_j.exit, label %while.body.i

while.body.i:                                     ; preds = %for.cond.cleanup.i, %while.body.i
  %y.0.i10 = phi i32 [ %rem11.i, %while.body.i ], [ %add9.i, %for.cond.cleanup.i ]
  %x.0.i9 = phi i32 [ %y.0.i10, %while.body.i ], [ %add6.i, %for.cond.cleanup.i ]
  %rem11.i = urem i32 %x.0.i9, %y.0.i10
  %cmp10.not.i = icmp eq i32 %rem11.i, 0
  br i1 %cmp10.not.i, label %_Z4mainDv3_j.exit, label %while.body.i, !llvm.loop !7

_Z4mainDv3_j.exit:                                ; preds = %while.body.i, %for.cond.cleanup.i
  %x.0.i.lcssa = phi i32 [ %add6.i, %for.cond.cleanup.i ], [ %y.0.i10, %while.body.i ]
  %51 = tail call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %vecinit.i = insertelement <4 x i32> poison, i32 %a.0.i.lcssa, i64 0
  %vecinit12.i = insertelement <4 x i32> %vecinit.i, i32 %b.0.i.lcssa, i64 1
  %vecinit13.i = insertelement <4 x i32> %vecinit12.i, i32 %c.0.i.lcssa, i64 2
  %vecinit14.i = insertelement <4 x i32> %vecinit13.i, i32 %x.0.i.lcssa, i64 3
  %52 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t(target("dx.RawBuffer", <4 x i32>, 1, 0) %51, i32 %1)
  store <4 x i32> %vecinit14.i, ptr %52, align 16, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #2

attributes #0 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }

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
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!5, !5, i64 0}
