; ModuleID = 'unbound_resources.hlsl'
source_filename = "unbound_resources.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.8-pc-shadermodel6.8-compute"

%__cblayout_Settings = type <{ float }>

@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"Pairs\00", align 1
@.str.4 = private unnamed_addr constant [6 x i8] c"Found\00", align 1
@.str.6 = private unnamed_addr constant [7 x i8] c"Scaled\00", align 1
@Settings.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Settings) poison
@Scale = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read)
define hidden noundef range(i32 4, -2147483643) i32 @_Z6searchN4hlsl16StructuredBufferIjEEj(ptr dead_on_return noundef readonly captures(none) %table, i32 noundef %key) local_unnamed_addr #1 !dbg !189 {
entry:
    #dbg_value(ptr %table, !195, !DIExpression(DW_OP_deref), !203)
    #dbg_value(i32 %key, !196, !DIExpression(), !203)
    #dbg_value(ptr %table, !204, !DIExpression(), !209)
    #dbg_value(ptr poison, !207, !DIExpression(), !209)
    #dbg_value(ptr poison, !208, !DIExpression(), !209)
  %0 = load target("dx.RawBuffer", i32, 0, 0), ptr %table, align 4, !dbg !209, !tbaa !211, !noalias !213
  %1 = tail call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0), !dbg !209, !noalias !213
    #dbg_value(i32 %1, !197, !DIExpression(), !203)
    #dbg_value(i32 4, !198, !DIExpression(), !203)
    #dbg_value(i32 0, !199, !DIExpression(), !203)
    #dbg_value(i32 %1, !200, !DIExpression(), !203)
  %cmp11.not = icmp eq i32 %1, 0, !dbg !217
  br i1 %cmp11.not, label %while.end, label %while.body, !dbg !218

while.body:                                       ; preds = %entry, %while.body
  %low.013 = phi i32 [ %low.1, %while.body ], [ 0, %entry ]
  %high.012 = phi i32 [ %high.1, %while.body ], [ %1, %entry ]
    #dbg_value(i32 %low.013, !199, !DIExpression(), !203)
    #dbg_value(i32 %high.012, !200, !DIExpression(), !203)
  %add = add i32 %low.013, %high.012, !dbg !219
  %div10 = lshr i32 %add, 1, !dbg !220
    #dbg_value(i32 %div10, !201, !DIExpression(), !221)
    #dbg_value(ptr %table, !222, !DIExpression(), !226)
    #dbg_value(i32 %div10, !225, !DIExpression(), !226)
  %2 = tail call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %div10), !dbg !226
  %3 = load i32, ptr %2, align 4, !dbg !226, !tbaa !185
  %cmp2 = icmp ult i32 %3, %key, !dbg !229
  %add3 = add nuw i32 %div10, 1, !dbg !229
  %high.1 = select i1 %cmp2, i32 %high.012, i32 %div10, !dbg !229
  %low.1 = select i1 %cmp2, i32 %add3, i32 %low.013, !dbg !229
    #dbg_value(i32 %low.1, !199, !DIExpression(), !203)
    #dbg_value(i32 %high.1, !200, !DIExpression(), !203)
  %cmp = icmp ult i32 %low.1, %high.1, !dbg !217
  br i1 %cmp, label %while.body, label %while.end.loopexit, !dbg !218, !llvm.loop !230

while.end.loopexit:                               ; preds = %while.body
  %4 = add nuw i32 %low.1, 4, !dbg !234
  br label %while.end, !dbg !234

while.end:                                        ; preds = %while.end.loopexit, %entry
  %low.0.lcssa = phi i32 [ 4, %entry ], [ %4, %while.end.loopexit ], !dbg !203
  ret i32 %low.0.lcssa, !dbg !235
}

; Function Attrs: alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none)
define hidden void @_Z3putN4hlsl18RWStructuredBufferIjEEjj(ptr dead_on_return noundef readonly captures(none) %target, i32 noundef %at, i32 noundef %value) local_unnamed_addr #2 !dbg !236 {
entry:
    #dbg_value(ptr %target, !240, !DIExpression(DW_OP_deref), !243)
    #dbg_value(i32 %at, !241, !DIExpression(), !243)
    #dbg_value(i32 %value, !242, !DIExpression(), !243)
    #dbg_value(ptr %target, !244, !DIExpression(), !248)
    #dbg_value(i32 %at, !247, !DIExpression(), !248)
  %0 = load target("dx.RawBuffer", i32, 1, 0), ptr %target, align 4, !dbg !248, !tbaa !250
  %1 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %0, i32 %at), !dbg !248
  store i32 %value, ptr %1, align 4, !dbg !252, !tbaa !185
  ret void, !dbg !253
}

; Function Attrs: nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: read, target_mem0: read, target_mem1: read)
define void @main() local_unnamed_addr #3 {
entry:
    #dbg_value(ptr poison, !254, !DIExpression(), !258)
    #dbg_value(ptr poison, !263, !DIExpression(), !281)
    #dbg_value(ptr poison, !282, !DIExpression(), !286)
    #dbg_value(ptr poison, !291, !DIExpression(), !305)
    #dbg_value(ptr poison, !306, !DIExpression(), !310)
    #dbg_value(ptr poison, !315, !DIExpression(), !328)
    #dbg_value(ptr poison, !329, !DIExpression(), !333)
    #dbg_value(ptr poison, !338, !DIExpression(), !351)
    #dbg_value(ptr poison, !285, !DIExpression(), !352)
    #dbg_value(ptr poison, !290, !DIExpression(), !367)
    #dbg_value(ptr poison, !244, !DIExpression(), !368)
    #dbg_value(ptr poison, !332, !DIExpression(), !371)
    #dbg_value(ptr poison, !337, !DIExpression(), !374)
    #dbg_value(ptr poison, !222, !DIExpression(), !375)
    #dbg_value(ptr poison, !204, !DIExpression(), !378)
    #dbg_value(i32 0, !342, !DIExpression(), !380)
    #dbg_value(i32 0, !343, !DIExpression(), !380)
    #dbg_value(i32 1, !344, !DIExpression(), !380)
    #dbg_value(i32 0, !345, !DIExpression(), !380)
    #dbg_value(ptr @.str, !346, !DIExpression(), !380)
  %0 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str), !dbg !380
    #dbg_value(target("dx.RawBuffer", i32, 0, 0) %0, !347, !DIExpression(), !380)
    #dbg_value(ptr poison, !337, !DIExpression(), !351)
    #dbg_value(ptr undef, !338, !DIExpression(), !351)
    #dbg_value(ptr poison, !332, !DIExpression(), !333)
    #dbg_value(ptr undef, !329, !DIExpression(), !333)
    #dbg_value(i32 1, !319, !DIExpression(), !381)
    #dbg_value(i32 0, !320, !DIExpression(), !381)
    #dbg_value(i32 1, !321, !DIExpression(), !381)
    #dbg_value(i32 0, !322, !DIExpression(), !381)
    #dbg_value(ptr @.str.2, !323, !DIExpression(), !381)
    #dbg_value(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) poison, !324, !DIExpression(), !381)
    #dbg_value(ptr poison, !314, !DIExpression(), !328)
    #dbg_value(ptr undef, !315, !DIExpression(), !328)
    #dbg_value(ptr poison, !309, !DIExpression(), !310)
    #dbg_value(ptr undef, !306, !DIExpression(), !310)
    #dbg_value(i32 2, !295, !DIExpression(), !382)
    #dbg_value(i32 0, !296, !DIExpression(), !382)
    #dbg_value(i32 1, !297, !DIExpression(), !382)
    #dbg_value(i32 0, !298, !DIExpression(), !382)
    #dbg_value(ptr @.str.4, !299, !DIExpression(), !382)
    #dbg_value(i32 3, !300, !DIExpression(), !382)
    #dbg_value(target("dx.RawBuffer", i32, 1, 0) poison, !301, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !382)
    #dbg_value(target("dx.RawBuffer", i32, 1, 0) poison, !301, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !382)
    #dbg_value(ptr poison, !290, !DIExpression(), !305)
    #dbg_value(ptr undef, !291, !DIExpression(), !305)
    #dbg_value(ptr poison, !285, !DIExpression(), !286)
    #dbg_value(ptr undef, !282, !DIExpression(), !286)
    #dbg_value(i32 4, !267, !DIExpression(), !383)
    #dbg_value(i32 0, !268, !DIExpression(), !383)
    #dbg_value(i32 1, !269, !DIExpression(), !383)
    #dbg_value(i32 0, !270, !DIExpression(), !383)
    #dbg_value(ptr @.str.6, !271, !DIExpression(), !383)
    #dbg_value(target("dx.TypedBuffer", <2 x float>, 1, 0, 0) poison, !272, !DIExpression(), !383)
    #dbg_value(ptr poison, !262, !DIExpression(), !281)
    #dbg_value(ptr undef, !263, !DIExpression(), !281)
    #dbg_value(ptr poison, !257, !DIExpression(), !258)
    #dbg_value(ptr undef, !254, !DIExpression(), !258)
  %Settings.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Settingsst(i32 5, i32 0, i32 1, i32 0, ptr nonnull @Settings.str), !dbg !384
  store target("dx.CBuffer", %__cblayout_Settings) %Settings.cb_h.i.i, ptr @Settings.cb, align 4, !dbg !384
  %1 = tail call i32 @llvm.dx.thread.id(i32 0)
  %2 = tail call i32 @llvm.dx.thread.id(i32 1)
  %3 = tail call i32 @llvm.dx.thread.id(i32 2)
    #dbg_value(<3 x i32> poison, !364, !DIExpression(DW_OP_LLVM_fragment, 0, 96), !385)
  %mul.i = shl i32 %2, 3, !dbg !386
  %add.i = add i32 %mul.i, %1, !dbg !387
  %mul1.i = shl i32 %3, 4, !dbg !388
  %add2.i = add i32 %add.i, %mul1.i, !dbg !389
    #dbg_value(i32 %add2.i, !365, !DIExpression(), !385)
    #dbg_value(ptr undef, !290, !DIExpression(), !367)
    #dbg_value(ptr poison, !291, !DIExpression(), !367)
    #dbg_value(ptr undef, !285, !DIExpression(), !352)
    #dbg_value(ptr poison, !282, !DIExpression(), !352)
    #dbg_value(target("dx.RawBuffer", i32, 1, 0) poison, !240, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !390)
    #dbg_value(target("dx.RawBuffer", i32, 1, 0) poison, !240, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !390)
    #dbg_value(ptr undef, !337, !DIExpression(), !374)
    #dbg_value(ptr poison, !338, !DIExpression(), !374)
    #dbg_value(ptr undef, !332, !DIExpression(), !371)
    #dbg_value(ptr poison, !329, !DIExpression(), !371)
    #dbg_value(target("dx.RawBuffer", i32, 0, 0) %0, !195, !DIExpression(), !391)
  %mul4.i = mul i32 %add2.i, 2000, !dbg !392
    #dbg_value(ptr undef, !195, !DIExpression(DW_OP_deref), !391)
    #dbg_value(i32 %mul4.i, !196, !DIExpression(), !391)
    #dbg_value(ptr undef, !204, !DIExpression(), !378)
    #dbg_value(ptr poison, !207, !DIExpression(), !378)
    #dbg_value(ptr poison, !208, !DIExpression(), !378)
  %4 = tail call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0), !dbg !378, !noalias !393
    #dbg_value(i32 %4, !197, !DIExpression(), !391)
    #dbg_value(i32 4, !198, !DIExpression(), !391)
    #dbg_value(i32 0, !199, !DIExpression(), !391)
    #dbg_value(i32 %4, !200, !DIExpression(), !391)
  %cmp.i.i3.not = icmp eq i32 %4, 0, !dbg !397
  br i1 %cmp.i.i3.not, label %_Z4mainDv3_j.exit, label %while.body.i.i, !dbg !398

while.body.i.i:                                   ; preds = %entry, %while.body.i.i
  %low.0.i.i5 = phi i32 [ %low.1.i.i, %while.body.i.i ], [ 0, %entry ]
  %high.0.i.i4 = phi i32 [ %high.1.i.i, %while.body.i.i ], [ %4, %entry ]
    #dbg_value(i32 %low.0.i.i5, !199, !DIExpression(), !391)
    #dbg_value(i32 %high.0.i.i4, !200, !DIExpression(), !391)
  %add.i.i = add i32 %low.0.i.i5, %high.0.i.i4, !dbg !399
  %div10.i.i = lshr i32 %add.i.i, 1, !dbg !400
    #dbg_value(i32 %div10.i.i, !201, !DIExpression(), !401)
    #dbg_value(ptr undef, !222, !DIExpression(), !375)
    #dbg_value(i32 %div10.i.i, !225, !DIExpression(), !375)
  %5 = tail call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %div10.i.i), !dbg !375
  %6 = load i32, ptr %5, align 4, !dbg !375, !tbaa !185
  %cmp2.i.i = icmp ult i32 %6, %mul4.i, !dbg !402
  %add3.i.i = add nuw i32 %div10.i.i, 1, !dbg !402
  %high.1.i.i = select i1 %cmp2.i.i, i32 %high.0.i.i4, i32 %div10.i.i, !dbg !402
  %low.1.i.i = select i1 %cmp2.i.i, i32 %add3.i.i, i32 %low.0.i.i5, !dbg !402
    #dbg_value(i32 %low.1.i.i, !199, !DIExpression(), !391)
    #dbg_value(i32 %high.1.i.i, !200, !DIExpression(), !391)
  %cmp.i.i = icmp ult i32 %low.1.i.i, %high.1.i.i, !dbg !397
  br i1 %cmp.i.i, label %while.body.i.i, label %_Z4mainDv3_j.exit.loopexit, !dbg !398, !llvm.loop !403

_Z4mainDv3_j.exit.loopexit:                       ; preds = %while.body.i.i
  %7 = add nuw i32 %low.1.i.i, 4, !dbg !405
  br label %_Z4mainDv3_j.exit, !dbg !405

_Z4mainDv3_j.exit:                                ; preds = %_Z4mainDv3_j.exit.loopexit, %entry
  %low.0.i.i.lcssa = phi i32 [ 4, %entry ], [ %7, %_Z4mainDv3_j.exit.loopexit ], !dbg !391
  %8 = tail call target("dx.TypedBuffer", <2 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_1_0_0t(i32 4, i32 0, i32 1, i32 0, ptr nonnull @.str.6), !dbg !383
    #dbg_value(target("dx.TypedBuffer", <2 x float>, 1, 0, 0) %8, !272, !DIExpression(), !383)
  %9 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32 2, i32 0, i32 1, i32 0, ptr nonnull @.str.4), !dbg !382
    #dbg_value(target("dx.RawBuffer", i32, 1, 0) %9, !301, !DIExpression(DW_OP_LLVM_fragment, 32, 32), !382)
    #dbg_value(target("dx.RawBuffer", i32, 1, 0) %9, !301, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !382)
    #dbg_value(target("dx.RawBuffer", i32, 1, 0) %9, !240, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !390)
  %10 = tail call target("dx.TypedBuffer", <2 x float>, 0, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_0_0_0t(i32 1, i32 0, i32 1, i32 0, ptr nonnull @.str.2), !dbg !381
    #dbg_value(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %10, !324, !DIExpression(), !381)
    #dbg_value(ptr undef, !240, !DIExpression(DW_OP_deref), !390)
    #dbg_value(i32 %add2.i, !241, !DIExpression(), !390)
    #dbg_value(i32 %low.0.i.i.lcssa, !242, !DIExpression(), !390)
    #dbg_value(ptr undef, !244, !DIExpression(), !368)
    #dbg_value(i32 %add2.i, !247, !DIExpression(), !368)
  %11 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %9, i32 %add2.i), !dbg !368
  store i32 %low.0.i.i.lcssa, ptr %11, align 4, !dbg !406, !tbaa !185
    #dbg_value(ptr poison, !407, !DIExpression(), !411)
    #dbg_value(ptr poison, !410, !DIExpression(), !411)
  %12 = tail call i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %10), !dbg !411, !noalias !413
    #dbg_value(i32 %12, !366, !DIExpression(), !385)
    #dbg_value(ptr poison, !416, !DIExpression(), !420)
    #dbg_value(i32 %add2.i, !419, !DIExpression(), !420)
  %13 = tail call ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %10, i32 %add2.i), !dbg !420
  %14 = load <2 x float>, ptr %13, align 8, !dbg !420, !tbaa !422
  %15 = load float, ptr addrspace(2) @Scale, align 4, !dbg !423, !tbaa !424
  %splat.splatinsert.i = insertelement <2 x float> poison, float %15, i64 0, !dbg !423
  %splat.splat.i = shufflevector <2 x float> %splat.splatinsert.i, <2 x float> poison, <2 x i32> zeroinitializer, !dbg !423
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %splat.splat.i, %14, !dbg !426
  %add7.i = add i32 %12, %add2.i, !dbg !427
    #dbg_value(ptr poison, !428, !DIExpression(), !432)
    #dbg_value(i32 %add7.i, !431, !DIExpression(), !432)
  %16 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %10, i32 %add7.i), !dbg !432
  %17 = load <2 x float>, ptr %16, align 8, !dbg !434, !tbaa !422
  %conv.i = uitofp i32 %12 to float, !dbg !435
  %splat.splatinsert10.i = insertelement <2 x float> poison, float %conv.i, i64 0, !dbg !436
  %splat.splat11.i = shufflevector <2 x float> %splat.splatinsert10.i, <2 x float> poison, <2 x i32> zeroinitializer, !dbg !436
  %add9.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %17, %splat.splat11.i, !dbg !437
  %add12.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %add9.i, %mul6.i, !dbg !438
    #dbg_value(ptr poison, !439, !DIExpression(), !443)
    #dbg_value(i32 %add2.i, !442, !DIExpression(), !443)
  %18 = tail call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_1_0_0t(target("dx.TypedBuffer", <2 x float>, 1, 0, 0) %8, i32 %add2.i), !dbg !443
  store <2 x float> %add12.i, ptr %18, align 8, !dbg !445, !tbaa !422
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x float>, 0, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0)) #5

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_1_0_0t(target("dx.TypedBuffer", <2 x float>, 1, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(read) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { alwaysinline mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: read, target_mem0: read, target_mem1: read) "hlsl.numthreads"="4,2,2" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(read) }

!llvm.dbg.cu = !{!0}
!hlsl.cbs = !{!179}
!llvm.module.flags = !{!180, !181, !182}
!dx.valver = !{!183}
!llvm.ident = !{!184}
!llvm.errno.tbaa = !{!185}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_11, file: !1, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, retainedTypes: !2, globals: !4, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "<stdin>", directory: "")
!2 = !{!3}
!3 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!4 = !{!5, !55, !97, !140}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "Words", linkageName: "_ZL5Words", scope: !0, file: !7, line: 3, type: !8, isLocal: true, isDefinition: true)
!7 = !DIFile(filename: "unbound_resources.hlsl", directory: "")
!8 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "StructuredBuffer<unsigned int>", scope: !9, size: 32, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !10, templateParams: !53, identifier: "_ZTSN4hlsl16StructuredBufferIjEE")
!9 = !DINamespace(name: "hlsl", scope: null)
!10 = !{!11, !14, !18, !23, !27, !35, !36, !42, !45, !50}
!11 = !DIDerivedType(tag: DW_TAG_member, name: "__handle", scope: !8, file: !1, line: 3, baseType: !12, size: 32)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !13, size: 32)
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "__hlsl_resource_t", file: !1, flags: DIFlagFwdDecl)
!14 = !DISubprogram(name: "StructuredBuffer", linkageName: "_ZN4hlsl16StructuredBufferIjEC4Ev", scope: !8, file: !1, type: !15, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!15 = !DISubroutineType(types: !16)
!16 = !{null, !17}
!17 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !8, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!18 = !DISubprogram(name: "StructuredBuffer", linkageName: "_ZN4hlsl16StructuredBufferIjEC4ERKS1_", scope: !8, file: !1, type: !19, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!19 = !DISubroutineType(types: !20)
!20 = !{null, !17, !21}
!21 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !22, size: 32)
!22 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !8)
!23 = !DISubprogram(name: "operator=", linkageName: "_ZN4hlsl16StructuredBufferIjEaSERKS1_", scope: !8, file: !1, type: !24, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!24 = !DISubroutineType(types: !25)
!25 = !{!26, !17, !21}
!26 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !8, size: 32)
!27 = !DISubprogram(name: "__createFromBinding", linkageName: "_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc", scope: !8, file: !1, type: !28, flags: DIFlagPublic | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!28 = !DISubroutineType(types: !29)
!29 = !{!8, !30, !30, !31, !30, !32}
!30 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!31 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!32 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 32)
!33 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !34)
!34 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!35 = !DISubprogram(name: "__createFromImplicitBinding", linkageName: "_ZN4hlsl16StructuredBufferIjE27__createFromImplicitBindingEjjijPKc", scope: !8, file: !1, type: !28, flags: DIFlagPublic | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!36 = !DISubprogram(name: "operator[]", linkageName: "_ZNK4hlsl16StructuredBufferIjEixEj", scope: !8, file: !1, type: !37, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!37 = !DISubroutineType(types: !38)
!38 = !{!39, !41, !30}
!39 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !40, size: 32)
!40 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !30)
!41 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !22, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!42 = !DISubprogram(name: "Load", linkageName: "_ZN4hlsl16StructuredBufferIjE4LoadEj", scope: !8, file: !1, type: !43, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!43 = !DISubroutineType(types: !44)
!44 = !{!30, !17, !30}
!45 = !DISubprogram(name: "Load", linkageName: "_ZN4hlsl16StructuredBufferIjE4LoadEjRj", scope: !8, file: !1, type: !46, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!46 = !DISubroutineType(types: !47)
!47 = !{!30, !17, !30, !48}
!48 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !49)
!49 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !30, size: 32)
!50 = !DISubprogram(name: "GetDimensions", linkageName: "_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_", scope: !8, file: !1, type: !51, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!51 = !DISubroutineType(types: !52)
!52 = !{null, !17, !48, !48}
!53 = !{!54}
!54 = !DITemplateTypeParameter(name: "element_type", type: !30)
!55 = !DIGlobalVariableExpression(var: !56, expr: !DIExpression())
!56 = distinct !DIGlobalVariable(name: "Pairs", linkageName: "_ZL5Pairs", scope: !0, file: !7, line: 4, type: !57, isLocal: true, isDefinition: true)
!57 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "Buffer<vector<float, 2> >", scope: !9, size: 32, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !58, templateParams: !95, identifier: "_ZTSN4hlsl6BufferIDv2_fEE")
!58 = !{!59, !60, !64, !69, !73, !76, !77, !86, !89, !92}
!59 = !DIDerivedType(tag: DW_TAG_member, name: "__handle", scope: !57, file: !1, line: 4, baseType: !12, size: 32)
!60 = !DISubprogram(name: "Buffer", linkageName: "_ZN4hlsl6BufferIDv2_fEC4Ev", scope: !57, file: !1, type: !61, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!61 = !DISubroutineType(types: !62)
!62 = !{null, !63}
!63 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !57, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!64 = !DISubprogram(name: "Buffer", linkageName: "_ZN4hlsl6BufferIDv2_fEC4ERKS2_", scope: !57, file: !1, type: !65, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!65 = !DISubroutineType(types: !66)
!66 = !{null, !63, !67}
!67 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !68, size: 32)
!68 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !57)
!69 = !DISubprogram(name: "operator=", linkageName: "_ZN4hlsl6BufferIDv2_fEaSERKS2_", scope: !57, file: !1, type: !70, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!70 = !DISubroutineType(types: !71)
!71 = !{!72, !63, !67}
!72 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !57, size: 32)
!73 = !DISubprogram(name: "__createFromBinding", linkageName: "_ZN4hlsl6BufferIDv2_fE19__createFromBindingEjjijPKc", scope: !57, file: !1, type: !74, flags: DIFlagPublic | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!74 = !DISubroutineType(types: !75)
!75 = !{!57, !30, !30, !31, !30, !32}
!76 = !DISubprogram(name: "__createFromImplicitBinding", linkageName: "_ZN4hlsl6BufferIDv2_fE27__createFromImplicitBindingEjjijPKc", scope: !57, file: !1, type: !74, flags: DIFlagPublic | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!77 = !DISubprogram(name: "operator[]", linkageName: "_ZNK4hlsl6BufferIDv2_fEixEj", scope: !57, file: !1, type: !78, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!78 = !DISubroutineType(types: !79)
!79 = !{!80, !85, !30}
!80 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !81, size: 32)
!81 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !82)
!82 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, size: 64, flags: DIFlagVector, elements: !83)
!83 = !{!84}
!84 = !DISubrange(count: 2)
!85 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !68, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!86 = !DISubprogram(name: "Load", linkageName: "_ZN4hlsl6BufferIDv2_fE4LoadEj", scope: !57, file: !1, type: !87, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!87 = !DISubroutineType(types: !88)
!88 = !{!82, !63, !30}
!89 = !DISubprogram(name: "Load", linkageName: "_ZN4hlsl6BufferIDv2_fE4LoadEjRj", scope: !57, file: !1, type: !90, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!90 = !DISubroutineType(types: !91)
!91 = !{!82, !63, !30, !48}
!92 = !DISubprogram(name: "GetDimensions", linkageName: "_ZN4hlsl6BufferIDv2_fE13GetDimensionsERj", scope: !57, file: !1, type: !93, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!93 = !DISubroutineType(types: !94)
!94 = !{null, !63, !48}
!95 = !{!96}
!96 = !DITemplateTypeParameter(name: "element_type", type: !82)
!97 = !DIGlobalVariableExpression(var: !98, expr: !DIExpression())
!98 = distinct !DIGlobalVariable(name: "Found", linkageName: "_ZL5Found", scope: !0, file: !7, line: 5, type: !99, isLocal: true, isDefinition: true)
!99 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "RWStructuredBuffer<unsigned int>", scope: !9, size: 64, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !100, templateParams: !53, identifier: "_ZTSN4hlsl18RWStructuredBufferIjEE")
!100 = !{!101, !102, !103, !107, !112, !116, !119, !120, !124, !127, !130, !133, !136, !137}
!101 = !DIDerivedType(tag: DW_TAG_member, name: "__handle", scope: !99, file: !1, line: 5, baseType: !12, size: 32)
!102 = !DIDerivedType(tag: DW_TAG_member, name: "__counter_handle", scope: !99, file: !1, line: 5, baseType: !12, size: 32, offset: 32)
!103 = !DISubprogram(name: "RWStructuredBuffer", linkageName: "_ZN4hlsl18RWStructuredBufferIjEC4Ev", scope: !99, file: !1, type: !104, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!104 = !DISubroutineType(types: !105)
!105 = !{null, !106}
!106 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !99, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!107 = !DISubprogram(name: "RWStructuredBuffer", linkageName: "_ZN4hlsl18RWStructuredBufferIjEC4ERKS1_", scope: !99, file: !1, type: !108, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!108 = !DISubroutineType(types: !109)
!109 = !{null, !106, !110}
!110 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !111, size: 32)
!111 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !99)
!112 = !DISubprogram(name: "operator=", linkageName: "_ZN4hlsl18RWStructuredBufferIjEaSERKS1_", scope: !99, file: !1, type: !113, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!113 = !DISubroutineType(types: !114)
!114 = !{!115, !106, !110}
!115 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !99, size: 32)
!116 = !DISubprogram(name: "__createFromBindingWithImplicitCounter", linkageName: "_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj", scope: !99, file: !1, type: !117, flags: DIFlagPublic | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!117 = !DISubroutineType(types: !118)
!118 = !{!99, !30, !30, !31, !30, !32, !30}
!119 = !DISubprogram(name: "__createFromImplicitBindingWithImplicitCounter", linkageName: "_ZN4hlsl18RWStructuredBufferIjE46__createFromImplicitBindingWithImplicitCounterEjjijPKcj", scope: !99, file: !1, type: !117, flags: DIFlagPublic | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!120 = !DISubprogram(name: "operator[]", linkageName: "_ZNK4hlsl18RWStructuredBufferIjEixEj", scope: !99, file: !1, type: !121, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!121 = !DISubroutineType(types: !122)
!122 = !{!39, !123, !30}
!123 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !111, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!124 = !DISubprogram(name: "operator[]", linkageName: "_ZN4hlsl18RWStructuredBufferIjEixEj", scope: !99, file: !1, type: !125, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!125 = !DISubroutineType(types: !126)
!126 = !{!49, !106, !30}
!127 = !DISubprogram(name: "Load", linkageName: "_ZN4hlsl18RWStructuredBufferIjE4LoadEj", scope: !99, file: !1, type: !128, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!128 = !DISubroutineType(types: !129)
!129 = !{!30, !106, !30}
!130 = !DISubprogram(name: "Load", linkageName: "_ZN4hlsl18RWStructuredBufferIjE4LoadEjRj", scope: !99, file: !1, type: !131, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!131 = !DISubroutineType(types: !132)
!132 = !{!30, !106, !30, !48}
!133 = !DISubprogram(name: "IncrementCounter", linkageName: "_ZN4hlsl18RWStructuredBufferIjE16IncrementCounterEv", scope: !99, file: !1, type: !134, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!134 = !DISubroutineType(types: !135)
!135 = !{!30, !106}
!136 = !DISubprogram(name: "DecrementCounter", linkageName: "_ZN4hlsl18RWStructuredBufferIjE16DecrementCounterEv", scope: !99, file: !1, type: !134, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!137 = !DISubprogram(name: "GetDimensions", linkageName: "_ZN4hlsl18RWStructuredBufferIjE13GetDimensionsERjS2_", scope: !99, file: !1, type: !138, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!138 = !DISubroutineType(types: !139)
!139 = !{null, !106, !48, !48}
!140 = !DIGlobalVariableExpression(var: !141, expr: !DIExpression())
!141 = distinct !DIGlobalVariable(name: "Scaled", linkageName: "_ZL6Scaled", scope: !0, file: !7, line: 6, type: !142, isLocal: true, isDefinition: true)
!142 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "RWBuffer<vector<float, 2> >", scope: !9, size: 32, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !143, templateParams: !95, identifier: "_ZTSN4hlsl8RWBufferIDv2_fEE")
!143 = !{!144, !145, !149, !154, !158, !161, !162, !166, !170, !173, !176}
!144 = !DIDerivedType(tag: DW_TAG_member, name: "__handle", scope: !142, file: !1, line: 6, baseType: !12, size: 32)
!145 = !DISubprogram(name: "RWBuffer", linkageName: "_ZN4hlsl8RWBufferIDv2_fEC4Ev", scope: !142, file: !1, type: !146, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!146 = !DISubroutineType(types: !147)
!147 = !{null, !148}
!148 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !142, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!149 = !DISubprogram(name: "RWBuffer", linkageName: "_ZN4hlsl8RWBufferIDv2_fEC4ERKS2_", scope: !142, file: !1, type: !150, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!150 = !DISubroutineType(types: !151)
!151 = !{null, !148, !152}
!152 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !153, size: 32)
!153 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !142)
!154 = !DISubprogram(name: "operator=", linkageName: "_ZN4hlsl8RWBufferIDv2_fEaSERKS2_", scope: !142, file: !1, type: !155, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!155 = !DISubroutineType(types: !156)
!156 = !{!157, !148, !152}
!157 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !142, size: 32)
!158 = !DISubprogram(name: "__createFromBinding", linkageName: "_ZN4hlsl8RWBufferIDv2_fE19__createFromBindingEjjijPKc", scope: !142, file: !1, type: !159, flags: DIFlagPublic | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!159 = !DISubroutineType(types: !160)
!160 = !{!142, !30, !30, !31, !30, !32}
!161 = !DISubprogram(name: "__createFromImplicitBinding", linkageName: "_ZN4hlsl8RWBufferIDv2_fE27__createFromImplicitBindingEjjijPKc", scope: !142, file: !1, type: !159, flags: DIFlagPublic | DIFlagPrototyped | DIFlagStaticMember, spFlags: DISPFlagOptimized)
!162 = !DISubprogram(name: "operator[]", linkageName: "_ZNK4hlsl8RWBufferIDv2_fEixEj", scope: !142, file: !1, type: !163, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!163 = !DISubroutineType(types: !164)
!164 = !{!80, !165, !30}
!165 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !153, size: 32, flags: DIFlagArtificial | DIFlagObjectPointer)
!166 = !DISubprogram(name: "operator[]", linkageName: "_ZN4hlsl8RWBufferIDv2_fEixEj", scope: !142, file: !1, type: !167, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!167 = !DISubroutineType(types: !168)
!168 = !{!169, !148, !30}
!169 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !82, size: 32)
!170 = !DISubprogram(name: "Load", linkageName: "_ZN4hlsl8RWBufferIDv2_fE4LoadEj", scope: !142, file: !1, type: !171, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!171 = !DISubroutineType(types: !172)
!172 = !{!82, !148, !30}
!173 = !DISubprogram(name: "Load", linkageName: "_ZN4hlsl8RWBufferIDv2_fE4LoadEjRj", scope: !142, file: !1, type: !174, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!174 = !DISubroutineType(types: !175)
!175 = !{!82, !148, !30, !48}
!176 = !DISubprogram(name: "GetDimensions", linkageName: "_ZN4hlsl8RWBufferIDv2_fE13GetDimensionsERj", scope: !142, file: !1, type: !177, flags: DIFlagPublic | DIFlagPrototyped, spFlags: DISPFlagOptimized)
!177 = !DISubroutineType(types: !178)
!178 = !{null, !148, !48}
!179 = !{ptr @Settings.cb, ptr addrspace(2) @Scale}
!180 = !{i32 2, !"Debug Info Version", i32 3}
!181 = !{i32 1, !"wchar_size", i32 4}
!182 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!183 = !{i32 1, i32 8}
!184 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!185 = !{!186, !186, i64 0}
!186 = !{!"int", !187, i64 0}
!187 = !{!"omnipotent char", !188, i64 0}
!188 = !{!"Simple C++ TBAA"}
!189 = distinct !DISubprogram(name: "search", linkageName: "_Z6searchN4hlsl16StructuredBufferIjEEj", scope: !7, file: !7, line: 9, type: !190, scopeLine: 9, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !194)
!190 = !DISubroutineType(types: !191)
!191 = !{!192, !8, !192}
!192 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint", scope: !9, file: !193, line: 8, baseType: !30)
!193 = !DIFile(filename: "./prelude.h", directory: "")
!194 = !{!195, !196, !197, !198, !199, !200, !201}
!195 = !DILocalVariable(name: "table", arg: 1, scope: !189, file: !7, line: 9, type: !8)
!196 = !DILocalVariable(name: "key", arg: 2, scope: !189, file: !7, line: 9, type: !192)
!197 = !DILocalVariable(name: "count", scope: !189, file: !7, line: 10, type: !192)
!198 = !DILocalVariable(name: "stride", scope: !189, file: !7, line: 10, type: !192)
!199 = !DILocalVariable(name: "low", scope: !189, file: !7, line: 12, type: !192)
!200 = !DILocalVariable(name: "high", scope: !189, file: !7, line: 12, type: !192)
!201 = !DILocalVariable(name: "middle", scope: !202, file: !7, line: 13, type: !192)
!202 = distinct !DILexicalBlock(scope: !189, file: !7, line: 13, column: 22)
!203 = !DILocation(line: 0, scope: !189)
!204 = !DILocalVariable(name: "this", arg: 1, scope: !205, type: !26, flags: DIFlagArtificial | DIFlagObjectPointer)
!205 = distinct !DISubprogram(name: "GetDimensions", linkageName: "_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_", scope: !8, file: !1, line: 25, type: !51, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !50, retainedNodes: !206)
!206 = !{!204, !207, !208}
!207 = !DILocalVariable(name: "numStructs", arg: 2, scope: !205, file: !1, type: !48)
!208 = !DILocalVariable(name: "stride", arg: 3, scope: !205, file: !1, type: !48)
!209 = !DILocation(line: 0, scope: !205, inlinedAt: !210)
!210 = distinct !DILocation(line: 11, column: 9, scope: !189)
!211 = !{!212, !187, i64 0}
!212 = !{!"_ZTSN4hlsl16StructuredBufferIjEE", !187, i64 0}
!213 = !{!214, !216}
!214 = distinct !{!214, !215, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %numStructs"}
!215 = distinct !{!215, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_"}
!216 = distinct !{!216, !215, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %stride"}
!217 = !DILocation(line: 13, column: 14, scope: !189)
!218 = !DILocation(line: 13, column: 3, scope: !189)
!219 = !DILocation(line: 13, column: 43, scope: !202)
!220 = !DILocation(line: 13, column: 51, scope: !202)
!221 = !DILocation(line: 0, scope: !202)
!222 = !DILocalVariable(name: "this", arg: 1, scope: !223, type: !26, flags: DIFlagArtificial | DIFlagObjectPointer)
!223 = distinct !DISubprogram(name: "Load", linkageName: "_ZN4hlsl16StructuredBufferIjE4LoadEj", scope: !8, file: !1, line: 25, type: !43, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !42, retainedNodes: !224)
!224 = !{!222, !225}
!225 = !DILocalVariable(name: "Index", arg: 2, scope: !223, file: !1, type: !30)
!226 = !DILocation(line: 0, scope: !223, inlinedAt: !227)
!227 = distinct !DILocation(line: 13, column: 66, scope: !228)
!228 = distinct !DILexicalBlock(scope: !202, file: !7, line: 13, column: 60)
!229 = !DILocation(line: 13, column: 79, scope: !228)
!230 = distinct !{!230, !218, !231, !232, !233}
!231 = !DILocation(line: 13, column: 124, scope: !189)
!232 = !{!"llvm.loop.mustprogress"}
!233 = !{!"llvm.loop.unroll.disable"}
!234 = !DILocation(line: 14, column: 14, scope: !189)
!235 = !DILocation(line: 14, column: 3, scope: !189)
!236 = distinct !DISubprogram(name: "put", linkageName: "_Z3putN4hlsl18RWStructuredBufferIjEEjj", scope: !7, file: !7, line: 16, type: !237, scopeLine: 16, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !239)
!237 = !DISubroutineType(types: !238)
!238 = !{null, !99, !192, !192}
!239 = !{!240, !241, !242}
!240 = !DILocalVariable(name: "target", arg: 1, scope: !236, file: !7, line: 16, type: !99)
!241 = !DILocalVariable(name: "at", arg: 2, scope: !236, file: !7, line: 16, type: !192)
!242 = !DILocalVariable(name: "value", arg: 3, scope: !236, file: !7, line: 16, type: !192)
!243 = !DILocation(line: 0, scope: !236)
!244 = !DILocalVariable(name: "this", arg: 1, scope: !245, type: !115, flags: DIFlagArtificial | DIFlagObjectPointer)
!245 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZN4hlsl18RWStructuredBufferIjEixEj", scope: !99, file: !1, line: 25, type: !125, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !124, retainedNodes: !246)
!246 = !{!244, !247}
!247 = !DILocalVariable(name: "Index", arg: 2, scope: !245, file: !1, type: !30)
!248 = !DILocation(line: 0, scope: !245, inlinedAt: !249)
!249 = distinct !DILocation(line: 16, column: 66, scope: !236)
!250 = !{!251, !187, i64 0}
!251 = !{!"_ZTSN4hlsl18RWStructuredBufferIjEE", !187, i64 0, !187, i64 4}
!252 = !DILocation(line: 16, column: 77, scope: !236)
!253 = !DILocation(line: 16, column: 86, scope: !236)
!254 = !DILocalVariable(name: "other", arg: 2, scope: !255, file: !1, type: !152)
!255 = distinct !DISubprogram(name: "RWBuffer", linkageName: "_ZN4hlsl8RWBufferIDv2_fEC2ERKS2_", scope: !142, file: !1, line: 25, type: !150, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !149, retainedNodes: !256)
!256 = !{!257, !254}
!257 = !DILocalVariable(name: "this", arg: 1, scope: !255, type: !157, flags: DIFlagArtificial | DIFlagObjectPointer)
!258 = !DILocation(line: 0, scope: !255, inlinedAt: !259)
!259 = distinct !DILocation(line: 25, column: 1, scope: !260, inlinedAt: !264)
!260 = distinct !DISubprogram(name: "RWBuffer", linkageName: "_ZN4hlsl8RWBufferIDv2_fEC1ERKS2_", scope: !142, file: !1, line: 25, type: !150, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !149, retainedNodes: !261)
!261 = !{!262, !263}
!262 = !DILocalVariable(name: "this", arg: 1, scope: !260, type: !157, flags: DIFlagArtificial | DIFlagObjectPointer)
!263 = !DILocalVariable(name: "other", arg: 2, scope: !260, file: !1, type: !152)
!264 = distinct !DILocation(line: 0, scope: !265, inlinedAt: !273)
!265 = distinct !DISubprogram(name: "__createFromImplicitBinding", linkageName: "_ZN4hlsl8RWBufferIDv2_fE27__createFromImplicitBindingEjjijPKc", scope: !142, file: !1, line: 25, type: !159, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !161, retainedNodes: !266)
!266 = !{!267, !268, !269, !270, !271, !272}
!267 = !DILocalVariable(name: "orderId", arg: 1, scope: !265, file: !1, type: !30)
!268 = !DILocalVariable(name: "spaceNo", arg: 2, scope: !265, file: !1, type: !30)
!269 = !DILocalVariable(name: "range", arg: 3, scope: !265, file: !1, type: !31)
!270 = !DILocalVariable(name: "index", arg: 4, scope: !265, file: !1, type: !30)
!271 = !DILocalVariable(name: "name", arg: 5, scope: !265, file: !1, type: !32)
!272 = !DILocalVariable(name: "tmp", scope: !265, file: !1, type: !142)
!273 = distinct !DILocation(line: 0, scope: !274, inlinedAt: !277)
!274 = distinct !DISubprogram(name: "__cxx_global_var_init.5", scope: !1, file: !1, type: !275, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!275 = !DISubroutineType(types: !276)
!276 = !{null}
!277 = distinct !DILocation(line: 0, scope: !278)
!278 = distinct !DISubprogram(linkageName: "_GLOBAL__sub_I_unbound_resources.hlsl", scope: !1, file: !1, type: !279, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!279 = !DISubroutineType(types: !280)
!280 = !{}
!281 = !DILocation(line: 0, scope: !260, inlinedAt: !264)
!282 = !DILocalVariable(name: "other", arg: 2, scope: !283, file: !1, type: !110)
!283 = distinct !DISubprogram(name: "RWStructuredBuffer", linkageName: "_ZN4hlsl18RWStructuredBufferIjEC2ERKS1_", scope: !99, file: !1, line: 25, type: !108, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !107, retainedNodes: !284)
!284 = !{!285, !282}
!285 = !DILocalVariable(name: "this", arg: 1, scope: !283, type: !115, flags: DIFlagArtificial | DIFlagObjectPointer)
!286 = !DILocation(line: 0, scope: !283, inlinedAt: !287)
!287 = distinct !DILocation(line: 25, column: 1, scope: !288, inlinedAt: !292)
!288 = distinct !DISubprogram(name: "RWStructuredBuffer", linkageName: "_ZN4hlsl18RWStructuredBufferIjEC1ERKS1_", scope: !99, file: !1, line: 25, type: !108, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !107, retainedNodes: !289)
!289 = !{!290, !291}
!290 = !DILocalVariable(name: "this", arg: 1, scope: !288, type: !115, flags: DIFlagArtificial | DIFlagObjectPointer)
!291 = !DILocalVariable(name: "other", arg: 2, scope: !288, file: !1, type: !110)
!292 = distinct !DILocation(line: 0, scope: !293, inlinedAt: !302)
!293 = distinct !DISubprogram(name: "__createFromImplicitBindingWithImplicitCounter", linkageName: "_ZN4hlsl18RWStructuredBufferIjE46__createFromImplicitBindingWithImplicitCounterEjjijPKcj", scope: !99, file: !1, line: 25, type: !117, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !119, retainedNodes: !294)
!294 = !{!295, !296, !297, !298, !299, !300, !301}
!295 = !DILocalVariable(name: "orderId", arg: 1, scope: !293, file: !1, type: !30)
!296 = !DILocalVariable(name: "spaceNo", arg: 2, scope: !293, file: !1, type: !30)
!297 = !DILocalVariable(name: "range", arg: 3, scope: !293, file: !1, type: !31)
!298 = !DILocalVariable(name: "index", arg: 4, scope: !293, file: !1, type: !30)
!299 = !DILocalVariable(name: "name", arg: 5, scope: !293, file: !1, type: !32)
!300 = !DILocalVariable(name: "counterOrderId", arg: 6, scope: !293, file: !1, type: !30)
!301 = !DILocalVariable(name: "tmp", scope: !293, file: !1, type: !99)
!302 = distinct !DILocation(line: 0, scope: !303, inlinedAt: !304)
!303 = distinct !DISubprogram(name: "__cxx_global_var_init.3", scope: !1, file: !1, type: !275, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!304 = distinct !DILocation(line: 0, scope: !278)
!305 = !DILocation(line: 0, scope: !288, inlinedAt: !292)
!306 = !DILocalVariable(name: "other", arg: 2, scope: !307, file: !1, type: !67)
!307 = distinct !DISubprogram(name: "Buffer", linkageName: "_ZN4hlsl6BufferIDv2_fEC2ERKS2_", scope: !57, file: !1, line: 25, type: !65, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !64, retainedNodes: !308)
!308 = !{!309, !306}
!309 = !DILocalVariable(name: "this", arg: 1, scope: !307, type: !72, flags: DIFlagArtificial | DIFlagObjectPointer)
!310 = !DILocation(line: 0, scope: !307, inlinedAt: !311)
!311 = distinct !DILocation(line: 25, column: 1, scope: !312, inlinedAt: !316)
!312 = distinct !DISubprogram(name: "Buffer", linkageName: "_ZN4hlsl6BufferIDv2_fEC1ERKS2_", scope: !57, file: !1, line: 25, type: !65, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !64, retainedNodes: !313)
!313 = !{!314, !315}
!314 = !DILocalVariable(name: "this", arg: 1, scope: !312, type: !72, flags: DIFlagArtificial | DIFlagObjectPointer)
!315 = !DILocalVariable(name: "other", arg: 2, scope: !312, file: !1, type: !67)
!316 = distinct !DILocation(line: 0, scope: !317, inlinedAt: !325)
!317 = distinct !DISubprogram(name: "__createFromImplicitBinding", linkageName: "_ZN4hlsl6BufferIDv2_fE27__createFromImplicitBindingEjjijPKc", scope: !57, file: !1, line: 25, type: !74, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !76, retainedNodes: !318)
!318 = !{!319, !320, !321, !322, !323, !324}
!319 = !DILocalVariable(name: "orderId", arg: 1, scope: !317, file: !1, type: !30)
!320 = !DILocalVariable(name: "spaceNo", arg: 2, scope: !317, file: !1, type: !30)
!321 = !DILocalVariable(name: "range", arg: 3, scope: !317, file: !1, type: !31)
!322 = !DILocalVariable(name: "index", arg: 4, scope: !317, file: !1, type: !30)
!323 = !DILocalVariable(name: "name", arg: 5, scope: !317, file: !1, type: !32)
!324 = !DILocalVariable(name: "tmp", scope: !317, file: !1, type: !57)
!325 = distinct !DILocation(line: 0, scope: !326, inlinedAt: !327)
!326 = distinct !DISubprogram(name: "__cxx_global_var_init.1", scope: !1, file: !1, type: !275, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!327 = distinct !DILocation(line: 0, scope: !278)
!328 = !DILocation(line: 0, scope: !312, inlinedAt: !316)
!329 = !DILocalVariable(name: "other", arg: 2, scope: !330, file: !1, type: !21)
!330 = distinct !DISubprogram(name: "StructuredBuffer", linkageName: "_ZN4hlsl16StructuredBufferIjEC2ERKS1_", scope: !8, file: !1, line: 25, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !18, retainedNodes: !331)
!331 = !{!332, !329}
!332 = !DILocalVariable(name: "this", arg: 1, scope: !330, type: !26, flags: DIFlagArtificial | DIFlagObjectPointer)
!333 = !DILocation(line: 0, scope: !330, inlinedAt: !334)
!334 = distinct !DILocation(line: 25, column: 1, scope: !335, inlinedAt: !339)
!335 = distinct !DISubprogram(name: "StructuredBuffer", linkageName: "_ZN4hlsl16StructuredBufferIjEC1ERKS1_", scope: !8, file: !1, line: 25, type: !19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !18, retainedNodes: !336)
!336 = !{!337, !338}
!337 = !DILocalVariable(name: "this", arg: 1, scope: !335, type: !26, flags: DIFlagArtificial | DIFlagObjectPointer)
!338 = !DILocalVariable(name: "other", arg: 2, scope: !335, file: !1, type: !21)
!339 = distinct !DILocation(line: 0, scope: !340, inlinedAt: !348)
!340 = distinct !DISubprogram(name: "__createFromImplicitBinding", linkageName: "_ZN4hlsl16StructuredBufferIjE27__createFromImplicitBindingEjjijPKc", scope: !8, file: !1, line: 25, type: !28, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !35, retainedNodes: !341)
!341 = !{!342, !343, !344, !345, !346, !347}
!342 = !DILocalVariable(name: "orderId", arg: 1, scope: !340, file: !1, type: !30)
!343 = !DILocalVariable(name: "spaceNo", arg: 2, scope: !340, file: !1, type: !30)
!344 = !DILocalVariable(name: "range", arg: 3, scope: !340, file: !1, type: !31)
!345 = !DILocalVariable(name: "index", arg: 4, scope: !340, file: !1, type: !30)
!346 = !DILocalVariable(name: "name", arg: 5, scope: !340, file: !1, type: !32)
!347 = !DILocalVariable(name: "tmp", scope: !340, file: !1, type: !8)
!348 = distinct !DILocation(line: 0, scope: !349, inlinedAt: !350)
!349 = distinct !DISubprogram(name: "__cxx_global_var_init", scope: !1, file: !1, type: !275, flags: DIFlagArtificial, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!350 = distinct !DILocation(line: 0, scope: !278)
!351 = !DILocation(line: 0, scope: !335, inlinedAt: !339)
!352 = !DILocation(line: 0, scope: !283, inlinedAt: !353)
!353 = distinct !DILocation(line: 25, column: 1, scope: !288, inlinedAt: !354)
!354 = distinct !DILocation(line: 21, column: 7, scope: !355)
!355 = distinct !DISubprogram(name: "main", linkageName: "_Z4mainDv3_j", scope: !7, file: !7, line: 19, type: !356, scopeLine: 19, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !363)
!356 = !DISubroutineType(types: !357)
!357 = !{null, !358}
!358 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint3", scope: !9, file: !193, line: 21, baseType: !359)
!359 = !DIDerivedType(tag: DW_TAG_typedef, name: "vector<unsigned int, 3>", scope: !9, file: !1, baseType: !360)
!360 = !DICompositeType(tag: DW_TAG_array_type, baseType: !192, size: 128, flags: DIFlagVector, elements: !361)
!361 = !{!362}
!362 = !DISubrange(count: 3)
!363 = !{!364, !365, !366}
!364 = !DILocalVariable(name: "id", arg: 1, scope: !355, file: !7, line: 19, type: !358)
!365 = !DILocalVariable(name: "at", scope: !355, file: !7, line: 20, type: !192)
!366 = !DILocalVariable(name: "pairs", scope: !355, file: !7, line: 22, type: !192)
!367 = !DILocation(line: 0, scope: !288, inlinedAt: !354)
!368 = !DILocation(line: 0, scope: !245, inlinedAt: !369)
!369 = distinct !DILocation(line: 16, column: 66, scope: !236, inlinedAt: !370)
!370 = distinct !DILocation(line: 21, column: 3, scope: !355)
!371 = !DILocation(line: 0, scope: !330, inlinedAt: !372)
!372 = distinct !DILocation(line: 25, column: 1, scope: !335, inlinedAt: !373)
!373 = distinct !DILocation(line: 21, column: 25, scope: !355)
!374 = !DILocation(line: 0, scope: !335, inlinedAt: !373)
!375 = !DILocation(line: 0, scope: !223, inlinedAt: !376)
!376 = distinct !DILocation(line: 13, column: 66, scope: !228, inlinedAt: !377)
!377 = distinct !DILocation(line: 21, column: 18, scope: !355)
!378 = !DILocation(line: 0, scope: !205, inlinedAt: !379)
!379 = distinct !DILocation(line: 11, column: 9, scope: !189, inlinedAt: !377)
!380 = !DILocation(line: 0, scope: !340, inlinedAt: !348)
!381 = !DILocation(line: 0, scope: !317, inlinedAt: !325)
!382 = !DILocation(line: 0, scope: !293, inlinedAt: !302)
!383 = !DILocation(line: 0, scope: !265, inlinedAt: !273)
!384 = !DILocation(line: 0, scope: !278)
!385 = !DILocation(line: 0, scope: !355)
!386 = !DILocation(line: 20, column: 25, scope: !355)
!387 = !DILocation(line: 20, column: 18, scope: !355)
!388 = !DILocation(line: 20, column: 36, scope: !355)
!389 = !DILocation(line: 20, column: 29, scope: !355)
!390 = !DILocation(line: 0, scope: !236, inlinedAt: !370)
!391 = !DILocation(line: 0, scope: !189, inlinedAt: !377)
!392 = !DILocation(line: 21, column: 35, scope: !355)
!393 = !{!394, !396}
!394 = distinct !{!394, !395, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %numStructs"}
!395 = distinct !{!395, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_"}
!396 = distinct !{!396, !395, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %stride"}
!397 = !DILocation(line: 13, column: 14, scope: !189, inlinedAt: !377)
!398 = !DILocation(line: 13, column: 3, scope: !189, inlinedAt: !377)
!399 = !DILocation(line: 13, column: 43, scope: !202, inlinedAt: !377)
!400 = !DILocation(line: 13, column: 51, scope: !202, inlinedAt: !377)
!401 = !DILocation(line: 0, scope: !202, inlinedAt: !377)
!402 = !DILocation(line: 13, column: 79, scope: !228, inlinedAt: !377)
!403 = distinct !{!403, !398, !404, !232, !233}
!404 = !DILocation(line: 13, column: 124, scope: !189, inlinedAt: !377)
!405 = !DILocation(line: 14, column: 14, scope: !189, inlinedAt: !377)
!406 = !DILocation(line: 16, column: 77, scope: !236, inlinedAt: !370)
!407 = !DILocalVariable(name: "this", arg: 1, scope: !408, type: !72, flags: DIFlagArtificial | DIFlagObjectPointer)
!408 = distinct !DISubprogram(name: "GetDimensions", linkageName: "_ZN4hlsl6BufferIDv2_fE13GetDimensionsERj", scope: !57, file: !1, line: 25, type: !93, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !92, retainedNodes: !409)
!409 = !{!407, !410}
!410 = !DILocalVariable(name: "dim", arg: 2, scope: !408, file: !1, type: !48)
!411 = !DILocation(line: 0, scope: !408, inlinedAt: !412)
!412 = distinct !DILocation(line: 23, column: 9, scope: !355)
!413 = !{!414}
!414 = distinct !{!414, !415, !"_ZN4hlsl6BufferIDv2_fE13GetDimensionsERj: %dim"}
!415 = distinct !{!415, !"_ZN4hlsl6BufferIDv2_fE13GetDimensionsERj"}
!416 = !DILocalVariable(name: "this", arg: 1, scope: !417, type: !72, flags: DIFlagArtificial | DIFlagObjectPointer)
!417 = distinct !DISubprogram(name: "Load", linkageName: "_ZN4hlsl6BufferIDv2_fE4LoadEj", scope: !57, file: !1, line: 25, type: !87, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !86, retainedNodes: !418)
!418 = !{!416, !419}
!419 = !DILocalVariable(name: "Index", arg: 2, scope: !417, file: !1, type: !30)
!420 = !DILocation(line: 0, scope: !417, inlinedAt: !421)
!421 = distinct !DILocation(line: 24, column: 22, scope: !355)
!422 = !{!187, !187, i64 0}
!423 = !DILocation(line: 24, column: 33, scope: !355)
!424 = !{!425, !425, i64 0}
!425 = !{!"float", !187, i64 0}
!426 = !DILocation(line: 24, column: 31, scope: !355)
!427 = !DILocation(line: 24, column: 53, scope: !355)
!428 = !DILocalVariable(name: "this", arg: 1, scope: !429, type: !67, flags: DIFlagArtificial | DIFlagObjectPointer)
!429 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZNK4hlsl6BufferIDv2_fEixEj", scope: !57, file: !1, line: 25, type: !78, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !77, retainedNodes: !430)
!430 = !{!428, !431}
!431 = !DILocalVariable(name: "Index", arg: 2, scope: !429, file: !1, type: !30)
!432 = !DILocation(line: 0, scope: !429, inlinedAt: !433)
!433 = distinct !DILocation(line: 24, column: 41, scope: !355)
!434 = !DILocation(line: 24, column: 41, scope: !355)
!435 = !DILocation(line: 24, column: 67, scope: !355)
!436 = !DILocation(line: 24, column: 61, scope: !355)
!437 = !DILocation(line: 24, column: 39, scope: !355)
!438 = !DILocation(line: 24, column: 59, scope: !355)
!439 = !DILocalVariable(name: "this", arg: 1, scope: !440, type: !157, flags: DIFlagArtificial | DIFlagObjectPointer)
!440 = distinct !DISubprogram(name: "operator[]", linkageName: "_ZN4hlsl8RWBufferIDv2_fEixEj", scope: !142, file: !1, line: 25, type: !167, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, declaration: !166, retainedNodes: !441)
!441 = !{!439, !442}
!442 = !DILocalVariable(name: "Index", arg: 2, scope: !440, file: !1, type: !30)
!443 = !DILocation(line: 0, scope: !440, inlinedAt: !444)
!444 = distinct !DILocation(line: 24, column: 3, scope: !355)
!445 = !DILocation(line: 24, column: 14, scope: !355)
