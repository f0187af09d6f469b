;
; Note: shader requires additional functionality:
;       Wave level operations
;       Use native low precision
;
;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; no parameters
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; no parameters
; shader hash: 4eed7c2be427ee4fda88a06c4e2928ac
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Compute Shader
; NumThreads=(128,1,1)
; NumBytesGroupSharedMemory: 40960
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
; UsesViewID: false
; SigInputElements: 0
; SigOutputElements: 0
; SigPatchConstOrPrimElements: 0
; SigInputVectors: 0
; SigOutputVectors[0]: 0
; SigOutputVectors[1]: 0
; SigOutputVectors[2]: 0
; SigOutputVectors[3]: 0
; EntryFunctionName: main
;
;
; Buffer Definitions:
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; weights                           texture    byte         r/o      T0             t0     1
; results                               UAV    byte         r/w      U0             u0     1
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResBind = type { i32, i32, i32, i8 }
%dx.types.ResourceProperties = type { i32, i32 }
%dx.types.LinAlgMatrixC8M16N16U0S1 = type { i8* }
%dx.types.LinAlgMatrixC8M16N16U1S1 = type { i8* }
%dx.types.LinAlgMatrixC9M16N16U2S1 = type { i8* }
%dx.types.LinAlgMatrixC8M8N16U0S0 = type { i8* }
%dx.types.ResRet.v16f16 = type { <16 x half>, i32 }
%struct.ByteAddressBuffer = type { i32 }
%struct.RWByteAddressBuffer = type { i32 }

@"\01?large@@3PAMA" = external addrspace(3) global [10240 x float], align 4

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind { i32 0, i32 0, i32 0, i8 1 }, i32 0, i1 false)  ; CreateHandleFromBinding(bind,index,nonUniformIndex)
  %2 = call %dx.types.Handle @dx.op.createHandleFromBinding(i32 217, %dx.types.ResBind zeroinitializer, i32 0, i1 false)  ; CreateHandleFromBinding(bind,index,nonUniformIndex)
  %3 = call i32 @dx.op.flattenedThreadIdInGroup.i32(i32 96)  ; FlattenedThreadIdInGroup()
  %4 = call i32 @dx.op.getGroupWaveIndex(i32 -2147483647)  ; GetGroupWaveIndex()
  %5 = call i32 @dx.op.getGroupWaveCount(i32 -2147483646)  ; GetGroupWaveCount()
  %6 = uitofp i32 %5 to float
  %7 = mul i32 %3, 80
  %8 = getelementptr [10240 x float], [10240 x float] addrspace(3)* @"\01?large@@3PAMA", i32 0, i32 %7
  store float %6, float addrspace(3)* %8, align 4, !tbaa !15
  %9 = call i1 @dx.op.isDebuggingEnabled(i32 -2147483614)  ; IsDebuggingEnabled()
  br i1 %9, label %10, label %11

; <label>:10                                      ; preds = %0
  call void @dx.op.debugBreak(i32 -2147483615)  ; DebugBreak()
  br label %11

; <label>:11                                      ; preds = %10, %0
  %12 = shl i32 %4, 9
  %13 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %2, %dx.types.ResourceProperties { i32 11, i32 0 })  ; AnnotateHandle(res,props)  resource: ByteAddressBuffer
  %14 = call %dx.types.LinAlgMatrixC8M16N16U0S1 @dx.op.linAlgMatrixLoadFromDescriptor.mC8M16N16U0S1(i32 -2147483634, %dx.types.Handle %13, i32 %12, i32 32, i32 0, i32 128)  ; LinAlgMatrixLoadFromDescriptor(handle,offset,stride,layout,align)
  %15 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %2, %dx.types.ResourceProperties { i32 11, i32 0 })  ; AnnotateHandle(res,props)  resource: ByteAddressBuffer
  %16 = call %dx.types.LinAlgMatrixC8M16N16U1S1 @dx.op.linAlgMatrixLoadFromDescriptor.mC8M16N16U1S1(i32 -2147483634, %dx.types.Handle %15, i32 8192, i32 32, i32 1, i32 128)  ; LinAlgMatrixLoadFromDescriptor(handle,offset,stride,layout,align)
  %17 = call %dx.types.LinAlgMatrixC9M16N16U2S1 @dx.op.linAlgFillMatrix.mC9M16N16U2S1.f32(i32 -2147483636, float 5.000000e-01)  ; LinAlgFillMatrix(value)
  %18 = call %dx.types.LinAlgMatrixC9M16N16U2S1 @dx.op.linAlgMatrixMultiplyAccumulate.mC9M16N16U2S1.mC8M16N16U0S1.mC8M16N16U1S1.mC9M16N16U2S1(i32 -2147483637, %dx.types.LinAlgMatrixC8M16N16U0S1 %14, %dx.types.LinAlgMatrixC8M16N16U1S1 %16, %dx.types.LinAlgMatrixC9M16N16U2S1 %17)  ; LinAlgMatrixMultiplyAccumulate(matrixA,matrixB,matrixC)
  %19 = shl i32 %4, 10
  %20 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %1, %dx.types.ResourceProperties { i32 4107, i32 0 })  ; AnnotateHandle(res,props)  resource: RWByteAddressBuffer
  call void @dx.op.linAlgMatrixStoreToDescriptor.mC9M16N16U2S1(i32 -2147483628, %dx.types.LinAlgMatrixC9M16N16U2S1 %18, %dx.types.Handle %20, i32 %19, i32 64, i32 0, i32 128)  ; LinAlgMatrixStoreToDescriptor(matrix,handle,offset,stride,layout,align)
  %21 = call i32 @dx.op.linAlgMatrixLength.mC9M16N16U2S1(i32 -2147483632, %dx.types.LinAlgMatrixC9M16N16U2S1 %18)  ; LinAlgMatrixLength(matrix)
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %25, label %23

; <label>:23                                      ; preds = %11
  br label %45

; <label>:24                                      ; preds = %45
  br label %25

; <label>:25                                      ; preds = %24, %11
  %26 = phi float [ 0.000000e+00, %11 ], [ %53, %24 ]
  %27 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %2, %dx.types.ResourceProperties { i32 11, i32 0 })  ; AnnotateHandle(res,props)  resource: ByteAddressBuffer
  %28 = call %dx.types.LinAlgMatrixC8M8N16U0S0 @dx.op.linAlgMatrixLoadFromDescriptor.mC8M8N16U0S0(i32 -2147483634, %dx.types.Handle %27, i32 16384, i32 32, i32 0, i32 128)  ; LinAlgMatrixLoadFromDescriptor(handle,offset,stride,layout,align)
  %29 = shl i32 %3, 5
  %30 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %2, %dx.types.ResourceProperties { i32 11, i32 0 })  ; AnnotateHandle(res,props)  resource: ByteAddressBuffer
  %31 = call %dx.types.ResRet.v16f16 @dx.op.rawBufferVectorLoad.v16f16(i32 303, %dx.types.Handle %30, i32 %29, i32 undef, i32 2)  ; RawBufferVectorLoad(buf,index,elementOffset,alignment)
  %32 = extractvalue %dx.types.ResRet.v16f16 %31, 0
  %33 = call <8 x half> @dx.op.linAlgMatVecMul.v8f16.mC8M8N16U0S0.v16f16(i32 -2147483623, %dx.types.LinAlgMatrixC8M8N16U0S0 %28, i1 true, <16 x half> %32, i32 8)  ; LinAlgMatVecMul(matrix,isOutputSigned,inputVector,interpretation)
  call void @dx.op.barrier(i32 80, i32 9)  ; Barrier(barrierMode)
  %34 = mul i32 %4, 80
  %35 = getelementptr [10240 x float], [10240 x float] addrspace(3)* @"\01?large@@3PAMA", i32 0, i32 %34
  %36 = load float, float addrspace(3)* %35, align 4, !tbaa !15
  %37 = fadd fast float %36, %26
  %38 = fptrunc float %37 to half
  %39 = insertelement <8 x half> undef, half %38, i32 0
  %40 = shufflevector <8 x half> %39, <8 x half> undef, <8 x i32> zeroinitializer
  %41 = fmul fast <8 x half> %40, %33
  %42 = shl i32 %3, 4
  %43 = add i32 %42, 65536
  %44 = call %dx.types.Handle @dx.op.annotateHandle(i32 216, %dx.types.Handle %1, %dx.types.ResourceProperties { i32 4107, i32 0 })  ; AnnotateHandle(res,props)  resource: RWByteAddressBuffer
  call void @dx.op.rawBufferVectorStore.v8f16(i32 304, %dx.types.Handle %44, i32 %43, i32 undef, <8 x half> %41, i32 2)  ; RawBufferVectorStore(uav,index,elementOffset,value0,alignment)
  ret void

; <label>:45                                      ; preds = %45, %23
  %46 = phi float [ %53, %45 ], [ 0.000000e+00, %23 ]
  %47 = phi i32 [ %54, %45 ], [ 0, %23 ]
  %48 = call float @dx.op.linAlgMatrixGetElement.f32.mC9M16N16U2S1(i32 -2147483630, %dx.types.LinAlgMatrixC9M16N16U2S1 %18, i32 %47)  ; LinAlgMatrixGetElement(matrix,threadLocalIndex)
  %49 = call <2 x i32> @dx.op.linAlgMatrixGetCoordinate.mC9M16N16U2S1(i32 -2147483631, %dx.types.LinAlgMatrixC9M16N16U2S1 %18, i32 %47)  ; LinAlgMatrixGetCoordinate(matrix,threadLocalIndex)
  %50 = extractelement <2 x i32> %49, i32 0
  %51 = uitofp i32 %50 to float
  %52 = fmul fast float %51, %48
  %53 = fadd fast float %52, %46
  %54 = add i32 %47, 1
  %55 = call i32 @dx.op.linAlgMatrixLength.mC9M16N16U2S1(i32 -2147483632, %dx.types.LinAlgMatrixC9M16N16U2S1 %18)  ; LinAlgMatrixLength(matrix)
  %56 = icmp ult i32 %54, %55
  br i1 %56, label %45, label %24
}

; Function Attrs: nounwind readnone
declare i32 @dx.op.flattenedThreadIdInGroup.i32(i32) #0

; Function Attrs: nounwind readnone
declare i32 @dx.op.getGroupWaveCount(i32) #0

; Function Attrs: nounwind readnone
declare i32 @dx.op.getGroupWaveIndex(i32) #0

; Function Attrs: nounwind
declare i1 @dx.op.isDebuggingEnabled(i32) #1

; Function Attrs: noduplicate nounwind
declare void @dx.op.debugBreak(i32) #2

; Function Attrs: nounwind
declare %dx.types.LinAlgMatrixC8M16N16U0S1 @dx.op.linAlgMatrixLoadFromDescriptor.mC8M16N16U0S1(i32, %dx.types.Handle, i32, i32, i32, i32) #1

; Function Attrs: nounwind
declare %dx.types.LinAlgMatrixC8M16N16U1S1 @dx.op.linAlgMatrixLoadFromDescriptor.mC8M16N16U1S1(i32, %dx.types.Handle, i32, i32, i32, i32) #1

; Function Attrs: nounwind
declare %dx.types.LinAlgMatrixC9M16N16U2S1 @dx.op.linAlgFillMatrix.mC9M16N16U2S1.f32(i32, float) #1

; Function Attrs: nounwind
declare %dx.types.LinAlgMatrixC9M16N16U2S1 @dx.op.linAlgMatrixMultiplyAccumulate.mC9M16N16U2S1.mC8M16N16U0S1.mC8M16N16U1S1.mC9M16N16U2S1(i32, %dx.types.LinAlgMatrixC8M16N16U0S1, %dx.types.LinAlgMatrixC8M16N16U1S1, %dx.types.LinAlgMatrixC9M16N16U2S1) #1

; Function Attrs: nounwind
declare void @dx.op.linAlgMatrixStoreToDescriptor.mC9M16N16U2S1(i32, %dx.types.LinAlgMatrixC9M16N16U2S1, %dx.types.Handle, i32, i32, i32, i32) #1

; Function Attrs: nounwind
declare i32 @dx.op.linAlgMatrixLength.mC9M16N16U2S1(i32, %dx.types.LinAlgMatrixC9M16N16U2S1) #1

; Function Attrs: nounwind
declare float @dx.op.linAlgMatrixGetElement.f32.mC9M16N16U2S1(i32, %dx.types.LinAlgMatrixC9M16N16U2S1, i32) #1

; Function Attrs: nounwind
declare <2 x i32> @dx.op.linAlgMatrixGetCoordinate.mC9M16N16U2S1(i32, %dx.types.LinAlgMatrixC9M16N16U2S1, i32) #1

; Function Attrs: nounwind
declare %dx.types.LinAlgMatrixC8M8N16U0S0 @dx.op.linAlgMatrixLoadFromDescriptor.mC8M8N16U0S0(i32, %dx.types.Handle, i32, i32, i32, i32) #1

; Function Attrs: nounwind
declare <8 x half> @dx.op.linAlgMatVecMul.v8f16.mC8M8N16U0S0.v16f16(i32, %dx.types.LinAlgMatrixC8M8N16U0S0, i1, <16 x half>, i32) #1

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.v16f16 @dx.op.rawBufferVectorLoad.v16f16(i32, %dx.types.Handle, i32, i32, i32) #3

; Function Attrs: noduplicate nounwind
declare void @dx.op.barrier(i32, i32) #2

; Function Attrs: nounwind
declare void @dx.op.rawBufferVectorStore.v8f16(i32, %dx.types.Handle, i32, i32, <8 x half>, i32) #1

; Function Attrs: nounwind readnone
declare %dx.types.Handle @dx.op.annotateHandle(i32, %dx.types.Handle, %dx.types.ResourceProperties) #0

; Function Attrs: nounwind readnone
declare %dx.types.Handle @dx.op.createHandleFromBinding(i32, %dx.types.ResBind, i32, i1) #0

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }
attributes #2 = { noduplicate nounwind }
attributes #3 = { nounwind readonly }

!dx.targetTypes = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!dx.version = !{!5}
!dx.valver = !{!5}
!dx.shaderModel = !{!6}
!dx.resources = !{!7}
!dx.entryPoints = !{!12}

!0 = !{%dx.types.LinAlgMatrixC8M16N16U0S1 undef, i32 8, i32 16, i32 16, i32 0, i32 1}
!1 = !{%dx.types.LinAlgMatrixC8M16N16U1S1 undef, i32 8, i32 16, i32 16, i32 1, i32 1}
!2 = !{%dx.types.LinAlgMatrixC9M16N16U2S1 undef, i32 9, i32 16, i32 16, i32 2, i32 1}
!3 = !{%dx.types.LinAlgMatrixC8M8N16U0S0 undef, i32 8, i32 8, i32 16, i32 0, i32 0}
!4 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!5 = !{i32 1, i32 10}
!6 = !{!"cs", i32 6, i32 10}
!7 = !{!8, !10, null, null}
!8 = !{!9}
!9 = !{i32 0, %struct.ByteAddressBuffer* undef, !"", i32 0, i32 0, i32 1, i32 11, i32 0, null}
!10 = !{!11}
!11 = !{i32 0, %struct.RWByteAddressBuffer* undef, !"", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!12 = !{void ()* @main, !"main", null, !7, !13}
!13 = !{i32 0, i64 8598847536, i32 4, !14, i32 24, i32 49152}
!14 = !{i32 128, i32 1, i32 1}
!15 = !{!16, !16, i64 0}
!16 = !{!"float", !17, i64 0}
!17 = !{!"omnipotent char", !18, i64 0}
!18 = !{!"Simple C/C++ TBAA"}
;@ dxilkit-trailer 2
;@ name 0 t0 "weights"
;@ name 0 u0 "results"
;@ shader compute bc1a29442959b50f ecbcbc6fdd920e88 0 2 0
;@ unedited 4eed7c2be427ee4f 3ad4f466d5669ddb 669870e265146ef1
;@ kinds "dx.temp" "dx.dbg.varlayout" "dx.break.br"
;@ container 0 02020202020202020202020202020202
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part STAT bytes 61c247515658c119
;| agAFAKoCAABEWElMCgEAABAAAACQCgAAQkPA3iEMAAChAgAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBxFAkKSC0LkEDIUOAgY
;| SwoycohIkBQgQ0aIpQAZMkLkSA6QkSPEUEFRgYzhg+WKBDlGBlEYAAALAAAAG4zg/////wdAAqgNhPD/////AyBtMIb/////HwAGkDYYxP////8PgARU
;| AABJGAAAAwAAABOCYEIgTAiGCQEBAIkgAABvAAAAMiLICSBkhQSTI6SEBJMj44ShkBQSTI6MC4TkTBCAwgxAAkIBBhGCYQSgBAMizBGAQREMBjrMEQRF
;| SBhIUYSBgRhzBAg5LgyGy5+wh5D8Emm0xTCBKUIujjdr/ax1l2ZrFDzuGS5/wh5C8kOgGRYCBY9yQAwRg8FgIMmFwXD5E/YQkl8ijbYYJjBFyMXxZq2f
;| te7WbI2CRzkohojBYDBQ5cJguPwJewjJL5FGWwwTmCLk4nqz1s9ad222RsGjDBcDgDCluBgglAtpCjIwXCIGg8FAnDIYDBfyFAJguBgINIwgGIUQGS4G
;| Gh0YDJc/YQ8h+SXSaIthAlOEXBxv8metuzRLo+BRjpIhYjAYDGQaBRhGQNBgGAFCg2KkDKWEykCrs4bLn7CHkPyVkFZi8qtaL2odCSpDMVqGiMFgIFcZ
;| BgYDwcoxMEQMhpSBZLcNlz9hDyH5KyE5VCQQaeQ8RDQhhIQEg6EQEUOERrWDhsufsIeQ/JWQNqQZEGEwGByliBhuhgThBgIOk6aIEiZ/wyZCG4aIkKSN
;| KgoiQoGBdqdJU0QJk7/CGzYR2jBEhCRtVFEQEQoM1JsjAAUAAAAAExRywId0YIc2aId5aANywIcNrlAObdAOelAObQAPejAHcqAHcyAHbZAOcaAHcyAH
;| bZAOeKAHeNAG6RAHdqAHcWAHbZAOcyAHejAHctAG6WAHdKAHdkAHbWAOcWAHehAHdtAG5jAHcqAHcyAHbWAOdkAHemAHdNAG7oAHehAHdqAHcyAHemAH
;| dKDzQAIZMlJEBGAHAA95CCAAAAAAAAAAAAAY8hxAAAQAAAAAAAAAMOQ5gAAIAAAAAAAAAGDIcwABEAAAAAAAAADAkEcBAkAAAAAAAAAAgCEPAwTAAAAA
;| AAAAAABDHgkIAAEAAAAAAAAAhjwVEAACAAAAAAAAAAx5MCAABAAAAAAAAAAY8mhAAAgAAAAAAAAAMOThgAAQAAAAAAAAAGDI4wEBIAAAAAAAAADAkAcM
;| gAAQAAAAAAAAAGDIMwZAAAgAAAAAAAAAMOQxAyAABAAAAAAAAAAY8qwBEAACAAAAAAAAAAx53AAIAAIAAAAAAAAAhjxwAATAAAAAAAAAAABDHjkAAkAA
;| AAAAAAAAgCFPHQABEAAAAAAAAADAkAcPgAAIAAAAAAAAACALBAAAABQAAAAyHpgYGRFMkIwJJkfGBEMyFESBjACUQEkUQVEUQ1kUQgEKFEwBAhoUIGBB
;| GZRD8VFiBIB+BQ4IjAhElBkAuswAUGkGgHgzAOSbASDIDAAAAHkYAACOAAAAGgNMkEYCEzRBgNxggmBYEwTjmiAY2ATByDYYgTAMRDFBoNJgg3EIw1AU
;| E4RLDSYIhjZBMLYNRqIMw1JMEMpgDTYYjSAMBEE4IMMbQ4GTS7MLoytLAYlxyXGBcYmpobGxAUFpC0tzYwHJCZspk5GpIQtrIUuTo8tL2RA8EwSD2yAU
;| 0QaBICiMzU0QjG7DQFXRBIEP2IDHXVnaGRrd3ATB8DYkxIURRJERwIZAmyD4QRvwkCubq2Ojm5sgJGewYSG4jiCKzPM8YEPwbSA2MACACUIRbAA2DMQY
;| jMGGgAw2DIUYlAGJtrA0twnCH6DBBMH4JggGGGwY1KAoJghGGEwQDDHYYBBokAZrwAZtsKEQgzMAwsANCIXJyYXlfdGdzbV9ieXRlc1NEIwx4BMmJxeW
;| 90V3Ntf2xUY2R8dDLExOLq1MjoiYXJjbGFrZ3ATBIAMaZmxvYXRzEwSjDFikuc3RzU0QDDMgkeZGN0eErgzvi+0tjIwJXRne1xzdm1wZi7o0N7q5DRQc
;| xIEcLHNQ0EEd2MEd4EEe6EG1BwUfFH2QBnXI8FzowuTOyuio8uDK5qYQxbE0VdjY7Npc0sjK3OimBE8VMjwXuzK5ubQ3tylB1IQMz8UujM2uTG5KINUh
;| w3OZQwsjK5NreiMrY5sSVGXI8Fzkyube6uTGyuamBGBQiQzPhS4PrizIze2NLowu7c1tbkpQBnXI8FzK3Ojk8qDe0tzo5qYEbtCFDM9l7K3Oja5Mbm5K
;| 0AcAAHkYAABRAAAAMwiAHMThHGYUAT2IQziEw4xCgAd5eAdzmHEM5gAP7RAO9IAOMwxCHsLBHc6hHGYwBT2IQziEgxvMAz3IQz2MAz3MeIx0cAd7CAd5
;| SIdwcAd6cAN2eIdwIIcZzBEO7JAO4TAPbjAP4/AO8FAOMxDEHd4hHNghHcJhHmYwiTu8gzvQQzm0Azy8gzyEAzvM8BR2YAd7aAc3aIdyaAc3gIdwkIdw
;| YAd2KAd2+AV2eId3gIdfCIdxGIdymId5mIEs7vAO7uAO9cAO7DADYsihHOShHMyhHOShHNxhHMohHMSBHcphBtaQQznIQzmYQznIQzm4wziUQziIAzuU
;| wy+8gzz8gjvUAzuwwwzEIQd8cAN6KId2gIcZ0UMO+OAG5CAO5+AG9hAO8sAO4ZAP71AP9DCDgcgBH9xAHOShHMJhHdxAHOQBAAAAcSAAAKAAAAAF4AR+
;| 7LD8XAYCZ9BgM2gU1HD5zuMDTeNMwESEQDMshEk0w+U7jx8AUYQQkVV0w+U7jy9EBDARIdAMC/FFDrMhzYA0hhlAw+U7jz8QAWVsEQEoJiAGw+U7j18s
;| wDQRDTG0R0QAgziIDRg51OMjt20D13D5zuMbxARGDvXAQEVwDtVMRnANl+88vkFMYORQDwxUhNgMxGUF2HD5zuMjUkcElGEgjeE1QLAQgyWgwXD5zuMv
;| SKMtxocsiwlMEXL5DNebtX7WumuztV/ctkG8wXD5zuMvSKMthglMLyGY1OJXfFHrPsPxJn/WukuztF/VelHr5tAGw+U7j78gjbYYJjBFyAUSE+c40YA0
;| wET4DNebtX7WumuztTW4wXD5zuMvSKMthglMEXKBxOQtBEM0k1/cts9wvVnrZ627NlsbgxkMl+88/oI02mKYwBQhV0k0xnT4DNebtX7WumuztR3IwXD5
;| zuMvSKMthglMEXKVDjB8kcN0hCREyDM5kc9wvFnrZ627NFsbghwMl+88/oI02mKYwBQhV+kAwxc5TEdIQoQ8kxP5DMebtX7WuluztT3EwXD5zuMvSKMt
;| hglMEXKVDjB8kcN0hCREyDM5kc9wvMmfte7SLG0KvDBcvvP4C9Joi2ECU4RcJrVMyLNgmiBQDLUAE+EzXG/W+lnrrs3WPsPxZq2fte7SbO0zHG/W+lnr
;| bs3WPsP1Zq2fte7abG0LcTBcvvP4C9Joi2ECU4Rc7OREROt0hCREyDM5kc9wvVnrZ627NltbBBgMl+88fgRYG1UURPQSwuREpQMMflXrRa3bBBgMl+88
;| fgRYG1UURPQSwuRE7OREhF/xRa1bAMEASAMAAAAAAA==
;@ part HASH derived
;@ part DXIL module
;@ pin 5802bb3255f13d9d
;@ end-of-trailer
