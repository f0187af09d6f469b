;
; Input signature:
;
; Name                 Index   Mask Register SysValue  Format   Used
; -------------------- ----- ------ -------- -------- ------- ------
; POSITION                 0   xyz         0     NONE   float   xyz 
; WIDTH                    0      w        0     NONE   float      w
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
; SV_TessFactor            0      w        0  LINEDEN   float   xyz 
; TAPER                    0   x           0     NONE   float    yzw
; RANGE                    0    yz         0     NONE     int   x  w
; SV_TessFactor            1      w        1  LINEDET   float   xyz 
;
; shader hash: f4f8588d03f279125ab760a847ee7155
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Domain Shader
; InputControlPointCount=4
; OutputPositionPresent=1
; MinimumExpectedWaveLaneCount: 0
; MaximumExpectedWaveLaneCount: 4294967295
; UsesViewID: false
; SigInputElements: 2
; SigOutputElements: 2
; SigPatchConstOrPrimElements: 3
; SigInputVectors: 1
; SigOutputVectors[0]: 2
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
;
; ViewId state:
;
; Number of inputs: 4, outputs: 5, patchconst: 8
; Outputs dependent on ViewId: {  }
; Inputs contributing to computation of Outputs:
;   output 0 depends on inputs: { 0, 3 }
;   output 1 depends on inputs: { 1, 3 }
;   output 2 depends on inputs: { 2, 3 }
;   output 4 depends on inputs: { 3 }
; PCInputs contributing to computation of Outputs:
;   output 0 depends on inputs: { 0, 1, 2, 3 }
;   output 1 depends on inputs: { 0, 1, 2, 3 }
;   output 2 depends on inputs: { 0, 1, 2, 3 }
;   output 4 depends on inputs: { 0 }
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
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.viewIdState = !{!4}
!dx.entryPoints = !{!5}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 0}
!2 = !{i32 1, i32 8}
!3 = !{!"ds", i32 6, i32 0}
!4 = !{[15 x i32] [i32 4, i32 5, i32 1, i32 2, i32 4, i32 23, i32 8, i32 23, i32 7, i32 7, i32 7, i32 0, i32 0, i32 0, i32 0]}
!5 = !{void ()* @main, !"main", !6, null, !23}
!6 = !{!7, !13, !17}
!7 = !{!8, !11}
!8 = !{i32 0, !"POSITION", i8 9, i8 0, !9, i8 2, i32 1, i8 3, i32 0, i8 0, !10}
!9 = !{i32 0}
!10 = !{i32 3, i32 7}
!11 = !{i32 1, !"WIDTH", i8 9, i8 0, !9, i8 2, i32 1, i8 1, i32 0, i8 3, !12}
!12 = !{i32 3, i32 1}
!13 = !{!14, !16}
!14 = !{i32 0, !"SV_Position", i8 9, i8 3, !9, i8 4, i32 1, i8 4, i32 0, i8 0, !15}
!15 = !{i32 3, i32 15}
!16 = !{i32 1, !"WIDTH", i8 9, i8 0, !9, i8 2, i32 1, i8 1, i32 1, i8 0, !12}
!17 = !{!18, !20, !21}
!18 = !{i32 0, !"SV_TessFactor", i8 9, i8 25, !19, i8 0, i32 2, i8 1, i32 0, i8 3, !12}
!19 = !{i32 0, i32 1}
!20 = !{i32 1, !"TAPER", i8 9, i8 0, !9, i8 0, i32 1, i8 1, i32 0, i8 0, !12}
!21 = !{i32 2, !"RANGE", i8 4, i8 0, !9, i8 0, i32 1, i8 2, i32 0, i8 1, !22}
!22 = !{i32 3, i32 3}
!23 = !{i32 2, !24}
!24 = !{i32 1, i32 4}
;@ dxilkit-trailer 2
;@ shader domain 704fb9c401727ec5 7c58a11e7cefc1dd 0 0 0
;@ unedited f4f8588d03f27912 7dea362b3fac8e00 bc0e9f6d6eda192c
;@ kinds "dx.temp" "dx.dbg.varlayout"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSG1 derived
;@ part PSV0 derived
;@ part STAT bytes f7a16bf1dd4fd0b8
;| YAAEAIMBAABEWElMAAEAABAAAAD0BQAAQkPA3iEMAAB6AQAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBRFAkKSC0KkEDIUOAgY
;| SwoyUohIkBQgQ0aIpQAZMkLkSA6QkSLEUEFRgYzhg+WKBClGBlEYAAAGAAAAG4zg/////wdAAqgNhPD/////AyABAAAASRgAAAIAAAATgmBCIAAAAIkg
;| AAAVAAAAMiJICSBkhQSTIqSEBJMi44ShkBQSTIqMC4SkTBBQIwAlABRmAOYIwGCOACnDIIVMMQYhpBBCxQCEkDJIlWIQQgqxUhBCSCFXiEHGIDgQkA8E
;| AAAAExRywId0YIc2aId5aANywIcNr1AObdAOelAObQAPejAHcqAHcyAHbZAOcaAHcyAHbZAOeKAHcyAHbZAOcWAHejAHctAG6TAHcqAHcyAHbZAOdkAH
;| emAHdNAG5hAHdqAHcyAHbWAOcyAHejAHctAG5mAHdKAHdkAHbeAOeKAHcWAHejAHcqAHdkAHQ54ACAAAAAAAAAAAAIY8BhAAAQAAAAAAAAAMeRAgAAIA
;| AAAAAAAAGPIoQAAIAAAAAAAAADDkYYAACAAAAAAAAABgyOMAARAAAAAAAAAAwJAHAgIgAAAAAAAAAIAsEBAAAAAyHpgUGRFMkIwJJkfGBEMiJTACUAxl
;| UA7lUQSFUFilGFAipUClJEYAiqAMSqAQSobmWA9RBAJxIddxHAAAAAAAeRgAAIUAAAAaA0yQRgITRDggwxtDgZNLswujK0sBiXHJcYFxiamhsbEBQWkL
;| S3NjAckJmymTkakhC2shS5Ojy0vZEAQTBOKYIBDIBmEgNggEQYFsboJAJBuGAyEmCAKwAdgwEMuyIWA2DIPSTBAmbUPwkGgLS3MjAvU0lUSV9OQ0QSim
;| CUJBbQiICUJRTRAKa4JAKBMEYtkgYNmGhZAmqrKGi6A0FldJRFRIE4Ti2iBgw4Zl4CaqsoaOuLwNwvZxmbL6gnqbS6NLe3ObIBTYBIFgNgjYGGxYiDCY
;| rkoMBjEgKDLYsAzcRFXW0A2Ut0EoAzNgM2X1RVU2N2cUNkb3JjdBKLINAjFMEIhmw0KgwZQGakCtQUdcHguqIKgiqQ3L0AYTVVFDR1AeC6kgp6OiDQKG
;| bVjW4A3EgKqowSI6ONgwsIEbxMGGAQzOQA4mCISzQRjoYIOwBnWwoVCiOQDsgIYZ21sY3dwEgXhYpLnN0c1NEAiIxlza2Rcb2QSBiGjMpZ19zdFNEAhp
;| A4IHeaAHe8AHfeAHf1CFjc2uzSWNrMyNbkoQVCHDc7Erk5tLe3ObEhBNyPBc7MLY7MrkpgRFHTI8lzm0MLIyuaY3sjK2KQFSiQzPhS4PrizIze2NLowu
;| 7c1tbkrQ1CHDc7FLK7tLIpuiC6MrmxI8dcjwXMrc6OTyoN7S3OjmpgR20IUMz2Xsrc6NrkxubkrwBwAAeRgAAEwAAAAzCIAcxOEcZhQBPYhDOITDjEKA
;| B3l4B3OYcQzmAA/tEA70gA4zDEIewsEdzqEcZjAFPYhDOISDG8wDPchDPYwDPcx4jHRwB3sIB3lIh3BwB3pwA3Z4h3AghxnMEQ7skA7hMA9uMA/j8A7w
;| UA4zEMQd3iEc2CEdwmEeZjCJO7yDO9BDObQDPLyDPIQDO8zwFHZgB3toBzdoh3JoBzeAh3CQh3BgB3YoB3b4BXZ4h3eAh18Ih3EYh3KYh3mYgSzu8A7u
;| 4A71wA7sMANiyKEc5KEczKEc5KEc3GEcyiEcxIEdymEG1pBDOchDOZhDOchDObjDOJRDOIgDO5TDL7yDPPyCO9QDO7DDDMQhB3xwA3ooh3aAhxnRQw74
;| 4AbkIA7n4Ab2EA7ywA7hkA/vUA/0AAAAcSAAAB4AAABmAA2X7zx+gDRAhPnFbVsANly+8/iDwwBIUzoCMCFO4xe3bQLTcPnO4y8OMIjNQ01+cdtGsA2X
;| 7zz+4gBDCkzCwTmNNAHN5Be3bQXbcPnO4y8OMKTAJByc00gT0Ew+cts2UA2X7zy+NDkRgVLTQ01+cdsGQDAA0gAAAAAA
;@ part HASH derived
;@ part DXIL module
;@ pin b3d4bce9a1bf8b8d
;@ end-of-trailer
