package org.madworkbench.image;

/** A 3×3 matrix, in row order. */
record Matrix3(double[] values) {
  static Matrix3 of(double... values) {
    return new Matrix3(values);
  }

  double at(int row, int column) {
    return values[3 * row + column];
  }

  Matrix3 times(Matrix3 right) {
    double[] product = new double[9];
    for (int i = 0; i < 9; i++) {
      for (int k = 0; k < 3; k++) {
        product[i] += at(i / 3, k) * right.at(k, i % 3);
      }
    }
    return new Matrix3(product);
  }

  Matrix3 inverse() {
    double determinant = 0;
    for (int column = 0; column < 3; column++) {
      determinant += at(0, column) * cofactor(0, column);
    }
    double[] inverse = new double[9];
    for (int i = 0; i < 9; i++) {
      inverse[i] = cofactor(i % 3, i / 3) / determinant;
    }
    return new Matrix3(inverse);
  }

  private double cofactor(int row, int column) {
    return at((row + 1) % 3, (column + 1) % 3) * at((row + 2) % 3, (column + 2) % 3)
        - at((row + 1) % 3, (column + 2) % 3) * at((row + 2) % 3, (column + 1) % 3);
  }

  /** Scales the columns so that the matrix takes (1, 1, 1) to (x, y, z). */
  Matrix3 balancedTo(double x, double y, double z) {
    Matrix3 gains = inverse().times(of(x, 0, 0, y, 0, 0, z, 0, 0));
    return times(of(gains.at(0, 0), 0, 0, 0, gains.at(1, 0), 0, 0, 0, gains.at(2, 0)));
  }
}
