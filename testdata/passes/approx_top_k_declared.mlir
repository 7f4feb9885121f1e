// A comparator that is only declared says nothing about the order.
// passes: inline
func.func private @c(tensor<f32>, tensor<f32>) -> tensor<i1>
func.func @main(%x: tensor<4xf32>, %i: tensor<f32>) -> tensor<2xf32> {
  %y = stablehlo.custom_call @ApproxTopK(%x, %i) {called_computations = [@c]} : (tensor<4xf32>, tensor<f32>) -> tensor<2xf32>
  return %y : tensor<2xf32>
}

// expected:
// error: approx_top_k_declared.mlir:5:8: @ApproxTopK: want one called computation that compares the keys by GT or LT
