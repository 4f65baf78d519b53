package org.madworkbench.kernels.variant;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.mad.CellGrid;

/** One technique for computing block statistics on a device: built in, or a user's own. */
public final class Variant {
  /** The files that many variants include, and that an edit therefore leaves as includes. */
  public static final List<String> SHARED_FILES = List.of("moments.cl", "channels.cl");

  private final String name;
  private final OptionalDouble publishedMillis;
  private final Optional<OwnSource> own;
  private final Variant original;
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
    own = Optional.empty();
    original = this;
  }

  private Variant(String name, OwnSource source) {
    this.name = name;
    original = source.original();
    structure = original.structure;
    publishedMillis = OptionalDouble.empty();
    own = Optional.of(source);
  }

  /**
   * A user's variant. Nothing vouches for its kernel, which may hang or crash the process that runs
   * it.
   */
  public static Variant own(String fileName, String text) {
    return new Variant(fileName, new OwnSource(text));
  }

  /** One of {@link #SHARED_FILES}. */
  public static String sharedText(String file) {
    return ProgramSource.read(Variant.class, file);
  }

  /** A user's variant bears the name of its file. */
  public String name() {
    return name;
  }

  public boolean isOwn() {
    return own.isPresent();
  }

  /** The built-in variant whose launch and settings it has: itself, unless it is a user's. */
  public Variant original() {
    return original;
  }

  /** A few sentences on the technique: the comment that opens its source. */
  public String technique() {
    return text()
        .lines()
        .filter(line -> !OwnSource.isLaunchLine(line))
        .takeWhile(line -> line.startsWith("//"))
        .map(line -> line.substring(2).strip())
        .collect(joining(" "));
  }

  /** The time that others published for one 512x512 subband on an FPGA at about 200 MHz. */
  public OptionalDouble publishedMillis() {
    return publishedMillis;
  }

  /** Its OpenCL C in one piece, from which {@link #own} makes a variant that does the same. */
  public String text() {
    return own.map(OwnSource::text)
        .orElseGet(
            () ->
                OwnSource.launchLine(this)
                    + ProgramSource.inlined(Variant.class, file(), SHARED_FILES));
  }

  /** Exactly what is compiled for this device and these settings. */
  public ProgramSource source(Device device, Settings settings) {
    ProgramSource source =
        own.map(written -> ProgramSource.of(Variant.class, name, written.forCompiler()))
            .orElseGet(() -> ProgramSource.resource(Variant.class, file()))
            .define("VARIANT", kernelName())
            .define("LEAST_RELATIVE_SPREAD", Float.toHexString(Batch.LEAST_RELATIVE_SPREAD) + "f")
            .define("LEAST_SPREAD", Float.toHexString(Batch.LEAST_SPREAD) + "f");
    return structure.configure(source, device, settings);
  }

  /** What one block costs it. Nobody has counted that for a user's variant. */
  public Optional<BlockWork> work(Device device, Settings settings, CellGrid grid) {
    if (isOwn()) {
      return Optional.empty();
    }
    BlockWork work = structure.work(device, settings, grid);
    boolean sumsRows =
        ProgramSource.resource(Variant.class, file()).files().contains("row-sums.cl");
    return Optional.of(sumsRows ? work.withRowSums() : work);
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
    return own.filter(written -> !(structure instanceof Pipeline))
        .flatMap(OwnSource::kernelName)
        .orElse(original.name.replace('-', '_'));
  }

  /** What a compiler's messages call its source. */
  public String file() {
    return isOwn() ? name : name + ".cl";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Variant that && name.equals(that.name) && own.equals(that.own);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return name;
  }
}
