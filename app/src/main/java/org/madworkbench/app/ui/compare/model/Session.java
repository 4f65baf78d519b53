package org.madworkbench.app.ui.compare.model;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.app.ui.kit.Model;
import org.madworkbench.app.ui.kit.SharedEngines;
import org.madworkbench.image.Rgb;
import org.madworkbench.kernels.engine.EngineKind;
import org.madworkbench.kernels.engine.EngineRequest;
import org.madworkbench.mad.MadEngine;
import org.madworkbench.metric.Metrics;
import org.madworkbench.score.Score;
import org.madworkbench.score.ScoreRow;
import org.madworkbench.table.Table;

/**
 * One reference, its distorted images and the work that they still need. Use it on the event
 * thread. It reads and scores one image at a time in the background, the selected one first.
 */
public final class Session extends Model implements AutoCloseable {
  /** Up to this size a pair is scored so soon that showing it bit by bit would only flash. */
  private static final long INSTANT_PIXELS = 300_000;

  /** Up to this size a pair that is under way is finished before a newer preview starts. */
  private static final long QUICK_PIXELS = 1_000_000;

  private final Job job = new Job("the scoring in Compare");
  private final FileWatcher watcher = new FileWatcher(this::fileChanged);
  private final EntryList entries;
  private final Optional<Rgb> background;
  private final List<Timing> timings = new ArrayList<>();
  private final Function<EngineRequest, MadEngine> engines;
  private final Analyst analyst;
  private final UnsavedWork unsaved = new UnsavedWork();

  private EngineRequest engine = EngineRequest.of(EngineKind.AUTO);
  private @Nullable Original original;
  private @Nullable Opening opening;

  private @Nullable Entry running;
  private @Nullable String problem;
  private boolean timeNextPair;

  /** A reference that is being read, and the list that it will have. */
  private record Opening(Source reference, List<Entry> entries) {}

  /** Transparent pixels are seen over {@code background} or, if absent, as a scorer decides. */
  public Session(SharedEngines engines, Optional<Rgb> background) {
    this(engines::open, VisualsBudget.ofThisHeap(), background);
  }

  Session(
      Function<EngineRequest, MadEngine> engines, VisualsBudget budget, Optional<Rgb> background) {
    this.engines = engines;
    analyst = new Analyst(engines, background);
    entries = new EntryList(budget);
    this.background = background;
    job.onCancel(this::cancelled);
  }

  /** For showing progress and for cancelling. */
  public Job job() {
    return job;
  }

  public Optional<Original> original() {
    return Optional.ofNullable(original);
  }

  /** Whether there is no reference, and none is being read. */
  public boolean isEmpty() {
    return original == null && opening == null;
  }

  public List<Entry> entries() {
    return entries.all();
  }

  public Optional<Entry> selected() {
    return entries.selected();
  }

  /** The selected entry and any that are selected with it, for the grid. */
  public List<Entry> marked() {
    return entries.picks().marked();
  }

  /** The entry that takes the reference's place on the left. Scores stay against the reference. */
  public Optional<Entry> pinned() {
    return entries.picks().pinned();
  }

  /** The entries that the canvas shows beside its left side. */
  List<Entry> compared() {
    return entries.compared();
  }

  public UnsavedWork unsaved() {
    return unsaved;
  }

  /** A failure that belongs to no entry. It stands until the next reference or engine. */
  public Optional<String> problem() {
    return Optional.ofNullable(problem);
  }

  public EngineRequest engine() {
    return engine;
  }

  /** Opens, on any thread, the engine that is chosen now. */
  public Supplier<MadEngine> engineOpener() {
    EngineRequest request = engine;
    return () -> engines.apply(request);
  }

  public Optional<Rgb> background() {
    return background;
  }

  /** A whole pair's time for each engine that was tried on this reference, oldest first. */
  public List<Timing> timings() {
    return List.copyOf(timings);
  }

  /** The open files, the reference first if it is one. */
  public List<Path> files() {
    return Stream.concat(
            original().map(Original::source).stream(), entries().stream().map(Entry::source))
        .flatMap(s -> s instanceof Source.OnDisk onDisk ? Stream.of(onDisk.file()) : Stream.empty())
        .toList();
  }

  /** The rows that {@code iqa compare --metrics all} would write. */
  public Table scores() {
    String reference = original().map(open -> open.source().location()).orElse("");
    return new Table(
        ScoreRow.columns(Metrics.ALL), entries().stream().map(e -> e.toRow(reference)).toList());
  }

  /**
   * Starts another comparison, and returns true, unless the user holds on to an unsaved candidate.
   * If the reference cannot be read, the present comparison stays.
   */
  public boolean open(Source reference, List<? extends Source> distorted) {
    if (!unsaved.mayDrop(
        kept().filter(each -> !each.equals(reference) && !distorted.contains(each)))) {
      return false;
    }
    List<Entry> fresh = distorted.stream().distinct().map(Entry::new).toList();
    read(new Opening(reference, new ArrayList<>(fresh)));
    return true;
  }

  /** Whether all that is open may go. It asks the user about unsaved candidates. */
  public boolean mayClose() {
    return unsaved.mayDrop(kept());
  }

  /** The reference and all entries but the preview, which was never meant to last. */
  private Stream<Source> kept() {
    return Stream.concat(original().map(Original::source).stream(), kept(entries()));
  }

  private static Stream<Source> kept(List<Entry> among) {
    return among.stream().filter(entry -> !entry.isPreview()).map(Entry::newestSource);
  }

  /** Makes an entry the reference, and the reference an entry. */
  public void swapWithReference(Entry entry) {
    Source reference = original().orElseThrow().source();
    List<Entry> swapped = new ArrayList<>(entries());
    swapped.set(swapped.indexOf(entry), new Entry(reference));
    read(new Opening(entry.source(), swapped));
  }

  /** Reads every image again, and scores it. */
  public void reload() {
    if (opening != null) {
      read(opening);
    } else if (original != null) {
      read(new Opening(original.source(), new ArrayList<>(entries())));
    }
  }

  /** Adds images that are not yet in the list, and selects the first. */
  public void add(List<? extends Source> sources) {
    if (opening == null) {
      entries.add(sources);
      advance();
    } else {
      EntryList.addTo(opening.entries, sources);
    }
  }

  /** Removes these, unless the user holds on to an unsaved candidate among them. */
  public void remove(List<Entry> leaving) {
    if (unsaved.mayDrop(kept(leaving))) {
      leaving.forEach(entries::remove);
      advance();
    }
  }

  /** Selects {@code lead}, and with it as many of the others as a grid holds. */
  public void select(Entry lead, Collection<Entry> others) {
    entries.select(lead, others);
    advance();
  }

  /** Shows an entry on the left. A preview is kept from then on. */
  public void pin(Entry entry) {
    entries.pin(entry);
    advance();
  }

  public void unpin() {
    entries.picks().pin(null);
    advance();
  }

  /** Says how the list is sorted, which decides an entry's neighbours. */
  public void sortBy(Comparator<Entry> order) {
    entries.sortBy(order);
    advance();
  }

  /** Says whether a grid is on show, whose entries all need their pictures. */
  void setGrid(boolean shown) {
    entries.setGrid(shown);
    advance();
  }

  /** Scores this entry, and all others of its size, against a reference scaled to that size. */
  public void scaleReferenceFor(Entry entry) {
    entries.scaleFor(entry);
    advance();
  }

  public void select(Entry entry) {
    entries.select(entry);
    advance();
  }

  /** Shows a candidate in place of the last one. */
  public void preview(Source candidate) {
    if (original == null) {
      return;
    }
    Entry entry = entries.preview(candidate);
    // Were a quick pair restarted for every move of the slider, none would ever finish.
    if (entry == running && original.pixels() > QUICK_PIXELS) {
      running = null;
    }
    select(entry);
  }

  public void keepPreview() {
    entries.keepPreview();
    changed();
  }

  /** Scores the selected image with this engine at once, and times it. Failed images try again. */
  public void useEngine(EngineRequest request) {
    engine = request;
    problem = null;
    timeNextPair = true;
    running = null;
    entries.queueSelectedAndFailed();
    advance();
  }

  /** Back to no images, unless the user holds on to an unsaved candidate. */
  public void clear() {
    if (mayClose()) {
      job.cancelThen(analyst::close);
      show(null, List.of());
    }
  }

  @Override
  public void close() {
    watcher.close();
    job.cancelThen(analyst::close);
  }

  private void read(Opening next) {
    opening = next;
    problem = null;
    running = null;
    job.start(
        "Reading " + next.reference.name(),
        progress ->
            new Original(watcher.readAndWatch(next.reference), background.orElse(Rgb.WHITE)),
        read -> show(read, next.entries),
        message -> {
          opening = null;
          boolean reloading = original != null && original.source().equals(next.reference);
          problem = message + (reloading ? ". The reference is shown as it was." : "");
          advance();
        });
    changed();
  }

  private void show(@Nullable Original reference, List<Entry> list) {
    opening = null;
    original = reference;
    entries.reset(list);
    timings.clear();
    timeNextPair = true;
    watcher.watchOnly(Set.copyOf(files()));
    advance();
  }

  /** Starts the most urgent work, unless it is already running. */
  private void advance() {
    Entry.tellApart(entries());
    entries.followView();
    if (opening == null && original != null) {
      Optional<Entry> next = entries.mostUrgent(running);
      if (next.isEmpty()) {
        job.cancel();
      } else if (next.get() != running) {
        score(original, next.get());
      }
    }
    changed();
  }

  private void score(Original reference, Entry entry) {
    running = entry;
    Source source = entry.newestSource();
    Optional<Source.Content> known = entry.reusableContent();
    EngineRequest request = engine;
    boolean timed = timeNextPair;
    boolean bitByBit =
        entry.hasCurrentScore()
            ? entry.visuals().isEmpty()
            : entry.visuals().isEmpty() || reference.pixels() > INSTANT_PIXELS;
    boolean mayScale = entry.mayScale;
    int left = entries.queued();
    job.start(
        "Scoring " + source.name() + (left > 1 ? " and " + (left - 1) + " more" : ""),
        progress ->
            analyst.analyse(
                new Analyst.Request(
                    reference,
                    known.orElseGet(() -> watcher.readAndWatch(source)),
                    request,
                    timed,
                    mayScale,
                    left),
                pictures ->
                    progress.publish(
                        () -> showEarly(entry, source, bitByBit, () -> entry.decoded(pictures))),
                soFar ->
                    progress.publish(
                        () -> showEarly(entry, source, bitByBit, () -> entry.advanced(soFar)))),
        outcome -> {
          if (outcome instanceof Analyst.Result result) {
            entry.scored(result);
            if (timed && entry.sizes() == Sizes.EQUAL) {
              noteTiming(request, result.score());
            }
          } else if (outcome instanceof Analyst.Unscored unscored
              && source.equals(entry.newestSource())) {
            entry.unscored(unscored);
          }
          entries.keepVisualsOf(entry);
          finished();
        },
        message -> {
          if (entry.hasCurrentScore()) {
            entry.cancel();
            problem = message;
          } else if (source.equals(entry.newestSource())) {
            entry.failed(message);
          }
          finished();
        });
  }

  private void noteTiming(EngineRequest request, Score score) {
    timeNextPair = false;
    score.madResult().ifPresent(mad -> timings.add(Timing.of(request, mad, timings)));
  }

  /** Shows part of a result, unless the entry has moved on to another source. */
  private void showEarly(Entry entry, Source source, boolean wanted, Runnable update) {
    if (wanted && source.equals(entry.newestSource())) {
      update.run();
      entries.keepVisualsOf(entry);
      changed();
    }
  }

  private void finished() {
    running = null;
    advance();
  }

  private void cancelled() {
    opening = null;
    running = null;
    entries().forEach(Entry::cancel);
    changed();
  }

  private void fileChanged(Path file) {
    Source source = new Source.OnDisk(file);
    if (original != null && original.source().equals(source)) {
      reload();
    }
    for (Entry entry : entries()) {
      if (entry.newestSource().equals(source)) {
        entry.replace(source);
        running = entry == running ? null : running;
      }
    }
    advance();
  }
}
