package org.madworkbench.kernels.lab;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.kernels.engine.Engines;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.variant.Variant;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.table.Row;

/** An engine in an experiment, with its device and variant where it has them. */
public record Contender(
    EngineKind kind, Optional<Device> device, Optional<Variant> variant, int threads) {

  /**
   * {@code java} and {@code vector}, then on each device {@code hybrid} with each variant, and
   * {@code opencl}.
   */
  public static List<Contender> lineUp(List<Device> devices, List<Variant> variants, int threads) {
    List<Contender> all = new ArrayList<>();
    all.add(new Contender(EngineKind.JAVA, Optional.empty(), Optional.empty(), threads));
    all.add(new Contender(EngineKind.VECTOR, Optional.empty(), Optional.empty(), threads));
    for (Device device : devices) {
      for (Variant variant : variants) {
        all.add(
            new Contender(EngineKind.HYBRID, Optional.of(device), Optional.of(variant), threads));
      }
      all.add(new Contender(EngineKind.OPENCL, Optional.of(device), Optional.empty(), threads));
    }
    return List.copyOf(all);
  }

  /** As in {@code hybrid (tiled) on device 0}. */
  public String label() {
    return kind
        + variant.map(chosen -> " (" + chosen + ")").orElse("")
        + device.map(chosen -> " on device " + chosen.index()).orElse("");
  }

  MadEngine open() {
    OptionalInt index = device.stream().mapToInt(Device::index).findFirst();
    return Engines.open(new EngineRequest(kind, index, variant.map(Variant::name), threads));
  }

  Row row(String measure, CellGrid grid) {
    return Rows.of(
        measure,
        kind.toString(),
        device.map(Device::name).orElse(""),
        variant.map(Variant::name).orElse(""),
        grid);
  }
}
