package org.madworkbench.app.ui.dataset.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.madworkbench.app.ui.compare.view.PicturePyramid;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.image.Pictures;
import org.madworkbench.image.Rgb;
import org.madworkbench.parallel.Workers;

/** The pair that is selected in the table, and its two images. */
public final class SelectedPair extends Model {

  private final Job reading = new Job();
  private final DatasetSession session;
  private final Rgb background;
  private Optional<PairRow> row = Optional.empty();
  private List<PicturePyramid> images = List.of();
  private String problem = "";

  public SelectedPair(DatasetSession session, Rgb background) {
    this.session = session;
    this.background = background;
  }

  public Optional<PairRow> row() {
    return row;
  }

  /** The reference and the distorted image, or none while they are read or if they cannot be. */
  public List<PicturePyramid> images() {
    return images;
  }

  /** Why there are no images, or empty. */
  public String problem() {
    return problem;
  }

  /** The images are read only for another pair, and not for newer cells of the same one. */
  public void set(Optional<PairRow> selected) {
    boolean samePair = selected.map(PairRow::index).equals(row.map(PairRow::index));
    row = selected;
    if (samePair) {
      changed();
    } else {
      readImages();
    }
  }

  public void readImages() {
    reading.cancel();
    show(List.of(), "");
    row.ifPresent(
        pair ->
            session
                .content()
                .ifPresent(
                    open ->
                        reading.start(
                            "Reading the images",
                            progress -> read(open.rows().files(pair)),
                            read -> show(read, ""),
                            failure -> show(List.of(), failure))));
  }

  private List<PicturePyramid> read(List<Path> files) {
    PicturePyramid[] pair = new PicturePyramid[files.size()];
    new Workers()
        .forEach(
            pair.length,
            side ->
                pair[side] = new PicturePyramid(Pictures.read(files.get(side)).over(background)));
    return List.of(pair);
  }

  private void show(List<PicturePyramid> read, String failure) {
    images = read;
    problem = failure;
    changed();
  }
}
