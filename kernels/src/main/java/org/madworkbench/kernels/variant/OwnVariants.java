package org.madworkbench.kernels.variant;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;
import org.madworkbench.io.UserFolders;
import org.madworkbench.io.WholeFile;

/** A folder of the user's own variants, one {@code .cl} file each. */
public record OwnVariants(Path folder) {
  private static final String EXTENSION = ".cl";
  private static final int MOST_BYTES = 1 << 20;

  public static OwnVariants standard() {
    return new OwnVariants(UserFolders.config().resolve("kernels"));
  }

  /** Reads a variant from any file, or throws {@link InputException}. */
  public static Variant read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new InputException(file + ": this is too large to be a kernel's source");
      }
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return Variant.own(
          String.valueOf(file.getFileName()), text.replace("\ufeff", "").replace("\r\n", "\n"));
    } catch (CharacterCodingException e) {
      throw new InputException(file + ": this is not UTF-8 text", e);
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
  }

  public Path file(String name) {
    return folder.resolve(name);
  }

  /** By name. A file that cannot be read is reported and passed over. */
  public List<Variant> all(Consumer<String> onProblem) {
    List<Variant> variants = new ArrayList<>();
    String[] names = folder.toFile().list((parent, name) -> name.endsWith(EXTENSION));
    for (String name : Stream.ofNullable(names).flatMap(Arrays::stream).sorted().toList()) {
      try {
        variants.add(read(file(name)));
      } catch (InputException e) {
        onProblem.accept(String.valueOf(e.getMessage()));
      }
    }
    return variants;
  }

  /**
   * {@code STEM.cl}, or else {@code STEM-2.cl} and so on: no file's name, and not {@code taken}.
   */
  public String unusedName(String stem, Predicate<String> taken) {
    String name = stem + EXTENSION;
    for (int number = 2; taken.test(name) || Files.exists(file(name)); number++) {
      name = stem + "-" + number + EXTENSION;
    }
    return name;
  }

  /**
   * Writes a variant's file. If another editor or window has changed that, its version is kept too.
   *
   * @param lastSeen what the file held when the caller last read or wrote it
   * @return the name under which the other version was kept
   */
  public Optional<String> save(Variant variant, Optional<Variant> lastSeen) {
    Path file = file(variant.name());
    Optional<String> aside = Optional.empty();
    if (Files.exists(file) && !holds(file, lastSeen)) {
      aside = Optional.of(unusedName(stem(variant.name()), name -> false));
      WholeFile.write(file(aside.get()), out -> Files.copy(file, out));
    }
    WholeFile.write(file, out -> out.write(variant.text().getBytes(UTF_8)));
    return aside;
  }

  private static boolean holds(Path file, Optional<Variant> expected) {
    try {
      return expected.equals(Optional.of(read(file)));
    } catch (InputException unreadable) {
      return false;
    }
  }

  /** Returns the new file name. Throws {@link InputException} if that is unfit or taken. */
  public String rename(Variant variant, String wanted) {
    String name = stem(wanted.strip()) + EXTENSION;
    if (!name.matches("\\w[\\w.-]{0,60}\\.cl")) {
      throw new InputException(
          "'" + wanted + "' cannot name a variant: use letters, digits, dots and dashes");
    }
    try {
      Files.move(file(variant.name()), file(name));
      return name;
    } catch (FileAlreadyExistsException e) {
      throw new InputException("You already have a variant called " + name, e);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(file(name), e);
    }
  }

  public void delete(Variant variant) {
    try {
      Files.deleteIfExists(file(variant.name()));
    } catch (IOException e) {
      throw FileErrors.cannotWrite(file(variant.name()), e);
    }
  }

  private static String stem(String name) {
    return name.endsWith(EXTENSION) ? name.substring(0, name.length() - EXTENSION.length()) : name;
  }
}
