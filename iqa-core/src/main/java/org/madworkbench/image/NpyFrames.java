package org.madworkbench.image;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A NumPy file, as djxl writes it: little-endian floats by frame, row, column and channel. */
record NpyFrames(Path file, long dataStart, int frames, int height, int width, int channels) {
  private static final Pattern HEADER =
      Pattern.compile("'<f4'.*'shape': \\((\\d+), (\\d+), (\\d+), (\\d+)\\).*\n");
  private static final int MAX_HEADER_BYTES = 256;

  /** Takes one row of a frame. */
  interface RowSink {
    void accept(int y, float[] row) throws Refusal;
  }

  static NpyFrames of(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      Matcher shape =
          HEADER.matcher(new String(in.readNBytes(MAX_HEADER_BYTES), StandardCharsets.ISO_8859_1));
      if (!shape.find()) {
        throw new Refusal("cannot decode it: djxl wrote no image");
      }
      IntUnaryOperator axis = number -> Integer.parseInt(shape.group(number));
      return new NpyFrames(
          file,
          shape.end(),
          axis.applyAsInt(1),
          axis.applyAsInt(2),
          axis.applyAsInt(3),
          axis.applyAsInt(4));
    }
  }

  void read(int frame, RowSink sink) throws IOException {
    float[] row = new float[width * channels];
    byte[] bytes = new byte[Float.BYTES * row.length];
    try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
      in.seek(dataStart + (long) frame * height * bytes.length);
      for (int y = 0; y < height; y++) {
        in.readFully(bytes);
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(row);
        sink.accept(y, row);
      }
    }
  }
}
