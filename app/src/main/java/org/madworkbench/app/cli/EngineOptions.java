package org.madworkbench.app.cli;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.compile.BackgroundCompiler;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.kernels.engine.Engines;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.ForwardingEngine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The mixin for {@code --engine}, {@code --device}, {@code --variant} and {@code --threads}. */
final class EngineOptions {
  @Spec(Spec.Target.MIXEE)
  CommandSpec command;

  @Option(
      names = "--engine",
      paramLabel = "ENGINE",
      order = 200,
      description = "What computes the scores: auto (default), java, vector, hybrid or opencl.")
  @Nullable EngineKind engine;

  @Mixin DeviceOption device;

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      order = 202,
      description = "The hybrid engine's block-statistics kernel, such as tiled.")
  @Nullable String variant;

  @Mixin ThreadsOption threads;

  int threads() {
    return threads.count();
  }

  /** Whether the user said anything about the engine. */
  boolean isNamed() {
    return engine != null || device.index().isPresent() || variant != null;
  }

  EngineRequest request() {
    return new EngineRequest(
        Objects.requireNonNullElse(engine, EngineKind.AUTO),
        device.index(),
        Optional.ofNullable(variant),
        threads());
  }

  /** Opens the chosen engine, for the caller to close. */
  MadEngine open() {
    try {
      MadEngine opened = Engines.open(request());
      return new ForwardingEngine(opened) {
        @Override
        public void close() {
          super.close();
          if (Engines.missedADevice(opened)) {
            BackgroundCompiler.standard().startIfDue();
          }
        }
      };
    } catch (IllegalArgumentException e) {
      throw new ParameterException(command.commandLine(), e.getMessage(), e);
    }
  }
}
