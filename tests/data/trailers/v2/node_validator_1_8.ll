;
; Note: shader requires additional functionality:
;       Typed UAV Load Additional Formats
;
; shader hash: b932536f31a5cd64b912294064b13a7a
;
; Buffer Definitions:
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; canvas                                UAV     f32          2d      U0u4294967295,space4294967295     1
; totals                                UAV    byte         r/w      U1u4294967295,space4294967295     1
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.NodeHandle = type { i8* }
%dx.types.NodeInfo = type { i32, i32 }
%dx.types.NodeRecordHandle = type { i8* }
%dx.types.NodeRecordInfo = type { i32, i32 }
%struct.Splat.0 = type { [2 x i32], [3 x float] }
%struct.Overflow.2 = type { %struct.Splat.1, [2 x i32] }
%struct.Splat.1 = type { [2 x i32], [3 x float] }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
%struct.RWByteAddressBuffer = type { i32 }

@"\01?canvas@@3V?$RWTexture2D@V?$vector@M$03@@@@A" = external constant %dx.types.Handle, align 4
@"\01?totals@@3URWByteAddressBuffer@@A" = external constant %dx.types.Handle, align 4
@"\01?brightCount@@3IA" = external addrspace(3) global i32, align 4

define void @Sort() {
  %1 = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)  ; FlattenedThreadIdInGroup()
  %2 = call %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32 247, i32 2)  ; CreateNodeOutputHandle(MetadataIdx)
  %3 = call %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32 249, %dx.types.NodeHandle %2, %dx.types.NodeInfo { i32 10, i32 0 })  ; AnnotateNodeHandle(node,props)
  %4 = call %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32 247, i32 1)  ; CreateNodeOutputHandle(MetadataIdx)
  %5 = call %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32 249, %dx.types.NodeHandle %4, %dx.types.NodeInfo { i32 6, i32 28 })  ; AnnotateNodeHandle(node,props)
  %6 = call %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32 247, i32 0)  ; CreateNodeOutputHandle(MetadataIdx)
  %7 = call %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32 249, %dx.types.NodeHandle %6, %dx.types.NodeInfo { i32 6, i32 20 })  ; AnnotateNodeHandle(node,props)
  %8 = call %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32 250, i32 0)  ; CreateNodeInputRecordHandle(MetadataIdx)
  %9 = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %8, %dx.types.NodeRecordInfo { i32 65, i32 20 })  ; AnnotateNodeRecordHandle(noderecord,props)
  %10 = icmp eq i32 %1, 0
  br i1 %10, label %11, label %12

; <label>:11                                      ; preds = %0
  store i32 0, i32 addrspace(3)* @"\01?brightCount@@3IA", align 4, !tbaa !43
  br label %12

; <label>:12                                      ; preds = %11, %0
  call void @dx.op.barrierByMemoryType(i32 244, i32 2, i32 3)  ; BarrierByMemoryType(MemoryTypeFlags,SemanticFlags)
  %13 = call i32 @dx.op.getInputRecordCount(i32 242, %dx.types.NodeRecordHandle %9)  ; GetInputRecordCount(input)
  %14 = icmp ult i32 %1, %13
  br i1 %14, label %15, label %27

; <label>:15                                      ; preds = %12
  %16 = call %struct.Splat.0 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Splat.0(i32 239, %dx.types.NodeRecordHandle %9, i32 %1)  ; GetNodeRecordPtr(recordhandle,arrayIndex)
  %17 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %16, i32 0, i32 1, i32 0
  %18 = load float, float addrspace(6)* %17, align 4
  %19 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %16, i32 0, i32 1, i32 1
  %20 = load float, float addrspace(6)* %19, align 4
  %21 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %16, i32 0, i32 1, i32 2
  %22 = load float, float addrspace(6)* %21, align 4
  %23 = call float @dx.op.dot3.f32(i32 55, float %18, float %20, float %22, float 0x3FD5555560000000, float 0x3FD5555560000000, float 0x3FD5555560000000)  ; Dot3(ax,ay,az,bx,by,bz)
  %24 = fcmp fast ogt float %23, 1.000000e+00
  br i1 %24, label %25, label %27

; <label>:25                                      ; preds = %15
  %26 = atomicrmw add i32 addrspace(3)* @"\01?brightCount@@3IA", i32 1 seq_cst
  br label %27

; <label>:27                                      ; preds = %25, %15, %12
  %28 = phi i32 [ %26, %25 ], [ 0, %15 ], [ 0, %12 ]
  %29 = phi i1 [ true, %25 ], [ false, %15 ], [ false, %12 ]
  call void @dx.op.barrier(i32 80, i32 9)  ; Barrier(barrierMode)
  %30 = load i32, i32 addrspace(3)* @"\01?brightCount@@3IA", align 4, !tbaa !43
  %31 = call %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32 238, %dx.types.NodeHandle %5, i32 %30, i1 false)  ; AllocateNodeOutputRecords(output,numRecords,perThread)
  %32 = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %31, %dx.types.NodeRecordInfo { i32 70, i32 28 })  ; AnnotateNodeRecordHandle(noderecord,props)
  %33 = xor i1 %29, true
  %34 = and i1 %14, %33
  %35 = zext i1 %34 to i32
  %36 = call %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32 238, %dx.types.NodeHandle %7, i32 %35, i1 true)  ; AllocateNodeOutputRecords(output,numRecords,perThread)
  %37 = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %36, %dx.types.NodeRecordInfo { i32 38, i32 20 })  ; AnnotateNodeRecordHandle(noderecord,props)
  br i1 %29, label %38, label %58

; <label>:38                                      ; preds = %27
  %39 = call %struct.Overflow.2 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Overflow.2(i32 239, %dx.types.NodeRecordHandle %32, i32 %28)  ; GetNodeRecordPtr(recordhandle,arrayIndex)
  %40 = call %struct.Splat.0 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Splat.0(i32 239, %dx.types.NodeRecordHandle %9, i32 %1)  ; GetNodeRecordPtr(recordhandle,arrayIndex)
  %41 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %40, i32 0, i32 0, i32 0
  %42 = load i32, i32 addrspace(6)* %41, align 4
  %43 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %40, i32 0, i32 0, i32 1
  %44 = load i32, i32 addrspace(6)* %43, align 4
  %45 = getelementptr inbounds %struct.Overflow.2, %struct.Overflow.2 addrspace(6)* %39, i32 0, i32 0, i32 0, i32 0
  store i32 %42, i32 addrspace(6)* %45, align 4
  %46 = getelementptr inbounds %struct.Overflow.2, %struct.Overflow.2 addrspace(6)* %39, i32 0, i32 0, i32 0, i32 1
  store i32 %44, i32 addrspace(6)* %46, align 4
  %47 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %40, i32 0, i32 1, i32 0
  %48 = load float, float addrspace(6)* %47, align 4
  %49 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %40, i32 0, i32 1, i32 1
  %50 = load float, float addrspace(6)* %49, align 4
  %51 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %40, i32 0, i32 1, i32 2
  %52 = load float, float addrspace(6)* %51, align 4
  %53 = getelementptr inbounds %struct.Overflow.2, %struct.Overflow.2 addrspace(6)* %39, i32 0, i32 0, i32 1, i32 0
  store float %48, float addrspace(6)* %53, align 4
  %54 = getelementptr inbounds %struct.Overflow.2, %struct.Overflow.2 addrspace(6)* %39, i32 0, i32 0, i32 1, i32 1
  store float %50, float addrspace(6)* %54, align 4
  %55 = getelementptr inbounds %struct.Overflow.2, %struct.Overflow.2 addrspace(6)* %39, i32 0, i32 0, i32 1, i32 2
  store float %52, float addrspace(6)* %55, align 4
  %56 = and i32 %1, 1
  %57 = getelementptr inbounds %struct.Overflow.2, %struct.Overflow.2 addrspace(6)* %39, i32 0, i32 1, i32 %56
  store i32 1, i32 addrspace(6)* %57, align 4
  br label %77

; <label>:58                                      ; preds = %27
  br i1 %14, label %59, label %77

; <label>:59                                      ; preds = %58
  %60 = call %struct.Splat.0 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Splat.0(i32 239, %dx.types.NodeRecordHandle %37, i32 0)  ; GetNodeRecordPtr(recordhandle,arrayIndex)
  %61 = call %struct.Splat.0 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Splat.0(i32 239, %dx.types.NodeRecordHandle %9, i32 %1)  ; GetNodeRecordPtr(recordhandle,arrayIndex)
  %62 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %61, i32 0, i32 0, i32 0
  %63 = load i32, i32 addrspace(6)* %62, align 4
  %64 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %61, i32 0, i32 0, i32 1
  %65 = load i32, i32 addrspace(6)* %64, align 4
  %66 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %60, i32 0, i32 0, i32 0
  store i32 %63, i32 addrspace(6)* %66, align 4
  %67 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %60, i32 0, i32 0, i32 1
  store i32 %65, i32 addrspace(6)* %67, align 4
  %68 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %61, i32 0, i32 1, i32 0
  %69 = load float, float addrspace(6)* %68, align 4
  %70 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %61, i32 0, i32 1, i32 1
  %71 = load float, float addrspace(6)* %70, align 4
  %72 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %61, i32 0, i32 1, i32 2
  %73 = load float, float addrspace(6)* %72, align 4
  %74 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %60, i32 0, i32 1, i32 0
  store float %69, float addrspace(6)* %74, align 4
  %75 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %60, i32 0, i32 1, i32 1
  store float %71, float addrspace(6)* %75, align 4
  %76 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %60, i32 0, i32 1, i32 2
  store float %73, float addrspace(6)* %76, align 4
  br label %77

; <label>:77                                      ; preds = %59, %58, %38
  call void @dx.op.outputComplete(i32 241, %dx.types.NodeRecordHandle %32)  ; OutputComplete(output)
  call void @dx.op.outputComplete(i32 241, %dx.types.NodeRecordHandle %37)  ; OutputComplete(output)
  %78 = zext i1 %14 to i32
  call void @dx.op.incrementOutputCount(i32 240, %dx.types.NodeHandle %3, i32 %78, i1 true)  ; IncrementOutputCount(output,count,perThread)
  ret void
}

define void @Blend() {
  %1 = load %dx.types.Handle, %dx.types.Handle* @"\01?canvas@@3V?$RWTexture2D@V?$vector@M$03@@@@A", align 4
  %2 = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)  ; FlattenedThreadIdInGroup()
  %3 = call %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32 250, i32 0)  ; CreateNodeInputRecordHandle(MetadataIdx)
  %4 = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %3, %dx.types.NodeRecordInfo { i32 69, i32 20 })  ; AnnotateNodeRecordHandle(noderecord,props)
  %5 = call i32 @dx.op.getInputRecordCount(i32 242, %dx.types.NodeRecordHandle %4)  ; GetInputRecordCount(input)
  %6 = icmp ult i32 %2, %5
  br i1 %6, label %7, label %21

; <label>:7                                       ; preds = %0
  %8 = call i32 @dx.op.threadIdInGroup.i32(i32 95, i32 2)  ; ThreadIdInGroup(component)
  %9 = add i32 %8, 1
  %10 = uitofp i32 %9 to float
  %11 = call %struct.Splat.0 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Splat.0(i32 239, %dx.types.NodeRecordHandle %4, i32 %2)  ; GetNodeRecordPtr(recordhandle,arrayIndex)
  %12 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %11, i32 0, i32 1, i32 0
  %13 = load float, float addrspace(6)* %12, align 4
  %14 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %11, i32 0, i32 1, i32 1
  %15 = load float, float addrspace(6)* %14, align 4
  %16 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %11, i32 0, i32 1, i32 2
  %17 = load float, float addrspace(6)* %16, align 4
  %18 = fmul fast float %13, %10
  %19 = fmul fast float %15, %10
  %20 = fmul fast float %17, %10
  store float %18, float addrspace(6)* %12, align 4
  store float %19, float addrspace(6)* %14, align 4
  store float %20, float addrspace(6)* %16, align 4
  br label %21

; <label>:21                                      ; preds = %7, %0
  call void @dx.op.barrierByNodeRecordHandle(i32 246, %dx.types.NodeRecordHandle %4, i32 3)  ; BarrierByNodeRecordHandle(object,SemanticFlags)
  %22 = add i32 %2, 1
  %23 = call i32 @dx.op.getInputRecordCount(i32 242, %dx.types.NodeRecordHandle %4)  ; GetInputRecordCount(input)
  %24 = urem i32 %22, %23
  %25 = call %struct.Splat.0 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Splat.0(i32 239, %dx.types.NodeRecordHandle %4, i32 %24)  ; GetNodeRecordPtr(recordhandle,arrayIndex)
  %26 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %25, i32 0, i32 1, i32 0
  %27 = load float, float addrspace(6)* %26, align 4
  %28 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %25, i32 0, i32 1, i32 1
  %29 = load float, float addrspace(6)* %28, align 4
  %30 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %25, i32 0, i32 1, i32 2
  %31 = load float, float addrspace(6)* %30, align 4
  %32 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %25, i32 0, i32 0, i32 0
  %33 = load i32, i32 addrspace(6)* %32, align 4
  %34 = getelementptr inbounds %struct.Splat.0, %struct.Splat.0 addrspace(6)* %25, i32 0, i32 0, i32 1
  %35 = load i32, i32 addrspace(6)* %34, align 4
  %36 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %1)  ; CreateHandleForLib(Resource)
  %37 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %36, %dx.types.ResourceProperties { i32 4098, i32 1033 })  ; AnnotateHandle(res,props)  resource: RWTexture2D<4xF32>
  %38 = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %37, i32 undef, i32 %33, i32 %35, i32 undef, i32 undef, i32 undef, i32 undef)  ; TextureLoad(srv,mipLevelOrSampleCount,coord0,coord1,coord2,offset0,offset1,offset2)
  %39 = extractvalue %dx.types.ResRet.f32 %38, 0
  %40 = extractvalue %dx.types.ResRet.f32 %38, 1
  %41 = extractvalue %dx.types.ResRet.f32 %38, 2
  %42 = extractvalue %dx.types.ResRet.f32 %38, 3
  %43 = fadd fast float %39, %27
  %44 = fadd fast float %40, %29
  %45 = fadd fast float %41, %31
  %46 = fadd fast float %42, 1.000000e+00
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %37, i32 %33, i32 %35, i32 undef, float %43, float %44, float %45, float %46, i8 15)  ; TextureStore(srv,coord0,coord1,coord2,value0,value1,value2,value3,mask)
  ret void
}

define void @Tally() {
  %1 = load %dx.types.Handle, %dx.types.Handle* @"\01?totals@@3URWByteAddressBuffer@@A", align 4
  %2 = call %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32 247, i32 0)  ; CreateNodeOutputHandle(MetadataIdx)
  %3 = call %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32 249, %dx.types.NodeHandle %2, %dx.types.NodeInfo { i32 10, i32 0 })  ; AnnotateNodeHandle(node,props)
  %4 = call %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32 250, i32 0)  ; CreateNodeInputRecordHandle(MetadataIdx)
  %5 = call %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32 251, %dx.types.NodeRecordHandle %4, %dx.types.NodeRecordInfo { i32 9, i32 0 })  ; AnnotateNodeRecordHandle(noderecord,props)
  %6 = call i32 @dx.op.getInputRecordCount(i32 242, %dx.types.NodeRecordHandle %5)  ; GetInputRecordCount(input)
  %7 = call %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32 160, %dx.types.Handle %1)  ; CreateHandleForLib(Resource)
  %8 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %7, %dx.types.ResourceProperties { i32 4107, i32 0 })  ; AnnotateHandle(res,props)  resource: RWByteAddressBuffer
  %9 = call i32 @dx.op.atomicBinOp.i32(i32 78, %dx.types.Handle %8, i32 0, i32 0, i32 undef, i32 undef, i32 %6)  ; AtomicBinOp(handle,atomicOp,offset0,offset1,offset2,newValue)
  %10 = call i1 @dx.op.nodeOutputIsValid(i32 252, %dx.types.NodeHandle %3)  ; NodeOutputIsValid(output)
  br i1 %10, label %11, label %12

; <label>:11                                      ; preds = %0
  call void @dx.op.incrementOutputCount(i32 240, %dx.types.NodeHandle %3, i32 1, i1 false)  ; IncrementOutputCount(output,count,perThread)
  br label %12

; <label>:12                                      ; preds = %11, %0
  ret void
}

; Function Attrs: nounwind readnone
declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #0

; Function Attrs: nounwind readnone
declare i32 @dx.op.threadIdInGroup.i32(i32, i32) #0

; Function Attrs: nounwind readnone
declare %struct.Splat.0 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Splat.0(i32, %dx.types.NodeRecordHandle, i32) #0

; Function Attrs: nounwind readnone
declare %struct.Overflow.2 addrspace(6)* @dx.op.getNodeRecordPtr.struct.Overflow.2(i32, %dx.types.NodeRecordHandle, i32) #0

; Function Attrs: nounwind readnone
declare float @dx.op.dot3.f32(i32, float, float, float, float, float, float) #0

; Function Attrs: noduplicate nounwind
declare void @dx.op.barrierByMemoryType(i32, i32, i32) #1

; Function Attrs: nounwind readonly
declare i32 @dx.op.getInputRecordCount(i32, %dx.types.NodeRecordHandle) #2

; Function Attrs: noduplicate nounwind
declare void @dx.op.barrier(i32, i32) #1

; Function Attrs: nounwind
declare %dx.types.NodeRecordHandle @dx.op.allocateNodeOutputRecords(i32, %dx.types.NodeHandle, i32, i1) #3

; Function Attrs: nounwind
declare void @dx.op.outputComplete(i32, %dx.types.NodeRecordHandle) #3

; Function Attrs: nounwind
declare void @dx.op.incrementOutputCount(i32, %dx.types.NodeHandle, i32, i1) #3

; Function Attrs: noduplicate nounwind
declare void @dx.op.barrierByNodeRecordHandle(i32, %dx.types.NodeRecordHandle, i32) #1

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32) #2

; Function Attrs: nounwind
declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #3

; Function Attrs: nounwind
declare i32 @dx.op.atomicBinOp.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32) #3

; Function Attrs: nounwind readonly
declare i1 @dx.op.nodeOutputIsValid(i32, %dx.types.NodeHandle) #2

; Function Attrs: nounwind readnone
declare %dx.types.NodeRecordHandle @dx.op.annotateNodeRecordHandle(i32, %dx.types.NodeRecordHandle, %dx.types.NodeRecordInfo) #0

; Function Attrs: nounwind readnone
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

; Function Attrs: nounwind readnone
declare %dx.types.NodeRecordHandle @dx.op.createNodeInputRecordHandle(i32, i32) #0

; Function Attrs: nounwind readnone
declare %dx.types.NodeHandle @dx.op.createNodeOutputHandle(i32, i32) #0

; Function Attrs: nounwind readnone
declare %dx.types.NodeHandle @dx.op.annotateNodeHandle(i32, %dx.types.NodeHandle, %dx.types.NodeInfo) #0

; Function Attrs: nounwind readonly
declare %dx.types.Handle @dx.op.createHandleForLib.dx.types.Handle(i32, %dx.types.Handle) #2

attributes #0 = { nounwind readnone }
attributes #1 = { noduplicate nounwind }
attributes #2 = { nounwind readonly }
attributes #3 = { nounwind }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!3}
!dx.typeAnnotations = !{!8}
!dx.entryPoints = !{!12, !14, !22, !35}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 8}
!2 = !{!"lib", i32 6, i32 8}
!3 = !{null, !4, null, null}
!4 = !{!5, !7}
!5 = !{i32 0, %"class.RWTexture2D<vector<float, 4> >"* bitcast (%dx.types.Handle* @"\01?canvas@@3V?$RWTexture2D@V?$vector@M$03@@@@A" to %"class.RWTexture2D<vector<float, 4> >"*), !"canvas", i32 -1, i32 -1, i32 1, i32 2, i1 false, i1 false, i1 false, !6}
!6 = !{i32 0, i32 9}
!7 = !{i32 1, %struct.RWByteAddressBuffer* bitcast (%dx.types.Handle* @"\01?totals@@3URWByteAddressBuffer@@A" to %struct.RWByteAddressBuffer*), !"totals", i32 -1, i32 -1, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!8 = !{i32 1, void ()* @Sort, !9, void ()* @Blend, !9, void ()* @Tally, !9}
!9 = !{!10}
!10 = !{i32 0, !11, !11}
!11 = !{}
!12 = !{null, !"", null, !3, !13}
!13 = !{i32 0, i64 8589942800}
!14 = !{void ()* @Blend, !"Blend", null, null, !15}
!15 = !{i32 8, i32 15, i32 13, i32 2, i32 15, !16, i32 16, i32 -1, i32 20, !17, i32 4, !20, i32 5, !21}
!16 = !{!"Blend", i32 0}
!17 = !{!18}
!18 = !{i32 1, i32 69, i32 2, !19, i32 3, i32 16}
!19 = !{i32 0, i32 20, i32 2, i32 4}
!20 = !{i32 4, i32 2, i32 2}
!21 = !{i32 0}
!22 = !{void ()* @Sort, !"Sort", null, null, !23}
!23 = !{i32 8, i32 15, i32 13, i32 2, i32 14, i1 true, i32 15, !24, i32 16, i32 -1, i32 20, !25, i32 21, !27, i32 4, !34, i32 5, !21}
!24 = !{!"Sort", i32 0}
!25 = !{!26}
!26 = !{i32 1, i32 65, i32 2, !19, i32 3, i32 32}
!27 = !{!28, !29, !32}
!28 = !{i32 1, i32 6, i32 2, !19, i32 3, i32 32, i32 0, !16}
!29 = !{i32 1, i32 6, i32 2, !30, i32 3, i32 0, i32 4, i32 0, i32 0, !31}
!30 = !{i32 0, i32 28, i32 2, i32 4}
!31 = !{!"Retry", i32 0}
!32 = !{i32 1, i32 10, i32 3, i32 32, i32 0, !33}
!33 = !{!"Tally", i32 0}
!34 = !{i32 32, i32 1, i32 1}
!35 = !{void ()* @Tally, !"Tally", null, null, !36}
!36 = !{i32 8, i32 15, i32 13, i32 2, i32 15, !33, i32 16, i32 -1, i32 20, !37, i32 21, !39, i32 4, !42, i32 5, !21}
!37 = !{!38}
!38 = !{i32 1, i32 9, i32 3, i32 100}
!39 = !{!40}
!40 = !{i32 1, i32 10, i32 3, i32 1, i32 6, i1 true, i32 0, !41}
!41 = !{!"Done", i32 0}
!42 = !{i32 1, i32 1, i32 1}
!43 = !{!44, !44, i64 0}
!44 = !{!"int", !45, i64 0}
!45 = !{!"omnipotent char", !46, i64 0}
!46 = !{!"Simple C/C++ TBAA"}
;@ dxilkit-trailer 2
;@ shader library 2e119b5e45508cea ced8e222db1569d5 0 0 0
;@ unedited b932536f31a5cd64 7dea362b3fac8e00 89a9930e5c40ee15
;@ kinds "dx.temp" "dx.dbg.varlayout" "dx.break.br"
;@ container 0 signed
;@ part SFI0 derived
;@ part VERS bytes 55d9742f475f2795
;| AQAKAAAAAABaFQAAFQAAADlhM2UyMjVkADEuOS4wLjE1NDY2AAAAAA==
;@ part RDAT derived
;@ part STAT bytes 11e519452041cde8
;| aAAGAPECAABEWElMCAEAABAAAACsCwAAQkPA3iEMAADoAgAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBxFAkKSC0LkEDIUOAgY
;| SwoycohIkBQgQ0aIpQAZMkLkSA6QkSPEUEFRgYzhg+WKBDlGBlEYAAALAAAAG4zg/////wdAAqgNhvD/////A8AA0gZj+P////8BkIBqA0H8/////wBI
;| AABJGAAAAwAAABOCYEIgTAiGCQEBAIkgAAB8AAAAMiLICSBkhQSTI6SEBJMj44ShkBQSTI6MC4TkTBCswhwBQoB7hsufsIeQ/BBohoVAQYAEcwRgMIhA
;| DCMAJTDQoQgEAiXKQCAQaJEChBmAHHCcI00RJUw++yzA5NNIaDwGESDjsuHyJ+whJP90BmIlBCcaQqAZFgIFgUJECBICTc6RpogSJp99FmDyayQ0HhdJ
;| U0QJk49WRFQsjuXbSKg0BhEsoxAXgoRAmII4CA6Hw+FwkKYQBgKBQJwyEAgS8pTBQCAQ6Kbh8ifsIST/dAYiBJphIVAQmCMISiEhiAgjIpXBQJCQqRQG
;| gogwIlQhDAQJgVQ3DZc/YQ8h+SshrcTkF7eNCofD4SAUhUUQEAgEAoFAoFZZDAQBgUBwOBwOAL0KQiAICAQCgUCxMowIIprdNVz+hD2E5J/OQKyE4ESD
;| 2BQOEgiEQkgIkhrZbhsuf8IeQvJXQnKoSCDSyHmIaEIICQkEQiEEBAGOcmWQEAi0K4OIQKDeRcPlT9hDSP7pDITYFA4SCIRCiAiiHwHLICAISDgQMIxA
;| ODORwTiwQzjMwzy4gSzcAi2UAz7QQz3IQznIASnwgT2UwzjQwzvIAx+YAzu8QzjQAxuAAR34ARj4AQqKZDxNmiJKmPwV3rCJ0IYhIiRpo4qCiFBAIOQc
;| ASgAABMUcsCHdGCHNmiHeWgDcsCHDa9QDm3QDnpQDm0AD3owB3KgB3MgB22QDnGgB3MgB22QDnigB3MgB22QDnFgB3owB3LQBukwB3KgB3MgB22QDnZA
;| B3pgB3TQBuYQB3agB3MgB21gDnMgB3owB3LQBuZgB3SgB3ZAB23gDnigB3FgB3owB3KgB3ZABzoPZJAhI0VEAGoAwNQAgEkHAA95DiAAAAAAAAAAAAAY
;| 8hxAAAAAAAAAAAAAMOQ5gAAAAAAAAAAAAGDIkwABEAAAAAAAAADAkGcBAiAAAAAAAAAAgCHPBARAAAAAAAAAAABDHgwIgAAAAAAAAAAAhjwaEAABAAAA
;| AAAAAAx5OCAABAAAAAAAAAAY8nhAAAwAAAAAAAAAMOQBAyAABAAAAAAAAAAY8pABEAAEAAAAAAAAAAx5zAAIAAIAAAAAAAAAhjxoAAQAAQAAAAAAAABD
;| HjUAAkAAAAAAAAAAgCFPGwABMAAAAAAAAADAkOcNgAAgAAAAAAAAAGDIEwdAABAAAAAAAAAAMOSZAyAABgAAAAAAAAAY8tgBEAABAAAAAAAAAAx58gAI
;| gAAAAAAAAAAAhjx7AARAAAAAAAAAAABDnj4AAiAAAAAAAAAAgCEPKAABEAAAAAAAAADAkEcUgAAYAAAAAAAAACALBAAAFAAAADIemBgZEUyQjAkmR8YE
;| QyKUQEGMABRDDRRBSZRFeZRGgRRKKQYUQhmUQnGUYEABlUrhFEUhB5RDEQvQaASgBkhZoICBgECUtB0E0NF2AAAAeRgAAMEAAAAaA0yQRgITRDggwxtD
;| gZNLswujK0sBiXHJcYFxiamhsbEBQWkLS3NjAckJmymTkakhC2shS5Ojy0vZEAQTBIKbIBDdBmEgJgiEt0EwDA5saWITBOLbMCAJMUE4hTygMRbmZhc2
;| N0EgwGCCQITBBGEM6mCCQIjBBsGANizGwjTN4DzPE00QUgEPaNC90YWxzU0QiDHYsAwT1TRD9TwPsEGQrA0EcAHABAEZNgAbBkPTNgTbBAEhJghIseEY
;| Mq7jPI7ABEEV7mCDYITBhgIAAwATAxZCbGVuZBMEggwmCEQZbBDIwJggEGYwQSDOYIJAoMEEgUiDDYSRBs4aTBAINdhgDGrgsEEboMGGwA02DGvgOBME
;| Yg02BMYGhygDM3DK4AzQoEmDN1gDOIgDOdhQdGQAAHNAYupNjm6CQLDBBGEM7GCDUAfGBIFogwkC4QYbjCEPHDZoAz3YEOzBBIF4gw3IkDhs0AZ6YJzB
;| BIGAgw2E8QfOGrCQKqOTy9sghIKxQRkSBxTawFgDwxCFCQIRByyowtjY8jYIpWBsMAZSaAM9MExhw+AHo3AKGwY9GIYNElEGZuDYwR2UAR6gQZMGfNAH
;| qLAGqRAHcrChyOoAAFRhgkDIwQZigNqAFTYErUCC6M2tbIPwCsYGZCCFNhiSOzBgYUMQCxuGYRg2QEQZmIFTBqaABk0auEIfyMIazEIcyMGGwisFAKAF
;| GmF0b21pYzzEwuTk0srkiIjJhbmNoZXNTRCIOaBhxvYWRjfHIs1tjm5ugkDQAYk0N7o5InRleF9sb2FkTOjK8L7m6N7kyljUpbnRzW2QbMG5hTbAhVzQ
;| BVLYBV7ohTjwheEXBnBIqrCx2bW5pJGVudFNCYIqZHgudmVyc2lvblMCogkZnotdGJtdmdyUwKhDhucyhxZGVibX9EZWxjYlSMqQ4bnIlc291cmNlc1N
;| Ca5KZHgudHlwZUFubm90YXRpb25zUwKvDhmeS5kbnVwe1FuaG93cFEIM5kAVaKELGZ7L2FudG12Z3NyUABwAeRgAAFEAAAAzCIAcxOEcZhQBPYhDOITD
;| jEKAB3l4B3OYcQzmAA/tEA70gA4zDEIewsEdzqEcZjAFPYhDOISDG8wDPchDPYwDPcx4jHRwB3sIB3lIh3BwB3pwA3Z4h3AghxnMEQ7skA7hMA9uMA/j
;| 8A7wUA4zEMQd3iEc2CEdwmEeZjCJO7yDO9BDObQDPLyDPIQDO8zwFHZgB3toBzdoh3JoBzeAh3CQh3BgB3YoB3b4BXZ4h3eAh18Ih3EYh3KYh3mYgSzu
;| 8A7u4A71wA7sMANiyKEc5KEczKEc5KEc3GEcyiEcxIEdymEG1pBDOchDOZhDOchDObjDOJRDOIgDO5TDL7yDPPyCO9QDO7DDDMQhB3xwA3ooh3aAhxnR
;| Qw744AbkIA7n4Ab2EA7ywA7hkA/vUA/0MIOByAEf3EAc5KEcwmEd3EAc5AEAAABxIAAAlwAAACUgBX5iefqMpg/fdTcdCJwlgwXQBoHfOOy2h+dA4Mz6
;| I0mv1DKeXpeXZUSg9Ueyl8f0txzYJMFmQCAQGKwAMQj86G96mD0HAmdV6VWYp5eDZLK8PJ8L62ZzWQ4EBo2g2BaiGWyAYJ1osoKiBZYFM4dvuHzn8YFl
;| cQRgIk5nIFBqeqhpJQQnGiS7oIbLdx4faBpnAiYiBJphIUwDGy7feXygaZwJmIjTGYgQaIaFMAtvuHzn8YGmcSZgIk5nIFZCcKIhBJphIYyiGi7feXxg
;| chhE2JAGfXzktq2hGS7fefwAiCKEiGwhGy7fefwAiCKEiDbMJBgnwlrsISziGy7fefwAiCKEiDbsdAZiJQQnGkKgGRbCNtBguHzn8YWIACYiBJphIT4n
;| KpHAHy5/wh5C8kOgGRbCMMJguHzn8YWIACbidAZCbB5qWgnBiYYQaIaFsAxuuHzn8YWIACbidAYCpaaHmkKgGRbCFJzh8p3HH5zp9ovbNgMxGC7fefxi
;| AaaJaIihPSICGMRBbMDIoR4fuW1jyIbLdx7fICaxeahpJQQnGjiHaiZLQIPh8p3HN4jpdAZiJQQnGtIp8qUpooTJRysiKhbH8m1DKIPh8p3HN4jpdAZi
;| JQQnGtIp8qUpooTJZ58FmHzaILTh8p3HRxohIhiimVBqeqiJc6hmsopruHzn8RtnIFBqeqhJlF5gQQZ7oIbLdx7foaaHmjiHeRZiIkyiGi7fefyJuCYq
;| IkoHGPzitm3CGi7fefyJuCYqItjJiQi/uG07yIbLdx5/OiICGMRBbMDIoR4fuW0AAAAAAAAA
;@ part HASH derived
;@ part DXIL module
;@ pin 020878b4bd32b1cb
;@ end-of-trailer
