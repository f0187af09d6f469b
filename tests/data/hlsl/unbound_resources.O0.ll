; ModuleID = 'unbound_resources.hlsl'
source_filename = "unbound_resources.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.0-pc-shadermodel6.0-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", i32, 0, 0) }
%"class.hlsl::Buffer" = type { target("dx.TypedBuffer", <2 x float>, 0, 0, 0) }
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%"class.hlsl::RWBuffer" = type { target("dx.TypedBuffer", <2 x float>, 1, 0, 0) }
%__cblayout_Settings = type <{ float }>

@_ZL5Words = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [6 x i8] c"Words\00", align 1
@_ZL5Pairs = internal global %"class.hlsl::Buffer" poison, align 4
@.str.2 = private unnamed_addr constant [6 x i8] c"Pairs\00", align 1
@_ZL5Found = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"Found\00", align 1
@_ZL6Scaled = internal global %"class.hlsl::RWBuffer" poison, align 4
@.str.6 = private unnamed_addr constant [7 x i8] c"Scaled\00", align 1
@Settings.cb = global target("dx.CBuffer", %__cblayout_Settings) poison
@Scale = external hidden addrspace(2) global float, align 4
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden noundef i32 @_Z6searchN4hlsl16StructuredBufferIjEEj(ptr dead_on_return noundef %table, i32 noundef %key) #1 {
entry:
  %this.addr.i5 = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %numStructs.addr.i = alloca ptr, align 4
  %stride.addr.i = alloca ptr, align 4
  %table.indirect_addr = alloca ptr, align 4
  %key.addr = alloca i32, align 4
  %count = alloca i32, align 4
  %stride = alloca i32, align 4
  %tmp = alloca i32, align 4
  %tmp1 = alloca i32, align 4
  %low = alloca i32, align 4
  %high = alloca i32, align 4
  %middle = alloca i32, align 4
  store ptr %table, ptr %table.indirect_addr, align 4
  store i32 %key, ptr %key.addr, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  call void @llvm.experimental.noalias.scope.decl(metadata !7)
  store ptr %table, ptr %this.addr.i, align 4, !noalias !9
  store ptr %tmp, ptr %numStructs.addr.i, align 4, !noalias !9
  store ptr %tmp1, ptr %stride.addr.i, align 4, !noalias !9
  %this1.i = load ptr, ptr %this.addr.i, align 4, !noalias !9
  %0 = load target("dx.RawBuffer", i32, 0, 0), ptr %this1.i, align 4
  %1 = load ptr, ptr %numStructs.addr.i, align 4, !noalias !9, !nonnull !10, !align !11
  %2 = call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %0)
  store i32 %2, ptr %1, align 4
  %3 = load ptr, ptr %stride.addr.i, align 4, !noalias !9, !nonnull !10, !align !11
  store i32 4, ptr %3, align 4
  %4 = load i32, ptr %tmp, align 4
  store i32 %4, ptr %count, align 4
  %5 = load i32, ptr %tmp1, align 4
  store i32 %5, ptr %stride, align 4
  store i32 0, ptr %low, align 4
  %6 = load i32, ptr %count, align 4
  store i32 %6, ptr %high, align 4
  br label %while.cond

while.cond:                                       ; preds = %if.end, %entry
  %7 = load i32, ptr %low, align 4
  %8 = load i32, ptr %high, align 4
  %cmp = icmp ult i32 %7, %8
  br i1 %cmp, label %while.body, label %while.end

while.body:                                       ; preds = %while.cond
  %9 = load i32, ptr %low, align 4
  %10 = load i32, ptr %high, align 4
  %add = add i32 %9, %10
  %div = udiv i32 %add, 2
  store i32 %div, ptr %middle, align 4
  %11 = load i32, ptr %middle, align 4
  store ptr %table, ptr %this.addr.i5, align 4
  store i32 %11, ptr %Index.addr.i, align 4
  %this1.i6 = load ptr, ptr %this.addr.i5, align 4
  %12 = load target("dx.RawBuffer", i32, 0, 0), ptr %this1.i6, align 4
  %13 = load i32, ptr %Index.addr.i, align 4
  %14 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %12, i32 %13)
  %15 = load i32, ptr %14, align 4
  %16 = load i32, ptr %key.addr, align 4
  %cmp2 = icmp ult i32 %15, %16
  br i1 %cmp2, label %if.then, label %if.else

if.then:                                          ; preds = %while.body
  %17 = load i32, ptr %middle, align 4
  %add3 = add i32 %17, 1
  store i32 %add3, ptr %low, align 4
  br label %if.end

if.else:                                          ; preds = %while.body
  %18 = load i32, ptr %middle, align 4
  store i32 %18, ptr %high, align 4
  br label %if.end

if.end:                                           ; preds = %if.else, %if.then
  br label %while.cond, !llvm.loop !12

while.end:                                        ; preds = %while.cond
  %19 = load i32, ptr %low, align 4
  %20 = load i32, ptr %stride, align 4
  %add4 = add i32 %19, %20
  ret i32 %add4
}

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z3putN4hlsl18RWStructuredBufferIjEEjj(ptr dead_on_return noundef %target, i32 noundef %at, i32 noundef %value) #1 {
entry:
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %target.indirect_addr = alloca ptr, align 4
  %at.addr = alloca i32, align 4
  %value.addr = alloca i32, align 4
  store ptr %target, ptr %target.indirect_addr, align 4
  store i32 %at, ptr %at.addr, align 4
  store i32 %value, ptr %value.addr, align 4
  %0 = load i32, ptr %value.addr, align 4
  %1 = load i32, ptr %at.addr, align 4
  store ptr %target, ptr %this.addr.i, align 4
  store i32 %1, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %2 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i, align 4
  %3 = load i32, ptr %Index.addr.i, align 4
  %4 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %2, i32 %3)
  store i32 %0, ptr %4, align 4
  ret void
}

; Function Attrs: convergent noinline norecurse optnone
define void @main() #2 {
entry:
  %this.addr.i57.i = alloca ptr, align 4
  %other.addr.i58.i = alloca ptr, align 4
  %this.addr.i53.i = alloca ptr, align 4
  %other.addr.i54.i = alloca ptr, align 4
  %this.addr.i50.i = alloca ptr, align 4
  %other.addr.i51.i = alloca ptr, align 4
  %this.addr.i48.i = alloca ptr, align 4
  %this.addr.i45.i = alloca ptr, align 4
  %other.addr.i46.i = alloca ptr, align 4
  %this.addr.i43.i = alloca ptr, align 4
  %this.addr.i41.i = alloca ptr, align 4
  %this.addr.i39.i = alloca ptr, align 4
  %this.addr.i36.i = alloca ptr, align 4
  %other.addr.i37.i = alloca ptr, align 4
  %this.addr.i34.i = alloca ptr, align 4
  %this.addr.i31.i = alloca ptr, align 4
  %other.addr.i32.i = alloca ptr, align 4
  %this.addr.i29.i = alloca ptr, align 4
  %this.addr.i27.i = alloca ptr, align 4
  %this.addr.i25.i = alloca ptr, align 4
  %this.addr.i22.i = alloca ptr, align 4
  %other.addr.i23.i = alloca ptr, align 4
  %this.addr.i.i20 = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %result.ptr.i15.i = alloca ptr, align 4
  %orderId.addr.i16.i = alloca i32, align 4
  %spaceNo.addr.i17.i = alloca i32, align 4
  %range.addr.i18.i = alloca i32, align 4
  %index.addr.i19.i = alloca i32, align 4
  %name.addr.i20.i = alloca ptr, align 4
  %tmp.i21.i = alloca %"class.hlsl::RWBuffer", align 4
  %result.ptr.i8.i = alloca ptr, align 4
  %orderId.addr.i9.i = alloca i32, align 4
  %spaceNo.addr.i10.i = alloca i32, align 4
  %range.addr.i11.i = alloca i32, align 4
  %index.addr.i12.i = alloca i32, align 4
  %name.addr.i13.i = alloca ptr, align 4
  %counterOrderId.addr.i.i = alloca i32, align 4
  %tmp.i14.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %result.ptr.i1.i = alloca ptr, align 4
  %orderId.addr.i2.i = alloca i32, align 4
  %spaceNo.addr.i3.i = alloca i32, align 4
  %range.addr.i4.i = alloca i32, align 4
  %index.addr.i5.i = alloca i32, align 4
  %name.addr.i6.i = alloca ptr, align 4
  %tmp.i7.i = alloca %"class.hlsl::Buffer", align 4
  %result.ptr.i.i = alloca ptr, align 4
  %orderId.addr.i.i = alloca i32, align 4
  %spaceNo.addr.i.i = alloca i32, align 4
  %range.addr.i.i = alloca i32, align 4
  %index.addr.i.i = alloca i32, align 4
  %name.addr.i.i = alloca ptr, align 4
  %tmp.i.i21 = alloca %"class.hlsl::StructuredBuffer", align 4
  %this.addr.i17 = alloca ptr, align 4
  %other.addr.i18 = alloca ptr, align 4
  %this.addr.i14 = alloca ptr, align 4
  %other.addr.i15 = alloca ptr, align 4
  %this.addr.i11 = alloca ptr, align 4
  %Index.addr.i12 = alloca i32, align 4
  %this.addr.i8 = alloca ptr, align 4
  %Index.addr.i9 = alloca i32, align 4
  %this.addr.i6 = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %this.addr.i4 = alloca ptr, align 4
  %dim.addr.i = alloca ptr, align 4
  %this.addr.i1 = alloca ptr, align 4
  %other.addr.i2 = alloca ptr, align 4
  %this.addr.i = alloca ptr, align 4
  %other.addr.i = alloca ptr, align 4
  %this.addr.i16.i = alloca ptr, align 4
  %Index.addr.i17.i = alloca i32, align 4
  %target.indirect_addr.i.i = alloca ptr, align 4
  %at.addr.i.i = alloca i32, align 4
  %value.addr.i.i = alloca i32, align 4
  %this.addr.i14.i = alloca ptr, align 4
  %Index.addr.i.i = alloca i32, align 4
  %this.addr.i.i = alloca ptr, align 4
  %numStructs.addr.i.i = alloca ptr, align 4
  %stride.addr.i.i = alloca ptr, align 4
  %table.indirect_addr.i.i = alloca ptr, align 4
  %key.addr.i.i = alloca i32, align 4
  %count.i.i = alloca i32, align 4
  %stride.i.i = alloca i32, align 4
  %tmp.i.i = alloca i32, align 4
  %tmp1.i.i = alloca i32, align 4
  %low.i.i = alloca i32, align 4
  %high.i.i = alloca i32, align 4
  %middle.i.i = alloca i32, align 4
  %id.addr.i = alloca <3 x i32>, align 16
  %at.i = alloca i32, align 4
  %agg.tmp.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %agg.tmp3.i = alloca %"class.hlsl::StructuredBuffer", align 4
  %pairs.i = alloca i32, align 4
  %tmp.i = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  store ptr @_ZL5Words, ptr %result.ptr.i.i, align 4, !noalias !14
  store i32 0, ptr %orderId.addr.i.i, align 4, !noalias !14
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !14
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !14
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !14
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !14
  store ptr %tmp.i.i21, ptr %this.addr.i25.i, align 4
  %this1.i26.i = load ptr, ptr %this.addr.i25.i, align 4
  store ptr %this1.i26.i, ptr %this.addr.i27.i, align 4
  %this1.i28.i = load ptr, ptr %this.addr.i27.i, align 4
  store target("dx.RawBuffer", i32, 0, 0) poison, ptr %this1.i28.i, align 4
  %0 = load i32, ptr %orderId.addr.i.i, align 4, !noalias !14
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !14
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !14
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !14
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !14
  %5 = call target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_0_0t(i32 %0, i32 %1, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", i32, 0, 0) %5, ptr %tmp.i.i21, align 4, !noalias !14
  store ptr @_ZL5Words, ptr %this.addr.i22.i, align 4
  store ptr %tmp.i.i21, ptr %other.addr.i23.i, align 4
  %this1.i24.i = load ptr, ptr %this.addr.i22.i, align 4
  %6 = load ptr, ptr %other.addr.i23.i, align 4
  store ptr %this1.i24.i, ptr %this.addr.i57.i, align 4
  store ptr %6, ptr %other.addr.i58.i, align 4
  %this1.i59.i = load ptr, ptr %this.addr.i57.i, align 4
  %7 = load ptr, ptr %other.addr.i58.i, align 4, !nonnull !10, !align !11
  %8 = load target("dx.RawBuffer", i32, 0, 0), ptr %7, align 4
  store target("dx.RawBuffer", i32, 0, 0) %8, ptr %this1.i59.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !17)
  store ptr @_ZL5Pairs, ptr %result.ptr.i1.i, align 4, !noalias !17
  store i32 1, ptr %orderId.addr.i2.i, align 4, !noalias !17
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !17
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !17
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !17
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !17
  store ptr %tmp.i7.i, ptr %this.addr.i29.i, align 4
  %this1.i30.i = load ptr, ptr %this.addr.i29.i, align 4
  store ptr %this1.i30.i, ptr %this.addr.i34.i, align 4
  %this1.i35.i = load ptr, ptr %this.addr.i34.i, align 4
  store target("dx.TypedBuffer", <2 x float>, 0, 0, 0) poison, ptr %this1.i35.i, align 4
  %9 = load i32, ptr %orderId.addr.i2.i, align 4, !noalias !17
  %10 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !17
  %11 = load i32, ptr %range.addr.i4.i, align 4, !noalias !17
  %12 = load i32, ptr %index.addr.i5.i, align 4, !noalias !17
  %13 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !17
  %14 = call target("dx.TypedBuffer", <2 x float>, 0, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_0_0_0t(i32 %9, i32 %10, i32 %11, i32 %12, ptr %13)
  store target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %14, ptr %tmp.i7.i, align 4, !noalias !17
  store ptr @_ZL5Pairs, ptr %this.addr.i31.i, align 4
  store ptr %tmp.i7.i, ptr %other.addr.i32.i, align 4
  %this1.i33.i = load ptr, ptr %this.addr.i31.i, align 4
  %15 = load ptr, ptr %other.addr.i32.i, align 4
  store ptr %this1.i33.i, ptr %this.addr.i36.i, align 4
  store ptr %15, ptr %other.addr.i37.i, align 4
  %this1.i38.i = load ptr, ptr %this.addr.i36.i, align 4
  %16 = load ptr, ptr %other.addr.i37.i, align 4, !nonnull !10, !align !11
  %17 = load target("dx.TypedBuffer", <2 x float>, 0, 0, 0), ptr %16, align 4
  store target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %17, ptr %this1.i38.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !20)
  store ptr @_ZL5Found, ptr %result.ptr.i8.i, align 4, !noalias !20
  store i32 2, ptr %orderId.addr.i9.i, align 4, !noalias !20
  store i32 0, ptr %spaceNo.addr.i10.i, align 4, !noalias !20
  store i32 1, ptr %range.addr.i11.i, align 4, !noalias !20
  store i32 0, ptr %index.addr.i12.i, align 4, !noalias !20
  store ptr @.str.4, ptr %name.addr.i13.i, align 4, !noalias !20
  store i32 3, ptr %counterOrderId.addr.i.i, align 4, !noalias !20
  store ptr %tmp.i14.i, ptr %this.addr.i39.i, align 4
  %this1.i40.i = load ptr, ptr %this.addr.i39.i, align 4
  store ptr %this1.i40.i, ptr %this.addr.i41.i, align 4
  %this1.i42.i = load ptr, ptr %this.addr.i41.i, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i42.i, align 4
  %18 = load i32, ptr %orderId.addr.i9.i, align 4, !noalias !20
  %19 = load i32, ptr %spaceNo.addr.i10.i, align 4, !noalias !20
  %20 = load i32, ptr %range.addr.i11.i, align 4, !noalias !20
  %21 = load i32, ptr %index.addr.i12.i, align 4, !noalias !20
  %22 = load ptr, ptr %name.addr.i13.i, align 4, !noalias !20
  %23 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32 %18, i32 %19, i32 %20, i32 %21, ptr %22)
  store target("dx.RawBuffer", i32, 1, 0) %23, ptr %tmp.i14.i, align 4, !noalias !20
  %24 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i14.i, align 4, !noalias !20
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i14.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %24, ptr %__counter_handle.i.i, align 4, !noalias !20
  store ptr @_ZL5Found, ptr %this.addr.i.i20, align 4
  store ptr %tmp.i14.i, ptr %other.addr.i.i, align 4
  %this1.i.i22 = load ptr, ptr %this.addr.i.i20, align 4
  %25 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i.i22, ptr %this.addr.i53.i, align 4
  store ptr %25, ptr %other.addr.i54.i, align 4
  %this1.i55.i = load ptr, ptr %this.addr.i53.i, align 4
  %26 = load ptr, ptr %other.addr.i54.i, align 4, !nonnull !10, !align !11
  %27 = load target("dx.RawBuffer", i32, 1, 0), ptr %26, align 4
  store target("dx.RawBuffer", i32, 1, 0) %27, ptr %this1.i55.i, align 4
  %28 = load ptr, ptr %other.addr.i54.i, align 4, !nonnull !10, !align !11
  %__counter_handle.i56.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %28, i32 0, i32 1
  %29 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i56.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i55.i, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %29, ptr %__counter_handle3.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !23)
  store ptr @_ZL6Scaled, ptr %result.ptr.i15.i, align 4, !noalias !23
  store i32 4, ptr %orderId.addr.i16.i, align 4, !noalias !23
  store i32 0, ptr %spaceNo.addr.i17.i, align 4, !noalias !23
  store i32 1, ptr %range.addr.i18.i, align 4, !noalias !23
  store i32 0, ptr %index.addr.i19.i, align 4, !noalias !23
  store ptr @.str.6, ptr %name.addr.i20.i, align 4, !noalias !23
  store ptr %tmp.i21.i, ptr %this.addr.i43.i, align 4
  %this1.i44.i = load ptr, ptr %this.addr.i43.i, align 4
  store ptr %this1.i44.i, ptr %this.addr.i48.i, align 4
  %this1.i49.i = load ptr, ptr %this.addr.i48.i, align 4
  store target("dx.TypedBuffer", <2 x float>, 1, 0, 0) poison, ptr %this1.i49.i, align 4
  %30 = load i32, ptr %orderId.addr.i16.i, align 4, !noalias !23
  %31 = load i32, ptr %spaceNo.addr.i17.i, align 4, !noalias !23
  %32 = load i32, ptr %range.addr.i18.i, align 4, !noalias !23
  %33 = load i32, ptr %index.addr.i19.i, align 4, !noalias !23
  %34 = load ptr, ptr %name.addr.i20.i, align 4, !noalias !23
  %35 = call target("dx.TypedBuffer", <2 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_1_0_0t(i32 %30, i32 %31, i32 %32, i32 %33, ptr %34)
  store target("dx.TypedBuffer", <2 x float>, 1, 0, 0) %35, ptr %tmp.i21.i, align 4, !noalias !23
  store ptr @_ZL6Scaled, ptr %this.addr.i45.i, align 4
  store ptr %tmp.i21.i, ptr %other.addr.i46.i, align 4
  %this1.i47.i = load ptr, ptr %this.addr.i45.i, align 4
  %36 = load ptr, ptr %other.addr.i46.i, align 4
  store ptr %this1.i47.i, ptr %this.addr.i50.i, align 4
  store ptr %36, ptr %other.addr.i51.i, align 4
  %this1.i52.i = load ptr, ptr %this.addr.i50.i, align 4
  %37 = load ptr, ptr %other.addr.i51.i, align 4, !nonnull !10, !align !11
  %38 = load target("dx.TypedBuffer", <2 x float>, 1, 0, 0), ptr %37, align 4
  store target("dx.TypedBuffer", <2 x float>, 1, 0, 0) %38, ptr %this1.i52.i, align 4
  %Settings.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefromimplicitbinding.tdx.CBuffer_s___cblayout_Settingsst(i32 5, i32 0, i32 1, i32 0, ptr @Settings.str)
  store target("dx.CBuffer", %__cblayout_Settings) %Settings.cb_h.i.i, ptr @Settings.cb, align 4
  %39 = call i32 @llvm.dx.thread.id(i32 0)
  %40 = insertelement <3 x i32> poison, i32 %39, i64 0
  %41 = call i32 @llvm.dx.thread.id(i32 1)
  %42 = insertelement <3 x i32> %40, i32 %41, i64 1
  %43 = call i32 @llvm.dx.thread.id(i32 2)
  %44 = insertelement <3 x i32> %42, i32 %43, i64 2
  store <3 x i32> %44, ptr %id.addr.i, align 16
  %45 = load <3 x i32>, ptr %id.addr.i, align 16
  %46 = extractelement <3 x i32> %45, i32 0
  %47 = load <3 x i32>, ptr %id.addr.i, align 16
  %48 = extractelement <3 x i32> %47, i32 1
  %mul.i = mul i32 %48, 8
  %add.i = add i32 %46, %mul.i
  %49 = load <3 x i32>, ptr %id.addr.i, align 16
  %50 = extractelement <3 x i32> %49, i32 2
  %mul1.i = mul i32 %50, 16
  %add2.i = add i32 %add.i, %mul1.i
  store i32 %add2.i, ptr %at.i, align 4
  store ptr %agg.tmp.i, ptr %this.addr.i, align 4
  store ptr @_ZL5Found, ptr %other.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %51 = load ptr, ptr %other.addr.i, align 4
  store ptr %this1.i, ptr %this.addr.i14, align 4
  store ptr %51, ptr %other.addr.i15, align 4
  %this1.i16 = load ptr, ptr %this.addr.i14, align 4
  %52 = load ptr, ptr %other.addr.i15, align 4, !nonnull !10, !align !11
  %53 = load target("dx.RawBuffer", i32, 1, 0), ptr %52, align 4
  store target("dx.RawBuffer", i32, 1, 0) %53, ptr %this1.i16, align 4
  %54 = load ptr, ptr %other.addr.i15, align 4, !nonnull !10, !align !11
  %__counter_handle.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %54, i32 0, i32 1
  %55 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i, align 4
  %__counter_handle3.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i16, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %55, ptr %__counter_handle3.i, align 4
  %56 = load i32, ptr %at.i, align 4
  store ptr %agg.tmp3.i, ptr %this.addr.i1, align 4
  store ptr @_ZL5Words, ptr %other.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %57 = load ptr, ptr %other.addr.i2, align 4
  store ptr %this1.i3, ptr %this.addr.i17, align 4
  store ptr %57, ptr %other.addr.i18, align 4
  %this1.i19 = load ptr, ptr %this.addr.i17, align 4
  %58 = load ptr, ptr %other.addr.i18, align 4, !nonnull !10, !align !11
  %59 = load target("dx.RawBuffer", i32, 0, 0), ptr %58, align 4
  store target("dx.RawBuffer", i32, 0, 0) %59, ptr %this1.i19, align 4
  %60 = load i32, ptr %at.i, align 4
  %mul4.i = mul i32 %60, 2000
  store ptr %agg.tmp3.i, ptr %table.indirect_addr.i.i, align 4
  store i32 %mul4.i, ptr %key.addr.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !26)
  call void @llvm.experimental.noalias.scope.decl(metadata !29)
  store ptr %agg.tmp3.i, ptr %this.addr.i.i, align 4, !noalias !31
  store ptr %tmp.i.i, ptr %numStructs.addr.i.i, align 4, !noalias !31
  store ptr %tmp1.i.i, ptr %stride.addr.i.i, align 4, !noalias !31
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4, !noalias !31
  %61 = load target("dx.RawBuffer", i32, 0, 0), ptr %this1.i.i, align 4
  %62 = load ptr, ptr %numStructs.addr.i.i, align 4, !noalias !31, !nonnull !10, !align !11
  %63 = call i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %61)
  store i32 %63, ptr %62, align 4
  %64 = load ptr, ptr %stride.addr.i.i, align 4, !noalias !31, !nonnull !10, !align !11
  store i32 4, ptr %64, align 4
  %65 = load i32, ptr %tmp.i.i, align 4
  store i32 %65, ptr %count.i.i, align 4
  %66 = load i32, ptr %tmp1.i.i, align 4
  store i32 %66, ptr %stride.i.i, align 4
  store i32 0, ptr %low.i.i, align 4
  %67 = load i32, ptr %count.i.i, align 4
  store i32 %67, ptr %high.i.i, align 4
  br label %while.cond.i.i

while.cond.i.i:                                   ; preds = %if.end.i.i, %entry
  %68 = load i32, ptr %low.i.i, align 4
  %69 = load i32, ptr %high.i.i, align 4
  %cmp.i.i = icmp ult i32 %68, %69
  br i1 %cmp.i.i, label %while.body.i.i, label %_Z4mainDv3_j.exit

while.body.i.i:                                   ; preds = %while.cond.i.i
  %70 = load i32, ptr %low.i.i, align 4
  %71 = load i32, ptr %high.i.i, align 4
  %add.i.i = add i32 %70, %71
  %div.i.i = udiv i32 %add.i.i, 2
  store i32 %div.i.i, ptr %middle.i.i, align 4
  %72 = load i32, ptr %middle.i.i, align 4
  store ptr %agg.tmp3.i, ptr %this.addr.i14.i, align 4
  store i32 %72, ptr %Index.addr.i.i, align 4
  %this1.i15.i = load ptr, ptr %this.addr.i14.i, align 4
  %73 = load target("dx.RawBuffer", i32, 0, 0), ptr %this1.i15.i, align 4
  %74 = load i32, ptr %Index.addr.i.i, align 4
  %75 = call ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0) %73, i32 %74)
  %76 = load i32, ptr %75, align 4
  %77 = load i32, ptr %key.addr.i.i, align 4
  %cmp2.i.i = icmp ult i32 %76, %77
  br i1 %cmp2.i.i, label %if.then.i.i, label %if.else.i.i

if.then.i.i:                                      ; preds = %while.body.i.i
  %78 = load i32, ptr %middle.i.i, align 4
  %add3.i.i = add i32 %78, 1
  store i32 %add3.i.i, ptr %low.i.i, align 4
  br label %if.end.i.i

if.else.i.i:                                      ; preds = %while.body.i.i
  %79 = load i32, ptr %middle.i.i, align 4
  store i32 %79, ptr %high.i.i, align 4
  br label %if.end.i.i

if.end.i.i:                                       ; preds = %if.else.i.i, %if.then.i.i
  br label %while.cond.i.i, !llvm.loop !12

_Z4mainDv3_j.exit:                                ; preds = %while.cond.i.i
  %80 = load i32, ptr %low.i.i, align 4
  %81 = load i32, ptr %stride.i.i, align 4
  %add4.i.i = add i32 %80, %81
  store ptr %agg.tmp.i, ptr %target.indirect_addr.i.i, align 4
  store i32 %56, ptr %at.addr.i.i, align 4
  store i32 %add4.i.i, ptr %value.addr.i.i, align 4
  %82 = load i32, ptr %value.addr.i.i, align 4
  %83 = load i32, ptr %at.addr.i.i, align 4
  store ptr %agg.tmp.i, ptr %this.addr.i16.i, align 4
  store i32 %83, ptr %Index.addr.i17.i, align 4
  %this1.i18.i = load ptr, ptr %this.addr.i16.i, align 4
  %84 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i18.i, align 4
  %85 = load i32, ptr %Index.addr.i17.i, align 4
  %86 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %84, i32 %85)
  store i32 %82, ptr %86, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !32)
  store ptr @_ZL5Pairs, ptr %this.addr.i4, align 4, !noalias !32
  store ptr %tmp.i, ptr %dim.addr.i, align 4, !noalias !32
  %this1.i5 = load ptr, ptr %this.addr.i4, align 4, !noalias !32
  %87 = load target("dx.TypedBuffer", <2 x float>, 0, 0, 0), ptr %this1.i5, align 4
  %88 = load ptr, ptr %dim.addr.i, align 4, !noalias !32, !nonnull !10, !align !11
  %89 = call i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %87)
  store i32 %89, ptr %88, align 4
  %90 = load i32, ptr %tmp.i, align 4
  store i32 %90, ptr %pairs.i, align 4
  %91 = load i32, ptr %at.i, align 4
  store ptr @_ZL5Pairs, ptr %this.addr.i6, align 4
  store i32 %91, ptr %Index.addr.i, align 4
  %this1.i7 = load ptr, ptr %this.addr.i6, align 4
  %92 = load target("dx.TypedBuffer", <2 x float>, 0, 0, 0), ptr %this1.i7, align 4
  %93 = load i32, ptr %Index.addr.i, align 4
  %94 = call ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %92, i32 %93)
  %95 = load <2 x float>, ptr %94, align 8
  %96 = load float, ptr addrspace(2) @Scale, align 4
  %splat.splatinsert.i = insertelement <2 x float> poison, float %96, i64 0
  %splat.splat.i = shufflevector <2 x float> %splat.splatinsert.i, <2 x float> poison, <2 x i32> zeroinitializer
  %mul6.i = fmul reassoc nnan ninf nsz arcp afn <2 x float> %95, %splat.splat.i
  %97 = load i32, ptr %pairs.i, align 4
  %98 = load i32, ptr %at.i, align 4
  %add7.i = add i32 %97, %98
  store ptr @_ZL5Pairs, ptr %this.addr.i8, align 4
  store i32 %add7.i, ptr %Index.addr.i9, align 4
  %this1.i10 = load ptr, ptr %this.addr.i8, align 4
  %99 = load target("dx.TypedBuffer", <2 x float>, 0, 0, 0), ptr %this1.i10, align 4
  %100 = load i32, ptr %Index.addr.i9, align 4
  %101 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0) %99, i32 %100)
  %102 = load <2 x float>, ptr %101, align 8
  %add9.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %mul6.i, %102
  %103 = load i32, ptr %pairs.i, align 4
  %conv.i = uitofp i32 %103 to float
  %splat.splatinsert10.i = insertelement <2 x float> poison, float %conv.i, i64 0
  %splat.splat11.i = shufflevector <2 x float> %splat.splatinsert10.i, <2 x float> poison, <2 x i32> zeroinitializer
  %add12.i = fadd reassoc nnan ninf nsz arcp afn <2 x float> %add9.i, %splat.splat11.i
  %104 = load i32, ptr %at.i, align 4
  store ptr @_ZL6Scaled, ptr %this.addr.i11, align 4
  store i32 %104, ptr %Index.addr.i12, align 4
  %this1.i13 = load ptr, ptr %this.addr.i11, align 4
  %105 = load target("dx.TypedBuffer", <2 x float>, 1, 0, 0), ptr %this1.i13, align 4
  %106 = load i32, ptr %Index.addr.i12, align 4
  %107 = call noundef nonnull align 8 dereferenceable(8) ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_1_0_0t(target("dx.TypedBuffer", <2 x float>, 1, 0, 0) %105, i32 %106)
  store <2 x float> %add12.i, ptr %107, align 8
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x float>, 0, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_0_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.TypedBuffer", <2 x float>, 1, 0, 0) @llvm.dx.resource.handlefromimplicitbinding.tdx.TypedBuffer_v2f32_1_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0)) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_0_0t(target("dx.RawBuffer", i32, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(read)
declare i32 @llvm.dx.resource.getdimensions.x.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0)) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_1_0_0t(target("dx.TypedBuffer", <2 x float>, 1, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.TypedBuffer_v2f32_0_0_0t(target("dx.TypedBuffer", <2 x float>, 0, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { convergent noinline norecurse optnone "hlsl.numthreads"="4,2,2" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(read) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{ptr @Settings.cb, ptr addrspace(2) @Scale}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %numStructs"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_"}
!7 = !{!8}
!8 = distinct !{!8, !6, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %stride"}
!9 = !{!5, !8}
!10 = !{}
!11 = !{i64 4}
!12 = distinct !{!12, !13}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"_ZN4hlsl16StructuredBufferIjE27__createFromImplicitBindingEjjijPKc: %agg.result"}
!16 = distinct !{!16, !"_ZN4hlsl16StructuredBufferIjE27__createFromImplicitBindingEjjijPKc"}
!17 = !{!18}
!18 = distinct !{!18, !19, !"_ZN4hlsl6BufferIDv2_fE27__createFromImplicitBindingEjjijPKc: %agg.result"}
!19 = distinct !{!19, !"_ZN4hlsl6BufferIDv2_fE27__createFromImplicitBindingEjjijPKc"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"_ZN4hlsl18RWStructuredBufferIjE46__createFromImplicitBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!22 = distinct !{!22, !"_ZN4hlsl18RWStructuredBufferIjE46__createFromImplicitBindingWithImplicitCounterEjjijPKcj"}
!23 = !{!24}
!24 = distinct !{!24, !25, !"_ZN4hlsl8RWBufferIDv2_fE27__createFromImplicitBindingEjjijPKc: %agg.result"}
!25 = distinct !{!25, !"_ZN4hlsl8RWBufferIDv2_fE27__createFromImplicitBindingEjjijPKc"}
!26 = !{!27}
!27 = distinct !{!27, !28, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %numStructs"}
!28 = distinct !{!28, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_"}
!29 = !{!30}
!30 = distinct !{!30, !28, !"_ZN4hlsl16StructuredBufferIjE13GetDimensionsERjS2_: %stride"}
!31 = !{!27, !30}
!32 = !{!33}
!33 = distinct !{!33, !34, !"_ZN4hlsl6BufferIDv2_fE13GetDimensionsERj: %dim"}
!34 = distinct !{!34, !"_ZN4hlsl6BufferIDv2_fE13GetDimensionsERj"}
