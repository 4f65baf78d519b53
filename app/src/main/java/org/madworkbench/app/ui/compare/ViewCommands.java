package org.madworkbench.app.ui.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.KeyStroke;
import org.madworkbench.app.ui.compare.model.MapKind;
import org.madworkbench.app.ui.compare.model.Scene;
import org.madworkbench.app.ui.compare.model.ViewOptions;
import org.madworkbench.app.ui.compare.model.WorstTour;
import org.madworkbench.app.ui.compare.view.ImageCanvas;
import org.madworkbench.app.ui.compare.view.Layout;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.Banner;

/** The View and Map menus: how the images are looked at. */
final class ViewCommands {
  private static final double WIPE_STEP = 0.025;

  final List<Action> layouts = new ArrayList<>();
  final List<Action> maps = new ArrayList<>();
  final Action overlay;
  final Action fit;
  final Action actualPixels;
  final Action nextWorst;
  final Action hidePanels;

  private final Scene scene;
  private final ImageCanvas canvas;
  private final WorstTour tour;
  private final List<Runnable> updates = new ArrayList<>();
  private final JMenu viewMenu = Actions.menu("View");
  private final JMenu mapMenu = Actions.menu("Map");

  ViewCommands(Scene scene, ImageCanvas canvas, Banner banner) {
    this.scene = scene;
    this.canvas = canvas;
    ViewOptions options = scene.options();
    tour = new WorstTour(scene, banner::info);
    // The view stays where it is when a tour ends, to compare that place in the next image.
    tour.onChange(
        () ->
            tour.stop()
                .ifPresentOrElse(stop -> canvas.mark(stop.area(), stop.caption()), canvas::unmark));
    nextWorst = Actions.of("Next Worst Region", "N", () -> tour.step(1));
    hidePanels =
        Actions.of("Hide Panels", "H", () -> options.setPanelsHidden(!options.panelsHidden()));
    overlay = Actions.of("Overlay", "O", () -> options.setOverlay(!options.overlay()));
    fit = Actions.of("Fit", "Z", canvas::fit);
    actualPixels = Actions.of("Actual Pixels", "A", () -> canvas.zoomTo(1));
    fillViewMenu(options);
    fillMapMenu(options);
    scene.onChange(this::follow);
    follow();
  }

  JMenu viewMenu() {
    return viewMenu;
  }

  JMenu mapMenu() {
    return mapMenu;
  }

  /** Adds a section of actions that apply once a reference is open. */
  void addToViewMenu(List<Action> actions) {
    viewMenu.addSeparator();
    actions.forEach(action -> add(viewMenu, action));
    follow();
  }

  private void fillViewMenu(ViewOptions options) {
    for (Layout layout : Layout.values()) {
      Action action = Actions.of(layout.label(), layout.key(), () -> options.setLayout(layout));
      layouts.add(selectable(action, layout.description(), () -> options.layout() == layout));
      viewMenu.add(new JRadioButtonMenuItem(action));
    }
    viewMenu.addSeparator();
    add(
        viewMenu,
        Actions.of("Swap Images", "X", canvas::swap),
        () -> options.layout() != Layout.GRID);
    BooleanSupplier wiping = () -> options.layout() == Layout.WIPE;
    add(viewMenu, Actions.of("Wipe Left", "COMMA", () -> canvas.moveWipe(-WIPE_STEP)), wiping);
    add(viewMenu, Actions.of("Wipe Right", "PERIOD", () -> canvas.moveWipe(WIPE_STEP)), wiping);
    viewMenu.addSeparator();
    Action zoomIn = Actions.of("Zoom In", "EQUALS", () -> canvas.zoomStep(true));
    Action zoomOut = Actions.of("Zoom Out", "MINUS", () -> canvas.zoomStep(false));
    List.of(zoomIn, zoomOut, fit, actualPixels).forEach(action -> add(viewMenu, action));
    alsoOn(zoomIn, "PLUS", "ADD", "shift EQUALS");
    alsoOn(zoomOut, "SUBTRACT");
    viewMenu.addSeparator();
    add(
        viewMenu,
        Actions.of("More Exposure", "B", () -> options.setExposure(options.exposure() + 1)));
    add(
        viewMenu,
        Actions.of("Less Exposure", "shift B", () -> options.setExposure(options.exposure() - 1)));
    Action minimap = Actions.of("Minimap", "M", () -> options.setMinimap(!options.minimap()));
    viewMenu.add(
        new JCheckBoxMenuItem(
            selectable(minimap, "Show where you are while zoomed in", options::minimap)));
    viewMenu.add(
        new JCheckBoxMenuItem(
            selectable(hidePanels, "Hide or show the list and the scores", options::panelsHidden)));
    updates.add(() -> hidePanels.setEnabled(!scene.session().isEmpty()));
  }

  private void fillMapMenu(ViewOptions options) {
    for (MapKind kind : MapKind.ALL) {
      Action action =
          Actions.of(
              kind.label(), String.valueOf(MapKind.ALL.indexOf(kind)), () -> options.setMap(kind));
      maps.add(selectable(action, kind.description(), () -> options.map().equals(kind)));
      mapMenu.add(new JRadioButtonMenuItem(action));
    }
    mapMenu.addSeparator();
    BooleanSupplier mapped = () -> !options.map().equals(MapKind.NONE);
    selectable(overlay, "Let the picture show through the map", options::overlay);
    updates.add(
        () -> overlay.setEnabled(mapped.getAsBoolean() && !options.map().equals(MapKind.SUBBANDS)));
    mapMenu.add(new JCheckBoxMenuItem(overlay));
    add(mapMenu, Actions.of("More Gain", "E", () -> options.setStops(options.stops() + 1)), mapped);
    add(
        mapMenu,
        Actions.of("Less Gain", "shift E", () -> options.setStops(options.stops() - 1)),
        mapped);
    mapMenu.addSeparator();
    add(mapMenu, nextWorst, tour::isPossible);
    add(
        mapMenu,
        Actions.of("Previous Worst Region", "shift N", () -> tour.step(-1)),
        tour::isPossible);
  }

  private void add(JMenu menu, Action action) {
    add(menu, action, () -> true);
  }

  private void add(JMenu menu, Action action, BooleanSupplier applies) {
    menu.add(action);
    updates.add(
        () -> action.setEnabled(scene.session().original().isPresent() && applies.getAsBoolean()));
  }

  private Action selectable(Action action, String description, BooleanSupplier selected) {
    action.putValue(Action.SHORT_DESCRIPTION, description);
    action.putValue(Action.SELECTED_KEY, selected.getAsBoolean());
    updates.add(() -> action.putValue(Action.SELECTED_KEY, selected.getAsBoolean()));
    return action;
  }

  /** A menu item has room for one key, and keyboards differ in where they keep plus and minus. */
  private void alsoOn(Action action, String... keys) {
    canvas.getActionMap().put(action, action);
    for (String key : keys) {
      canvas
          .getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW)
          .put(KeyStroke.getKeyStroke(key), action);
    }
  }

  private void follow() {
    updates.forEach(Runnable::run);
  }
}
