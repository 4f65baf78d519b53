package org.madworkbench.kernels.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.madworkbench.io.FileErrors;
import org.madworkbench.io.InputException;
import org.madworkbench.io.WholeFile;
import org.madworkbench.kernels.runtime.Context;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.DeviceException;
import org.madworkbench.kernels.runtime.Program;
import org.madworkbench.kernels.runtime.ProgramSource;
import org.madworkbench.kernels.variant.Variant;

/** Where a variant's program comes from. */
@FunctionalInterface
public interface Programs {
  /** The device's compiler, behind the disk cache. */
  Programs COMPILED = Context::build;

  Program open(Context context, ProgramSource source);

  /**
   * A file that was compiled from what {@link #emit} wrote, with the variant's default settings.
   */
  static Programs precompiled(Path file) {
    byte[] binary;
    try {
      binary = SealedBinary.open(file, Files.readAllBytes(file));
    } catch (IOException e) {
      throw FileErrors.cannotRead(file, e);
    }
    if (binary.length == 0) {
      throw new InputException(file + ": the file is empty");
    }
    return (context, source) -> context.load(file.toString(), binary, source.options());
  }

  /**
   * Writes {@code NAME.cl}, self-contained and with the default settings for this device, and the
   * driver's {@code NAME.bin} of it where the device has a compiler.
   */
  static void emit(Device device, Variant variant, Path folder, Consumer<String> report) {
    ProgramSource source = variant.source(device, variant.defaults(device));
    Consumer<byte[]> saveSource = saver(folder.resolve(variant + ".cl"), report);
    saveSource.accept(source.text().getBytes(UTF_8));
    try (Context context = device.open()) {
      context
          .build(source)
          .binary()
          .map(SealedBinary::seal)
          .ifPresent(saver(folder.resolve(variant + ".bin"), report));
    } catch (DeviceException e) {
      report.accept("no binary of " + variant + ": " + e.getMessage());
    }
  }

  private static Consumer<byte[]> saver(Path file, Consumer<String> report) {
    return bytes -> {
      WholeFile.write(file, out -> out.write(bytes));
      report.accept("wrote " + file);
    };
  }
}
