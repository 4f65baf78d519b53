package org.madworkbench.app.ui.kernels;

import java.awt.BorderLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.madworkbench.app.ui.kit.Actions;
import org.madworkbench.app.ui.kit.DrawerSplit;
import org.madworkbench.app.ui.kit.Settings;
import org.madworkbench.app.ui.kit.Widgets;
import org.madworkbench.kernels.runtime.CompilerMessage;
import org.madworkbench.kernels.variant.Variant;

/** The selected variant's source in an editor, any other beside it, and its last check below. */
final class SourcePage {
  private static final int AUTOSAVE_MILLIS = 1000;
  private static final String NOTHING = "Nothing";

  private final VariantLibrary library;
  private final String invitation;
  private final JLabel name = Widgets.heading("");
  private final JLabel state = Widgets.muted("");
  private final JComboBox<String> choice = Widgets.choice("kernels.beside", text -> text);
  private final JButton rename = button("Rename…", "kernels.rename", this::askForName);
  private final JButton delete = button("Delete…", "kernels.delete", this::askToDelete);

  /** By the variant's name. Each keeps its own undo history while another is on show. */
  private final Map<String, CodeView> editors = new HashMap<>();

  private final JPanel editorPlace = new JPanel(new BorderLayout());
  private CodeView editor = newEditor();
  private final CodeView beside =
      new CodeView("kernels.otherSource", "The source beside it", false);
  private final CheckPanel check = new CheckPanel(line -> editor.goToLine(line));
  private final DrawerSplit split;
  private final Timer autosave;

  /** By the variant's name. */
  private final Map<String, CheckReport> reports = new HashMap<>();

  private List<String> offered = List.of();
  private SourceDiff diff = SourceDiff.NONE;
  private boolean editPending;

  /** {@code key} is how menus spell the shortcut that starts a check. */
  SourcePage(VariantLibrary library, Settings settings, String key) {
    this.library = library;
    invitation =
        key + " builds this source, checks it against Java, and times an edit beside its original.";
    autosave = new Timer(AUTOSAVE_MILLIS, event -> library.save());
    autosave.setRepeats(false);
    state.setName("kernels.sourceState");
    choice.setToolTipText("Show another source on the right, with the differences marked");
    choice.getAccessibleContext().setAccessibleName("Beside");

    JPanel bar = new JPanel(new MigLayout("insets 5 12 5 8, gap 8, hidemode 3", "", "[center]"));
    bar.add(name, "wmax 200");
    bar.add(state, "pushx, growx, w 0:0:");
    bar.add(rename);
    bar.add(delete);
    bar.add(new JLabel("Beside"), "gapleft 6");
    bar.add(choice, "w 170!");
    JPanel sources = new JPanel(new MigLayout("insets 0, gap 2, fill, hidemode 3"));
    editorPlace.add(editor);
    sources.add(editorPlace, "grow, push, w 0:0:, h 0:0:");
    sources.add(beside, "grow, push, w 0:0:, h 0:0:");
    JPanel top = new JPanel(new BorderLayout());
    top.add(bar, BorderLayout.NORTH);
    top.add(sources);
    split = Drawer.under(top, check.component(), settings, "source", 160);

    choice.addActionListener(event -> showBeside());
    library.onChange(this::refresh);
    refresh();
  }

  private CodeView newEditor() {
    CodeView view = new CodeView("kernels.source", "OpenCL source", true);
    view.onEdit(this::noteEdit);
    view.onScroll(this::keepAbreast);
    return view;
  }

  /** The editor on show stays with a variant that typing has copied, or that was renamed. */
  private void edit(Variant variant) {
    editors.keySet().removeIf(known -> library.find(known).isEmpty());
    if (!editors.containsKey(variant.name()) && variant.text().equals(editor.text())) {
      editors.values().remove(editor);
      editors.put(variant.name(), editor);
    }
    CodeView own = editors.computeIfAbsent(variant.name(), absent -> newEditor());
    if (own != editor) {
      editor = own;
      editorPlace.removeAll();
      editorPlace.add(own);
      // It may have missed a change of theme.
      SwingUtilities.updateComponentTreeUI(editorPlace);
    }
    editor.show(variant.text());
  }

  private static JButton button(String text, String name, Runnable command) {
    JButton button = Widgets.styled(new JButton(Actions.of(text, command)), "small");
    button.setName(name);
    return button;
  }

  JComponent component() {
    return split;
  }

  /** One keystroke may be a removal and an insertion, so the text is taken once both are done. */
  private void noteEdit() {
    editPending = true;
    SwingUtilities.invokeLater(this::takeEdit);
  }

  private void takeEdit() {
    if (editPending) {
      editPending = false;
      library.edit(editor.text());
      autosave.restart();
    }
  }

  /** Writes what has been typed, now. */
  void save() {
    takeEdit();
    autosave.stop();
    library.save();
  }

  void show(CheckReport report) {
    reports.put(report.checked().name(), report);
    refresh();
    problems().stream()
        .filter(CompilerMessage::isError)
        .findFirst()
        .ifPresent(error -> editor.goToLine(error.line().orElseThrow()));
  }

  private void refresh() {
    Variant variant = library.selected();
    name.setText(variant.name());
    state.setText(
        variant.isOwn()
            ? (library.isSaved(variant) ? "Saved" : "Edited")
                + " · launched as "
                + variant.original()
            : "Built in. Typing makes your own copy.");
    state.setToolTipText(variant.isOwn() ? library.file(variant).toString() : null);
    rename.setVisible(variant.isOwn());
    delete.setVisible(variant.isOwn());
    if (!editPending) {
      edit(variant);
    }
    check.show(variant, Optional.ofNullable(reports.get(variant.name())), invitation);
    offerSources();
    showBeside();
  }

  private void offerSources() {
    List<String> names =
        Stream.of(
                List.of(NOTHING),
                library.all().stream().map(Variant::name).toList(),
                Variant.SHARED_FILES)
            .flatMap(List::stream)
            .toList();
    if (!names.equals(offered)) {
      offered = names;
      DefaultComboBoxModel<String> model = new DefaultComboBoxModel<>(names.toArray(String[]::new));
      if (names.contains(chosen())) {
        model.setSelectedItem(chosen());
      }
      choice.setModel(model);
    }
  }

  private String chosen() {
    return String.valueOf(choice.getSelectedItem());
  }

  private void showBeside() {
    Optional<String> variant = library.find(chosen()).map(Variant::text);
    Optional<String> text =
        variant.or(
            () ->
                Optional.of(chosen())
                    .filter(Variant.SHARED_FILES::contains)
                    .map(Variant::sharedText));
    beside.setVisible(text.isPresent());
    beside.show(text.orElse(""));
    diff = variant.map(other -> new SourceDiff(editor.text(), other)).orElse(SourceDiff.NONE);
    editor.mark(diff.leftLines(), problems());
    beside.mark(diff.rightLines(), List.of());
    SwingUtilities.invokeLater(this::keepAbreast);
  }

  /** Scrolls a variant along with the editor. A shared file has no lines that correspond. */
  private void keepAbreast() {
    if (library.find(chosen()).isPresent()) {
      beside.alignWith(editor, diff::rightOf);
    }
  }

  /** None after a further edit, which may have moved their lines. */
  private List<CompilerMessage> problems() {
    CheckReport report = reports.get(library.selected().name());
    return report != null && report.checked().equals(library.selected())
        ? report.problems()
        : List.of();
  }

  private void askForName() {
    save();
    String current = library.selected().name();
    Object answer =
        JOptionPane.showInputDialog(
            split, "Name", "Rename Variant", JOptionPane.PLAIN_MESSAGE, null, null, current);
    if (answer != null) {
      library.rename(answer.toString());
    }
  }

  private void askToDelete() {
    Variant doomed = library.selected();
    if (Widgets.confirm(
        split, "Delete Variant", "Delete " + doomed + "? This cannot be undone.", "Delete")) {
      reports.remove(doomed.name());
      library.delete();
    }
  }

  /** Saves, and asks before giving up an edit that could not be written. */
  boolean mayClose() {
    save();
    String unsaved =
        library.all().stream()
            .filter(variant -> variant.isOwn() && !library.isSaved(variant))
            .map(Variant::name)
            .collect(Collectors.joining(", "));
    return unsaved.isEmpty()
        || Widgets.confirm(
            split,
            "Unsaved Edits",
            "Your edits to " + unsaved + " could not be saved. Quit and lose them?",
            "Quit");
  }
}
