package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A box of the container that AVIF, HEIC, JPEG XL and JPEG 2000 share. Its buffers are views. */
record Box(String type, ByteBuffer typeField, ByteBuffer data) {
  private static final int TO_THE_END = 0;
  private static final int LONG_LENGTH = 1;

  static List<Box> listOf(ByteBuffer boxes) throws Refusal {
    List<Box> list = new ArrayList<>();
    for (int at = 0; at + 8 <= boxes.limit(); ) {
      long length = Binary.u32(boxes, at);
      int header = length == LONG_LENGTH ? 16 : 8;
      if (length == LONG_LENGTH) {
        length = boxes.getLong(at + 8);
      } else if (length == TO_THE_END) {
        length = (long) boxes.limit() - at;
      }
      list.add(
          new Box(
              Binary.text(boxes, at + 4, 4),
              Binary.part(boxes, at + 4, 4),
              Binary.part(boxes, at + header, length - header)));
      at += (int) length;
    }
    return list;
  }

  /** Turns it into free space, which every reader skips. */
  void erase() {
    typeField.put(0, "free".getBytes(StandardCharsets.US_ASCII));
  }

  /** The content of the first box of this type. */
  static ByteBuffer require(ByteBuffer boxes, String type) throws Refusal {
    for (Box box : listOf(boxes)) {
      if (box.type.equals(type)) {
        return box.data;
      }
    }
    throw Refusal.damaged("its " + type + " box is missing");
  }
}
