package org.madworkbench.kernels.runtime;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jocl.CL;
import org.jocl.CLException;
import org.jocl.cl_device_id;
import org.jocl.cl_platform_id;

/** The machine's OpenCL devices. Nothing native is loaded until one of these methods is called. */
public final class Devices {
  private static final String INSTALL_ADVICE =
      "install your graphics card's OpenCL driver, or PoCL to use the CPU"
          + " (Debian and Ubuntu: apt install pocl-opencl-icd)";

  /** JOCL's {@code CL_DEVICE_TYPE_ALL} has 64 bits set, not 32, and Mesa's rusticl refuses that. */
  private static final long ALL_TYPES = 0xFFFFFFFFL;

  private Devices() {}

  private record Found(List<Device> devices, Optional<String> obstacle) {
    static final Found HERE = search();
  }

  /** Every device, the strongest GPU first. Empty where there is no OpenCL library or platform. */
  public static List<Device> all() {
    return Found.HERE.devices;
  }

  /** What kept this process from looking for devices, if anything. No driver would cure that. */
  public static Optional<String> obstacle() {
    return Found.HERE.obstacle;
  }

  /** What to tell a user who has no device. */
  public static String advice() {
    return obstacle().orElse(INSTALL_ADVICE);
  }

  /** The device that {@code iqa devices} lists under this number, counting from 0. */
  public static Device get(int index) {
    List<Device> devices = all();
    if (devices.isEmpty()) {
      throw new DeviceException("no OpenCL device was found: " + advice());
    }
    if (index < 0 || index >= devices.size()) {
      throw new DeviceException(
          "there is no OpenCL device "
              + index
              + ": this machine has "
              + String.join(", ", devices.stream().map(Device::toString).toList())
              + "; for another, install its OpenCL driver");
    }
    return devices.get(index);
  }

  /** The device asked for, or else the first. */
  public static Device select(OptionalInt index) {
    return get(index.orElse(0));
  }

  private static Found search() {
    try {
      return new Found(Bindings.load() ? discover() : List.of(), Optional.empty());
    } catch (DeviceException e) {
      return new Found(List.of(), Optional.ofNullable(e.getMessage()));
    }
  }

  private static List<Device> discover() {
    List<Device> found = new ArrayList<>();
    try {
      int[] count = new int[1];
      CL.clGetPlatformIDs(0, null, count);
      cl_platform_id[] platforms = new cl_platform_id[count[0]];
      CL.clGetPlatformIDs(platforms.length, platforms, null);
      for (cl_platform_id platform : platforms) {
        found.addAll(devicesOf(platform));
      }
    } catch (CLException | UnsupportedOperationException noPlatform) {
      return List.of();
    }
    // The loader lists platforms in directory order, and a device's number should not depend on it.
    found.sort(
        Comparator.comparing((Device device) -> device.standing, Standing.BEST_FIRST)
            .thenComparing(Device::platform));
    for (int i = 0; i < found.size(); i++) {
      found.get(i).number(i);
    }
    return List.copyOf(found);
  }

  private static List<Device> devicesOf(cl_platform_id platform) {
    try {
      int[] count = new int[1];
      CL.clGetDeviceIDs(platform, ALL_TYPES, 0, null, count);
      cl_device_id[] ids = new cl_device_id[count[0]];
      CL.clGetDeviceIDs(platform, ALL_TYPES, ids.length, ids, null);
      List<Device> devices = new ArrayList<>();
      for (cl_device_id id : ids) {
        devices.add(new Device(platform, id));
      }
      return devices;
    } catch (CLException driverWithoutHardware) {
      return List.of();
    }
  }
}
