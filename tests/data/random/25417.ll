; PASSES: resolve-pointers,downgrade-debug-info
@g1 = private global [2 x i8] [i8 -128, i8 -128], align 1
@g2 = private global [2 x <4 x i32>] [<4 x i32> <i32 1, i32 1582794235, i32 -1, i32 -1>, <4 x i32> zeroinitializer], align 16

define internal { float, half } @helper3(i32 %a4, i32 %a5) {
entry:
  %m90 = alloca [2 x <{ <2 x double>, half }>], align 1
  %v9 = zext i32 %a5 to i128
  %v10 = mul i128 %v9, -2327151930973855301
  %v11 = mul i128 %v10, %v10
  %v12 = sext i32 %a4 to i128
  %v13 = icmp ugt i128 %v11, %v12
  br i1 %v13, label %arm7, label %arm8
arm7:
  %v14 = load i32, ptr @g2, align 16
  %v15 = trunc i32 %a5 to i24
  %v16 = trunc i32 %a5 to i24
  %v17 = ashr i24 %v15, %v16
  %v18 = icmp ult i24 %v16, 24
  %v19 = select i1 %v18, i24 %v17, i24 %v15
  %v20 = insertvalue { i32, float } poison, i32 2044136838, 0
  %v21 = bitcast i32 %v14 to float
  %v22 = insertvalue { i32, float } %v20, float %v21, 1
  %v23 = sext i24 %v19 to i32
  %v24 = mul i32 17, 31
  %v25 = add i32 %v24, %v23
  br label %join6
arm8:
  %v26 = trunc i32 %a5 to i8
  %v27 = insertelement <4 x i8> poison, i8 %v26, i64 0
  %v28 = trunc i32 %a5 to i8
  %v29 = insertelement <4 x i8> %v27, i8 %v28, i32 1
  %v30 = insertelement <4 x i8> %v29, i8 -50, i64 2
  %v31 = trunc i32 %a5 to i8
  %v32 = insertelement <4 x i8> %v30, i8 %v31, i64 3
  %v33 = trunc i32 %a5 to i8
  %v34 = insertelement <4 x i8> undef, i8 %v33, i32 0
  %v35 = insertelement <4 x i8> %v34, i8 127, i64 1
  %v36 = trunc i32 %a4 to i8
  %v37 = insertelement <4 x i8> %v35, i8 %v36, i32 2
  %v38 = trunc i32 %a5 to i8
  %v39 = insertelement <4 x i8> %v37, i8 %v38, i32 3
  %v40 = trunc i32 %a5 to i8
  %v41 = insertelement <4 x i8> poison, i8 %v40, i32 0
  %v42 = trunc i32 %a5 to i8
  %v43 = insertelement <4 x i8> %v41, i8 %v42, i64 1
  %v44 = trunc i32 %a5 to i8
  %v45 = insertelement <4 x i8> %v43, i8 %v44, i64 2
  %v46 = trunc i32 %a5 to i8
  %v47 = insertelement <4 x i8> %v45, i8 %v46, i32 3
  %v48 = call <4 x i8> @llvm.fshl.v4i8(<4 x i8> %v32, <4 x i8> %v39, <4 x i8> %v47)
  %v53 = zext i32 %a5 to i33
  %v54 = srem i33 %v53, 3
  switch i33 %v54, label %arm50 [ i33 -1, label %arm51 i33 1, label %arm52 i33 2, label %arm51 ]
arm50:
  %v55 = call i32 @llvm.abs.i32(i32 %a5, i1 false)
  %v56 = zext i32 %a5 to i84
  %v57 = insertelement <3 x i84> undef, i84 %v56, i64 0
  %v58 = zext i32 %a5 to i84
  %v59 = insertelement <3 x i84> %v57, i84 %v58, i32 1
  %v60 = sext i32 %v55 to i84
  %v61 = insertelement <3 x i84> %v59, i84 %v60, i64 2
  %v62 = trunc <3 x i84> %v61 to <3 x i32>
  %v63 = trunc i32 %a5 to i16
  %v64 = mul i32 17, 31
  %v65 = add i32 %v64, %v55
  %v66 = extractelement <3 x i32> %v62, i32 0
  %v67 = mul i32 %v65, 31
  %v68 = add i32 %v67, %v66
  %v69 = extractelement <3 x i32> %v62, i32 1
  %v70 = mul i32 %v68, 31
  %v71 = add i32 %v70, %v69
  %v72 = extractelement <3 x i32> %v62, i32 2
  %v73 = mul i32 %v71, 31
  %v74 = add i32 %v73, %v72
  br label %join49
arm51:
  %v75 = load <2 x float>, ptr @g2, align 16
  %v76 = sext i32 %a5 to i64
  %v77 = zext i32 %a5 to i64
  %v78 = mul i64 %v77, 8647614177051291695
  %v79 = icmp uge i64 %v76, %v78
  %v80 = select i1 %v79, ptr @g1, ptr @g2
  %v81 = trunc i32 %a5 to i16
  %v82 = extractelement <2 x float> %v75, i32 0
  %v83 = bitcast float %v82 to i32
  %v84 = mul i32 17, 31
  %v85 = add i32 %v84, %v83
  %v86 = extractelement <2 x float> %v75, i32 1
  %v87 = bitcast float %v86 to i32
  %v88 = mul i32 %v85, 31
  %v89 = add i32 %v88, %v87
  br label %join49
arm52:
  call void @llvm.lifetime.start.p0(ptr %m90)
  %v91 = trunc i32 %a5 to i8
  call void @llvm.memset.p0.i32(ptr %m90, i8 %v91, i32 36, i1 false)
  %v92 = mul i32 5, 1
  %v93 = getelementptr inbounds i8, ptr %m90, i32 %v92
  br label %join49
join49:
  %v94 = phi i16 [ %v63, %arm50 ], [ %v81, %arm51 ], [ 9521, %arm52 ]
  %v95 = phi i32 [ %v74, %arm50 ], [ %v89, %arm51 ], [ 17, %arm52 ]
  %v96 = phi ptr [ @g2, %arm50 ], [ @g2, %arm51 ], [ %v93, %arm52 ]
  %v97 = insertvalue { i32, float } undef, i32 1545115758, 0
  %v98 = bitcast i32 %a5 to float
  %v99 = insertvalue { i32, float } %v97, float %v98, 1
  %v100 = extractelement <4 x i8> %v48, i32 0
  %v101 = sext i8 %v100 to i32
  %v102 = mul i32 %v95, 31
  %v103 = add i32 %v102, %v101
  %v104 = extractelement <4 x i8> %v48, i32 1
  %v105 = zext i8 %v104 to i32
  %v106 = mul i32 %v103, 31
  %v107 = add i32 %v106, %v105
  %v108 = extractelement <4 x i8> %v48, i32 2
  %v109 = sext i8 %v108 to i32
  %v110 = mul i32 %v107, 31
  %v111 = add i32 %v110, %v109
  %v112 = extractelement <4 x i8> %v48, i32 3
  %v113 = sext i8 %v112 to i32
  %v114 = mul i32 %v111, 31
  %v115 = add i32 %v114, %v113
  %v116 = zext i16 %v94 to i32
  %v117 = mul i32 %v115, 31
  %v118 = add i32 %v117, %v116
  br label %join6
join6:
  %v119 = phi { i32, float } [ %v22, %arm7 ], [ %v99, %join49 ]
  %v120 = phi i32 [ %v25, %arm7 ], [ %v118, %join49 ]
  %v121 = phi ptr [ @g1, %arm7 ], [ getelementptr inbounds nuw (i8, ptr @g2, i32 16), %join49 ]
  %v125 = icmp ule i32 %a5, %a4
  br i1 %v125, label %arm123, label %arm124
arm123:
  %v130 = trunc i32 %a5 to i16
  %v131 = srem i16 %v130, 3
  switch i16 %v131, label %arm127 [ i16 -1, label %arm128 i16 1, label %arm129 i16 2, label %arm128 ]
arm127:
  %v132 = trunc i32 %a4 to i24
  %v133 = getelementptr inbounds nuw i8, ptr @g2, i32 11
  br label %join126
arm128:
  %v134 = trunc i32 %a5 to i24
  %v135 = getelementptr [1 x i8], ptr @g2, i64 7
  br label %join126
arm129:
  %v136 = trunc i32 %a5 to i24
  br label %join126
join126:
  %v137 = phi i24 [ %v132, %arm127 ], [ %v134, %arm128 ], [ %v136, %arm129 ]
  %v138 = phi i32 [ %v120, %arm127 ], [ %v120, %arm128 ], [ %v120, %arm129 ]
  %v139 = phi ptr [ %v133, %arm127 ], [ %v135, %arm128 ], [ getelementptr (i8, ptr @g2, i32 16), %arm129 ]
  %v140 = sext i24 %v137 to i64
  %v141 = urem i32 %a5, 5
  %v142 = mul i32 %v141, 4
  %v143 = getelementptr inbounds i8, ptr @g2, i32 %v142
  %v144 = sext i24 %v137 to i32
  %v145 = mul i32 %v138, 31
  %v146 = add i32 %v145, %v144
  br label %join122
arm124:
  %v147 = trunc i32 %a4 to i16
  %v148 = trunc i32 %a4 to i16
  %v149 = and i16 %v148, 15
  %v150 = ashr i16 %v147, %v149
  %v151 = zext i16 %v150 to i64
  %v152 = mul i64 %v151, 5945004308114464581
  %v153 = urem i32 %a4, 3
  %v154 = getelementptr inbounds nuw [8 x i8], ptr @g2, i32 %v153
  %v155 = sext i16 %v150 to i32
  %v156 = mul i32 %v120, 31
  %v157 = add i32 %v156, %v155
  br label %join122
join122:
  %v158 = phi i64 [ %v140, %join126 ], [ %v152, %arm124 ]
  %v159 = phi i32 [ %v146, %join126 ], [ %v157, %arm124 ]
  %v160 = phi ptr [ %v143, %join126 ], [ %v154, %arm124 ]
  %v161 = mul i32 %v159, 31
  %v162 = add i32 %v161, %a4
  %v163 = mul i32 %v162, 31
  %v164 = add i32 %v163, %a5
  %v165 = extractvalue { i32, float } %v119, 0
  %v166 = mul i32 %v164, 31
  %v167 = add i32 %v166, %v165
  %v168 = extractvalue { i32, float } %v119, 1
  %v169 = bitcast float %v168 to i32
  %v170 = mul i32 %v167, 31
  %v171 = add i32 %v170, %v169
  %v172 = trunc i64 %v158 to i32
  %v173 = mul i32 %v171, 31
  %v174 = add i32 %v173, %v172
  %v175 = lshr i64 %v158, 32
  %v176 = trunc i64 %v175 to i32
  %v177 = mul i32 %v174, 31
  %v178 = add i32 %v177, %v176
  %v179 = insertvalue { float, half } { float 6.00, half -25.00 }, half -3.25, 1
  ret { float, half } %v179
}

define internal i32 @helper180(i32 %a181, { double, i24 } %a182) {
entry:
  %v183 = trunc i32 %a181 to i23
  %v184 = sext i23 %v183 to i47
  %v185 = trunc i32 %a181 to i23
  %v186 = sext i23 %v185 to i47
  %v187 = sub nsw i47 %v184, %v186
  %v188 = trunc i47 %v187 to i28
  %v189 = trunc i47 %v187 to i28
  %v190 = urem i28 %v189, 28
  %v191 = shl i28 %v188, %v190
  %v195 = zext i47 %v187 to i64
  %v196 = mul i64 %v195, -3863139351304425479
  %v197 = zext i28 %v191 to i64
  %v198 = icmp uge i64 %v196, %v197
  br i1 %v198, label %arm193, label %arm194
arm193:
  %v199 = trunc i28 %v191 to i8
  %v200 = call i8 @llvm.ctpop.i8(i8 %v199)
  %v201 = bitcast i64 1 to double
  %v202 = insertelement <2 x double> undef, double %v201, i64 0
  %v203 = zext i8 %v200 to i64
  %v204 = mul i64 %v203, 6828566437277413695
  %v205 = bitcast i64 %v204 to double
  %v206 = insertelement <2 x double> %v202, double %v205, i64 1
  %v207 = sext i8 %v200 to i64
  %v208 = mul i64 %v207, -3535616856246338355
  %v209 = urem i64 %v208, 3
  %v210 = mul i64 %v209, 4
  %v211 = getelementptr inbounds i8, ptr @g2, i64 %v210
  %v212 = zext i8 %v200 to i32
  %v213 = mul i32 17, 31
  %v214 = add i32 %v213, %v212
  br label %join192
arm194:
  %v215 = sext i28 %v191 to i64
  %v216 = mul i64 %v215, -1595600188364344119
  %v217 = bitcast i64 %v216 to double
  %v218 = insertelement <2 x double> poison, double %v217, i32 0
  %v219 = sext i28 %v191 to i64
  %v220 = bitcast i64 %v219 to double
  %v221 = insertelement <2 x double> %v218, double %v220, i32 1
  br label %join192
join192:
  %v222 = phi <2 x double> [ %v206, %arm193 ], [ %v221, %arm194 ]
  %v223 = phi i32 [ %v214, %arm193 ], [ 17, %arm194 ]
  %v224 = phi ptr [ %v211, %arm193 ], [ @g2, %arm194 ]
  %v225 = mul i32 %v223, 31
  %v226 = add i32 %v225, %a181
  %v227 = extractvalue { double, i24 } %a182, 0
  %v228 = bitcast double %v227 to i64
  %v229 = trunc i64 %v228 to i32
  %v230 = mul i32 %v226, 31
  %v231 = add i32 %v230, %v229
  %v232 = lshr i64 %v228, 32
  %v233 = trunc i64 %v232 to i32
  %v234 = mul i32 %v231, 31
  %v235 = add i32 %v234, %v233
  %v236 = extractvalue { double, i24 } %a182, 1
  %v237 = sext i24 %v236 to i32
  %v238 = mul i32 %v235, 31
  %v239 = add i32 %v238, %v237
  %v240 = trunc i47 %v187 to i32
  %v241 = mul i32 %v239, 31
  %v242 = add i32 %v241, %v240
  %v243 = lshr i47 %v187, 32
  %v244 = trunc i47 %v243 to i32
  %v245 = mul i32 %v242, 31
  %v246 = add i32 %v245, %v244
  %v247 = zext i28 %v191 to i32
  %v248 = mul i32 %v246, 31
  %v249 = add i32 %v248, %v247
  %v250 = extractelement <2 x double> %v222, i32 0
  %v251 = bitcast double %v250 to i64
  %v252 = trunc i64 %v251 to i32
  %v253 = mul i32 %v249, 31
  %v254 = add i32 %v253, %v252
  %v255 = lshr i64 %v251, 32
  %v256 = trunc i64 %v255 to i32
  %v257 = mul i32 %v254, 31
  %v258 = add i32 %v257, %v256
  %v259 = extractelement <2 x double> %v222, i32 1
  %v260 = bitcast double %v259 to i64
  %v261 = trunc i64 %v260 to i32
  %v262 = mul i32 %v258, 31
  %v263 = add i32 %v262, %v261
  %v264 = lshr i64 %v260, 32
  %v265 = trunc i64 %v264 to i32
  %v266 = mul i32 %v263, 31
  %v267 = add i32 %v266, %v265
  %v268 = zext i28 %v191 to i32
  ret i32 %v268
}

define i32 @test(i32 %a269, i32 %a270) {
entry:
  %v271 = trunc i32 %a270 to i8
  %v272 = shl i8 %v271, 1
  %v273 = icmp ult i8 1, 8
  %v274 = select i1 %v273, i8 %v272, i8 %v271
  %v275 = getelementptr inbounds [2 x i8], ptr @g1, i32 0, i32 1
  store i8 %v274, ptr %v275, align 1
  call void @llvm.memmove.p0.p0.i32(ptr @g1, ptr @g2, i32 2, i1 false)
  %v276 = getelementptr inbounds [2 x i8], ptr @g1, i32 0, i32 1
  %v277 = load i8, ptr %v276, align 1
  %v278 = and i32 %a270, 1
  %v279 = getelementptr inbounds [2 x i8], ptr @g1, i32 0, i32 %v278
  %v280 = load i8, ptr %v279, align 1
  %v281 = load [2 x i8], ptr @g1, align 1
  %v282 = extractvalue [2 x i8] %v281, 0
  %v283 = sext i8 %v282 to i32
  %v284 = mul i32 17, 31
  %v285 = add i32 %v284, %v283
  %v286 = extractvalue [2 x i8] %v281, 1
  %v287 = zext i8 %v286 to i32
  %v288 = mul i32 %v285, 31
  %v289 = add i32 %v288, %v287
  %v290 = and i32 %a270, 1
  %v291 = getelementptr inbounds [2 x <4 x i32>], ptr @g2, i32 0, i32 %v290
  %v292 = load <4 x i32>, ptr %v291, align 16
  %v293 = extractelement <4 x i32> %v292, i32 0
  %v294 = mul i32 %v289, 31
  %v295 = add i32 %v294, %v293
  %v296 = extractelement <4 x i32> %v292, i32 1
  %v297 = mul i32 %v295, 31
  %v298 = add i32 %v297, %v296
  %v299 = extractelement <4 x i32> %v292, i32 2
  %v300 = mul i32 %v298, 31
  %v301 = add i32 %v300, %v299
  %v302 = extractelement <4 x i32> %v292, i32 3
  %v303 = mul i32 %v301, 31
  %v304 = add i32 %v303, %v302
  %v305 = getelementptr inbounds [2 x <4 x i32>], ptr @g2, i32 0, i32 1
  %v306 = load <4 x i32>, ptr %v305, align 16
  %v307 = extractelement <4 x i32> %v306, i32 0
  %v308 = mul i32 %v304, 31
  %v309 = add i32 %v308, %v307
  %v310 = extractelement <4 x i32> %v306, i32 1
  %v311 = mul i32 %v309, 31
  %v312 = add i32 %v311, %v310
  %v313 = extractelement <4 x i32> %v306, i32 2
  %v314 = mul i32 %v312, 31
  %v315 = add i32 %v314, %v313
  %v316 = extractelement <4 x i32> %v306, i32 3
  %v317 = mul i32 %v315, 31
  %v318 = add i32 %v317, %v316
  %v319 = and i32 %a270, 1
  %v320 = getelementptr inbounds [2 x <4 x i32>], ptr @g2, i32 0, i32 %v319
  %v321 = load <4 x i32>, ptr %v320, align 16
  %v322 = extractelement <4 x i32> %v321, i32 0
  %v323 = mul i32 %v318, 31
  %v324 = add i32 %v323, %v322
  %v325 = extractelement <4 x i32> %v321, i32 1
  %v326 = mul i32 %v324, 31
  %v327 = add i32 %v326, %v325
  %v328 = extractelement <4 x i32> %v321, i32 2
  %v329 = mul i32 %v327, 31
  %v330 = add i32 %v329, %v328
  %v331 = extractelement <4 x i32> %v321, i32 3
  %v332 = mul i32 %v330, 31
  %v333 = add i32 %v332, %v331
  %v334 = mul i32 %v333, 31
  %v335 = add i32 %v334, %a269
  %v336 = sext i8 %v274 to i32
  %v337 = mul i32 %v335, 31
  %v338 = add i32 %v337, %v336
  %v339 = sext i8 %v277 to i32
  %v340 = mul i32 %v338, 31
  %v341 = add i32 %v340, %v339
  %v342 = zext i8 %v280 to i32
  %v343 = mul i32 %v341, 31
  %v344 = add i32 %v343, %v342
  ret i32 %v344
}
declare <4 x i8> @llvm.fshl.v4i8(<4 x i8>, <4 x i8>, <4 x i8>)
declare i32 @llvm.abs.i32(i32, i1)
declare void @llvm.lifetime.start.p0(ptr)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
declare i8 @llvm.ctpop.i8(i8)
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
