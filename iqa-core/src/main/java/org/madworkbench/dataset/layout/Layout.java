package org.madworkbench.dataset.layout;

import java.util.List;
import java.util.Optional;

/** How one dataset arranges its images and ratings. Add a new one to {@link Datasets}. */
interface Layout {
  /** The dataset and the file that gives it away, for a user whose folder fits no layout. */
  String description();

  /** Every rating of the dataset, or nothing if {@code folder} holds another dataset. */
  Optional<Ratings> read(DatasetFolder folder);

  /** Which way ratings run. The name of the rating column carries this into the score file. */
  enum Scale {
    HIGHER_IS_BETTER("mos"),
    HIGHER_IS_WORSE("dmos");

    final String column;

    Scale(String column) {
      this.column = column;
    }
  }

  /** A whole dataset as its authors published it. */
  record Ratings(String dataset, Scale scale, List<Rated> images) {}

  /**
   * One rated image. The two paths need only be long enough to tell the files apart: each is
   * matched against the ends of the real paths, in any letter case.
   */
  record Rated(String reference, String distorted, String type, String level, String rating) {}
}
