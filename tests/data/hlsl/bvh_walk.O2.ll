; ModuleID = 'bvh_walk.hlsl'
source_filename = "bvh_walk.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%struct.Entry = type { i32, float, i32 }
%struct.Node = type { <2 x float>, <2 x float> }

@.str = private unnamed_addr constant [6 x i8] c"Nodes\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Hits\00", align 1
@__const._Z4mainDv3_j.root = private unnamed_addr constant %struct.Entry { i32 1, float -9.000000e+00, i32 0 }, align 1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite)
define hidden noundef i1 @_Z8overlaps4NodeDv2_fRf(ptr noundef readonly byval(%struct.Node) align 1 captures(none) %n, <2 x float> noundef nofpclass(nan inf) %p, ptr noalias noundef nonnull writeonly align 4 captures(none) dereferenceable(4) initializes((0, 4)) %depth) local_unnamed_addr #0 {
entry:
  %0 = load <2 x float>, ptr %n, align 1, !tbaa !7
  %high = getelementptr inbounds nuw i8, ptr %n, i32 8
  %1 = load <2 x float>, ptr %high, align 1, !tbaa !7
  %elt.min = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.minnum.v2f32(<2 x float> %0, <2 x float> %1)
  %foldExtExtBinop = fsub reassoc nnan ninf nsz arcp afn <2 x float> %elt.min, %p
  %sub = extractelement <2 x float> %foldExtExtBinop, i64 0
  %foldExtExtBinop16 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %elt.min, %p
  %sub5 = extractelement <2 x float> %foldExtExtBinop16, i64 1
  %elt.max6 = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub, float %sub5)
  store float %elt.max6, ptr %depth, align 4, !tbaa !8
  %sub7 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %elt.min, splat (float -1.500000e+00)
  %cmp = fcmp reassoc nnan ninf nsz arcp afn oge <2 x float> %p, %sub7
  %sext = sext <2 x i1> %cmp to <2 x i32>
  %hlsl.all = tail call i1 @llvm.dx.all.v2i32(<2 x i32> %sext)
  br i1 %hlsl.all, label %land.rhs, label %land.end

land.rhs:                                         ; preds = %entry
  %elt.max = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %0, <2 x float> %1)
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %elt.max, splat (float 1.500000e+00)
  %cmp8 = fcmp reassoc nnan ninf nsz arcp afn ogt <2 x float> %p, %add
  %sext9 = sext <2 x i1> %cmp8 to <2 x i32>
  %hlsl.any = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %sext9)
  %lnot = xor i1 %hlsl.any, true
  br label %land.end

land.end:                                         ; preds = %land.rhs, %entry
  %2 = phi i1 [ false, %entry ], [ %lnot, %land.rhs ]
  ret i1 %2
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.minnum.v2f32(<2 x float>, <2 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <2 x float> @llvm.maxnum.v2f32(<2 x float>, <2 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.maxnum.f32(float, float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.dx.all.v2i32(<2 x i32>) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i1 @llvm.dx.any.v2i32(<2 x i32>) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #4 {
entry:
  %stack.i = alloca [8 x %struct.Entry], align 1
  %0 = tail call target("dx.RawBuffer", %struct.Node, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Nodes_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call i32 @llvm.dx.thread.id(i32 0)
  %rem.i = and i32 %1, 7
  %conv.i = uitofp nneg i32 %rem.i to float
  %vecinit.i = insertelement <2 x float> poison, float %conv.i, i64 0
  %div41.i = lshr i32 %1, 3
  %conv1.i = uitofp nneg i32 %div41.i to float
  %vecinit2.i = insertelement <2 x float> %vecinit.i, float %conv1.i, i64 1
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %vecinit2.i, splat (float 5.000000e-01)
  %sub.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul.i, splat (float -1.000000e+00)
  call void @llvm.lifetime.start.p0(ptr nonnull %stack.i) #7
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(12) %stack.i, ptr noundef nonnull align 1 dereferenceable(12) @__const._Z4mainDv3_j.root, i32 12, i1 false), !tbaa.struct !10
  br label %while.body.i

while.body.i:                                     ; preds = %entry, %cleanup.i
  %size.0.i4 = phi i32 [ 1, %entry ], [ %size.2.i, %cleanup.i ]
  %hits.0.i3 = phi i32 [ 0, %entry ], [ %hits.1.i, %cleanup.i ]
  %dec.i = add i32 %size.0.i4, -1
  %arrayidx3.i = getelementptr inbounds nuw %struct.Entry, ptr %stack.i, i32 %dec.i
  %e.sroa.0.0.copyload.i = load i32, ptr %arrayidx3.i, align 1, !tbaa !3
  %e.sroa.7.0.arrayidx3.sroa_idx.i = getelementptr inbounds nuw i8, ptr %arrayidx3.i, i32 4
  %e.sroa.7.0.copyload.i = load float, ptr %e.sroa.7.0.arrayidx3.sroa_idx.i, align 1, !tbaa !8
  %e.sroa.9.0.arrayidx3.sroa_idx.i = getelementptr inbounds nuw i8, ptr %arrayidx3.i, i32 8
  %e.sroa.9.0.copyload.i = load i32, ptr %e.sroa.9.0.arrayidx3.sroa_idx.i, align 1, !tbaa !11
  %2 = tail call noundef nonnull align 1 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_0_0t(target("dx.RawBuffer", %struct.Node, 0, 0) %0, i32 %e.sroa.0.0.copyload.i)
  %agg.tmp.i.sroa.0.0.copyload = load <2 x float>, ptr %2, align 1, !tbaa !7
  %agg.tmp.i.sroa.4.0..sroa_idx = getelementptr inbounds nuw i8, ptr %2, i32 8
  %agg.tmp.i.sroa.4.0.copyload = load <2 x float>, ptr %agg.tmp.i.sroa.4.0..sroa_idx, align 1, !tbaa !7
  %elt.min.i.i = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.minnum.v2f32(<2 x float> %agg.tmp.i.sroa.0.0.copyload, <2 x float> %agg.tmp.i.sroa.4.0.copyload)
  %foldExtExtBinop = fsub reassoc nnan ninf nsz arcp afn <2 x float> %elt.min.i.i, %sub.i
  %sub.i.i = extractelement <2 x float> %foldExtExtBinop, i64 0
  %foldExtExtBinop6 = fsub reassoc nnan ninf nsz arcp afn <2 x float> %elt.min.i.i, %sub.i
  %sub5.i.i = extractelement <2 x float> %foldExtExtBinop6, i64 1
  %elt.max6.i.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %sub.i.i, float %sub5.i.i)
  %sub7.i.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %elt.min.i.i, splat (float -1.500000e+00)
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn oge <2 x float> %sub.i, %sub7.i.i
  %sext.i.i = sext <2 x i1> %cmp.i.i to <2 x i32>
  %hlsl.all.i.i = tail call i1 @llvm.dx.all.v2i32(<2 x i32> %sext.i.i)
  br i1 %hlsl.all.i.i, label %_Z8overlaps4NodeDv2_fRf.exit.i, label %cleanup.i

_Z8overlaps4NodeDv2_fRf.exit.i:                   ; preds = %while.body.i
  %elt.max.i.i = tail call reassoc nnan ninf nsz arcp afn <2 x float> @llvm.maxnum.v2f32(<2 x float> %agg.tmp.i.sroa.0.0.copyload, <2 x float> %agg.tmp.i.sroa.4.0.copyload)
  %add.i.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %elt.max.i.i, splat (float 1.500000e+00)
  %cmp8.i.i = fcmp reassoc nnan ninf nsz arcp afn ogt <2 x float> %sub.i, %add.i.i
  %sext9.i.i = sext <2 x i1> %cmp8.i.i to <2 x i32>
  %hlsl.any.i.i = tail call i1 @llvm.dx.any.v2i32(<2 x i32> %sext9.i.i)
  br i1 %hlsl.any.i.i, label %cleanup.i, label %if.end.i, !llvm.loop !13

if.end.i:                                         ; preds = %_Z8overlaps4NodeDv2_fRf.exit.i
  %cmp6.i = icmp ugt i32 %e.sroa.0.0.copyload.i, 15
  %loadedv.i = trunc i32 %e.sroa.9.0.copyload.i to i1
  br i1 %cmp6.i, label %if.then7.i, label %for.cond.i.preheader

for.cond.i.preheader:                             ; preds = %if.end.i
  %mul15.i = shl nuw nsw i32 %e.sroa.0.0.copyload.i, 1
  %elt.max.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.maxnum.f32(float %elt.max6.i.i, float %e.sroa.7.0.copyload.i)
  %cmp22.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %elt.max6.i.i, %e.sroa.7.0.copyload.i
  %cmp23.i = xor i1 %cmp22.i, %loadedv.i
  %storedv.i = zext i1 %cmp23.i to i32
  store i32 %mul15.i, ptr %arrayidx3.i, align 1, !tbaa !3
  store float %elt.max.i, ptr %e.sroa.7.0.arrayidx3.sroa_idx.i, align 1, !tbaa !8
  store i32 %storedv.i, ptr %e.sroa.9.0.arrayidx3.sroa_idx.i, align 1, !tbaa !11
  %add16.i.1 = or disjoint i32 %mul15.i, 1
  %inc.i.1 = add i32 %size.0.i4, 1
  %arrayidx24.i.1 = getelementptr inbounds nuw %struct.Entry, ptr %stack.i, i32 %size.0.i4
  store i32 %add16.i.1, ptr %arrayidx24.i.1, align 1, !tbaa !3
  %next.sroa.4.0.arrayidx24.sroa_idx.i.1 = getelementptr inbounds nuw i8, ptr %arrayidx24.i.1, i32 4
  store float %elt.max.i, ptr %next.sroa.4.0.arrayidx24.sroa_idx.i.1, align 1, !tbaa !8
  %next.sroa.5.0.arrayidx24.sroa_idx.i.1 = getelementptr inbounds nuw i8, ptr %arrayidx24.i.1, i32 8
  store i32 %storedv.i, ptr %next.sroa.5.0.arrayidx24.sroa_idx.i.1, align 1, !tbaa !11
  br label %cleanup.i

if.then7.i:                                       ; preds = %if.end.i
  %mul8.i = mul i32 %hits.0.i3, 3
  %add.i = add i32 %e.sroa.0.0.copyload.i, %mul8.i
  %cond.i = select i1 %loadedv.i, i32 100, i32 0
  %add10.i = add i32 %add.i, %cond.i
  br label %cleanup.i, !llvm.loop !13

cleanup.i:                                        ; preds = %for.cond.i.preheader, %while.body.i, %if.then7.i, %_Z8overlaps4NodeDv2_fRf.exit.i
  %hits.1.i = phi i32 [ %add10.i, %if.then7.i ], [ %hits.0.i3, %_Z8overlaps4NodeDv2_fRf.exit.i ], [ %hits.0.i3, %while.body.i ], [ %hits.0.i3, %for.cond.i.preheader ]
  %size.2.i = phi i32 [ %dec.i, %if.then7.i ], [ %dec.i, %_Z8overlaps4NodeDv2_fRf.exit.i ], [ %dec.i, %while.body.i ], [ %inc.i.1, %for.cond.i.preheader ]
  %cmp.not.i = icmp eq i32 %size.2.i, 0
  br i1 %cmp.not.i, label %_Z4mainDv3_j.exit, label %while.body.i

_Z4mainDv3_j.exit:                                ; preds = %cleanup.i
  %3 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %4 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %3, i32 %1)
  store i32 %hits.1.i, ptr %4, align 4, !tbaa !3
  call void @llvm.lifetime.end.p0(ptr nonnull %stack.i) #7
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #5

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Node, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Nodes_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Nodes_0_0t(target("dx.RawBuffer", %struct.Node, 0, 0), i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #3

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #6 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nounwind }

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
!7 = !{!5, !5, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"float", !5, i64 0}
!10 = !{i64 0, i64 4, !3, i64 4, i64 4, !8, i64 8, i64 4, !11}
!11 = !{!12, !12, i64 0}
!12 = !{!"bool", !5, i64 0}
!13 = distinct !{!13, !14}
!14 = !{!"llvm.loop.mustprogress"}
