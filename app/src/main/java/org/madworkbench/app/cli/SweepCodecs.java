package org.madworkbench.app.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.CommandCodec;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The mixin for the options that say what {@code iqa sweep} encodes with. */
final class SweepCodecs {
  @Option(
      names = "--codec",
      paramLabel = "LIST",
      order = 1,
      description =
          "Some of jpeg, webp, png, avif (needs avifenc) and jxl (needs cjxl), separated by commas, or all that are installed (default: jpeg,webp, and with a target png too).")
  @Nullable String codecList;

  @Option(
      names = "--encoder",
      paramLabel = "NAME.EXT=COMMAND",
      order = 2,
      description =
          "An encoder of your own, in place of the default codecs. In its command, {input} is a PNG file, {output} the file to write and {quality} the quality. May be repeated.")
  List<String> encoders = new ArrayList<>();

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      order = 3,
      description =
          "How long your encoder may take for a file (default: 120, and 60 more for each megapixel).")
  @Nullable Integer timeLimit;

  @Option(
      names = "--quality",
      paramLabel = "LIST",
      order = 4,
      description =
          "The qualities to encode at, separated by commas (default: 10,20,...,90,95,100). A target then chooses among these alone.")
  @Nullable String qualityList;

  @Mixin Terminal terminal;

  /**
   * The codecs that the user named, which must therefore work.
   *
   * @param base the name of one that must be among them, if it is built in
   */
  Optional<List<Codec>> named(Optional<String> base) {
    List<Codec> own = ownEncoders();
    Optional<List<Codec>> builtIn = Searches.namedCodecs(codecList, terminal);
    Optional<Codec> builtInBase =
        base.filter(name -> codecList == null)
            .flatMap(
                name -> Codecs.ALL.stream().filter(codec -> codec.name().equals(name)).findFirst());
    if (own.isEmpty() && builtIn.isEmpty()) {
      return builtInBase
          .filter(codec -> !Codecs.FOR_THE_WEB.contains(codec))
          .map(codec -> Stream.concat(Stream.of(codec), defaults(false).stream()).toList());
    }
    List<Codec> codecs =
        new ArrayList<>(
            builtIn.orElse(
                Searches.meansAll(codecList)
                    ? defaults(false).stream()
                        .filter(codec -> codec.missingProgram().isEmpty())
                        .toList()
                    : List.of()));
    codecs.addAll(own);
    builtInBase
        .filter(codec -> own.stream().map(Codec::name).noneMatch(codec.name()::equals))
        .ifPresent(codec -> codecs.add(0, codec));
    Set<String> names = new HashSet<>();
    for (Codec codec : codecs) {
      if (!names.add(codec.name())) {
        throw terminal.usageError("--encoder: two codecs are called " + codec.name());
      }
    }
    return Optional.of(codecs);
  }

  /** Without named ones; each is left out for an image that it does not suit. */
  List<Codec> defaults(boolean withLossless) {
    return (Searches.meansAll(codecList) ? Codecs.ALL : Codecs.FOR_THE_WEB)
        .stream().filter(codec -> withLossless || codec.takesQuality()).toList();
  }

  private List<Codec> ownEncoders() {
    if (timeLimit != null && timeLimit < 1) {
      throw terminal.usageError("--time-limit: give at least 1 second");
    }
    try {
      return encoders.stream()
          .map(CommandCodec::parse)
          .<Codec>map(
              codec ->
                  timeLimit == null ? codec : codec.withTimeLimit(Duration.ofSeconds(timeLimit)))
          .toList();
    } catch (IllegalArgumentException e) {
      throw terminal.usageError("--encoder: " + e.getMessage());
    }
  }

  /** The qualities that the user listed. One's own encoders may have any scale. */
  Optional<List<Integer>> qualities(List<Codec> codecs) {
    if (qualityList == null) {
      return Optional.empty();
    }
    boolean anyScale = codecs.stream().allMatch(CommandCodec.class::isInstance);
    SortedSet<Integer> qualities = new TreeSet<>();
    for (String word : qualityList.split(",", -1)) {
      int quality = word.strip().matches("\\d{1,9}") ? Integer.parseInt(word.strip()) : -1;
      if (quality < 0
          || (!anyScale && (quality < Codec.LOWEST_QUALITY || quality > Codec.HIGHEST_QUALITY))) {
        throw terminal.usageError(
            "--quality: '" + word + "' is not a whole number" + (anyScale ? "" : " from 1 to 100"));
      }
      qualities.add(quality);
    }
    return Optional.of(List.copyOf(qualities));
  }
}
