package org.madworkbench.kernels.variant;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.OutputException;
import org.madworkbench.io.UserFolders;
import org.madworkbench.io.WholeFile;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.mad.CellGrid;

/**
 * The best settings found for each device, driver, variant and size class. The file holds Java
 * properties, and keys and knobs that this release does not know are left alone.
 */
public record Tunings(Path file) {
  /** More than this in one launch gains nothing, and costs 32 bytes a pixel. */
  private static final long MOST_PIXELS_PER_LAUNCH = 5_500_000;

  /** The settings to use, and what was wrong with the stored ones if they were passed over. */
  public record Choice(Settings settings, boolean tuned, Optional<String> problem) {}

  public static Tunings standard() {
    return new Tunings(UserFolders.config().resolve("tuning.properties"));
  }

  /** Whether so many subbands of this size are worth launching together. */
  public static boolean fitsOneLaunch(int subbands, CellGrid grid, Variant variant) {
    return subbands == variant.structure.subbandsTogether()
        || subbands * grid.pixels() <= MOST_PIXELS_PER_LAUNCH;
  }

  /** The tuned settings for this size, or else the variant's defaults. */
  public Choice choose(Device device, Variant variant, CellGrid grid) {
    Settings defaults = variant.defaults(device);
    try {
      String stored = read().getProperty(key(device, variant, SizeClass.of(grid)));
      if (stored == null) {
        return new Choice(defaults, false, Optional.empty());
      }
      Settings settings = parse(stored, defaults);
      if (variant.offers(settings, device)) {
        int subbands =
            variant.choices(Knob.SUBBANDS_PER_LAUNCH, device).stream()
                .filter(n -> n <= settings.subbandsPerLaunch() && fitsOneLaunch(n, grid, variant))
                .reduce(1, Math::max);
        return new Choice(
            settings.with(Knob.SUBBANDS_PER_LAUNCH, subbands), true, Optional.empty());
      }
    } catch (IOException | IllegalArgumentException damaged) {
      // Reported below, like values that are out of range.
    }
    String problem = "ignored damaged tuning in " + file + "; run iqa tune again";
    return new Choice(defaults, false, Optional.of(problem));
  }

  /** Stores one result, and keeps all others. An unparsable file is set aside, not lost. */
  public void store(Device device, Variant variant, SizeClass size, Settings settings) {
    Properties all = readForUpdate();
    all.setProperty(key(device, variant, size), settings.toString());
    write(all);
  }

  /** Returns one variant and size class to the defaults. */
  public void forget(Device device, Variant variant, SizeClass size) {
    Properties all = readForUpdate();
    if (all.remove(key(device, variant, size)) != null) {
      write(all);
    }
  }

  private void write(Properties all) {
    WholeFile.write(file, out -> all.store(out, "Written by iqa tune"));
  }

  private Properties readForUpdate() throws OutputException {
    try {
      try {
        return read();
      } catch (IllegalArgumentException unparsable) {
        byte[] damaged = Files.readAllBytes(file);
        WholeFile.write(
            file.resolveSibling(file.getFileName() + ".damaged"), out -> out.write(damaged));
        return new Properties();
      }
    } catch (IOException e) {
      throw FileErrors.cannotWrite(file, e);
    }
  }

  private Properties read() throws IOException {
    Properties all = new Properties();
    if (Files.exists(file)) {
      try (InputStream in = Files.newInputStream(file)) {
        all.load(in);
      }
    }
    return all;
  }

  private static Settings parse(String text, Settings defaults) {
    Settings settings = defaults;
    for (String word : text.strip().split("\\s+", -1)) {
      String[] parts = word.split("=", -1);
      if (parts.length != 2) {
        throw new IllegalArgumentException(word);
      }
      for (Knob knob : Knob.ALL) {
        if (knob.key().equals(parts[0])) {
          settings = settings.with(knob, Integer.parseInt(parts[1]));
        }
      }
    }
    return settings;
  }

  private static String key(Device device, Variant variant, SizeClass size) {
    return String.join(
            "/", device.identity().replace(" / ", "/"), variant.original().name(), size.toString())
        .replace(' ', '_');
  }
}
