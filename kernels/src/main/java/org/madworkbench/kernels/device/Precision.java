package org.madworkbench.kernels.device;

import java.nio.ByteBuffer;

/** The two number formats in which the kernels are compiled. */
public enum Precision {
  SINGLE("float", Float.BYTES),
  DOUBLE("double", Double.BYTES);

  public final String type;
  public final int bytes;

  Precision(String type, int bytes) {
    this.type = type;
    this.bytes = bytes;
  }

  /** Stores the number at position {@code index} of an array in this format. */
  public void put(ByteBuffer array, int index, double value) {
    if (this == SINGLE) {
      array.putFloat(index * Float.BYTES, (float) value);
    } else {
      array.putDouble(index * Double.BYTES, value);
    }
  }

  /** The number as OpenCL C, without loss. */
  public String literal(double value) {
    return this == SINGLE ? Float.toHexString((float) value) + "f" : Double.toHexString(value);
  }
}
