;
; Note: shader requires additional functionality:
;       SV_RenderTargetArrayIndex or SV_ViewportArrayIndex from any shader feeding rasterizer
;
;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Position              0   xyzw        0      POS   float   xyzw
; SV_ClipDistance          0   xy          1  CLIPDST   float   xy  
; SV_CullDistance          0     z         1  CULLDST   float     z 
; SV_ViewportArrayIndex     0   x           2  VPINDEX    uint   x   
; SV_PrimitiveID           0    N/A   primID   PRIMID    uint     NO
;
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Position              0   xyzw        0      POS   float   xyzw
; SV_ClipDistance          0   xy          1  CLIPDST   float   xy  
; SV_CullDistance          0     z         1  CULLDST   float     z 
; SV_RenderTargetArrayIndex     0   x           2  RTINDEX    uint   x   
; SV_ViewportArrayIndex     0    y          2  VPINDEX    uint    y  
; SV_PrimitiveID           0     z         2   PRIMID    uint     z 
; SV_IsFrontFace           0      w        2    FFACE    uint      w
;
; shader hash: 85b128413841d211d5024ebbc0019276
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Geometry Shader
; InputPrimitive=triangle
; OutputTopology=triangle
; OutputStreamMask=1
; OutputPositionPresent=1
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
; UsesViewID: false
; SigInputElements: 5
; SigOutputElements: 7
; SigPatchConstOrPrimElements: 0
; SigInputVectors: 3
; SigOutputVectors[0]: 3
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
; SV_ClipDistance          0                 linear       
; SV_CullDistance          0                 linear       
; SV_ViewportArrayIndex     0        nointerpolation       
; SV_PrimitiveID           0                              
;
; Output signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_Position              0          noperspective       
; SV_ClipDistance          0                 linear       
; SV_CullDistance          0                 linear       
; SV_RenderTargetArrayIndex     0        nointerpolation       
; SV_ViewportArrayIndex     0        nointerpolation       
; SV_PrimitiveID           0        nointerpolation       
; SV_IsFrontFace           0        nointerpolation       
;
; Buffer Definitions:
;
; cbuffer $Globals
; {
;
;   struct hostlayout.$Globals
;   {
;
;       column_major float4x4 faces[6];               ; Offset:    0
;   
;   } $Globals;                                       ; Offset:    0 Size:   384
;
; }
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; $Globals                          cbuffer      NA          NA     CB0            cb0     1
;
;
; ViewId state:
;
; Number of inputs: 9, outputs per stream: { 12, 0, 0, 0 }
; Outputs for Stream 0 dependent on ViewId: {  }
; Inputs contributing to computation of Outputs for Stream 0:
;   output 0 depends on inputs: { 0, 1, 2, 3 }
;   output 1 depends on inputs: { 0, 1, 2, 3 }
;   output 2 depends on inputs: { 0, 1, 2, 3 }
;   output 3 depends on inputs: { 0, 1, 2, 3 }
;   output 4 depends on inputs: { 4 }
;   output 5 depends on inputs: { 5 }
;   output 6 depends on inputs: { 6 }
;   output 9 depends on inputs: { 8 }
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.CBufRet.f32 = type { float, float, float, float }
%"hostlayout.$Globals" = type { [6 x [4 x <4 x float>]] }

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %2 = call i32 @dx.op.primitiveID.i32(i32 108)  ; PrimitiveID()
  %3 = call i32 @dx.op.gsInstanceID.i32(i32 100)  ; GSInstanceID()
  br label %4

; <label>:4                                       ; preds = %4, %0
  %5 = phi i32 [ 0, %0 ], [ %57, %4 ]
  %6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %7 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %8 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %9 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 3, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %10 = shl i32 %3, 2
  %11 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 %10)  ; CBufferLoadLegacy(handle,regIndex)
  %12 = extractvalue %dx.types.CBufRet.f32 %11, 0
  %13 = extractvalue %dx.types.CBufRet.f32 %11, 1
  %14 = extractvalue %dx.types.CBufRet.f32 %11, 2
  %15 = extractvalue %dx.types.CBufRet.f32 %11, 3
  %16 = or i32 %10, 1
  %17 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 %16)  ; CBufferLoadLegacy(handle,regIndex)
  %18 = extractvalue %dx.types.CBufRet.f32 %17, 0
  %19 = extractvalue %dx.types.CBufRet.f32 %17, 1
  %20 = extractvalue %dx.types.CBufRet.f32 %17, 2
  %21 = extractvalue %dx.types.CBufRet.f32 %17, 3
  %22 = add nsw i32 %16, 1
  %23 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 %22)  ; CBufferLoadLegacy(handle,regIndex)
  %24 = extractvalue %dx.types.CBufRet.f32 %23, 0
  %25 = extractvalue %dx.types.CBufRet.f32 %23, 1
  %26 = extractvalue %dx.types.CBufRet.f32 %23, 2
  %27 = extractvalue %dx.types.CBufRet.f32 %23, 3
  %28 = or i32 %10, 3
  %29 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %1, i32 %28)  ; CBufferLoadLegacy(handle,regIndex)
  %30 = extractvalue %dx.types.CBufRet.f32 %29, 0
  %31 = extractvalue %dx.types.CBufRet.f32 %29, 1
  %32 = extractvalue %dx.types.CBufRet.f32 %29, 2
  %33 = extractvalue %dx.types.CBufRet.f32 %29, 3
  %34 = fmul fast float %12, %6
  %35 = call float @dx.op.tertiary.f32(i32 46, float %18, float %7, float %34)  ; FMad(a,b,c)
  %36 = call float @dx.op.tertiary.f32(i32 46, float %24, float %8, float %35)  ; FMad(a,b,c)
  %37 = call float @dx.op.tertiary.f32(i32 46, float %30, float %9, float %36)  ; FMad(a,b,c)
  %38 = fmul fast float %13, %6
  %39 = call float @dx.op.tertiary.f32(i32 46, float %19, float %7, float %38)  ; FMad(a,b,c)
  %40 = call float @dx.op.tertiary.f32(i32 46, float %25, float %8, float %39)  ; FMad(a,b,c)
  %41 = call float @dx.op.tertiary.f32(i32 46, float %31, float %9, float %40)  ; FMad(a,b,c)
  %42 = fmul fast float %14, %6
  %43 = call float @dx.op.tertiary.f32(i32 46, float %20, float %7, float %42)  ; FMad(a,b,c)
  %44 = call float @dx.op.tertiary.f32(i32 46, float %26, float %8, float %43)  ; FMad(a,b,c)
  %45 = call float @dx.op.tertiary.f32(i32 46, float %32, float %9, float %44)  ; FMad(a,b,c)
  %46 = fmul fast float %15, %6
  %47 = call float @dx.op.tertiary.f32(i32 46, float %21, float %7, float %46)  ; FMad(a,b,c)
  %48 = call float @dx.op.tertiary.f32(i32 46, float %27, float %8, float %47)  ; FMad(a,b,c)
  %49 = call float @dx.op.tertiary.f32(i32 46, float %33, float %9, float %48)  ; FMad(a,b,c)
  %50 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %51 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %52 = call float @dx.op.loadInput.f32(i32 4, i32 2, i32 0, i8 0, i32 %5)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %53 = call i32 @dx.op.loadInput.i32(i32 4, i32 3, i32 0, i8 0, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %54 = mul i32 %2, 6
  %55 = add i32 %54, %3
  %56 = and i32 %3, 1
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %37)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %41)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %45)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float %49)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %50)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 1, float %51)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 2, i32 0, i8 0, float %52)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.i32(i32 5, i32 3, i32 0, i8 0, i32 %3)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.i32(i32 5, i32 4, i32 0, i8 0, i32 %53)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.i32(i32 5, i32 5, i32 0, i8 0, i32 %55)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.i32(i32 5, i32 6, i32 0, i8 0, i32 %56)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.emitStream(i32 97, i8 0)  ; EmitStream(streamId)
  %57 = add nuw nsw i32 %5, 1
  %58 = icmp eq i32 %57, 3
  br i1 %58, label %59, label %4, !llvm.loop !27

; <label>:59                                      ; preds = %4
  ret void
}

; Function Attrs: nounwind readnone
declare i32 @dx.op.gsInstanceID.i32(i32) #0

; Function Attrs: nounwind readnone
declare i32 @dx.op.primitiveID.i32(i32) #0

; Function Attrs: nounwind readnone
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind readnone
declare i32 @dx.op.loadInput.i32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind
declare void @dx.op.storeOutput.i32(i32, i32, i32, i8, i32) #1

; Function Attrs: nounwind
declare void @dx.op.emitStream(i32, i8) #1

; Function Attrs: nounwind readonly
declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

; Function Attrs: nounwind readnone
declare float @dx.op.tertiary.f32(i32, float, float, float) #0

; Function Attrs: nounwind readonly
declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #2

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }
attributes #2 = { nounwind readonly }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.resources = !{!4}
!dx.viewIdState = !{!7}
!dx.entryPoints = !{!8}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 0}
!2 = !{i32 1, i32 8}
!3 = !{!"gs", i32 6, i32 0}
!4 = !{null, null, !5, null}
!5 = !{!6}
!6 = !{i32 0, %"hostlayout.$Globals"* undef, !"", i32 0, i32 0, i32 1, i32 384, null}
!7 = !{[14 x i32] [i32 9, i32 12, i32 15, i32 15, i32 15, i32 15, i32 16, i32 32, i32 64, i32 0, i32 512, i32 0, i32 0, i32 0]}
!8 = !{void ()* @main, !"main", !9, !4, !25}
!9 = !{!10, !20, null}
!10 = !{!11, !14, !16, !18, !19}
!11 = !{i32 0, !"SV_Position", i8 9, i8 3, !12, i8 4, i32 1, i8 4, i32 0, i8 0, !13}
!12 = !{i32 0}
!13 = !{i32 3, i32 15}
!14 = !{i32 1, !"SV_ClipDistance", i8 9, i8 6, !12, i8 2, i32 1, i8 2, i32 1, i8 0, !15}
!15 = !{i32 3, i32 3}
!16 = !{i32 2, !"SV_CullDistance", i8 9, i8 7, !12, i8 2, i32 1, i8 1, i32 1, i8 2, !17}
!17 = !{i32 3, i32 1}
!18 = !{i32 3, !"SV_ViewportArrayIndex", i8 5, i8 5, !12, i8 1, i32 1, i8 1, i32 2, i8 0, !17}
!19 = !{i32 4, !"SV_PrimitiveID", i8 5, i8 10, !12, i8 0, i32 1, i8 1, i32 -1, i8 -1, null}
!20 = !{!11, !14, !16, !21, !22, !23, !24}
!21 = !{i32 3, !"SV_RenderTargetArrayIndex", i8 5, i8 4, !12, i8 1, i32 1, i8 1, i32 2, i8 0, !17}
!22 = !{i32 4, !"SV_ViewportArrayIndex", i8 5, i8 5, !12, i8 1, i32 1, i8 1, i32 2, i8 1, !17}
!23 = !{i32 5, !"SV_PrimitiveID", i8 5, i8 10, !12, i8 1, i32 1, i8 1, i32 2, i8 2, !17}
!24 = !{i32 6, !"SV_IsFrontFace", i8 5, i8 13, !12, i8 1, i32 1, i8 1, i32 2, i8 3, !17}
!25 = !{i32 0, i64 512, i32 1, !26}
!26 = !{i32 3, i32 3, i32 1, i32 5, i32 6}
!27 = distinct !{!27, !28}
!28 = !{!"llvm.loop.unroll.disable"}
;@ dxilkit-trailer 2
;@ name 0 b0 "$Globals"
;@ shader geometry da3c1b48a45da2c9 0869448d46f3ab57 0 1 0
;@ unedited 85b128413841d211 533c996ec5caa9b6 5e11286ecd71528a
;@ kinds "dx.temp" "llvm.loop" "dx.dbg.varlayout" "dx.break.br"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part STAT bytes 25b29f640d4e38a4
;| YAACABYCAABEWElMAAEAABAAAABACAAAQkPA3iEMAAANAgAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBhFAkKSC0LEEDIUOAgY
;| SwoyYohIkBQgQ0aIpQAZMkLkSA6QESPEUEFRgYzhg+WKBDFGBlEYAAAIAAAAG4zg/////wdAAqgNhPD/////AyBtMIb/////HwAJqABJGAAAAwAAABOC
;| YEIgTAgGAAAAAIkgAAAwAAAAMiKICSBkhQQTI6SEBBMj44ShkBQSTIyMC4TETBCQwQhACQAK5gjAoAjDQMQMwBwBUgxjGIZjIKQYwzAMx0BKMYBhGA6D
;| mGIAwzAcAzllAIaDoKOGy5+wh5B8bqOKlZj84rYRYRiGQcc9w+VP2ENIfgg0w0KgYCqENFADVaUwBsMw6JojCIpBDccwZKQNBAwjEEYSdGngzTShwzvM
;| Az2wQzjkwzvUAz24ARmcAju8gziEAzvMAwo+AtNhmCMABQAAExRywId0YIc2aId5aANywIcNr1AObdAOelAObQAPejAHcqAHcyAHbZAOcaAHcyAHbZAO
;| eKAHcyAHbZAOcWAHejAHctAG6TAHcqAHcyAHbZAOdkAHemAHdNAG5hAHdqAHcyAHbWAOcyAHejAHctAG5mAHdKAHdkAHbeAOeKAHcWAHejAHcqAHdkAH
;| Q54ACAAAAAAAAAAAAIY8BBAAAQAAAAAAAAAMeQggAAIAAAAAAAAAGPIgQAAEAAAAAAAAADDkUYAACAAAAAAAAABgyMMAASAAAAAAAAAAwJDHAQJAAAAA
;| AAAAAIAhDwQEgAAAAAAAAAAAQ54KCIABAAAAAAAAAIY8FxAAAQAAAAAAAAAMeTQgAAYAAAAAAAAAyAIBAAAAFgAAADIemBgZEUyQjAkmR8YEQxpKYASg
;| GArQoAgKoQzKoSTKowZKoSADCqIs6CiJMiiEEYBiKIJyKIFSKIoaKA0aCxCBwhkAEsdyEuZ5ngcCA1AAQAgAAAJnAAB5GAAAzgAAABoDTJBGAhNEOCDD
;| G0OBk0uzC6MrSwGJcclxgXGJqaGxsQFBaQtLc2MByQmbKZORqSELayFLk6PLS9kQBBOEYZkgDMwGYSA2CARB4WxugjA0G4YDISYIYXAGREiO2N7Ewtjm
;| JgiDswEhlIUgBgbYEDQbCABwgAkCGKQBC7OwsbK5CcLwTBAGaMMwTdIEYYgmCIM0QRimDQgSSVRFWNcGgcE2DASUTRAEYAOwYSA4bkPQbRiGzZsgiAEa
;| bAjAgERbWJoblymrL6i3uTS6tDe3CcKhTRCObUNATBAOboJwdBOEgdogVGmwYSHGgAzKwAzOYDgDAg3UgM+U1dcQWxocUdocXZjbWNkE4fAmCMe3Qaiq
;| DcvABmTQBmbgBoMbDGjwBnymrL6G6tjYiNLm6MLcxsomCAcYTBCOMNggVMOGRYoDMpADM3CDYQ4GN6ADVlNWX1ZpZXdwb3J0QXJyYXlJbmRleBOEQww2
;| LJUd3MEdmMEcDHMgoQEd0Jmy+oKSS2tLo0uzK0simiAcYzBBGKoJwkEGG5YpD+5AD8wADYY52AM+ADYUawAHdYAHfcBsyupLqsyNrEyOKkzurIwuSE4u
;| LC/JjawMb8NS/cEdnIEZzMEwBxIa0MGGZbKDO7gDM5iDYQ6kOaCDCcJgbVhEIQ/uQA/MYA6GOZDcgA7oTFl9Jc0Zyb250RmFjZVNEI4y2LAgpHAHpWAG
;| czDMgVQGdLDhWAM4qANQCIVRMIUNgx+cAjBBGAMz2FBU1SAKyAaCSIVBFTYUmxigwrMKRMTkwtzG0MrmaJixvYXRzfE4m/sqa0ujY5HmNkc3N0EYLhJp
;| bnRzNObSzr7YyCYIA0ZjLu3sa45ugjBkLOrS3OjmNkCtMLjC9AoDLMSCLIjCLNBCLdjCLUxV2Njs2lzSyMrc6KYEQRUyPBe7Mrm5tDe3KQHRhAzPxS6M
;| za5MbkpQ1CHDc5lDCyMrk2t6IytjmxIgZcjwXOTK5t7q5MbK5qYETiUyPBe6PLiyIDe3N7owurQ3t7kpQubVIcNzsUsru0sim6ILoyubEoBBHTI8lzI3
;| Ork8qLc0N7q5KcEqdCHDcxl7q3OjK5ObmxLcAgAAeRgAAFUAAAAzCIAcxOEcZhQBPYhDOITDjEKAB3l4B3OYcQzmAA/tEA70gA4zDEIewsEdzqEcZjAF
;| PYhDOISDG8wDPchDPYwDPcx4jHRwB3sIB3lIh3BwB3pwA3Z4h3AghxnMEQ7skA7hMA9uMA/j8A7wUA4zEMQd3iEc2CEdwmEeZjCJO7yDO9BDObQDPLyD
;| PIQDO8zwFHZgB3toBzdoh3JoBzeAh3CQh3BgB3YoB3b4BXZ4h3eAh18Ih3EYh3KYh3mYgSzu8A7u4A71wA7sMANiyKEc5KEczKEc5KEc3GEcyiEcxIEd
;| ymEG1pBDOchDOZhDOchDObjDOJRDOIgDO5TDL7yDPPyCO9QDO7DDDMQhB3xwA3ooh3aAhxnKww7sYA/t4Abs8A7vAA8zIogc8MENyEEczsEN7CEc5IEd
;| wiEf3qEe6GEGE5EDPriBOMhDOYTDOriBOMgDAAAAcSAAAC0AAACGsA2X7zy+EFBFQUSlAwwlYQAC5he3bQrScPnO4wsRAUxECDTDQtgBNFy+8/gEg0zs
;| FBEAYwHWcPnO4xuS2EgT0AiE2PnIbdvANFy+8/iLAwxi81CTX9y2EUzD5TuPvzjAIDYPNfnIbZtANVy+8/hPhDDIhFSE2PnIbVtBNVy+8/jS5EQESk0P
;| NfnFbZtBNVy+8/jS5EQESk0PNfnIbVuCNFy+8/gTEU0IEGF+cdsGQDAA0gAAAAAA
;@ part HASH derived
;@ part DXIL module
;@ pin ffc8f4f6ebbfc02a
;@ end-of-trailer
