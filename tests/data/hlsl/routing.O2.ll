; ModuleID = 'routing.hlsl'
source_filename = "routing.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%__cblayout_Limits = type <{ float, float, target("dx.Padding", 8), [3 x <4 x float>] }>

@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"Even\00", align 1
@.str.4 = private unnamed_addr constant [4 x i8] c"Odd\00", align 1
@Limits.cb = local_unnamed_addr global target("dx.CBuffer", %__cblayout_Limits) poison
@Low = external hidden local_unnamed_addr addrspace(2) global float, align 4
@High = external hidden local_unnamed_addr addrspace(2) global float, align 4
@Steps = external hidden local_unnamed_addr addrspace(2) global [3 x <4 x float>], align 16
@Limits.str = private unnamed_addr constant [7 x i8] c"Limits\00", align 1
@Cache = hidden local_unnamed_addr addrspace(3) global [16 x i32] zeroinitializer, align 4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Limits) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Limitsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent mustprogress nofree noinline norecurse nosync nounwind willreturn
define void @main() local_unnamed_addr #1 {
entry:
  %local.i = alloca [3 x i32], align 4
  %0 = tail call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str)
  %1 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 0, i32 1, i32 0, ptr nonnull @.str.2)
  %2 = tail call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 0, i32 2, i32 1, i32 0, ptr nonnull @.str.4)
  %Limits.cb_h.i.i = tail call target("dx.CBuffer", %__cblayout_Limits) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Limitsst(i32 0, i32 0, i32 1, i32 0, ptr nonnull @Limits.str)
  store target("dx.CBuffer", %__cblayout_Limits) %Limits.cb_h.i.i, ptr @Limits.cb, align 4
  %3 = tail call i32 @llvm.dx.thread.id(i32 0)
  %4 = tail call i32 @llvm.dx.flattened.thread.id.in.group()
  %mul.i = mul i32 %4, 3
  %arrayidx.i = getelementptr inbounds nuw i32, ptr addrspace(3) @Cache, i32 %4
  store i32 %mul.i, ptr addrspace(3) %arrayidx.i, align 4, !tbaa !4
  tail call void @llvm.dx.group.memory.barrier.with.group.sync()
  %5 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %3)
  %6 = load i32, ptr %5, align 4, !tbaa !4
  call void @llvm.lifetime.start.p0(ptr nonnull %local.i) #5
  store i32 %6, ptr %local.i, align 4, !tbaa !4
  %arrayinit.element.i = getelementptr inbounds nuw i8, ptr %local.i, i32 4
  %shr.i = lshr i32 %6, 3
  store i32 %shr.i, ptr %arrayinit.element.i, align 4, !tbaa !4
  %arrayinit.element1.i = getelementptr inbounds nuw i8, ptr %local.i, i32 8
  store i32 7, ptr %arrayinit.element1.i, align 4, !tbaa !4
  %and.i = and i32 %6, 2
  %tobool.not.i = icmp eq i32 %and.i, 0
  br i1 %tobool.not.i, label %if.else.i, label %if.then.i

if.then.i:                                        ; preds = %entry
  %rem.i = urem i32 %6, 3
  %arrayidx2.i = getelementptr inbounds nuw i32, ptr %local.i, i32 %rem.i
  br label %if.end.i

if.else.i:                                        ; preds = %entry
  %and3.i = and i32 %6, 61
  %7 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %and3.i)
  br label %if.end.i

if.end.i:                                         ; preds = %if.else.i, %if.then.i
  %picked.0.in.i = phi ptr [ %arrayidx2.i, %if.then.i ], [ %7, %if.else.i ]
  %picked.0.i = load i32, ptr %picked.0.in.i, align 4, !tbaa !4
  %and5.i = and i32 %6, 16
  %tobool6.not.i = icmp eq i32 %and5.i, 0
  br i1 %tobool6.not.i, label %cond.false.i, label %cond.true.i

cond.true.i:                                      ; preds = %if.end.i
  %and7.i = and i32 %6, 15
  %arrayidx8.i = getelementptr inbounds nuw i32, ptr addrspace(3) @Cache, i32 %and7.i
  %8 = load i32, ptr addrspace(3) %arrayidx8.i, align 4, !tbaa !4
  br label %cond.end.i

cond.false.i:                                     ; preds = %if.end.i
  %add.i = add i32 %4, 9
  %9 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0, i32 %add.i)
  %10 = load i32, ptr %9, align 4, !tbaa !4
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %8, %cond.true.i ], [ %10, %cond.false.i ]
  %11 = load float, ptr addrspace(2) @Low, align 4
  %12 = load float, ptr addrspace(2) @High, align 4
  %and17.i = and i32 %6, 8
  %tobool18.not.i = icmp eq i32 %and17.i, 0
  br i1 %tobool18.not.i, label %cond.false22.i, label %cond.true19.i

cond.true19.i:                                    ; preds = %cond.end.i
  %rem20.i = urem i32 %4, 3
  %arrayidx21.i = getelementptr inbounds nuw <4 x float>, ptr addrspace(2) @Steps, i32 %rem20.i
  %13 = getelementptr inbounds nuw i8, ptr addrspace(2) %arrayidx21.i, i32 4
  br label %cond.end24.i

cond.false22.i:                                   ; preds = %cond.end.i
  %and23.i = and i32 %4, 3
  %14 = getelementptr inbounds nuw float, ptr addrspace(2) getelementptr inbounds nuw (i8, ptr addrspace(2) @Steps, i32 16), i32 %and23.i
  br label %cond.end24.i

cond.end24.i:                                     ; preds = %cond.false22.i, %cond.true19.i
  %cond25.i.in = phi ptr addrspace(2) [ %13, %cond.true19.i ], [ %14, %cond.false22.i ]
  %cond25.i = load float, ptr addrspace(2) %cond25.i.in, align 4
  %and30.i = and i32 %6, 1
  %tobool31.not.i = icmp eq i32 %and30.i, 0
  br i1 %tobool31.not.i, label %if.else34.i, label %if.then32.i

if.then32.i:                                      ; preds = %cond.end24.i
  %15 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %3)
  br label %_Z4mainDv3_jj.exit

if.else34.i:                                      ; preds = %cond.end24.i
  %mul35.i = shl i32 %3, 1
  %16 = tail call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %1, i32 %mul35.i)
  br label %_Z4mainDv3_jj.exit

_Z4mainDv3_jj.exit:                               ; preds = %if.then32.i, %if.else34.i
  %.sink = phi ptr [ %15, %if.then32.i ], [ %16, %if.else34.i ]
  %add10.i = add i32 %cond.i, %picked.0.i
  %and11.i = and i32 %6, 4
  %tobool12.not.i = icmp eq i32 %and11.i, 0
  %cond16.i = select reassoc nnan ninf nsz arcp afn i1 %tobool12.not.i, float %12, float %11
  %add26.i = fadd reassoc nnan ninf nsz arcp afn float %cond25.i, %cond16.i
  %17 = bitcast float %add26.i to i32
  %shr28.i = lshr i32 %17, 12
  %add29.i = add i32 %add10.i, %shr28.i
  store i32 %add29.i, ptr %.sink, align 4, !tbaa !4
  call void @llvm.lifetime.end.p0(ptr nonnull %local.i) #5
  ret void
}

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: mustprogress nofree nosync nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent mustprogress nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #0

attributes #0 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent mustprogress nofree noinline norecurse nosync nounwind willreturn "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) }
attributes #3 = { convergent mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nounwind }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}
!llvm.errno.tbaa = !{!4}

!0 = !{ptr @Limits.cb, ptr addrspace(2) @Low, ptr addrspace(2) @High, ptr addrspace(2) @Steps}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5, !5, i64 0}
!5 = !{!"int", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C++ TBAA"}
