package org.madworkbench.app.cli;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.kernels.engine.Engines;
import org.madworkbench.mad.MadEngine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The mixin for {@code --engine}, {@code --device}, {@code --variant} and {@code --threads}. */
public final class EngineOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      order = 200,
      description = "What computes MAD: auto (default), java, hybrid or opencl.")
  EngineKind engine = EngineKind.AUTO;

  @Option(
      names = "--device",
      paramLabel = "N",
      order = 201,
      description = "The OpenCL device, numbered as 'iqa devices' lists them.")
  @Nullable Integer device;

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      order = 202,
      description = "The hybrid engine's block-statistics kernel, such as tiled.")
  @Nullable String variant;

  @Option(
      names = "--threads",
      paramLabel = "N",
      order = 203,
      description = "How many Java threads to use (default: one per core).")
  int threads = Runtime.getRuntime().availableProcessors();

  public int threads() {
    if (threads < 1) {
      throw new ParameterException(command.commandLine(), "--threads must be at least 1");
    }
    return threads;
  }

  public EngineRequest request() {
    if (device != null && device < 0) {
      throw new ParameterException(command.commandLine(), "--device cannot be negative");
    }
    return new EngineRequest(
        engine,
        device == null ? OptionalInt.empty() : OptionalInt.of(device),
        Optional.ofNullable(variant),
        threads());
  }

  /** Opens the chosen engine, for the caller to close. */
  public MadEngine open() {
    try {
      return Engines.open(request());
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
  }
}
