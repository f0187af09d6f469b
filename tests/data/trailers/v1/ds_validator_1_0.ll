;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; POSITION                 0   xyz         0     NONE   float       
; WIDTH                    0      w        0     NONE   float       
;
;
; Output signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_Position              0   xyzw        0      POS   float   xyzw
; WIDTH                    0   x           1     NONE   float   x   
;
;
; Patch Constant signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; SV_TessFactor            0      w        0  LINEDEN   float   xyzw
; TAPER                    0   x           0     NONE   float   xyzw
; RANGE                    0    yz         0     NONE     int   xyzw
; SV_TessFactor            1      w        1  LINEDET   float   xyzw
;
; shader hash: 6292f8c252861a81667ab05d1d82a3e3
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Domain Shader
; InputControlPointCount=4
; OutputPositionPresent=1
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
;
;
; Input signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; POSITION                 0                 linear       
; WIDTH                    0                 linear       
;
; Output signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_Position              0          noperspective       
; WIDTH                    0                 linear       
;
; Patch Constant signature:
;
; Name                 Index             InterpMode DynIdx
; -------------------- ----- ---------------------- ------
; SV_TessFactor            0                              
; TAPER                    0                              
; RANGE                    0                              
;
; Buffer Definitions:
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

define void @main() {
  %1 = call float @dx.op.loadPatchConstant.f32(i32 104, i32 1, i32 0, i8 0)  ; LoadPatchConstant(inputSigId,row,col)
  %2 = call i32 @dx.op.loadPatchConstant.i32(i32 104, i32 2, i32 0, i8 0)  ; LoadPatchConstant(inputSigId,row,col)
  %3 = call i32 @dx.op.loadPatchConstant.i32(i32 104, i32 2, i32 0, i8 1)  ; LoadPatchConstant(inputSigId,row,col)
  %4 = call float @dx.op.domainLocation.f32(i32 105, i8 0)  ; DomainLocation(component)
  %5 = call float @dx.op.domainLocation.f32(i32 105, i8 1)  ; DomainLocation(component)
  %6 = fsub fast float 1.000000e+00, %4
  %7 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %8 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %9 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %10 = fmul fast float %6, %6
  %11 = fmul fast float %10, %6
  %12 = fmul fast float %11, %7
  %13 = fmul fast float %11, %8
  %14 = fmul fast float %9, %11
  %15 = fmul fast float %4, 3.000000e+00
  %16 = fmul fast float %15, %6
  %17 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 1)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %18 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 1)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %19 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 1)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %20 = fmul fast float %17, %6
  %21 = fmul fast float %18, %6
  %22 = fmul fast float %19, %6
  %23 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %24 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %25 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 2)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %26 = fmul fast float %23, %4
  %27 = fmul fast float %24, %4
  %28 = fmul fast float %25, %4
  %29 = fadd fast float %26, %20
  %30 = fadd fast float %27, %21
  %31 = fadd fast float %28, %22
  %32 = fmul fast float %29, %16
  %33 = fmul fast float %30, %16
  %34 = fmul fast float %31, %16
  %35 = fadd fast float %32, %12
  %36 = fadd fast float %33, %13
  %37 = fadd fast float %34, %14
  %38 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 3)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %39 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 3)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %40 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 3)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %41 = fmul fast float %4, %4
  %42 = fmul fast float %41, %4
  %43 = fmul fast float %38, %42
  %44 = fmul fast float %39, %42
  %45 = fmul fast float %40, %42
  %46 = fadd fast float %35, %43
  %47 = fadd fast float %36, %44
  %48 = fadd fast float %37, %45
  %49 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 0)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
  %50 = fadd fast float %1, -1.000000e+00
  %51 = fmul fast float %4, %50
  %52 = fadd fast float %51, 1.000000e+00
  %53 = fmul fast float %49, %52
  %54 = sitofp i32 %3 to float
  %55 = sitofp i32 %2 to float
  %56 = call float @dx.op.loadPatchConstant.f32(i32 104, i32 0, i32 0, i8 0)  ; LoadPatchConstant(inputSigId,row,col)
  %57 = fmul fast float %56, %5
  %58 = call float @dx.op.binary.f32(i32 35, float %57, float %55)  ; FMax(a,b)
  %59 = call float @dx.op.binary.f32(i32 36, float %58, float %54)  ; FMin(a,b)
  %60 = fmul fast float %59, %53
  %61 = fadd fast float %46, %60
  %62 = fadd fast float %47, %60
  %63 = fadd fast float %48, %60
  call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %53)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %61)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %62)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %63)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
  ret void
}

; Function Attrs: nounwind readnone
declare float @dx.op.domainLocation.f32(i32, i8) #0

; Function Attrs: nounwind readnone
declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

; Function Attrs: nounwind
declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

; Function Attrs: nounwind readnone
declare float @dx.op.loadPatchConstant.f32(i32, i32, i32, i8) #0

; Function Attrs: nounwind readnone
declare i32 @dx.op.loadPatchConstant.i32(i32, i32, i32, i8) #0

; Function Attrs: nounwind readnone
declare float @dx.op.binary.f32(i32, float, float) #0

attributes #0 = { nounwind readnone }
attributes #1 = { nounwind }

!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.entryPoints = !{!3}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 0}
!2 = !{!"ds", i32 6, i32 0}
!3 = !{void ()* @main, !"main", !4, null, !17}
!4 = !{!5, !9, !12}
!5 = !{!6, !8}
!6 = !{i32 0, !"POSITION", i8 9, i8 0, !7, i8 2, i32 1, i8 3, i32 0, i8 0, null}
!7 = !{i32 0}
!8 = !{i32 1, !"WIDTH", i8 9, i8 0, !7, i8 2, i32 1, i8 1, i32 0, i8 3, null}
!9 = !{!10, !11}
!10 = !{i32 0, !"SV_Position", i8 9, i8 3, !7, i8 4, i32 1, i8 4, i32 0, i8 0, null}
!11 = !{i32 1, !"WIDTH", i8 9, i8 0, !7, i8 2, i32 1, i8 1, i32 1, i8 0, null}
!12 = !{!13, !15, !16}
!13 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !14, i8 0, i32 2, i8 1, i32 0, i8 3, null}
!14 = !{i32 0, i32 1}
!15 = !{i32 1, !"TAPER", i8 9, i8 0, !7, i8 0, i32 1, i8 1, i32 0, i8 0, null}
!16 = !{i32 2, !"RANGE", i8 4, i8 0, !7, i8 0, i32 1, i8 2, i32 0, i8 1, null}
!17 = !{i32 2, !18}
!18 = !{i32 1, i32 4}
;@ dxilkit-trailer 1
;@ unedited 6292f8c252861a81 7dea362b3fac8e00
;@ kinds "dx.temp" "dx.dbg.varlayout"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSG1 derived
;@ part PSV0 derived
;@ part HASH derived
;@ part DXIL module
;@ end-of-trailer
