package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The metadata items of an AVIF or HEIC file (ISO/IEC 14496-12, 8.11; ISO/IEC 23008-12, annex A).
 */
final class HeifContainer implements Container.Web {
  private static final int FULL_BOX_HEADER = 4;

  /** The construction method of an item that lies in the idat box. */
  private static final int IN_IDAT = 1;

  private static final Set<String> KEPT_BOXES = Set.of("ftyp", "meta", "mdat", "moov");

  /**
   * @param extents views of the file
   */
  private record Item(boolean isExif, List<ByteBuffer> extents) {
    ByteBuffer joined() {
      ByteBuffer all = ByteBuffer.allocate(extents.stream().mapToInt(ByteBuffer::limit).sum());
      extents.forEach(extent -> all.put(extent.duplicate()));
      return all.flip();
    }
  }

  private final ByteBuffer file;

  HeifContainer(ByteBuffer file) {
    this.file = file;
  }

  @Override
  public String extension() {
    return "avif";
  }

  @Override
  public void collect(Blocks into) throws Refusal {
    for (Item item : items(file)) {
      ByteBuffer data = item.joined();
      if (item.isExif) {
        // It starts with the distance to the TIFF header.
        into.addExif(Binary.from(data, 4 + Binary.u32(data, 0)));
      } else {
        into.xmp.add(data);
      }
    }
  }

  /** Much in the file points to other places in it, so everything is overwritten where it lies. */
  @Override
  public byte[] rewritten(Tags tags) throws Refusal {
    byte[] bytes = Binary.copy(file);
    for (Item item : items(ByteBuffer.wrap(bytes))) {
      ByteBuffer content = ByteBuffer.allocate(item.joined().limit());
      Arrays.fill(content.array(), (byte) (item.isExif ? 0 : ' '));
      byte[] kept = item.isExif ? tags.exif().length > 0 ? tags.exif() : Exif.EMPTY : tags.xmp();
      int start = item.isExif ? 4 : 0;
      if (start + kept.length <= content.limit()) {
        content.put(start, kept);
      }
      for (ByteBuffer extent : item.extents) {
        extent.put(0, content, content.position(), extent.limit());
        content.position(content.position() + extent.limit());
      }
    }
    for (Box box : Box.listOf(ByteBuffer.wrap(bytes))) {
      if (!KEPT_BOXES.contains(box.type())) {
        wipe(box);
      } else if (box.type().equals("moov")) {
        wipeUserData(box.data());
      }
    }
    return bytes;
  }

  /** A sequence may give its place there, or in metadata items of a track. */
  private static void wipeUserData(ByteBuffer boxes) throws Refusal {
    for (Box box : Box.listOf(boxes)) {
      switch (box.type()) {
        case "udta", "meta", "uuid" -> wipe(box);
        case "trak" -> wipeUserData(box.data());
        default -> {}
      }
    }
  }

  private static void wipe(Box box) {
    box.erase();
    box.data().put(0, new byte[box.data().limit()]);
  }

  /** Those of the file, and those of its tracks. */
  private static List<Item> items(ByteBuffer file) throws Refusal {
    List<Item> items = new ArrayList<>();
    addItems(file, file, items);
    return items;
  }

  private static void addItems(ByteBuffer boxes, ByteBuffer file, List<Item> items) throws Refusal {
    for (Box box : Box.listOf(boxes)) {
      if (box.type().equals("moov") || box.type().equals("trak")) {
        addItems(box.data(), file, items);
      } else if (box.type().equals("meta")) {
        ByteBuffer meta = Binary.from(box.data(), FULL_BOX_HEADER);
        for (Map.Entry<Long, ByteBuffer> entry : HeifFile.itemEntries(meta).entrySet()) {
          ByteBuffer infe = entry.getValue();
          String type = Binary.text(infe, infe.get(0) > 2 ? 10 : 8, 4);
          if (type.equals("Exif") || type.equals("mime")) {
            items.add(new Item(type.equals("Exif"), extents(entry.getKey(), meta, file)));
          }
        }
      }
    }
  }

  /** From the ItemLocationBox, 8.11.3. */
  private static List<ByteBuffer> extents(long item, ByteBuffer meta, ByteBuffer file)
      throws Refusal {
    ByteBuffer iloc = Box.require(meta, "iloc");
    int version = iloc.get(0);
    int offsetSize = Binary.u8(iloc, 4) >> 4;
    int lengthSize = iloc.get(4) & 15;
    int baseOffsetSize = Binary.u8(iloc, 5) >> 4;
    int indexSize = version == 0 ? 0 : iloc.get(5) & 15;
    int idSize = version < 2 ? 2 : 4;
    List<ByteBuffer> extents = new ArrayList<>();
    for (long items = next(iloc.position(6), idSize); items > 0; items--) {
      boolean wanted = next(iloc, idSize) == item;
      long constructionMethod = version == 0 ? 0 : next(iloc, 2) & 15;
      next(iloc, 2); // data_reference_index
      long baseOffset = next(iloc, baseOffsetSize);
      for (long count = next(iloc, 2); count > 0; count--) {
        next(iloc, indexSize);
        long offset = baseOffset + next(iloc, offsetSize);
        long length = next(iloc, lengthSize);
        if (wanted) {
          ByteBuffer source = constructionMethod == IN_IDAT ? Box.require(meta, "idat") : file;
          extents.add(
              length == 0 ? Binary.from(source, offset) : Binary.part(source, offset, length));
        }
      }
    }
    return extents;
  }

  private static long next(ByteBuffer fields, int bytes) {
    long value = 0;
    for (int i = 0; i < bytes; i++) {
      value = value << Byte.SIZE | (fields.get() & 0xFF);
    }
    return value;
  }
}
