package org.madworkbench.app.ui.compare.model;

import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.compare.view.MapPyramid;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.mad.MadMaps;
import org.madworkbench.mad.Subband;
import org.madworkbench.mad.SubbandBrowser;
import org.madworkbench.maps.MapImages;

/** The chosen subband of both images, and small pictures of all twenty, computed on demand. */
public final class SubbandModel extends Model {
  private static final int THUMBNAIL_SIDE = 192;

  /** What is shown of a subband. */
  public enum Statistic {
    MAGNITUDE("Response"),
    STD("Std"),
    SKEWNESS("Skewness"),
    KURTOSIS("Kurtosis");

    private final String label;

    Statistic(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }

    private MapPyramid of(SubbandBrowser browser, Subband subband) {
      return switch (this) {
        case MAGNITUDE -> new MapPyramid(browser.magnitude(subband), 0);
        case STD -> new MapPyramid(browser.view(subband).std(), MadMaps.APPEARANCE_OFFSET);
        case SKEWNESS ->
            new MapPyramid(browser.view(subband).skewness(), MadMaps.APPEARANCE_OFFSET);
        case KURTOSIS ->
            new MapPyramid(browser.view(subband).kurtosis(), MadMaps.APPEARANCE_OFFSET);
      };
    }
  }

  record Maps(MapPyramid reference, Map<Rendition, MapPyramid> distorted) {}

  private record Request(
      Rendition reference, Set<Rendition> distorted, Subband subband, Statistic statistic) {}

  private final Job job = new Job("the subbands");
  private final Map<Subband, BufferedImage> thumbnails = new HashMap<>();
  private final Consumer<String> onError;
  private Subband subband = new Subband(1, 0);
  private Statistic statistic = Statistic.MAGNITUDE;
  private @Nullable Request request;
  private @Nullable Maps maps;

  SubbandModel(Consumer<String> onError) {
    this.onError = onError;
  }

  public Job job() {
    return job;
  }

  public Subband subband() {
    return subband;
  }

  public Statistic statistic() {
    return statistic;
  }

  /** The reference's response, once it has been computed. */
  public Optional<BufferedImage> thumbnail(Subband of) {
    return Optional.ofNullable(thumbnails.get(of));
  }

  public void choose(Subband newSubband, Statistic newStatistic) {
    subband = newSubband;
    statistic = newStatistic;
    if (request != null) {
      compute(new Request(request.reference, request.distorted, subband, statistic));
    }
    changed();
  }

  /** Such as "Kurtosis, scale 2, 45°". */
  public String title() {
    return statistic.label() + ", scale " + (subband.scale() + 1) + ", " + angle(subband);
  }

  public static String angle(Subband subband) {
    return subband.orientation() * 180 / Subband.ORIENTATIONS + "°";
  }

  Optional<Maps> maps() {
    return Optional.ofNullable(maps);
  }

  /** Computes the maps of these images, unless that is done or under way. */
  void follow(Rendition reference, Set<Rendition> distorted) {
    Request next = new Request(reference, distorted, subband, statistic);
    if (!next.equals(request)) {
      compute(next);
    }
  }

  /** Stops, and frees the maps. */
  void rest() {
    request = null;
    maps = null;
    job.cancel();
  }

  private void compute(Request next) {
    if (request == null || !request.reference.equals(next.reference)) {
      thumbnails.clear();
    }
    request = next;
    maps = null;
    List<Subband> missing =
        Subband.ALL.stream().filter(each -> !thumbnails.containsKey(each)).toList();
    job.start("Filtering", progress -> compute(next, missing, progress), done -> {}, onError);
  }

  private boolean compute(Request next, List<Subband> missing, Job.Progress progress) {
    // One browser at a time, and none is kept: each takes 65 bytes a pixel.
    Map<Rendition, MapPyramid> distorted = new HashMap<>();
    for (Rendition image : next.distorted) {
      distorted.put(
          image, next.statistic.of(new SubbandBrowser(image.opaque().luma()), next.subband));
    }
    SubbandBrowser browser = new SubbandBrowser(next.reference.opaque().luma());
    Maps computed = new Maps(next.statistic.of(browser, next.subband), distorted);
    progress.publish(
        () -> {
          maps = computed;
          changed();
        });
    for (Subband each : missing) {
      progress.report("Filtering", each.index(), Subband.ALL.size());
      MapPyramid response = Statistic.MAGNITUDE.of(browser, each);
      BufferedImage small = MapImages.render(response.thumbnail(THUMBNAIL_SIDE), response.scale());
      progress.publish(
          () -> {
            thumbnails.put(each, small);
            changed();
          });
    }
    return true;
  }
}
