// GSPMD's notation, with no number of partitions. Two devices divide neither the 7 rows nor the 3 lanes.
func.func @main(%table: tensor<7xf32> {mhlo.sharding = "{devices=[2]0,1}"}, %i: tensor<3xui32> {mhlo.sharding = "{devices=[2]0,1}"}) -> tensor<3xf32> {
  %rows = "stablehlo.gather"(%table, %i) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>,
    slice_sizes = array<i64: 1>} : (tensor<7xf32>, tensor<3xui32>) -> tensor<3xf32>
  return %rows : tensor<3xf32>
}

// expected:
// module {
//   func.func public @main(%arg0: tensor<7xf32> {mhlo.sharding = "{devices=[2]0,1}"}, %arg1: tensor<3xui32> {mhlo.sharding = "{devices=[2]0,1}"}) -> tensor<3xf32> {
//     %0 = stablehlo.constant dense<6> : tensor<3xui32>
//     %1 = stablehlo.minimum %arg1, %0 : tensor<3xui32>
//     %2 = stablehlo.custom_call @Sharding(%arg0) {mhlo.sharding = "{replicated}"} : (tensor<7xf32>) -> tensor<7xf32>
//     %3 = stablehlo.custom_call @Sharding(%1) {mhlo.sharding = "{replicated}"} : (tensor<3xui32>) -> tensor<3xui32>
//     %4 = "stablehlo.gather"(%2, %3) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<7xf32>, tensor<3xui32>) -> tensor<3xf32>
//     %5 = stablehlo.custom_call @Sharding(%4) {mhlo.sharding = "{replicated}"} : (tensor<3xf32>) -> tensor<3xf32>
//     return %5 : tensor<3xf32>
//   }
// }
