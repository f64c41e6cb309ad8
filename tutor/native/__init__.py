"""What kernels are written with: compilation, 128-bit cell sets and structs."""
