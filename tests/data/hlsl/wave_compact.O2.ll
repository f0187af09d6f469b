; ModuleID = 'wave_compact.hlsl'
source_filename = "wave_compact.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.5-pc-shadermodel6.5-compute"

@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Kept\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"Totals\00", align 1

; Function Attrs: convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #0 {
entry:
  %0 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call i32 @llvm.dx.thread.id(i32 0)
  %2 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %1)
  %3 = load i32, ptr %2, align 4, !tbaa !3
  %4 = tail call i32 @llvm.dx.wave.getlaneindex()
  %rem.i = urem i32 %3, 3
  %cmp.i = icmp eq i32 %rem.i, 0
  %5 = tail call <4 x i32> @llvm.dx.wave.ballot(i1 %cmp.i)
  br i1 %cmp.i, label %if.then.i, label %if.end.i

if.then.i:                                        ; preds = %entry
  %6 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %7 = extractelement <4 x i32> %5, i64 0
  %shl.mask.i = and i32 %4, 31
  %notmask.i = shl nsw i32 -1, %shl.mask.i
  %sub.i = xor i32 %notmask.i, -1
  %and.i = and i32 %7, %sub.i
  %elt.ctpop.i = tail call noundef range(i32 0, 32) i32 @llvm.ctpop.i32(i32 %and.i)
  %8 = tail call i32 @llvm.dx.group.id(i32 0)
  %mul.i = shl i32 %8, 5
  %add.i = or disjoint i32 %mul.i, %elt.ctpop.i
  %9 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %6, i32 %add.i)
  store i32 %3, ptr %9, align 4, !tbaa !3
  br label %if.end.i

if.end.i:                                         ; preds = %if.then.i, %entry
  %and4.i = and i32 %3, 3
  %cmp5.i1.not = icmp eq i32 %and4.i, 0
  br i1 %cmp5.i1.not, label %for.cond.cleanup.i, label %for.body.i.lr.ph

for.body.i.lr.ph:                                 ; preds = %if.end.i
  %vecinit.i = insertelement <2 x i32> poison, i32 %3, i64 0
  br label %for.body.i

for.cond.cleanup.i:                               ; preds = %for.body.i, %if.end.i
  %total.0.i.lcssa = phi <2 x i32> [ zeroinitializer, %if.end.i ], [ %add7.i, %for.body.i ]
  %and8.i = and i32 %3, 8
  %tobool.not.i = icmp eq i32 %and8.i, 0
  br i1 %tobool.not.i, label %if.else.i, label %if.then9.i

for.body.i:                                       ; preds = %for.body.i.lr.ph, %for.body.i
  %i.0.i3 = phi i32 [ 0, %for.body.i.lr.ph ], [ %inc.i, %for.body.i ]
  %total.0.i2 = phi <2 x i32> [ zeroinitializer, %for.body.i.lr.ph ], [ %add7.i, %for.body.i ]
  %vecinit6.i = insertelement <2 x i32> %vecinit.i, i32 %i.0.i3, i64 1
  %hlsl.wave.active.sum.i = tail call <2 x i32> @llvm.dx.wave.reduce.sum.v2i32(<2 x i32> %vecinit6.i)
  %add7.i = add <2 x i32> %hlsl.wave.active.sum.i, %total.0.i2
  %inc.i = add nuw nsw i32 %i.0.i3, 1
  %exitcond.not = icmp eq i32 %inc.i, %and4.i
  br i1 %exitcond.not, label %for.cond.cleanup.i, label %for.body.i, !llvm.loop !7

if.then9.i:                                       ; preds = %for.cond.cleanup.i
  %hlsl.wave.active.max.i = tail call i32 @llvm.dx.wave.reduce.umax.i32(i32 %3)
  %10 = extractelement <2 x i32> %total.0.i.lcssa, i64 1
  %add10.i = add i32 %hlsl.wave.active.max.i, %10
  br label %_Z4mainDv3_jS_.exit

if.else.i:                                        ; preds = %for.cond.cleanup.i
  %sub11.i = add nsw i32 %3, -900
  %hlsl.wave.active.min.i = tail call i32 @llvm.dx.wave.reduce.min.i32(i32 %sub11.i)
  %11 = extractelement <2 x i32> %total.0.i.lcssa, i64 1
  %sub12.i = sub i32 %11, %hlsl.wave.active.min.i
  br label %_Z4mainDv3_jS_.exit

_Z4mainDv3_jS_.exit:                              ; preds = %if.then9.i, %if.else.i
  %add10.i.sink = phi i32 [ %add10.i, %if.then9.i ], [ %sub12.i, %if.else.i ]
  %12 = tail call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %sub14.i = sub i32 31, %4
  %hlsl.wave.readlane.i = tail call i32 @llvm.dx.wave.readlane.i32(i32 %3, i32 %sub14.i)
  %13 = extractelement <2 x i32> %total.0.i.lcssa, i64 0
  %xor.i = xor i32 %13, %hlsl.wave.readlane.i
  %14 = insertelement <2 x i32> poison, i32 %xor.i, i64 0
  %total.0.vec.insert.i = insertelement <2 x i32> %14, i32 %add10.i.sink, i64 1
  %15 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %12, i32 %1)
  store <2 x i32> %total.0.vec.insert.i, ptr %15, align 8, !tbaa !9
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #1

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.group.id(i32) #1

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.getlaneindex() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.dx.wave.ballot(i1) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <2 x i32> @llvm.dx.wave.reduce.sum.v2i32(<2 x i32>) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.reduce.umax.i32(i32) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.reduce.min.i32(i32) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.readlane.i32(i32, i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.ctpop.i32(i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #3

attributes #0 = { convergent nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="32,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
