;
; Note: shader requires additional functionality:
;       Typed UAV Load Additional Formats
;       64-Bit integer
;       64-bit Atomics on Typed Resources
;       Resource descriptor heap indexing
;       Sampler descriptor heap indexing
;       64-bit Atomics on Heap Resources
;
;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Position              0   xyzw        0      POS   float   xyzw
; SLOT                     0   x           1     NONE    uint   x   
;
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Target                0   xyzw        0   TARGET   float   xyzw
;
; shader debug name: 59d0556e835202bd61ba23120ebbf086.pdb
; shader hash: 59d0556e835202bd61ba23120ebbf086
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Pixel Shader
; DepthOutput=0
; SampleFrequency=0
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
; UsesViewID: false
; SigInputElements: 2
; SigOutputElements: 1
; SigPatchConstOrPrimElements: 0
; SigInputVectors: 2
; SigOutputVectors[0]: 1
; SigOutputVectors[1]: 0
; SigOutputVectors[2]: 0
; SigOutputVectors[3]: 0
; EntryFunctionName: main
;
;
; Input signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_Position              0          noperspective       
; SLOT                     0        nointerpolation       
;
; Output signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_Target                0                              
;
; Buffer Definitions:
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; table                             texture     u32         buf      T0             t0     1
;
;
; ViewId state:
;
; Number of inputs: 5, outputs: 4
; Outputs dependent on ViewId: {  }
; Inputs contributing to computation of Outputs:
;   output 0 depends on inputs: { 0, 1, 2, 3, 4 }
;   output 1 depends on inputs: { 0, 1, 2, 3, 4 }
;   output 2 depends on inputs: { 0, 1, 2, 3, 4 }
;   output 3 depends on inputs: { 0, 1, 2, 3, 4 }
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.CBufRet.f32 = type { float, float, float, float }
%dx.types.CBufRet.i32 = type { i32, i32, i32, i32 }
%"class.Buffer<unsigned int>" = type { i32 }

define void @main() {
  %table_texture_buf = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind zeroinitializer, i32 0, i1 false), !dbg !57 ; line:16 col:65  ; CreateHandleFromBinding(bind,index,nonUniformIndex)
  %1 = call i32 @dx.op.loadInput.i32(i32 4, i32 1, i32 0, i8 0, i32 undef), !dbg !58 ; line:13 col:49  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %2 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef), !dbg !58 ; line:13 col:49  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %3 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef), !dbg !58 ; line:13 col:49  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %4 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef), !dbg !58 ; line:13 col:49  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %5 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 3, i32 undef), !dbg !58 ; line:13 col:49  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  call void @llvm.dbg.value(metadata i32 %1, i64 0, metadata !59, metadata !60), !dbg !58 ; var:"slot" !DIExpression() func:"main"
  call void @llvm.dbg.value(metadata float %2, i64 0, metadata !61, metadata !62), !dbg !63 ; var:"position" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  call void @llvm.dbg.value(metadata float %3, i64 0, metadata !61, metadata !64), !dbg !63 ; var:"position" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  call void @llvm.dbg.value(metadata float %4, i64 0, metadata !61, metadata !65), !dbg !63 ; var:"position" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
  call void @llvm.dbg.value(metadata float %5, i64 0, metadata !61, metadata !66), !dbg !63 ; var:"position" !DIExpression(DW_OP_bit_piece, 96, 32) func:"main"
  %.i0 = fptoui float %2 to i32, !dbg !67 ; line:14 col:13
  %.i1 = fptoui float %3 to i32, !dbg !67 ; line:14 col:13
  call void @llvm.dbg.value(metadata i32 %.i0, i64 0, metadata !68, metadata !62), !dbg !76 ; var:"p" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  call void @llvm.dbg.value(metadata i32 %.i1, i64 0, metadata !68, metadata !64), !dbg !76 ; var:"p" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  %6 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 0, i1 false, i1 false), !dbg !77 ; line:15 col:41  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
  %7 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %6, %dx.types.ResourceProperties { i32 3, i32 263177 }), !dbg !78 ; line:15 col:26  ; AnnotateHandle(res,props)  resource: Texture2DMS<4xF32>
  %8 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %table_texture_buf, %dx.types.ResourceProperties { i32 10, i32 261 }), !dbg !57 ; line:16 col:65  ; AnnotateHandle(res,props)  resource: TypedBuffer<U32>
  %BufferLoad = call %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32 68, %dx.types.Handle %8, i32 0, i32 undef), !dbg !57 ; line:16 col:65  ; BufferLoad(srv,index,wot)
  %9 = extractvalue %dx.types.ResRet.i32 %BufferLoad, 0, !dbg !57 ; line:16 col:65
  %10 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 %9, i1 false, i1 false), !dbg !79 ; line:16 col:42  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
  %11 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %10, %dx.types.ResourceProperties { i32 9, i32 1038 }), !dbg !80 ; line:16 col:34  ; AnnotateHandle(res,props)  resource: TextureCubeArray<4xUNormF32>
  %12 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 %1, i1 false, i1 true), !dbg !81 ; line:17 col:29  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
  %13 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %12, %dx.types.ResourceProperties { i32 1, i32 265 }), !dbg !82 ; line:17 col:20  ; AnnotateHandle(res,props)  resource: Texture1D<F32>
  %14 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 3, i1 false, i1 false), !dbg !83 ; line:18 col:36  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
  %15 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %14, %dx.types.ResourceProperties { i32 13, i32 16 }), !dbg !84 ; line:18 col:24  ; AnnotateHandle(res,props)  resource: CBuffer
  %16 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 4, i1 false, i1 false), !dbg !85 ; line:19 col:36  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
  %17 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %16, %dx.types.ResourceProperties { i32 37388, i32 16 }), !dbg !86 ; line:19 col:28  ; AnnotateHandle(res,props)  resource: RWStructuredBuffer<stride=16, counter>
  %18 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 5, i1 false, i1 false), !dbg !87 ; line:20 col:51  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
  %19 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %18, %dx.types.ResourceProperties { i32 20491, i32 0 }), !dbg !88 ; line:20 col:40  ; AnnotateHandle(res,props)  resource: globallycoherent RWByteAddressBuffer
  %20 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 6, i1 false, i1 false), !dbg !89 ; line:21 col:48  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
  %21 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %20, %dx.types.ResourceProperties { i32 12290, i32 1033 }), !dbg !90 ; line:21 col:38  ; AnnotateHandle(res,props)  resource: ROVTexture2D<4xF32>
  %22 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 7, i1 false, i1 false), !dbg !91 ; line:22 col:32  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
  %23 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %22, %dx.types.ResourceProperties { i32 4098, i32 261 }), !dbg !92 ; line:22 col:25  ; AnnotateHandle(res,props)  resource: RWTexture2D<U32>
  %24 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 2047, i1 true, i1 false), !dbg !93 ; line:23 col:25  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
  %25 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %24, %dx.types.ResourceProperties { i32 14, i32 0 }), !dbg !94 ; line:23 col:16  ; AnnotateHandle(res,props)  resource: SamplerState
  %26 = lshr i32 %1, 16, !dbg !95 ; line:24 col:90
  %27 = call %dx.types.Handle @dx.op.createHandleFromHeap(i32 218, i32 %26, i1 true, i1 true), !dbg !96 ; line:24 col:39  ; CreateHandleFromHeap(index,samplerHeap,nonUniformIndex)
  %28 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %27, %dx.types.ResourceProperties { i32 32782, i32 0 }), !dbg !97 ; line:24 col:26  ; AnnotateHandle(res,props)  resource: SamplerComparisonState
  %TextureLoad = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %7, i32 1, i32 %.i0, i32 %.i1, i32 undef, i32 undef, i32 undef, i32 undef), !dbg !98 ; line:26 col:14  ; TextureLoad(srv,mipLevelOrSampleCount,coord0,coord1,coord2,offset0,offset1,offset2)
  %29 = extractvalue %dx.types.ResRet.f32 %TextureLoad, 0, !dbg !98 ; line:26 col:14
  %30 = extractvalue %dx.types.ResRet.f32 %TextureLoad, 1, !dbg !98 ; line:26 col:14
  %31 = extractvalue %dx.types.ResRet.f32 %TextureLoad, 2, !dbg !98 ; line:26 col:14
  %32 = extractvalue %dx.types.ResRet.f32 %TextureLoad, 3, !dbg !98 ; line:26 col:14
  %33 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %11, %dx.types.Handle %25, float %2, float %3, float %4, float %5, i32 undef, i32 undef, i32 undef, float undef), !dbg !99 ; line:26 col:40  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
  %34 = extractvalue %dx.types.ResRet.f32 %33, 0, !dbg !99 ; line:26 col:40
  %35 = extractvalue %dx.types.ResRet.f32 %33, 1, !dbg !99 ; line:26 col:40
  %36 = extractvalue %dx.types.ResRet.f32 %33, 2, !dbg !99 ; line:26 col:40
  %37 = extractvalue %dx.types.ResRet.f32 %33, 3, !dbg !99 ; line:26 col:40
  %.i02 = fadd fast float %34, %29, !dbg !100 ; line:26 col:38
  %.i13 = fadd fast float %35, %30, !dbg !100 ; line:26 col:38
  %.i2 = fadd fast float %36, %31, !dbg !100 ; line:26 col:38
  %.i3 = fadd fast float %37, %32, !dbg !100 ; line:26 col:38
  call void @llvm.dbg.value(metadata float %.i02, i64 0, metadata !101, metadata !62), !dbg !102 ; var:"r" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i13, i64 0, metadata !101, metadata !64), !dbg !102 ; var:"r" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i2, i64 0, metadata !101, metadata !65), !dbg !102 ; var:"r" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i3, i64 0, metadata !101, metadata !66), !dbg !102 ; var:"r" !DIExpression(DW_OP_bit_piece, 96, 32) func:"main"
  %38 = call %dx.types.ResRet.f32 @dx.op.sampleCmp.f32(i32 64, %dx.types.Handle %13, %dx.types.Handle %28, float %2, float undef, float undef, float undef, i32 0, i32 undef, i32 undef, float %4, float undef), !dbg !103 ; line:27 col:8  ; SampleCmp(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,compareValue,clamp)
  %39 = extractvalue %dx.types.ResRet.f32 %38, 0, !dbg !103 ; line:27 col:8
  %.i04 = fmul fast float %39, %.i02, !dbg !104 ; line:27 col:5
  %.i15 = fmul fast float %39, %.i13, !dbg !104 ; line:27 col:5
  %.i26 = fmul fast float %39, %.i2, !dbg !104 ; line:27 col:5
  %.i37 = fmul fast float %39, %.i3, !dbg !104 ; line:27 col:5
  call void @llvm.dbg.value(metadata float %.i04, i64 0, metadata !101, metadata !62), !dbg !102 ; var:"r" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i15, i64 0, metadata !101, metadata !64), !dbg !102 ; var:"r" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i26, i64 0, metadata !101, metadata !65), !dbg !102 ; var:"r" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i37, i64 0, metadata !101, metadata !66), !dbg !102 ; var:"r" !DIExpression(DW_OP_bit_piece, 96, 32) func:"main"
  %40 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %15, i32 0), !dbg !105 ; line:28 col:34  ; CBufferLoadLegacy(handle,regIndex)
  %41 = extractvalue %dx.types.CBufRet.f32 %40, 0, !dbg !105 ; line:28 col:34
  %42 = extractvalue %dx.types.CBufRet.f32 %40, 1, !dbg !105 ; line:28 col:34
  %43 = extractvalue %dx.types.CBufRet.f32 %40, 2, !dbg !105 ; line:28 col:34
  %.i08 = fmul fast float %.i04, %41, !dbg !106 ; line:28 col:22
  %.i19 = fmul fast float %.i15, %42, !dbg !106 ; line:28 col:22
  %.i210 = fmul fast float %.i26, %43, !dbg !106 ; line:28 col:22
  call void @llvm.dbg.value(metadata float %.i08, i64 0, metadata !107, metadata !62), !dbg !120 ; var:"item" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i19, i64 0, metadata !107, metadata !64), !dbg !120 ; var:"item" !DIExpression(DW_OP_bit_piece, 32, 32) func:"main"
  call void @llvm.dbg.value(metadata float %.i210, i64 0, metadata !107, metadata !65), !dbg !120 ; var:"item" !DIExpression(DW_OP_bit_piece, 64, 32) func:"main"
  %44 = call %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32 59, %dx.types.Handle %15, i32 0), !dbg !121 ; line:28 col:65  ; CBufferLoadLegacy(handle,regIndex)
  %45 = extractvalue %dx.types.CBufRet.i32 %44, 3, !dbg !121 ; line:28 col:65
  %RawBufferLoad = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %19, i32 %45, i32 undef, i8 1, i32 4), !dbg !122 ; line:28 col:41  ; RawBufferLoad(srv,index,elementOffset,mask,alignment)
  %46 = extractvalue %dx.types.ResRet.i32 %RawBufferLoad, 0, !dbg !122 ; line:28 col:41
  call void @llvm.dbg.value(metadata i32 %46, i64 0, metadata !107, metadata !66), !dbg !120 ; var:"item" !DIExpression(DW_OP_bit_piece, 96, 32) func:"main"
  %47 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %17, i8 1), !dbg !123 ; line:29 col:9  ; BufferUpdateCounter(uav,inc)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %17, i32 %47, i32 0, float %.i08, float %.i19, float %.i210, float undef, i8 7, i32 4), !dbg !124 ; line:29 col:37  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %17, i32 %47, i32 12, i32 %46, i32 undef, i32 undef, i32 undef, i8 1, i32 4), !dbg !124 ; line:29 col:37  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  %48 = zext i32 %46 to i64, !dbg !125 ; line:30 col:37
  %49 = shl nuw nsw i64 %48, 16, !dbg !126 ; line:30 col:47
  %AtomicUMin = call i64 @dx.op.atomicBinOp.i64(i32 78, %dx.types.Handle %23, i32 6, i32 %.i0, i32 %.i1, i32 undef, i64 %49), !dbg !127 ; line:30 col:3  ; AtomicBinOp(handle,atomicOp,offset0,offset1,offset2,newValue)
  %TextureLoad1 = call %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32 66, %dx.types.Handle %21, i32 undef, i32 %.i0, i32 %.i1, i32 undef, i32 undef, i32 undef, i32 undef), !dbg !128 ; line:31 col:14  ; TextureLoad(srv,mipLevelOrSampleCount,coord0,coord1,coord2,offset0,offset1,offset2)
  %50 = extractvalue %dx.types.ResRet.f32 %TextureLoad1, 0, !dbg !128 ; line:31 col:14
  %51 = extractvalue %dx.types.ResRet.f32 %TextureLoad1, 1, !dbg !128 ; line:31 col:14
  %52 = extractvalue %dx.types.ResRet.f32 %TextureLoad1, 2, !dbg !128 ; line:31 col:14
  %53 = extractvalue %dx.types.ResRet.f32 %TextureLoad1, 3, !dbg !128 ; line:31 col:14
  %.i011 = fadd fast float %50, %.i04, !dbg !128 ; line:31 col:14
  %.i112 = fadd fast float %51, %.i15, !dbg !128 ; line:31 col:14
  %.i213 = fadd fast float %52, %.i26, !dbg !128 ; line:31 col:14
  %.i314 = fadd fast float %53, %.i37, !dbg !128 ; line:31 col:14
  call void @dx.op.textureStore.f32(i32 67, %dx.types.Handle %21, i32 %.i0, i32 %.i1, i32 undef, float %.i011, float %.i112, float %.i213, float %.i314, i8 15), !dbg !128 ; line:31 col:14  ; TextureStore(srv,coord0,coord1,coord2,value0,value1,value2,value3,mask)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %.i04), !dbg !129 ; line:32 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %.i15), !dbg !129 ; line:32 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %.i26), !dbg !129 ; line:32 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %.i37), !dbg !129 ; line:32 col:3  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  ret void, !dbg !129 ; line:32 col:3
}

; Function Attrs: nounwind readnone
declare void @llvm.dbg.value(metadata, i64, metadata, metadata) #0

; Function Attrs: nounwind readnone
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind readnone
declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind readnone
declare %dx.types.Handle @dx.op.createHandleFromHeap(i32, i32, i1, i1) #0

; Function Attrs: nounwind readonly
declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.CBufRet.i32 @dx.op.cbufferLoadLegacy.i32(i32, %dx.types.Handle, i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.i32 @dx.op.bufferLoad.i32(i32, %dx.types.Handle, i32, i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.textureLoad.f32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.sample.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #2

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.sampleCmp.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float, float) #2

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #2

; Function Attrs: nounwind
declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #1

; Function Attrs: nounwind
declare void @dx.op.rawBufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8, i32) #1

; Function Attrs: nounwind
declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8) #1

; Function Attrs: nounwind
declare i64 @dx.op.atomicBinOp.i64(i32, %dx.types.Handle, i32, i32, i32, i32, i64) #1

; Function Attrs: nounwind
declare void @dx.op.textureStore.f32(i32, %dx.types.Handle, i32, i32, i32, float, float, float, float, i8) #1

; Function Attrs: nounwind readnone
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

; Function Attrs: nounwind readnone
declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }
attributes #2 = { nounwind readonly }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!29, !30}
!llvm.ident = !{!31}
!dx.source.contents = !{!32}
!dx.source.defines = !{!2}
!dx.source.mainFileName = !{!33}
!dx.source.args = !{!34}
!dx.version = !{!35}
!dx.valver = !{!36}
!dx.shaderModel = !{!37}
!dx.resources = !{!38}
!dx.typeAnnotations = !{!42}
!dx.viewIdState = !{!45}
!dx.entryPoints = !{!46}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)", isOptimized: false, runtimeVersion: 0, emissionKind: 1, enums: !2, retainedTypes: !3, subprograms: !6, globals: !24)
!1 = !DIFile(filename: "ps_descriptor_heap.hlsl", directory: "")
!2 = !{}
!3 = !{!4}
!4 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint64_t", file: !1, line: 30, baseType: !5)
!5 = !DIBasicType(name: "uint64_t", size: 64, align: 64, encoding: DW_ATE_unsigned)
!6 = !{!7}
!7 = !DISubprogram(name: "main", scope: !1, file: !1, line: 13, type: !8, isLocal: false, isDefinition: true, scopeLine: 13, flags: DIFlagPrototyped, isOptimized: false, function: void ()* @main)
!8 = !DISubroutineType(types: !9)
!9 = !{!10, !10, !22}
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "float4", file: !1, baseType: !11)
!11 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 4>", file: !1, size: 128, align: 32, elements: !12, templateParams: !18)
!12 = !{!13, !15, !16, !17}
!13 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !11, file: !1, baseType: !14, size: 32, align: 32, flags: DIFlagPublic)
!14 = !DIBasicType(name: "float", size: 32, align: 32, encoding: DW_ATE_float)
!15 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !11, file: !1, baseType: !14, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!16 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !11, file: !1, baseType: !14, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
!17 = !DIDerivedType(tag: DW_TAG_member, name: "w", scope: !11, file: !1, baseType: !14, size: 32, align: 32, offset: 96, flags: DIFlagPublic)
!18 = !{!19, !20}
!19 = !DITemplateTypeParameter(name: "element", type: !14)
!20 = !DITemplateValueParameter(name: "element_count", type: !21, value: i32 4)
!21 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!22 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint", file: !1, baseType: !23)
!23 = !DIBasicType(name: "unsigned int", size: 32, align: 32, encoding: DW_ATE_unsigned)
!24 = !{!25}
!25 = !DIGlobalVariable(name: "table", linkageName: "\01?table@@3V?$Buffer@I@@A", scope: !0, file: !1, line: 11, type: !26, isLocal: false, isDefinition: true)
!26 = !DICompositeType(tag: DW_TAG_class_type, name: "Buffer<unsigned int>", file: !1, line: 11, size: 32, align: 32, elements: !2, templateParams: !27)
!27 = !{!28}
!28 = !DITemplateTypeParameter(name: "element", type: !23)
!29 = !{i32 2, !"Dwarf Version", i32 4}
!30 = !{i32 2, !"Debug Info Version", i32 3}
!31 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!32 = !{!"ps_descriptor_heap.hlsl", !"// dxc: -T ps_6_6 -E main\0A// dxc: -T ps_6_7 -E main -Zi -Qembed_debug\0A// dxc: -T ps_6_9 -E main -Qstrip_reflect -O1\0A// Many resource kinds taken straight from the heaps, beside one bound resource.\0A\0Astruct Item {\0A  float3 color;\0A  uint next;\0A};\0A\0ABuffer<uint> table : register(t0);\0A\0Afloat4 main(float4 position : SV_Position, uint slot : SLOT) : SV_Target {\0A  uint2 p = position.xy;\0A  Texture2DMS<float4, 4> multisampled = ResourceDescriptorHeap[0];\0A  TextureCubeArray<unorm float4> cubes = ResourceDescriptorHeap[table[0]];\0A  Texture1D<float> shadow = ResourceDescriptorHeap[NonUniformResourceIndex(slot)];\0A  ConstantBuffer<Item> constants = ResourceDescriptorHeap[3];\0A  RWStructuredBuffer<Item> items = ResourceDescriptorHeap[4];\0A  globallycoherent RWByteAddressBuffer coherent = ResourceDescriptorHeap[5];\0A  RasterizerOrderedTexture2D<float4> ordered = ResourceDescriptorHeap[6];\0A  RWTexture2D<uint64_t> wide = ResourceDescriptorHeap[7];\0A  SamplerState filter = SamplerDescriptorHeap[2047];\0A  SamplerComparisonState comparison = SamplerDescriptorHeap[NonUniformResourceIndex(slot >> 16)];\0A\0A  float4 r = multisampled.Load(p, 1) + cubes.Sample(filter, position);\0A  r *= shadow.SampleCmp(comparison, position.x, position.z);\0A  Item item = {r.rgb * constants.color, coherent.Load(constants.next)};\0A  items[items.IncrementCounter()] = item;\0A  InterlockedMin(wide[p], (uint64_t)item.next << 16);\0A  ordered[p] += r;\0A  return r;\0A}\0A"}
!33 = !{!"ps_descriptor_heap.hlsl"}
!34 = !{!"-E", !"main", !"-T", !"ps_6_7", !"-Zi", !"-Qembed_debug", !"-Fo", !"ps_descriptor_heap-2.dxil"}
!35 = !{i32 1, i32 7}
!36 = !{i32 1, i32 10}
!37 = !{!"ps", i32 6, i32 7}
!38 = !{!39, null, null, null}
!39 = !{!40}
!40 = !{i32 0, %"class.Buffer<unsigned int>"* undef, !"table", i32 0, i32 0, i32 1, i32 10, i32 0, !41}
!41 = !{i32 0, i32 5}
!42 = !{i32 1, void ()* @main, !43}
!43 = !{!44}
!44 = !{i32 0, !2, !2}
!45 = !{[7 x i32] [i32 5, i32 4, i32 15, i32 15, i32 15, i32 15, i32 15]}
!46 = !{void ()* @main, !"main", !47, !38, !56}
!47 = !{!48, !54, null}
!48 = !{!49, !52}
!49 = !{i32 0, !"SV_Position", i8 9, i8 3, !50, i8 4, i32 1, i8 4, i32 0, i8 0, !51}
!50 = !{i32 0}
!51 = !{i32 3, i32 15}
!52 = !{i32 1, !"SLOT", i8 5, i8 0, !50, i8 1, i32 1, i8 1, i32 1, i8 0, !53}
!53 = !{i32 3, i32 1}
!54 = !{!55}
!55 = !{i32 0, !"SV_Target", i8 9, i8 16, !50, i8 0, i32 1, i8 4, i32 0, i8 0, !51}
!56 = !{i32 0, i64 16241401856}
!57 = !DILocation(line: 16, column: 65, scope: !7)
!58 = !DILocation(line: 13, column: 49, scope: !7)
!59 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "slot", arg: 2, scope: !7, file: !1, line: 13, type: !22)
!60 = !DIExpression()
!61 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "position", arg: 1, scope: !7, file: !1, line: 13, type: !10)
!62 = !DIExpression(DW_OP_bit_piece, 0, 32)
!63 = !DILocation(line: 13, column: 20, scope: !7)
!64 = !DIExpression(DW_OP_bit_piece, 32, 32)
!65 = !DIExpression(DW_OP_bit_piece, 64, 32)
!66 = !DIExpression(DW_OP_bit_piece, 96, 32)
!67 = !DILocation(line: 14, column: 13, scope: !7)
!68 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "p", scope: !7, file: !1, line: 14, type: !69)
!69 = !DIDerivedType(tag: DW_TAG_typedef, name: "uint2", file: !1, line: 14, baseType: !70)
!70 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<unsigned int, 2>", file: !1, line: 14, size: 64, align: 32, elements: !71, templateParams: !74)
!71 = !{!72, !73}
!72 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !70, file: !1, line: 14, baseType: !23, size: 32, align: 32, flags: DIFlagPublic)
!73 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !70, file: !1, line: 14, baseType: !23, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!74 = !{!28, !75}
!75 = !DITemplateValueParameter(name: "element_count", type: !21, value: i32 2)
!76 = !DILocation(line: 14, column: 9, scope: !7)
!77 = !DILocation(line: 15, column: 41, scope: !7)
!78 = !DILocation(line: 15, column: 26, scope: !7)
!79 = !DILocation(line: 16, column: 42, scope: !7)
!80 = !DILocation(line: 16, column: 34, scope: !7)
!81 = !DILocation(line: 17, column: 29, scope: !7)
!82 = !DILocation(line: 17, column: 20, scope: !7)
!83 = !DILocation(line: 18, column: 36, scope: !7)
!84 = !DILocation(line: 18, column: 24, scope: !7)
!85 = !DILocation(line: 19, column: 36, scope: !7)
!86 = !DILocation(line: 19, column: 28, scope: !7)
!87 = !DILocation(line: 20, column: 51, scope: !7)
!88 = !DILocation(line: 20, column: 40, scope: !7)
!89 = !DILocation(line: 21, column: 48, scope: !7)
!90 = !DILocation(line: 21, column: 38, scope: !7)
!91 = !DILocation(line: 22, column: 32, scope: !7)
!92 = !DILocation(line: 22, column: 25, scope: !7)
!93 = !DILocation(line: 23, column: 25, scope: !7)
!94 = !DILocation(line: 23, column: 16, scope: !7)
!95 = !DILocation(line: 24, column: 90, scope: !7)
!96 = !DILocation(line: 24, column: 39, scope: !7)
!97 = !DILocation(line: 24, column: 26, scope: !7)
!98 = !DILocation(line: 26, column: 14, scope: !7)
!99 = !DILocation(line: 26, column: 40, scope: !7)
!100 = !DILocation(line: 26, column: 38, scope: !7)
!101 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "r", scope: !7, file: !1, line: 26, type: !10)
!102 = !DILocation(line: 26, column: 10, scope: !7)
!103 = !DILocation(line: 27, column: 8, scope: !7)
!104 = !DILocation(line: 27, column: 5, scope: !7)
!105 = !DILocation(line: 28, column: 34, scope: !7)
!106 = !DILocation(line: 28, column: 22, scope: !7)
!107 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "item", scope: !7, file: !1, line: 28, type: !108)
!108 = !DICompositeType(tag: DW_TAG_structure_type, name: "Item", file: !1, line: 6, size: 128, align: 32, elements: !109)
!109 = !{!110, !119}
!110 = !DIDerivedType(tag: DW_TAG_member, name: "color", scope: !108, file: !1, line: 7, baseType: !111, size: 96, align: 32)
!111 = !DIDerivedType(tag: DW_TAG_typedef, name: "float3", file: !1, line: 18, baseType: !112)
!112 = !DICompositeType(tag: DW_TAG_class_type, name: "vector<float, 3>", file: !1, line: 18, size: 96, align: 32, elements: !113, templateParams: !117)
!113 = !{!114, !115, !116}
!114 = !DIDerivedType(tag: DW_TAG_member, name: "x", scope: !112, file: !1, line: 18, baseType: !14, size: 32, align: 32, flags: DIFlagPublic)
!115 = !DIDerivedType(tag: DW_TAG_member, name: "y", scope: !112, file: !1, line: 18, baseType: !14, size: 32, align: 32, offset: 32, flags: DIFlagPublic)
!116 = !DIDerivedType(tag: DW_TAG_member, name: "z", scope: !112, file: !1, line: 18, baseType: !14, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
!117 = !{!19, !118}
!118 = !DITemplateValueParameter(name: "element_count", type: !21, value: i32 3)
!119 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !108, file: !1, line: 8, baseType: !22, size: 32, align: 32, offset: 96)
!120 = !DILocation(line: 28, column: 8, scope: !7)
!121 = !DILocation(line: 28, column: 65, scope: !7)
!122 = !DILocation(line: 28, column: 41, scope: !7)
!123 = !DILocation(line: 29, column: 9, scope: !7)
!124 = !DILocation(line: 29, column: 37, scope: !7)
!125 = !DILocation(line: 30, column: 37, scope: !7)
!126 = !DILocation(line: 30, column: 47, scope: !7)
!127 = !DILocation(line: 30, column: 3, scope: !7)
!128 = !DILocation(line: 31, column: 14, scope: !7)
!129 = !DILocation(line: 32, column: 3, scope: !7)
;@ dxilkit-trailer 2
;@ shader pixel 4d727f5240061804 94e1627abeb2ffab 0 0 0
;@ unedited 63ee6ce432914335 7dea362b3fac8e00 de4cae854c145905
;@ kinds "dx.temp" "dx.dbg.varlayout" "dx.nonuniform"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part ILDB module
;@ part STAT derived
;@ part ILDN derived
;@ part HASH derived
;@ part DXIL stripped
;@ pin 9e8f61ad79e7004c
;@ end-of-trailer
