package org.madworkbench.app.ui.compare.model;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.madworkbench.image.MemoryNeed;
import org.madworkbench.image.Picture;
import org.madworkbench.image.Pictures;
import org.madworkbench.io.FileErrors;
import org.madworkbench.metric.Footprint;
import org.madworkbench.metric.Metrics;
import org.madworkbench.metric.Selection;

/** Where an image of the comparison comes from. */
public sealed interface Source {
  /** The window measures every metric, so it refuses what is too large for any. */
  MemoryNeed NEED = new Footprint(Selection.whereTheyFit(Metrics.ALL));

  /** What the window calls it. */
  String name();

  /** What a score file calls it. */
  default String location() {
    return name();
  }

  /** Decodes it. Call this off the event thread. */
  Content read();

  /** The bytes of its file, if it has one. This is slow too. */
  Optional<byte[]> fileContent();

  /**
   * A decoded source.
   *
   * @param bytes the size of its file, or 0 if it never was one
   */
  record Content(Source source, Picture picture, long bytes) {}

  /** A file, which may change while it is open. */
  record OnDisk(Path file) implements Source {
    public OnDisk {
      file = file.toAbsolutePath();
    }

    @Override
    public String name() {
      return Objects.requireNonNullElse(file.getFileName(), file).toString();
    }

    /** Such as {@code q50/a.jpg}. */
    String nameInFolder() {
      int parts = file.getNameCount();
      return parts < 2 ? name() : file.subpath(parts - 2, parts).toString();
    }

    @Override
    public String location() {
      return file.toString();
    }

    @Override
    public Optional<byte[]> fileContent() {
      try {
        return Optional.of(Files.readAllBytes(file));
      } catch (IOException e) {
        throw FileErrors.cannotRead(file, e);
      }
    }

    @Override
    public Content read() {
      try {
        return new Content(this, Pictures.read(file, NEED), Files.size(file));
      } catch (IOException e) {
        throw FileErrors.cannotRead(file, e);
      }
    }
  }

  /** One of the samples in the program's own jar. */
  record Bundled(String name) implements Source {
    @Override
    public Content read() {
      byte[] encoded = fileContent().orElseThrow();
      return new Content(this, Pictures.decode(encoded, name), encoded.length);
    }

    @Override
    public Optional<byte[]> fileContent() {
      try (InputStream in = Source.class.getResourceAsStream("/sample-images/" + name)) {
        return Optional.of(Objects.requireNonNull(in, name).readAllBytes());
      } catch (IOException e) {
        throw FileErrors.cannotRead(Path.of(name), e);
      }
    }
  }

  /** A file that has not been saved: a candidate from the quality panel. */
  record InMemory(String name, byte[] encoded) implements Source {
    @Override
    public Optional<byte[]> fileContent() {
      return Optional.of(encoded);
    }

    @Override
    public Content read() {
      return new Content(this, Pictures.decode(encoded, name), encoded.length);
    }
  }

  /** Pixels from the clipboard. */
  record Pasted(String name, Picture picture) implements Source {
    @Override
    public Optional<byte[]> fileContent() {
      return Optional.empty();
    }

    @Override
    public Content read() {
      return new Content(this, picture, 0);
    }
  }
}
