package org.madworkbench.app.ui.compare.view;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.HierarchyEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.JPanel;
import javax.swing.Timer;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Shows up to four images, with one pan and zoom for all. */
public final class ImageCanvas extends JPanel {
  /** The bound property that changes with the zoom: screen pixels per image pixel. */
  public static final String ZOOM = "zoom";

  /** A pixel under the pointer and, in a grid, the index of the layer that it is in. */
  public record Pointed(Point pixel, OptionalInt cell) {}

  private static final long serialVersionUID = 1L;

  /** Two changes a second, which is below the three flashes that can trigger a seizure. */
  private static final int FLICKER_MILLIS = 500;

  private final Timer flicker = new Timer(FLICKER_MILLIS, event -> swap());
  private Lineup lineup = Lineup.message("");

  /** Null while the image is fitted to the pane. */
  private @Nullable Viewport chosen;

  private double wipe = 0.5;
  private boolean swapped;
  private @Nullable Rectangle marked;
  private String markCaption = "";
  private Optional<Point> pointer = Optional.empty();
  private double announcedZoom;
  private final PaneFrame frame = new PaneFrame();
  private final Minimap minimap = new Minimap();
  private boolean minimapWanted = true;
  private IntConsumer pickListener = layer -> {};
  private Consumer<Optional<Pointed>> pointerListener = pixel -> {};

  public ImageCanvas() {
    setName("canvas");
    setFocusable(true);
    getAccessibleContext().setAccessibleName("Images");
    CanvasInput.install(this);
    addHierarchyListener(
        event -> {
          if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0) {
            runFlickerIfSeen();
          }
        });
  }

  /** Pan and zoom stay, unless the original's size has changed. */
  public void display(Lineup next) {
    if (!next.original().equals(lineup.original())) {
      chosen = null;
    } else if (chosen != null && !next.size().equals(lineup.size())) {
      chosen = chosen.rescaled(next.size());
    }
    if (next.layout() != lineup.layout()) {
      swapped = false;
    }
    if (!next.equals(lineup)) {
      minimap.forget();
    }
    lineup = next;
    runFlickerIfSeen();
    repaint();
  }

  /** Whether a minimap appears while part of the image is out of sight. */
  public void setMinimap(boolean wanted) {
    minimapWanted = wanted;
    repaint();
  }

  /** Tells {@code listener} the index of a layer that is clicked in a grid. */
  public void onPick(IntConsumer listener) {
    pickListener = listener;
  }

  /** The pixels of the image that are in sight. */
  public Rectangle visiblePixels() {
    return viewport().visible();
  }

  /** Tells {@code listener} which image pixel is under the pointer, if any. */
  public void onPointer(Consumer<Optional<Pointed>> listener) {
    pointerListener = listener;
  }

  public double zoom() {
    return viewport().zoom();
  }

  public void fit() {
    chosen = null;
    unmark();
  }

  /** Zooms about the middle. */
  public void zoomTo(double zoom) {
    Viewport now = viewport();
    look(new Viewport(now.image(), now.pane(), zoom, now.centreX(), now.centreY()));
  }

  public void zoomStep(boolean in) {
    zoomTo(viewport().step(in));
  }

  /** Moves the wipe line by this share of the width. */
  public void moveWipe(double share) {
    wipe = Math.max(0, Math.min(1, wipe + share));
    repaint();
  }

  /** Shows the other image in place of the one that is shown. */
  public void swap() {
    swapped = !swapped && lineup.layout() != Layout.GRID;
    repaint();
  }

  /** Zooms in on a region of the image and frames it. */
  public void mark(Rectangle region, String caption) {
    marked = region;
    markCaption = caption;
    look(viewport().showing(region));
    if (lineup.layout() == Layout.WIPE) {
      wipe = viewport().toPane(region).getCenterX() / frameSize().width;
    }
  }

  public void unmark() {
    marked = null;
    repaint();
  }

  /**
   * What the canvas shows, at the screen's resolution and with nothing that is there to be dragged.
   */
  public BufferedImage snapshot() {
    Dimension size = frameSize();
    BufferedImage snapshot = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
    render(snapshot.createGraphics(), /* withHandles= */ false);
    return snapshot;
  }

  @Override
  protected void paintComponent(Graphics graphics) {

    // Undoes the screen's scale, so that each pixel of the frame lands on one of the screen.
    Graphics2D unscaled = (Graphics2D) graphics.create();
    AffineTransform scaled = unscaled.getTransform();
    unscaled.setTransform(
        AffineTransform.getTranslateInstance(
            Math.floor(scaled.getTranslateX()), Math.floor(scaled.getTranslateY())));
    render(unscaled, /* withHandles= */ true);

    // Whatever moved the image, another pixel may now be under the pointer.
    pointAt(pointer);
    double earlier = announcedZoom;
    announcedZoom = zoom();
    firePropertyChange(ZOOM, earlier, announcedZoom);
  }

  Viewport viewport() {
    Dimension pane = Pane.size(lineup.viewports(), columns(), frameSize());
    return chosen == null ? Viewport.fitting(lineup.size(), pane) : chosen.withPane(pane);
  }

  void look(Viewport viewport) {
    chosen = viewport;
    repaint();
  }

  /** Screen pixels per unit of Swing's coordinates. */
  public double screenScale() {
    GraphicsConfiguration screen = getGraphicsConfiguration();
    return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
  }

  /** How far right of the wipe line a position lies; infinite if there is no line. */
  double fromWipe(Point position) {
    return lineup.layout() == Layout.WIPE
        ? position.x - wipe * getWidth()
        : Double.POSITIVE_INFINITY;
  }

  /** A position in the canvas, as a position in the viewport that it lies over. */
  Point2D toViewport(Point position) {
    Point2D at = toFrame(position);
    Point origin = panes().get(paneAt(at)).origin();
    return new Point2D.Double(at.getX() - origin.x, at.getY() - origin.y);
  }

  boolean isOnMinimap(Point position) {
    return minimapBounds().filter(bounds -> bounds.contains(toFrame(position))).isPresent();
  }

  /** Looks at the part of the image that the minimap shows at this position. */
  void followMinimap(Point position) {
    minimapBounds()
        .ifPresent(bounds -> look(Minimap.centredOn(toFrame(position), bounds, viewport())));
  }

  void pick(Point position) {
    int index = paneAt(toFrame(position));
    if (lineup.layout() == Layout.GRID && panes().get(index).bounds().contains(toFrame(position))) {
      pickListener.accept(index);
    }
  }

  void pointAt(Optional<Point> position) {
    pointer = position;
    pointerListener.accept(
        position
            .filter(at -> !isOnMinimap(at))
            .map(at -> viewport().toImage(toViewport(at)))
            .filter(new Rectangle(lineup.size())::contains)
            .map(
                at ->
                    new Pointed(
                        new Point((int) at.getX(), (int) at.getY()),
                        lineup.layout() == Layout.GRID
                            ? OptionalInt.of(paneAt(toFrame(position.orElseThrow())))
                            : OptionalInt.empty())));
  }

  /** Draws in screen pixels, and disposes of {@code graphics}. */
  private void render(Graphics2D graphics, boolean withHandles) {
    Rectangle whole = new Rectangle(frameSize());
    Viewport viewport = viewport();
    List<Pane> panes = panes();
    Color background = UIManager.getColor("Workbench.canvasBackground");
    graphics.drawImage(frame.show(whole.getSize(), panes, viewport, background), 0, 0, null);
    Annotations annotations = new Annotations(graphics, screenScale());
    if (lineup.layout() == Layout.WIPE) {
      int line = panes.get(1).bounds().x;
      annotations.wipeLine(line, whole.height);
      if (withHandles) {
        // The knob keeps clear of a marked region, which is in the middle.
        annotations.wipeKnob(line, whole.height / (marked == null ? 2 : 8));
      }
    }
    label(annotations, panes, viewport, withHandles);
    if (withHandles) {
      int exposure = lineup.layers().stream().mapToInt(Layer::exposure).max().orElse(0);
      if (exposure != 0) {
        annotations.warning("Exposure +" + exposure, whole);
      }
      Layer small =
          lineup.selectedLayer().picture() == null
              ? lineup.layers().get(0)
              : lineup.selectedLayer();
      minimapBounds()
          .ifPresent(bounds -> minimap.draw(graphics, annotations, bounds, small, viewport));
    }
    graphics.dispose();
  }

  private void label(
      Annotations annotations, List<Pane> panes, Viewport viewport, boolean withHandles) {
    boolean wiping = lineup.layout() == Layout.WIPE;
    for (int i = 0; i < panes.size(); i++) {
      Pane pane = panes.get(i);
      boolean selected = pane.layer().equals(lineup.selectedLayer());
      boolean highlighted = selected && withHandles && lineup.layout() == Layout.GRID;
      annotations.title(pane, annotations.anchor(pane, viewport), wiping && i > 0, highlighted);
      if (marked != null && pane.layer().picture() != null) {
        annotations.marker(
            pane,
            viewport.toPane(marked),
            selected || wiping || panes.size() == 1 ? markCaption : "");
      }
    }
    Layer.Colouring colouring =
        panes.stream()
            .flatMap(pane -> Stream.ofNullable(pane.layer().colouring()))
            .findFirst()
            .orElse(lineup.selectedLayer().colouring());
    if (colouring != null) {
      Pane last = panes.get(panes.size() - 1);
      Rectangle bounds = wiping ? new Rectangle(frameSize()) : last.bounds();
      annotations.legend(
          colouring,
          annotations.anchor(new Pane(lineup.selectedLayer(), last.origin(), bounds), viewport));
    }
  }

  private List<Pane> panes() {
    Dimension size = frameSize();
    List<Layer> layers = new ArrayList<>(lineup.layers());
    if (swapped) {
      Collections.reverse(layers);
    }
    Layer last = layers.get(layers.size() - 1);
    return switch (lineup.layout()) {
      case SIDE_BY_SIDE, GRID -> Pane.tiled(layers, columns(), size);
      case WIPE -> Pane.wiped(layers.get(0), last, size, (int) Math.round(wipe * size.width));
      case FLICKER, SINGLE -> Pane.tiled(List.of(last), 1, size);
    };
  }

  private int columns() {
    return Pane.columns(lineup.viewports(), frameSize(), lineup.original());
  }

  /** The last pane that starts above and left of a point, so that a gap belongs to one too. */
  private int paneAt(Point2D inFrame) {
    List<Pane> panes = panes();
    int index = panes.size() - 1;
    while (index > 0
        && (inFrame.getX() < panes.get(index).bounds().x
            || inFrame.getY() < panes.get(index).bounds().y)) {
      index--;
    }
    return index;
  }

  private Optional<Rectangle> minimapBounds() {
    return minimapWanted && !viewport().showsAll()
        ? Optional.of(
            Minimap.bounds(frameSize(), lineup.size(), UIScale.scale((float) screenScale())))
        : Optional.empty();
  }

  private Point2D toFrame(Point position) {
    return new Point2D.Double(position.x * screenScale(), position.y * screenScale());
  }

  private Dimension frameSize() {
    return new Dimension(
        (int) Math.max(1, Math.ceil(getWidth() * screenScale())),
        (int) Math.max(1, Math.ceil(getHeight() * screenScale())));
  }

  private void runFlickerIfSeen() {
    if (lineup.layout() == Layout.FLICKER && isShowing()) {
      flicker.start();
    } else {
      flicker.stop();
    }
  }
}
