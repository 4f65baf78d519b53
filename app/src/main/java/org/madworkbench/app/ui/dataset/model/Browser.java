package org.madworkbench.app.ui.dataset.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.dataset.model.Listing.Order;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.dataset.pairs.PairList;

/**
 * Keeps the listing and the charts in step with a session's rows and the user's choices. Call it on
 * the event thread.
 */
public final class Browser implements AutoCloseable {
  private static final int POLL_MILLIS = 200;

  /** During a run, refreshing may take one part of the time to this many parts of rest. */
  private static final int REST = 4;

  private final Job job = new Job();
  private final Timer poll = new Timer(POLL_MILLIS, event -> followRun());
  private final List<Runnable> listingListeners = new ArrayList<>();
  private final List<Runnable> plotListeners = new ArrayList<>();
  private final DatasetSession session;
  private final Consumer<String> onError;
  private Optional<PairList> pairs = Optional.empty();
  private @Nullable Rows rows;
  private String filter = "";
  private Optional<Order> order = Optional.empty();
  private Optional<Axes> axes = Optional.empty();
  private Listing listing = Listing.EMPTY;
  private Optional<Plots> plots = Optional.empty();
  private int version;
  private long restUntil = System.nanoTime();

  public Browser(DatasetSession session, Consumer<String> onError) {
    this.session = session;
    this.onError = onError;
    session.onChange(this::followSession);
    poll.start();
  }

  public Optional<Columns> columns() {
    return Optional.ofNullable(rows).map(Rows::columns);
  }

  public Listing listing() {
    return listing;
  }

  /** Absent until something is scored. */
  public Optional<Plots> plots() {
    return plots;
  }

  public String filter() {
    return filter;
  }

  public Optional<Order> order() {
    return order;
  }

  public Optional<Axes> axes() {
    return axes;
  }

  public void onListing(Runnable listener) {
    listingListeners.add(listener);
  }

  public void onPlots(Runnable listener) {
    plotListeners.add(listener);
  }

  public void setFilter(String text) {
    filter = text;
    refresh();
  }

  public void sortBy(Column clicked) {
    order = Order.afterClick(order, clicked);
    refresh();
  }

  public void plot(Axes chosen) {
    axes = Optional.of(chosen);
    refresh();
  }

  private void followSession() {
    Rows now = session.content().map(DatasetSession.Content::rows).orElse(null);
    Optional<PairList> source = session.content().flatMap(DatasetSession.Content::source);
    if (now != rows) {
      // Only the metrics have changed if the very same list is still open.
      boolean samePairs = source.isPresent() && source.equals(pairs);
      rows = now;
      pairs = source;
      if (now != null && samePairs) {
        Columns columns = now.columns();
        order =
            order.flatMap(
                by -> columns.like(by.column()).map(column -> new Order(column, by.descending())));
        axes = axes.flatMap(shown -> shown.in(columns)).or(() -> Axes.mostTelling(columns));
      } else {
        filter = "";
        order = Optional.empty();
        axes = columns().flatMap(Axes::mostTelling);
        show(Listing.EMPTY);
        show(Optional.empty());
      }
    }
    refresh();
  }

  private void followRun() {
    boolean rested =
        session.state() != DatasetSession.State.RUNNING || System.nanoTime() - restUntil > 0;
    if (rows != null && rows.version() != version && !job.isRunning() && rested) {
      refresh();
    }
  }

  private void refresh() {
    Rows source = rows;
    if (source == null) {
      job.cancel();
      return;
    }
    version = source.version();
    String text = filter;
    Optional<Order> by = order;
    Optional<Axes> plotted = axes;
    long started = System.nanoTime();
    job.start(
        "Sorting",
        progress -> {
          Listing next = Listing.of(source, text, by, plotted);
          progress.publish(() -> show(next));
          return plotted
              .filter(any -> source.hasScores())
              .map(chosen -> Plots.of(source, next, chosen));
        },
        next -> {
          show(next);
          long now = System.nanoTime();
          restUntil = now + REST * (now - started);
        },
        onError);
  }

  private void show(Listing next) {
    listing = next;
    listingListeners.forEach(Runnable::run);
  }

  private void show(Optional<Plots> next) {
    plots = next;
    plotListeners.forEach(Runnable::run);
  }

  @Override
  public void close() {
    poll.stop();
    job.cancel();
  }
}
