package org.madworkbench.app.cli;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.madworkbench.io.InputException;
import org.madworkbench.kernels.lab.Workload;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.kernels.variant.Variants;
import org.madworkbench.mad.CellGrid;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that {@code bench} and {@code tune} share. */
final class LabOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      split = ",",
      order = 10,
      description = "Use a made-up pair of this size; or several, separated by commas.")
  List<String> sizes = List.of();

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      split = ",",
      order = 11,
      completionCandidates = Names.class,
      description = "Block-statistics kernels: all, or some of ${COMPLETION-CANDIDATES}.")
  List<String> variants = List.of();

  @Mixin DeviceOption device;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      order = 204,
      description = "How long to repeat each measurement for.")
  @Nullable Double seconds;

  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Variants.names().iterator();
    }
  }

  List<CellGrid> sizes() {
    try {
      return sizes.stream().map(Workload::parseSize).toList();
    } catch (InputException e) {
      throw usage("--size: " + e.getMessage());
    }
  }

  /** Empty if the option was not given. */
  List<Variant> variants() {
    try {
      return variants.stream()
          .map(String::strip)
          .flatMap(
              name ->
                  (name.equalsIgnoreCase("all") ? Variants.all() : List.of(Variants.named(name)))
                      .stream())
          .distinct()
          .toList();
    } catch (IllegalArgumentException e) {
      throw usage(String.valueOf(e.getMessage()));
    }
  }

  List<Variant> variantsOrStandard() {
    return variants.isEmpty() ? List.of(Variants.standard()) : variants();
  }

  OptionalInt deviceIndex() {
    return device.index();
  }

  Device device() {
    return Devices.select(deviceIndex());
  }

  Duration budget(Duration otherwise) {
    if (seconds != null && !(seconds > 0 && seconds <= 3600)) {
      throw usage("--seconds must be more than 0 and at most 3600");
    }
    return Optional.ofNullable(seconds)
        .map(s -> Duration.ofNanos((long) (s * 1e9)))
        .orElse(otherwise);
  }

  private ParameterException usage(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
