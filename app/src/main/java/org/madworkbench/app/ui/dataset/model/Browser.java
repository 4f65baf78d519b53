package org.madworkbench.app.ui.dataset.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.madworkbench.app.ui.dataset.model.Listing.Order;
import org.madworkbench.app.ui.kit.Job;
import org.madworkbench.dataset.sheet.Role;
import org.madworkbench.score.ScoreRow;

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
  private final Session session;
  private final Consumer<String> onError;
  private @Nullable Rows rows;
  private String filter = "";
  private Optional<Order> order = Optional.empty();
  private Optional<Column> score = Optional.empty();
  private Optional<Column> against = Optional.empty();
  private Listing listing = Listing.EMPTY;
  private Optional<Plots> plots = Optional.empty();
  private int version;
  private long restUntil = System.nanoTime();

  public Browser(Session session, Consumer<String> onError) {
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

  public Optional<Column> score() {
    return score;
  }

  public Optional<Column> against() {
    return against;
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

  public void plot(Column newScore, Column newAgainst) {
    score = Optional.of(newScore);
    against = Optional.of(newAgainst);
    refresh();
  }

  private void followSession() {
    Rows now = session.content().map(Session.Content::rows).orElse(null);
    if (now != rows) {
      rows = now;
      filter = "";
      order = Optional.empty();
      score = columns().flatMap(columns -> columns.numeric().stream().findFirst());
      against = columns().flatMap(this::mostTelling);
      show(Listing.EMPTY);
      show(Optional.empty());
    }
    refresh();
  }

  /** Ratings if there are any, else file size. */
  private Optional<Column> mostTelling(Columns columns) {
    return columns
        .find(Role.RATING)
        .or(() -> columns.find(Role.of(ScoreRow.BPP)))
        .or(() -> columns.numeric().stream().reduce((first, last) -> last));
  }

  private void followRun() {
    boolean rested = session.state() != Session.State.RUNNING || System.nanoTime() - restUntil > 0;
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
    Optional<Column> x = score;
    Optional<Column> y = against;
    long started = System.nanoTime();
    job.start(
        "Sorting",
        progress -> {
          Listing next = Listing.of(source, text, by);
          progress.publish(() -> show(next));
          return x.isPresent() && y.isPresent() && next.scored() > 0
              ? Optional.of(Plots.of(source, next, x.get(), y.get()))
              : Optional.<Plots>empty();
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
