package org.madworkbench.image;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import org.madworkbench.io.OutsideProgram;
import org.madworkbench.io.ScratchFolder;

/** One run of an outside decoder on a copy of the file, and the files that it wrote. */
final class OutsideDecoding implements AutoCloseable {
  private static final int BASE_SECONDS = 30;
  private static final int SECONDS_PER_MEGAPIXEL = 5;

  private final OutsideProgram program;
  private final ScratchFolder folder;

  OutsideDecoding(String format, OutsideProgram program) throws Refusal {
    if (!program.isInstalled()) {
      throw new Refusal("cannot read " + format + ": " + program.missingMessage());
    }
    this.program = program;
    folder = ScratchFolder.create();
  }

  /** Returns what the program printed. */
  String run(String inputName, byte[] input, Size size, List<String> arguments) throws Refusal {
    folder.write(inputName, input);
    long seconds = BASE_SECONDS + (long) (SECONDS_PER_MEGAPIXEL * size.pixels() / 1e6);
    try {
      return program.run(folder, Duration.ofSeconds(seconds), arguments);
    } catch (OutsideProgram.Failure failure) {
      throw new Refusal("cannot decode it: " + failure.getMessage());
    }
  }

  byte[] bytes(String name) throws IOException {
    if (!Files.exists(folder.resolve(name))) {
      throw new Refusal("cannot decode it: " + program.command() + " wrote no image");
    }
    return Files.readAllBytes(folder.resolve(name));
  }

  Stored image(String name) throws IOException {
    return Formats.decode(bytes(name), MemoryNeed.DECODING);
  }

  @Override
  public void close() {
    folder.close();
  }
}
