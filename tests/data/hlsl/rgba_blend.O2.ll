; ModuleID = 'rgba_blend.hlsl'
source_filename = "rgba_blend.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

@.str = private unnamed_addr constant [7 x i8] c"Pixels\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"Blended\00", align 1

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef range(i32 0, 256) <4 x i32> @_Z6unpackj(i32 noundef %p) local_unnamed_addr #0 {
entry:
  %cast.splat = insertelement <1 x i32> poison, i32 %p, i64 0
  %0 = shufflevector <1 x i32> %cast.splat, <1 x i32> poison, <4 x i32> zeroinitializer
  %shr = lshr <4 x i32> %0, <i32 0, i32 8, i32 16, i32 24>
  %and = and <4 x i32> %shr, splat (i32 255)
  ret <4 x i32> %and
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none)
define hidden noundef i32 @_Z4packDv4_j(<4 x i32> noundef %c) local_unnamed_addr #0 {
entry:
  %0 = extractelement <4 x i32> %c, i64 0
  %1 = extractelement <4 x i32> %c, i64 1
  %shl = shl i32 %1, 8
  %or = or i32 %shl, %0
  %2 = extractelement <4 x i32> %c, i64 2
  %shl1 = shl i32 %2, 16
  %or2 = or i32 %or, %shl1
  %3 = extractelement <4 x i32> %c, i64 3
  %shl3 = shl i32 %3, 24
  %or4 = or i32 %or2, %shl3
  ret i32 %or4
}

; Function Attrs: mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define void @main() local_unnamed_addr #1 {
entry:
  %0 = tail call target("dx.RawBuffer", <2 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %2 = tail call i32 @llvm.dx.thread.id(i32 0)
  %3 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_0_0t(target("dx.RawBuffer", <2 x i32>, 0, 0) %0, i32 %2)
  %4 = load <2 x i32>, ptr %3, align 8, !tbaa !7
  %mul.i = mul <2 x i32> %4, splat (i32 -1640531535)
  %5 = extractelement <2 x i32> %mul.i, i64 0
  %6 = shufflevector <2 x i32> %mul.i, <2 x i32> poison, <4 x i32> zeroinitializer
  %shr.i35.i = lshr <4 x i32> %6, <i32 0, i32 8, i32 16, i32 24>
  %and.i36.i = and <4 x i32> %shr.i35.i, splat (i32 255)
  %7 = extractelement <2 x i32> %mul.i, i64 1
  %8 = shufflevector <2 x i32> %mul.i, <2 x i32> poison, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  %shr.i.i = lshr <4 x i32> %8, <i32 0, i32 8, i32 16, i32 24>
  %and.i.i = and <4 x i32> %shr.i.i, splat (i32 255)
  %9 = extractelement <4 x i32> %and.i36.i, i64 3
  %splat.splat.i = shufflevector <4 x i32> %and.i36.i, <4 x i32> poison, <4 x i32> <i32 3, i32 3, i32 3, i32 3>
  %mul3.i = mul nuw nsw <4 x i32> %splat.splat.i, %and.i36.i
  %sub.i = xor i32 %9, 255
  %splat.splatinsert4.i = insertelement <4 x i32> poison, i32 %sub.i, i64 0
  %splat.splat5.i = shufflevector <4 x i32> %splat.splatinsert4.i, <4 x i32> poison, <4 x i32> zeroinitializer
  %mul6.i = mul nuw nsw <4 x i32> %splat.splat5.i, %and.i.i
  %add.i = add nuw nsw <4 x i32> %mul3.i, splat (i32 127)
  %add7.i = add nuw nsw <4 x i32> %add.i, %mul6.i
  %div.i = udiv <4 x i32> %add7.i, splat (i32 255)
  %shl.i = shl i32 %5, 24
  %shr.i = ashr exact i32 %shl.i, 24
  %shl8.i = shl i32 %7, 16
  %10 = extractelement <4 x i32> %and.i36.i, i64 0
  %11 = extractelement <4 x i32> %and.i.i, i64 1
  %or.i = or i32 %11, 1
  %div10.i = udiv i32 %10, %or.i
  %12 = extractelement <4 x i32> %and.i36.i, i64 1
  %rem.i = urem i32 %12, 10
  %shr12.i = ashr i32 %shl8.i, 24
  %sub13.i = sub nsw i32 %shr.i, %shr12.i
  %hlsl.clamp.i = tail call i32 @llvm.dx.sclamp.i32(i32 %sub13.i, i32 -128, i32 127)
  %and.i = and i32 %hlsl.clamp.i, 255
  %div15.i.lhs.trunc = trunc i32 %7 to i16
  %div15.i1 = sdiv i16 %div15.i.lhs.trunc, 9
  %div15.i.sext = sext i16 %div15.i1 to i32
  %add11.i = add nuw nsw i32 %and.i, %div10.i
  %add14.i = add nsw i32 %add11.i, %div15.i.sext
  %add16.i = add nsw i32 %add14.i, %rem.i
  %13 = extractelement <4 x i32> %div.i, i64 0
  %14 = extractelement <4 x i32> %div.i, i64 1
  %shl.i37.i = shl i32 %14, 8
  %or.i38.i = or i32 %shl.i37.i, %13
  %15 = extractelement <4 x i32> %div.i, i64 2
  %shl1.i39.i = shl i32 %15, 16
  %or2.i40.i = or i32 %or.i38.i, %shl1.i39.i
  %16 = extractelement <4 x i32> %div.i, i64 3
  %shl3.i41.i = shl i32 %16, 24
  %or4.i42.i = or i32 %or2.i40.i, %shl3.i41.i
  %add18.i = add nuw nsw <4 x i32> %and.i36.i, %and.i.i
  %elt.min.i = tail call <4 x i32> @llvm.umin.v4i32(<4 x i32> %add18.i, <4 x i32> splat (i32 255))
  %17 = extractelement <4 x i32> %elt.min.i, i64 0
  %18 = extractelement <4 x i32> %elt.min.i, i64 1
  %shl.i.i = shl nuw nsw i32 %18, 8
  %or.i.i = or disjoint i32 %shl.i.i, %17
  %19 = extractelement <4 x i32> %elt.min.i, i64 2
  %shl1.i.i = shl nuw nsw i32 %19, 16
  %or2.i.i = or disjoint i32 %or.i.i, %shl1.i.i
  %20 = extractelement <4 x i32> %elt.min.i, i64 3
  %shl3.i.i = shl nuw i32 %20, 24
  %or4.i.i = or disjoint i32 %or2.i.i, %shl3.i.i
  %xor.i = xor i32 %or4.i.i, %add16.i
  %vecinit.i = insertelement <2 x i32> poison, i32 %or4.i42.i, i64 0
  %vecinit20.i = insertelement <2 x i32> %vecinit.i, i32 %xor.i, i64 1
  %21 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0) %1, i32 %2)
  store <2 x i32> %vecinit20.i, ptr %21, align 8, !tbaa !7
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.sclamp.i32(i32, i32, i32) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare <4 x i32> @llvm.umin.v4i32(<4 x i32>, <4 x i32>) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_0_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", <2 x i32>, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_v2i32_1_0t(i32, i32, i32, i32, ptr) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_0_0t(target("dx.RawBuffer", <2 x i32>, 0, 0), i32) #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_v2i32_1_0t(target("dx.RawBuffer", <2 x i32>, 1, 0), i32) #3

attributes #0 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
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
!7 = !{!5, !5, i64 0}
