package org.madworkbench.app.ui.compare.view;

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
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.Timer;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** Shows the reference and a distorted image, with one pan and zoom for both. */
public final class ImageCanvas extends JPanel {
  /** The bound property that changes with the zoom: screen pixels per image pixel. */
  public static final String ZOOM = "zoom";

  private static final long serialVersionUID = 1L;

  /** Two changes a second, which is below the three flashes that can trigger a seizure. */
  private static final int FLICKER_MILLIS = 500;

  private final Timer flicker = new Timer(FLICKER_MILLIS, event -> swap());
  private Layout arrangement = Layout.SIDE_BY_SIDE;
  private Layer reference = Layer.message("");
  private Layer distorted = Layer.message("");
  private Dimension imageSize = new Dimension(1, 1);

  /** Null while the image is fitted to the pane. */
  private @Nullable Viewport chosen;

  private double wipe = 0.5;
  private boolean swapped;
  private @Nullable Rectangle marked;
  private String markCaption = "";
  private Optional<Point> pointer = Optional.empty();
  private double announcedZoom;
  private final PaneFrame frame = new PaneFrame();
  private Consumer<Optional<Point>> pointerListener = pixel -> {};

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

  /** Shows these layers. Pan and zoom stay, unless the image's size has changed. */
  public void display(Layout newLayout, Layer newReference, Layer newDistorted) {
    PicturePyramid picture = newReference.picture();
    if (picture != null && !picture.size().equals(imageSize)) {
      imageSize = picture.size();
      chosen = null;
    }
    if (newLayout != arrangement) {
      swapped = false;
    }
    arrangement = newLayout;
    reference = newReference;
    distorted = newDistorted;
    runFlickerIfSeen();
    repaint();
  }

  /** Tells {@code listener} which image pixel is under the pointer, if any. */
  public void onPointer(Consumer<Optional<Point>> listener) {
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
    swapped = !swapped;
    repaint();
  }

  /** Zooms in on a region of the image and frames it. */
  public void mark(Rectangle region, String caption) {
    marked = region;
    markCaption = caption;
    look(viewport().showing(region));
    if (arrangement == Layout.WIPE) {
      wipe = viewport().toPane(region).getCenterX() / frameSize().width;
    }
  }

  public void unmark() {
    marked = null;
    repaint();
  }

  /** What the canvas shows, at the screen's resolution. */
  public BufferedImage snapshot() {
    Dimension size = frameSize();
    BufferedImage snapshot = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
    render(snapshot.createGraphics());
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
    render(unscaled);

    // Whatever moved the image, another pixel may now be under the pointer.
    pointAt(pointer);
    double earlier = announcedZoom;
    announcedZoom = zoom();
    firePropertyChange(ZOOM, earlier, announcedZoom);
  }

  Viewport viewport() {
    Dimension pane = Pane.size(layoutInUse(), frameSize());
    return chosen == null ? Viewport.fitting(imageSize, pane) : chosen.withPane(pane);
  }

  void look(Viewport viewport) {
    chosen = viewport;
    repaint();
  }

  /** Screen pixels per unit of Swing's coordinates. */
  double screenScale() {
    GraphicsConfiguration screen = getGraphicsConfiguration();
    return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
  }

  /** How far right of the wipe line a position lies; infinite if there is no line. */
  double fromWipe(Point position) {
    return layoutInUse() == Layout.WIPE ? position.x - wipe * getWidth() : Double.POSITIVE_INFINITY;
  }

  /** A position in the canvas, as a position in the viewport that it lies over. */
  Point2D toViewport(Point position) {
    double x = position.x * screenScale();
    List<Pane> panes = panes();
    Pane last = panes.get(panes.size() - 1);
    return new Point2D.Double(
        x >= last.originX() ? x - last.originX() : x, position.y * screenScale());
  }

  void pointAt(Optional<Point> position) {
    pointer = position;
    pointerListener.accept(
        position
            .map(at -> viewport().toImage(toViewport(at)))
            .filter(new Rectangle(imageSize)::contains)
            .map(at -> new Point((int) at.getX(), (int) at.getY())));
  }

  /** Draws in screen pixels, and disposes of {@code graphics}. */
  private void render(Graphics2D graphics) {
    Rectangle whole = new Rectangle(frameSize());
    Viewport viewport = viewport();
    List<Pane> panes = panes();
    Color background = UIManager.getColor("Workbench.canvasBackground");
    graphics.drawImage(frame.show(whole.getSize(), panes, viewport, background), 0, 0, null);
    Annotations annotations = new Annotations(graphics, screenScale());
    boolean wiping = layoutInUse() == Layout.WIPE;
    if (wiping) {
      // The knob keeps clear of a marked region, which is in the middle.
      int knobY = whole.height / (marked == null ? 2 : 8);
      annotations.wipeHandle(panes.get(1).bounds().x, knobY, whole.height);
    }
    for (Pane pane : panes) {
      annotations.title(pane, annotations.anchor(pane, viewport), wiping && pane.bounds().x > 0);
      if (marked != null && pane.layer().picture() != null) {
        annotations.marker(pane, viewport.toPane(marked), markCaption);
      }
    }
    if (distorted.colouring() != null) {
      Pane last = panes.get(panes.size() - 1);
      annotations.legend(
          distorted.colouring(),
          annotations.anchor(
              new Pane(distorted, last.originX(), wiping ? whole : last.bounds()), viewport));
    }
    graphics.dispose();
  }

  private List<Pane> panes() {
    Dimension size = frameSize();
    Layer first = swapped ? distorted : reference;
    Layer second = swapped ? reference : distorted;
    return switch (layoutInUse()) {
      case SIDE_BY_SIDE -> Pane.sideBySide(first, second, size);
      case WIPE -> Pane.wiped(first, second, size, (int) Math.round(wipe * size.width));
      case FLICKER, SINGLE -> Pane.alone(reference.picture() == null ? reference : second, size);
    };
  }

  private Layout layoutInUse() {
    return reference.picture() == null ? Layout.SINGLE : arrangement;
  }

  private Dimension frameSize() {
    return new Dimension(
        (int) Math.max(1, Math.ceil(getWidth() * screenScale())),
        (int) Math.max(1, Math.ceil(getHeight() * screenScale())));
  }

  private void runFlickerIfSeen() {
    if (arrangement == Layout.FLICKER && isShowing()) {
      flicker.start();
    } else {
      flicker.stop();
    }
  }
}
