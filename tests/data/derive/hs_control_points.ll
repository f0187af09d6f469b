;
; Note: shader requires additional functionality:
;       View Instancing
;
;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; P                        0   xyzw        0     NONE   float   xyzw
; Q                        0   xy          1     NONE   float   xy  
; Q                        1   xy          2     NONE   float   xy  
;
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; P                        0   xyz         0     NONE   float   xyz 
; R                        0      w        0     NONE   float      w
; R                        1      w        1     NONE   float      w
; R                        2      w        2     NONE   float      w
;
;
; Patch Constant signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_TessFactor            0      w        0  TRIEDGE   float      w
; X                        0   xy          0     NONE   float   xy  
; SV_TessFactor            1      w        1  TRIEDGE   float      w
; SV_TessFactor            2      w        2  TRIEDGE   float      w
; SV_InsideTessFactor      0   x           3   TRIINT   float   x   
;
; shader hash: 18f7a0f44b9cbfe364a155be8633fc0b
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Hull Shader
; InputControlPointCount=3
; OutputControlPointCount=3
; Domain=tri
; OutputPrimitive=triangle_cw
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
; UsesViewID: true
; SigInputElements: 2
; SigOutputElements: 2
; SigPatchConstOrPrimElements: 3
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
; P                        0                 linear       
; Q                        0                 linear      x
;
; Output signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; P                        0                 linear       
; R                        0                 linear       
;
; Patch Constant signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_TessFactor            0                              
; SV_InsideTessFactor      0                              
; X                        0                              
;
; Buffer Definitions:
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
;
;
; ViewId state:
;
; Number of inputs: 10, outputs: 12, patchconst: 13
; Outputs dependent on ViewId: { 1 }
; PCOutputs dependent on ViewId: { 0, 12 }
; Inputs contributing to computation of Outputs:
;   output 0 depends on inputs: { 0 }
;   output 2 depends on inputs: { 4, 8 }
;   output 3 depends on inputs: { 1 }
;   output 11 depends on inputs: { 2 }
; Inputs contributing to computation of PCOutputs:
;   output 1 depends on inputs: { 4, 8 }
;   output 3 depends on inputs: { 0 }
;   output 7 depends on inputs: { 1, 2, 3 }
;   output 11 depends on inputs: { 9 }
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @"\01?pc@@YA?AUC@@V?$InputPatch@UI@@$02@@V?$OutputPatch@UO@@$02@@I@Z"() {
  %1 = call i32 @dx.op.viewID.i32(i32 138)  ; ViewID()
  %2 = call float @dx.op.loadOutputControlPoint.f32(i32 103, i32 0, i32 0, i8 0, i32 0)  ; LoadOutputControlPoint(inputSigId,row,col,index)
  %3 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 3, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %4 = fptosi float %3 to i32
  %5 = call float @dx.op.loadOutputControlPoint.f32(i32 103, i32 1, i32 %4, i8 0, i32 1)  ; LoadOutputControlPoint(inputSigId,row,col,index)
  %6 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 1, i8 1, i32 2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %7 = uitofp i32 %1 to float
  %8 = call float @dx.op.loadOutputControlPoint.f32(i32 103, i32 0, i32 0, i8 1, i32 2)  ; LoadOutputControlPoint(inputSigId,row,col,index)
  %9 = call float @dx.op.loadOutputControlPoint.f32(i32 103, i32 0, i32 0, i8 2, i32 2)  ; LoadOutputControlPoint(inputSigId,row,col,index)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 0, i8 0, float %2)  ; StorePatchConstant(outputSigID,row,col,value)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 1, i8 0, float %5)  ; StorePatchConstant(outputSigID,row,col,value)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 0, i32 2, i8 0, float %6)  ; StorePatchConstant(outputSigID,row,col,value)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 1, i32 0, i8 0, float %7)  ; StorePatchConstant(outputSigID,row,col,value)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 2, i32 0, i8 0, float %8)  ; StorePatchConstant(outputSigID,row,col,value)
  call void @dx.op.storePatchConstant.f32(i32 106, i32 2, i32 0, i8 1, float %9)  ; StorePatchConstant(outputSigID,row,col,value)
  ret void
}

define void @main() {
  %1 = call i32 @dx.op.viewID.i32(i32 138)  ; ViewID()
  %2 = call i32 @dx.op.outputControlPointID.i32(i32 107)  ; OutputControlPointID()
  %3 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %4 = uitofp i32 %1 to float
  %5 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 %2, i8 0, i32 %2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %6 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %7 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 1)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %3)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %4)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %5)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %6)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 1, i8 0, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 2, i8 0, float %7)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  ret void
}

; Function Attrs: nounwind readnone
declare i32 @dx.op.outputControlPointID.i32(i32) #0

; Function Attrs: nounwind readnone
declare i32 @dx.op.viewID.i32(i32) #0

; Function Attrs: nounwind readnone
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind
declare void @dx.op.storePatchConstant.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind readnone
declare float @dx.op.loadOutputControlPoint.f32(i32, i32, i32, i8, i32) #0

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.viewIdState = !{!4}
!dx.entryPoints = !{!5}

!0 = !{!"dxcoob 1.9.2607.0"}
!1 = !{i32 1, i32 1}
!2 = !{i32 1, i32 10}
!3 = !{!"hs", i32 6, i32 1}
!4 = !{[25 x i32] [i32 10, i32 12, i32 2, i32 1, i32 8, i32 2048, i32 0, i32 4, i32 0, i32 0, i32 0, i32 4, i32 0, i32 13, i32 4097, i32 8, i32 128, i32 128, i32 128, i32 2, i32 0, i32 0, i32 0, i32 2, i32 2048]}
!5 = !{void ()* @main, !"main", !6, null, !25}
!6 = !{!7, !14, !20}
!7 = !{!8, !11}
!8 = !{i32 0, !"P", i8 9, i8 0, !9, i8 2, i32 1, i8 4, i32 0, i8 0, !10}
!9 = !{i32 0}
!10 = !{i32 3, i32 15}
!11 = !{i32 1, !"Q", i8 9, i8 0, !12, i8 2, i32 2, i8 2, i32 1, i8 0, !13}
!12 = !{i32 0, i32 1}
!13 = !{i32 2, i32 1, i32 3, i32 3}
!14 = !{!15, !17}
!15 = !{i32 0, !"P", i8 9, i8 0, !9, i8 2, i32 1, i8 3, i32 0, i8 0, !16}
!16 = !{i32 3, i32 7}
!17 = !{i32 1, !"R", i8 9, i8 0, !18, i8 2, i32 3, i8 1, i32 0, i8 3, !19}
!18 = !{i32 0, i32 1, i32 2}
!19 = !{i32 3, i32 1}
!20 = !{!21, !22, !23}
!21 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !18, i8 0, i32 3, i8 1, i32 0, i8 3, !19}
!22 = !{i32 1, !"SV_InsideTessFactor", i8 9, i8 26, !9, i8 0, i32 1, i8 1, i32 3, i8 0, !19}
!23 = !{i32 2, !"X", i8 9, i8 0, !9, i8 0, i32 1, i8 2, i32 0, i8 0, !24}
!24 = !{i32 3, i32 3}
!25 = !{i32 0, i64 2097152, i32 3, !26}
!26 = !{void ()* @"\01?pc@@YA?AUC@@V?$InputPatch@UI@@$02@@V?$OutputPatch@UO@@$02@@I@Z", i32 3, i32 3, i32 2, i32 1, i32 3, float 6.400000e+01}
