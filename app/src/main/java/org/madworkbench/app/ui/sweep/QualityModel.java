package org.madworkbench.app.ui.sweep;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.app.ui.sweep.CandidateHost.Original;
import org.madworkbench.image.EncodedImage;
import org.madworkbench.sweep.Codec;
import org.madworkbench.sweep.Codecs;
import org.madworkbench.sweep.Encoded;
import org.madworkbench.sweep.Trial;

/** The slider: which codec and quality are chosen, and the file that they give. */
final class QualityModel extends Model {
  private static final int FIRST_QUALITY = 75;

  private final CandidateHost host;
  private final Job job = new Job();

  private Codec codec = Codecs.JPEG;
  private int quality = FIRST_QUALITY;
  private @Nullable Candidate shown;

  /** A search has found nothing smaller than the original, and no control has moved since. */
  private boolean showsOriginal;

  private String shownOf = "";
  private @Nullable String problem;

  QualityModel(CandidateHost host) {
    this.host = host;
    host.onOriginalChange(this::reset);
  }

  Codec codec() {
    return codec;
  }

  int quality() {
    return quality;
  }

  /** The file on show, which trails the slider while a newer one is being encoded. */
  Optional<Candidate> shown() {
    return Optional.ofNullable(shown);
  }

  /** The file of the chosen codec and quality, once it is there. */
  Optional<Candidate> settled() {
    return shown().filter(file -> showsOriginal || file.isFrom(codec, quality));
  }

  /** Why the choice gave no file, if it did not. */
  Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  /** The size of the original's file, if it has one. */
  Optional<Long> originalBytes() {
    return host.original().flatMap(Original::file).map(EncodedImage::bytes);
  }

  boolean losesTransparency() {
    return !showsOriginal
        && host.original().filter(original -> original.encoder().flattens(codec)).isPresent();
  }

  /**
   * Encodes in the background. An encoding at another quality is left to finish and is shown, since
   * interrupting each would freeze the picture for as long as the slider moves.
   */
  void choose(Codec newCodec, int newQuality) {
    if (!newCodec.equals(codec)) {
      job.cancel();
    }
    codec = newCodec;
    quality = newQuality;
    showsOriginal = false;
    problem = null;
    catchUp();
  }

  /** Shows a file that exists already, and moves the slider to it. */
  void show(Trial trial) {
    job.cancel();
    showsOriginal = trial.file().isOriginal();
    if (!showsOriginal) {
      codec = trial.codec();
      quality = codec.takesQuality() ? trial.quality() : quality;
    }
    problem = null;
    host.original().ifPresent(original -> show(original, trial.file()));
  }

  void close() {
    job.cancel();
  }

  private void show(Original original, Encoded file) {
    String name = file.stem(original.stem()) + "." + file.codec().extension();
    shown = new Candidate(name, file);
    shownOf = original.name();
    host.preview(name, file.content());
    catchUp();
  }

  private void catchUp() {
    if (!job.isRunning() && settled().isEmpty()) {
      host.original().ifPresent(original -> encode(original, codec, quality));
    }
    changed();
  }

  private void encode(Original original, Codec usedCodec, int usedQuality) {
    problem = usedCodec.obstacle(original.picture()).orElse(null);
    if (problem != null) {
      return;
    }
    job.start(
        "Encoding",
        progress -> original.encoder().encode(usedCodec, usedQuality),
        file -> show(original, file),
        message -> {
          problem = message;
          changed();
        });
  }

  /** A file of the earlier pixels must not stay on show when the original is saved anew. */
  private void reset() {
    job.cancel();
    boolean reloaded =
        shown != null && host.original().map(Original::name).equals(Optional.of(shownOf));
    shown = null;
    showsOriginal = false;
    problem = null;
    if (reloaded) {
      catchUp();
    } else {
      changed();
    }
  }
}
