// What ranges prove legal stays as it is, with its promises. So do ops that glia does not know.
module {
  sdy.mesh @mesh = <["x"=1]>
  func.func private @elsewhere(tensor<8xf32>) -> tensor<8xf32>
  func.func @main(%table: tensor<8xf32>, %x: tensor<4xui32>) -> tensor<8xf32> {
    %c8 = stablehlo.constant dense<8> : tensor<4xui32>
    %i = stablehlo.remainder %x, %c8 : tensor<4xui32>
    %0 = "stablehlo.gather"(%table, %i) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<8xf32>, tensor<4xui32>) -> tensor<4xf32>
    %1 = stablehlo.custom_call @AwsNeuronErf(%0) {backend_config = "x"} : (tensor<4xf32>) -> tensor<4xf32>
    %2 = "my.op"(%1) {how = #my.way<1>} : (tensor<4xf32>) -> tensor<4xf32>
    %j = stablehlo.iota dim = 0 : tensor<4xi32>
    %3 = "stablehlo.scatter"(%table, %j, %2) <{scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, indices_are_sorted = true, unique_indices = true}> ({
    ^bb0(%a: tensor<f32>, %b: tensor<f32>):
      stablehlo.return %b : tensor<f32>
    }) {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{"x"}]>]>} : (tensor<8xf32>, tensor<4xi32>, tensor<4xf32>) -> tensor<8xf32>
    return %3 : tensor<8xf32>
  }
}

// expected:
// module {
//   sdy.mesh @mesh = <["x"=1]>
//   func.func private @elsewhere(tensor<8xf32>) -> tensor<8xf32>
//   func.func public @main(%arg0: tensor<8xf32>, %arg1: tensor<4xui32>) -> tensor<8xf32> {
//     %0 = stablehlo.constant dense<8> : tensor<4xui32>
//     %1 = stablehlo.remainder %arg1, %0 : tensor<4xui32>
//     %2 = "stablehlo.gather"(%arg0, %1) <{dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>}> : (tensor<8xf32>, tensor<4xui32>) -> tensor<4xf32>
//     %3 = stablehlo.custom_call @AwsNeuronErf(%2) {backend_config = "x"} : (tensor<4xf32>) -> tensor<4xf32>
//     %4 = "my.op"(%3) {how = #my.way<1>} : (tensor<4xf32>) -> tensor<4xf32>
//     %5 = stablehlo.iota dim = 0 : tensor<4xi32>
//     %6 = "stablehlo.scatter"(%arg0, %5, %4) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, unique_indices = true}> ({
//     ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
//       stablehlo.return %arg3 : tensor<f32>
//     }) {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{"x"}]>]>} : (tensor<8xf32>, tensor<4xi32>, tensor<4xf32>) -> tensor<8xf32>
//     return %6 : tensor<8xf32>
//   }
// }
