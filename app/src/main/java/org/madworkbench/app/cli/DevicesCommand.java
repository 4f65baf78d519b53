package org.madworkbench.app.cli;

import java.util.List;
import org.madworkbench.kernels.runtime.Device;
import org.madworkbench.kernels.runtime.Devices;
import org.madworkbench.kernels.variant.Transport;
import org.madworkbench.table.Row;
import org.madworkbench.table.Table;
import org.madworkbench.table.TableFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code iqa devices}. */
@Command(
    name = "devices",
    header = "List the OpenCL devices.",
    description = "The first column is the number that --device takes. GPUs come first.",
    sortOptions = false)
final class DevicesCommand implements Runnable {
  private static final int KIB = 1 << 10;
  private static final int MIB = 1 << 20;

  private static final List<String> BRIEF =
      List.of("device", "name", "type", "compute_units", "memory_mib", "doubles", "channels");
  private static final List<String> FULL =
      List.of(
          "device",
          "name",
          "type",
          "platform",
          "driver",
          "compute_units",
          "memory_mib",
          "largest_allocation_mib",
          "local_memory_kib",
          "work_group_limit",
          "vector_width",
          "doubles",
          "channels");

  @Mixin FormatOption format;
  @Mixin Terminal terminal;

  @Override
  public void run() {
    List<Row> rows = Devices.all().stream().map(DevicesCommand::row).toList();
    boolean text = format.format() == TableFormat.TEXT;
    if (rows.isEmpty()) {
      terminal.note(
          "No OpenCL device was found, so the java engine does the work: "
              + Devices.advice()
              + ".");
    }
    if (!text || !rows.isEmpty()) {
      format.print(new Table(text && !terminal.verbose() ? BRIEF : FULL, rows));
    }
  }

  private static Row row(Device device) {
    return new Row()
        .put("device", device.index())
        .put("name", device.name())
        .put("type", device.type().label())
        .put("platform", device.platform())
        .put("driver", device.driver())
        .put("compute_units", device.computeUnits())
        .put("memory_mib", device.memoryBytes() / MIB)
        .put("largest_allocation_mib", device.largestAllocationBytes() / MIB)
        .put("local_memory_kib", device.localMemoryBytes() / KIB)
        .put("work_group_limit", device.maxWorkGroupSize())
        .put("vector_width", device.preferredVectorWidth())
        .put("doubles", device.hasDoubles())
        .put("channels", Transport.of(device).label());
  }
}
