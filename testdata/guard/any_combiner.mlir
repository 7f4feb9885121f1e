// No update is neutral for this combiner, so a loop takes the lanes one at a time.
func.func @main(%table: tensor<8x4xf32> {tf.aliasing_output = 0 : i32}, %i: tensor<5x1xi32>, %new: tensor<5x4xf32>) -> tensor<8x4xf32> {
  %0 = "stablehlo.scatter"(%table, %i, %new) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>, indices_are_sorted = true, unique_indices = true}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.subtract %b, %a : tensor<f32>
    stablehlo.return %c : tensor<f32>
  }) : (tensor<8x4xf32>, tensor<5x1xi32>, tensor<5x4xf32>) -> tensor<8x4xf32>
  return %0 : tensor<8x4xf32>
}

// expected:
// module {
//   func.func public @main(%arg0: tensor<8x4xf32> {tf.aliasing_output = 0 : i32}, %arg1: tensor<5x1xi32>, %arg2: tensor<5x4xf32>) -> tensor<8x4xf32> {
//     %0 = stablehlo.reshape %arg1 : (tensor<5x1xi32>) -> tensor<5xi32>
//     %1 = stablehlo.constant dense<0> : tensor<5xi32>
//     %2 = stablehlo.maximum %0, %1 : tensor<5xi32>
//     %3 = stablehlo.constant dense<7> : tensor<5xi32>
//     %4 = stablehlo.minimum %2, %3 : tensor<5xi32>
//     %5 = stablehlo.compare EQ, %4, %0 : (tensor<5xi32>, tensor<5xi32>) -> tensor<5xi1>
//     %6 = stablehlo.constant dense<0> : tensor<i32>
//     %7:2 = stablehlo.while(%arg3 = %6, %arg4 = %arg0) : tensor<i32>, tensor<8x4xf32>
//     cond {
//       %8 = stablehlo.constant dense<5> : tensor<i32>
//       %9 = stablehlo.compare LT, %arg3, %8 : (tensor<i32>, tensor<i32>) -> tensor<i1>
//       stablehlo.return %9 : tensor<i1>
//     } do {
//       %10 = stablehlo.constant dense<1> : tensor<i32>
//       %11 = stablehlo.add %arg3, %10 : tensor<i32>
//       %12 = stablehlo.constant dense<0> : tensor<i32>
//       %13 = stablehlo.maximum %arg3, %12 : tensor<i32>
//       %14 = stablehlo.constant dense<4> : tensor<i32>
//       %15 = stablehlo.minimum %13, %14 : tensor<i32>
//       %16 = stablehlo.dynamic_slice %4, %15, sizes = [1] : (tensor<5xi32>, tensor<i32>) -> tensor<1xi32>
//       %17 = stablehlo.reshape %16 : (tensor<1xi32>) -> tensor<i32>
//       %18 = stablehlo.dynamic_slice %arg4, %17, %12, sizes = [1, 4] : (tensor<8x4xf32>, tensor<i32>, tensor<i32>) -> tensor<1x4xf32>
//       %19 = stablehlo.dynamic_slice %arg2, %15, %12, sizes = [1, 4] : (tensor<5x4xf32>, tensor<i32>, tensor<i32>) -> tensor<1x4xf32>
//       %20 = stablehlo.dynamic_slice %5, %15, sizes = [1] : (tensor<5xi1>, tensor<i32>) -> tensor<1xi1>
//       %21 = stablehlo.reshape %20 : (tensor<1xi1>) -> tensor<i1>
//       %22 = stablehlo.broadcast_in_dim %21, dims = [] : (tensor<i1>) -> tensor<1x4xi1>
//       %23 = stablehlo.subtract %19, %18 : tensor<1x4xf32>
//       %24 = stablehlo.select %22, %23, %18 : tensor<1x4xi1>, tensor<1x4xf32>
//       %25 = stablehlo.dynamic_update_slice %arg4, %24, %17, %12 : (tensor<8x4xf32>, tensor<1x4xf32>, tensor<i32>, tensor<i32>) -> tensor<8x4xf32>
//       stablehlo.return %11, %25 : tensor<i32>, tensor<8x4xf32>
//     }
//     return %7#1 : tensor<8x4xf32>
//   }
// }
