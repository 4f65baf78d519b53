package org.madworkbench.kernels.runtime;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import org.jocl.CL;
import org.madworkbench.io.NativeLibraries;
import org.madworkbench.io.OutputException;

/** Loads JNA and JOCL, and tells their failures from a machine that has no OpenCL. */
final class Bindings {
  /** How JOCL says that its own library loaded, and the system's did not. */
  private static final String NO_OPENCL = "Could not initialize native OpenCL library";

  private Bindings() {}

  /**
   * Returns whether the machine has an OpenCL library.
   *
   * @throws DeviceException if a binding cannot be loaded
   */
  static boolean load() {
    try {
      NativeLibraries.requireRoomFor("the OpenCL bindings");
      if (!mayHaveOpenCl()) {
        return false;
      }
      SignalGuard.beforeLoading();
      if (!Platform.isWindows()) {
        // Otherwise JOCL loads whatever has its library's name in the shared temporary folder, even
        // a half-written file or another user's. Windows could not delete these copies at exit.
        System.setProperty("uniqueLibraryNames", "true");
      }
      CL.setExceptionsEnabled(true);
      return true;
    } catch (OutputException e) {
      throw new DeviceException(String.valueOf(e.getMessage()), e);
    } catch (LinkageError e) {
      String cause = e.toString().lines().findFirst().orElseThrow();
      if (cause.contains(NO_OPENCL)) {
        return false;
      }
      throw new DeviceException("cannot load the OpenCL bindings, JOCL and JNA: " + cause, e);
    }
  }

  /** Asked before JOCL tries, since it reports a missing library on standard output. */
  private static boolean mayHaveOpenCl() {
    if (Platform.isWindows()) {
      Function load = Function.getFunction("kernel32", "LoadLibraryA", Function.ALT_CONVENTION);
      return load.invokePointer(new Object[] {"OpenCL.dll"}) != null;
    }
    // macOS always has its OpenCL framework.
    return !Platform.isLinux() || canLoad("libOpenCL.so.1") || canLoad("libOpenCL.so");
  }

  private static boolean canLoad(String library) {
    int lazily = 1;
    Function dlopen = NativeLibrary.getProcess().getFunction("dlopen");
    return dlopen.invokePointer(new Object[] {library, lazily}) != null;
  }
}
