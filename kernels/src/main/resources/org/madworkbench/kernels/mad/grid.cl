// Where tiles and cells lie in their planes: in row order on a GPU, and in column order on a CPU,
// whose lanes run down the image. TileLayout.java is the host's view.
//
// The host defines ROW_ALIGNMENT, a multiple of LANES that is the same for both precisions.

INLINE int padded_tile_rows(int height) {
  return (height + 4 * ROW_ALIGNMENT - 1) / (4 * ROW_ALIGNMENT) * ROW_ALIGNMENT;
}

typedef struct {
  int rows, columns;  // of cells
  int down, right;    // index steps to the neighbours
  int plane;          // elements in a plane
} Grid;

INLINE Grid grid_of(int width, int height) {
  int tile_rows = padded_tile_rows(height), tile_columns = width / 4;
  Grid grid = {height / 4 - 3, tile_columns - 3, LANES == 1 ? tile_columns : 1,
               LANES == 1 ? 1 : tile_rows, tile_rows * tile_columns};
  return grid;
}

INLINE int row_at(Grid grid, int at) { return LANES == 1 ? at / grid.down : at % grid.right; }

INLINE int column_at(Grid grid, int at) { return LANES == 1 ? at % grid.down : at / grid.right; }

INLINE bool is_cell(Grid grid, int at) {
  return row_at(grid, at) < grid.rows && column_at(grid, at) < grid.columns;
}

// How many of `count` pixels from each of `first` on count in pooling, on a side of this length.
INLINE lanes pooled(lanes first, int count, int side) {
  return fmax(fmin(first + (real)count, (lanes)(side - 17)) - fmax(first, (lanes)16), ZERO);
}
