// Each shard of the table becomes a batch, so that the partitioner has no offset to subtract.
module attributes {mhlo.num_partitions = 4 : i32} {
  sdy.mesh @mesh = <["x"=4]>
  func.func @main(%table: tensor<16x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x":(1)2}, {}]>}, %i: tensor<4x1xui32>, %u: tensor<4x2xf32>) -> tensor<16x2xf32> {
    %new = "stablehlo.scatter"(%table, %i, %u) ({
    ^bb0(%old: tensor<f32>, %update: tensor<f32>):
      %sum = stablehlo.add %old, %update : tensor<f32>
      stablehlo.return %sum : tensor<f32>
    }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>,
        unique_indices = true, my.note = "kept"} : (tensor<16x2xf32>, tensor<4x1xui32>, tensor<4x2xf32>) -> tensor<16x2xf32>
    return %new : tensor<16x2xf32>
  }
}

// expected:
// module attributes {mhlo.num_partitions = 4 : i32} {
//   sdy.mesh @mesh = <["x"=4]>
//   func.func public @main(%arg0: tensor<16x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x":(1)2}, {}]>}, %arg1: tensor<4x1xui32>, %arg2: tensor<4x2xf32>) -> tensor<16x2xf32> {
//     %0 = stablehlo.reshape %arg1 : (tensor<4x1xui32>) -> tensor<4xui32>
//     %1 = stablehlo.constant dense<15> : tensor<4xui32>
//     %2 = stablehlo.minimum %0, %1 : tensor<4xui32>
//     %3 = stablehlo.compare EQ, %2, %0 : (tensor<4xui32>, tensor<4xui32>) -> tensor<4xi1>
//     %4 = stablehlo.convert %2 : (tensor<4xui32>) -> tensor<4xi32>
//     %5 = stablehlo.constant dense<-1> : tensor<4xi32>
//     %6 = stablehlo.select %3, %4, %5 : tensor<4xi1>, tensor<4xi32>
//     %7 = stablehlo.broadcast_in_dim %6, dims = [1] : (tensor<4xi32>) -> tensor<2x4xi32>
//     %8 = sdy.sharding_constraint %7 <@mesh, [{"x":(1)2}, {?}]> : tensor<2x4xi32>
//     %9 = stablehlo.iota dim = 0 : tensor<2x4xi32>
//     %10 = stablehlo.constant dense<8> : tensor<2x4xi32>
//     %11 = stablehlo.multiply %9, %10 : tensor<2x4xi32>
//     %12 = stablehlo.subtract %8, %11 : tensor<2x4xi32>
//     %13 = stablehlo.reshape %12 : (tensor<2x4xi32>) -> tensor<2x4x1xi32>
//     %14 = stablehlo.reshape %arg0 : (tensor<16x2xf32>) -> tensor<2x8x2xf32>
//     %15 = sdy.sharding_constraint %14 <@mesh, [{"x":(1)2}, {}, {?}]> : tensor<2x8x2xf32>
//     %16 = stablehlo.broadcast_in_dim %arg2, dims = [1, 2] : (tensor<4x2xf32>) -> tensor<2x4x2xf32>
//     %17 = sdy.sharding_constraint %16 <@mesh, [{"x":(1)2}, {?}, {?}]> : tensor<2x4x2xf32>
//     %18 = stablehlo.reshape %13 : (tensor<2x4x1xi32>) -> tensor<2x4xi32>
//     %19 = stablehlo.constant dense<0> : tensor<2x4xi32>
//     %20 = stablehlo.maximum %18, %19 : tensor<2x4xi32>
//     %21 = stablehlo.constant dense<7> : tensor<2x4xi32>
//     %22 = stablehlo.minimum %20, %21 : tensor<2x4xi32>
//     %23 = stablehlo.compare EQ, %22, %18 : (tensor<2x4xi32>, tensor<2x4xi32>) -> tensor<2x4xi1>
//     %24 = stablehlo.constant dense<-0.000000e+00> : tensor<2x4x2xf32>
//     %25 = stablehlo.broadcast_in_dim %23, dims = [0, 1] : (tensor<2x4xi1>) -> tensor<2x4x2xi1>
//     %26 = stablehlo.select %25, %17, %24 : tensor<2x4x2xi1>, tensor<2x4x2xf32>
//     %27 = sdy.sharding_constraint %26 <@mesh, [{"x":(1)2}, {?}, {?}]> : tensor<2x4x2xf32>
//     %28 = stablehlo.reshape %22 : (tensor<2x4xi32>) -> tensor<2x4x1xi32>
//     %29 = sdy.sharding_constraint %15 <@mesh, [{"x":(1)2}, {}, {?}]> : tensor<2x8x2xf32>
//     %30 = sdy.sharding_constraint %28 <@mesh, [{"x":(1)2}, {?}, {?}]> : tensor<2x4x1xi32>
//     %31 = sdy.sharding_constraint %27 <@mesh, [{"x":(1)2}, {?}, {?}]> : tensor<2x4x2xf32>
//     %32 = "stablehlo.scatter"(%29, %30, %31) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}> ({
//     ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
//       %33 = stablehlo.add %arg3, %arg4 : tensor<f32>
//       stablehlo.return %33 : tensor<f32>
//     }) {my.note = "kept"} : (tensor<2x8x2xf32>, tensor<2x4x1xi32>, tensor<2x4x2xf32>) -> tensor<2x8x2xf32>
//     %34 = sdy.sharding_constraint %32 <@mesh, [{"x":(1)2}, {}, {?}]> : tensor<2x8x2xf32>
//     %35 = sdy.sharding_constraint %34 <@mesh, [{"x":(1)2}, {}, {?}]> : tensor<2x8x2xf32>
//     %36 = stablehlo.reshape %35 : (tensor<2x8x2xf32>) -> tensor<16x2xf32>
//     return %36 : tensor<16x2xf32>
//   }
// }
