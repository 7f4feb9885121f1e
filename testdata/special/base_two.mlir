func.func @exp2() {
  %x = stablehlo.constant dense<[-149.0, -1.0, 0.0, 10.0, 127.0, 128.0]> : tensor<6xf32>
  %y = stablehlo.exp2 %x : tensor<6xf32>
  check.expect_eq_const %y, dense<[0x00000001, 0.5, 1.0, 1024.0, 0x7F000000, 0x7F800000]> : tensor<6xf32>
  return
}

func.func @log2() {
  %x = stablehlo.constant dense<[0.0, 0x00000001, 0.125, 1.0, 8192.0, 0x7F000000, 0x7F800000]> : tensor<7xf32>
  %y = stablehlo.log2 %x : tensor<7xf32>
  check.expect_eq_const %y, dense<[0xFF800000, -149.0, -3.0, 0.0, 13.0, 127.0, 0x7F800000]> : tensor<7xf32>
  %ten = stablehlo.constant dense<10.0> : tensor<f64>
  %z = stablehlo.log2 %ten : tensor<f64>
  %want = stablehlo.constant dense<3.321928094887362> : tensor<f64>
  check.expect_close %z, %want, max_ulp_difference = 2 : tensor<f64>, tensor<f64>
  return
}

func.func @complex() {
  %z = stablehlo.constant dense<(3.0, 1.0)> : tensor<complex<f64>>
  %power = stablehlo.exp2 %z : tensor<complex<f64>>
  check.expect_almost_eq_const %power, dense<(6.153911210911777, 5.111690210509078)> : tensor<complex<f64>>
  %w = stablehlo.constant dense<(-8.0, 6.0)> : tensor<complex<f64>>
  %log = stablehlo.log2 %w : tensor<complex<f64>>
  check.expect_almost_eq_const %log, dense<(3.3219280948873626, 3.603984283364573)> : tensor<complex<f64>>
  return
}

// (2^k + 1)(2^k - 1) - 2^2k is -1, and 0 if the product is rounded first.
func.func @fma() {
  %abf16 = stablehlo.constant dense<65.0> : tensor<bf16>
  %bbf16 = stablehlo.constant dense<63.0> : tensor<bf16>
  %cbf16 = stablehlo.constant dense<-4096.0> : tensor<bf16>
  %ybf16 = stablehlo.fma %abf16, %bbf16, %cbf16 : tensor<bf16>
  check.expect_eq_const %ybf16, dense<-1.0> : tensor<bf16>
  %af32 = stablehlo.constant dense<16385.0> : tensor<f32>
  %bf32 = stablehlo.constant dense<16383.0> : tensor<f32>
  %cf32 = stablehlo.constant dense<-268435456.0> : tensor<f32>
  %yf32 = stablehlo.fma %af32, %bf32, %cf32 : tensor<f32>
  check.expect_eq_const %yf32, dense<-1.0> : tensor<f32>
  %af64 = stablehlo.constant dense<268435457.0> : tensor<f64>
  %bf64 = stablehlo.constant dense<268435455.0> : tensor<f64>
  %cf64 = stablehlo.constant dense<-72057594037927936.0> : tensor<f64>
  %yf64 = stablehlo.fma %af64, %bf64, %cf64 : tensor<f64>
  check.expect_eq_const %yf64, dense<-1.0> : tensor<f64>
  return
}
