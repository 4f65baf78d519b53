package org.madworkbench.kernels.runtime;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_device_id;
import org.jocl.cl_program;

/** A compiled program. Its kernels outlive it, and are closed on their own. */
public final class Program extends Resource {
  private final cl_program id;
  private String log = "";
  private boolean fromCache;
  private Duration buildTime = Duration.ZERO;

  private Program(Context context, cl_program id) {
    super(context);
    this.id = id;
  }

  static Program build(Context context, ProgramSource source, ProgramCache cache) {
    long start = System.nanoTime();
    Program program =
        loadCached(context, source, cache).orElseGet(() -> compile(context, source, cache));
    program.buildTime = Duration.ofNanos(System.nanoTime() - start);
    return program;
  }

  private static Optional<Program> loadCached(
      Context context, ProgramSource source, ProgramCache cache) {
    try {
      return cache
          .read(context.device(), source)
          .map(
              entry -> {
                Program program = load(context, source.name(), entry.binary(), source.options());
                program.log = entry.log();
                program.fromCache = true;
                return program;
              });
    } catch (DeviceException driverRefusedItsOwnBinary) {
      return Optional.empty();
    }
  }

  private static Program compile(Context context, ProgramSource source, ProgramCache cache) {
    String[] text = {source.text()};
    Program program =
        create(
            context, source, () -> CL.clCreateProgramWithSource(context.id(), 1, text, null, null));
    program
        .binary()
        .ifPresent(
            binary ->
                cache.write(context.device(), source, new ProgramCache.Entry(binary, program.log)));
    return program;
  }

  static Program load(Context context, String name, byte[] binary, String options) {
    cl_device_id[] devices = {context.device().id};
    long[] sizes = {binary.length};
    byte[][] binaries = {binary};
    return create(
        context,
        new ProgramSource(name, "", options),
        () -> CL.clCreateProgramWithBinary(context.id(), 1, devices, sizes, binaries, null, null));
  }

  private static Program create(
      Context context, ProgramSource source, Supplier<cl_program> creation) {
    String name = source.name();
    long start = System.nanoTime();
    Device device = context.device();
    Program program = new Program(context, ErrorCodes.attempt(device, "load " + name, creation));
    try {
      cl_device_id[] devices = {device.id};
      SignalGuard.during(
          () -> CL.clBuildProgram(program.id, 1, devices, source.options(), null, null));
    } catch (CLException e) {
      String log = source.withWrittenPlaces(program.readLog());
      program.close();
      String cause =
          log.lines().filter(line -> line.contains("error")).findFirst().orElse(ErrorCodes.why(e));
      throw new BuildException(device.name() + " could not build " + name + ": " + cause, log, e);
    }
    program.log = source.withWrittenPlaces(program.readLog());
    program.buildTime = Duration.ofNanos(System.nanoTime() - start);
    return program;
  }

  private String readLog() {
    cl_device_id device = context.device().id;
    Info text = (n, v, s) -> CL.clGetProgramBuildInfo(id, device, CL.CL_PROGRAM_BUILD_LOG, n, v, s);
    try {
      return text.text();
    } catch (CLException none) {
      return "";
    }
  }

  /** What {@link Context#load} takes, if the driver gives it out. */
  public Optional<byte[]> binary() {
    requireOpen();
    try {
      Info size = (n, v, s) -> CL.clGetProgramInfo(id, CL.CL_PROGRAM_BINARY_SIZES, n, v, s);
      byte[] binary = new byte[SignalGuard.during(size::number).intValue()];
      if (binary.length == 0) {
        return Optional.empty();
      }
      Pointer targets = Pointer.to(Pointer.to(binary));
      CL.clGetProgramInfo(id, CL.CL_PROGRAM_BINARIES, Sizeof.POINTER, targets, null);
      return Optional.of(binary);
    } catch (CLException none) {
      return Optional.empty();
    }
  }

  /** A new instance of a kernel, with arguments of its own. */
  public Kernel kernel(String name) {
    requireOpen();
    return context.own(
        ErrorCodes.attempt(
            context.device(),
            "create kernel " + name,
            () -> new Kernel(context, CL.clCreateKernel(id, name, null), name)));
  }

  /** What the compiler said when it compiled the source. */
  public String log() {
    return log;
  }

  public boolean fromCache() {
    return fromCache;
  }

  /** How long compiling or loading took. */
  public Duration buildTime() {
    return buildTime;
  }

  @Override
  void release() {
    CL.clReleaseProgram(id);
  }
}
