package org.madworkbench.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.madworkbench.image.Picture;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;
import org.madworkbench.io.OutOfMemory;
import org.madworkbench.score.Scorer;
import picocli.CommandLine.ITypeConverter;

/** An image that the command line names: a file, or standard input for {@code -}. */
final class ImageArgument {
  private static final String DASH = "-";

  /** Stands for standard input in messages and rows, and in the names of saved files. */
  private static final Path STANDARD_INPUT = Path.of("stdin");

  private final Path given;
  private volatile long bytesPiped;

  private ImageArgument(Path given) {
    this.given = given;
  }

  boolean isStandardInput() {
    return given.toString().equals(DASH);
  }

  Path name() {
    return isStandardInput() ? STANDARD_INPUT : given;
  }

  /** Decodes it. Standard input can be read only once. */
  Picture read(Scorer scorer) {
    return isStandardInput() ? scorer.decode(content(), toString()) : scorer.read(given);
  }

  /** The whole file. Standard input can be read only once. */
  byte[] content() {
    try {
      byte[] content = isStandardInput() ? System.in.readAllBytes() : Files.readAllBytes(given);
      bytesPiped = content.length;
      return content;
    } catch (IOException failure) {
      throw FileErrors.cannotRead(name(), failure);
    } catch (OutOfMemoryError full) {
      throw new InputException(this + ": " + OutOfMemory.advice(), full);
    }
  }

  /** The size of the file that was read. */
  long bytes() {
    try {
      return isStandardInput() ? bytesPiped : Files.size(given);
    } catch (IOException failure) {
      throw FileErrors.cannotRead(given, failure);
    }
  }

  @Override
  public String toString() {
    return name().toString();
  }

  static final class Parser implements ITypeConverter<ImageArgument> {
    @Override
    public ImageArgument convert(String text) {
      return new ImageArgument(Path.of(text));
    }
  }
}
