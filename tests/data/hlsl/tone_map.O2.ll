; ModuleID = 'tone_map.hlsl'
source_filename = "tone_map.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

%__cblayout_Grade = type <{ <3 x float>, float }>

@.str = private unnamed_addr constant [8 x i8] c"Colours\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"Mapped\00", align 1
@Grade.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Grade) poison
@Tint = external hidden local_unnamed_addr addrspace(2) global <3 x float>, align 16
@Exposure = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Grade.str = private unnamed_addr constant [6 x i8] c"Grade\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Grade) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Gradest(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef nofpclass(nan inf) <3 x float> @_Z6encodeDv3_f(<3 x float> noundef nofpclass(nan inf) %c) local_unnamed_addr #1 {
entry:
  %0 = extractelement <3 x float> %c, i64 0
  %cast.vtrunc = fcmp reassoc nnan ninf nsz arcp afn ole float %0, 0x3F69A5C380000000
  %mul = fmul reassoc nnan ninf nsz arcp afn <3 x float> %c, splat (float 0x4029D70A40000000)
  %1 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.pow.v3f32(<3 x float> %c, <3 x float> splat (float 0x3FDAAAAAA0000000))
  %mul1 = fmul reassoc nnan ninf nsz arcp afn <3 x float> %1, splat (float 0x3FF0E147A0000000)
  %sub = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul1, splat (float 0xBFAC28F5C0000000)
  %hlsl.select = select reassoc nnan ninf nsz arcp afn i1 %cast.vtrunc, <3 x float> %mul, <3 x float> %sub
  ret <3 x float> %hlsl.select
}

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.pow.v3f32(<3 x float>, <3 x float>) #2

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #3 {
entry:
  %0 = tail call target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32 0, i32 1, i32 1, i32 0, ptr nonnull @.str.2)
  %Grade.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Grade) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Gradest(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Grade.str)
  store target("dx.CBuffer", %__cblayout_Grade) %Grade.cb_h.i.i, ptr @Grade.cb, align 4
  %2 = tail call i32 @llvm.dx.thread.id(i32 0)
  %3 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0) %0, i32 %2)
  %4 = load <4 x float>, ptr %3, align 16, !tbaa !8
  %5 = shufflevector <4 x float> %4, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %6 = load <3 x float>, ptr addrspace(2) @Tint, align 16, !tbaa !8
  %mul.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %5, %6
  %elt.abs.i = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.fabs.v3f32(<3 x float> %mul.i)
  %7 = load float, ptr addrspace(2) @Exposure, align 4, !tbaa !9
  %8 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %7)
  %splat.splatinsert.i = insertelement <3 x float> poison, float %8, i64 0
  %splat.splat.i = shufflevector <3 x float> %splat.splatinsert.i, <3 x float> poison, <3 x i32> zeroinitializer
  %mul1.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %splat.splat.i, %elt.abs.i
  %add.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul1.i, splat (float 0x3F50624DE0000000)
  %mul2.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add.i, splat (float 0x4004147AE0000000)
  %add3.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul2.i, splat (float 0x3F9EB851E0000000)
  %mul4.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add3.i, %add.i
  %mul5.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add.i, splat (float 0x400370A3E0000000)
  %add6.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul5.i, splat (float 0x3FE2E147A0000000)
  %mul7.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %add6.i, %add.i
  %add8.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul7.i, splat (float 0x3FC1EB8520000000)
  %div.i = fdiv reassoc nnan ninf nsz arcp afn <3 x float> %mul4.i, %add8.i
  %hlsl.saturate.i = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.saturate.v3f32(<3 x float> %div.i)
  %hlsl.dot.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.fdot.v3f32(<3 x float> %hlsl.saturate.i, <3 x float> <float 0x3FCB367A00000000, float 0x3FE6E2EB20000000, float 0x3FB27BB300000000>)
  %cast.splat.i = insertelement <1 x float> poison, float %hlsl.dot.i, i64 0
  %9 = shufflevector <1 x float> %cast.splat.i, <1 x float> poison, <3 x i32> zeroinitializer
  %hlsl.lerp.i = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.dx.lerp.v3f32(<3 x float> %9, <3 x float> %hlsl.saturate.i, <3 x float> splat (float 0x3FE99999A0000000))
  %10 = extractelement <3 x float> %hlsl.lerp.i, i64 0
  %cast.vtrunc.i.i = fcmp reassoc nnan ninf nsz arcp afn ole float %10, 0x3F69A5C380000000
  %mul.i.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %hlsl.lerp.i, splat (float 0x4029D70A40000000)
  %11 = tail call reassoc nnan ninf nsz arcp afn <3 x float> @llvm.pow.v3f32(<3 x float> nofpclass(nan inf) %hlsl.lerp.i, <3 x float> splat (float 0x3FDAAAAAA0000000))
  %mul1.i.i = fmul reassoc nnan ninf nsz arcp afn <3 x float> %11, splat (float 0x3FF0E147A0000000)
  %sub.i.i = fadd reassoc nnan ninf nsz arcp afn <3 x float> %mul1.i.i, splat (float 0xBFAC28F5C0000000)
  %hlsl.select.i.i = select reassoc nnan ninf nsz arcp afn i1 %cast.vtrunc.i.i, <3 x float> %mul.i.i, <3 x float> %sub.i.i
  %12 = extractelement <4 x float> %4, i64 3
  %13 = fmul reassoc nnan ninf nsz arcp afn float %12, 0x3FD5555560000000
  %div.i1 = fadd reassoc nnan ninf nsz arcp afn float %13, 0x3FD5555560000000
  %hlsl.saturate.i2 = tail call reassoc nnan ninf nsz arcp afn float @llvm.dx.saturate.f32(float %div.i1)
  %mul.i3 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i2, 2.000000e+00
  %sub2.i = fsub reassoc nnan ninf nsz arcp afn float 3.000000e+00, %mul.i3
  %14 = fmul reassoc nnan ninf nsz arcp afn float %hlsl.saturate.i2, %hlsl.saturate.i2
  %mul4.i4 = fmul reassoc nnan ninf nsz arcp afn float %14, %sub2.i
  %vecinit16.i = shufflevector <3 x float> %hlsl.select.i.i, <3 x float> poison, <4 x i32> <i32 0, i32 1, i32 2, i32 poison>
  %vecinit17.i = insertelement <4 x float> %vecinit16.i, float %mul4.i4, i64 3
  %15 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %1, i32 %2)
  store <4 x float> %vecinit17.i, ptr %15, align 16, !tbaa !8
  %rem.i = urem i32 %2, 7
  %conv.i = uitofp nneg i32 %rem.i to float
  %16 = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %conv.i)
  %vecinit19.i = insertelement <4 x float> poison, float %16, i64 0
  %17 = extractelement <4 x float> %4, i64 0
  %mul40.i = fmul reassoc nnan ninf nsz arcp afn float %17, 0x400A934F00000000
  %exp2.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.exp2.f32(float %mul40.i)
  %vecinit20.i = insertelement <4 x float> %vecinit19.i, float %exp2.i, i64 1
  %18 = extractelement <4 x float> %4, i64 1
  %elt.abs21.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %18)
  %19 = tail call reassoc nnan ninf nsz arcp afn float @llvm.powi.f32.i32(float %elt.abs21.i, i32 3)
  %vecinit22.i = insertelement <4 x float> %vecinit20.i, float %19, i64 2
  %20 = extractelement <4 x float> %4, i64 2
  %elt.abs23.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.fabs.f32(float %20)
  %add24.i = fadd reassoc nnan ninf nsz arcp afn float %elt.abs23.i, 1.000000e+00
  %sqrt.i = tail call reassoc nnan ninf nsz arcp afn float @llvm.sqrt.f32(float %add24.i)
  %reciprocal.i = fdiv reassoc nnan ninf nsz arcp afn float 1.000000e+00, %sqrt.i
  %vecinit25.i = insertelement <4 x float> %vecinit22.i, float %reciprocal.i, i64 3
  %add26.i = add i32 %2, 32
  %21 = tail call noundef nonnull align 16 dereferenceable(16) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0) %1, i32 %add26.i)
  store <4 x float> %vecinit25.i, ptr %21, align 16, !tbaa !8
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <3 x float> @llvm.fabs.v3f32(<3 x float>) #2

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.exp2.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.saturate.v3f32(<3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.fdot.v3f32(<3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare <3 x float> @llvm.dx.lerp.v3f32(<3 x float>, <3 x float>, <3 x float>) #0

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.fabs.f32(float) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 0, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <4 x float>, 1, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.TypedBuffer_v4f32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare float @llvm.dx.saturate.f32(float) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_0_0_0t(target("dx.TypedBuffer", <4 x float>, 0, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v4f32_1_0_0t(target("dx.TypedBuffer", <4 x float>, 1, 0, 0), i32) #0

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.powi.f32.i32(float, i32) #5

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.sqrt.f32(float) #5

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Grade.cb, ptr addrspace(2) @Tint, ptr addrspace(2) @Exposure}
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
