// Each component is clamped against its own axis, and clamped vectors need not stay sorted.
func.func @main(%table: tensor<8x6xf32>, %i: tensor<5x2xi32>) -> tensor<5x2xf32> {
  %0 = "stablehlo.gather"(%table, %i) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>, indices_are_sorted = true}> {my.note = "kept"} : (tensor<8x6xf32>, tensor<5x2xi32>) -> tensor<5x2xf32>
  return %0 : tensor<5x2xf32>
}

// expected:
// module {
//   func.func public @main(%arg0: tensor<8x6xf32>, %arg1: tensor<5x2xi32>) -> tensor<5x2xf32> {
//     %0 = stablehlo.slice %arg1 [0:5, 0:1] : (tensor<5x2xi32>) -> tensor<5x1xi32>
//     %1 = stablehlo.reshape %0 : (tensor<5x1xi32>) -> tensor<5xi32>
//     %2 = stablehlo.slice %arg1 [0:5, 1:2] : (tensor<5x2xi32>) -> tensor<5x1xi32>
//     %3 = stablehlo.reshape %2 : (tensor<5x1xi32>) -> tensor<5xi32>
//     %4 = stablehlo.constant dense<0> : tensor<5xi32>
//     %5 = stablehlo.maximum %1, %4 : tensor<5xi32>
//     %6 = stablehlo.constant dense<7> : tensor<5xi32>
//     %7 = stablehlo.minimum %5, %6 : tensor<5xi32>
//     %8 = stablehlo.maximum %3, %4 : tensor<5xi32>
//     %9 = stablehlo.constant dense<4> : tensor<5xi32>
//     %10 = stablehlo.minimum %8, %9 : tensor<5xi32>
//     %11 = stablehlo.reshape %7 : (tensor<5xi32>) -> tensor<5x1xi32>
//     %12 = stablehlo.reshape %10 : (tensor<5xi32>) -> tensor<5x1xi32>
//     %13 = stablehlo.concatenate %11, %12, dim = 1 : (tensor<5x1xi32>, tensor<5x1xi32>) -> tensor<5x2xi32>
//     %14 = "stablehlo.gather"(%arg0, %13) <{dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 2>}> {my.note = "kept"} : (tensor<8x6xf32>, tensor<5x2xi32>) -> tensor<5x2xf32>
//     return %14 : tensor<5x2xf32>
//   }
// }
