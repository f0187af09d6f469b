; ModuleID = 'layouts.hlsl'
source_filename = "layouts.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::StructuredBuffer" = type { target("dx.RawBuffer", %struct.Record, 0, 0) }
%struct.Record = type <{ i32, <3 x i32>, [4 x i8], i32, [2 x %struct.Cell], [2 x <3 x i32>], [8 x i8], i64, i32 }>
%struct.Cell = type <{ i32, <2 x i32> }>
%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", %struct.Record, 1, 0), target("dx.RawBuffer", %struct.Record, 1, 0) }
%"class.hlsl::RWStructuredBuffer.0" = type { target("dx.RawBuffer", float, 1, 0), target("dx.RawBuffer", float, 1, 0) }
%"class.hlsl::RWStructuredBuffer.1" = type { target("dx.RawBuffer", %struct.Large, 1, 0), target("dx.RawBuffer", %struct.Large, 1, 0) }
%struct.Large = type { <3 x i32>, [4 x i8], [70 x i32], <3 x i32>, [4 x i8], i32 }
%__cblayout_Settings = type <{ float, target("dx.Padding", 4), <2 x float>, float, float, target("dx.Padding", 8), <3 x float>, target("dx.Padding", 4), <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, float, target("dx.Padding", 4), [9 x float], float, <2 x float> }>

@_ZL7records = internal global %"class.hlsl::StructuredBuffer" poison, align 4
@.str = private unnamed_addr constant [8 x i8] c"records\00", align 1
@_ZL6copies = internal global %"class.hlsl::RWStructuredBuffer" poison, align 4
@.str.2 = private unnamed_addr constant [7 x i8] c"copies\00", align 1
@_ZL4sums = internal global %"class.hlsl::RWStructuredBuffer.0" poison, align 4
@.str.4 = private unnamed_addr constant [5 x i8] c"sums\00", align 1
@_ZL5large = internal global %"class.hlsl::RWStructuredBuffer.1" poison, align 4
@.str.6 = private unnamed_addr constant [6 x i8] c"large\00", align 1
@Settings.cb = global target("dx.CBuffer", %__cblayout_Settings) poison
@a = external hidden addrspace(2) global float, align 4
@b = external hidden addrspace(2) global <2 x float>, align 8
@c = external hidden addrspace(2) global float, align 4
@d = external hidden addrspace(2) global float, align 4
@e = external hidden addrspace(2) global <3 x float>, align 16
@steps = external hidden addrspace(2) global <{ [2 x <{ <2 x float>, target("dx.Padding", 8) }>], <2 x float> }>, align 8
@f = external hidden addrspace(2) global float, align 4
@turn = external hidden addrspace(2) global [9 x float], align 4
@g = external hidden addrspace(2) global float, align 4
@h = external hidden addrspace(2) global <2 x float>, align 8
@Settings.str = private unnamed_addr constant [9 x i8] c"Settings\00", align 1

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32, i32, i32, i32, ptr) #0

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
entry:
  %this.addr.i63.i = alloca ptr, align 4
  %other.addr.i64.i = alloca ptr, align 4
  %this.addr.i61.i = alloca ptr, align 4
  %this.addr.i58.i = alloca ptr, align 4
  %other.addr.i59.i = alloca ptr, align 4
  %this.addr.i56.i = alloca ptr, align 4
  %this.addr.i51.i = alloca ptr, align 4
  %other.addr.i52.i = alloca ptr, align 4
  %this.addr.i49.i = alloca ptr, align 4
  %this.addr.i46.i = alloca ptr, align 4
  %other.addr.i47.i = alloca ptr, align 4
  %this.addr.i44.i = alloca ptr, align 4
  %this.addr.i40.i = alloca ptr, align 4
  %other.addr.i41.i = alloca ptr, align 4
  %this.addr.i38.i = alloca ptr, align 4
  %this.addr.i35.i = alloca ptr, align 4
  %other.addr.i36.i = alloca ptr, align 4
  %this.addr.i33.i = alloca ptr, align 4
  %this.addr.i30.i = alloca ptr, align 4
  %other.addr.i31.i = alloca ptr, align 4
  %this.addr.i28.i = alloca ptr, align 4
  %this.addr.i26.i = alloca ptr, align 4
  %other.addr.i.i = alloca ptr, align 4
  %this.addr.i.i = alloca ptr, align 4
  %result.ptr.i17.i = alloca ptr, align 4
  %registerNo.addr.i18.i = alloca i32, align 4
  %spaceNo.addr.i19.i = alloca i32, align 4
  %range.addr.i20.i = alloca i32, align 4
  %index.addr.i21.i = alloca i32, align 4
  %name.addr.i22.i = alloca ptr, align 4
  %counterOrderId.addr.i23.i = alloca i32, align 4
  %tmp.i24.i = alloca %"class.hlsl::RWStructuredBuffer.1", align 4
  %result.ptr.i8.i = alloca ptr, align 4
  %registerNo.addr.i9.i = alloca i32, align 4
  %spaceNo.addr.i10.i = alloca i32, align 4
  %range.addr.i11.i = alloca i32, align 4
  %index.addr.i12.i = alloca i32, align 4
  %name.addr.i13.i = alloca ptr, align 4
  %counterOrderId.addr.i14.i = alloca i32, align 4
  %tmp.i15.i = alloca %"class.hlsl::RWStructuredBuffer.0", align 4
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
  %this.addr.i58 = alloca ptr, align 4
  %Index.addr.i59 = alloca i32, align 4
  %this.addr.i55 = alloca ptr, align 4
  %Index.addr.i56 = alloca i32, align 4
  %this.addr.i52 = alloca ptr, align 4
  %Index.addr.i53 = alloca i32, align 4
  %this.addr.i49 = alloca ptr, align 4
  %Index.addr.i50 = alloca i32, align 4
  %this.addr.i46 = alloca ptr, align 4
  %Index.addr.i47 = alloca i32, align 4
  %this.addr.i43 = alloca ptr, align 4
  %Index.addr.i44 = alloca i32, align 4
  %this.addr.i40 = alloca ptr, align 4
  %Index.addr.i41 = alloca i32, align 4
  %this.addr.i37 = alloca ptr, align 4
  %Index.addr.i38 = alloca i32, align 4
  %this.addr.i34 = alloca ptr, align 4
  %Index.addr.i35 = alloca i32, align 4
  %this.addr.i31 = alloca ptr, align 4
  %Index.addr.i32 = alloca i32, align 4
  %this.addr.i28 = alloca ptr, align 4
  %Index.addr.i29 = alloca i32, align 4
  %this.addr.i25 = alloca ptr, align 4
  %Index.addr.i26 = alloca i32, align 4
  %this.addr.i22 = alloca ptr, align 4
  %Index.addr.i23 = alloca i32, align 4
  %this.addr.i19 = alloca ptr, align 4
  %Index.addr.i20 = alloca i32, align 4
  %this.addr.i16 = alloca ptr, align 4
  %Index.addr.i17 = alloca i32, align 4
  %this.addr.i13 = alloca ptr, align 4
  %Index.addr.i14 = alloca i32, align 4
  %this.addr.i10 = alloca ptr, align 4
  %Index.addr.i11 = alloca i32, align 4
  %this.addr.i7 = alloca ptr, align 4
  %Index.addr.i8 = alloca i32, align 4
  %this.addr.i4 = alloca ptr, align 4
  %Index.addr.i5 = alloca i32, align 4
  %this.addr.i1 = alloca ptr, align 4
  %Index.addr.i2 = alloca i32, align 4
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %id.addr.i = alloca <3 x i32>, align 16
  %t.i = alloca i32, align 4
  %odd.i = alloca i32, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !4)
  store ptr @_ZL7records, ptr %result.ptr.i.i, align 4, !noalias !4
  store i32 0, ptr %registerNo.addr.i.i, align 4, !noalias !4
  store i32 0, ptr %spaceNo.addr.i.i, align 4, !noalias !4
  store i32 1, ptr %range.addr.i.i, align 4, !noalias !4
  store i32 0, ptr %index.addr.i.i, align 4, !noalias !4
  store ptr @.str, ptr %name.addr.i.i, align 4, !noalias !4
  store ptr %tmp.i.i, ptr %this.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  store ptr %this1.i.i, ptr %this.addr.i28.i, align 4
  %this1.i29.i = load ptr, ptr %this.addr.i28.i, align 4
  store target("dx.RawBuffer", %struct.Record, 0, 0) poison, ptr %this1.i29.i, align 4
  %0 = load i32, ptr %registerNo.addr.i.i, align 4, !noalias !4
  %1 = load i32, ptr %spaceNo.addr.i.i, align 4, !noalias !4
  %2 = load i32, ptr %range.addr.i.i, align 4, !noalias !4
  %3 = load i32, ptr %index.addr.i.i, align 4, !noalias !4
  %4 = load ptr, ptr %name.addr.i.i, align 4, !noalias !4
  %5 = call target("dx.RawBuffer", %struct.Record, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Records_0_0t(i32 %1, i32 %0, i32 %2, i32 %3, ptr %4)
  store target("dx.RawBuffer", %struct.Record, 0, 0) %5, ptr %tmp.i.i, align 4, !noalias !4
  store ptr @_ZL7records, ptr %this.addr.i26.i, align 4
  store ptr %tmp.i.i, ptr %other.addr.i.i, align 4
  %this1.i27.i = load ptr, ptr %this.addr.i26.i, align 4
  %6 = load ptr, ptr %other.addr.i.i, align 4
  store ptr %this1.i27.i, ptr %this.addr.i30.i, align 4
  store ptr %6, ptr %other.addr.i31.i, align 4
  %this1.i32.i = load ptr, ptr %this.addr.i30.i, align 4
  %7 = load ptr, ptr %other.addr.i31.i, align 4, !nonnull !7, !align !8
  %8 = load target("dx.RawBuffer", %struct.Record, 0, 0), ptr %7, align 4
  store target("dx.RawBuffer", %struct.Record, 0, 0) %8, ptr %this1.i32.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !9)
  store ptr @_ZL6copies, ptr %result.ptr.i1.i, align 4, !noalias !9
  store i32 0, ptr %registerNo.addr.i2.i, align 4, !noalias !9
  store i32 0, ptr %spaceNo.addr.i3.i, align 4, !noalias !9
  store i32 1, ptr %range.addr.i4.i, align 4, !noalias !9
  store i32 0, ptr %index.addr.i5.i, align 4, !noalias !9
  store ptr @.str.2, ptr %name.addr.i6.i, align 4, !noalias !9
  store i32 0, ptr %counterOrderId.addr.i.i, align 4, !noalias !9
  store ptr %tmp.i7.i, ptr %this.addr.i33.i, align 4
  %this1.i34.i = load ptr, ptr %this.addr.i33.i, align 4
  store ptr %this1.i34.i, ptr %this.addr.i38.i, align 4
  %this1.i39.i = load ptr, ptr %this.addr.i38.i, align 4
  store target("dx.RawBuffer", %struct.Record, 1, 0) poison, ptr %this1.i39.i, align 4
  %9 = load i32, ptr %registerNo.addr.i2.i, align 4, !noalias !9
  %10 = load i32, ptr %spaceNo.addr.i3.i, align 4, !noalias !9
  %11 = load i32, ptr %range.addr.i4.i, align 4, !noalias !9
  %12 = load i32, ptr %index.addr.i5.i, align 4, !noalias !9
  %13 = load ptr, ptr %name.addr.i6.i, align 4, !noalias !9
  %14 = call target("dx.RawBuffer", %struct.Record, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Records_1_0t(i32 %10, i32 %9, i32 %11, i32 %12, ptr %13)
  store target("dx.RawBuffer", %struct.Record, 1, 0) %14, ptr %tmp.i7.i, align 4, !noalias !9
  %15 = load target("dx.RawBuffer", %struct.Record, 1, 0), ptr %tmp.i7.i, align 4, !noalias !9
  %__counter_handle.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i7.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Record, 1, 0) %15, ptr %__counter_handle.i.i, align 4, !noalias !9
  store ptr @_ZL6copies, ptr %this.addr.i35.i, align 4
  store ptr %tmp.i7.i, ptr %other.addr.i36.i, align 4
  %this1.i37.i = load ptr, ptr %this.addr.i35.i, align 4
  %16 = load ptr, ptr %other.addr.i36.i, align 4
  store ptr %this1.i37.i, ptr %this.addr.i40.i, align 4
  store ptr %16, ptr %other.addr.i41.i, align 4
  %this1.i42.i = load ptr, ptr %this.addr.i40.i, align 4
  %17 = load ptr, ptr %other.addr.i41.i, align 4, !nonnull !7, !align !8
  %18 = load target("dx.RawBuffer", %struct.Record, 1, 0), ptr %17, align 4
  store target("dx.RawBuffer", %struct.Record, 1, 0) %18, ptr %this1.i42.i, align 4
  %19 = load ptr, ptr %other.addr.i41.i, align 4, !nonnull !7, !align !8
  %__counter_handle.i43.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %19, i32 0, i32 1
  %20 = load target("dx.RawBuffer", %struct.Record, 1, 0), ptr %__counter_handle.i43.i, align 4
  %__counter_handle3.i.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i42.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Record, 1, 0) %20, ptr %__counter_handle3.i.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !12)
  store ptr @_ZL4sums, ptr %result.ptr.i8.i, align 4, !noalias !12
  store i32 1, ptr %registerNo.addr.i9.i, align 4, !noalias !12
  store i32 0, ptr %spaceNo.addr.i10.i, align 4, !noalias !12
  store i32 1, ptr %range.addr.i11.i, align 4, !noalias !12
  store i32 0, ptr %index.addr.i12.i, align 4, !noalias !12
  store ptr @.str.4, ptr %name.addr.i13.i, align 4, !noalias !12
  store i32 1, ptr %counterOrderId.addr.i14.i, align 4, !noalias !12
  store ptr %tmp.i15.i, ptr %this.addr.i44.i, align 4
  %this1.i45.i = load ptr, ptr %this.addr.i44.i, align 4
  store ptr %this1.i45.i, ptr %this.addr.i49.i, align 4
  %this1.i50.i = load ptr, ptr %this.addr.i49.i, align 4
  store target("dx.RawBuffer", float, 1, 0) poison, ptr %this1.i50.i, align 4
  %21 = load i32, ptr %registerNo.addr.i9.i, align 4, !noalias !12
  %22 = load i32, ptr %spaceNo.addr.i10.i, align 4, !noalias !12
  %23 = load i32, ptr %range.addr.i11.i, align 4, !noalias !12
  %24 = load i32, ptr %index.addr.i12.i, align 4, !noalias !12
  %25 = load ptr, ptr %name.addr.i13.i, align 4, !noalias !12
  %26 = call target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32 %22, i32 %21, i32 %23, i32 %24, ptr %25)
  store target("dx.RawBuffer", float, 1, 0) %26, ptr %tmp.i15.i, align 4, !noalias !12
  %27 = load target("dx.RawBuffer", float, 1, 0), ptr %tmp.i15.i, align 4, !noalias !12
  %__counter_handle.i16.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %tmp.i15.i, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %27, ptr %__counter_handle.i16.i, align 4, !noalias !12
  store ptr @_ZL4sums, ptr %this.addr.i46.i, align 4
  store ptr %tmp.i15.i, ptr %other.addr.i47.i, align 4
  %this1.i48.i = load ptr, ptr %this.addr.i46.i, align 4
  %28 = load ptr, ptr %other.addr.i47.i, align 4
  store ptr %this1.i48.i, ptr %this.addr.i51.i, align 4
  store ptr %28, ptr %other.addr.i52.i, align 4
  %this1.i53.i = load ptr, ptr %this.addr.i51.i, align 4
  %29 = load ptr, ptr %other.addr.i52.i, align 4, !nonnull !7, !align !8
  %30 = load target("dx.RawBuffer", float, 1, 0), ptr %29, align 4
  store target("dx.RawBuffer", float, 1, 0) %30, ptr %this1.i53.i, align 4
  %31 = load ptr, ptr %other.addr.i52.i, align 4, !nonnull !7, !align !8
  %__counter_handle.i54.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %31, i32 0, i32 1
  %32 = load target("dx.RawBuffer", float, 1, 0), ptr %__counter_handle.i54.i, align 4
  %__counter_handle3.i55.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.0", ptr %this1.i53.i, i32 0, i32 1
  store target("dx.RawBuffer", float, 1, 0) %32, ptr %__counter_handle3.i55.i, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !15)
  store ptr @_ZL5large, ptr %result.ptr.i17.i, align 4, !noalias !15
  store i32 2, ptr %registerNo.addr.i18.i, align 4, !noalias !15
  store i32 0, ptr %spaceNo.addr.i19.i, align 4, !noalias !15
  store i32 1, ptr %range.addr.i20.i, align 4, !noalias !15
  store i32 0, ptr %index.addr.i21.i, align 4, !noalias !15
  store ptr @.str.6, ptr %name.addr.i22.i, align 4, !noalias !15
  store i32 2, ptr %counterOrderId.addr.i23.i, align 4, !noalias !15
  store ptr %tmp.i24.i, ptr %this.addr.i56.i, align 4
  %this1.i57.i = load ptr, ptr %this.addr.i56.i, align 4
  store ptr %this1.i57.i, ptr %this.addr.i61.i, align 4
  %this1.i62.i = load ptr, ptr %this.addr.i61.i, align 4
  store target("dx.RawBuffer", %struct.Large, 1, 0) poison, ptr %this1.i62.i, align 4
  %33 = load i32, ptr %registerNo.addr.i18.i, align 4, !noalias !15
  %34 = load i32, ptr %spaceNo.addr.i19.i, align 4, !noalias !15
  %35 = load i32, ptr %range.addr.i20.i, align 4, !noalias !15
  %36 = load i32, ptr %index.addr.i21.i, align 4, !noalias !15
  %37 = load ptr, ptr %name.addr.i22.i, align 4, !noalias !15
  %38 = call target("dx.RawBuffer", %struct.Large, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Larges_1_0t(i32 %34, i32 %33, i32 %35, i32 %36, ptr %37)
  store target("dx.RawBuffer", %struct.Large, 1, 0) %38, ptr %tmp.i24.i, align 4, !noalias !15
  %39 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %tmp.i24.i, align 4, !noalias !15
  %__counter_handle.i25.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %tmp.i24.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Large, 1, 0) %39, ptr %__counter_handle.i25.i, align 4, !noalias !15
  store ptr @_ZL5large, ptr %this.addr.i58.i, align 4
  store ptr %tmp.i24.i, ptr %other.addr.i59.i, align 4
  %this1.i60.i = load ptr, ptr %this.addr.i58.i, align 4
  %40 = load ptr, ptr %other.addr.i59.i, align 4
  store ptr %this1.i60.i, ptr %this.addr.i63.i, align 4
  store ptr %40, ptr %other.addr.i64.i, align 4
  %this1.i65.i = load ptr, ptr %this.addr.i63.i, align 4
  %41 = load ptr, ptr %other.addr.i64.i, align 4, !nonnull !7, !align !8
  %42 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %41, align 4
  store target("dx.RawBuffer", %struct.Large, 1, 0) %42, ptr %this1.i65.i, align 4
  %43 = load ptr, ptr %other.addr.i64.i, align 4, !nonnull !7, !align !8
  %__counter_handle.i66.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %43, i32 0, i32 1
  %44 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %__counter_handle.i66.i, align 4
  %__counter_handle3.i67.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer.1", ptr %this1.i65.i, i32 0, i32 1
  store target("dx.RawBuffer", %struct.Large, 1, 0) %44, ptr %__counter_handle3.i67.i, align 4
  %Settings.cb_h.i.i = call target("dx.CBuffer", %__cblayout_Settings) @llvm.dx.resource.handlefrombinding.tdx.CBuffer_s___cblayout_Settingsst(i32 0, i32 0, i32 1, i32 0, ptr @Settings.str)
  store target("dx.CBuffer", %__cblayout_Settings) %Settings.cb_h.i.i, ptr @Settings.cb, align 4
  %45 = call i32 @llvm.dx.thread.id(i32 0)
  %46 = insertelement <3 x i32> poison, i32 %45, i64 0
  %47 = call i32 @llvm.dx.thread.id(i32 1)
  %48 = insertelement <3 x i32> %46, i32 %47, i64 1
  %49 = call i32 @llvm.dx.thread.id(i32 2)
  %50 = insertelement <3 x i32> %48, i32 %49, i64 2
  store <3 x i32> %50, ptr %id.addr.i, align 16
  %51 = load <3 x i32>, ptr %id.addr.i, align 16
  %52 = extractelement <3 x i32> %51, i32 0
  store i32 %52, ptr %t.i, align 4
  %53 = load i32, ptr %t.i, align 4
  %and.i = and i32 %53, 1
  store i32 %and.i, ptr %odd.i, align 4
  %54 = load i32, ptr %t.i, align 4
  %add.i = add i32 %54, 1
  store ptr @_ZL7records, ptr %this.addr.i19, align 4
  store i32 %add.i, ptr %Index.addr.i20, align 4
  %this1.i21 = load ptr, ptr %this.addr.i19, align 4
  %55 = load target("dx.RawBuffer", %struct.Record, 0, 0), ptr %this1.i21, align 4
  %56 = load i32, ptr %Index.addr.i20, align 4
  %57 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %55, i32 %56)
  %58 = load i32, ptr %t.i, align 4
  store ptr @_ZL6copies, ptr %this.addr.i31, align 4
  store i32 %58, ptr %Index.addr.i32, align 4
  %this1.i33 = load ptr, ptr %this.addr.i31, align 4
  %59 = load target("dx.RawBuffer", %struct.Record, 1, 0), ptr %this1.i33, align 4
  %60 = load i32, ptr %Index.addr.i32, align 4
  %61 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_1_0t(target("dx.RawBuffer", %struct.Record, 1, 0) %59, i32 %60)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %61, ptr align 1 %57, i32 92, i1 false)
  %62 = load i32, ptr %t.i, align 4
  store ptr @_ZL7records, ptr %this.addr.i16, align 4
  store i32 %62, ptr %Index.addr.i17, align 4
  %this1.i18 = load ptr, ptr %this.addr.i16, align 4
  %63 = load target("dx.RawBuffer", %struct.Record, 0, 0), ptr %this1.i18, align 4
  %64 = load i32, ptr %Index.addr.i17, align 4
  %65 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %63, i32 %64)
  %triples.i = getelementptr inbounds nuw %struct.Record, ptr %65, i32 0, i32 5
  %66 = load i32, ptr %odd.i, align 4
  %arrayidx.i = getelementptr inbounds nuw [2 x <3 x i32>], ptr %triples.i, i32 0, i32 %66
  %67 = load <3 x i32>, ptr %arrayidx.i, align 1
  %68 = shufflevector <3 x i32> %67, <3 x i32> poison, <2 x i32> <i32 1, i32 2>
  %69 = load i32, ptr %t.i, align 4
  store ptr @_ZL6copies, ptr %this.addr.i28, align 4
  store i32 %69, ptr %Index.addr.i29, align 4
  %this1.i30 = load ptr, ptr %this.addr.i28, align 4
  %70 = load target("dx.RawBuffer", %struct.Record, 1, 0), ptr %this1.i30, align 4
  %71 = load i32, ptr %Index.addr.i29, align 4
  %72 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_1_0t(target("dx.RawBuffer", %struct.Record, 1, 0) %70, i32 %71)
  %cells.i = getelementptr inbounds nuw %struct.Record, ptr %72, i32 0, i32 4
  %73 = load i32, ptr %odd.i, align 4
  %arrayidx4.i = getelementptr inbounds nuw [2 x %struct.Cell], ptr %cells.i, i32 0, i32 %73
  %pair.i = getelementptr inbounds nuw %struct.Cell, ptr %arrayidx4.i, i32 0, i32 1
  store <2 x i32> %68, ptr %pair.i, align 1
  store ptr @_ZL7records, ptr %this.addr.i13, align 4
  store i32 0, ptr %Index.addr.i14, align 4
  %this1.i15 = load ptr, ptr %this.addr.i13, align 4
  %74 = load target("dx.RawBuffer", %struct.Record, 0, 0), ptr %this1.i15, align 4
  %75 = load i32, ptr %Index.addr.i14, align 4
  %76 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %74, i32 %75)
  %after.i = getelementptr inbounds nuw %struct.Record, ptr %76, i32 0, i32 3
  %77 = load i32, ptr %after.i, align 1
  %78 = load i32, ptr %t.i, align 4
  store ptr @_ZL7records, ptr %this.addr.i10, align 4
  store i32 %78, ptr %Index.addr.i11, align 4
  %this1.i12 = load ptr, ptr %this.addr.i10, align 4
  %79 = load target("dx.RawBuffer", %struct.Record, 0, 0), ptr %this1.i12, align 4
  %80 = load i32, ptr %Index.addr.i11, align 4
  %81 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %79, i32 %80)
  %last.i = getelementptr inbounds nuw %struct.Record, ptr %81, i32 0, i32 8
  %82 = load i32, ptr %last.i, align 1
  %add7.i = add i32 %77, %82
  %83 = load i32, ptr %t.i, align 4
  store ptr @_ZL6copies, ptr %this.addr.i25, align 4
  store i32 %83, ptr %Index.addr.i26, align 4
  %this1.i27 = load ptr, ptr %this.addr.i25, align 4
  %84 = load target("dx.RawBuffer", %struct.Record, 1, 0), ptr %this1.i27, align 4
  %85 = load i32, ptr %Index.addr.i26, align 4
  %86 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_1_0t(target("dx.RawBuffer", %struct.Record, 1, 0) %84, i32 %85)
  %triple.i = getelementptr inbounds nuw %struct.Record, ptr %86, i32 0, i32 1
  %87 = load i32, ptr %t.i, align 4
  %rem.i = urem i32 %87, 3
  %88 = getelementptr <3 x i32>, ptr %triple.i, i32 0, i32 %rem.i
  store i32 %add7.i, ptr %88, align 4
  %89 = load i32, ptr %t.i, align 4
  store ptr @_ZL7records, ptr %this.addr.i7, align 4
  store i32 %89, ptr %Index.addr.i8, align 4
  %this1.i9 = load ptr, ptr %this.addr.i7, align 4
  %90 = load target("dx.RawBuffer", %struct.Record, 0, 0), ptr %this1.i9, align 4
  %91 = load i32, ptr %Index.addr.i8, align 4
  %92 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %90, i32 %91)
  %wide.i = getelementptr inbounds nuw %struct.Record, ptr %92, i32 0, i32 7
  %93 = load i64, ptr %wide.i, align 1
  %94 = load i32, ptr %t.i, align 4
  store ptr @_ZL6copies, ptr %this.addr.i22, align 4
  store i32 %94, ptr %Index.addr.i23, align 4
  %this1.i24 = load ptr, ptr %this.addr.i22, align 4
  %95 = load target("dx.RawBuffer", %struct.Record, 1, 0), ptr %this1.i24, align 4
  %96 = load i32, ptr %Index.addr.i23, align 4
  %97 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_1_0t(target("dx.RawBuffer", %struct.Record, 1, 0) %95, i32 %96)
  %wide11.i = getelementptr inbounds nuw %struct.Record, ptr %97, i32 0, i32 7
  %98 = load i64, ptr %wide11.i, align 1
  %add12.i = add i64 %98, %93
  store i64 %add12.i, ptr %wide11.i, align 1
  %99 = load i32, ptr %t.i, align 4
  %cmp.i = icmp eq i32 %99, 0
  br i1 %cmp.i, label %if.then.i, label %_Z4mainDv3_j.exit

if.then.i:                                        ; preds = %entry
  store ptr @_ZL7records, ptr %this.addr.i4, align 4
  store i32 0, ptr %Index.addr.i5, align 4
  %this1.i6 = load ptr, ptr %this.addr.i4, align 4
  %100 = load target("dx.RawBuffer", %struct.Record, 0, 0), ptr %this1.i6, align 4
  %101 = load i32, ptr %Index.addr.i5, align 4
  %102 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %100, i32 %101)
  %triple14.i = getelementptr inbounds nuw %struct.Record, ptr %102, i32 0, i32 1
  %103 = load <3 x i32>, ptr %triple14.i, align 1
  store ptr @_ZL5large, ptr %this.addr.i49, align 4
  store i32 0, ptr %Index.addr.i50, align 4
  %this1.i51 = load ptr, ptr %this.addr.i49, align 4
  %104 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %this1.i51, align 4
  %105 = load i32, ptr %Index.addr.i50, align 4
  %106 = call noundef nonnull align 1 dereferenceable(316) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t(target("dx.RawBuffer", %struct.Large, 1, 0) %104, i32 %105)
  store <3 x i32> %103, ptr %106, align 1
  store ptr @_ZL5large, ptr %this.addr.i46, align 4
  store i32 0, ptr %Index.addr.i47, align 4
  %this1.i48 = load ptr, ptr %this.addr.i46, align 4
  %107 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %this1.i48, align 4
  %108 = load i32, ptr %Index.addr.i47, align 4
  %109 = call noundef nonnull align 1 dereferenceable(316) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t(target("dx.RawBuffer", %struct.Large, 1, 0) %107, i32 %108)
  %words.i = getelementptr inbounds nuw %struct.Large, ptr %109, i32 0, i32 2
  store ptr @_ZL7records, ptr %this.addr.i1, align 4
  store i32 1, ptr %Index.addr.i2, align 4
  %this1.i3 = load ptr, ptr %this.addr.i1, align 4
  %110 = load target("dx.RawBuffer", %struct.Record, 0, 0), ptr %this1.i3, align 4
  %111 = load i32, ptr %Index.addr.i2, align 4
  %112 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %110, i32 %111)
  %113 = load i32, ptr %112, align 1
  %and18.i = and i32 %113, 63
  %arrayidx19.i = getelementptr inbounds nuw [70 x i32], ptr %words.i, i32 0, i32 %and18.i
  store i32 7, ptr %arrayidx19.i, align 1
  store ptr @_ZL7records, ptr %this.addr.i, align 4
  store i32 1, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %114 = load target("dx.RawBuffer", %struct.Record, 0, 0), ptr %this1.i, align 4
  %115 = load i32, ptr %Index.addr.i, align 4
  %116 = call noundef nonnull align 1 dereferenceable(92) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0) %114, i32 %115)
  %triple21.i = getelementptr inbounds nuw %struct.Record, ptr %116, i32 0, i32 1
  %117 = load <3 x i32>, ptr %triple21.i, align 1
  store ptr @_ZL5large, ptr %this.addr.i43, align 4
  store i32 0, ptr %Index.addr.i44, align 4
  %this1.i45 = load ptr, ptr %this.addr.i43, align 4
  %118 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %this1.i45, align 4
  %119 = load i32, ptr %Index.addr.i44, align 4
  %120 = call noundef nonnull align 1 dereferenceable(316) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t(target("dx.RawBuffer", %struct.Large, 1, 0) %118, i32 %119)
  %tail.i = getelementptr inbounds nuw %struct.Large, ptr %120, i32 0, i32 3
  store <3 x i32> %117, ptr %tail.i, align 1
  store ptr @_ZL5large, ptr %this.addr.i40, align 4
  store i32 0, ptr %Index.addr.i41, align 4
  %this1.i42 = load ptr, ptr %this.addr.i40, align 4
  %121 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %this1.i42, align 4
  %122 = load i32, ptr %Index.addr.i41, align 4
  %123 = call noundef nonnull align 1 dereferenceable(316) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t(target("dx.RawBuffer", %struct.Large, 1, 0) %121, i32 %122)
  %end.i = getelementptr inbounds nuw %struct.Large, ptr %123, i32 0, i32 5
  store i32 9, ptr %end.i, align 1
  store ptr @_ZL5large, ptr %this.addr.i37, align 4
  store i32 0, ptr %Index.addr.i38, align 4
  %this1.i39 = load ptr, ptr %this.addr.i37, align 4
  %124 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %this1.i39, align 4
  %125 = load i32, ptr %Index.addr.i38, align 4
  %126 = call noundef nonnull align 1 dereferenceable(316) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t(target("dx.RawBuffer", %struct.Large, 1, 0) %124, i32 %125)
  store ptr @_ZL5large, ptr %this.addr.i34, align 4
  store i32 1, ptr %Index.addr.i35, align 4
  %this1.i36 = load ptr, ptr %this.addr.i34, align 4
  %127 = load target("dx.RawBuffer", %struct.Large, 1, 0), ptr %this1.i36, align 4
  %128 = load i32, ptr %Index.addr.i35, align 4
  %129 = call noundef nonnull align 1 dereferenceable(316) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t(target("dx.RawBuffer", %struct.Large, 1, 0) %127, i32 %128)
  call void @llvm.memcpy.p0.p0.i32(ptr align 1 %129, ptr align 1 %126, i32 316, i1 false)
  br label %_Z4mainDv3_j.exit

_Z4mainDv3_j.exit:                                ; preds = %entry, %if.then.i
  %130 = load float, ptr addrspace(2) @a, align 4
  %131 = load <2 x float>, ptr addrspace(2) @b, align 8
  %132 = extractelement <2 x float> %131, i32 0
  %mul.i = fmul reassoc nnan ninf nsz arcp afn float %132, 2.000000e+00
  %add26.i = fadd reassoc nnan ninf nsz arcp afn float %130, %mul.i
  %133 = load <2 x float>, ptr addrspace(2) @b, align 8
  %134 = extractelement <2 x float> %133, i32 1
  %mul27.i = fmul reassoc nnan ninf nsz arcp afn float %134, 3.000000e+00
  %add28.i = fadd reassoc nnan ninf nsz arcp afn float %add26.i, %mul27.i
  %135 = load float, ptr addrspace(2) @c, align 4
  %mul29.i = fmul reassoc nnan ninf nsz arcp afn float %135, 5.000000e+00
  %add30.i = fadd reassoc nnan ninf nsz arcp afn float %add28.i, %mul29.i
  %136 = load float, ptr addrspace(2) @d, align 4
  %mul31.i = fmul reassoc nnan ninf nsz arcp afn float %136, 7.000000e+00
  %add32.i = fadd reassoc nnan ninf nsz arcp afn float %add30.i, %mul31.i
  %137 = load <3 x float>, ptr addrspace(2) @e, align 16
  %138 = extractelement <3 x float> %137, i32 0
  %mul33.i = fmul reassoc nnan ninf nsz arcp afn float %138, 1.100000e+01
  %add34.i = fadd reassoc nnan ninf nsz arcp afn float %add32.i, %mul33.i
  %139 = load <3 x float>, ptr addrspace(2) @e, align 16
  %140 = extractelement <3 x float> %139, i32 2
  %mul35.i = fmul reassoc nnan ninf nsz arcp afn float %140, 1.300000e+01
  %add36.i = fadd reassoc nnan ninf nsz arcp afn float %add34.i, %mul35.i
  %141 = load i32, ptr %t.i, align 4
  %mul37.i = mul i32 %141, 3
  store ptr @_ZL4sums, ptr %this.addr.i58, align 4
  store i32 %mul37.i, ptr %Index.addr.i59, align 4
  %this1.i60 = load ptr, ptr %this.addr.i58, align 4
  %142 = load target("dx.RawBuffer", float, 1, 0), ptr %this1.i60, align 4
  %143 = load i32, ptr %Index.addr.i59, align 4
  %144 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %142, i32 %143)
  store float %add36.i, ptr %144, align 4
  %145 = load i32, ptr %t.i, align 4
  %rem39.i = urem i32 %145, 3
  %cbufferidx.i = getelementptr <{ <2 x float>, target("dx.Padding", 8) }>, ptr addrspace(2) @steps, i32 %rem39.i, i32 0
  %146 = load <2 x float>, ptr addrspace(2) %cbufferidx.i, align 16
  %147 = extractelement <2 x float> %146, i32 1
  %148 = load float, ptr addrspace(2) @f, align 4
  %mul40.i = fmul reassoc nnan ninf nsz arcp afn float %148, 2.000000e+00
  %add41.i = fadd reassoc nnan ninf nsz arcp afn float %147, %mul40.i
  %149 = load float, ptr addrspace(2) @g, align 4
  %mul42.i = fmul reassoc nnan ninf nsz arcp afn float %149, 3.000000e+00
  %add43.i = fadd reassoc nnan ninf nsz arcp afn float %add41.i, %mul42.i
  %150 = load <2 x float>, ptr addrspace(2) @h, align 8
  %151 = extractelement <2 x float> %150, i32 1
  %mul44.i = fmul reassoc nnan ninf nsz arcp afn float %151, 5.000000e+00
  %add45.i = fadd reassoc nnan ninf nsz arcp afn float %add43.i, %mul44.i
  %152 = load i32, ptr %t.i, align 4
  %mul46.i = mul i32 %152, 3
  %add47.i = add i32 %mul46.i, 1
  store ptr @_ZL4sums, ptr %this.addr.i55, align 4
  store i32 %add47.i, ptr %Index.addr.i56, align 4
  %this1.i57 = load ptr, ptr %this.addr.i55, align 4
  %153 = load target("dx.RawBuffer", float, 1, 0), ptr %this1.i57, align 4
  %154 = load i32, ptr %Index.addr.i56, align 4
  %155 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %153, i32 %154)
  store float %add45.i, ptr %155, align 4
  %156 = load <9 x float>, ptr addrspace(2) @turn, align 4
  %matrixext.i = extractelement <9 x float> %156, i32 3
  %157 = load <9 x float>, ptr addrspace(2) @turn, align 4
  %matrixext49.i = extractelement <9 x float> %157, i32 8
  %mul50.i = fmul reassoc nnan ninf nsz arcp afn float %matrixext49.i, 2.000000e+00
  %add51.i = fadd reassoc nnan ninf nsz arcp afn float %matrixext.i, %mul50.i
  %158 = load <9 x float>, ptr addrspace(2) @turn, align 4
  %matrixext52.i = extractelement <9 x float> %158, i32 1
  %mul53.i = fmul reassoc nnan ninf nsz arcp afn float %matrixext52.i, 3.000000e+00
  %add54.i = fadd reassoc nnan ninf nsz arcp afn float %add51.i, %mul53.i
  %159 = load i32, ptr %t.i, align 4
  %mul55.i = mul i32 %159, 3
  %add56.i = add i32 %mul55.i, 2
  store ptr @_ZL4sums, ptr %this.addr.i52, align 4
  store i32 %add56.i, ptr %Index.addr.i53, align 4
  %this1.i54 = load ptr, ptr %this.addr.i52, align 4
  %160 = load target("dx.RawBuffer", float, 1, 0), ptr %this1.i54, align 4
  %161 = load i32, ptr %Index.addr.i53, align 4
  %162 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0) %160, i32 %161)
  store float %add54.i, ptr %162, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Record, 0, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Records_0_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Record, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Records_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", float, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_f32_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", %struct.Large, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_s_struct.Larges_1_0t(i32, i32, i32, i32, ptr) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_1_0t(target("dx.RawBuffer", %struct.Record, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Records_0_0t(target("dx.RawBuffer", %struct.Record, 0, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_s_struct.Larges_1_0t(target("dx.RawBuffer", %struct.Large, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_f32_1_0t(target("dx.RawBuffer", float, 1, 0), i32) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #4

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="false" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="false" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!hlsl.cbs = !{!0}
!llvm.module.flags = !{!1}
!dx.valver = !{!2}
!llvm.ident = !{!3}

!0 = !{ptr @Settings.cb, ptr addrspace(2) @a, ptr addrspace(2) @b, ptr addrspace(2) @c, ptr addrspace(2) @d, ptr addrspace(2) @e, ptr addrspace(2) @steps, ptr addrspace(2) @f, ptr addrspace(2) @turn, ptr addrspace(2) @g, ptr addrspace(2) @h}
!1 = !{i32 1, !"wchar_size", i32 4}
!2 = !{i32 1, i32 8}
!3 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"_ZN4hlsl16StructuredBufferI6RecordE19__createFromBindingEjjijPKc: %agg.result"}
!6 = distinct !{!6, !"_ZN4hlsl16StructuredBufferI6RecordE19__createFromBindingEjjijPKc"}
!7 = !{}
!8 = !{i64 4}
!9 = !{!10}
!10 = distinct !{!10, !11, !"_ZN4hlsl18RWStructuredBufferI6RecordE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!11 = distinct !{!11, !"_ZN4hlsl18RWStructuredBufferI6RecordE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!14 = distinct !{!14, !"_ZN4hlsl18RWStructuredBufferIfE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"_ZN4hlsl18RWStructuredBufferI5LargeE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!17 = distinct !{!17, !"_ZN4hlsl18RWStructuredBufferI5LargeE38__createFromBindingWithImplicitCounterEjjijPKcj"}
