"""What kernels are written with: compilation, sets of cells and structs."""
