; ModuleID = 'routing.hlsl'
source_filename = "routing.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%__cblayout_Limits = type <{ float, float, target("dx.Padding", 8), [3 x <4 x float>] }>

@_ZL5Words = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@_ZL4Even = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"Even\00", align 1
@_ZL3Odd = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [4 x i8] c"Odd\00", align 1
@Limits.cb = global target("dx.CBuffer", %__cblayout_Limits) poison
@Low = external hidden addrspace(2) global float, align 4
@High = external hidden addrspace(2) global float, align 4
@Steps = external hidden addrspace(2) global [3 x <4 x float>], align 16
@Limits.str = private unnamed_addr constant [7 x i8] c"Limits\00", align 1
@Cache = hidden addrspace(3) global [16 x i32] zeroinitializer, align 4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Limits) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Limitsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
entry:
  %this.addr.i33.i = alloca ptr, align 4
  %other.addr.i34.i = alloca ptr, align 4
  %this.addr.i29.i = alloca ptr, align 4
  %other.addr.i30.i = alloca ptr, align 4
  %this.addr.i27.i = alloca ptr, align 4
  %this.addr.i25.i = alloca ptr, align 4
  %this.addr.i22.i = alloca ptr, align 4
  %other.addr.i23.i = alloca ptr, align 4
  %this.addr.i19.i = alloca ptr, align 4
  %other.addr.i20.i = alloca ptr, align 4
  %this.addr.i17.i = alloca ptr, align 4
  %this.addr.i15.i = alloca ptr, align 4
  %this.addr.i12.i = alloca ptr, align 4
  %other.addr.i13.i = alloca ptr, align 4
  %this.addr.i10.i = alloca ptr, align 4
  %this.addr.i8.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i.i.i = alloca ptr, align 4
  %registerNo.addr.i.i.i = alloca i32, align 4
  %spaceNo.addr.i.i.i = alloca i32, align 4
  %range.addr.i.i.i = alloca i32, align 4
  %index.addr.i.i.i = alloca i32, align 4
  %name.addr.i.i.i = alloca ptr, align 4
  %counterOrderId.addr.i.i.i = alloca i32, align 4
  %tmp.i.i.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %result.ptr.i1.i = alloca ptr, align 4
  %registerNo.addr.i2.i = alloca i32, align 4
  %spaceNo.addr.i3.i = alloca i32, align 4
  %range.addr.i4.i = alloca i32, align 4
  %index.addr.i5.i = alloca i32, align 4
  %name.addr.i6.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i7.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %registerNo.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %tmp.i.i = alloca %"class.hlsl::StructuredBuffer", align 4
  %this.addr.i10 = alloca ptr, align 4
  %Index.addr.i11 = alloca i32, align 4
  %this.addr.i7 = alloca ptr, align 4
  %Index.addr.i8 = alloca i32, align 4
  %v.addr.i = alloca float, align 4
  %this.addr.i4 = alloca ptr, align 4
  %Index.addr.i5 = alloca i32, align 4
  %this.addr.i1 = alloca ptr, align 4
  %Index.addr.i2 = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %id.addr.i = alloca <3 x i32>, align 16
  %lane.addr.i = alloca i32, align 4
  %word.i = alloca i32, align 4
  %local.i = alloca [3 x i32], align 4
  %picked.i = alloca i32, align 4
  %limit.i = alloca float, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL5Words, ptr %result.ptr.i.i, align 4, !noalias !4
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !4
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !4
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !4
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !4
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !4
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i10.i, align 4
  %this1.i11.i = load ptr, ptr %this.addr.i10.i, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %this1.i11.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !4
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !4
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !4
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !4
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !4
  %5 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", i32, 0, 0) %5, ptr %tmp.i.i, align 4, !noalias !4
  store ptr @_ZL5Words, ptr %this.addr.i8.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i9.i = load ptr, ptr %this.addr.i8.i, align 4
  %6 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i9.i, ptr %this.addr.i12.i, align 4
  store ptr %6, ptr %other.addr.i13.i, align 4
  %this1.i14.i = load ptr, ptr %this.addr.i12.i, align 4
  %7 = load ptr, ptr %other.addr.i13.i, align 4, !nonnull !7, !align !8
  %8 = load target("dx.RawBuffer", i32, 0, 0), ptr %7, align 4
  store target("dx.RawBuffer", i32, 0, 0) %8, ptr %this1.i14.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL4Even, ptr %result.ptr.i1.i, align 4, !noalias !9
  store i32 0, ptr %registerNo.addr.i2.i, align 4, !noalias !9
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !9
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !9
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !9
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !9
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !9
  store ptr %tmp.i7.i, ptr %this.addr.i17.i, align 4
  %this1.i18.i = load ptr, ptr %this.addr.i17.i, align 4
  store ptr %this1.i18.i, ptr %this.addr.i25.i, align 4
  %this1.i26.i = load ptr, ptr %this.addr.i25.i, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i26.i, align 4
  %9 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !9
  %10 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !9
  %11 = load i32, ptr %range.addr.i4.i, align 4, !noalias !9
  %12 = load i32, ptr %index.addr.i5.i, align 4, !noalias !9
  %13 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !9
  %14 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %10, i32 %9, i32 %11, i32 %12, ptr %13)
  store target("dx.RawBuffer", i32, 1, 0) %14, ptr %tmp.i7.i, align 4, !noalias !9
  %15 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i7.i, align 4, !noalias !9
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i7.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %15, ptr %__counter_handle.i.i, align 4, !noalias !9
  store ptr @_ZL4Even, ptr %this.addr.i22.i, align 4
  store ptr %tmp.i7.i, ptr %other.addr.i23.i, align 4
  %this1.i24.i = load ptr, ptr %this.addr.i22.i, align 4
  %16 = load ptr, ptr %other.addr.i23.i, align 4
  store ptr %this1.i24.i, ptr %this.addr.i29.i, align 4
  store ptr %16, ptr %other.addr.i30.i, align 4
  %this1.i31.i = load ptr, ptr %this.addr.i29.i, align 4
  %17 = load ptr, ptr %other.addr.i30.i, align 4, !nonnull !7, !align !8
  %18 = load target("dx.RawBuffer", i32, 1, 0), ptr %17, align 4
  store target("dx.RawBuffer", i32, 1, 0) %18, ptr %this1.i31.i, align 4
  %19 = load ptr, ptr %other.addr.i30.i, align 4, !nonnull !7, !align !8
  %__counter_handle.i32.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %19, i32 0, i32 1
  %20 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i32.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i31.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %20, ptr %__counter_handle3.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL3Odd, ptr %result.ptr.i.i.i, align 4, !noalias !12
  store i32 2, ptr %registerNo.addr.i.i.i, align 4, !noalias !12
  store i32 0, ptr %spaceNo.addr.i.i.i, align 4, !noalias !12
  store i32 1, ptr %range.addr.i.i.i, align 4, !noalias !12
  store i32 0, ptr %index.addr.i.i.i, align 4, !noalias !12
  store ptr @.str.4, ptr %name.addr.i.i.i, align 4, !noalias !12
  store i32 1, ptr %counterOrderId.addr.i.i.i, align 4, !noalias !12
  store ptr %tmp.i.i.i, ptr %this.addr.i15.i, align 4
  %this1.i16.i = load ptr, ptr %this.addr.i15.i, align 4
  store ptr %this1.i16.i, ptr %this.addr.i27.i, align 4
  %this1.i28.i = load ptr, ptr %this.addr.i27.i, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i28.i, align 4
  %21 = load i32, ptr %registerNo.addr.i.i.i, align 4, !noalias !12
  %22 = load i32, ptr %spaceNo.addr.i.i.i, align 4, !noalias !12
  %23 = load i32, ptr %range.addr.i.i.i, align 4, !noalias !12
  %24 = load i32, ptr %index.addr.i.i.i, align 4, !noalias !12
  %25 = load ptr, ptr %name.addr.i.i.i, align 4, !noalias !12
  %26 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %22, i32 %21, i32 %23, i32 %24, ptr %25)
  store target("dx.RawBuffer", i32, 1, 0) %26, ptr %tmp.i.i.i, align 4, !noalias !12
  %27 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i.i.i, align 4, !noalias !12
  %__counter_handle.i.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i.i.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %27, ptr %__counter_handle.i.i.i, align 4, !noalias !12
  store ptr @_ZL3Odd, ptr %this.addr.i19.i, align 4
  store ptr %tmp.i.i.i, ptr %other.addr.i20.i, align 4
  %this1.i21.i = load ptr, ptr %this.addr.i19.i, align 4
  %28 = load ptr, ptr %other.addr.i20.i, align 4
  store ptr %this1.i21.i, ptr %this.addr.i33.i, align 4
  store ptr %28, ptr %other.addr.i34.i, align 4
  %this1.i35.i = load ptr, ptr %this.addr.i33.i, align 4
  %29 = load ptr, ptr %other.addr.i34.i, align 4, !nonnull !7, !align !8
  %30 = load target("dx.RawBuffer", i32, 1, 0), ptr %29, align 4
  store target("dx.RawBuffer", i32, 1, 0) %30, ptr %this1.i35.i, align 4
  %31 = load ptr, ptr %other.addr.i34.i, align 4, !nonnull !7, !align !8
  %__counter_handle.i36.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %31, i32 0, i32 1
  %32 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i36.i, align 4
  %__counter_handle3.i37.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i35.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %32, ptr %__counter_handle3.i37.i, align 4
  %Limits.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Limits) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Limitsst(i32 0, i32 0, i32 1, i32 0, ptr @Limits.str)
  store target("dx.CBuffer", %__cblayout_Limits) %Limits.cb_h.i.i, ptr @Limits.cb, align 4
  %33 = call i32 @llvm.dx.thread.id(i32 0)
  %34 = insertelement <3 x i32> poison, i32 %33, i64 0
  %35 = call i32 @llvm.dx.thread.id(i32 1)
  %36 = insertelement <3 x i32> %34, i32 %35, i64 1
  %37 = call i32 @llvm.dx.thread.id(i32 2)
  %38 = insertelement <3 x i32> %36, i32 %37, i64 2
  %39 = call i32 @llvm.dx.flattened.thread.id.in.group()
  store <3 x i32> %38, ptr %id.addr.i, align 16
  store i32 %39, ptr %lane.addr.i, align 4
  %40 = load i32, ptr %lane.addr.i, align 4
  %mul.i = mul i32 %40, 3
  %41 = load i32, ptr %lane.addr.i, align 4
  %arrayidx.i = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Cache, i32 0, i32 %41
  store i32 %mul.i, ptr addrspace(3) %arrayidx.i, align 4
  call void @llvm.dx.group.memory.barrier.with.group.sync()
  %42 = load <3 x i32>, ptr %id.addr.i, align 16
  %43 = extractelement <3 x i32> %42, i32 0
  store ptr @_ZL5Words, ptr %this.addr.i4, align 4
  store i32 %43, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %44 = load target("dx.RawBuffer", i32, 0, 0), ptr %this1.i6, align 4
  %45 = load i32, ptr %Index.addr.i5, align 4
  %46 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %44, i32 %45)
  %47 = load i32, ptr %46, align 4
  store i32 %47, ptr %word.i, align 4
  %48 = load i32, ptr %word.i, align 4
  store i32 %48, ptr %local.i, align 4
  %arrayinit.element.i = getelementptr inbounds i32, ptr %local.i, i32 1
  %49 = load i32, ptr %word.i, align 4
  %shr.i = lshr i32 %49, 3
  store i32 %shr.i, ptr %arrayinit.element.i, align 4
  %arrayinit.element1.i = getelementptr inbounds i32, ptr %local.i, i32 2
  store i32 7, ptr %arrayinit.element1.i, align 4
  %50 = load i32, ptr %word.i, align 4
  %and.i = and i32 %50, 2
  %tobool.i = icmp ne i32 %and.i, 0
  br i1 %tobool.i, label %if.then.i, label %if.else.i

if.then.i:                                        ; preds = %entry
  %51 = load i32, ptr %word.i, align 4
  %rem.i = urem i32 %51, 3
  %arrayidx2.i = getelementptr inbounds nuw [3 x i32], ptr %local.i, i32 0, i32 %rem.i
  %52 = load i32, ptr %arrayidx2.i, align 4
  store i32 %52, ptr %picked.i, align 4
  br label %if.end.i

if.else.i:                                        ; preds = %entry
  %53 = load i32, ptr %word.i, align 4
  %and3.i = and i32 %53, 63
  store ptr @_ZL5Words, ptr %this.addr.i1, align 4
  store i32 %and3.i, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %54 = load target("dx.RawBuffer", i32, 0, 0), ptr %this1.i3, align 4
  %55 = load i32, ptr %Index.addr.i2, align 4
  %56 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %54, i32 %55)
  %57 = load i32, ptr %56, align 4
  store i32 %57, ptr %picked.i, align 4
  br label %if.end.i

if.end.i:                                         ; preds = %if.else.i, %if.then.i
  %58 = load i32, ptr %word.i, align 4
  %and5.i = and i32 %58, 16
  %tobool6.i = icmp ne i32 %and5.i, 0
  br i1 %tobool6.i, label %cond.true.i, label %cond.false.i

cond.true.i:                                      ; preds = %if.end.i
  %59 = load i32, ptr %word.i, align 4
  %and7.i = and i32 %59, 15
  %arrayidx8.i = getelementptr inbounds nuw [16 x i32], ptr addrspace(3) @Cache, i32 0, i32 %and7.i
  %60 = load i32, ptr addrspace(3) %arrayidx8.i, align 4
  br label %cond.end.i

cond.false.i:                                     ; preds = %if.end.i
  %61 = load i32, ptr %lane.addr.i, align 4
  %add.i = add i32 %61, 9
  store ptr @_ZL5Words, ptr %this.addr.i, align 4
  store i32 %add.i, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %62 = load target("dx.RawBuffer", i32, 0, 0), ptr %this1.i, align 4
  %63 = load i32, ptr %Index.addr.i, align 4
  %64 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %62, i32 %63)
  %65 = load i32, ptr %64, align 4
  br label %cond.end.i

cond.end.i:                                       ; preds = %cond.false.i, %cond.true.i
  %cond.i = phi i32 [ %60, %cond.true.i ], [ %65, %cond.false.i ]
  %66 = load i32, ptr %picked.i, align 4
  %add10.i = add i32 %66, %cond.i
  store i32 %add10.i, ptr %picked.i, align 4
  %67 = load i32, ptr %word.i, align 4
  %and11.i = and i32 %67, 4
  %tobool12.i = icmp ne i32 %and11.i, 0
  br i1 %tobool12.i, label %cond.true13.i, label %cond.false14.i

cond.true13.i:                                    ; preds = %cond.end.i
  %68 = load float, ptr addrspace(2) @Low, align 4
  br label %cond.end15.i

cond.false14.i:                                   ; preds = %cond.end.i
  %69 = load float, ptr addrspace(2) @High, align 4
  br label %cond.end15.i

cond.end15.i:                                     ; preds = %cond.false14.i, %cond.true13.i
  %cond16.i = phi reassoc nnan ninf nsz arcp afn float [ %68, %cond.true13.i ], [ %69, %cond.false14.i ]
  store float %cond16.i, ptr %limit.i, align 4
  %70 = load i32, ptr %word.i, align 4
  %and17.i = and i32 %70, 8
  %tobool18.i = icmp ne i32 %and17.i, 0
  br i1 %tobool18.i, label %cond.true19.i, label %cond.false22.i

cond.true19.i:                                    ; preds = %cond.end15.i
  %71 = load i32, ptr %lane.addr.i, align 4
  %rem20.i = urem i32 %71, 3
  %arrayidx21.i = getelementptr inbounds nuw [3 x <4 x float>], ptr addrspace(2) @Steps, i32 0, i32 %rem20.i
  %72 = load <4 x float>, ptr addrspace(2) %arrayidx21.i, align 16
  %73 = extractelement <4 x float> %72, i32 1
  br label %cond.end24.i

cond.false22.i:                                   ; preds = %cond.end15.i
  %74 = load <4 x float>, ptr addrspace(2) getelementptr inbounds ([3 x <4 x float>], ptr addrspace(2) @Steps, i32 0, i32 1), align 16
  %75 = load i32, ptr %lane.addr.i, align 4
  %and23.i = and i32 %75, 3
  %vecext.i = extractelement <4 x float> %74, i32 %and23.i
  br label %cond.end24.i

cond.end24.i:                                     ; preds = %cond.false22.i, %cond.true19.i
  %cond25.i = phi reassoc nnan ninf nsz arcp afn float [ %73, %cond.true19.i ], [ %vecext.i, %cond.false22.i ]
  %76 = load float, ptr %limit.i, align 4
  %add26.i = fadd reassoc nnan ninf nsz arcp afn float %76, %cond25.i
  store float %add26.i, ptr %limit.i, align 4
  %77 = load float, ptr %limit.i, align 4
  store float %77, ptr %v.addr.i, align 4
  %78 = load i32, ptr %v.addr.i, align 4
  %shr28.i = lshr i32 %78, 12
  %79 = load i32, ptr %picked.i, align 4
  %add29.i = add i32 %79, %shr28.i
  store i32 %add29.i, ptr %picked.i, align 4
  %80 = load i32, ptr %word.i, align 4
  %and30.i = and i32 %80, 1
  %tobool31.i = icmp ne i32 %and30.i, 0
  br i1 %tobool31.i, label %if.then32.i, label %if.else34.i

if.then32.i:                                      ; preds = %cond.end24.i
  %81 = load i32, ptr %picked.i, align 4
  %82 = load <3 x i32>, ptr %id.addr.i, align 16
  %83 = extractelement <3 x i32> %82, i32 0
  store ptr @_ZL3Odd, ptr %this.addr.i7, align 4
  store i32 %83, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %84 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i9, align 4
  %85 = load i32, ptr %Index.addr.i8, align 4
  %86 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %84, i32 %85)
  store i32 %81, ptr %86, align 4
  br label %_Z4mainDv3_jj.exit

if.else34.i:                                      ; preds = %cond.end24.i
  %87 = load i32, ptr %picked.i, align 4
  %88 = load <3 x i32>, ptr %id.addr.i, align 16
  %89 = extractelement <3 x i32> %88, i32 0
  %mul35.i = mul i32 %89, 2
  store ptr @_ZL4Even, ptr %this.addr.i10, align 4
  store i32 %mul35.i, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %90 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i12, align 4
  %91 = load i32, ptr %Index.addr.i11, align 4
  %92 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %90, i32 %91)
  store i32 %87, ptr %92, align 4
  br label %_Z4mainDv3_jj.exit

_Z4mainDv3_jj.exit:                               ; preds = %if.then32.i, %if.else34.i
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.flattened.thread.id.in.group() #2

; Function Attrs: convergent nocallback nofree nosync nounwind willreturn
declare void @llvm.dx.group.memory.barrier.with.group.sync() #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="16,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { convergent nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{ptr @Limits.cb, ptr addrspace(2) @Low, ptr addrspace(2) @High, ptr addrspace(2) @Steps}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc: %agg.result"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
