package org.madworkbench.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The container of AVIF and HEIC (ISO/IEC 23008-12), and what it says about its primary image.
 * Releases of the outside decoders differ in whether they crop, turn and mirror, and libpng rejects
 * some profiles that they hand it, so all those are kept from them and applied here.
 */
final class HeifFile {
  private static final Set<String> TRANSFORMS = Set.of("clap", "irot", "imir");
  private static final int FULL_BOX_HEADER = 4;

  /** The fields of a VisualSampleEntry, before its boxes (ISO/IEC 14496-12, 12.1.3). */
  private static final int SAMPLE_ENTRY_FIELDS = 78;

  /** A property of an item, and the field of the file that ties the two together. */
  private record Association(long item, Box property, ByteBuffer field) {}

  private final ByteBuffer file;
  private final ByteBuffer meta;
  private final long primary;
  private final List<Association> associations;

  HeifFile(ByteBuffer file) throws Refusal {
    this.file = file;
    meta = Binary.from(Box.require(file, "meta"), FULL_BOX_HEADER);
    ByteBuffer pitm = Box.require(meta, "pitm");
    primary = itemId(pitm, FULL_BOX_HEADER, pitm.get(0) > 0);
    associations = associations(meta);
  }

  Size size() throws Refusal {
    ByteBuffer extent =
        property("ispe").orElseThrow(() -> Refusal.damaged("it does not give its size"));
    return new Size(Binary.u32(extent, 4), Binary.u32(extent, 8));
  }

  /** The content of a property of the primary image. */
  Optional<ByteBuffer> property(String type) throws Refusal {
    return inherited(type).stream().map(Box::data).findFirst();
  }

  Optional<CodePoints> codePoints() throws Refusal {
    return inherited("colr").stream()
        .filter(box -> !isProfile(box))
        .findFirst()
        .map(nclx -> new CodePoints(Binary.u16(nclx.data(), 4), Binary.u16(nclx.data(), 6)));
  }

  boolean isPremultiplied() throws Refusal {
    return firstReference("prem").isPresent();
  }

  boolean hasSequence() throws Refusal {
    return Box.listOf(file).stream().anyMatch(box -> box.type().equals("moov"));
  }

  /** A copy for the decoder, with no transforms, no profiles and no other image on show. */
  byte[] bareCopy() throws Refusal {
    byte[] bytes = Binary.copy(file);
    HeifFile copy = new HeifFile(ByteBuffer.wrap(bytes));
    for (Association association : copy.associations) {
      if (TRANSFORMS.contains(association.property.type()) || isProfile(association.property)) {
        // An association of 0 stands for no property.
        association.field.put(0, new byte[association.field.limit()]);
      }
    }
    for (Map.Entry<Long, ByteBuffer> entry : itemEntries(copy.meta).entrySet()) {
      ByteBuffer infe = entry.getValue();
      if (entry.getKey() != primary) {
        // The lowest flag of an item's entry hides it.
        infe.put(3, (byte) (infe.get(3) | 1));
      }
    }
    if (hasSequence()) {
      eraseTransformsOfTracks(Box.require(copy.file, "moov"));
    }
    return bytes;
  }

  /** The content of each item's infe box, by the item's number. */
  static Map<Long, ByteBuffer> itemEntries(ByteBuffer meta) throws Refusal {
    Map<Long, ByteBuffer> entries = new LinkedHashMap<>();
    for (Box iinf : Box.listOf(meta)) {
      if (iinf.type().equals("iinf")) {
        int header = FULL_BOX_HEADER + (iinf.data().get(0) == 0 ? 2 : 4);
        for (Box infe : Box.listOf(Binary.from(iinf.data(), header))) {
          entries.put(itemId(infe.data(), FULL_BOX_HEADER, infe.data().get(0) > 2), infe.data());
        }
      }
    }
    return entries;
  }

  /** A sequence repeats the primary image's transforms in its tracks' sample entries. */
  private static void eraseTransformsOfTracks(ByteBuffer boxes) throws Refusal {
    for (Box box : Box.listOf(boxes)) {
      switch (box.type()) {
        case "trak", "mdia", "minf", "stbl" -> eraseTransformsOfTracks(box.data());
        case "stsd" -> eraseTransformsOfTracks(Binary.from(box.data(), FULL_BOX_HEADER + 4));
        case "av01" -> eraseTransformsOfTracks(Binary.from(box.data(), SAMPLE_ENTRY_FIELDS));
        default -> {
          if (TRANSFORMS.contains(box.type())) {
            box.erase();
          }
        }
      }
    }
  }

  /** What the decoder made of {@link #bareCopy}. A profile takes the place of the code points. */
  Stored describe(Pixels coded, CodePoints points) throws Refusal {
    CodePoints.refuseHighDynamicRange(points.transfer());
    Stored stored = transformed(coded);
    if (hasGainMap()) {
      stored.note("HDR gain map left out");
    }
    for (Box colour : inherited("colr")) {
      if (isProfile(colour)) {
        return stored.profile(Binary.copy(Binary.from(colour.data(), 4)));
      }
    }
    return stored.space(points.space());
  }

  /** Apple's is an auxiliary image, and ISO 21496-1's has a brand. */
  private boolean hasGainMap() throws Refusal {
    return contains(Box.require(file, "ftyp"), "tmap")
        || associations.stream()
            .map(Association::property)
            .anyMatch(box -> box.type().equals("auxC") && contains(box.data(), "hdrgainmap"));
  }

  private static boolean contains(ByteBuffer data, String text) {
    return Binary.text(data, 0, data.limit()).contains(text);
  }

  private static boolean isProfile(Box box) {
    return box.type().equals("colr") && !Binary.text(box.data(), 0, 4).equals("nclx");
  }

  /** The format fixes the order as crop, turn, mirror, and has any EXIF orientation ignored. */
  private Stored transformed(Pixels coded) throws Refusal {
    Pixels pixels = coded;
    Orientation turn = Orientation.UPRIGHT;
    Orientation mirror = Orientation.UPRIGHT;
    for (Box transform : properties(primary, "clap", "irot", "imir")) {
      ByteBuffer data = transform.data();
      switch (transform.type()) {
        case "clap" -> pixels = cleanAperture(coded, data);
        case "irot" -> {
          for (int quarter = 0; quarter < (data.get(0) & 3); quarter++) {
            turn = turn.then(Orientation.ANTICLOCKWISE);
          }
        }
        default -> mirror = (data.get(0) & 1) == 0 ? Orientation.FLIP : Orientation.MIRROR;
      }
    }
    Stored stored = new Stored(pixels).orientation(turn.then(mirror));
    return pixels.count() < coded.count() ? stored.note("the file's crop applied") : stored;
  }

  /** Four fractions: the width, the height, and how far the centre moves right and down. */
  private static Pixels cleanAperture(Pixels coded, ByteBuffer fractions) throws Refusal {
    double[] value = new double[4];
    Arrays.setAll(value, i -> (double) fractions.getInt(8 * i) / fractions.getInt(8 * i + 4));
    return coded.cropped(
        Math.round(value[2] + (coded.width() - value[0]) / 2),
        Math.round(value[3] + (coded.height() - value[1]) / 2),
        Math.round(value[0]),
        Math.round(value[1]));
  }

  /**
   * The primary image's properties of this type or, if it is a grid with none, its first tile's.
   */
  private List<Box> inherited(String type) throws Refusal {
    List<Box> own = properties(primary, type);
    return own.isEmpty()
        ? firstReference("dimg").map(tile -> properties(tile, type)).orElse(own)
        : own;
  }

  private List<Box> properties(long item, String... types) {
    return associations.stream()
        .filter(
            association ->
                association.item == item && List.of(types).contains(association.property.type()))
        .map(Association::property)
        .toList();
  }

  /** The first item to which the primary one refers in this way. */
  private Optional<Long> firstReference(String type) throws Refusal {
    for (Box iref : Box.listOf(meta)) {
      if (iref.type().equals("iref")) {
        boolean wide = iref.data().get(0) > 0;
        for (Box reference : Box.listOf(Binary.from(iref.data(), FULL_BOX_HEADER))) {
          // The item that refers, a 16-bit count, and the items referred to.
          if (reference.type().equals(type) && itemId(reference.data(), 0, wide) == primary) {
            return Optional.of(itemId(reference.data(), wide ? 6 : 4, wide));
          }
        }
      }
    }
    return Optional.empty();
  }

  private static long itemId(ByteBuffer box, int at, boolean wide) {
    return wide ? Binary.u32(box, at) : Binary.u16(box, at);
  }

  private static List<Association> associations(ByteBuffer meta) throws Refusal {
    ByteBuffer itemProperties = Box.require(meta, "iprp");
    List<Box> properties = Box.listOf(Box.require(itemProperties, "ipco"));
    ByteBuffer table = Box.require(itemProperties, "ipma");
    int itemBytes = table.get(0) == 0 ? 2 : 4;
    int fieldBytes = (table.get(3) & 1) + 1;
    List<Association> associations = new ArrayList<>();
    int at = 8;
    for (long entry = Binary.u32(table, 4); entry > 0; entry--) {
      long item = itemId(table, at, itemBytes == 4);
      int count = Binary.u8(table, at + itemBytes);
      at += itemBytes + 1;
      for (int i = 0; i < count; i++, at += fieldBytes) {
        ByteBuffer field = Binary.part(table, at, fieldBytes);
        int index = fieldBytes == 1 ? field.get(0) & 0x7F : field.getShort(0) & 0x7FFF;
        if (index > 0) {
          associations.add(new Association(item, properties.get(index - 1), field));
        }
      }
    }
    return associations;
  }
}
