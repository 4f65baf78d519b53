package org.madworkbench.kernels.variant;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.ProgramSource;

/** One technique for computing block statistics on a device. */
public final class Variant {
  private final String name;
  private final OptionalDouble publishedMillis;
  final Structure structure;

  Variant(String name, Structure structure) {
    this(name, structure, OptionalDouble.empty());
  }

  Variant(String name, Structure structure, double publishedMillis) {
    this(name, structure, OptionalDouble.of(publishedMillis));
  }

  private Variant(String name, Structure structure, OptionalDouble publishedMillis) {
    this.name = name;
    this.structure = structure;
    this.publishedMillis = publishedMillis;
  }

  public String name() {
    return name;
  }

  /** Two sentences on the technique: the comment that opens its source. */
  public String technique() {
    return ProgramSource.read(Variant.class, file())
        .lines()
        .takeWhile(line -> line.startsWith("//"))
        .map(line -> line.substring(2).strip())
        .collect(joining(" "));
  }

  /** The time that others published for one 512x512 subband on an FPGA at about 200 MHz. */
  public OptionalDouble publishedMillis() {
    return publishedMillis;
  }

  /** Its OpenCL C for reading, followed by the files that it includes. */
  public String listing() {
    return ProgramSource.resource(Variant.class, file()).files().stream()
        .map(file -> "// ---- " + file + " ----\n" + ProgramSource.read(Variant.class, file))
        .collect(joining("\n"));
  }

  /** Exactly what is compiled for this device and these settings. */
  public ProgramSource source(Device device, Settings settings) {
    ProgramSource source =
        ProgramSource.resource(Variant.class, file())
            .define("VARIANT", kernelName())
            .define("LEAST_RELATIVE_SPREAD", Float.toHexString(Batch.LEAST_RELATIVE_SPREAD) + "f")
            .define("LEAST_SPREAD", Float.toHexString(Batch.LEAST_SPREAD) + "f");
    return structure.configure(source, device, settings);
  }

  /** How its kernels would talk to each other on this device, if it is a pipeline. */
  public Optional<Transport> transport(Device device) {
    return structure instanceof Pipeline ? Optional.of(Transport.of(device)) : Optional.empty();
  }

  /** The settings that it has before any tuning. */
  public Settings defaults(Device device) {
    return structure.defaults(device);
  }

  /** The values worth trying for a knob: only the default if the variant does not have it. */
  public List<Integer> choices(Knob knob, Device device) {
    List<Integer> choices =
        knob == Knob.SUBBANDS_PER_LAUNCH
            ? Batch.SIZES.stream().filter(n -> n % structure.subbandsTogether() == 0).toList()
            : structure.choices(knob, device);
    return choices.isEmpty() ? List.of(knob.of(defaults(device))) : choices;
  }

  /** Whether every one of these settings is among its choices. */
  public boolean offers(Settings settings, Device device) {
    return Knob.ALL.stream().allMatch(knob -> choices(knob, device).contains(knob.of(settings)));
  }

  /** Kernels bear the variant's name, so that another variant's binary cannot pass for it. */
  String kernelName() {
    return name.replace('-', '_');
  }

  private String file() {
    return name + ".cl";
  }

  @Override
  public String toString() {
    return name;
  }
}
