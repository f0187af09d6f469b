; ModuleID = 'layouts.hlsl'
source_filename = "layouts.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Settings = type <{ float, target("dx.Padding", 4), <2 x float>, float, float, target("dx.Padding", 8), <3 x float>, target("dx.Padding", 4), <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, float, target("dx.Padding", 4), [9 x float], float, <2 x float> }>
%struct.Record = type <{ i32, <3 x i32>, [4 x i8], i32, [2 x %struct.Cell], [2 x <3 x i32>], [8 x i8], i64, i32 }>
%struct.Cell = type <{ i32, <2 x i32> }>
%struct.Large = type { <3 x i32>, [4 x i8], [70 x i32], <3 x i32>, [4 x i8], i32 }

@.str = private unnamed_addr constant [8 x i8] c"records\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"copies\00", align 1
@.str.4 = private unnamed_addr constant [5 x i8] c"sums\00", align 1
@.str.6 = private unnamed_addr constant [6 x i8] c"large\00", align 1
@Settings.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Settings) poison
@a = external hidden local_unnamed_addr addrspace(2) global float, align 4
@b = external hidden local_unnamed_addr addrspace(2) global <2 x float>, align 8
@c = external hidden local_unnamed_addr addrspace(2) global float, align 4
@d = external hidden local_unnamed_addr addrspace(2) global float, align 4
@e = external hidden local_unnamed_addr addrspace(2) global <3 x float>, align 16
@steps = external hidden local_unnamed_addr addrspace(2) global <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, align 8
@f = external hidden local_unnamed_addr addrspace(2) global float, align 4
@turn = external hidden local_unnamed_addr addrspace(2) global [9 x float], align 4
@g = external hidden local_unnamed_addr addrspace(2) global float, align 4
@h = external hidden local_unnamed_addr addrspace(2) global <2 x float>, align 8
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
entry:
  %0 = tail call target("dx.RawBuffer", %struct.Record, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Records_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.RawBuffer", %struct.Record, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Records_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %Settings.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Settings.str)
  store target("dx.CBuffer", %__cblayout_Settings) %Settings.cb_h.i.i, ptr @Settings.cb, align 4
  %2 = tail call i32 @llvm.dx.thread.id(i32 0)
  %and.i = and i32 %2, 1
  %add.i = add i32 %2, 1
  %3 = tail call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %0, i32 %add.i)
  %4 = tail call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_1_0t(target("dx.RawBuffer", %struct.Record, 1, 0) %1, i32 %2)
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(92) %4, ptr noundef nonnull align 1 dereferenceable(92) %3, i32 92, i1 false), !tbaa.struct !8
  %5 = tail call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %0, i32 %2)
  %triples.i = getelementptr inbounds nuw i8, ptr %5, i32 48
  %arrayidx.i = getelementptr inbounds nuw <3 x i32>, ptr %triples.i, i32 %and.i
  %6 = load <3 x i32>, ptr %arrayidx.i, align 1
  %7 = shufflevector <3 x i32> %6, <3 x i32> poison, <2 x i32> <i32 1, i32 2>
  %arrayidx4.i = getelementptr inbounds nuw %struct.Cell, ptr %4, i32 %and.i
  %pair.i = getelementptr inbounds nuw i8, ptr %arrayidx4.i, i32 28
  store <2 x i32> %7, ptr %pair.i, align 1, !tbaa !9
  %8 = tail call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %0, i32 0)
  %after.i = getelementptr inbounds nuw i8, ptr %8, i32 20
  %9 = load i32, ptr %after.i, align 1, !tbaa !12
  %last.i = getelementptr inbounds nuw i8, ptr %5, i32 88
  %10 = load i32, ptr %last.i, align 1, !tbaa !14
  %add7.i = add i32 %10, %9
  %triple.i = getelementptr inbounds nuw i8, ptr %4, i32 4
  %rem.i = urem i32 %2, 3
  %11 = getelementptr i32, ptr %triple.i, i32 %rem.i
  store i32 %add7.i, ptr %11, align 4
  %wide.i = getelementptr inbounds nuw i8, ptr %5, i32 80
  %12 = load i64, ptr %wide.i, align 1, !tbaa !15
  %wide11.i = getelementptr inbounds nuw i8, ptr %4, i32 80
  %13 = load i64, ptr %wide11.i, align 1, !tbaa !15
  %add12.i = add i64 %13, %12
  store i64 %add12.i, ptr %wide11.i, align 1, !tbaa !15
  %cmp.i = icmp eq i32 %2, 0
  br i1 %cmp.i, label %if.then.i, label %_Z4mainDv3_j.exit

if.then.i:                                        ; preds = %entry
  %14 = tail call target("dx.RawBuffer", %struct.Large, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Larges_1_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.6)
  %triple14.i = getelementptr inbounds nuw i8, ptr %8, i32 4
  %15 = load <3 x i32>, ptr %triple14.i, align 1, !tbaa !9
  %16 = tail call noundef nonnull align 1 dereferenceable(316) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t(target("dx.RawBuffer", %struct.Large, 1, 0) %14, i32 0)
  store <3 x i32> %15, ptr %16, align 1, !tbaa !9
  %words.i = getelementptr inbounds nuw i8, ptr %16, i32 16
  %17 = tail call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %0, i32 1)
  %18 = load i32, ptr %17, align 1, !tbaa !16
  %and18.i = and i32 %18, 63
  %arrayidx19.i = getelementptr inbounds nuw i32, ptr %words.i, i32 %and18.i
  store i32 7, ptr %arrayidx19.i, align 1, !tbaa !4
  %triple21.i = getelementptr inbounds nuw i8, ptr %17, i32 4
  %19 = load <3 x i32>, ptr %triple21.i, align 1, !tbaa !9
  %tail.i = getelementptr inbounds nuw i8, ptr %16, i32 296
  store <3 x i32> %19, ptr %tail.i, align 1, !tbaa !9
  %end.i = getelementptr inbounds nuw i8, ptr %16, i32 312
  store i32 9, ptr %end.i, align 1, !tbaa !17
  %20 = tail call noundef nonnull align 1 dereferenceable(316) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t(target("dx.RawBuffer", %struct.Large, 1, 0) %14, i32 1)
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(316) %20, ptr noundef nonnull align 1 dereferenceable(316) %16, i32 316, i1 false), !tbaa.struct !19
  br label %_Z4mainDv3_j.exit

_Z4mainDv3_j.exit:                                ; preds = %entry, %if.then.i
  %21 = tail call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.4)
  %22 = load float, ptr addrspace(2) @a, align 4, !tbaa !20
  %23 = load float, ptr addrspace(2) @b, align 8
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %23, 2.000000e+00
  %add26.i = fadd reassoc nnan ninf nsz arcp afn float %mul.i, %22
  %24 = load float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @b, i32 4), align 4
  %mul27.i = fmul reassoc nnan ninf nsz arcp afn float %24, 3.000000e+00
  %add28.i = fadd reassoc nnan ninf nsz arcp afn float %add26.i, %mul27.i
  %25 = load float, ptr addrspace(2) @c, align 4, !tbaa !20
  %mul29.i = fmul reassoc nnan ninf nsz arcp afn float %25, 5.000000e+00
  %add30.i = fadd reassoc nnan ninf nsz arcp afn float %add28.i, %mul29.i
  %26 = load float, ptr addrspace(2) @d, align 4, !tbaa !20
  %mul31.i = fmul reassoc nnan ninf nsz arcp afn float %26, 7.000000e+00
  %add32.i = fadd reassoc nnan ninf nsz arcp afn float %add30.i, %mul31.i
  %27 = load float, ptr addrspace(2) @e, align 16
  %mul33.i = fmul reassoc nnan ninf nsz arcp afn float %27, 1.100000e+01
  %add34.i = fadd reassoc nnan ninf nsz arcp afn float %add32.i, %mul33.i
  %28 = load float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @e, i32 8), align 8
  %mul35.i = fmul reassoc nnan ninf nsz arcp afn float %28, 1.300000e+01
  %add36.i = fadd reassoc nnan ninf nsz arcp afn float %add34.i, %mul35.i
  %mul37.i = mul i32 %2, 3
  %29 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %21, i32 %mul37.i)
  store float %add36.i, ptr %29, align 4, !tbaa !20
  %cbufferidx.i = getelementptr <{ <2 x float>, target("dx.Padding", 8) }>, ptr addrspace(2) @steps, i32 %rem.i
  %30 = getelementptr inbounds nuw i8, ptr addrspace(2) %cbufferidx.i, i32 4
  %31 = load float, ptr addrspace(2) %30, align 4
  %32 = load float, ptr addrspace(2) @f, align 4, !tbaa !20
  %mul40.i = fmul reassoc nnan ninf nsz arcp afn float %32, 2.000000e+00
  %add41.i = fadd reassoc nnan ninf nsz arcp afn float %mul40.i, %31
  %33 = load float, ptr addrspace(2) @g, align 4, !tbaa !20
  %mul42.i = fmul reassoc nnan ninf nsz arcp afn float %33, 3.000000e+00
  %add43.i = fadd reassoc nnan ninf nsz arcp afn float %add41.i, %mul42.i
  %34 = load float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @h, i32 4), align 4
  %mul44.i = fmul reassoc nnan ninf nsz arcp afn float %34, 5.000000e+00
  %add45.i = fadd reassoc nnan ninf nsz arcp afn float %add43.i, %mul44.i
  %add47.i = add i32 %mul37.i, 1
  %35 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %21, i32 %add47.i)
  store float %add45.i, ptr %35, align 4, !tbaa !20
  %matrixext.i = load float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @turn, i32 12), align 4, !tbaa !9
  %matrixext49.i = load float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @turn, i32 32), align 4, !tbaa !9
  %mul50.i = fmul reassoc nnan ninf nsz arcp afn float %matrixext49.i, 2.000000e+00
  %add51.i = fadd reassoc nnan ninf nsz arcp afn float %mul50.i, %matrixext.i
  %matrixext52.i = load float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @turn, i32 4), align 4, !tbaa !9
  %mul53.i = fmul reassoc nnan ninf nsz arcp afn float %matrixext52.i, 3.000000e+00
  %add54.i = fadd reassoc nnan ninf nsz arcp afn float %add51.i, %mul53.i
  %add56.i = add i32 %mul37.i, 2
  %36 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %21, i32 %add56.i)
  store float %add54.i, ptr %36, align 4, !tbaa !20
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Record, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Records_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Record, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Records_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Large, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Larges_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_1_0t(target("dx.RawBuffer", %struct.Record, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t(target("dx.RawBuffer", %struct.Large, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Settings.cb, ptr addrspace(2) @a, ptr addrspace(2) @b, ptr addrspace(2) @c, ptr addrspace(2) @d, ptr addrspace(2) @e, ptr addrspace(2) @steps, ptr addrspace(2) @f, ptr addrspace(2) @turn, ptr addrspace(2) @g, ptr addrspace(2) @h}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
!8 = !{i64 0, i64 4, !4, i64 4, i64 16, !9, i64 20, i64 4, !4, i64 24, i64 24, !9, i64 48, i64 32, !9, i64 80, i64 8, !10, i64 88, i64 4, !4}
!9 = !{!6, !6, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"long", !6, i64 0}
!12 = !{!13, !5, i64 20}
!13 = !{!"_ZTS6Record", !5, i64 0, !6, i64 4, !5, i64 20, !6, i64 24, !6, i64 48, !11, i64 80, !5, i64 88}
!14 = !{!13, !5, i64 88}
!15 = !{!13, !11, i64 80}
!16 = !{!13, !5, i64 0}
!17 = !{!18, !5, i64 312}
!18 = !{!"_ZTS5Large", !6, i64 0, !6, i64 16, !6, i64 296, !5, i64 312}
!19 = !{i64 0, i64 16, !9, i64 16, i64 280, !9, i64 296, i64 16, !9, i64 312, i64 4, !4}
!20 = !{!21, !21, i64 0}
!21 = !{!"float", !6, i64 0}
