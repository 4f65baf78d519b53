package org.madworkbench.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.madworkbench.image.Picture;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.io.ScratchFolder;

/** A codec whose encoder is a program on PATH that turns a PNG file into its own format. */
abstract class OutsideCodec extends NamedCodec {
  private static final String INPUT = "in.png";

  private final OutsideProgram encoder;

  OutsideCodec(String name, String label, int longestSide, OutsideProgram encoder) {
    super(name, label, name, longestSide);
    this.encoder = encoder;
  }

  /** What goes before the two file names. */
  abstract List<String> options(int quality);

  @Override
  public final Optional<String> obstacle(Picture picture) {
    return encoder.isInstalled() ? super.obstacle(picture) : Optional.of(encoder.missingMessage());
  }

  @Override
  public final byte[] encode(Picture picture, int quality) {
    String output = "out." + extension();
    List<String> arguments = new ArrayList<>(options(quality));
    arguments.addAll(List.of(INPUT, output));
    try (ScratchFolder folder = ScratchFolder.create()) {
      folder.write(INPUT, uncompressedPng(picture));
      encoder.run(folder, timeLimit(picture), arguments);
      return Files.readAllBytes(folder.resolve(output));
    } catch (OutsideProgram.Failure | IOException e) {
      throw failed(e);
    }
  }

  private static byte[] uncompressedPng(Picture picture) throws IOException {
    return ImageWriting.write(
        ImageIO.getImageWritersByFormatName("png").next(),
        ImageWriting.leanImage(picture),
        parameters -> parameters.setCompressionQuality(1));
  }

  /** Far beyond any honest run: two minutes, and one more for each megapixel. */
  private static Duration timeLimit(Picture picture) {
    return Duration.ofMinutes(2 + (long) picture.width() * picture.height() / 1_000_000);
  }
}
