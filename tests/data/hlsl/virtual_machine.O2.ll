; ModuleID = 'virtual_machine.hlsl'
source_filename = "virtual_machine.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

@.str = private unnamed_addr constant [8 x i8] c"Program\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Results\00", align 1
@__const._Z4mainDv3_j.stack = private unnamed_addr constant [8 x i32] [i32 1, i32 2, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0], align 4

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #0 {
entry:
  %stack.i = alloca [8 x i32], align 4
  %0 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call i32 @llvm.dx.thread.id(i32 0)
  call void @llvm.lifetime.start.p0(ptr nonnull %stack.i) #5
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(32) %stack.i, ptr noundef nonnull align 4 dereferenceable(32) @__const._Z4mainDv3_j.stack, i32 32, i1 false)
  %mul.i = mul i32 %1, 24
  br label %for.body.i

for.body.i:                                       ; preds = %entry, %for.inc.i
  %top.0.i11 = phi i32 [ 1, %entry ], [ %top.2.i.ph, %for.inc.i ]
  %pc.0.i10 = phi i32 [ 0, %entry ], [ %inc29.i, %for.inc.i ]
  %add.i = add i32 %pc.0.i10, %mul.i
  %2 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %add.i)
  %3 = load i32, ptr %2, align 4, !tbaa !3
  %and.i = and i32 %3, 7
  switch i32 %and.i, label %default.unreachable [
    i32 0, label %sw.bb.i
    i32 1, label %sw.bb.i
    i32 2, label %sw.bb3.i
    i32 3, label %sw.bb9.i
    i32 4, label %sw.bb13.i
    i32 5, label %sw.bb17.i
    i32 6, label %sw.bb20.i
    i32 7, label %sw.bb23.i
  ]

sw.bb.i:                                          ; preds = %for.body.i, %for.body.i
  %add1.i = add nuw nsw i32 %top.0.i11, 1
  %and2.i = and i32 %add1.i, 7
  %shr.i = lshr i32 %3, 8
  %sub.i = add nsw i32 %shr.i, -100
  %arrayidx.i = getelementptr inbounds nuw i32, ptr %stack.i, i32 %and2.i
  store i32 %sub.i, ptr %arrayidx.i, align 4, !tbaa !3
  br label %sw.epilog.i

sw.bb3.i:                                         ; preds = %for.body.i
  %add4.i = add nuw nsw i32 %top.0.i11, 7
  %and5.i = and i32 %add4.i, 7
  %arrayidx6.i = getelementptr inbounds nuw i32, ptr %stack.i, i32 %and5.i
  %4 = load i32, ptr %arrayidx6.i, align 4, !tbaa !3
  %arrayidx7.i = getelementptr inbounds nuw i32, ptr %stack.i, i32 %top.0.i11
  %5 = load i32, ptr %arrayidx7.i, align 4, !tbaa !3
  %add8.i = add nsw i32 %5, %4
  store i32 %add8.i, ptr %arrayidx7.i, align 4, !tbaa !3
  br label %sw.epilog.i

sw.bb9.i:                                         ; preds = %for.body.i
  %arrayidx10.i = getelementptr inbounds nuw i32, ptr %stack.i, i32 %top.0.i11
  %6 = load i32, ptr %arrayidx10.i, align 4, !tbaa !3
  %rem.i = srem i32 %6, 1000
  %mul11.i = mul nsw i32 %rem.i, 3
  store i32 %mul11.i, ptr %arrayidx10.i, align 4, !tbaa !3
  br label %for.inc.i

sw.bb13.i:                                        ; preds = %for.body.i
  %shr14.i = lshr i32 %3, 12
  %add15.i = add nuw nsw i32 %shr14.i, 1
  %arrayidx16.i = getelementptr inbounds nuw i32, ptr %stack.i, i32 %top.0.i11
  %7 = load i32, ptr %arrayidx16.i, align 4, !tbaa !3
  %div.i = sdiv i32 %7, %add15.i
  store i32 %div.i, ptr %arrayidx16.i, align 4, !tbaa !3
  br label %sw.epilog.i

sw.bb17.i:                                        ; preds = %for.body.i
  %arrayidx18.i = getelementptr inbounds nuw i32, ptr %stack.i, i32 %top.0.i11
  %8 = load i32, ptr %arrayidx18.i, align 4, !tbaa !3
  %9 = lshr i32 %8, 31
  %spec.select.i = add nuw nsw i32 %9, %pc.0.i10
  br label %sw.epilog.i

sw.bb20.i:                                        ; preds = %for.body.i
  %add21.i = add nuw nsw i32 %top.0.i11, 7
  %and22.i = and i32 %add21.i, 7
  br label %sw.epilog.i

sw.bb23.i:                                        ; preds = %for.body.i
  %cmp24.i = icmp ugt i32 %3, 62000
  br i1 %cmp24.i, label %_Z4mainDv3_j.exit, label %sw.epilog.i

default.unreachable:                              ; preds = %for.body.i
  unreachable

sw.epilog.i:                                      ; preds = %sw.bb23.i, %sw.bb20.i, %sw.bb17.i, %sw.bb13.i, %sw.bb3.i, %sw.bb.i
  %pc.1.i = phi i32 [ %pc.0.i10, %sw.bb.i ], [ %pc.0.i10, %sw.bb3.i ], [ %pc.0.i10, %sw.bb13.i ], [ %pc.0.i10, %sw.bb23.i ], [ %spec.select.i, %sw.bb17.i ], [ %pc.0.i10, %sw.bb20.i ]
  %top.1.i = phi i32 [ %and2.i, %sw.bb.i ], [ %top.0.i11, %sw.bb3.i ], [ %top.0.i11, %sw.bb13.i ], [ %top.0.i11, %sw.bb23.i ], [ %top.0.i11, %sw.bb17.i ], [ %and22.i, %sw.bb20.i ]
  %10 = load i32, ptr %stack.i, align 4, !tbaa !3
  %xor.i = xor i32 %10, %pc.1.i
  store i32 %xor.i, ptr %stack.i, align 4, !tbaa !3
  br label %for.inc.i

for.inc.i:                                        ; preds = %sw.epilog.i, %sw.bb9.i
  %pc.2.i.ph = phi i32 [ %pc.0.i10, %sw.bb9.i ], [ %pc.1.i, %sw.epilog.i ]
  %top.2.i.ph = phi i32 [ %top.0.i11, %sw.bb9.i ], [ %top.1.i, %sw.epilog.i ]
  %inc29.i = add nuw nsw i32 %pc.2.i.ph, 1
  %cmp.i = icmp ugt i32 %pc.2.i.ph, 22
  br i1 %cmp.i, label %for.end.i, label %for.body.i, !llvm.loop !7

for.end.i:                                        ; preds = %for.inc.i
  %arrayidx32.i = getelementptr inbounds nuw i32, ptr %stack.i, i32 %top.2.i.ph
  %11 = load i32, ptr %arrayidx32.i, align 4, !tbaa !3
  %12 = load i32, ptr %stack.i, align 4, !tbaa !3
  %add34.i = add nsw i32 %12, %11
  br label %_Z4mainDv3_j.exit

_Z4mainDv3_j.exit:                                ; preds = %sw.bb23.i, %for.end.i
  %.sink = phi i32 [ %add34.i, %for.end.i ], [ -1, %sw.bb23.i ]
  %13 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %14 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %13, i32 %1)
  store i32 %.sink, ptr %14, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %stack.i) #5
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #4

attributes #0 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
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
!7 = distinct !{!7, !8}
!8 = !{!"llvm.loop.mustprogress"}
