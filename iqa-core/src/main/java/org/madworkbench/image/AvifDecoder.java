package org.madworkbench.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.madworkbench.io.OutsideProgram;

/**
 * AVIF, through {@code avifdec}. Its releases differ in whether they crop, turn and mirror, so
 * those properties are taken out of its copy of the file and applied here.
 */
final class AvifDecoder implements Decoder {
  static final OutsideProgram PROGRAM = new OutsideProgram("avifdec", "libavif-bin");

  private static final Set<String> TRANSFORMS = Set.of("clap", "irot", "imir");
  private static final int UNSPECIFIED = 2;

  /** A property of an item, and the field of the file that ties the two together. */
  private record Association(long item, Box property, ByteBuffer field) {}

  @Override
  public Size size(ByteBuffer file) throws Refusal {
    long primary = primaryItem(file);
    for (Association association : associations(file)) {
      if (association.item == primary && association.property.type().equals("ispe")) {
        ByteBuffer extent = association.property.data();
        return new Size(Binary.u32(extent, 4), Binary.u32(extent, 8));
      }
    }
    throw Refusal.damaged("it does not give its size");
  }

  @Override
  public Stored decode(byte[] original) throws IOException {
    ByteBuffer file = ByteBuffer.wrap(original.clone());
    Size size = size(file);
    List<Box> transforms = takeOutTransforms(file);
    try (OutsideDecoding avifdec = new OutsideDecoding("AVIF", PROGRAM)) {
      String report =
          avifdec.run(
              "in.avif",
              file.array(),
              size,
              List.of("--jobs", "all", "--no-strict", "--png-compress", "0", "in.avif", "out.png"));
      // The code points may be in the AV1 stream alone, and old releases put none in the PNG.
      CodePoints points =
          new CodePoints(reported(report, "Color Primaries"), reported(report, "Transfer Char."));
      points.refuseHighDynamicRange();
      Stored png = avifdec.image("out.png");
      byte[] profile = png.profile();
      return transformed(png.pixels(), transforms)
          .profile(profile)
          .codePoints(profile == null ? points : null)
          .severalFrames(Binary.text(file, 8, 4).equals("avis"));
    }
  }

  private static int reported(String report, String label) {
    Matcher value = Pattern.compile(Pattern.quote(label) + " *: *(\\d+)").matcher(report);
    return value.find() ? Integer.parseInt(value.group(1)) : UNSPECIFIED;
  }

  /** The format fixes the order as crop, turn, mirror, and has any EXIF orientation ignored. */
  private static Stored transformed(Pixels coded, List<Box> transforms) throws Refusal {
    Pixels pixels = coded;
    Orientation turn = Orientation.UPRIGHT;
    Orientation mirror = Orientation.UPRIGHT;
    for (Box transform : transforms) {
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

  /** Returns those of the primary item. An association of 0 stands for no property. */
  private static List<Box> takeOutTransforms(ByteBuffer file) throws Refusal {
    long primary = primaryItem(file);
    List<Box> transforms = new ArrayList<>();
    for (Association association : associations(file)) {
      if (TRANSFORMS.contains(association.property.type())) {
        association.field.put(0, new byte[association.field.limit()]);
        if (association.item == primary) {
          transforms.add(association.property);
        }
      }
    }
    return transforms;
  }

  private static ByteBuffer meta(ByteBuffer file) throws Refusal {
    return Binary.from(Box.require(file, "meta"), 4);
  }

  private static long primaryItem(ByteBuffer file) throws Refusal {
    ByteBuffer box = Box.require(meta(file), "pitm");
    return box.get(0) == 0 ? Binary.u16(box, 4) : Binary.u32(box, 4);
  }

  private static List<Association> associations(ByteBuffer file) throws Refusal {
    ByteBuffer itemProperties = Box.require(meta(file), "iprp");
    List<Box> properties = Box.listOf(Box.require(itemProperties, "ipco"));
    ByteBuffer table = Box.require(itemProperties, "ipma");
    int itemBytes = table.get(0) == 0 ? 2 : 4;
    int fieldBytes = (table.get(3) & 1) + 1;
    List<Association> associations = new ArrayList<>();
    int at = 8;
    for (long entry = Binary.u32(table, 4); entry > 0; entry--) {
      long item = itemBytes == 2 ? Binary.u16(table, at) : Binary.u32(table, at);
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
