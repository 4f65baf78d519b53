package org.madworkbench.kernels.lab;

import java.util.Optional;
import org.madworkbench.mad.CellGrid;
import org.madworkbench.table.Cell;
import org.madworkbench.table.Row;

/** The columns that the experiments' rows share. */
final class Rows {
  private Rows() {}

  static Row of(String measure, String engine, String device, String variant) {
    return new Row()
        .put("measure", measure)
        .put("engine", engine)
        .put("device", device)
        .put("variant", variant)
        .put("width", Cell.EMPTY)
        .put("height", Cell.EMPTY);
  }

  static Row of(String measure, String engine, String device, String variant, CellGrid grid) {
    return of(measure, engine, device, variant)
        .put("width", grid.width())
        .put("height", grid.height());
  }

  /** What has no time was not verified. */
  static Row timing(Optional<Timing> timing) {
    return new Row()
        .put("verified", timing.isPresent())
        .put("median_ms", timing.map(Timing::median).orElse(Double.NaN))
        .put("spread_ms", timing.filter(t -> t.runs() > 1).map(Timing::spread).orElse(Double.NaN))
        .put("runs", timing.map(Timing::runs).orElse(0));
  }

  static Row parts(Optional<SubbandTime> time) {
    return new Row()
        .put("upload_ms", time.map(SubbandTime::upload).orElse(Double.NaN))
        .put("kernel_ms", time.map(SubbandTime::kernel).orElse(Double.NaN))
        .put("download_ms", time.map(SubbandTime::download).orElse(Double.NaN))
        .put("rest_ms", time.map(SubbandTime::rest).orElse(Double.NaN));
  }
}
