; ModuleID = 'particles.hlsl'
source_filename = "particles.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.2-pc-shadermodel6.2-compute"

%__cblayout_Frame = type <{ <2 x float>, float }>
%struct.Particle = type { <2 x float>, <2 x float>, float, i32, <2 x float> }

@.str = private unnamed_addr constant [6 x i8] c"Spawn\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Live\00", align 1
@Frame.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Frame) poison
@Gravity = external hidden local_unnamed_addr addrspace(2) global <2 x float>, align 8
@Step = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Frame.str = private unnamed_addr constant [6 x i8] c"Frame\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Framest(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden void @_Z7advanceRDv2_fS0_(ptr noalias noundef nonnull align 8 captures(none) dereferenceable(8) %position, ptr noalias noundef nonnull align 8 captures(none) dereferenceable(8) %velocity) local_unnamed_addr #1 {
entry:
  %0 = load <2 x float>, ptr addrspace(2) @Gravity, align 8, !tbaa !8
  %1 = load float, ptr addrspace(2) @Step, align 4, !tbaa !9
  %splat.splatinsert = insertelement <2 x float> poison, float %1, i64 0
  %splat.splat = shufflevector <2 x float> %splat.splatinsert, <2 x float> poison, <2 x i32> zeroinitializer
  %mul = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat, %0
  %2 = load <2 x float>, ptr %velocity, align 8, !tbaa !8
  %add = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul, %2
  store <2 x float> %add, ptr %velocity, align 8, !tbaa !8
  %mul3 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add, %splat.splat
  %3 = load <2 x float>, ptr %position, align 8, !tbaa !8
  %add4 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul3, %3
  store <2 x float> %add4, ptr %position, align 8, !tbaa !8
  %4 = extractelement <2 x float> %add4, i64 1
  %cmp = fcmp reassoc nnan ninf nsz arcp afn olt float %4, 0.000000e+00
  br i1 %cmp, label %if.then, label %if.end

if.then:                                          ; preds = %entry
  %fneg = fneg reassoc nnan ninf nsz arcp afn float %4
  %5 = getelementptr inbounds nuw i8, ptr %position, i32 4
  store float %fneg, ptr %5, align 4
  %6 = extractelement <2 x float> %add, i64 1
  %mul5 = fmul reassoc nnan ninf nsz arcp afn float %6, -5.000000e-01
  %7 = getelementptr inbounds nuw i8, ptr %velocity, i32 4
  store float %mul5, ptr %7, align 4
  br label %if.end

if.end:                                           ; preds = %if.then, %entry
  ret void
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #2 {
entry:
  %p.sroa.13.i = alloca [12 x i8], align 1
  %0 = tail call target("dx.RawBuffer", %struct.Particle, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %Frame.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Frame) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Framest(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Frame.str)
  store target("dx.CBuffer", %__cblayout_Frame) %Frame.cb_h.i.i, ptr @Frame.cb, align 4
  %2 = tail call i32 @llvm.dx.thread.id(i32 0)
  %3 = tail call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_0_0t(target("dx.RawBuffer", %struct.Particle, 0, 0) %0, i32 %2)
  %4 = tail call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0) %1, i32 %2)
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(32) %4, ptr noundef nonnull align 1 dereferenceable(32) %3, i32 32, i1 false), !tbaa.struct !11
  call void @llvm.lifetime.start.p0(ptr nonnull %p.sroa.13.i)
  %p.sroa.0.0.copyload.i = load <2 x float>, ptr %4, align 1, !tbaa !8
  %p.sroa.7.0.call2.sroa_idx.i = getelementptr inbounds nuw i8, ptr %4, i32 8
  %p.sroa.7.0.copyload.i = load <2 x float>, ptr %p.sroa.7.0.call2.sroa_idx.i, align 1, !tbaa !8
  %p.sroa.9.0.call2.sroa_idx.i = getelementptr inbounds nuw i8, ptr %4, i32 16
  %p.sroa.9.0.copyload.i = load float, ptr %p.sroa.9.0.call2.sroa_idx.i, align 1, !tbaa !9
  %5 = getelementptr inbounds nuw i8, ptr %3, i32 20
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(12) %p.sroa.13.i, ptr noundef nonnull align 1 dereferenceable(12) %5, i32 12, i1 false)
  %6 = load <2 x float>, ptr addrspace(2) @Gravity, align 8, !tbaa !8, !noalias !12
  %7 = load float, ptr addrspace(2) @Step, align 4, !tbaa !9, !noalias !12
  %splat.splatinsert.i.i = insertelement <2 x float> poison, float %7, i64 0
  %splat.splat.i.i = shufflevector <2 x float> %splat.splatinsert.i.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul.i.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat.i.i, %6
  %add.i.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul.i.i, %p.sroa.7.0.copyload.i
  %mul3.i.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add.i.i, %splat.splat.i.i
  %add4.i.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul3.i.i, %p.sroa.0.0.copyload.i
  %8 = extractelement <2 x float> %add4.i.i, i64 1
  %cmp.i.i = fcmp reassoc nnan ninf nsz arcp afn olt float %8, 0.000000e+00
  br i1 %cmp.i.i, label %if.then.i.i, label %_Z7advanceRDv2_fS0_.exit.i

if.then.i.i:                                      ; preds = %entry
  %9 = fneg reassoc nnan ninf nsz arcp afn <2 x float> %add4.i.i
  %tmp.i.4.vec.insert = shufflevector <2 x float> %add4.i.i, <2 x float> %9, <2 x i32> <i32 0, i32 3>
  %10 = extractelement <2 x float> %add.i.i, i64 1
  %mul5.i.i = fmul reassoc nnan ninf nsz arcp afn float %10, -5.000000e-01
  %tmp3.i.4.vec.insert = insertelement <2 x float> %add.i.i, float %mul5.i.i, i64 1
  br label %_Z7advanceRDv2_fS0_.exit.i

_Z7advanceRDv2_fS0_.exit.i:                       ; preds = %if.then.i.i, %entry
  %tmp.i.0 = phi <2 x float> [ %tmp.i.4.vec.insert, %if.then.i.i ], [ %add4.i.i, %entry ]
  %tmp3.i.0 = phi <2 x float> [ %tmp3.i.4.vec.insert, %if.then.i.i ], [ %add.i.i, %entry ]
  %add.i.i.1 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul.i.i, %tmp3.i.0
  %mul3.i.i.1 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add.i.i.1, %splat.splat.i.i
  %add4.i.i.1 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul3.i.i.1, %tmp.i.0
  %11 = extractelement <2 x float> %add4.i.i.1, i64 1
  %cmp.i.i.1 = fcmp reassoc nnan ninf nsz arcp afn olt float %11, 0.000000e+00
  br i1 %cmp.i.i.1, label %if.then.i.i.1, label %_Z7advanceRDv2_fS0_.exit.i.1

if.then.i.i.1:                                    ; preds = %_Z7advanceRDv2_fS0_.exit.i
  %12 = fneg reassoc nnan ninf nsz arcp afn <2 x float> %add4.i.i.1
  %tmp.i.4.vec.insert.1 = shufflevector <2 x float> %add4.i.i.1, <2 x float> %12, <2 x i32> <i32 0, i32 3>
  %13 = extractelement <2 x float> %add.i.i.1, i64 1
  %mul5.i.i.1 = fmul reassoc nnan ninf nsz arcp afn float %13, -5.000000e-01
  %tmp3.i.4.vec.insert.1 = insertelement <2 x float> %add.i.i.1, float %mul5.i.i.1, i64 1
  br label %_Z7advanceRDv2_fS0_.exit.i.1

_Z7advanceRDv2_fS0_.exit.i.1:                     ; preds = %if.then.i.i.1, %_Z7advanceRDv2_fS0_.exit.i
  %tmp.i.0.1 = phi <2 x float> [ %tmp.i.4.vec.insert.1, %if.then.i.i.1 ], [ %add4.i.i.1, %_Z7advanceRDv2_fS0_.exit.i ]
  %tmp3.i.0.1 = phi <2 x float> [ %tmp3.i.4.vec.insert.1, %if.then.i.i.1 ], [ %add.i.i.1, %_Z7advanceRDv2_fS0_.exit.i ]
  %add.i.i.2 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul.i.i, %tmp3.i.0.1
  %mul3.i.i.2 = fmul reassoc nnan ninf nsz arcp afn <2 x float> %add.i.i.2, %splat.splat.i.i
  %add4.i.i.2 = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul3.i.i.2, %tmp.i.0.1
  %14 = extractelement <2 x float> %add4.i.i.2, i64 1
  %cmp.i.i.2 = fcmp reassoc nnan ninf nsz arcp afn olt float %14, 0.000000e+00
  br i1 %cmp.i.i.2, label %if.then.i.i.2, label %_Z7advanceRDv2_fS0_.exit.i.2

if.then.i.i.2:                                    ; preds = %_Z7advanceRDv2_fS0_.exit.i.1
  %15 = fneg reassoc nnan ninf nsz arcp afn <2 x float> %add4.i.i.2
  %tmp.i.4.vec.insert.2 = shufflevector <2 x float> %add4.i.i.2, <2 x float> %15, <2 x i32> <i32 0, i32 3>
  %16 = extractelement <2 x float> %add.i.i.2, i64 1
  %mul5.i.i.2 = fmul reassoc nnan ninf nsz arcp afn float %16, -5.000000e-01
  %tmp3.i.4.vec.insert.2 = insertelement <2 x float> %add.i.i.2, float %mul5.i.i.2, i64 1
  br label %_Z7advanceRDv2_fS0_.exit.i.2

_Z7advanceRDv2_fS0_.exit.i.2:                     ; preds = %if.then.i.i.2, %_Z7advanceRDv2_fS0_.exit.i.1
  %tmp.i.0.2 = phi <2 x float> [ %tmp.i.4.vec.insert.2, %if.then.i.i.2 ], [ %add4.i.i.2, %_Z7advanceRDv2_fS0_.exit.i.1 ]
  %tmp3.i.0.2 = phi <2 x float> [ %tmp3.i.4.vec.insert.2, %if.then.i.i.2 ], [ %add.i.i.2, %_Z7advanceRDv2_fS0_.exit.i.1 ]
  %elt.abs.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %7)
  %add.i = fadd reassoc nnan ninf nsz arcp afn float %elt.abs.i, %p.sroa.9.0.copyload.i
  %cmp5.i = fcmp reassoc nnan ninf nsz arcp afn ogt float %add.i, 2.000000e+00
  br i1 %cmp5.i, label %if.then.i, label %_Z4mainDv3_j.exit

if.then.i:                                        ; preds = %_Z7advanceRDv2_fS0_.exit.i.2
  %add6.i = add i32 %2, 40
  %17 = tail call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_0_0t(target("dx.RawBuffer", %struct.Particle, 0, 0) %0, i32 %add6.i)
  %p.sroa.0.0.copyload13.i = load <2 x float>, ptr %17, align 1, !tbaa !8
  %p.sroa.7.0.call7.sroa_idx.i = getelementptr inbounds nuw i8, ptr %17, i32 8
  %p.sroa.7.0.copyload15.i = load <2 x float>, ptr %p.sroa.7.0.call7.sroa_idx.i, align 1, !tbaa !8
  %p.sroa.9.0.call7.sroa_idx.i = getelementptr inbounds nuw i8, ptr %17, i32 16
  %p.sroa.9.0.copyload17.i = load float, ptr %p.sroa.9.0.call7.sroa_idx.i, align 1, !tbaa !9
  %p.sroa.13.0.call7.sroa_idx.i = getelementptr inbounds nuw i8, ptr %17, i32 20
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(12) %p.sroa.13.i, ptr noundef nonnull align 1 dereferenceable(12) %p.sroa.13.0.call7.sroa_idx.i, i32 12, i1 false), !tbaa.struct !16
  br label %_Z4mainDv3_j.exit

_Z4mainDv3_j.exit:                                ; preds = %_Z7advanceRDv2_fS0_.exit.i.2, %if.then.i
  %p.sroa.9.0.i = phi nsz float [ %p.sroa.9.0.copyload17.i, %if.then.i ], [ %add.i, %_Z7advanceRDv2_fS0_.exit.i.2 ]
  %p.sroa.7.1.i = phi nsz <2 x float> [ %p.sroa.7.0.copyload15.i, %if.then.i ], [ %tmp3.i.0.2, %_Z7advanceRDv2_fS0_.exit.i.2 ]
  %p.sroa.0.1.i = phi nsz <2 x float> [ %p.sroa.0.0.copyload13.i, %if.then.i ], [ %tmp.i.0.2, %_Z7advanceRDv2_fS0_.exit.i.2 ]
  %add8.i = add i32 %2, 32
  %18 = tail call noundef nonnull align 1 dereferenceable(32) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0) %1, i32 %add8.i)
  store <2 x float> %p.sroa.0.1.i, ptr %18, align 1, !tbaa !8
  %p.sroa.7.0.call9.sroa_idx.i = getelementptr inbounds nuw i8, ptr %18, i32 8
  store <2 x float> %p.sroa.7.1.i, ptr %p.sroa.7.0.call9.sroa_idx.i, align 1, !tbaa !8
  %p.sroa.9.0.call9.sroa_idx.i = getelementptr inbounds nuw i8, ptr %18, i32 16
  store float %p.sroa.9.0.i, ptr %p.sroa.9.0.call9.sroa_idx.i, align 1, !tbaa !9
  %p.sroa.13.0.call9.sroa_idx.i = getelementptr inbounds nuw i8, ptr %18, i32 20
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(12) %p.sroa.13.0.call9.sroa_idx.i, ptr noundef nonnull align 1 dereferenceable(12) %p.sroa.13.i, i32 12, i1 false), !tbaa.struct !16
  %19 = getelementptr inbounds nuw i8, ptr %4, i32 28
  store float %p.sroa.9.0.i, ptr %19, align 4
  call void @llvm.lifetime.end.p0(ptr nonnull %p.sroa.13.i)
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #5

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #6

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Particle, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Particle, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Particles_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_1_0t(target("dx.RawBuffer", %struct.Particle, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Particles_0_0t(target("dx.RawBuffer", %struct.Particle, 0, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Frame.cb, ptr addrspace(2) @Gravity, ptr addrspace(2) @Step}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{!6, !6, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !6, i64 0}
!11 = !{i64 0, i64 8, !8, i64 8, i64 8, !8, i64 16, i64 4, !9, i64 20, i64 4, !4, i64 24, i64 8, !8}
!12 = !{!13, !15}
!13 = distinct !{!13, !14, !"_Z7advanceRDv2_fS0_: %position"}
!14 = distinct !{!14, !"_Z7advanceRDv2_fS0_"}
!15 = distinct !{!15, !14, !"_Z7advanceRDv2_fS0_: %velocity"}
!16 = !{i64 0, i64 4, !4, i64 4, i64 8, !8}
