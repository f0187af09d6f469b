; How much groupshared memory an entry reaches. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 the fault stands at the use that passes the limit
@full = addrspace(3) global [8192 x i32] undef
@more = addrspace(3) global i32 undef
  %first = getelementptr [8192 x i32], [8192 x i32] addrspace(3)* @full, i32 0, i32 0
  store i32 0, i32 addrspace(3)* @more ; ERROR: Sm.MaxTGSMSizeOnEntry

; CASE ms_6_5 a mesh shader has less
@full = addrspace(3) global [7168 x i32] undef
@more = addrspace(3) global i32 undef
  %first = getelementptr [7168 x i32], [7168 x i32] addrspace(3)* @full, i32 0, i32 0
  store i32 0, i32 addrspace(3)* @more ; ERROR: Sm.MaxTGSMSizeOnEntry

; CASE cs_6_10 a stated limit
TAGS i32 4, !{i32 1, i32 1, i32 1}, i32 24, i32 65536
@full = addrspace(3) global [16384 x i32] undef
@more = addrspace(3) global i32 undef
  %first = getelementptr [16384 x i32], [16384 x i32] addrspace(3)* @full, i32 0, i32 0
  store i32 0, i32 addrspace(3)* @more ; ERROR: Sm.ExplicitTGSMSizeOnEntry

; CASE cs_6_10 a negative limit is none
TAGS i32 4, !{i32 1, i32 1, i32 1}, i32 24, i32 -1
@full = addrspace(3) global [8193 x i32] undef
  %first = getelementptr [8193 x i32], [8193 x i32] addrspace(3)* @full, i32 0, i32 0 ; ERROR: Sm.MaxTGSMSizeOnEntry

; CASE ps_6_0 a stage without groups
@shared = addrspace(3) global i32 undef
define void @main() { ; ERROR: Sm.IncompatibleRequiresGroup
  store i32 0, i32 addrspace(3)* @shared ; ERROR: Sm.TGSMUnsupported
  ret void
}
TAGS ; ERROR: Sm.IncompatibleOperation

; CASE cs_6_0 a size that wraps around
@huge = addrspace(3) global [1073741824 x i32] undef
  %first = getelementptr [1073741824 x i32], [1073741824 x i32] addrspace(3)* @huge, i32 0, i32 0 ; WARNING: Strict.PayloadSize
