package org.madworkbench.sweep;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.madworkbench.image.EncoderInput;
import org.madworkbench.image.Picture;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.io.ScratchFolder;

/**
 * A built-in codec whose encoder is a program on PATH that turns a PNG file into its own format.
 */
abstract class OutsideCodec extends BuiltInCodec {
  private static final String INPUT = "in.png";

  private final OutsideProgram encoder;

  OutsideCodec(Format format, EncoderSettings settings, OutsideProgram encoder) {
    super(format, settings);
    this.encoder = encoder;
  }

  /** What goes before the two file names. */
  abstract List<String> options(int quality) throws OutsideProgram.Failure;

  @Override
  public final Optional<String> missingProgram() {
    return encoder.isInstalled() ? Optional.empty() : Optional.of(encoder.missingMessage());
  }

  @Override
  public final Optional<String> obstacle(Picture picture) {
    return missingProgram().or(() -> super.obstacle(picture));
  }

  @Override
  public byte[] encode(EncoderInput input, int quality) {
    String output = "out." + extension();
    try (ScratchFolder folder = ScratchFolder.create()) {
      List<String> arguments = new ArrayList<>(options(quality));
      arguments.addAll(List.of(INPUT, output));
      folder.write(INPUT, input.png());
      encoder.run(folder, timeLimit(input.picture()), arguments);
      return Files.readAllBytes(folder.resolve(output));
    } catch (OutsideProgram.Failure | IOException e) {
      throw failed(e);
    }
  }

  /** Far beyond any honest run: two minutes, and one more for each megapixel. */
  static Duration timeLimit(Picture picture) {
    return Duration.ofMinutes(2 + (long) picture.width() * picture.height() / 1_000_000);
  }
}
