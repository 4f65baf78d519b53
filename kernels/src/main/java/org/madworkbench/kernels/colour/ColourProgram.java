package org.madworkbench.kernels.colour;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.madworkbench.butteraugli.Blurs;
import org.madworkbench.butteraugli.ButteraugliScores;
import org.madworkbench.butteraugli.Line;
import org.madworkbench.butteraugli.LineErrors;
import org.madworkbench.image.Srgb;
import org.madworkbench.kernels.device.DeviceShape;
import org.madworkbench.kernels.device.FittedKernels;
import org.madworkbench.kernels.device.Precision;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.metric.Metric;
import org.madworkbench.metric.Metrics;
import org.madworkbench.ssimulacra2.Ssimulacra2Scores;
import org.madworkbench.tile.Blur;

/** The program of one colour metric. Tables come from the Java metric, so each is stated once. */
record ColourProgram(DeviceShape shape, Metric metric) implements FittedKernels.Recipe {
  @Override
  public ProgramSource source(int threads) {
    ProgramSource source =
        ProgramSource.resource(ColourProgram.class, metric.name() + ".cl")
            .define("REAL", Precision.SINGLE.type)
            .define("LANES", shape.floatLanes())
            .define("THREADS", threads)
            .define("CHUNK", DeviceShape.CHUNK)
            .define("PAD", Strip.PAD)
            .define("PATCH_ROWS", Strip.PATCH_ROWS)
            .define("GROUP_COLUMNS", Strip.GROUP_COLUMNS)
            .define(
                "SRGB_LEVELS",
                literals(
                    IntStream.range(0, 256).mapToDouble(level -> Srgb.toLinear(level / 255.0))))
            // Vector arguments draw notes on the CPU's calling convention, which PoCL prints.
            .option("-w");
    return metric.equals(Metrics.SSIMULACRA2)
        ? withBlur(source, "BLUR", Ssimulacra2Scores.BLUR).define("FOLD", DeviceSsimulacra2.FOLD)
        : withButteraugliTables(source);
  }

  private static ProgramSource withButteraugliTables(ProgramSource source) {
    source = withBlur(source, "ADAPTATION", Blurs.ADAPTATION);
    source = withBlur(source, "LOW", Blurs.LOW);
    source = withBlur(source, "MIDDLE", Blurs.MIDDLE);
    source = withBlur(source, "HIGH", Blurs.HIGH);
    source = withBlur(source, "ACTIVITY", Blurs.ACTIVITY);
    for (LineErrors errors : LineErrors.ALL) {
      source =
          source.define(
              errors.band() + "_LINE_FACTORS",
              literals(DoubleStream.of(errors.gain(), errors.slope())));
    }
    return source
        .define("DENSE_LINES", lines(Line.DENSE))
        .define("SPARSE_LINES", lines(Line.SPARSE))
        .define("LINE_REACH", LineErrors.REACH)
        .define("MASK_REACH", Blurs.MASK_REACH)
        .define("CELL", ButteraugliScores.CELL)
        .define("POWER_UNIT", Precision.SINGLE.literal(DeviceButteraugli.POWER_UNIT));
  }

  private static ProgramSource withBlur(ProgramSource source, String name, Blur blur) {
    float[] taps = blur.taps();
    return source
        .define(name + "_RADIUS", blur.radius())
        .define(
            name + "_TAPS", literals(IntStream.range(0, taps.length).mapToDouble(i -> taps[i])));
  }

  /** Such as {@code LINE(1, ARM(2,0) ARM(4,0)) LINE(...)}. */
  private static String lines(List<Line> lines) {
    StringBuilder text = new StringBuilder();
    for (Line line : lines) {
      text.append("LINE(").append(line.count()).append(',');
      line.arm().forEach(point -> text.append(" ARM(" + point.dx() + "," + point.dy() + ")"));
      text.append(") ");
    }
    return text.toString();
  }

  private static String literals(DoubleStream values) {
    return values.mapToObj(Precision.SINGLE::literal).collect(Collectors.joining(","));
  }
}
