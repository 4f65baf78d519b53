package org.madworkbench.image;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.io.ScratchFolder;

/** An outside decoder, its copy of the file, and the files that it wrote. */
final class OutsideDecoding implements AutoCloseable {
  /** The frames to allow time for, where only the decoder can count them. */
  static final int UNCOUNTED_FRAMES = 200;

  private static final int BASE_SECONDS = 30;
  private static final int SECONDS_PER_MEGAPIXEL = 5;

  private final OutsideProgram program;
  private final ScratchFolder folder;

  private OutsideDecoding(OutsideProgram program) {
    this.program = program;
    folder = ScratchFolder.create();
  }

  /** Puts the file where the program will find it as {@code inputName}. */
  static OutsideDecoding start(
      String format, OutsideProgram program, String inputName, byte[] input) throws IOException {
    if (!program.isInstalled()) {
      throw new Refusal("cannot read " + format + ": " + program.missingMessage());
    }
    return new OutsideDecoding(program)
        .handOver(
            decoding -> {
              decoding.folder.write(inputName, input);
              return decoding;
            });
  }

  /** Makes the object that will close a decoding. */
  interface Owner<T> {
    T take(OutsideDecoding decoding) throws IOException;
  }

  /** Gives this to its owner, or closes it if that fails. */
  <T> T handOver(Owner<T> owner) throws IOException {
    try {
      return owner.take(this);
    } catch (IOException | RuntimeException | Error failure) {
      close();
      throw failure;
    }
  }

  /** Runs it with time for this many frames of this size, and returns its standard output. */
  String run(Size size, int frames, List<String> arguments) throws Refusal {
    long seconds = BASE_SECONDS + (long) (SECONDS_PER_MEGAPIXEL * size.pixels() * frames / 1e6);
    try {
      return program.run(folder, Duration.ofSeconds(seconds), arguments);
    } catch (OutsideProgram.Failure failure) {
      throw new Refusal("cannot decode it: " + failure.getMessage());
    }
  }

  Path output(String name) throws Refusal {
    if (!Files.exists(folder.resolve(name))) {
      throw new Refusal("cannot decode it: " + program.command() + " wrote no image");
    }
    return folder.resolve(name);
  }

  byte[] bytes(String name) throws IOException {
    return Files.readAllBytes(output(name));
  }

  Stored image(String name) throws IOException {
    return Formats.decode(bytes(name), MemoryNeed.DECODING);
  }

  @Override
  public void close() {
    folder.close();
  }
}
