; Global variables and aliases. tests/tools/rules_test.py describes the format.

; CASE cs_6_0 what is used, and what must be
@used = internal global i32 0
@idle = internal global i32 0 ; ERROR: Decl.UsedInternal
@shared = addrspace(3) global i32 undef ; ERROR: Decl.UsedInternal
@ignored = external global i32
@outside = external global i32
@array = external global [2 x i32]
@other = alias i32* @used ; WARNING: Strict.Global
  %a = load i32, i32* @used
  %b = load i32, i32* @outside ; ERROR: Decl.NotUsedExternal
  %c = load i32, i32* getelementptr ([2 x i32], [2 x i32]* @array, i32 0, i32 1) ; WARNING: Strict.Global
