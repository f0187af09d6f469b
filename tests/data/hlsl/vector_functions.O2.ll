; ModuleID = 'vector_functions.hlsl'
source_filename = "vector_functions.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

@.str = private unnamed_addr constant [6 x i8] c"words\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"reals\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"results\00", align 1
@.str.6 = private unnamed_addr constant [11 x i8] c"remainders\00", align 1

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #0 {
entry:
  %0 = tail call target("dx.RawBuffer", <4 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %2 = tail call target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.4)
  %3 = tail call target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.6)
  %4 = tail call i32 @llvm.dx.thread.id(i32 0)
  %5 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_0_0t(target("dx.RawBuffer", <4 x i32>, 0, 0) %0, i32 %4)
  %6 = load <4 x i32>, ptr %5, align 16, !tbaa !7
  %and.i = and <4 x i32> %6, splat (i32 6)
  %hlsl.firstbithigh.i = tail call <4 x i32> @llvm.dx.firstbituhigh.v4i32(<4 x i32> %and.i)
  %cmp.i1 = icmp eq <4 x i32> %hlsl.firstbithigh.i, splat (i32 -1)
  %sub.i = sub <4 x i32> splat (i32 31), %hlsl.firstbithigh.i
  %hlsl.select.i = select <4 x i1> %cmp.i1, <4 x i32> splat (i32 -1), <4 x i32> %sub.i
  %mul.i = shl i32 %4, 2
  %7 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t(target("dx.RawBuffer", <4 x i32>, 1, 0) %2, i32 %mul.i)
  store <4 x i32> %hlsl.select.i, ptr %7, align 16, !tbaa !7
  %cmp.i = icmp ult <4 x i32> %6, splat (i32 30000)
  %hlsl.select.i2 = select <4 x i1> %cmp.i, <4 x i32> %6, <4 x i32> <i32 1, i32 2, i32 3, i32 4>
  %add.i = or disjoint i32 %mul.i, 1
  %8 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t(target("dx.RawBuffer", <4 x i32>, 1, 0) %2, i32 %add.i)
  store <4 x i32> %hlsl.select.i2, ptr %8, align 16, !tbaa !7
  %shl.i = shl <4 x i32> %6, splat (i32 16)
  %9 = extractelement <4 x i32> %shl.i, i64 0
  %hlsl.wave.active.max.i = tail call i32 @llvm.dx.wave.reduce.umax.i32(i32 %9)
  %vecinit.i = insertelement <4 x i32> poison, i32 %hlsl.wave.active.max.i, i64 0
  %10 = extractelement <4 x i32> %shl.i, i64 1
  %hlsl.wave.active.max1.i = tail call i32 @llvm.dx.wave.reduce.umax.i32(i32 %10)
  %vecinit2.i = insertelement <4 x i32> %vecinit.i, i32 %hlsl.wave.active.max1.i, i64 1
  %11 = extractelement <4 x i32> %shl.i, i64 2
  %hlsl.wave.active.max3.i = tail call i32 @llvm.dx.wave.reduce.umax.i32(i32 %11)
  %vecinit4.i = insertelement <4 x i32> %vecinit2.i, i32 %hlsl.wave.active.max3.i, i64 2
  %12 = extractelement <4 x i32> %shl.i, i64 3
  %hlsl.wave.active.max5.i = tail call i32 @llvm.dx.wave.reduce.umax.i32(i32 %12)
  %vecinit6.i = insertelement <4 x i32> %vecinit4.i, i32 %hlsl.wave.active.max5.i, i64 3
  %add8.i = or disjoint i32 %mul.i, 2
  %13 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t(target("dx.RawBuffer", <4 x i32>, 1, 0) %2, i32 %add8.i)
  store <4 x i32> %vecinit6.i, ptr %13, align 16, !tbaa !7
  %hlsl.wave.active.min.i = tail call i32 @llvm.dx.wave.reduce.umin.i32(i32 %9)
  %vecinit.i3 = insertelement <4 x i32> poison, i32 %hlsl.wave.active.min.i, i64 0
  %hlsl.wave.active.min1.i = tail call i32 @llvm.dx.wave.reduce.umin.i32(i32 %10)
  %vecinit2.i4 = insertelement <4 x i32> %vecinit.i3, i32 %hlsl.wave.active.min1.i, i64 1
  %hlsl.wave.active.min3.i = tail call i32 @llvm.dx.wave.reduce.umin.i32(i32 %11)
  %vecinit4.i5 = insertelement <4 x i32> %vecinit2.i4, i32 %hlsl.wave.active.min3.i, i64 2
  %hlsl.wave.active.min5.i = tail call i32 @llvm.dx.wave.reduce.umin.i32(i32 %12)
  %vecinit6.i6 = insertelement <4 x i32> %vecinit4.i5, i32 %hlsl.wave.active.min5.i, i64 3
  %add13.i = or disjoint i32 %mul.i, 3
  %14 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t(target("dx.RawBuffer", <4 x i32>, 1, 0) %2, i32 %add13.i)
  store <4 x i32> %vecinit6.i6, ptr %14, align 16, !tbaa !7
  %15 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t(target("dx.RawBuffer", <4 x float>, 0, 0) %1, i32 %4)
  %16 = load <4 x float>, ptr %15, align 16, !tbaa !7
  %div.i = fmul reassoc nnan ninf nsz arcp afn <4 x float> %16, splat (float 0x3FF6DB6DC0000000)
  %elt.abs.i = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.fabs.v4f32(<4 x float> %div.i)
  %hlsl.frac.i = tail call reassoc nnan ninf nsz arcp afn <4 x float> @llvm.dx.frac.v4f32(<4 x float> %elt.abs.i)
  %cmp.i7 = fcmp reassoc nnan ninf nsz arcp afn oge <4 x float> %div.i, zeroinitializer
  %fneg.i = fneg reassoc nnan ninf nsz arcp afn <4 x float> %hlsl.frac.i
  %hlsl.select.i10 = select reassoc nnan ninf nsz arcp afn <4 x i1> %cmp.i7, <4 x float> %hlsl.frac.i, <4 x float> %fneg.i
  %mul.i9 = fmul reassoc nnan ninf nsz arcp afn <4 x float> %hlsl.select.i10, splat (float 0x3FE6666660000000)
  %17 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0) %3, i32 %4)
  store <4 x float> %mul.i9, ptr %17, align 16, !tbaa !7
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_0_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4i32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <4 x float>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v4f32_1_0t(i32, i32, i32, i32, ptr) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x i32> @llvm.dx.firstbituhigh.v4i32(<4 x i32>) #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.reduce.umax.i32(i32) #3

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.wave.reduce.umin.i32(i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_0_0t(target("dx.RawBuffer", <4 x i32>, 0, 0), i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4i32_1_0t(target("dx.RawBuffer", <4 x i32>, 1, 0), i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_1_0t(target("dx.RawBuffer", <4 x float>, 1, 0), i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v4f32_0_0t(target("dx.RawBuffer", <4 x float>, 0, 0), i32) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x float> @llvm.fabs.v4f32(<4 x float>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.dx.frac.v4f32(<4 x float>) #2

attributes #0 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="4,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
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
!7 = !{!5, !5, i64 0}
