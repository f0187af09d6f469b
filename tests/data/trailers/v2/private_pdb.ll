;
; Note: shader requires additional functionality:
;       64 UAV slots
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
; shader debug name: 3b0dee45e33a9b20ae0100ee55af5b8d.pdb
; shader hash: 3b0dee45e33a9b20ae0100ee55af5b8d
;
; Pipeline Runtime Information: 
;
;PSVRuntimeInfo:
; Compute Shader
; NumThreads=(16,1,1)
; NumBytesGroupSharedMemory: 0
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
; Resource bind info for growing
; {
;
;   struct hostlayout.struct.Job
;   {
;
;       uint2 range;                                  ; Offset:    0
;       column_major float3x3 frame;                  ; Offset:    8
;   
;   } $Element;                                       ; Offset:    0 Size:    44
;
; }
;
; Resource bind info for shrinking
; {
;
;   float $Element;                                   ; Offset:    0 Size:     4
;
; }
;
; Resource bind info for perBin
; {
;
;   uint $Element;                                    ; Offset:    0 Size:     4
;
; }
;
; Resource bind info for withoutCounter
; {
;
;   uint $Element;                                    ; Offset:    0 Size:     4
;
; }
;
; Resource bind info for pending
; {
;
;   struct hostlayout.struct.Job
;   {
;
;       uint2 range;                                  ; Offset:    0
;       column_major float3x3 frame;                  ; Offset:    8
;   
;   } $Element;                                       ; Offset:    0 Size:    44
;
; }
;
; Resource bind info for rotations
; {
;
;   column_major float2x2 $Element;                   ; Offset:    0 Size:    16
;
; }
;
; Resource bind info for halves
; {
;
;   struct hostlayout.struct.Job
;   {
;
;       uint2 range;                                  ; Offset:    0
;       column_major float3x3 frame;                  ; Offset:    8
;   
;   } $Element;                                       ; Offset:    0 Size:    44
;
; }
;
; Resource bind info for verdicts
; {
;
;   bool $Element;                                    ; Offset:    0 Size:     4
;
; }
;
;
; Resource Bindings:
;
; Name                                 Type  Format         Dim      ID      HLSL Bind  Count
; ------------------------------ ---------- ------- ----------- ------- -------------- ------
; growing                               UAV  struct     r/w+cnt      U0             u0     1
; shrinking                             UAV  struct     r/w+cnt      U1             u1     1
; perBin                                UAV  struct     r/w+cnt      U2             u2     4
; withoutCounter                        UAV  struct         r/w      U3             u6     1
; pending                               UAV  struct     r/w+cnt      U4             u7     1
; rotations                             UAV  struct     r/w+cnt      U5             u8     1
; halves                                UAV  struct     r/w+cnt      U6             u9     1
; verdicts                              UAV  struct     r/w+cnt      U7      u0,space1     2
;
target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%dx.types.ResRet.i32 = type { i32, i32, i32, i32, i32 }
%dx.types.ResRet.f32 = type { float, float, float, float, i32 }
%dx.types.Dimensions = type { i32, i32, i32, i32 }
%"hostlayout.class.RWStructuredBuffer<Job>" = type { %hostlayout.struct.Job }
%hostlayout.struct.Job = type { <2 x i32>, [3 x <3 x float>] }
%"class.RWStructuredBuffer<float>" = type { float }
%"class.RWStructuredBuffer<unsigned int>" = type { i32 }
%"hostlayout.class.ConsumeStructuredBuffer<Job>" = type { %hostlayout.struct.Job }
%"hostlayout.class.ConsumeStructuredBuffer<matrix<float, 2, 2> >" = type { [2 x <2 x float>] }
%"hostlayout.class.AppendStructuredBuffer<Job>" = type { %hostlayout.struct.Job }
%"class.AppendStructuredBuffer<bool>" = type { i32 }

define void @main() {
  %1 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 6, i32 9, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %2 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 5, i32 8, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %3 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 4, i32 7, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %4 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 3, i32 6, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %5 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 1, i32 1, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %6 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %7 = call i32 @dx.op.threadId.i32(i32 93, i32 0)  ; ThreadId(component)
  %8 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %3, i8 -1)  ; BufferUpdateCounter(uav,inc)
  %9 = call %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32 139, %dx.types.Handle %3, i32 %8, i32 0, i8 3, i32 4)  ; RawBufferLoad(srv,index,elementOffset,mask,alignment)
  %10 = extractvalue %dx.types.ResRet.i32 %9, 0
  %11 = extractvalue %dx.types.ResRet.i32 %9, 1
  %12 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %3, i32 %8, i32 8, i8 15, i32 4)  ; RawBufferLoad(srv,index,elementOffset,mask,alignment)
  %13 = extractvalue %dx.types.ResRet.f32 %12, 0
  %14 = extractvalue %dx.types.ResRet.f32 %12, 1
  %15 = extractvalue %dx.types.ResRet.f32 %12, 2
  %16 = extractvalue %dx.types.ResRet.f32 %12, 3
  %17 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %3, i32 %8, i32 24, i8 15, i32 4)  ; RawBufferLoad(srv,index,elementOffset,mask,alignment)
  %18 = extractvalue %dx.types.ResRet.f32 %17, 0
  %19 = extractvalue %dx.types.ResRet.f32 %17, 1
  %20 = extractvalue %dx.types.ResRet.f32 %17, 2
  %21 = extractvalue %dx.types.ResRet.f32 %17, 3
  %22 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %2, i8 -1)  ; BufferUpdateCounter(uav,inc)
  %23 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %2, i32 %22, i32 0, i8 15, i32 4)  ; RawBufferLoad(srv,index,elementOffset,mask,alignment)
  %24 = extractvalue %dx.types.ResRet.f32 %23, 0
  %25 = extractvalue %dx.types.ResRet.f32 %23, 1
  %26 = extractvalue %dx.types.ResRet.f32 %23, 2
  %27 = extractvalue %dx.types.ResRet.f32 %23, 3
  %28 = fmul fast float %24, %13
  %29 = call float @dx.op.tertiary.f32(i32 46, float %26, float %16, float %28)  ; FMad(a,b,c)
  %30 = fmul fast float %25, %13
  %31 = call float @dx.op.tertiary.f32(i32 46, float %27, float %16, float %30)  ; FMad(a,b,c)
  %32 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %5, i8 -1)  ; BufferUpdateCounter(uav,inc)
  %33 = call %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32 139, %dx.types.Handle %5, i32 %32, i32 0, i8 1, i32 4)  ; RawBufferLoad(srv,index,elementOffset,mask,alignment)
  %34 = extractvalue %dx.types.ResRet.f32 %33, 0
  %35 = sub i32 %11, %10
  %36 = icmp ugt i32 %35, 64
  br i1 %36, label %37, label %42

; <label>:37                                      ; preds = %0
  %38 = add i32 %10, %11
  %39 = lshr i32 %38, 1
  %40 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %1, i8 1)  ; BufferUpdateCounter(uav,inc)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %1, i32 %40, i32 0, i32 %10, i32 %39, i32 undef, i32 undef, i8 3, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %1, i32 %40, i32 8, float %29, float %14, float %15, float %31, i8 15, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %1, i32 %40, i32 24, float %18, float %19, float %20, float %21, i8 15, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %1, i32 %40, i32 40, float %34, float undef, float undef, float undef, i8 1, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  %41 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %1, i8 1)  ; BufferUpdateCounter(uav,inc)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %1, i32 %41, i32 0, i32 %39, i32 %11, i32 undef, i32 undef, i8 3, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %1, i32 %41, i32 8, float %29, float %14, float %15, float %31, i8 15, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %1, i32 %41, i32 24, float %18, float %19, float %20, float %21, i8 15, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %1, i32 %41, i32 40, float %34, float undef, float undef, float undef, i8 1, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  br label %44

; <label>:42                                      ; preds = %0
  %43 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %6, i8 1)  ; BufferUpdateCounter(uav,inc)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %6, i32 %43, i32 0, i32 %10, i32 %11, i32 undef, i32 undef, i8 3, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %6, i32 %43, i32 8, float %29, float %14, float %15, float %31, i8 15, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %6, i32 %43, i32 24, float %18, float %19, float %20, float %21, i8 15, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  call void @dx.op.rawBufferStore.f32(i32 140, %dx.types.Handle %6, i32 %43, i32 40, float %34, float undef, float undef, float undef, i8 1, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  br label %44

; <label>:44                                      ; preds = %42, %37
  %45 = and i32 %7, 1
  %46 = add i32 %45, 0
  %47 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 7, i32 %46, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %48 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %47, i8 1)  ; BufferUpdateCounter(uav,inc)
  %49 = zext i1 %36 to i32
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %47, i32 %48, i32 0, i32 %49, i32 undef, i32 undef, i32 undef, i8 1, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  %50 = and i32 %10, 3
  %51 = add i32 %50, 2
  %52 = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 2, i32 %51, i1 true)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
  %53 = call i32 @dx.op.bufferUpdateCounter(i32 70, %dx.types.Handle %52, i8 1)  ; BufferUpdateCounter(uav,inc)
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %52, i32 %53, i32 0, i32 %7, i32 undef, i32 undef, i32 undef, i8 1, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  %54 = call %dx.types.Dimensions @dx.op.getDimensions(i32 72, %dx.types.Handle %1, i32 undef)  ; GetDimensions(handle,mipLevel)
  %55 = extractvalue %dx.types.Dimensions %54, 0
  %56 = mul i32 %55, 44
  call void @dx.op.rawBufferStore.i32(i32 140, %dx.types.Handle %4, i32 %7, i32 0, i32 %56, i32 undef, i32 undef, i32 undef, i8 1, i32 4)  ; RawBufferStore(uav,index,elementOffset,value0,value1,value2,value3,mask,alignment)
  ret void
}

; Function Attrs: nounwind readnone
declare i32 @dx.op.threadId.i32(i32, i32) #0

; Function Attrs: nounwind
declare i32 @dx.op.bufferUpdateCounter(i32, %dx.types.Handle, i8) #1

; Function Attrs: nounwind
declare void @dx.op.rawBufferStore.f32(i32, %dx.types.Handle, i32, i32, float, float, float, float, i8, i32) #1

; Function Attrs: nounwind
declare void @dx.op.rawBufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8, i32) #1

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.f32 @dx.op.rawBufferLoad.f32(i32, %dx.types.Handle, i32, i32, i8, i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.ResRet.i32 @dx.op.rawBufferLoad.i32(i32, %dx.types.Handle, i32, i32, i8, i32) #2

; Function Attrs: nounwind readonly
declare %dx.types.Dimensions @dx.op.getDimensions(i32, %dx.types.Handle, i32) #2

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
!dx.entryPoints = !{!17}

!0 = !{!"dxc(private) 1.9.0.15466 (main, 9a3e225da-dirty)"}
!1 = !{i32 1, i32 2}
!2 = !{i32 1, i32 10}
!3 = !{!"cs", i32 6, i32 2}
!4 = !{null, !5, null, null}
!5 = !{!6, !8, !10, !11, !12, !13, !15, !16}
!6 = !{i32 0, %"hostlayout.class.RWStructuredBuffer<Job>"* undef, !"", i32 0, i32 0, i32 1, i32 12, i1 false, i1 true, i1 false, !7}
!7 = !{i32 1, i32 44}
!8 = !{i32 1, %"class.RWStructuredBuffer<float>"* undef, !"", i32 0, i32 1, i32 1, i32 12, i1 false, i1 true, i1 false, !9}
!9 = !{i32 1, i32 4}
!10 = !{i32 2, [4 x %"class.RWStructuredBuffer<unsigned int>"]* undef, !"", i32 0, i32 2, i32 4, i32 12, i1 false, i1 true, i1 false, !9}
!11 = !{i32 3, %"class.RWStructuredBuffer<unsigned int>"* undef, !"", i32 0, i32 6, i32 1, i32 12, i1 false, i1 false, i1 false, !9}
!12 = !{i32 4, %"hostlayout.class.ConsumeStructuredBuffer<Job>"* undef, !"", i32 0, i32 7, i32 1, i32 12, i1 false, i1 true, i1 false, !7}
!13 = !{i32 5, %"hostlayout.class.ConsumeStructuredBuffer<matrix<float, 2, 2> >"* undef, !"", i32 0, i32 8, i32 1, i32 12, i1 false, i1 true, i1 false, !14}
!14 = !{i32 1, i32 16}
!15 = !{i32 6, %"hostlayout.class.AppendStructuredBuffer<Job>"* undef, !"", i32 0, i32 9, i32 1, i32 12, i1 false, i1 true, i1 false, !7}
!16 = !{i32 7, [2 x %"class.AppendStructuredBuffer<bool>"]* undef, !"", i32 1, i32 0, i32 2, i32 12, i1 false, i1 true, i1 false, !9}
!17 = !{void ()* @main, !"main", null, !4, !18}
!18 = !{i32 0, i64 32784, i32 4, !19}
!19 = !{i32 16, i32 1, i32 1}
;@ dxilkit-trailer 2
;@ name 0 u0 "growing"
;@ name 1 u1 "shrinking"
;@ name 2 u2 "perBin"
;@ name 3 u6 "withoutCounter"
;@ name 4 u7 "pending"
;@ name 5 u8 "rotations"
;@ name 6 u9 "halves"
;@ name 7 u0,space1 "verdicts"
;@ shader compute 0c71643bc42c49c1 5555b5cad7d5b619 0 8 0
;@ unedited 3b0dee45e33a9b20 16edeeeb80359178 6d1d14c30470f751
;@ kinds "dx.temp" "dx.dbg.varlayout" "dx.nonuniform" "dx.break.br"
;@ container 0 signed
;@ part SFI0 derived
;@ part ISG1 derived
;@ part OSG1 derived
;@ part PSV0 derived
;@ part STAT bytes 3878a7d2e95fc14c
;| YgAFAMECAABEWElMAgEAABAAAADsCgAAQkPA3iEMAAC4AgAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBhFAkKSC0LEEDIUOAgY
;| SwoyYohIkBQgQ0aIpQAZMkLkSA6QESPEUEFRgYzhg+WKBDFGBlEYAAAIAAAAG4zg/////wdAAqgNhPD/////AyBtMIb/////HwAJqABJGAAAAwAAABOC
;| YEIgTAgGAAAAAIkgAADCAAAAMiKICSBkhQQTI6SEBBMj44ShkBQSTIyMC4TETBDowQhACQAK5gjAoAzDMBAxR4CQcc9w+RP2EJIfAs2wECg4CjEMiEHJ
;| DEBZgAEZhmVZFmMgpizAgAzDMAyDMZBz03D5E/YQkr8S0kpMfnHbqFiWZRnKAQ3IMBgDRTcNlz9hDyH5KyGtxOQjt42KYRiGoRzTgAyDMRB103D5E/YQ
;| kt8hDNFIiNNIiBiGYSiENSADXaVYhmVZKJsjCIqBDMYwbMQNBAwjCMMwwrDkAHjV4UjTAmAONfnSFFHC5I9OgIQvnAkN0OEd5oEe2CEc8uEd6oEe3GAc
;| 2CEc5mEe3EAWbmEW6EEe6mEc6KEe5KEcyEEU6sEczKEc5IEPVOEdxMEPUCDSONM3DuwQDvMwD24gC7cwC/QgD/UwDvRQD/JQDuQgCvVgDuZQDvLAB+bA
;| Du8QDvTgByhYqJzJDMaBHcJhHubBDWThFmaBHuShHsaBHupBHsqBHEShHszBHMpBHvigHtxhHtLhHNyhHMgBDNLBHejBD1AwJMFJKJ0ztQE6vMM80AM7
;| hEM+vEM90IMbjAM7hMM8zIMbjMI7uMM81EM7lMMs0IM81MM40EM9yEM5kIMo1IM5mEM5yAMfqMI7iIMfoECkdRhBWFKgnckP0OEd5oEe2CEc8uEd6oEe
;| 3GAc2CEc5mEe3GAU3sEd5qEe2qEcZoEe5KEexoEe6kEeyoEcRKEezMEcykEe+KAdwoEe5CEd8IEPzIEd3iEc6IENwEAO2AAM5MAPwMAPUODSOxMboMM7
;| zAM9sEM45MM71AM9uME4sEM4zMM8uEEowAM8lIM7kMMs0IM81MM40EM9yEM5kIMo1IM5mEM5yAMfqMI7iIMfoECkeCYxGAd2CId5mAc3CAV4gIdycAdy
;| mAV6kId6GAd6qAd5KAdyEIV6MAdzKAd54ANxeId3YAc/QMGQAjPRZwkLIEk+A0wRcvnF4gCTf/s3CsJTpCmihMkfnQAJn32WsACS5DPAFCGXXywOMPm2
;| b6PAnSMABQAAAAATFHLAh3RghzZoh3loA3LAhw2vUA5t0A56UA5tAA96MAdyoAdzIAdtkA5xoAdzIAdtkA54oAdzIAdtkA5xYAd6MAdy0AbpMAdyoAdz
;| IAdtkA52QAd6YAd00AbmEAd2oAdzIAdtYA5zIAd6MAdy0AbmYAd0oAd2QAdt4A54oAdxYAd6MAdyoAd2QAdDngAIAAAAAAAAAAAAhjwEEAABAAAAAAAA
;| AAx5EiAABAAAAAAAAAAY8jBAAAgAAAAAAAAAMORxgAAQAAAAAAAAAGDIEwEBMAAAAAAAAADAkIcCAmAAAAAAAAAAgCHPBQTAAAAAAAAAAABDngwIgAAA
;| AAAAAAAAhjwcEAADAAAAAAAAAGSBAB8AAAAyHpgYGRFMkIwJJkfGBEMaSqAIRgCKoTAKqxDKoBxKoSAKpCRmAAqvNAqmIAPKg/ICBSSgbQSgBmYASJwB
;| oHEGgMgZACpnAMicAaBzBoDSGQBSZwBonQEgdgaA3hkAgmcAKJ4BIHkGgOYZAKpnAOieASB8BoCWGQAAAAAAeRgAAOMAAAAaA0yQRgITRDggwxtDgZNL
;| swujK0sBiXHJcYFxiamhsbEBQWkLS3NjAckJmymTkakhC2shS5Ojy0vZEAQThEGZIAzLBmEgJggDs0EwDApjcxOEodkwIAkxQSCDMeBxJvd2l+Z2NkEY
;| nAnC5k0Qtm+CMDwbhAHasBgLYxhD4zxONEEwgzJgMocml+a2luZ2NkEYoA3CUG1YhokyhqFxHseaIKTBGdCAK5MTSnPbsBBYZhBV4zyONUEYogmCGqAB
;| nbs0OrS3Orqhtzo3ujK5DcvGdUYyNI7jWBMENlADHnBlbmRpbmcThEHasFQfGBhhMDTO40QThGGaIMABGzCRe6MLo0t7c5ubIAzUBGGoNgjDGWxYxoAM
;| ysAwg6FxHgcNJghy4AY00MLY7MrmJgiDtWFJ1GANDDYYGudxoglCHcABEbsyObK0Mbq5DUsYuMEbDAbROI9jbUCkS/PEIA3aAA42EEAcAMAEoQzIgAHa
;| BiOhg80IAzaYICxzsEEw7GBDcAcbBAMPNgxVHeTBBOEMzGCDkdDBZoTBGEwQhmuDYPTBhsAPNgjGH2wYKj4AhQnCHLzBBiOhg80Ig2GCsIHBBsEghQ1B
;| KWwQDFPYMFSjcAoTBDEIgwnCgLGQC3M7K5sgDNkGJFmFzQiDMWAFgoWZXFhb2YZh24gNSOIKxCtsZxAGbLBhUIVWgIUJwhiIwQYioYPNmCDcQRxsEAxa
;| 2BDUwgbBsIUNgyrMwi1MENYgDSYIb7AGE4RB2zAQBLEBSeiA4IXNCAM2mCDggRxsEAxf2BD8wgbBAIcNwy70QjhMEOKgDTZExhzowR6EgiigQirEgizg
;| Qi7ggi6IwzjgwgRBADYAGwbDHMxhQ3AOG4ahHNCBRFtYmtsEIQ+6DcMZDMMGwliHih02FOWgDoActAONMLq3trQxImJyYW5jaGVzNMzY3sLo5likuc3R
;| zU0Qho1EmhvdHBG6MrwvtrcwMiZ0ZXhfc3RvcmUThIFjUZfmRje3AXoHM4CHIR4IeZgHekjqYQzs4R7woarCxmbX5pJGVuZGNyUIqpDhudiVyc2lvblN
;| CYgmZHgudmFsdmVyUwKjDhmeyxxaGFmZXNMbWRnblCApQ4bnIlc291YnN1Y2NyWIg0pkeC50eXBlQW5ub3RhdGlvbnNThHFAhzpkeC5lbnRyeVBvaW50
;| c1OCduhChucy9lbnRlcmNzclwAcAAHkYAABWAAAAMwiAHMThHGYUAT2IQziEw4xCgAd5eAdzmHEM5gAP7RAO9IAOMwxCHsLBHc6hHGYwBT2IQziEgxvM
;| Az3IQz2MAz3MeIx0cAd7CAd5SIdwcAd6cAN2eIdwIIcZzBEO7JAO4TAPbjAP4/AO8FAOMxDEHd4hHNghHcJhHmYwiTu8gzvQQzm0Azy8gzyEAzvM8BR2
;| YAd7aAc3aIdyaAc3gIdwkIdwYAd2KAd2+AV2eId3gIdfCIdxGIdymId5mIEs7vAO7uAO9cAO7DADYsihHOShHMyhHOShHNxhHMohHMSBHcphBtaQQznI
;| QzmYQznIQzm4wziUQziIAzuUwy+8gzz8gjvUAzuwwwzEIQd8cAN6KId2gIcZ0UMO+OAG5CAO5+AG9hAO8sAO4ZAP71AP9DDDgcgBH9zAHd7BHerBHdLB
;| HN5BHtphBhORAz64gTjIQzmEwzq4gTjIAwBxIAAAKwAAACaQDZfvPH5AFQURuc8ATATnUM1ERJYgDZfvPL4QEcBEhEAzLIQdTMPlO49vEFOHMEQjIU4j
;| WcE1XL7z+BFgbVRREFHpAINf3LYZXMPlO48fAdZGFQURlQ4w+Mht2wA2XL7z+BFgbVRREBE7ORHhF7dtBNhw+c7jR4C1UUVBROzkRISP3LYhSMPlO48/
;| EdGEABHmF7dtAdJw+c7jT0dEAIM4+MhtGwDBAEgDAAAAAAAA
;@ part ILDN derived
;@ part HASH derived
;@ part DXIL module
;@ part PRIV bytes d5449b96921158e8
;| TWljcm9zb2Z0IEMvQysrIE1TRiA3LjAwDQoaRFMAAAAAAgAAAQAAAA0AAABAAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAGAAAAAAAAADgAAAAAAAAAAAAAAAAAAAAwDwAABQAAAAYAAAAHAAAA
;| CAAAAAkAAAAKAAAACwAAAAwAAAANAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAJQuMQEAAAAAAQAAADsN7kXjOpsgrgEA7lWvW40AAAAAAAAAAAEAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAARFhCQwAAAAAAAAAAAAAAAAAAAAABAAAAMA8AAAUAAAA0AAAAaAAAAIQAAAD0AwAAAA8AAElMRE4sAAAA
;| AAAkADNiMGRlZTQ1ZTMzYTliMjBhZTAxMDBlZTU1YWY1YjhkLnBkYgAAAABIQVNIFAAAAAAAAAA7De5F4zqbIK4BAO5Vr1uNU1JDSWgDAABoAwAAAAAD
;| ADgAAAAAAAEAAAAAAAEAAAAkACQAAAAAAAAAEQAAAC4GAABjc19jb3VudGVycy5obHNsAAAAAAAA2AIAAAAAAAAAAAAAAAABALoCAAA8BgAAAQAAAHgB
;| fVXbbtpAEO1TH/wVozxEpgUnmIi2uSA1oWrTh0pN0lYqQpaxx7CNvevuhRBV+ffOrg2xA4kFwrszZ+bMzNnl9PUr9wT0e3AA6So5ht4NJCoaRofQ+wRF
;| zDj0vt8ilpHELMdER4xH6Yrl3lPAcA1oWnI2I9PRlnP4GP23ogxlOrOBS8mWsUbP+n9haYocEmG4Rqm6EJcl8hRi+iaCK1MgzEyWVTZrkDK+VyAy0Ass
;| As9TWppEw1cx8/55QI9hXIcgYz7HE7eR5SLWg9UAMhkXtPdw4nlXv64dzkhMz138U4owgrkUd4zP4RgkzpkiTr457Jzs8ndhR6AWkvHbp5j+bozlNoIS
;| 5Tnjk6NpCxK+BLljeiGMvqj61MINCXdRtWp3TbahT/m9ewHkCgtX4Qik0LFm5NbCvifsRzem3fkWcb7ENuTD85CZEPkIlihTlmg1CdtNOeyCKuMEbT+9
;| pWApXJc50/5L+f8aNNi1ioA/YtZpyAIKkluOcAY+WQKnkWAFb61fvbrvwAGElXBsBEOJJAHIo9p0GxuoM6yhtKoSVJ6OR1AxtfmohK1tF40MD543UYs4
;| pZr3ElGURuNeZ+pNuCn0QmKcKr8/7EKfPrTtGmEPlu+qosUxXP+Mxox6pZPFjUNcjtel150gerUUgnr0fk3J1uAORxD1+1E/tIWY3N+M/9G/u+W7HWIw
;| IPzmWFBZ9VswxkRigXwtY78zpalatBUB5LGc29k0O9prrFYwguFRlY5l4Dv/jlvapxJGJT5Hs2aGucKNU32+J/VvcMm3KDWHvZEltXgf+tP12KrUNXk3
;| gxndcmfwTfAfnGVCFleohJEJXvIUVy217cOgZlbfAwSdThrvz5BiaTOfuzHpcGjJ0lpvVenBZ9RjRmhlJ+e3/Oq87cuEarPhnSO82UR88Og/4z+JOwda
;| AABQAAAAAAACAAAAAAA7AAAABQAAAEUAbWFpbgBUAGNzXzZfMgBacwAAUXBkYl9pbl9wcml2YXRlAABGbwBjc19jb3VudGVycy00LmR4aWwAAFNUQVQE
;| CwAAYgAFAMECAABEWElMAgEAABAAAADsCgAAQkPA3iEMAAC4AgAAC4IgAAIAAAATAAAAB4EjkUHIBEkGEDI5kgGEDCUFCBkeBItigBhFAkKSC0LEEDIU
;| OAgYSwoyYohIkBQgQ0aIpQAZMkLkSA6QESPEUEFRgYzhg+WKBDFGBlEYAAAIAAAAG4zg/////wdAAqgNhPD/////AyBtMIb/////HwAJqABJGAAAAwAA
;| ABOCYEIgTAgGAAAAAIkgAADCAAAAMiKICSBkhQQTI6SEBBMj44ShkBQSTIyMC4TETBDowQhACQAK5gjAoAzDMBAxR4CQcc9w+RP2EJIfAs2wECg4CjEM
;| iEHJDEBZgAEZhmVZFmMgpizAgAzDMAyDMZBz03D5E/YQkr8S0kpMfnHbqFiWZRnKAQ3IMBgDRTcNlz9hDyH5KyGtxOQjt42KYRiGoRzTgAyDMRB103D5
;| E/YQkt8hDNFIiNNIiBiGYSiENSADXaVYhmVZKJsjCIqBDMYwbMQNBAwjCMMwwrDkAHjV4UjTAmAONfnSFFHC5I9OgIQvnAkN0OEd5oEe2CEc8uEd6oEe
;| 3GAc2CEc5mEe3EAWbmEW6EEe6mEc6KEe5KEcyEEU6sEczKEc5IEPVOEdxMEPUCDSONM3DuwQDvMwD24gC7cwC/QgD/UwDvRQD/JQDuQgCvVgDuZQDvLA
;| B+bADu8QDvTgByhYqJzJDMaBHcJhHubBDWThFmaBHuShHsaBHupBHsqBHEShHszBHMpBHvigHtxhHtLhHNyhHMgBDNLBHejBD1AwJMFJKJ0ztQE6vMM8
;| 0AM7hEM+vEM90IMbjAM7hMM8zIMbjMI7uMM81EM7lMMs0IM81MM40EM9yEM5kIMo1IM5mEM5yAMfqMI7iIMfoECkdRhBWFKgnckP0OEd5oEe2CEc8uEd
;| 6oEe3GAc2CEc5mEe3GAU3sEd5qEe2qEcZoEe5KEexoEe6kEeyoEcRKEezMEcykEe+KAdwoEe5CEd8IEPzIEd3iEc6IENwEAO2AAM5MAPwMAPUODSOxMb
;| oMM7zAM9sEM45MM71AM9uME4sEM4zMM8uEEowAM8lIM7kMMs0IM81MM40EM9yEM5kIMo1IM5mEM5yAMfqMI7iIMfoECkeCYxGAd2CId5mAc3CAV4gIdy
;| cAdymAV6kId6GAd6qAd5KAdyEIV6MAdzKAd54ANxeId3YAc/QMGQAjPRZwkLIEk+A0wRcvnF4gCTf/s3CsJTpCmihMkfnQAJn32WsACS5DPAFCGXXywO
;| MPm2b6PAnSMABQAAAAATFHLAh3RghzZoh3loA3LAhw2vUA5t0A56UA5tAA96MAdyoAdzIAdtkA5xoAdzIAdtkA54oAdzIAdtkA5xYAd6MAdy0AbpMAdy
;| oAdzIAdtkA52QAd6YAd00AbmEAd2oAdzIAdtYA5zIAd6MAdy0AbmYAd0oAd2QAdt4A54oAdxYAd6MAdyoAd2QAdDngAIAAAAAAAAAAAAhjwEEAABAAAA
;| AAAAAAx5EiAABAAAAAAAAAAY8jBAAAgAAAAAAAAAMORxgAAQAAAAAAAAAGDIEwEBMAAAAAAAAADAkIcCAmAAAAAAAAAAgCHPBQTAAAAAAAAAAABDngwI
;| gAAAAAAAAAAAhjwcEAADAAAAAAAAAGSBAB8AAAAyHpgYGRFMkIwJJkfGBEMaSqAIRgCKoTAKqxDKoBxKoSAKpCRmAAqvNAqmIAPKg/ICBSSgbQSgBmYA
;| SJwBoHEGgMgZACpnAMicAaBzBoDSGQBSZwBonQEgdgaA3hkAgmcAKJ4BIHkGgOYZAKpnAOieASB8BoCWGQAAAAAAeRgAAOMAAAAaA0yQRgITRDggwxtD
;| gZNLswujK0sBiXHJcYFxiamhsbEBQWkLS3NjAckJmymTkakhC2shS5Ojy0vZEAQThEGZIAzLBmEgJggDs0EwDApjcxOEodkwIAkxQSCDMeBxJvd2l+Z2
;| NkEYnAnC5k0Qtm+CMDwbhAHasBgLYxhD4zxONEEwgzJgMocml+a2luZ2NkEYoA3CUG1YhokyhqFxHseaIKTBGdCAK5MTSnPbsBBYZhBV4zyONUEYogmC
;| GqABnbs0OrS3Orqhtzo3ujK5DcvGdUYyNI7jWBMENlADHnBlbmRpbmcThEHasFQfGBhhMDTO40QThGGaIMABGzCRe6MLo0t7c5ubIAzUBGGoNgjDGWxY
;| xoAMysAwg6FxHgcNJghy4AY00MLY7MrmJgiDtWFJ1GANDDYYGudxoglCHcABEbsyObK0Mbq5DUsYuMEbDAbROI9jbUCkS/PEIA3aAA42EEAcAMAEoQzI
;| gAHaBiOhg80IAzaYICxzsEEw7GBDcAcbBAMPNgxVHeTBBOEMzGCDkdDBZoTBGEwQhmuDYPTBhsAPNgjGH2wYKj4AhQnCHLzBBiOhg80Ig2GCsIHBBsEg
;| hQ1BKWwQDFPYMFSjcAoTBDEIgwnCgLGQC3M7K5sgDNkGJFmFzQiDMWAFgoWZXFhb2YZh24gNSOIKxCtsZxAGbLBhUIVWgIUJwhiIwQYioYPNmCDcQRxs
;| EAxa2BDUwgbBsIUNgyrMwi1MENYgDSYIb7AGE4RB2zAQBLEBSeiA4IXNCAM2mCDggRxsEAxf2BD8wgbBAIcNwy70QjhMEOKgDTZExhzowR6EgiigQirE
;| gizgQi7ggi6IwzjgwgRBADYAGwbDHMxhQ3AOG4ahHNCBRFtYmtsEIQ+6DcMZDMMGwliHih02FOWgDoActAONMLq3trQxImJyYW5jaGVzNMzY3sLo5lik
;| uc3RzU0Qho1EmhvdHBG6MrwvtrcwMiZ0ZXhfc3RvcmUThIFjUZfmRje3AXoHM4CHIR4IeZgHekjqYQzs4R7woarCxmbX5pJGVuZGNyUIqpDhudiVyc2l
;| vblNCYgmZHgudmFsdmVyUwKjDhmeyxxaGFmZXNMbWRnblCApQ4bnIlc291YnN1Y2NyWIg0pkeC50eXBlQW5ub3RhdGlvbnNThHFAhzpkeC5lbnRyeVBv
;| aW50c1OCduhChucy9lbnRlcmNzclwAcAAHkYAABWAAAAMwiAHMThHGYUAT2IQziEw4xCgAd5eAdzmHEM5gAP7RAO9IAOMwxCHsLBHc6hHGYwBT2IQziE
;| gxvMAz3IQz2MAz3MeIx0cAd7CAd5SIdwcAd6cAN2eIdwIIcZzBEO7JAO4TAPbjAP4/AO8FAOMxDEHd4hHNghHcJhHmYwiTu8gzvQQzm0Azy8gzyEAzvM
;| 8BR2YAd7aAc3aIdyaAc3gIdwkIdwYAd2KAd2+AV2eId3gIdfCIdxGIdymId5mIEs7vAO7uAO9cAO7DADYsihHOShHMyhHOShHNxhHMohHMSBHcphBtaQ
;| QznIQzmYQznIQzm4wziUQziIAzuUwy+8gzz8gjvUAzuwwwzEIQd8cAN6KId2gIcZ0UMO+OAG5CAO5+AG9hAO8sAO4ZAP71AP9DDDgcgBH9zAHd7BHerB
;| HdLBHN5BHtphBhORAz64gTjIQzmEwzq4gTjIAwBxIAAAKwAAACaQDZfvPH5AFQURuc8ATATnUM1ERJYgDZfvPL4QEcBEhEAzLIQdTMPlO49vEFOHMEQj
;| IU4jWcE1XL7z+BFgbVRREFHpAINf3LYZXMPlO48fAdZGFQURlQ4w+Mht2wA2XL7z+BFgbVRREBE7ORHhF7dtBNhw+c7jR4C1UUVBROzkRISP3LYhSMPl
;| O48/EdGEABHmF7dtAdJw+c7jT0dEAIM4+MhtGwDBAEgDAAAAAAAAVkVSUygAAAABAAoAAAAAAFoVAAAVAAAAOWEzZTIyNWQAMS45LjAuMTU0NjYAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
;| AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==
;@ pin ec67c9e58de47674
;@ end-of-trailer
