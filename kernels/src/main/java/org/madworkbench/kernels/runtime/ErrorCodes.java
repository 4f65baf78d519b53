package org.madworkbench.kernels.runtime;

import java.util.function.Supplier;
import org.jocl.CL;
import org.jocl.CLException;

/** Puts OpenCL's error codes into words. */
final class ErrorCodes {
  private ErrorCodes() {}

  /** Makes a call; {@code action} completes "could not …". */
  static <T> T attempt(Device device, String action, Supplier<T> call) {
    try {
      return call.get();
    } catch (CLException e) {
      throw of(device, action, e);
    }
  }

  static DeviceException of(Device device, String action, CLException cause) {
    String message = device.name() + " could not " + action + ": " + why(cause);
    return switch (cause.getStatus()) {
      case CL.CL_MEM_OBJECT_ALLOCATION_FAILURE,
          CL.CL_OUT_OF_HOST_MEMORY,
          CL.CL_INVALID_BUFFER_SIZE ->
          new TooLargeException(message, cause);
      default -> new DeviceException(message, cause);
    };
  }

  static String why(CLException cause) {
    String code = CL.stringFor_errorCode(cause.getStatus());
    String meaning =
        switch (cause.getStatus()) {
          case CL.CL_MEM_OBJECT_ALLOCATION_FAILURE -> "it is out of memory";
          case CL.CL_OUT_OF_HOST_MEMORY -> "the host is out of memory";
          case CL.CL_OUT_OF_RESOURCES -> "it ran out of resources or was lost";
          case CL.CL_DEVICE_NOT_AVAILABLE -> "it is in use or switched off";
          case CL.CL_COMPILER_NOT_AVAILABLE -> "it has no compiler and needs a precompiled program";
          case CL.CL_INVALID_BINARY -> "the program was not compiled for this device";
          case CL.CL_INVALID_KERNEL_NAME -> "the program has no such kernel";
          case CL.CL_INVALID_BUFFER_SIZE -> "it does not allow that size";
          case CL.CL_INVALID_WORK_GROUP_SIZE, CL.CL_INVALID_WORK_ITEM_SIZE ->
              "it does not allow that work-group size";
          case CL.CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST -> "an earlier command failed";
          default -> "the driver reported an error";
        };
    return meaning + " (" + code + ")";
  }
}
