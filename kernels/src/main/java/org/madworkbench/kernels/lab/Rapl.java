package org.madworkbench.kernels.lab;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.madworkbench.table.Numbers;

/** The energy counters of the CPU packages, as Linux shows them. */
record Rapl(List<Path> packages) implements PowerSensor {
  static Optional<Rapl> find(Path powercap) {
    try (Stream<Path> zones = Files.list(powercap)) {
      // Sub-zones and the platform's zone would count the same energy again.
      List<Path> packages =
          zones
              .filter(zone -> String.valueOf(zone.getFileName()).matches("intel-rapl:\\d+"))
              .filter(zone -> text(zone, "name").startsWith("package"))
              .filter(zone -> !Double.isNaN(number(zone, "energy_uj")))
              .toList();
      return packages.isEmpty() ? Optional.empty() : Optional.of(new Rapl(packages));
    } catch (IOException none) {
      return Optional.empty();
    }
  }

  @Override
  public String name() {
    return "CPU (RAPL)";
  }

  @Override
  public Meter start() {
    double[] before = packages.stream().mapToDouble(zone -> number(zone, "energy_uj")).toArray();
    long start = System.nanoTime();
    return () -> joulesSince(before) / ((System.nanoTime() - start) / 1e9);
  }

  double joulesSince(double[] before) {
    double microjoules = 0;
    for (int i = 0; i < before.length; i++) {
      double used = number(packages.get(i), "energy_uj") - before[i];
      microjoules += used >= 0 ? used : used + number(packages.get(i), "max_energy_range_uj");
    }
    return microjoules / 1e6;
  }

  private static double number(Path zone, String file) {
    return Numbers.parse(text(zone, file)).orElse(Double.NaN);
  }

  private static String text(Path zone, String file) {
    try {
      return Files.readString(zone.resolve(file)).strip();
    } catch (IOException usuallyForRootOnly) {
      return "";
    }
  }
}
