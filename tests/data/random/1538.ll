; PASSES: expand-memory-intrinsics,merge-buffer-accesses
target datalayout = "e-m:e-p:32:32-i1:32-i8:8-i16:16-i32:32-i64:64-f16:16-f32:32-f64:64-n8:16:32:64"
target triple = "dxil-pc-shadermodel6.6-library"

define i32 @test(i32 %a1, i32 %a2) {
entry:
  %m28 = alloca [2 x [7 x i32]], align 4
  %v3 = sext i32 %a2 to i48
  %v4 = call i48 @llvm.usub.sat.i48(i48 %v3, i48 -140737488355328)
  %v5 = trunc i32 %a1 to i24
  %v6 = trunc i48 %v4 to i24
  %v7 = and i24 %v6, -2
  %v8 = or i24 %v7, 2
  %v9 = udiv i24 %v5, %v8
  %v10 = trunc i48 %v4 to i16
  %v11 = trunc i48 %v4 to i16
  %v12 = mul i16 %v10, %v11
  %v13 = sext i16 %v12 to i79
  %v14 = mul i79 %v13, -6391210032747469057
  %v15 = mul i79 %v14, %v14
  %v16 = sext i24 %v9 to i79
  %v17 = icmp ugt i79 %v15, %v16
  %v18 = insertelement <1 x i32> poison, i32 %a2, i64 0
  %v19 = insertvalue { <1 x i32>, [1 x i8] } poison, <1 x i32> %v18, 0
  %v20 = insertvalue [1 x i8] undef, i8 -61, 0
  %v21 = insertvalue { <1 x i32>, [1 x i8] } %v19, [1 x i8] %v20, 1
  %v22 = insertelement <1 x i32> undef, i32 %a2, i64 0
  %v23 = insertvalue { <1 x i32>, [1 x i8] } undef, <1 x i32> %v22, 0
  %v24 = trunc i16 %v12 to i8
  %v25 = insertvalue [1 x i8] [i8 -128], i8 %v24, 0
  %v26 = insertvalue { <1 x i32>, [1 x i8] } %v23, [1 x i8] %v25, 1
  %v27 = select i1 %v17, { <1 x i32>, [1 x i8] } %v21, { <1 x i32>, [1 x i8] } %v26
  call void @llvm.lifetime.start.p0(ptr %m28)
  %v29 = trunc i16 %v12 to i8
  call void @llvm.memset.p0.i64(ptr %m28, i8 %v29, i64 56, i1 false)
  %v30 = insertelement <1 x i16> poison, i16 1, i32 0
  br label %loop31
loop31:
  %v33 = phi i4 [ 0, %entry ], [ %loop31.count, %latch32 ]
  %v34 = phi <1 x i16> [ %v30, %entry ], [ %loop31.value, %latch32 ]
  %v35 = phi i32 [ 17, %entry ], [ %loop31.hash, %latch32 ]
  %v36 = phi ptr [ %m28, %entry ], [ %loop31.pointer, %latch32 ]
  call void @llvm.memmove.p0.p0.i64(ptr %m28, ptr %v36, i64 41, i1 false)
  %v37 = sext i4 %v33 to i7
  %v38 = sitofp i7 %v37 to float
  %v39 = or i7 63, 1
  %v40 = sitofp i7 %v39 to float
  %v41 = fcmp olt float %v38, %v40
  %v42 = sitofp <1 x i6> <i6 0> to <1 x float>
  %v43 = sext i1 %v41 to i6
  %v44 = mul i6 %v43, 9
  %v45 = insertelement <1 x i6> poison, i6 %v44, i32 0
  %v46 = or <1 x i6> %v45, splat (i6 1)
  %v47 = sitofp <1 x i6> %v46 to <1 x float>
  %v48 = fmul <1 x float> %v42, %v47
  %v49 = fneg <1 x float> %v48
  %v50 = fptosi <1 x float> %v49 to <1 x i16>
  %v51 = zext i4 %v33 to i32
  %v52 = mul i32 %v35, 31
  %v53 = add i32 %v52, %v51
  %v54 = extractelement <1 x i16> %v34, i32 0
  %v55 = zext i16 %v54 to i32
  %v56 = mul i32 %v53, 31
  %v57 = add i32 %v56, %v55
  %v58 = sext i1 %v41 to i32
  %v59 = mul i32 %v57, 31
  %v60 = add i32 %v59, %v58
  br label %latch32
latch32:
  %v61 = icmp ugt i32 %a2, %a2
  %loop31.value = select i1 %v61, <1 x i16> %v50, <1 x i16> %v50
  %loop31.hash = add i32 %v60, 1
  %loop31.count = add nuw i4 %v33, 1
  %loop31.pointer = getelementptr inbounds i8, ptr %v36, i32 2
  %v62 = icmp ult i4 %v33, 2
  br i1 %v62, label %loop31, label %loop31.end
loop31.end:
  %v63 = sext i1 %v41 to i64
  %v64 = zext i4 %v33 to i64
  %v65 = lshr i64 %v63, %v64
  %v66 = icmp ult i64 %v64, 64
  %v67 = select i1 %v66, i64 %v65, i64 %v63
  call void @llvm.memmove.p0.p0.i32(ptr %v36, ptr %v36, i32 40, i1 false)
  %v68 = getelementptr inbounds i8, ptr %m28, i32 28
  %v69 = load [7 x i32], ptr %v68, align 4
  %v70 = extractvalue [7 x i32] %v69, 0
  %v71 = mul i32 %v60, 31
  %v72 = add i32 %v71, %v70
  %v73 = extractvalue [7 x i32] %v69, 1
  %v74 = mul i32 %v72, 31
  %v75 = add i32 %v74, %v73
  %v76 = extractvalue [7 x i32] %v69, 2
  %v77 = mul i32 %v75, 31
  %v78 = add i32 %v77, %v76
  %v79 = extractvalue [7 x i32] %v69, 3
  %v80 = mul i32 %v78, 31
  %v81 = add i32 %v80, %v79
  %v82 = extractvalue [7 x i32] %v69, 4
  %v83 = mul i32 %v81, 31
  %v84 = add i32 %v83, %v82
  %v85 = extractvalue [7 x i32] %v69, 5
  %v86 = mul i32 %v84, 31
  %v87 = add i32 %v86, %v85
  %v88 = extractvalue [7 x i32] %v69, 6
  %v89 = mul i32 %v87, 31
  %v90 = add i32 %v89, %v88
  %v91 = getelementptr inbounds i8, ptr %m28, i32 40
  %v92 = load i32, ptr %v91, align 4
  %v93 = mul i32 %v90, 31
  %v94 = add i32 %v93, %v92
  %v95 = getelementptr inbounds [2 x [7 x i32]], ptr %m28, i32 0, i32 0, i32 5
  %v96 = load i32, ptr %v95, align 4
  %v97 = mul i32 %v94, 31
  %v98 = add i32 %v97, %v96
  %v99 = mul i32 %v98, 31
  %v100 = add i32 %v99, %a1
  %v101 = trunc i48 %v4 to i32
  %v102 = mul i32 %v100, 31
  %v103 = add i32 %v102, %v101
  %v104 = lshr i48 %v4, 32
  %v105 = trunc i48 %v104 to i32
  %v106 = mul i32 %v103, 31
  %v107 = add i32 %v106, %v105
  %v108 = zext i24 %v9 to i32
  %v109 = mul i32 %v107, 31
  %v110 = add i32 %v109, %v108
  %v111 = zext i16 %v12 to i32
  %v112 = mul i32 %v110, 31
  %v113 = add i32 %v112, %v111
  %v114 = extractvalue { <1 x i32>, [1 x i8] } %v27, 0
  %v115 = extractelement <1 x i32> %v114, i32 0
  %v116 = mul i32 %v113, 31
  %v117 = add i32 %v116, %v115
  %v118 = extractvalue { <1 x i32>, [1 x i8] } %v27, 1
  %v119 = extractvalue [1 x i8] %v118, 0
  %v120 = zext i8 %v119 to i32
  %v121 = mul i32 %v117, 31
  %v122 = add i32 %v121, %v120
  %v123 = trunc i64 %v67 to i32
  %v124 = mul i32 %v122, 31
  %v125 = add i32 %v124, %v123
  %v126 = lshr i64 %v67, 32
  %v127 = trunc i64 %v126 to i32
  %v128 = mul i32 %v125, 31
  %v129 = add i32 %v128, %v127
  ret i32 %v129
}
declare i48 @llvm.usub.sat.i48(i48, i48)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare void @llvm.memmove.p0.p0.i64(ptr, ptr, i64, i1)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"dx.nativelowprec", i32 1}
