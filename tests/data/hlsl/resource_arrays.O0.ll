; ModuleID = 'resource_arrays.hlsl'
source_filename = "resource_arrays.hlsl"
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64-v48:16:16-v96:32:32-v192:64:64"
target triple = "dxilv1.6-pc-shadermodel6.6-compute"

%"class.hlsl::RWStructuredBuffer" = type { target("dx.RawBuffer", i32, 1, 0), target("dx.RawBuffer", i32, 1, 0) }
%struct.Targets = type { [2 x %"class.hlsl::RWStructuredBuffer"], i32 }

@pool.str = private unnamed_addr constant [5 x i8] c"pool\00", align 1

; Function Attrs: alwaysinline convergent mustprogress norecurse nounwind
define hidden void @_Z3putA2_N4hlsl18RWStructuredBufferIjEEjj(ptr noundef byval([2 x %"class.hlsl::RWStructuredBuffer"]) align 4 %some, i32 noundef %which, i32 noundef %at) #0 {
entry:
  %this.addr.i = alloca ptr, align 4
  %Index.addr.i = alloca i32, align 4
  %which.addr = alloca i32, align 4
  %at.addr = alloca i32, align 4
  store i32 %which, ptr %which.addr, align 4
  store i32 %at, ptr %at.addr, align 4
  %0 = load i32, ptr %at.addr, align 4
  %add = add i32 30, %0
  %1 = load i32, ptr %which.addr, align 4
  %arrayidx = getelementptr inbounds nuw [2 x %"class.hlsl::RWStructuredBuffer"], ptr %some, i32 0, i32 %1
  %2 = load i32, ptr %at.addr, align 4
  store ptr %arrayidx, ptr %this.addr.i, align 4
  store i32 %2, ptr %Index.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  %3 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i, align 4
  %4 = load i32, ptr %Index.addr.i, align 4
  %5 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %3, i32 %4)
  store i32 %add, ptr %5, align 4
  ret void
}

; Function Attrs: convergent noinline norecurse optnone
define void @main() #1 {
entry:
  %this.addr.i2.i = alloca ptr, align 4
  %this.addr.i.i99 = alloca ptr, align 4
  %this.addr.i100 = alloca ptr, align 4
  %this.addr.i94 = alloca ptr, align 4
  %other.addr.i95 = alloca ptr, align 4
  %this.addr.i89 = alloca ptr, align 4
  %other.addr.i90 = alloca ptr, align 4
  %this.addr.i84 = alloca ptr, align 4
  %other.addr.i85 = alloca ptr, align 4
  %this.addr.i79 = alloca ptr, align 4
  %other.addr.i80 = alloca ptr, align 4
  %this.addr.i76 = alloca ptr, align 4
  %other.addr.i77 = alloca ptr, align 4
  %this.addr.i73 = alloca ptr, align 4
  %other.addr.i74 = alloca ptr, align 4
  %this.addr.i70 = alloca ptr, align 4
  %other.addr.i71 = alloca ptr, align 4
  %this.addr.i67 = alloca ptr, align 4
  %other.addr.i68 = alloca ptr, align 4
  %this.addr.i65 = alloca ptr, align 4
  %this.addr.i63 = alloca ptr, align 4
  %this.addr.i61 = alloca ptr, align 4
  %this.addr.i59 = alloca ptr, align 4
  %this.addr.i57 = alloca ptr, align 4
  %this.addr.i55 = alloca ptr, align 4
  %this.addr.i50 = alloca ptr, align 4
  %other.addr.i51 = alloca ptr, align 4
  %this.addr.i45 = alloca ptr, align 4
  %other.addr.i46 = alloca ptr, align 4
  %this.addr.i40 = alloca ptr, align 4
  %other.addr.i41 = alloca ptr, align 4
  %this.addr.i37 = alloca ptr, align 4
  %other.addr.i = alloca ptr, align 4
  %this.addr.i.i26 = alloca ptr, align 4
  %result.ptr.i27 = alloca ptr, align 4
  %registerNo.addr.i28 = alloca i32, align 4
  %spaceNo.addr.i29 = alloca i32, align 4
  %range.addr.i30 = alloca i32, align 4
  %index.addr.i31 = alloca i32, align 4
  %name.addr.i32 = alloca ptr, align 4
  %counterOrderId.addr.i33 = alloca i32, align 4
  %tmp.i34 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %this.addr.i.i15 = alloca ptr, align 4
  %result.ptr.i16 = alloca ptr, align 4
  %registerNo.addr.i17 = alloca i32, align 4
  %spaceNo.addr.i18 = alloca i32, align 4
  %range.addr.i19 = alloca i32, align 4
  %index.addr.i20 = alloca i32, align 4
  %name.addr.i21 = alloca ptr, align 4
  %counterOrderId.addr.i22 = alloca i32, align 4
  %tmp.i23 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %this.addr.i.i4 = alloca ptr, align 4
  %result.ptr.i5 = alloca ptr, align 4
  %registerNo.addr.i6 = alloca i32, align 4
  %spaceNo.addr.i7 = alloca i32, align 4
  %range.addr.i8 = alloca i32, align 4
  %index.addr.i9 = alloca i32, align 4
  %name.addr.i10 = alloca ptr, align 4
  %counterOrderId.addr.i11 = alloca i32, align 4
  %tmp.i12 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %this.addr.i.i1 = alloca ptr, align 4
  %result.ptr.i = alloca ptr, align 4
  %registerNo.addr.i = alloca i32, align 4
  %spaceNo.addr.i = alloca i32, align 4
  %range.addr.i = alloca i32, align 4
  %index.addr.i = alloca i32, align 4
  %name.addr.i = alloca ptr, align 4
  %counterOrderId.addr.i = alloca i32, align 4
  %tmp.i2 = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %this.addr.i = alloca ptr, align 4
  %this.addr.i25.i = alloca ptr, align 4
  %Index.addr.i26.i = alloca i32, align 4
  %this.addr.i22.i = alloca ptr, align 4
  %Index.addr.i23.i = alloca i32, align 4
  %this.addr.i.i = alloca ptr, align 4
  %Index.addr.i.i = alloca i32, align 4
  %which.addr.i.i = alloca i32, align 4
  %at.addr.i.i = alloca i32, align 4
  %agg.tmp21.i = alloca [2 x %"class.hlsl::RWStructuredBuffer"], align 8
  %id.addr.i = alloca <3 x i32>, align 16
  %t.i = alloca i32, align 4
  %some.i = alloca [2 x %"class.hlsl::RWStructuredBuffer"], align 4
  %tmp.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %tmp1.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %agg.tmp.i = alloca [2 x %"class.hlsl::RWStructuredBuffer"], align 4
  %targets.i = alloca %struct.Targets, align 1
  %tmp7.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %tmp10.i = alloca %"class.hlsl::RWStructuredBuffer", align 4
  %0 = call i32 @llvm.dx.thread.id(i32 0)
  %1 = insertelement <3 x i32> poison, i32 %0, i64 0
  %2 = call i32 @llvm.dx.thread.id(i32 1)
  %3 = insertelement <3 x i32> %1, i32 %2, i64 1
  %4 = call i32 @llvm.dx.thread.id(i32 2)
  %5 = insertelement <3 x i32> %3, i32 %4, i64 2
  store <3 x i32> %5, ptr %id.addr.i, align 16
  %6 = load <3 x i32>, ptr %id.addr.i, align 16
  %7 = extractelement <3 x i32> %6, i32 0
  store i32 %7, ptr %t.i, align 4
  %arrayctor.end.i = getelementptr inbounds %"class.hlsl::RWStructuredBuffer", ptr %some.i, i32 2
  br label %arrayctor.loop.i

arrayctor.loop.i:                                 ; preds = %arrayctor.loop.i, %entry
  %arrayctor.cur.i = phi ptr [ %some.i, %entry ], [ %arrayctor.next.i, %arrayctor.loop.i ]
  store ptr %arrayctor.cur.i, ptr %this.addr.i, align 4
  %this1.i = load ptr, ptr %this.addr.i, align 4
  store ptr %this1.i, ptr %this.addr.i65, align 4
  %this1.i66 = load ptr, ptr %this.addr.i65, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i66, align 4
  %arrayctor.next.i = getelementptr inbounds %"class.hlsl::RWStructuredBuffer", ptr %arrayctor.cur.i, i32 1
  %arrayctor.done.i = icmp eq ptr %arrayctor.next.i, %arrayctor.end.i
  br i1 %arrayctor.done.i, label %_Z4mainDv3_j.exit, label %arrayctor.loop.i

_Z4mainDv3_j.exit:                                ; preds = %arrayctor.loop.i
  call void @llvm.experimental.noalias.scope.decl(metadata !3)
  store ptr %tmp.i, ptr %result.ptr.i27, align 4, !noalias !3
  store i32 2, ptr %registerNo.addr.i28, align 4, !noalias !3
  store i32 0, ptr %spaceNo.addr.i29, align 4, !noalias !3
  store i32 3, ptr %range.addr.i30, align 4, !noalias !3
  store i32 0, ptr %index.addr.i31, align 4, !noalias !3
  store ptr @pool.str, ptr %name.addr.i32, align 4, !noalias !3
  store i32 0, ptr %counterOrderId.addr.i33, align 4, !noalias !3
  store ptr %tmp.i34, ptr %this.addr.i.i26, align 4, !noalias !3
  %this1.i.i35 = load ptr, ptr %this.addr.i.i26, align 4, !noalias !3
  store ptr %this1.i.i35, ptr %this.addr.i57, align 4
  %this1.i58 = load ptr, ptr %this.addr.i57, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i58, align 4
  %8 = load i32, ptr %registerNo.addr.i28, align 4, !noalias !3
  %9 = load i32, ptr %spaceNo.addr.i29, align 4, !noalias !3
  %10 = load i32, ptr %range.addr.i30, align 4, !noalias !3
  %11 = load i32, ptr %index.addr.i31, align 4, !noalias !3
  %12 = load ptr, ptr %name.addr.i32, align 4, !noalias !3
  %13 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %9, i32 %8, i32 %10, i32 %11, ptr %12)
  store target("dx.RawBuffer", i32, 1, 0) %13, ptr %tmp.i34, align 4, !noalias !3
  %14 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i34, align 4, !noalias !3
  %__counter_handle.i36 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i34, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %14, ptr %__counter_handle.i36, align 4, !noalias !3
  store ptr %tmp.i, ptr %this.addr.i67, align 4
  store ptr %tmp.i34, ptr %other.addr.i68, align 4
  %this1.i69 = load ptr, ptr %this.addr.i67, align 4
  %15 = load ptr, ptr %other.addr.i68, align 4
  store ptr %this1.i69, ptr %this.addr.i94, align 4
  store ptr %15, ptr %other.addr.i95, align 4
  %this1.i96 = load ptr, ptr %this.addr.i94, align 4
  %16 = load ptr, ptr %other.addr.i95, align 4, !nonnull !6, !align !7
  %17 = load target("dx.RawBuffer", i32, 1, 0), ptr %16, align 4
  store target("dx.RawBuffer", i32, 1, 0) %17, ptr %this1.i96, align 4
  %18 = load ptr, ptr %other.addr.i95, align 4, !nonnull !6, !align !7
  %__counter_handle.i97 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %18, i32 0, i32 1
  %19 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i97, align 4
  %__counter_handle3.i98 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i96, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %19, ptr %__counter_handle3.i98, align 4
  store ptr %some.i, ptr %this.addr.i50, align 4
  store ptr %tmp.i, ptr %other.addr.i51, align 4
  %this1.i52 = load ptr, ptr %this.addr.i50, align 4
  %20 = load ptr, ptr %other.addr.i51, align 4, !nonnull !6, !align !7
  %21 = load target("dx.RawBuffer", i32, 1, 0), ptr %20, align 4
  store target("dx.RawBuffer", i32, 1, 0) %21, ptr %this1.i52, align 4
  %22 = load ptr, ptr %other.addr.i51, align 4, !nonnull !6, !align !7
  %__counter_handle.i53 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %22, i32 0, i32 1
  %23 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i53, align 4
  %__counter_handle3.i54 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i52, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %23, ptr %__counter_handle3.i54, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !8)
  store ptr %tmp1.i, ptr %result.ptr.i16, align 4, !noalias !8
  store i32 2, ptr %registerNo.addr.i17, align 4, !noalias !8
  store i32 0, ptr %spaceNo.addr.i18, align 4, !noalias !8
  store i32 3, ptr %range.addr.i19, align 4, !noalias !8
  store i32 2, ptr %index.addr.i20, align 4, !noalias !8
  store ptr @pool.str, ptr %name.addr.i21, align 4, !noalias !8
  store i32 0, ptr %counterOrderId.addr.i22, align 4, !noalias !8
  store ptr %tmp.i23, ptr %this.addr.i.i15, align 4, !noalias !8
  %this1.i.i24 = load ptr, ptr %this.addr.i.i15, align 4, !noalias !8
  store ptr %this1.i.i24, ptr %this.addr.i59, align 4
  %this1.i60 = load ptr, ptr %this.addr.i59, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i60, align 4
  %24 = load i32, ptr %registerNo.addr.i17, align 4, !noalias !8
  %25 = load i32, ptr %spaceNo.addr.i18, align 4, !noalias !8
  %26 = load i32, ptr %range.addr.i19, align 4, !noalias !8
  %27 = load i32, ptr %index.addr.i20, align 4, !noalias !8
  %28 = load ptr, ptr %name.addr.i21, align 4, !noalias !8
  %29 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %25, i32 %24, i32 %26, i32 %27, ptr %28)
  store target("dx.RawBuffer", i32, 1, 0) %29, ptr %tmp.i23, align 4, !noalias !8
  %30 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i23, align 4, !noalias !8
  %__counter_handle.i25 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i23, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %30, ptr %__counter_handle.i25, align 4, !noalias !8
  store ptr %tmp1.i, ptr %this.addr.i70, align 4
  store ptr %tmp.i23, ptr %other.addr.i71, align 4
  %this1.i72 = load ptr, ptr %this.addr.i70, align 4
  %31 = load ptr, ptr %other.addr.i71, align 4
  store ptr %this1.i72, ptr %this.addr.i89, align 4
  store ptr %31, ptr %other.addr.i90, align 4
  %this1.i91 = load ptr, ptr %this.addr.i89, align 4
  %32 = load ptr, ptr %other.addr.i90, align 4, !nonnull !6, !align !7
  %33 = load target("dx.RawBuffer", i32, 1, 0), ptr %32, align 4
  store target("dx.RawBuffer", i32, 1, 0) %33, ptr %this1.i91, align 4
  %34 = load ptr, ptr %other.addr.i90, align 4, !nonnull !6, !align !7
  %__counter_handle.i92 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %34, i32 0, i32 1
  %35 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i92, align 4
  %__counter_handle3.i93 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i91, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %35, ptr %__counter_handle3.i93, align 4
  %arrayidx2.i = getelementptr inbounds [2 x %"class.hlsl::RWStructuredBuffer"], ptr %some.i, i32 0, i32 1
  store ptr %arrayidx2.i, ptr %this.addr.i45, align 4
  store ptr %tmp1.i, ptr %other.addr.i46, align 4
  %this1.i47 = load ptr, ptr %this.addr.i45, align 4
  %36 = load ptr, ptr %other.addr.i46, align 4, !nonnull !6, !align !7
  %37 = load target("dx.RawBuffer", i32, 1, 0), ptr %36, align 4
  store target("dx.RawBuffer", i32, 1, 0) %37, ptr %this1.i47, align 4
  %38 = load ptr, ptr %other.addr.i46, align 4, !nonnull !6, !align !7
  %__counter_handle.i48 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %38, i32 0, i32 1
  %39 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i48, align 4
  %__counter_handle3.i49 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i47, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %39, ptr %__counter_handle3.i49, align 4
  %40 = load i32, ptr %t.i, align 4
  %add.i = add i32 8, %40
  %41 = load i32, ptr %t.i, align 4
  %and.i = and i32 %41, 1
  %arrayidx4.i = getelementptr inbounds nuw [2 x %"class.hlsl::RWStructuredBuffer"], ptr %some.i, i32 0, i32 %and.i
  %42 = load i32, ptr %t.i, align 4
  store ptr %arrayidx4.i, ptr %this.addr.i25.i, align 4
  store i32 %42, ptr %Index.addr.i26.i, align 4
  %this1.i27.i = load ptr, ptr %this.addr.i25.i, align 4
  %43 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i27.i, align 4
  %44 = load i32, ptr %Index.addr.i26.i, align 4
  %45 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %43, i32 %44)
  store i32 %add.i, ptr %45, align 4
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %agg.tmp.i, ptr align 4 %some.i, i32 16, i1 false)
  %46 = load i32, ptr %t.i, align 4
  %shr.i = lshr i32 %46, 1
  %47 = load i32, ptr %t.i, align 4
  %add6.i = add i32 %47, 4
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %agg.tmp21.i, ptr align 4 %agg.tmp.i, i64 16, i1 false)
  store i32 %shr.i, ptr %which.addr.i.i, align 4
  store i32 %add6.i, ptr %at.addr.i.i, align 4
  %48 = load i32, ptr %at.addr.i.i, align 4
  %add.i.i = add i32 30, %48
  %49 = load i32, ptr %which.addr.i.i, align 4
  %arrayidx.i.i = getelementptr inbounds nuw [2 x %"class.hlsl::RWStructuredBuffer"], ptr %agg.tmp21.i, i32 0, i32 %49
  %50 = load i32, ptr %at.addr.i.i, align 4
  store ptr %arrayidx.i.i, ptr %this.addr.i.i, align 4
  store i32 %50, ptr %Index.addr.i.i, align 4
  %this1.i.i = load ptr, ptr %this.addr.i.i, align 4
  %51 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i.i, align 4
  %52 = load i32, ptr %Index.addr.i.i, align 4
  %53 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %51, i32 %52)
  store i32 %add.i.i, ptr %53, align 4
  store ptr %targets.i, ptr %this.addr.i55, align 4
  %this1.i56 = load ptr, ptr %this.addr.i55, align 4
  store ptr %this1.i56, ptr %this.addr.i100, align 4
  %this1.i101 = load ptr, ptr %this.addr.i100, align 4
  %arrayctor.end.i102 = getelementptr inbounds %"class.hlsl::RWStructuredBuffer", ptr %this1.i101, i32 2
  br label %arrayctor.loop.i103

arrayctor.loop.i103:                              ; preds = %arrayctor.loop.i103, %_Z4mainDv3_j.exit
  %arrayctor.cur.i104 = phi ptr [ %this1.i101, %_Z4mainDv3_j.exit ], [ %arrayctor.next.i106, %arrayctor.loop.i103 ]
  store ptr %arrayctor.cur.i104, ptr %this.addr.i.i99, align 4
  %this1.i.i105 = load ptr, ptr %this.addr.i.i99, align 4
  store ptr %this1.i.i105, ptr %this.addr.i2.i, align 4
  %this1.i3.i = load ptr, ptr %this.addr.i2.i, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i3.i, align 4
  %arrayctor.next.i106 = getelementptr inbounds %"class.hlsl::RWStructuredBuffer", ptr %arrayctor.cur.i104, i32 1
  %arrayctor.done.i107 = icmp eq ptr %arrayctor.next.i106, %arrayctor.end.i102
  br i1 %arrayctor.done.i107, label %_ZN7TargetsC2Ev.exit, label %arrayctor.loop.i103

_ZN7TargetsC2Ev.exit:                             ; preds = %arrayctor.loop.i103
  call void @llvm.experimental.noalias.scope.decl(metadata !11)
  store ptr %tmp7.i, ptr %result.ptr.i5, align 4, !noalias !11
  store i32 2, ptr %registerNo.addr.i6, align 4, !noalias !11
  store i32 0, ptr %spaceNo.addr.i7, align 4, !noalias !11
  store i32 3, ptr %range.addr.i8, align 4, !noalias !11
  store i32 1, ptr %index.addr.i9, align 4, !noalias !11
  store ptr @pool.str, ptr %name.addr.i10, align 4, !noalias !11
  store i32 0, ptr %counterOrderId.addr.i11, align 4, !noalias !11
  store ptr %tmp.i12, ptr %this.addr.i.i4, align 4, !noalias !11
  %this1.i.i13 = load ptr, ptr %this.addr.i.i4, align 4, !noalias !11
  store ptr %this1.i.i13, ptr %this.addr.i61, align 4
  %this1.i62 = load ptr, ptr %this.addr.i61, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i62, align 4
  %54 = load i32, ptr %registerNo.addr.i6, align 4, !noalias !11
  %55 = load i32, ptr %spaceNo.addr.i7, align 4, !noalias !11
  %56 = load i32, ptr %range.addr.i8, align 4, !noalias !11
  %57 = load i32, ptr %index.addr.i9, align 4, !noalias !11
  %58 = load ptr, ptr %name.addr.i10, align 4, !noalias !11
  %59 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %55, i32 %54, i32 %56, i32 %57, ptr %58)
  store target("dx.RawBuffer", i32, 1, 0) %59, ptr %tmp.i12, align 4, !noalias !11
  %60 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i12, align 4, !noalias !11
  %__counter_handle.i14 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i12, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %60, ptr %__counter_handle.i14, align 4, !noalias !11
  store ptr %tmp7.i, ptr %this.addr.i73, align 4
  store ptr %tmp.i12, ptr %other.addr.i74, align 4
  %this1.i75 = load ptr, ptr %this.addr.i73, align 4
  %61 = load ptr, ptr %other.addr.i74, align 4
  store ptr %this1.i75, ptr %this.addr.i84, align 4
  store ptr %61, ptr %other.addr.i85, align 4
  %this1.i86 = load ptr, ptr %this.addr.i84, align 4
  %62 = load ptr, ptr %other.addr.i85, align 4, !nonnull !6, !align !7
  %63 = load target("dx.RawBuffer", i32, 1, 0), ptr %62, align 4
  store target("dx.RawBuffer", i32, 1, 0) %63, ptr %this1.i86, align 4
  %64 = load ptr, ptr %other.addr.i85, align 4, !nonnull !6, !align !7
  %__counter_handle.i87 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %64, i32 0, i32 1
  %65 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i87, align 4
  %__counter_handle3.i88 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i86, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %65, ptr %__counter_handle3.i88, align 4
  store ptr %targets.i, ptr %this.addr.i40, align 4
  store ptr %tmp7.i, ptr %other.addr.i41, align 4
  %this1.i42 = load ptr, ptr %this.addr.i40, align 4
  %66 = load ptr, ptr %other.addr.i41, align 4, !nonnull !6, !align !7
  %67 = load target("dx.RawBuffer", i32, 1, 0), ptr %66, align 4
  store target("dx.RawBuffer", i32, 1, 0) %67, ptr %this1.i42, align 4
  %68 = load ptr, ptr %other.addr.i41, align 4, !nonnull !6, !align !7
  %__counter_handle.i43 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %68, i32 0, i32 1
  %69 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i43, align 4
  %__counter_handle3.i44 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i42, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %69, ptr %__counter_handle3.i44, align 4
  call void @llvm.experimental.noalias.scope.decl(metadata !14)
  store ptr %tmp10.i, ptr %result.ptr.i, align 4, !noalias !14
  store i32 2, ptr %registerNo.addr.i, align 4, !noalias !14
  store i32 0, ptr %spaceNo.addr.i, align 4, !noalias !14
  store i32 3, ptr %range.addr.i, align 4, !noalias !14
  store i32 0, ptr %index.addr.i, align 4, !noalias !14
  store ptr @pool.str, ptr %name.addr.i, align 4, !noalias !14
  store i32 0, ptr %counterOrderId.addr.i, align 4, !noalias !14
  store ptr %tmp.i2, ptr %this.addr.i.i1, align 4, !noalias !14
  %this1.i.i3 = load ptr, ptr %this.addr.i.i1, align 4, !noalias !14
  store ptr %this1.i.i3, ptr %this.addr.i63, align 4
  %this1.i64 = load ptr, ptr %this.addr.i63, align 4
  store target("dx.RawBuffer", i32, 1, 0) poison, ptr %this1.i64, align 4
  %70 = load i32, ptr %registerNo.addr.i, align 4, !noalias !14
  %71 = load i32, ptr %spaceNo.addr.i, align 4, !noalias !14
  %72 = load i32, ptr %range.addr.i, align 4, !noalias !14
  %73 = load i32, ptr %index.addr.i, align 4, !noalias !14
  %74 = load ptr, ptr %name.addr.i, align 4, !noalias !14
  %75 = call target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32 %71, i32 %70, i32 %72, i32 %73, ptr %74)
  store target("dx.RawBuffer", i32, 1, 0) %75, ptr %tmp.i2, align 4, !noalias !14
  %76 = load target("dx.RawBuffer", i32, 1, 0), ptr %tmp.i2, align 4, !noalias !14
  %__counter_handle.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %tmp.i2, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %76, ptr %__counter_handle.i, align 4, !noalias !14
  store ptr %tmp10.i, ptr %this.addr.i76, align 4
  store ptr %tmp.i2, ptr %other.addr.i77, align 4
  %this1.i78 = load ptr, ptr %this.addr.i76, align 4
  %77 = load ptr, ptr %other.addr.i77, align 4
  store ptr %this1.i78, ptr %this.addr.i79, align 4
  store ptr %77, ptr %other.addr.i80, align 4
  %this1.i81 = load ptr, ptr %this.addr.i79, align 4
  %78 = load ptr, ptr %other.addr.i80, align 4, !nonnull !6, !align !7
  %79 = load target("dx.RawBuffer", i32, 1, 0), ptr %78, align 4
  store target("dx.RawBuffer", i32, 1, 0) %79, ptr %this1.i81, align 4
  %80 = load ptr, ptr %other.addr.i80, align 4, !nonnull !6, !align !7
  %__counter_handle.i82 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %80, i32 0, i32 1
  %81 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i82, align 4
  %__counter_handle3.i83 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i81, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %81, ptr %__counter_handle3.i83, align 4
  %arrayidx12.i = getelementptr inbounds [2 x %"class.hlsl::RWStructuredBuffer"], ptr %targets.i, i32 0, i32 1
  store ptr %arrayidx12.i, ptr %this.addr.i37, align 4
  store ptr %tmp10.i, ptr %other.addr.i, align 4
  %this1.i38 = load ptr, ptr %this.addr.i37, align 4
  %82 = load ptr, ptr %other.addr.i, align 4, !nonnull !6, !align !7
  %83 = load target("dx.RawBuffer", i32, 1, 0), ptr %82, align 4
  store target("dx.RawBuffer", i32, 1, 0) %83, ptr %this1.i38, align 4
  %84 = load ptr, ptr %other.addr.i, align 4, !nonnull !6, !align !7
  %__counter_handle.i39 = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %84, i32 0, i32 1
  %85 = load target("dx.RawBuffer", i32, 1, 0), ptr %__counter_handle.i39, align 4
  %__counter_handle3.i = getelementptr inbounds nuw %"class.hlsl::RWStructuredBuffer", ptr %this1.i38, i32 0, i32 1
  store target("dx.RawBuffer", i32, 1, 0) %85, ptr %__counter_handle3.i, align 4
  %base.i = getelementptr inbounds nuw %struct.Targets, ptr %targets.i, i32 0, i32 1
  store i32 8, ptr %base.i, align 1
  %86 = load i32, ptr %t.i, align 4
  %add14.i = add i32 %86, 1
  %87 = load i32, ptr %t.i, align 4
  %and16.i = and i32 %87, 1
  %arrayidx17.i = getelementptr inbounds nuw [2 x %"class.hlsl::RWStructuredBuffer"], ptr %targets.i, i32 0, i32 %and16.i
  %base18.i = getelementptr inbounds nuw %struct.Targets, ptr %targets.i, i32 0, i32 1
  %88 = load i32, ptr %base18.i, align 1
  %89 = load i32, ptr %t.i, align 4
  %add19.i = add i32 %88, %89
  store ptr %arrayidx17.i, ptr %this.addr.i22.i, align 4
  store i32 %add19.i, ptr %Index.addr.i23.i, align 4
  %this1.i24.i = load ptr, ptr %this.addr.i22.i, align 4
  %90 = load target("dx.RawBuffer", i32, 1, 0), ptr %this1.i24.i, align 4
  %91 = load i32, ptr %Index.addr.i23.i, align 4
  %92 = call noundef nonnull align 4 dereferenceable(4) ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0) %90, i32 %91)
  store i32 %add14.i, ptr %92, align 4
  ret void
}

; Function Attrs: nounwind willreturn memory(none)
declare i32 @llvm.dx.thread.id(i32) #2

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare target("dx.RawBuffer", i32, 1, 0) @llvm.dx.resource.handlefrombinding.tdx.RawBuffer_i32_1_0t(i32, i32, i32, i32, ptr) #4

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare ptr @llvm.dx.resource.getpointer.p0.tdx.RawBuffer_i32_1_0t(target("dx.RawBuffer", i32, 1, 0), i32) #4

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #5

attributes #0 = { alwaysinline convergent mustprogress norecurse nounwind "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { convergent noinline norecurse optnone "hlsl.numthreads"="2,1,1" "hlsl.shader"="compute" "no-infs-fp-math"="true" "no-nans-fp-math"="true" "no-signed-zeros-fp-math"="true" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind willreturn memory(none) }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }

!llvm.module.flags = !{!0}
!dx.valver = !{!1}
!llvm.ident = !{!2}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, i32 8}
!2 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!3 = !{!4}
!4 = distinct !{!4, !5, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!5 = distinct !{!5, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!6 = !{}
!7 = !{i64 4}
!8 = !{!9}
!9 = distinct !{!9, !10, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!10 = distinct !{!10, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!13 = distinct !{!13, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj: %agg.result"}
!16 = distinct !{!16, !"_ZN4hlsl18RWStructuredBufferIjE38__createFromBindingWithImplicitCounterEjjijPKcj"}
